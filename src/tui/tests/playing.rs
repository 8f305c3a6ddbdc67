use insta::assert_snapshot;

use super::*;

#[test]
fn a_newcomer_gets_through_a_game_with_one_arrow_and_enter() {
    let mut rig = Rig::new(None);
    assert_snapshot!("setup", rig.set_up().screen());
    rig.press("Enter");
    while rig.position() != "nim 0 0 0" {
        rig.press("Left Enter . . . .");
    }
    assert_snapshot!("ending", rig.screen());
    assert_snapshot!("review", rig.press("v").screen());
    rig.press("Enter 1 Space 2 Enter");
    assert_eq!(rig.position(), "nim 1 4 5");
}

#[test]
fn the_computer_replies_after_a_pause_and_then_all_is_still() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    assert_eq!(rig.app.due(), None);
    rig.press("1 Space 3 Enter").wait(400).shows("thinking");
    rig.wait(100).shows("The computer took 1 from heap 3.").wait(400).shows("◆ took 1");
    assert_eq!(rig.app.due(), None);
    assert_eq!(rig.press("u").position(), "nim 3 4 5");
    assert_eq!(rig.press("r").position(), "nim 0 4 4");
}

#[test]
fn without_hints_a_won_and_a_lost_position_look_alike() {
    // The two differ only far out of view.
    let screen = |last| {
        Rig::new(start(&format!("nim{} {last}", " 7".repeat(40)))).press("Down Left").screen()
    };
    assert_eq!(screen(1), screen(6));
    Rig::new(start("count 12 blocked=2,4"))
        .hides("◎")
        .hides("can win")
        .press("Right")
        .shows("Say 1");
}

#[test]
fn a_lost_start_says_so_once_and_offers_the_swap() {
    let mut rig = Rig::new(start("nim 2 2"));
    rig.shows("lost for you").press("s").hides("lost for you").shows("The computer is thinking");
    Rig::new(start("nim 2 2")).press("Left Enter . u").hides("lost for you");
}

#[test]
fn a_first_click_chooses_and_a_second_plays() {
    let mut rig = Rig::new(start("count 12"));
    rig.click_at(cell(2)).shows("Say 2");
    assert_eq!(rig.position(), "count 12 step=3");
    assert_eq!(rig.click_at(cell(2)).position(), "count 12 step=3 at=2");
    rig.press(".").click_at(cell(11)).shows("11 is too far");
}

#[test]
fn keys_work_with_caps_lock_and_korean_and_a_paste_is_no_key() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("J J ㅗ").shows("Take 2 from heap 2");
    assert_eq!(rig.send(Event::Paste("q\n\x1b[2J".into())), None);
    rig.press("Esc").send(Event::Paste("3 5\n".into()));
    rig.shows("Take 5 from heap 3");
    assert_eq!(rig.position(), "nim 3 4 5");
    assert_eq!(rig.send(key("ㅂ")), Some(Request::Quit));
}

#[test]
fn the_arrows_reach_every_move() {
    for text in [
        "nim 3 0 2",
        "count 9 blocked=2",
        "kayles 5 2",
        "octal 6 code=4.137",
        "grundy 6 2 5",
        "staircase 1 2",
        "chomp 4 4 2",
        "fibonacci 4 + wythoff 2 3",
    ] {
        let (mut rig, here) = (Rig::new(start(text)), position(text));
        let mut seen = String::new();
        for _ in 0..here.piles().count() {
            for key in [["Left"; 20], ["Right"; 20]].concat() {
                seen += &rig.press(key).screen();
            }
            rig.press("Down");
        }
        for each in here.moves() {
            let phrase = crate::explain::MovePhrase::new(&here, each).plain().as_sentence();
            assert!(seen.contains(&phrase.to_string()), "{text}: {each}");
        }
    }
}

#[test]
fn a_position_can_be_typed_or_edited_on_the_board() {
    let mut rig = Rig::new(None);
    rig.set_up().press("e Right a Down x Enter").shows("nim 4 3 5");
    rig.press("Down Ctrl-u q").shows("\"q\" is not a game").send(Event::Paste("count 6".into()));
    rig.press("Up e Right Space + ] Enter Enter");
    assert_eq!(rig.position(), "count 7 step=4 blocked=2");
}

#[test]
fn a_new_game_asks_first_and_the_old_one_can_be_resumed() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("1 Space 3 Enter . n").shows("Leave this game").press("n n y").shows("New game");
    let mut rig = rig.restart();
    assert_eq!(rig.press("r").position(), "nim 0 4 4");
    rig.press("Esc").past_games().shows("unfinished vs perfect, 2 moves");
}

#[test]
fn no_window_is_too_small_to_keep_the_game() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("Tab");
    for (width, height) in (1..45).flat_map(|width| (1..20).map(move |height| (width, height))) {
        rig.resize(width, height);
    }
    rig.resize(40, 16).shows("take 2").shows("no partner").hides("more");
    rig.resize(30, 8).shows("Window too small").press("Enter");
    assert_eq!(rig.resize(80, 24).position(), "nim 3 4 5");
}

#[test]
fn long_work_shows_progress_and_can_be_cancelled() {
    let mut rig = Rig::new(start("grundy 10^6"));
    rig.shows("Working out").press("Esc").shows("Start here");
    rig.send(Event::Paste("nim 1".into()));
    assert_eq!(rig.press("Enter").position(), "nim 1");
}

#[test]
fn settings_are_remembered() {
    let mut rig = Rig::new(None);
    rig.click_on("Settings").shows("● stone").shows("◎ trap");
    rig.click_on("ASCII").click_on("Opponent").click_on("Hints");
    let mut rig = rig.restart();
    rig.set_up()
        .press("Enter")
        .shows("no partner")
        .press("1 Space 3 Enter .")
        .end_in(Outcome::Loss)
        .shows("vs perfect");
    assert!(rig.screen().is_ascii());
}

#[test]
fn the_setup_screen_takes_bare_heaps_and_presets() {
    for (pasted, read) in [("3, 4, 9", "nim 3 4 9"), ("Marienbad", "nim 1 3 5 7 misere")] {
        let mut rig = Rig::new(None);
        rig.set_up().send(Event::Paste(pasted.into()));
        assert_eq!(rig.press("Enter").position(), read);
    }
}

#[test]
fn the_end_of_wide_text_stays_in_view_while_it_is_typed() {
    let mut rig = Rig::new(None);
    rig.set_up().press("Down").send(Event::Paste("님".repeat(50)));
    rig.press("끝").shows("끝").press("Home").hides("끝").shows("nim 3 4 5");
}

#[test]
fn past_games_are_read_before_they_come_into_view() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("games")).unwrap();
    for number in 0..200 {
        let game = include_str!("../../../tests/fixtures/v1/game.toml");
        std::fs::write(home.path().join(format!("games/{number}.toml")), game).unwrap();
    }
    let mut rig = Rig::with(None, Settings::default(), home);
    let rows = |rig: &mut Rig| rig.screen().matches("unfinished vs hard").count();
    assert_eq!(rows(rig.past_games()), 16);
    assert_eq!(rows(rig.press("End")), 16);
    assert_eq!(rows(rig.resize(80, 100)), 89);
}

#[test]
fn swapping_sides_after_the_computers_opening_leaves_no_abandoned_game() {
    let record = Record::new(position("nim 3 4 5"), Opponent::Perfect, First::Computer, 1);
    let mut rig = Rig::new(Some(Destination::Solve(Purpose::Play(record))));
    rig.press(". s").shows("Your move").press("Left Enter .");
    rig.restart().past_games().shows("1 game\n").shows("2 moves");
}

#[test]
fn resume_never_brings_back_moves_that_were_undone() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("1 Space 3 Enter . Esc").past_games().press("Enter u Esc");
    rig.hides("resume").past_games().press("Enter 1 Space 2 Enter . 2 Space 1 Enter . u");
    let left = rig.position();
    assert_eq!(rig.press("Esc").press("r").position(), left);
}

#[test]
fn a_new_game_keeps_what_was_chosen_and_not_what_a_preset_brought() {
    Rig::new(start("nim 1 3 5 7 misere")).press("n").shows("Last move wins");
    Rig::new(start("nim 1 3 5 9 misere")).press("n").shows("Last move loses");
    let mut rig = Rig::new(None);
    rig.set_up().press("Left Left Down Down Right").shows("Random, large").shows("Last move loses");
    rig.press("Enter n").shows("Random, large").shows("Last move loses");
}

#[test]
fn the_help_of_the_setup_has_the_rules_of_a_fifth_part() {
    let sum = "nim 1 + kayles 2 + count 9 + wythoff 3 4 + subtract 9 take=2,7";
    let mut rig = Rig::new(None);
    rig.set_up().send(Event::Paste(sum.into()));
    rig.press("?").says("Part 5: take 2 or 7");
}
