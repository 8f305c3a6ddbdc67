//! Choosing a move, and seeing it happen.

use super::*;
use crate::coach::{Drill, Plan, Trainer};
use crate::position::PositionKind;

#[test]
fn nothing_is_chosen_until_the_player_chooses() {
    for text in ["nim 1 2 3", "count 9", "kayles 4", "wythoff 3 4", "nim 2 + count 5"] {
        let mut rig = Rig::new(start(text));
        rig.hides("▸").hides("▼").hides("leaves");
        let before = rig.position();
        assert_eq!(rig.press("Enter").shows("Choose a move first").position(), before);
        assert_eq!(rig.press("Down Esc Enter").position(), before);
        assert_ne!(rig.press("Down Enter").position(), before);
    }
}

#[test]
fn chosen_stones_lift_or_if_they_are_small_are_bracketed() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    // Counted in half rows, down the middle of the stone.
    let top = |rig: &Rig, index| {
        let area = rig.area_of(stone(0, index)).unwrap();
        let halves = |x, y| match &rig.frame[(x, y)] {
            cell if cell.symbol() == "▀" => [cell.fg, cell.bg],
            cell => [cell.bg; 2],
        };
        let column = |x| (1..area.bottom()).flat_map(move |y| halves(x, y));
        column(area.x + area.width / 2).zip(column(76)).position(|(it, behind)| it != behind)
    };
    assert_eq!(top(&rig, 2), top(&rig, 1));
    rig.press("Left");
    assert_eq!(top(&rig, 2).unwrap() + 1, top(&rig, 1).unwrap());
    let mut rig = Rig::new(start("nim 60 61 62"));
    assert_eq!(rig.press("Left Left Left").shows("[● ● ●]").screen().matches('●').count(), 183 + 1);
}

#[test]
fn the_cursor_stops_at_both_ends_of_a_heap() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("Left Right Right").shows("Take 1 from heap 1");
    rig.press("Left Left Left Left Left").shows("Take 3 from heap 1");
}

#[test]
fn taken_stones_fly_off_within_the_pause_and_leave_their_ghosts() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("1 Space 3 Enter");
    let frames = [0, 120, 120, 120].map(|wait| rig.wait(wait).frame.clone());
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
    rig.shows("● took 3").shows("thinking").press(". .").shows("◆ took 1").hides("took 3");
    let last = rig.area_of(stone(2, 3)).unwrap();
    let ghost = &rig.frame[(last.right() + 1 + last.width / 2, last.y + last.height / 2)];
    assert_ne!(Some(ghost.bg), night().text_on(Surface::Page, Tone::Plain).bg);
}

#[test]
fn the_token_hops_from_cell_to_cell() {
    let mut rig = Rig::new(start("count 100 step=10"));
    rig.press("8 Enter");
    assert_eq!(
        [0, 180, 180].map(|wait| rig.wait(wait).filled(Tone::You).concat()),
        ["● 0", "● 4", "● 8"]
    );
}

#[test]
fn at_instant_speed_and_in_an_undo_nothing_moves() {
    let mut rig = Rig::set_to("speed = 'instant'", start("count 100 step=10"));
    assert_eq!(rig.press("8 Enter").filled(Tone::You), ["● 8"]);
    assert_eq!(rig.wait(0).filled(Tone::Rival), ["◆ 12"]);
    assert_eq!(rig.app.due(), None);
    assert_eq!(Rig::new(start("count 100 step=10")).press("8 Enter . u").app.due(), None);
}

#[test]
fn numbers_can_be_counted_out_or_added() {
    let mut rig = Rig::new(start("count 31 misere"));
    assert_eq!(rig.press("1 , Space 2 Enter").position(), "count 31 step=3 at=2 misere");
    assert_eq!(rig.press("u + 3 Enter").position(), "count 31 step=3 at=3 misere");
}

#[test]
fn a_preset_keeps_its_name() {
    let mut rig = Rig::new(start("count 31 step=3 misere"));
    rig.press("Right Enter .").shows("Baskin-Robbins 31");
    let mut rig = rig.restart();
    rig.past_games().shows("Baskin-Robbins 31").press("v").shows("Review · Baskin");
}

#[test]
fn a_bite_of_chomp_is_chosen_by_arrows_mouse_or_typing() {
    let mut rig = Rig::new(start("chomp 4x7"));
    rig.shows("☠").press("Left Left").shows("Bite at row 1, column 6");
    rig.press("Down Down Left").shows("Bite at row 3, column 5");
    assert_eq!(rig.press("Esc 2 Space 3 Enter").position(), "chomp 7 2 2 2");

    let mut rig = Rig::new(start("chomp 4x7"));
    rig.press("Tab").click_on("◎").shows("Bite at row 3, column 4");
    assert_eq!(rig.click_on("◎").position(), "chomp 7 7 3 3");
}

#[test]
fn pairs_of_rows_that_are_no_bar_are_blocked_on_the_chart_to_mark() {
    let (games, drills) = ([PositionKind::named("chomp").unwrap()], [Drill::MarkTheLosers]);
    let trainer = Trainer::new(Plan::of(&games, &drills), 1).unwrap();
    let mut rig = Rig::new(Some(Destination::Drills(trainer.into())));
    rig.shows("╳").press("Space").shows("[◎]");
}
