//! The home screen: where Enter leads, and how everything else is reached.

use insta::assert_snapshot;

use super::*;
use crate::coach::{Event as ProgressEvent, chapters, path};

#[test]
fn a_newcomer_is_on_a_board_after_one_enter() {
    let mut rig = Rig::new(None);
    assert_snapshot!("home_of_a_newcomer", rig.screen());
    rig.press("Enter").shows("One each").shows("Your move");
}

#[test]
fn until_the_match_is_won_enter_keeps_to_the_path() {
    let mut rig = Rig::new(None);
    rig.press("Enter").aim_for(Outcome::Win).press("Esc").shows("Resume");
    let mut rig = rig.restart();
    rig.shows("One each").shows("after 2 moves").press("Enter").end_in(Outcome::Win);
    rig.press("Esc").shows("Mirror").hides("puzzle");
    rig.click_on("Nim  ").press("1 Space 3 Enter . Esc").shows("Mirror").shows("r  resume");
    let mut rig = rig.restart();
    assert_snapshot!("home_of_a_player", rig.screen());
    assert_eq!(rig.press("r").position(), "nim 0 4 4");
}

#[test]
fn after_the_match_it_leads_with_the_puzzle_and_then_the_next_stop() {
    let mut rig = Rig::new(None);
    rig.app.saver().record(ProgressEvent::Examined { won: 5, passed: true });
    rig.press("? Esc").shows("Today's puzzle").shows("Binary and XOR").press("Enter");
    for _ in 0..3 {
        rig.press("Enter").end_in(Outcome::Loss);
    }
    let mut rig = rig.restart();
    rig.shows("Two pairs");
    DAY.set(6);
    rig.press("? Esc").shows("Today's puzzle");
}

#[test]
fn nim_31_and_the_blocked_line_are_one_choice_away() {
    for (keys, start) in [
        ("Up Up", "nim 3 4 5"),
        ("Up Up Right", "count 31 step=3 misere"),
        ("Up Up Right Right", "count 12 step=3 blocked=2,4,5,8,11,12"),
    ] {
        assert_eq!(Rig::new(None).press(keys).press("Enter").position(), start);
    }
}

#[test]
fn every_stop_is_reached_by_the_arrows_and_opens_at_once() {
    in_every_language(|language| {
        let mut rig = Rig::speaking(language, None);
        for stop in path() {
            let [title, chapter] = [stop.title(), stop.chapter().title()]
                .map(|words| language.with_current(|| words.to_string()));
            rig.shows(&title).shows(&chapter).press("Right");
        }
    });
    let mut rig = Rig::new(None);
    for first in [4, 8, 0] {
        rig.press("Tab").shows(&chapters()[first].title().to_string());
    }
    rig.press("Down Down Down Right Enter").shows("Match 2 of 2").shows("Your move");
}

#[test]
fn a_game_with_a_result_is_not_the_unfinished_one() {
    let mut rig = Rig::new(start("nim 1 2"));
    rig.end_in(Outcome::Win).press("u Esc").hides("resume");
    rig.restart().hides("resume").past_games().shows("won vs perfect");
}

#[test]
fn midnight_brings_the_screen_up_to_date_without_a_key() {
    let mut rig = Rig::new(Some(Destination::Daily(jiff::civil::date(2027, 1, 5))));
    rig.shows("Your first try counts");
    assert_eq!(rig.app.wake_at(), Some(rig.now + Duration::from_secs(15 * 3600)));
    DAY.set(6);
    rig.wait(15 * 3600 * 1000).hides("Your first try counts");
}

#[test]
fn the_new_day_mentions_a_puzzle_left_unfinished() {
    let mut rig = Rig::new(Some(Destination::Daily(jiff::civil::date(2027, 1, 5))));
    rig.press("Enter Esc");
    DAY.set(6);
    rig.press("Down n").shows("2027-01-06").shows("Yesterday's puzzle is unfinished");
}

#[test]
fn up_from_the_first_chapter_goes_to_the_bar_above_it() {
    Rig::new(None).press("Up Right Enter").shows("best rush");
}
