//! The levels, the daily puzzle and the rush, as they are played.

use insta::assert_snapshot;
use jiff::civil::date;

use super::*;
use crate::coach::ladder;
use crate::theory::Outcome::{Loss, Win};

#[test]
fn a_level_states_its_rule_and_keeps_its_idea_back_until_a_loss_or_a_tip() {
    let idea = |level: usize| ladder()[level].idea().to_string();
    let mut rig = Rig::new(Some(Destination::Level(2, None)));
    rig.shows("Add 1 or 2.").shows("wins").hides("Count back").press("t").says(&idea(2));
    let mut rig = Rig::new(Some(Destination::Level(0, None)));
    rig.shows("Take any number from one heap.").shows("last stone wins").hides("single");
    rig.end_in(Loss).says(&idea(0)).press("Enter").says(&idea(0));
}

#[test]
fn two_losses_lead_to_the_lesson() {
    let mut rig = Rig::new(Some(Destination::Level(0, None)));
    let first = rig.position();
    rig.end_in(Loss).hides("lesson");
    assert_ne!(rig.press("Enter").position(), first);
    rig.end_in(Loss).shows("Next: Nim with two heaps").press("Enter").shows("Step 1 of 3");
    rig.press("Esc Enter t").end_in(Win);
    assert_snapshot!("a_level_won_with_help", rig.screen());
}

#[test]
fn a_day_is_played_shared_and_kept() {
    let mut rig = Rig::new(Some(Destination::Daily(date(2027, 1, 5))));
    rig.press("Enter").shows("Game 1 of 3").end_in(Win).press("Enter").end_in(Loss);
    rig.press("a").shows("Game 2 of 3, for fun").end_in(Win).shows("Next: Game 3 of 3");
    let left = rig.press("Enter Tab").aim_for(Win).position();
    let mut rig = rig.restart();
    rig.click_on("Daily").shows("under way");
    assert_eq!(rig.press("Enter").position(), left);
    assert_snapshot!("a_day_done", rig.end_in(Win).shows("Streak: 1 day").press("Enter").screen());
    let line = "nimsum 2027-01-05  ★ ✗ ☆  2/3  1-day streak";
    assert_eq!(rig.send(key("c")), Some(Request::Copy(line.into())));
    rig.press("n").shows("Tuesday").press("b").shows("Just for fun").hides("nimsum");
}

#[test]
fn a_rush_goes_on_by_itself_and_ends_with_the_misses() {
    let mut rig = Rig::new(Some(Destination::Rush));
    rig.hides("tip").press("t a s").aim_for(Win).aim_for(Win).shows("♥ ♥ ♥  Score 2");
    let missed = rig.position();
    rig.aim_for(Loss).shows("♥ ♥ ♡").press("u Enter").aim_for(Loss).press("Enter").aim_for(Loss);
    assert_snapshot!("a_rush_is_over", rig.press("Enter").screen());
    assert_eq!(rig.press("Enter").shows("tip").position(), missed);
    rig.press("s s s").shows("Enter  new rush").press("Enter").shows("Score 0");
    assert_eq!(rig.restart().app.saver().progress().best_rush, 2);
}

#[test]
fn the_smallest_window_and_ascii_lose_nothing_that_matters() {
    let mut rig = Rig::set_to("ascii = true", None);
    rig.resize(40, 16).shows("Beat the machine").shows("Settings").press("Enter").end_in(Win);
    rig.says("* * *").shows("Next: Mirror").press("Esc").click_on("Daily").press("Enter");
    for _ in 0..3 {
        rig.end_in(Loss).shows("Next:").press("Enter");
    }
    rig.shows("nimsum 2027-01-05  x x x  0/3").shows("1-day streak");
}
