//! Hints in the editor and in a review.

use super::*;
use crate::play::Game;
use crate::rules::Ending;
use crate::testing::solved;

fn editor(text: &str) -> Rig {
    Rig::new(Some(Destination::Editor(position(text).part(0).clone(), Ending::Normal)))
}

/// You, the computer and you again each throw a win away, and then the computer keeps its own.
fn review() -> Rig {
    let (start, strategy) = solved("nim 3 4 5");
    let mut record = Record::new(start, Opponent::Easy, First::You, 1);
    record.moves = ["1 1", "2 1", "3 1", "3 3"].map(|each| each.parse().unwrap()).into();
    Rig::new(Some(Destination::Review(Game::new(record, strategy))))
}

#[test]
fn blocking_a_cell_moves_the_traps_at_once() {
    let mut rig = editor("count 21");
    assert_eq!(rig.hides("◎").press("Tab").traps(), [1, 5, 9, 13, 17, 21]);
    assert_eq!(rig.click_on("13").traps(), [4, 8, 12, 17, 21]);
    rig.shows("Whoever starts loses").press("Tab").hides("◎").hides("Whoever");
}

#[test]
fn the_editor_pairs_heaps_and_never_waits_for_the_solver() {
    editor("nim 3 4 5").press("Tab").shows("◎ 1 4 5").press("Left Left").shows("starts loses");
    editor("grundy 10^7").press("Tab").says("takes too long").press("Right").hides("◎");
}

#[test]
fn the_editor_blocks_resizes_and_changes_the_piece_of_a_grid() {
    let mut rig = editor("grid 3 4");
    rig.press("Left Space").says("grid 3 4 moves=king").hides("blocked=");
    rig.press("Right Down Space").says("grid 3 4 moves=king blocked=2:2");
    rig.press("Right s").press("p").says("grid 3 4 moves=rook blocked=2:2 at=2:3");
    rig.press("+").press("]").says("grid 4 5 moves=rook");
    rig.press("Left Space").says("grid 4 5 moves=rook at=2:3");
}

#[test]
fn the_editor_keeps_a_limit_through_sizes_that_are_below_it() {
    editor("fibonacci 6 limit=4")
        .press("Left Left Left Right Right Right Right")
        .shows("7 limit=4");
    editor("fibonacci 6").press("Right").shows("7 limit=6");
}

#[test]
fn a_review_counts_and_steps_to_each_sides_mistakes_apart() {
    let mut rig = review();
    rig.shows("Move 1 of 4").shows("✗ took 1").shows("take 2").shows("◎ 1 4 5").hides("partner");
    rig.says("A mistake. You took 1 from heap 1; the win was to take 2 from heap 1.");
    rig.press("?").shows("Mistakes: 2 by you, 1 by computer").press("Esc Tab").shows("no partner");
    rig.says("You took 1, but needed to leave 1. Now the computer can take 1").press("Tab");
    rig.press("m").shows("Move 3 of").press("m").shows("Move 1 of").press("c").shows("Move 2 of");
    assert!(!rig.in_tone(Tone::Good).concat().contains('◎'), "its wins are not good for you");
}

#[test]
fn moves_can_be_tried_for_both_sides_and_leave_no_trace() {
    let mut rig = review();
    rig.press("m t").shows("Move for you").press("w Enter . .").shows("Move for the computer");
    assert_eq!(rig.press("3 Space 1 Enter").position(), "nim 2 3 0");
    assert_eq!(rig.press("u u u").position(), "nim 2 3 5");
    rig.press("Left Esc").shows("Move 3 of 4");
    assert!(rig.app.saver().store().games().is_empty());
}
