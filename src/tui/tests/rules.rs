//! The board of a `rule`.

use super::*;
use crate::rules::MoveArgs;

const LASKER: &str = "to=([k] for k in 0..n-1; [k][n-k] for k in 1..n-1)";

fn between_two(text: &str) -> Rig {
    let record = Record::new(position(text), Opponent::Human, First::You, 1);
    Rig::new(Some(Destination::Solve(Purpose::Play(record))))
}

#[test]
fn up_and_down_go_through_the_list_and_on_to_the_next_pile() {
    let mut rig = between_two(&format!("rule [2] [0] [3] {LASKER}"));
    rig.says("[2] can become").press("Down Down Down").says("Turn [2] into [1][1]");
    rig.press("Down").says("[3] can become").says("Turn [3] into [0]");
    rig.press("Up").says("Turn [2] into [1][1]").press("Right End").says("Turn [3] into [2]");
    assert_eq!(rig.press("Up Enter").position(), format!("rule [2] [0] [1] [2] {LASKER}"));
}

#[test]
fn a_choice_can_be_clicked_or_typed() {
    let mut rig = between_two("rule [9] to=([n-1]; [n-4]; [])");
    let second = Place::Listed(MoveArgs::new(&[1, 2]));
    assert!(rig.click_at(second).click_at(second).position().starts_with("rule [5] to"));
    rig.press(". 4").says("has no choice 4").press("Backspace 1 Enter");
    assert!(rig.position().starts_with("rule [] to"));
}

#[test]
fn hint_mode_marks_every_trap_in_a_long_list() {
    // Every move to an even number wins, and there are more of those than a board is told of.
    let mut rig =
        between_two("rule [3001] to=([k] if n == 3001 for k in 0..n-1; [0] if n % 2 == 1)");
    rig.hides("◎").press("Tab").shows("◎ [0]").hides("◎ [1]");
    rig.press("Down End").shows("◎ [3000]").shows("◎ [2998]").hides("◎ [2999]").shows("↑ ");
}

#[test]
fn small_numbers_are_stones_and_large_ones_are_written() {
    let stones = |piles: &str| {
        let opening = start(&format!("rule {piles} to=([a/2, b] if a > 0)"));
        Rig::set_to("theme = 'none'", opening).resize(60, 20).screen().matches('●').count()
    };
    assert_eq!(stones("[7,4]") - stones("[7000,4]"), 11);
    between_two("rule [1e13] to=([n/2] if n > 0)").shows("[10000000000000]");
}

#[test]
fn a_review_marks_the_mistake_and_the_better_choice() {
    let mut rig = Rig::new(start("rule [4] to=([n-1]; [n-2])"));
    rig.press("1 Enter . . .").says("The computer wins").says("✗ 1 [2]").says("◎ [3]");
    rig.press("v").says("✗ 1 [2]").says("◎ [3]");
}
