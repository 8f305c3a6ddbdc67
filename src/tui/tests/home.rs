//! What the first screen leads with.

use insta::assert_snapshot;

use super::*;

#[test]
fn a_newcomer_is_on_a_board_after_one_enter() {
    let mut rig = Rig::new(None);
    assert_snapshot!("home_of_a_newcomer", rig.screen());
    rig.press("Enter").shows("Level 1").shows("Your move");
}

#[test]
fn it_leads_with_the_unfinished_game_then_the_puzzle_then_the_next_level() {
    let mut rig = Rig::new(None);
    rig.press("Enter").aim_for(Outcome::Win).press("Esc Esc").shows("Resume");
    let mut rig = rig.restart();
    rig.shows("Resume").shows("Level 1").shows("after 2 moves").press("Enter").end_in(Outcome::Win);
    rig.press("Esc Esc").shows("Today's puzzle").press("Enter Enter").end_in(Outcome::Loss);
    rig.press("Esc Esc").shows("Two games to go").press("Enter Enter").end_in(Outcome::Win);
    rig.press("Enter").end_in(Outcome::Win);
    let mut rig = rig.restart();
    assert_snapshot!("home_of_a_player", rig.screen());
    DAY.set(6);
    rig.press("Enter Esc").shows("Today's puzzle").shows("1-day streak");
}

#[test]
fn a_game_with_a_result_is_not_the_unfinished_one() {
    let mut rig = Rig::new(start("nim 1 2"));
    rig.end_in(Outcome::Win).press("u Esc").hides("Resume");
    rig.restart().hides("Resume").past_games().shows("won vs perfect");
}
