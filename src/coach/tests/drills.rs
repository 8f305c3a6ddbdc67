//! The questions that a trainer deals.

use std::collections::HashSet;

use super::drill::QuestionSpec;
use super::learners::{ModelLearner, run_exercise};
use super::*;
use crate::rules::seeded_rng;
use crate::theory::Outcome;

fn worksheet(plan: Plan, length: u64, seed: u64) -> Vec<Question> {
    Trainer::new(plan, seed).unwrap().worksheet(length).collect()
}

fn practice(plan: Plan) -> Activity {
    Activity::Practice(Trainer::new(plan, 1).unwrap().into())
}

/// Answers `count` questions correctly, and returns their positions.
fn asked(plan: Plan, mut progress: Progress, count: u64) -> Vec<Position> {
    let (mut activity, mut method, mut asked) =
        (practice(plan), ModelLearner::default(), Vec::new());
    for seed in 0..count {
        run_exercise(&mut activity, &mut progress, seed, |exercise| {
            asked.push(exercise.start().clone());
            method.solve(exercise);
        });
    }
    asked
}

fn answers_to(drill: Drill, text: &str) -> Vec<String> {
    let (position, strategy) = solved(text);
    Question { drill, position, strategy }.answers()
}

#[test]
fn every_drill_of_every_game_and_theme_can_be_asked() {
    let games = PositionKind::all().into_iter().map(|game| (game, None));
    for (game, theme) in games.chain(Theme::ALL.map(|theme| (theme.game(), Some(theme)))) {
        let drills = Drill::ALL
            .into_iter()
            .filter(|it| it.suits(game) && theme.is_none_or(|theme| theme.suits(it.task())));
        let levels = if theme.is_some() { Vec::from_iter(LEVELS) } else { vec![1, 9] };
        for (drill, &level) in
            drills.flat_map(|drill| levels.iter().map(move |level| (drill, level)))
        {
            for (ending, outcome) in
                [(Normal, Outcome::Loss), (Misere, Outcome::Loss), (Misere, Outcome::Win)]
            {
                if ending == Normal && theme.is_some_and(Theme::is_misere) {
                    continue;
                }
                let Question { position, strategy, .. } =
                    QuestionSpec { game, drill, theme, level, ending }
                        .deal(outcome, &mut seeded_rng(level, 0));
                assert_eq!((position.kind(), position.ending), (game, ending));
                assert!(drill != Drill::WhoWins || strategy.outcome(&position) == outcome);
                let question = Question::checked(drill, position, strategy).unwrap();
                assert!(
                    question.answers().len() > usize::from(drill == Drill::MarkTheLosers),
                    "{} leaves too little to find in the drill {drill:?}",
                    question.position
                );
            }
        }
    }
}

#[test]
fn a_themes_questions_need_its_idea() {
    for theme in Theme::ALL {
        let plan =
            Plan { theme: Some(theme), ..Plan::of(&PositionKind::MAIN, &[Drill::FindTheMove]) };
        for question in worksheet(plan, 40, 1) {
            let (text, answers) = (question.position.to_string(), question.answers());
            assert_eq!(Theme::of(&question.position), Some(theme), "{text}");
            let simpler = text.split(" blocked").next().unwrap().trim_end_matches(" misere");
            assert!(
                simpler == text || answers != answers_to(Drill::FindTheMove, simpler),
                "{text}"
            );
            if theme != Theme::Regroup {
                continue;
            }
            for answer in &answers {
                let [heap, take] =
                    answer.parse::<crate::Move>().unwrap().args.as_slice().try_into().unwrap();
                let size = question.position.shape().unwrap().sizes()[heap as usize - 1];
                assert_ne!(size & take, take, "{text}: whole groups are taken");
            }
        }
    }
}

#[test]
fn no_idea_comes_before_its_lesson_unless_it_is_asked_for() {
    use Theme::*;
    let themes = |plan, progress| {
        let seen: Vec<_> = asked(plan, progress, 150).iter().filter_map(Theme::of).collect();
        Vec::from_iter(Theme::ALL.into_iter().filter(|theme| seen.contains(theme)))
    };
    let plan = || Plan::of(&PositionKind::MAIN, &Drill::ALL);
    assert_eq!(themes(plan(), after_lessons(3)), [PlainLine, TwoHeaps]);
    assert_eq!(themes(plan(), after_lessons(7)), [PlainLine, BlockedTarget, TwoHeaps]);
    assert_eq!(themes(plan(), after_lessons(9)), [PlainLine, BlockedTarget, TwoHeaps, Regroup]);
    let mut progress = after_lessons(10);
    assert!(!progress.knows(Wall));
    let level = Some(crate::play::Challenge::Level("wall".into()));
    progress.apply(&Event::Scored(crate::testing::score(crate::play::GameResult::Won, level)));
    assert_eq!(themes(plan(), progress), Theme::ALL);
    assert_eq!(themes(Plan { level: Some(5), ..plan() }, after_lessons(0)), Theme::ALL);
    assert_eq!(themes(Plan { theme: Some(Wall), ..plan() }, after_lessons(0)), [Wall]);
}

#[test]
fn at_least_half_of_the_misere_moves_are_not_the_usual_ones() {
    for (seed, length) in (0..20).flat_map(|seed| [(seed, 1), (seed, 4), (seed, 30)]) {
        let plan =
            Plan { ending: Some(Misere), ..Plan::of(&[PositionKind::NIM], &[Drill::FindTheMove]) };
        let differs = |question: &&Question| {
            question.answers()
                != answers_to(question.drill, &question.position.with_ending(Normal).to_string())
        };
        assert!(2 * worksheet(plan, length, seed).iter().filter(differs).count() as u64 >= length);
    }
}

#[test]
fn no_question_repeats_while_others_exist() {
    let distinct = |positions: &[Position]| HashSet::<_>::from_iter(positions).len();
    for (game, seed) in PositionKind::all().into_iter().flat_map(|game| [(game, 7), (game, 8)]) {
        let sheet = worksheet(Plan::of(&[game], &Drill::ALL[..3]), 30, seed);
        assert_eq!(
            distinct(&Vec::from_iter(sheet.into_iter().map(|it| it.position))),
            30,
            "{game:?}"
        );
    }
    let on_screen = asked(Plan::of(&PositionKind::MAIN, &Drill::ALL), Progress::default(), 100);
    assert!(on_screen.windows(20).all(|close| distinct(close) == 20));
    let long = worksheet(Plan::of(&[PositionKind::NIM], &Drill::ALL[..2]), 2000, 1);
    assert_eq!(distinct(&Vec::from_iter(long.into_iter().map(|it| it.position))), 2000);
    // There are just 42 pairs of unequal heaps up to 7.
    let few = Plan { level: Some(1), ..Plan::of(&[PositionKind::NIM], &[Drill::FindTheMove]) };
    let sheet: Vec<_> = worksheet(few, 100, 1).into_iter().map(|it| it.position).collect();
    assert!(distinct(&sheet[..42]) == 42 && sheet.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn who_wins_is_about_half_losses() {
    for game in PositionKind::all() {
        let plan = Plan { ending: Some(Normal), ..Plan::of(&[game], &[Drill::WhoWins]) };
        for seed in 0..5 {
            let sheet = worksheet(plan.clone(), 12, seed);
            let losses = sheet.iter().filter(|question| question.answers() == ["loss"]).count();
            assert!((5..=7).contains(&losses), "{game:?}: {losses}");
        }
    }
}

#[test]
fn always_saying_yes_is_right_only_half_the_time_even_with_two_heaps() {
    let asked = asked(Plan::of(&[PositionKind::NIM], &[Drill::WhoWins]), Progress::default(), 200);
    let won = asked
        .iter()
        .filter(|position| answers_to(Drill::WhoWins, &position.to_string()) == ["win"]);
    assert!((95..=105).contains(&won.count()));
}

#[test]
fn a_miss_comes_back_once_as_a_new_question_of_its_kind() {
    let (mut progress, mut method) = (after_lessons(10), ModelLearner::default());
    let blocked = Plan {
        theme: Some(Theme::BlockedTarget),
        ..Plan::of(&PositionKind::MAIN, &[Drill::WinIt])
    };
    run_exercise(&mut practice(blocked), &mut progress, 1, Exercise::show_answer);
    let missed = progress.last_missed(PositionKind::NUMBER_LINE, Drill::WinIt).unwrap();
    let mut activity = practice(Plan::of(&PositionKind::MAIN, &Drill::ALL));
    for turn in 0..4 {
        assert_eq!(progress.due().count(), usize::from(turn == 3));
        run_exercise(&mut activity, &mut progress, turn, |exercise| {
            let is_alike = (exercise.task, Theme::of(exercise.start()))
                == (Task::WinIt, Some(Theme::BlockedTarget));
            assert!(turn < 3 || is_alike && *exercise.start() != missed);
            method.solve(exercise);
        });
    }
    assert_eq!(progress.last_missed(PositionKind::NUMBER_LINE, Drill::WinIt), None);
}

#[test]
fn repeated_misses_lead_to_the_lesson() {
    let plan = Plan {
        theme: Some(Theme::Regroup),
        ..Plan::of(&PositionKind::MAIN, &[Drill::FindTheMove])
    };
    let (mut activity, mut progress) = (practice(plan), after_lessons(10));
    progress.apply(&Event::Examined { won: 5, passed: true });
    for expected in [None, Some(7), Some(7), Some(7)] {
        run_exercise(&mut activity, &mut progress, 1, Exercise::show_answer);
        assert!(matches!(&activity, Activity::Practice(it) if it.lesson_to_take == expected));
    }
    assert_eq!(progress.advice(), Advice::Stop(Stop::Lesson(7)));
}
