//! Keys on other keyboards, and doing without letters.

use super::*;
use crate::coach::{Drill, Plan, Trainer};
use crate::position::PositionKind;

#[test]
fn a_russian_layout_works_and_alt_does_nothing() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("о О р").shows("Take 2 from heap 2").press("Alt-q Alt-j Alt-Enter");
    rig.shows("Take 2 from heap 2");
    assert_eq!(
        (rig.send(key("й")), rig.send(key("Ctrl-с"))),
        (Some(Request::Quit), Some(Request::Quit))
    );
}

#[test]
fn a_move_can_be_typed_with_an_exponent() {
    let mut rig = Rig::new(start("nim 1e7 5"));
    assert_eq!(rig.press("e 1 Space 1 e 6 Enter").position(), "nim 9000000 5");
}

#[test]
fn enter_alone_plays_and_answers_nothing() {
    let enters = ["Enter ."; 4].join(" ");
    assert_eq!(Rig::new(start("nim 3 4 5")).press(&enters).position(), "nim 3 4 5");
    let drill = |drill| Trainer::new(Plan::of(&[PositionKind::NUMBER_LINE], &[drill]), 1).unwrap();
    let drills = Drill::ALL.map(|each| Destination::Drills(drill(each).into()));
    for opening in drills.into_iter().chain((0..13).map(Destination::Lesson)) {
        let mut rig = Rig::new(Some(opening));
        rig.press(&enters).hides("✓").hides("Right");
        assert_eq!(rig.app.saver().progress(), Default::default(), "{}", rig.screen());
    }
}

#[test]
fn each_key_can_be_pressed_from_its_line_in_the_help() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("1 Space 3 Enter . ? Down Down Down").shows("▸  u").press("Enter");
    assert_eq!(rig.position(), "nim 3 4 5");
    assert_eq!(rig.press("?").click_on("Redo").position(), "nim 0 4 4");
    assert_eq!(rig.click_on("undo").press("? Enter").position(), "nim 3 4 5");
}

#[test]
fn the_arrows_pass_every_line_of_a_help_in_the_smallest_window() {
    let mut rig = Rig::new(start("nim 1 + kayles 2 + count 9 + wythoff 3 4 + subtract 9 take=2,7"));
    rig.resize(40, 16).press("Tab ?");
    let seen: String = (0..80).map(|_| rig.press("Down").screen()).collect();
    for text in ["Part 5", "nim-sum", "▸  Enter", "▸  t", "▸  w", "▸  q"] {
        assert!(seen.contains(text), "{text}");
    }
    rig.press(&["Up"; 80].join(" ")).shows("On your turn");
}

#[test]
fn a_joined_syllable_is_explained_once() {
    let mut rig = Rig::new(start("nim 3 4"));
    rig.press("ㅓ").hides("Han/Eng").press("셔").shows("Han/Eng");
    rig.wait(5000).press("Down").hides("Han/Eng").press("ㅘ").hides("Han/Eng");
}
