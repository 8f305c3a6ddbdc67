//! The keys of the exercise screen that ask for help, or go on.

use super::answering::Answering;
use super::state::{ExerciseScreen, TO_THE_LESSON};
use crate::coach::{Activity, AfterExercise, AnswerKind, ExerciseStage, LessonRun, Stop};
use crate::i18n::msg;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::Actions;

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Answering),
    Tip,
    ShowAnswer,
    SeeReply,
    Retry,
    Next,
    StepBack,
    TakeLesson(usize),
}

impl ExerciseScreen {
    fn open_bindings(&self) -> Vec<Binding<Action>> {
        let answers = self.answer_bindings().into_iter().map(|binding| binding.map(Action::Answer));
        let helps = self.exercise.has_answer() && self.activity.gives_help();
        let tip = on(Key::Letter('t'), Action::Tip, msg!("key-tip-help")).footer(msg!("key-tip"));
        let show = on(Key::Letter('a'), Action::ShowAnswer, msg!("learn-answer-help"));
        let skip = on(Key::Letter('s'), Action::Next, msg!("learn-skip-help"));
        let others = [
            (helps && self.exercise.task.answer_kind() == AnswerKind::Move).then_some(tip),
            helps.then(|| show.footer(msg!("learn-answer"))),
            matches!(self.activity, Activity::Practice(_)).then(|| skip.footer(msg!("learn-skip"))),
        ];
        answers.chain(others.into_iter().flatten()).collect()
    }

    /// What Enter leads to once the exercise is over.
    fn next_binding(&self) -> Binding<Action> {
        let (footer, help) = match self.lesson_run() {
            Some(run) if run.is_going_back() => {
                (msg!("learn-step-back"), msg!("learn-another-help"))
            }
            Some(run) if !run.is_step_done() => (msg!("learn-another"), msg!("learn-another-help")),
            Some(run) if run.is_done() => (msg!("learn-next"), msg!("ending-next-help")),
            _ if self.rush().is_some_and(|rush| rush.lives() == 0) => {
                (msg!("rush-see-score"), msg!("rush-see-score-help"))
            }
            _ => (msg!("learn-next"), msg!("learn-next-help")),
        };
        on(Key::Enter, Action::Next, help).footer(footer)
    }

    pub(super) fn go_on(&mut self, context: &mut Context) -> Go {
        match self.activity.advance() {
            AfterExercise::Exercise => self.pose(context),
            AfterExercise::Report(report) => {
                return Go::Replace(Destination::ExamReport(report).into());
            }
            AfterExercise::RushReport(report) => {
                return Go::Replace(Destination::RushReport(report).into());
            }
            AfterExercise::Finished => {
                if let Some(run) = self.lesson_run() {
                    let stop = Stop::Lesson(run.index());
                    return Go::to_stop(context.saver.progress().stop_after(stop));
                }
                if let Activity::Practice(practice) = &self.activity {
                    let (right, answered) = (practice.right, practice.answered);
                    context.inform(msg!("drills-all-asked", right, answered));
                }
                return Go::Back;
            }
        }
        Go::Stay
    }
}

impl Actions for ExerciseScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let takes_back = self.activity.takes_back(&self.exercise);
        let mut bindings = match self.exercise.stage {
            ExerciseStage::Open => self.open_bindings(),
            ExerciseStage::Tried => vec![
                on(Key::Enter, Action::Retry, msg!("learn-try-another-help"))
                    .footer(msg!("learn-try-another")),
            ],
            _ if takes_back => vec![
                on(Key::Enter, Action::Retry, msg!("learn-retry-help")).footer(msg!("learn-retry")),
            ],
            ExerciseStage::Stopped if self.rush().is_none() => vec![
                on(Key::Enter, Action::SeeReply, msg!("learn-reply-help"))
                    .footer(msg!("learn-reply")),
            ],
            _ => vec![self.next_binding()],
        };
        let retry = on(Key::Letter('u'), Action::Retry, msg!("learn-retry-help"));
        let back = on(Key::Letter('b'), Action::StepBack, msg!("learn-step-back-help"));
        let lesson = |index| {
            on(TO_THE_LESSON, Action::TakeLesson(index), msg!("drills-lesson-help"))
                .footer(msg!("drills-lesson"))
        };
        let is_lesson_over = self.lesson_run().is_some_and(LessonRun::is_done);
        let others = [
            (self.exercise.can_retry() && self.activity.gives_help() && !takes_back)
                .then(|| retry.footer(msg!("learn-retry"))),
            self.lesson_to_take().map(lesson),
            self.lesson_run().filter(|it| it.step_number() > 1 && !is_lesson_over).map(|_| back),
        ];
        bindings.extend(others.into_iter().flatten());
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Answer(answer) => {
                if !self.answer(answer) {
                    return Go::Stay;
                }
            }
            Action::Tip if self.exercise.wants_move() => self.exercise.tip(),
            Action::Tip => return Go::Stay,
            Action::ShowAnswer => self.exercise.show_answer(),
            Action::SeeReply => self.exercise.reply(),
            Action::Retry => self.exercise.retry(),
            Action::Next => return self.go_on(context),
            Action::StepBack => {
                if let Activity::Lesson(run) = &mut self.activity {
                    run.go_back();
                }
                return self.go_on(context);
            }
            Action::TakeLesson(index) => return Go::open(Destination::Lesson(index)),
        }
        self.answered(context);
        Go::Stay
    }
}
