//! The path: what is on it, how long its core is, and where it goes on.

use super::*;
use crate::i18n::{Language, Message, msg};
use crate::play::{Challenge, GameResult, Opponent};
use crate::testing::score;

fn core() -> impl Iterator<Item = Stop> {
    path().filter(|stop| stop.chapter().core)
}

fn stop(text: &str) -> Stop {
    text.to_owned().try_into().unwrap()
}

fn play(progress: &mut Progress, name: &str, result: GameResult) -> Option<Stop> {
    progress.apply(&Event::Scored(score(result, Some(Challenge::Level(name.into())))));
    let level = levels().iter().position(|level| level.name == name).unwrap();
    progress.stop_after_game(level, Some(result))
}

#[test]
fn every_level_and_every_lesson_is_on_it_once() {
    let all = (0..levels().len()).map(Stop::Level).chain((0..lessons().len()).map(Stop::Lesson));
    for stop in all.clone().chain([Stop::Exam]) {
        assert_eq!(path().filter(|&each| each == stop).count(), 1, "{}", stop.title());
    }
    assert!(chapters().iter().all(|chapter| (1..=6).contains(&chapter.stops.len())));
}

#[test]
fn the_core_is_four_chapters_that_end_by_asking_why_and_last_with_the_match() {
    let [taught @ .., last] = &chapters()[..4] else { unreachable!() };
    assert_eq!(chapters().iter().rposition(|chapter| chapter.core), Some(3));
    for chapter in taught {
        let Some(&Stop::Lesson(lesson)) = chapter.stops.last() else {
            panic!("{}", chapter.title())
        };
        assert_eq!(lessons()[lesson].steps.last().unwrap().task, Task::PickTheReason);
    }
    let games = last.stops.iter().map(|&stop| {
        let Stop::Level(level) = stop else { panic!("no game") };
        let game = levels()[level].deal(1, None);
        let is_blocked = game.position().number_line().map(|line| !line.blocked.is_empty());
        (stop.is_match(), game.record().opponent, is_blocked)
    });
    let expected = [(true, Opponent::Tricky, None), (true, Opponent::Tricky, Some(true))];
    assert_eq!(Vec::from_iter(games), expected);
}

/// All that a stop says to teach: a level's idea, or a lesson's words, questions and choices.
fn teaching(stop: Stop) -> Vec<Message> {
    let texts_of = |step: &LessonStep| {
        let (position, strategy) = step.original();
        let texts =
            [&step.say, &step.then].into_iter().chain(step.reasons.iter().map(|it| &it.text));
        let texts = texts.map(|text| LessonStep::about(text, &position, &strategy));
        Vec::from_iter(texts.chain([step.task.prompt(&position, &strategy)]))
    };
    match stop {
        Stop::Level(level) => vec![levels()[level].idea()],
        Stop::Lesson(lesson) => lessons()[lesson].steps.iter().flat_map(texts_of).collect(),
        Stop::Exam => vec![Exam::rules()],
    }
}

/// `cargo test the_core_is_short -- --nocapture` prints the counts. A number counts as a word.
#[test]
fn the_core_is_short() {
    let (stops, questions) = (core().count(), core().map(Stop::questions).sum::<usize>());
    let texts = core().flat_map(teaching).chain(Progress::default().match_card());
    let words = join(texts, " ").split_whitespace().count();
    println!("{stops} stops, {questions} questions, {words} words");
    assert!(stops <= 16 && questions <= 20 && words <= 600, "{stops}, {questions}, {words}");
}

#[test]
fn the_core_has_none_of_the_later_words() {
    let later =
        "binary nim-sum xor grundy misere losing target column 이진수 그런디 미제르 필패 목표";
    for language in Language::all() {
        let said = language.with_current(|| join(core().flat_map(teaching), " ").to_lowercase());
        assert_eq!(later.split(' ').find(|word| said.contains(word)), None);
    }
}

#[test]
fn thirty_one_is_taught_with_the_rule_of_its_preset() {
    let preset = crate::play::Preset::named("baskin-robbins").unwrap();
    assert!(lessons()[2].steps.iter().all(|step| step.position == preset.position));
}

#[test]
fn two_losses_lead_to_the_lesson_and_that_leads_back() {
    let (mut progress, mirror) = (Progress::default(), Some(stop("level mirror")));
    assert_eq!(play(&mut progress, "one-each", GameResult::Won), mirror);
    assert_eq!(play(&mut progress, "mirror", GameResult::Lost), mirror);
    assert_eq!(play(&mut progress, "mirror", GameResult::Lost), Some(stop("lesson two-heaps")));
    progress.apply(&Event::LessonDone("two-heaps".into()));
    assert_eq!(progress.stop_after(stop("lesson two-heaps")), mirror);
    assert_eq!(play(&mut progress, "mirror", GameResult::Lost), mirror);
    assert_eq!(play(&mut progress, "mirror", GameResult::WonWithHelp), Some(stop("level threes")));
}

#[test]
fn a_chapter_that_is_opened_early_goes_on_from_there() {
    let mut progress = Progress::default();
    assert_eq!(play(&mut progress, "twins", GameResult::Won), Some(stop("lesson three-heaps")));
    assert_eq!(progress.next_stop(), Some(stop("level one-each")));
}

#[test]
fn winning_the_match_without_help_skips_the_core() {
    let (mut progress, nim) = (Progress::default(), Some(stop("level match-nim")));
    assert_eq!(play(&mut progress, "match-line", GameResult::Won), nim);
    assert_eq!(play(&mut progress, "match-nim", GameResult::WonWithHelp), nim);
    assert!(!progress.has_won_the_match() && !progress.knows(Theme::Regroup));
    let beyond = Some(chapters()[4].stops[0]);
    assert_eq!(play(&mut progress, "match-nim", GameResult::Won), beyond);
    assert!(core().all(|stop| progress.has_passed(stop)) && progress.knows(Theme::Regroup));
    assert_eq!((progress.next_stop(), progress.ladder.all_stars()), (beyond, 0));
    assert_eq!(progress.match_card()[0], msg!("path-card-title", stars = 0u32));
}

#[test]
fn a_passed_exam_stands_for_the_core_and_the_lessons_that_it_covers() {
    let mut progress = Progress::default();
    progress.apply(&Event::Examined { won: 4, passed: true });
    let passed = Vec::from_iter(path().skip(core().count()).filter(|&it| progress.has_passed(it)));
    assert_eq!(passed, ["lesson every-move", "lesson misere", "exam"].map(stop));
    assert!(progress.has_won_the_match());
}

#[test]
fn the_match_cannot_be_won_from_the_traps_that_need_no_groups() {
    for seed in 0..100 {
        let game = levels()[ladder().len()].deal(seed, None);
        for win in game.strategy().first_wins(game.position(), 3) {
            let left = game.position().after(win);
            assert!(left.size() > 6 && !left.sizes().contains(&0), "{left}");
        }
    }
}
