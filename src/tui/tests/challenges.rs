//! The ladder, the daily puzzle and the rush, as they are played.

use insta::assert_snapshot;
use jiff::civil::date;

use super::*;
use crate::coach::ladder;
use crate::theory::Outcome::{Loss, Win};

#[test]
fn the_whole_ladder_can_be_climbed_with_enter_between_the_levels() {
    let mut rig = Rig::new(Some(Destination::Ladder(None)));
    rig.press("Right Enter").shows("Win level 1 to open it").press("Left");
    for (level, number) in ladder().iter().zip(1..) {
        rig.press("Enter")
            .shows(&format!("Level {number} ·"))
            .press(".")
            .says(&level.idea().to_string());
        rig.hides(" more\n").end_in(Win).shows("3 new stars");
    }
    rig.shows("the whole ladder").press("Enter").shows("96 of 96 stars");
}

#[test]
fn two_losses_lead_to_the_lesson_and_back() {
    let mut rig = Rig::new(Some(Destination::Level(0, None)));
    let first = rig.position();
    rig.end_in(Loss).hides("lesson");
    assert_ne!(rig.press("Enter").position(), first);
    rig.end_in(Loss).shows("Next: Take lesson 5").press("Enter").shows("Lesson 5");
    rig.press("Esc Esc").shows("Lesson 5 teaches this").press("Enter t").end_in(Win);
    assert_snapshot!("a_level_won_with_help", rig.screen());
    assert_snapshot!("the_ladder", rig.press("Esc").screen());
}

#[test]
fn a_day_is_played_shared_and_kept() {
    let mut rig = Rig::new(Some(Destination::Daily(date(2027, 1, 5))));
    rig.press("Enter").shows("Game 1 of 3").end_in(Win).press("Enter").end_in(Loss);
    rig.press("a").shows("Game 2 of 3, for fun").end_in(Win).shows("Next: Game 3 of 3");
    let left = rig.press("Enter Tab").aim_for(Win).position();
    let mut rig = rig.restart();
    rig.press("Left Down Down Enter").shows("under way");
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
    rig.press("s s s").shows("Enter  again").press("Enter").shows("Score 0");
    rig.restart().shows("Best 2");
}

#[test]
fn the_smallest_window_and_ascii_lose_nothing_that_matters() {
    let mut rig = Rig::set_to("ascii = true", Some(Destination::Ladder(None)));
    rig.resize(40, 16).shows("32").says("two single stones.").press("Enter").end_in(Win);
    rig.says("* * *").shows("Next: Level 2").press("Esc Esc Enter Enter");
    for _ in 0..3 {
        rig.end_in(Loss).shows("Next:").press("Enter");
    }
    rig.shows("nimsum 2027-01-05  x x x  0/3").shows("1-day streak");
}
