//! The end of a game, and results that can be trusted.

use super::*;
use crate::theory::Outcome::{Loss, Win};

fn results(rig: &Rig) -> [u32; 3] {
    rig.app.saver().flush();
    let results = rig.app.saver().store().progress().unwrap().results;
    let [tally] = Vec::from_iter(results.into_values())[..] else { panic!("not one opponent") };
    [tally.won, tally.won_with_help, tally.lost]
}

#[test]
fn it_has_the_score_the_turn_what_was_earned_and_a_next_step() {
    let mut rig = Rig::new(start("nim 1 2"));
    rig.press("2 Space 2 Enter . . .").shows("computer · 0-1").shows("Next: Try again");
    rig.says("You lost it at move 1.");
    rig.shows("✗ took 2").shows("✓ take 1");
    assert_eq!(rig.press("Enter").position(), "nim 1 2");
    rig.end_in(Win).shows("· 1-1").shows("First unaided win against perfect");
    assert_ne!(rig.press("Enter").position(), "nim 1 2");
    rig.shows("You 1  ◆ Computer 1").end_in(Win).shows("· 2-1").hides("First unaided");
    rig.shows("You win. Whoever moves from a trap");
}

#[test]
fn a_start_that_was_lost_leads_to_the_other_side() {
    let mut rig = Rig::new(start("nim 2 2"));
    rig.end_in(Win).shows("This start was lost for you").shows("and the computer starts");
    rig.press("Enter").end_in(Win).shows("· 1-1");
}

#[test]
fn two_people_have_a_match_too() {
    let record = Record::new(position("nim 1 2"), Opponent::Human, First::You, 1);
    let mut rig = Rig::new(Some(Destination::Solve(Purpose::Play(record))));
    rig.end_in(Win).shows("player 2 · 1-0").press("u").end_in(Win).shows("· 1-0");
    rig.press("Enter").shows("Player 2 to move").end_in(Win).shows("Player 2 wins").shows("· 1-1");
    rig.restart().past_games().shows("player 2 won").shows("player 1 won");
}

#[test]
fn an_enter_that_hurries_the_computer_does_not_skip_the_ending() {
    let mut rig = Rig::new(start("nim 1 2"));
    rig.press("2 Space 2 Enter Enter").hides("You lost it");
    rig.press("Enter").shows("You lost it");
}

#[test]
fn undo_erases_neither_a_win_nor_a_loss() {
    let mut rig = Rig::new(start("nim 1"));
    assert_eq!(results(rig.end_in(Win).press("u")), [1, 0, 0]);
    let mut rig = Rig::new(start("nim 2"));
    rig.end_in(Loss).press("u").end_in(Win).shows("Your first result stands: lost").shows("· 0-1");
    assert_eq!(results(&rig), [0, 0, 1]);
}

#[test]
fn a_review_of_an_unfinished_game_is_help_however_the_game_goes_on() {
    let reviewed = || {
        let mut rig = Rig::new(start("nim 3 4 5"));
        rig.aim_for(Win)
            .press("Esc")
            .past_games()
            .press("v")
            .shows("will now count as one with help");
        rig
    };
    assert_eq!(results(reviewed().press("Esc Esc Esc").press("r").end_in(Win)), [0, 1, 0]);
    assert_eq!(results(reviewed().restart().press("r").end_in(Win)), [0, 1, 0]);
    assert_eq!(results(reviewed().press("Shift-Right Enter").end_in(Win)), [0, 1, 0]);
}

#[test]
fn hints_in_the_editor_are_help_for_the_game_from_that_position() {
    for (keys, expected) in [("e Tab Enter", [0, 1, 0]), ("e Tab Tab Right Enter", [1, 0, 0])] {
        let mut rig = Rig::new(start("nim 1"));
        rig.press("Esc").send(Event::Paste("nim 4 2".into()));
        assert_eq!(results(rig.press(keys).press("Enter").end_in(Win)), expected);
    }
}
