//! Results, levels and daily games, across runs and between two copies.

use jiff::civil::date;

use super::*;
use crate::play::{Challenge, GameResult};
use crate::store::game_file::serialize_game;
use crate::testing::local_time;

const LEVEL: &str = include_str!("../../../tests/fixtures/v2/game.toml");
const DAILY: &str = include_str!("../../../tests/fixtures/v2/daily-game.toml");
const PROGRESS_3: &str = include_str!("../../../tests/fixtures/v3/progress.toml");

fn another_copy(saver: &Saver) -> Saver {
    saver.flush();
    Saver::new(saver.store().clone(), || {})
}

fn win(session: &mut Session) {
    while session.game().winner().is_none() {
        let game = session.game();
        session.play(game.strategy().quickest_wins(game.position())[0]);
        session.reply();
    }
}

#[test]
fn games_of_format_2_open_whole() {
    let samples = [
        (LEVEL, Some(GameResult::Lost), Challenge::Level("mirror".into())),
        (DAILY, None, Challenge::Daily(date(2026, 12, 25), 2)),
    ];
    for (text, result, challenge) in samples {
        let (_folder, saver) = home(&[("games/a.toml", text)]);
        let record = saver.store().latest(|_| true).0.unwrap().record;
        assert_eq!((record.result, &record.challenge), (result, &Some(challenge)));
        assert_eq!(serialize_game(&record, None).unwrap(), text.as_bytes());
    }
}

#[test]
fn progress_of_format_3_opens_whole() {
    let (_folder, saver) = home(&[("progress.toml", PROGRESS_3)]);
    let progress = saver.store().progress().unwrap();
    assert_eq!(format!("version = 3\n{}", toml::to_string(&progress).unwrap()), PROGRESS_3);
    assert_eq!(progress.daily.streak(&local_time("2026-12-25T18:00", 9)), 2);
    assert_eq!((progress.ladder.next(), progress.ladder.lesson_to_take(1)), (Some(1), Some(4)));
}

#[test]
fn a_daily_game_that_names_no_day_or_game_is_refused_by_its_key() {
    for (old, new, cause) in
        [("game = 3", "game = 4", "daily_game:"), ("25\"\nd", "32\"\nd", "daily:")]
    {
        let (folder, _) = home(&[("games/a.toml", &DAILY.replace(old, new))]);
        let message = SavedGame::read(&folder.path().join("games/a.toml")).unwrap_err().message();
        assert!(message.to_string().contains(cause), "{message}");
    }
}

#[test]
fn a_game_that_was_lost_and_taken_back_earns_nothing_when_it_is_resumed() {
    let (_folder, saver) = home(&[("games/a.toml", LEVEL)]);
    win(&mut resume(&saver));
    assert_eq!(another_copy(&saver).progress(), Default::default());
    assert_eq!(resume(&saver).game().record().result, Some(GameResult::Lost));
}

#[test]
fn a_level_counts_when_it_is_resumed_but_not_when_it_was_sent() {
    let open = LEVEL.replace("result = \"lost\"\n", "");
    for (name, stars) in [("games/a.toml", 1), ("sent.toml", 0)] {
        let (folder, saver) = home(&[(name, &open)]);
        let saved = SavedGame::read(&folder.path().join(name)).unwrap();
        win(&mut Autosave::resume(saved, solved("nim 2 4").1, &saver));
        assert_eq!(another_copy(&saver).progress().ladder.stars(1), stars);
    }
}

#[test]
fn a_review_in_another_copy_marks_the_game_that_is_being_played() {
    let (_folder, saver) = home(&[]);
    saver.progress();
    let mut session =
        Session::start(game("nim 2 3", Opponent::Perfect, First::You), Autosave::new(&saver));
    play(&mut session, "2 1", &saver);
    let other = another_copy(&saver);
    assert!(other.record_review(&other.store().latest(|_| true).0.unwrap().record));
    other.flush();
    session.reply();
    win(&mut session);
    let tally = another_copy(&saver).progress().against(Opponent::Perfect);
    assert_eq!((tally.won, tally.won_with_help), (0, 1));
}

#[test]
fn leaving_a_daily_game_gives_no_second_first_try() {
    let now = local_time("2027-01-05T09:00", 9);
    let open = |saver: &Saver, game| saver.open_daily_game(now.date(), game, &now);
    let (folder, saver) = home(&[]);
    let mut session = open(&saver, 0);
    let first = session.game().strategy().quickest_wins(session.game().position())[0];
    session.play(first);
    open(&saver, 1).ask_for_hint();
    open(&saver, 2);

    let saver = another_copy(&saver);
    fs::remove_file(
        folder
            .path()
            .join("games")
            .join(fs::read_to_string(folder.path().join(".latest")).unwrap()),
    )
    .unwrap();
    assert_eq!(open(&saver, 0).game().record().moves, [first]);
    for game in 0..3 {
        let mut session = open(&saver, game);
        session.reply();
        win(&mut session);
    }
    let results = another_copy(&saver).progress().daily.results(now.date());
    assert_eq!(
        results,
        [GameResult::Won, GameResult::WonWithHelp, GameResult::WonWithHelp].map(Some)
    );
}
