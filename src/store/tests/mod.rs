mod by_hand;
mod challenges;
mod recovery;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::coach::{Answer, Drill, Event, Plan, Theme, Trainer};
use crate::play::{First, Opponent, Session};
use crate::position::PositionKind;
use crate::testing::{game, position, solved};

const GAME: &str = include_str!("../../../tests/fixtures/v1/game.toml");
const PROGRESS: &str = include_str!("../../../tests/fixtures/v1/progress.toml");
const SETTINGS: &str = include_str!("../../../tests/fixtures/v1/settings.toml");

fn home(files: &[(&str, &str)]) -> (TempDir, Saver) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let saver = Saver::new(Store::in_folder(folder.path(), Saving::On), || {});
    (folder, saver)
}

fn resume(saver: &Saver) -> Session {
    let saved = saver.store().latest(|_| true).0.unwrap();
    let strategy = solved(&saved.record.start.to_string()).1;
    Autosave::resume(saved, strategy, saver)
}

fn play(session: &mut Session, typed: &str, saver: &Saver) {
    session.play(typed.parse().unwrap());
    saver.flush();
}

#[test]
fn files_of_format_1_open_whole_also_as_editors_save_them() {
    for resave in [
        |text: &str| text.to_string(),
        |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ] {
        let files = [
            ("games/a.toml", &*resave(GAME)),
            ("progress.toml", &resave(PROGRESS)),
            ("settings.toml", &resave(SETTINGS)),
        ];
        let (_folder, saver) = home(&files);
        let SavedGame { record, end, .. } = saver.store().latest(|_| true).0.unwrap();
        assert_eq!(
            (end, record.opponent, record.seed),
            (position("nim 2 4 1"), Opponent::Hard, u64::MAX)
        );
        assert_eq!(
            (record.hints, record.undo, &*record.began_text()),
            (true, false, "2026-12-25T09:30:00Z")
        );

        let progress = saver.store().progress().unwrap();
        assert_eq!(format!("version = 1\n{}", toml::to_string(&progress).unwrap()), PROGRESS);
        let plan =
            Plan { theme: Some(Theme::Regroup), ..Plan::of(&[PositionKind::NIM], &Drill::ALL) };
        let (question, settles) = Trainer::new(plan, 1).unwrap().next(&progress);
        assert!(question.drill == Drill::FindTheMove && settles.is_some());

        let Settings { theme, ascii, mouse, speed, opponent, hints, .. } =
            saver.store().settings().unwrap();
        assert_eq!(
            (theme, speed, opponent),
            (Colours::HighContrast, Speed::Fast, Some(Opponent::Easy))
        );
        assert_eq!((ascii, mouse, hints), (true, false, true));
    }
}

#[test]
fn progress_of_format_1_becomes_format_3_with_nothing_lost() {
    let (folder, saver) = home(&[("progress.toml", PROGRESS)]);
    saver.record(Event::Examined { won: 2, passed: false });
    saver.flush();
    let text = fs::read_to_string(folder.path().join("progress.toml")).unwrap();
    let exam = "[exam]\ntaken = 1\npassed = 0\nbest = 2\n\n[skills";
    assert_eq!(text, PROGRESS.replace("version = 1", "version = 3").replace("[skills", exam));
}

#[test]
fn progress_of_format_2_opens_whole() {
    let sample = include_str!("../../../tests/fixtures/v2/progress.toml");
    let (_folder, saver) = home(&[("progress.toml", sample)]);
    let progress = saver.store().progress().unwrap();
    assert_eq!(format!("version = 2\n{}", toml::to_string(&progress).unwrap()), sample);
    assert_eq!(progress.lesson_progress(&crate::coach::lessons()[6]).done, 3);
}

#[test]
fn a_resumed_game_goes_on_in_its_own_file() {
    let (folder, saver) = home(&[("games/a.toml", GAME)]);
    play(&mut resume(&saver), "2 1", &saver);
    let text = fs::read_to_string(folder.path().join("games/a.toml")).unwrap();
    assert_eq!(
        (text, saver.store().games().len()),
        (GAME.replace("\"3 4\"", "\"3 4\", \"2 1\""), 1)
    );
}

#[test]
fn two_copies_that_resume_one_game_both_keep_theirs() {
    let (_folder, saver) = home(&[("games/a.toml", GAME)]);
    let (mut one, mut other) = (resume(&saver), resume(&saver));
    play(&mut one, "2 1", &saver);
    play(&mut other, "2 4", &saver);
    play(&mut one, "1 1", &saver);
    let mut ends: Vec<_> = saver
        .store()
        .games()
        .iter()
        .map(|path| SavedGame::read(path).unwrap().end.to_string())
        .collect();
    ends.sort();
    assert_eq!(ends, ["nim 1 3 1", "nim 2 0 1"]);
}

#[test]
fn two_copies_lose_none_of_each_others_progress() {
    let (_folder, saver) = home(&[]);
    let other = Saver::new(saver.store().clone(), || {});
    for copy in [&saver, &other].repeat(20) {
        copy.record(Event::Answered {
            drill: Drill::WhoWins,
            position: position("nim 1"),
            answer: Answer::Right,
            settles: None,
            moves_the_level: true,
        });
    }
    saver.start();
    other.flush();
    saver.flush();
    assert_eq!(
        saver.store().progress().unwrap().skill(PositionKind::NIM, Drill::WhoWins).tried,
        40
    );
}

#[test]
fn a_bad_game_file_is_named_and_passed_over() {
    for (text, cause) in [
        (
            GAME.replace("version = 1", "version = 3\nnew = 1").replace("hints = true", ""),
            "newer version",
        ),
        (GAME.replace("3 4\"]", "3 9\"]"), "move 2: heap 3 has only 5 stones"),
        (GAME.replace("\"hard\"", "\"\\u001b[2J\""), "line 4: unknown value `\\u{1b}[2J`"),
        (GAME[..150].into(), "line 6"),
    ] {
        let (_folder, saver) =
            home(&[("games/good.toml", GAME), ("games/bad.toml", &text), (".latest", "bad.toml")]);
        let (found, file_errors) = saver.store().latest(|_| true);
        assert_eq!(found.unwrap().end, position("nim 2 4 1"));
        let message = crate::i18n::join(file_errors.iter().map(FileError::message), "");
        assert!(message.contains("bad.toml") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_with_a_mistake_is_never_overwritten() {
    let files =
        [("progress.toml", "version = 1\nlessons = 3"), ("settings.toml", "\n\nthem = \"none\"")];
    let (folder, saver) = home(&files);
    for _ in 0..2 {
        saver.record(Event::LessonDone("counting".into()));
        saver.change_settings(Settings::default(), toml::from_str("ascii = true").unwrap());
    }
    saver.flush();
    let warnings = saver.warnings();
    assert!(
        warnings.len() == 2
            && warnings[1].to_string().contains("settings.toml: line 3: unknown key `them`"),
        "{warnings:?}"
    );
    files.iter().for_each(|(name, text)| {
        assert_eq!(&fs::read_to_string(folder.path().join(name)).unwrap(), text)
    });
}

#[test]
fn a_changed_setting_keeps_comments_and_leaves_flags_out() {
    let (folder, saver) = home(&[("settings.toml", "# mine\nspeed = \"slow\" # for class\n")]);
    let flagged: Settings = toml::from_str("ascii = true\nspeed = \"slow\"").unwrap();
    let mut changed = flagged;
    changed.speed = Speed::Fast;
    saver.change_settings(flagged, changed);
    saver.flush();
    let text = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert_eq!(text, "# mine\nspeed = \"fast\" # for class\nversion = 1\n");
}

#[test]
fn an_opponent_is_stored_only_once_it_is_chosen() {
    let (_folder, saver) = home(&[]);
    let opponents_after = |old: &str, new: &str| {
        saver.change_settings(toml::from_str(old).unwrap(), toml::from_str(new).unwrap());
        saver.flush();
        let settings = saver.store().settings().unwrap();
        (settings.opponent_on_screen(), settings.opponent_in_plain_play())
    };
    assert_eq!(opponents_after("", "ascii = true"), (Opponent::Tricky, Opponent::Perfect));
    assert_eq!(opponents_after("", "opponent = 'hard'"), (Opponent::Hard, Opponent::Hard));
}

#[test]
fn a_disk_that_cannot_be_written_gives_one_warning() {
    let (folder, _) = home(&[("file", "")]);
    let saver = Saver::new(Store::in_folder(&folder.path().join("file/home"), Saving::On), || {});
    let mut playing =
        Session::start(game("nim 3 4", Opponent::Human, First::You), Autosave::new(&saver));
    play(&mut playing, "1 1", &saver);
    saver.record(Event::LessonDone("counting".into()));
    play(&mut playing, "1 1", &saver);
    assert_eq!(saver.warnings().len(), 1);
}

#[test]
fn settings_are_read_as_people_type_them() {
    let (_folder, saver) = home(&[("settings.toml", "opponent\u{a0}= \"Easy\"")]);
    assert_eq!(saver.store().settings().unwrap().opponent, Some(Opponent::Easy));
}

#[test]
fn progress_that_is_not_saved_is_still_remembered() {
    let (folder, _) = home(&[("progress.toml", PROGRESS)]);
    let saver = Saver::new(Store::in_folder(folder.path(), Saving::Off), || {});
    saver.record(Event::LessonDone("blocked".into()));
    assert_eq!(saver.progress().lessons_done().count(), 3);
    saver.record(Event::LessonDone("groups".into()));
    assert_eq!(
        (
            saver.progress().lessons_done().count(),
            saver.store().progress().unwrap().lessons_done().count()
        ),
        (4, 2)
    );
}
