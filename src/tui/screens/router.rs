//! Makes the screen that a [`Destination`] asks for.

use jiff::civil::Date;

use super::choose_drills::ChooseDrillsScreen;
use super::daily::DailyScreen;
use super::editor::EditorScreen;
use super::exam_report::ExamReportScreen;
use super::exercise::ExerciseScreen;
use super::match_card::MatchCardScreen;
use super::more_games::MoreGamesScreen;
use super::past_games::PastGamesScreen;
use super::play::PlayScreen;
use super::progress::ProgressScreen;
use super::review::ReviewScreen;
use super::rush_report::RushReportScreen;
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::solving::{Attempt, attempt};
use super::try_moves::TryMovesScreen;
use crate::coach::{Activity, Exam, LessonRun, Rush, levels};
use crate::i18n::msg;
use crate::play::{Challenge, Game, Session};
use crate::solver::Strategy;
use crate::store::Autosave;
use crate::tui::context::Context;
use crate::tui::navigation::{Destination, Purpose};
use crate::tui::screen::AnyScreen;

/// `None` if there is nothing to open, in which case a notice says why.
pub fn open(destination: Destination, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
    Some(match destination {
        Destination::MoreGames => Box::<MoreGamesScreen>::default(),
        Destination::Setup(wanted) => Box::new(SetupScreen::new(wanted, context)),
        Destination::Editor(game, ending) => Box::new(EditorScreen::new(game, ending, context)),
        Destination::Solve(purpose) => match attempt(purpose, context) {
            Attempt::Solved(purpose, strategy) => solved(*purpose, strategy, context),
            Attempt::Running(screen) => screen,
            Attempt::Refused => return None,
        },
        Destination::Solved(purpose, strategy) => solved(purpose, strategy, context),
        Destination::ResumeLatest => return resume_latest(context),
        Destination::PlayOn(game) => Box::new(start(game, context)),
        Destination::Review(game) => Box::new(ReviewScreen::new(game, context)),
        Destination::TryMoves(game) => Box::new(TryMovesScreen::new(game, context)),
        Destination::PastGames => Box::new(PastGamesScreen::new(context)),
        Destination::Level(index, last) => {
            Box::new(start(levels()[index].deal(context.next_seed(), last.as_ref()), context))
        }
        Destination::Daily(date) => Box::new(DailyScreen::new(date, context)),
        Destination::DailyGame(date, index) => Box::new(daily_game(date, index, context)),
        Destination::Rush => {
            let rush = Rush::new(context.next_seed(), &context.saver.progress());
            Box::new(ExerciseScreen::new(Activity::Rush(rush.into()), context))
        }
        Destination::RushReport(report) => Box::new(RushReportScreen::new(report)),
        Destination::MatchCard => Box::new(MatchCardScreen::new(context)),
        Destination::Lesson(index) => {
            let run = LessonRun::at(index, &context.saver.progress());
            Box::new(ExerciseScreen::new(Activity::Lesson(run), context))
        }
        Destination::Exam => {
            Box::new(ExerciseScreen::new(Activity::Exam(Exam::default()), context))
        }
        Destination::ExamReport(report) => Box::new(ExamReportScreen::new(report, context)),
        Destination::ChooseDrills => Box::<ChooseDrillsScreen>::default(),
        Destination::Drills(practice) => {
            Box::new(ExerciseScreen::new(Activity::Practice(practice), context))
        }
        Destination::Progress => Box::<ProgressScreen>::default(),
        Destination::Settings => Box::new(SettingsScreen::new(context)),
    })
}

fn start(game: Game, context: &mut Context) -> PlayScreen {
    PlayScreen::new(Session::start(game, Autosave::new(&context.saver)), context)
}

fn solved(purpose: Purpose, strategy: Strategy, context: &mut Context) -> Box<dyn AnyScreen> {
    match purpose {
        Purpose::Play(record) => {
            Box::new(start(Game::new(record, strategy), context).warning_of_a_lost_start())
        }
        Purpose::Resume(saved) => {
            // It may be this very game, which is about to change.
            context.parked = None;
            Box::new(PlayScreen::new(Autosave::resume(saved, strategy, &context.saver), context))
        }
        Purpose::Review(saved) => {
            if context.saver.record_review(&saved.record) {
                context.inform(msg!("review-is-help"));
            }
            Box::new(ReviewScreen::new(Game::new(saved.record, strategy), context))
        }
    }
}

fn daily_game(date: Date, index: usize, context: &mut Context) -> PlayScreen {
    let (wanted, now) = (Some(Challenge::Daily(date, index)), (context.calendar)());
    // One that was left for fun must not stand in for the try that counts.
    let is_under_way = context.saver.progress().daily.is_under_way(date, index);
    let parked =
        context.parked.take().filter(|it| is_under_way && it.game().record().challenge == wanted);
    let session = parked.unwrap_or_else(|| context.saver.open_daily_game(date, index, &now));
    PlayScreen::new(session, context)
}

fn resume_latest(context: &mut Context) -> Option<Box<dyn AnyScreen>> {
    if let Some(session) = context.parked.take() {
        return Some(Box::new(PlayScreen::new(session, context)));
    }
    context.saver.flush();
    let (latest, errors) = context.saver.store().latest(|saved| !saved.end.is_over());
    errors.into_iter().for_each(|error| context.saver.warn(error));
    context.collect_warnings();
    if latest.is_none() {
        context.notify(msg!("menu-nothing-to-resume"));
    }
    open(Destination::Solve(Purpose::Resume(latest?)), context)
}
