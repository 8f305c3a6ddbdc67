//! Nothing is lost when another copy is suspended while it holds the lock, or is killed mid-write.

use super::*;
use crate::coach::DailyVisit;
use crate::play::{Challenge, GameResult, Score};
use crate::store::atomic::{StagedFile, files_named};
use crate::testing::{local_time, score};

fn win(saver: &Saver) {
    let mut session =
        Session::start(game("nim 2", Opponent::Easy, First::You), Autosave::new(saver));
    play(&mut session, "1 2", saver);
}

fn wins(saver: &Saver) -> u32 {
    saver.store().progress().unwrap().against(Opponent::Easy).won
}

/// Stops a save halfway: the result is in the journal, but the game's file is not committed.
fn stage_a_win(folder: &TempDir, saver: &Saver) -> StagedFile {
    let staged = StagedFile::new(&folder.path().join("games/a.toml"), GAME.as_bytes()).unwrap();
    let won = Event::Scored(Score { opponent: Opponent::Easy, ..score(GameResult::Won, None) });
    saver.store().add_to_journal(vec![won], Some(&staged)).unwrap();
    staged
}

fn journal_files(folder: &TempDir) -> Vec<String> {
    files_named(folder.path(), ".progress-", "")
}

#[test]
fn a_lock_that_is_never_given_up_costs_one_warning_and_nothing_else() {
    let (folder, saver) = home(&[]);
    let others_lock = saver.store().lock(folder.path()).unwrap();
    win(&saver);
    let (drill, position, answer) = (Drill::WhoWins, position("nim 1"), Answer::Wrong);
    let now = local_time("2027-01-05T09:00", 9);
    let events = [
        Event::Answered { drill, position, answer, settles: None, moves_the_level: true },
        Event::Reached("groups".into(), Default::default()),
        Event::LessonDone("counting".into()),
        Event::Examined { won: 2, passed: false },
        Event::Rushed(4),
        Event::Helped("a game".into()),
        Event::DailyBegun {
            visit: DailyVisit::new(now.date(), &now),
            game: 1,
            at: now.timestamp(),
        },
        Event::Scored(score(GameResult::Lost, Some(Challenge::Daily(now.date(), 1)))),
        Event::Scored(score(GameResult::Won, Some(Challenge::Level("mirror".into())))),
    ];
    let mut expected = saver.store().progress().unwrap();
    events.iter().for_each(|event| expected.apply(event));
    events.into_iter().for_each(|event| saver.record(event));
    saver.change_settings(Settings::default(), toml::from_str("ascii = true").unwrap());
    saver.flush();
    assert!(matches!(&saver.warnings()[..], [one] if one.to_string().contains("another copy")));
    expected.noted = journal_files(&folder);
    assert_eq!((saver.store().progress().unwrap(), wins(&saver)), (expected, 1));
    assert!(saver.store().games().len() == 1 && saver.store().settings().unwrap().ascii);

    drop(others_lock);
    win(&saver);
    assert_eq!((wins(&saver), journal_files(&folder).len()), (2, 0));
    assert_eq!(saver.store().progress().unwrap().lessons_done().count(), 1);
}

#[test]
fn a_result_counts_from_the_moment_that_its_game_is_saved_and_only_once() {
    let (folder, saver) = home(&[]);
    let staged = stage_a_win(&folder, &saver);
    assert_eq!(wins(&saver), 0);
    staged.commit().unwrap();
    assert_eq!(wins(&saver), 1);

    // Put the entry back, as if a copy had been killed between merging and deleting it.
    let entry = folder.path().join(&journal_files(&folder)[0]);
    let text = fs::read(&entry).unwrap();
    win(&saver);
    fs::write(entry, text).unwrap();
    assert_eq!(wins(&saver), 2);
    win(&saver);
    assert_eq!((wins(&saver), journal_files(&folder).len()), (3, 0));
}

#[test]
fn what_a_killed_copy_left_is_cleared_away_and_nothing_else() {
    let (folder, saver) =
        home(&[(".nimsum-left.tmp", "half"), ("notes.tmp", "mine"), (".tmpAbC123", "x")]);
    let killed = folder.path().join("games").join(stage_a_win(&folder, &saver).name());
    fs::write(&killed, GAME).unwrap();
    let unnamed = folder.path().join("games/.tmpAbC123");
    fs::File::create(&unnamed).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let in_use = StagedFile::new(&folder.path().join("games/b.toml"), GAME.as_bytes()).unwrap();
    win(&saver);
    assert_eq!((wins(&saver), killed.exists(), unnamed.exists()), (1, false, false));
    assert_eq!(files_named(folder.path(), "", ".tmp"), ["notes.tmp"]);
    assert!(folder.path().join(".tmpAbC123").exists() && in_use.commit().is_ok());
}

#[test]
fn moves_that_come_faster_than_the_disk_are_saved_as_they_end_up() {
    let (_folder, saver) = home(&[]);
    let mut session =
        Session::start(game("nim 9", Opponent::Human, First::You), Autosave::new(&saver));
    ["1 1", "1 2"].iter().for_each(|typed| session.play(typed.parse().unwrap()));
    session.undo().unwrap();
    play(&mut session, "1 5", &saver);
    assert_eq!(saver.store().latest(|_| true).0.unwrap().end, position("nim 3"));
}
