//! Choosing a move, seeing it happen, and finding it in the list.

use super::*;
use crate::coach::{Drill, Plan, Trainer};
use crate::position::PositionKind;

#[test]
fn nothing_is_chosen_until_the_player_chooses() {
    for text in ["nim 1 2 3", "count 9", "kayles 4", "wythoff 3 4", "nim 2 + count 5"] {
        let mut rig = Rig::new(start(text));
        assert_eq!(rig.in_tone(Tone::Own), [""; 0]);
        let before = rig.position();
        assert_eq!(rig.press("Enter").shows("Choose a move first").position(), before);
        assert_eq!(rig.press("Down Esc Enter").position(), before);
        assert_ne!(rig.press("Down Enter").position(), before);
    }
}

#[test]
fn chosen_stones_stay_solid() {
    let mut rig = Rig::new(start("nim 20 21 22"));
    for keys in ["Left Left Left", "Tab"] {
        rig.press(keys).shows("[● ● ●]");
    }
    assert_eq!(Rig::new(start("nim 20 21 22")).press("Left").screen().matches('●').count(), 63);
}

#[test]
fn stones_leave_one_by_one_within_the_pause() {
    for hints in ["Left", "Tab"] {
        let mut rig = Rig::new(start("nim 20 21 22"));
        rig.press(hints).press("1 Space 8 Enter");
        let gone = [0, 180, 180].map(|wait| rig.wait(wait).screen().matches('×').count());
        assert_eq!(gone[..2], [0, 4]);
        // In hint mode the computer's winning move may then take their place.
        assert!(gone[2] == 8 || hints == "Tab");
        rig.shows("thinking");
    }
}

#[test]
fn the_marker_hops_from_cell_to_cell() {
    let mut rig = Rig::new(start("count 100 step=10"));
    rig.press("8 Enter");
    assert_eq!([0, 180, 180].map(|wait| rig.wait(wait).filled().concat()), ["●0", "●4", "●8"]);
}

#[test]
fn at_instant_speed_and_in_an_undo_nothing_moves() {
    let settings = toml::from_str("speed = 'instant'").unwrap();
    let mut rig = Rig::with(start("count 100 step=10"), settings, TempDir::new().unwrap());
    assert_eq!(rig.press("8 Enter").filled(), ["●8"]);
    assert_eq!(rig.wait(0).filled(), ["◆12"]);
    assert_eq!(rig.app.due(), None);
    assert_eq!(Rig::new(start("count 100 step=10")).press("8 Enter . u").app.due(), None);
}

#[test]
fn the_move_list_says_what_changed() {
    for (text, keys, listed) in [
        ("nim 3 4 5", "1 Space 1", "you heap 1: 3→2"),
        ("kayles 9", "1 Space 2 Space 3", "you row 1: 9→3+4"),
        ("staircase 2 5", "2 Space 1", "you stair 2: 5→4"),
        ("count 20 at=4", "6", "you 4→6"),
        ("wythoff 11 8", "4 Space 4", "you 11,8→7,4"),
        ("fibonacci 20", "2", "you 20→18"),
        ("count 9 + nim 3", "2 : 1 Space 3", "you part 2, heap 1: 3→0"),
    ] {
        Rig::new(start(text)).press(keys).press("Enter").shows(listed);
    }
}

#[test]
fn a_preset_keeps_its_name() {
    let mut rig = Rig::new(start("count 31 step=3 misere"));
    rig.press("Right Enter .").shows("Count to 31 · Baskin-Robbins 31");
    let mut rig = rig.restart();
    rig.past_games().shows("Baskin-Robbins 31").press("v").shows("Review · Baskin");
}

#[test]
fn a_bite_of_chomp_is_chosen_by_arrows_mouse_or_typing() {
    let mut rig = Rig::new(start("chomp 4x7"));
    rig.shows("☠").press("Left Left").shows("Bite at row 1, column 6");
    rig.press("Down Down Left").shows("Bite at row 3, column 6");
    assert_eq!(rig.press("Esc 2 Space 3 Enter").position(), "chomp 7 2 2 2");

    let mut rig = Rig::new(start("chomp 4x7"));
    rig.press("Tab").shows("1 winning move").click_on("★").shows("Bite at row 3, column 4");
    assert_eq!(rig.click_on("★").position(), "chomp 7 7 3 3");
}

#[test]
fn pairs_of_rows_that_are_no_bar_are_blocked_on_the_chart_to_mark() {
    let (games, drills) = ([PositionKind::named("chomp").unwrap()], [Drill::MarkTheLosers]);
    let trainer = Trainer::new(Plan::of(&games, &drills), 1).unwrap();
    let mut rig = Rig::new(Some(Destination::Drills(trainer.into())));
    rig.shows("░").press("Space").shows("[★]");
}
