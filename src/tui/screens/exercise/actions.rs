//! The keys of the exercise screen, and what each does.

use super::state::{ExerciseScreen, NO, YES, pose};
use crate::coach::{Stage, Task};
use crate::play::Opponent;
use crate::position::Chart;
use crate::rules::{Cell, Motion, read_number};
use crate::theory::Outcome;
use crate::tui::bindings::{Binding, Keys, on, on_motion, on_typing};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go, SetupFor};
use crate::tui::keys::{Key, Keystroke};
use crate::tui::screen::Actions;
use crate::tui::widgets::Chooser;
use crate::words::msg;

const LONGEST_VALUE: usize = 6;

#[derive(Clone, Copy)]
pub enum Action {
    SteerMove(Motion),
    TypeMove(Keystroke),
    Play,
    Tip,
    NameOutcome(Outcome),
    SteerCursor(Motion),
    Mark,
    CheckMarks,
    TypeValue(Keystroke),
    CheckValue,
    ShowAnswer,
    Retry,
    Next,
    PlayThisGame,
}

impl ExerciseScreen {
    /// The keys that give an answer to the task.
    fn answer_bindings(&self) -> Vec<Binding<Action>> {
        let cells = on_motion(Keys::Arrows, Action::SteerCursor, msg!("key-choose-cell-help"))
            .footer(msg!("key-choose"));
        let mark = on(Key::Space, Action::Mark, msg!("learn-mark-help")).footer(msg!("learn-mark"));
        match self.exercise.task {
            Task::WhoWins => vec![
                on(YES, Action::NameOutcome(Outcome::Win), msg!("learn-yes-help"))
                    .footer(msg!("learn-yes")),
                on(NO, Action::NameOutcome(Outcome::Loss), msg!("learn-no-help"))
                    .footer(msg!("learn-no")),
            ],
            Task::MarkTheLosers => {
                vec![
                    cells,
                    mark,
                    on(Key::Enter, Action::CheckMarks, msg!("learn-check-marks-help"))
                        .footer(msg!("learn-check")),
                ]
            }
            Task::MarkBackwards => {
                vec![cells, mark, on(Key::Enter, Action::Mark, msg!("learn-mark-too-help"))]
            }
            Task::NameTheValue => vec![
                on_typing(Action::TypeValue, msg!("learn-type-help")).footer(msg!("learn-type")),
                on(Key::Enter, Action::CheckValue, msg!("learn-check-value-help"))
                    .footer(msg!("learn-check")),
            ],
            Task::FindTheMove | Task::FindEveryMove | Task::WinIt => {
                let mut bindings = vec![
                    Chooser::choose_binding(Action::SteerMove),
                    on(Key::Enter, Action::Play, msg!("learn-play-help")).footer(msg!("key-play")),
                    on(Key::Letter('t'), Action::Tip, msg!("key-tip-help")).footer(msg!("key-tip")),
                ];
                bindings.extend(Chooser::more_bindings(Action::SteerMove, Action::TypeMove));
                bindings
            }
        }
    }

    fn steer_cursor(&mut self, motion: Motion) {
        let Some(chart) = Chart::of(self.exercise.start()) else { return };
        let (Cell { across, up }, row) = (self.cursor, self.chooser.view.columns);
        let (across, up) = match (motion, up) {
            (Motion::Left, _) => (across.saturating_sub(1), up),
            (Motion::Right, _) => (across + 1, up),
            (Motion::Up, Some(up)) => (across, chart.top().min(Some(up + 1))),
            (_, Some(up)) => (across, Some(up.saturating_sub(1))),
            (Motion::Up, None) => (across.checked_sub(row).unwrap_or(across), None),
            (_, None) => (across + row, None),
        };
        self.cursor = Cell { across: across.clamp(*chart.across.start(), *chart.across.end()), up };
    }

    fn type_value(&mut self, keystroke: Keystroke) {
        match keystroke {
            Keystroke::Char(digit @ '0'..='9') if self.number.len() < LONGEST_VALUE => {
                self.number.push(digit)
            }
            Keystroke::Char(_) => {}
            Keystroke::Erase => drop(self.number.pop()),
        }
    }

    /// Takes an action that is about this exercise, and says whether that may have changed it.
    fn answer(&mut self, action: Action) -> bool {
        let exercise = &mut self.exercise;
        match action {
            Action::ShowAnswer => exercise.show_answer(),
            Action::Play | Action::Retry if self.reply_at.is_some() => exercise.reply(),
            _ if self.reply_at.is_some() => return false,
            Action::Retry => exercise.retry(),
            Action::Tip => exercise.tip(),
            Action::NameOutcome(outcome) => exercise.name_outcome(outcome),
            Action::Mark => exercise.mark(self.cursor),
            Action::CheckMarks => exercise.check_marks(),
            Action::CheckValue => {
                read_number(&self.number).into_iter().for_each(|value| exercise.name_value(value))
            }
            Action::Play => {
                return self
                    .chooser
                    .confirm(exercise.game.position())
                    .map(|chosen| exercise.play(chosen))
                    .is_some();
            }
            Action::SteerCursor(motion) => self.steer_cursor(motion),
            Action::SteerMove(motion) => {
                self.chooser.steer(motion, exercise.game.position());
                return false;
            }
            Action::TypeMove(keystroke) => {
                self.chooser.type_key(keystroke);
                return false;
            }
            Action::TypeValue(keystroke) => {
                self.type_value(keystroke);
                return false;
            }
            Action::Next | Action::PlayThisGame => return false,
        }
        true
    }
}

impl Actions for ExerciseScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let enter = |action, footer, help| on(Key::Enter, action, help).footer(footer);
        if self.sitting.is_lesson_over(&self.exercise) {
            let play = on(Key::Letter('p'), Action::PlayThisGame, msg!("learn-play-game-help"));
            return vec![
                enter(Action::Next, msg!("learn-go-on"), msg!("learn-go-on-help")),
                play.footer(msg!("learn-play-game")),
            ];
        }
        let mut bindings = match self.exercise.stage {
            _ if self.sitting.is_done(&self.exercise) => {
                return vec![enter(Action::Next, msg!("learn-next"), msg!("learn-next-help"))];
            }
            Stage::Shown => {
                return vec![enter(
                    Action::Retry,
                    msg!("learn-now-you"),
                    msg!("learn-now-you-help"),
                )];
            }
            Stage::Refuted => {
                vec![enter(Action::Retry, msg!("learn-retry"), msg!("learn-retry-help"))]
            }
            Stage::Open | Stage::Solved => self.answer_bindings(),
        };
        bindings.push(
            on(Key::Letter('a'), Action::ShowAnswer, msg!("learn-answer-help"))
                .footer(msg!("learn-answer")),
        );
        if self.sitting.step().is_none() {
            bindings.push(
                on(Key::Letter('s'), Action::Next, msg!("learn-skip-help"))
                    .footer(msg!("learn-skip")),
            );
        }
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::PlayThisGame => {
                let wanted = SetupFor::Against(Opponent::Perfect, self.exercise.start().kind());
                return Go::OverMenu(Destination::Setup(wanted).into());
            }
            Action::Next => {
                if !self.sitting.advance(&self.exercise) {
                    return Go::Back;
                }
                self.exercise = pose(&mut self.sitting, context);
                self.begin(context);
            }
            _ => {
                if self.answer(action) {
                    self.answered(context);
                }
            }
        }
        Go::Stay
    }
}
