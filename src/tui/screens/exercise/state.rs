//! What the exercise screen keeps beside the exercise.

use std::time::Instant;

use crate::coach::{
    Activity, AnswerKind, Exercise, ExerciseStage, LessonRun, Progress, RushReport, VisualAid,
};
use crate::explain::{self, Chart};
use crate::rules::Cell;
use crate::tui::boards::{Extent, Wins};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::widgets::celebration::Occasion;
use crate::tui::widgets::{Animation, MoveAnimation, MovePicker};

// The keys that buttons stand for, as well as the footer.
pub const YES: Key = Key::Letter('y');
pub const NO: Key = Key::Letter('n');
pub const TO_THE_LESSON: Key = Key::Letter('g');

/// An [`Exercise`] on the screen, and the [`Activity`] that poses the next. Those judge and score.
/// This adds the answer while it is being made: a move, a cell, groups or a number, as the task
/// asks.
pub struct ExerciseScreen {
    pub(super) activity: Activity,
    pub(super) exercise: Exercise,
    pub(super) picker: MovePicker,
    /// On a chart that is being marked.
    pub(super) cursor: Cell,
    /// A number or a cell being typed.
    pub(super) typed: String,
    /// The groups that are picked, added up, or the number of the reason that is pointed at.
    pub(super) picked: u64,
    /// Whether anything has been chosen since the question was posed or last answered.
    pub(super) has_chosen: bool,
    /// The winning moves, if the board shows them.
    pub(super) wins: Option<Wins>,
    /// When the computer replies, or a rush goes on after a right answer.
    pub(super) reply_at: Option<Instant>,
    pub(super) animation: MoveAnimation,
    /// What the boards of this lesson or run need room for, so that their stones keep one size.
    pub(super) extent: Extent,
    /// Once a lesson is done.
    pub(super) celebration: Option<Animation>,
    /// As it was when the lesson was done.
    pub(super) progress: Progress,
}

impl ExerciseScreen {
    pub fn new(mut activity: Activity, context: &mut Context) -> Self {
        let exercise = activity.pose(context.next_seed(), &context.saver.progress());
        let (picker, cursor, typed, picked, has_chosen, wins, reply_at) = Default::default();
        let animation = MoveAnimation::new(&exercise.game, context);
        let mut screen = Self {
            activity,
            exercise,
            picker,
            cursor,
            typed,
            picked,
            has_chosen,
            wins,
            extent: Extent::default(),
            celebration: None,
            progress: Progress::default(),
            reply_at,
            animation,
        };
        screen.begin(context);
        screen
    }

    pub(super) fn lesson_run(&self) -> Option<&LessonRun> {
        if let Activity::Lesson(run) = &self.activity { Some(run) } else { None }
    }

    pub(super) fn aid(&self) -> Option<VisualAid> {
        self.activity.aid()
    }

    /// After a mistake they show the target that it missed. Nim has its groups for that, and these
    /// would give away the reply.
    fn shows_wins(&self) -> bool {
        let Exercise { task, stage, game, .. } = &self.exercise;
        match (task.answer_kind(), stage) {
            _ if self.aid() == Some(VisualAid::Traps) => true,
            (AnswerKind::Move, ExerciseStage::Shown) => true,
            (
                AnswerKind::Move | AnswerKind::YesOrNo,
                ExerciseStage::Stopped | ExerciseStage::Missed | ExerciseStage::Shown,
            ) => !game.position().is_nim(),
            _ => false,
        }
    }

    pub(super) fn rush(&self) -> Option<&RushReport> {
        if let Activity::Rush(rush) = &self.activity { Some(&rush.report) } else { None }
    }

    /// A rush does not wait to be told to go on after a right answer.
    pub(super) fn is_rushing_on(&self) -> bool {
        self.rush().is_some() && self.exercise.stage == ExerciseStage::Solved
    }

    /// The lesson that repeated misses have led to, once the last of them has been explained.
    pub(super) fn lesson_to_take(&self) -> Option<usize> {
        let Activity::Practice(practice) = &self.activity else { return None };
        if self.exercise.is_over() { practice.lesson_to_take } else { None }
    }

    pub(super) fn pose(&mut self, context: &mut Context) {
        self.exercise = self.activity.pose(context.next_seed(), &context.saver.progress());
        self.begin(context);
    }

    /// A lesson knows its positions in advance. Other questions are drawn at random, so they start
    /// with room for most, and their stones shrink only when a larger one comes.
    fn extent_of_the_activity(&self) -> Extent {
        const MOST_QUESTIONS: Extent = Extent { piles: 3, pieces: 7, mixes_groups: true };
        let Some(run) = self.lesson_run() else {
            let start = self.exercise.start();
            let so_far = self.extent.union(MOST_QUESTIONS);
            return if explain::fit_in_groups(start.sizes()) {
                so_far.union(Extent::of(start))
            } else {
                so_far
            };
        };
        let lesson = run.lesson();
        // A heap that is too large to draw as stones need not make the others small.
        let positions = lesson.largest_positions().filter(|it| explain::fit_in_groups(it.sizes()));
        let has_aids = lesson.steps.iter().any(|step| step.aid.is_some());
        let extents = positions.map(|position| Extent {
            mixes_groups: has_aids && explain::rests_on_groups(&position),
            ..Extent::of(&position)
        });
        extents.fold(Extent::default(), Extent::union)
    }

    fn begin(&mut self, context: &Context) {
        // Marking starts on the last free cell, which is known before any thought.
        let is_marking = self.exercise.task.answer_kind() == AnswerKind::Cells;
        let chart = if is_marking { Chart::to_mark(self.exercise.start()) } else { None };
        (self.cursor, self.picked) = (chart.map(|chart| chart.last_cell()).unwrap_or_default(), 0);
        (self.has_chosen, self.celebration) = (false, None);
        self.extent = self.extent_of_the_activity();
        self.answered(context);
    }

    /// After any answer: readies the board, and notes what there is to note.
    pub(super) fn answered(&mut self, context: &Context) {
        let game = &self.exercise.game;
        self.picker.reset(game.position(), game.last());
        self.animation.follow(game, context);
        self.typed.clear();
        let goes_on = self.exercise.awaits_reply() || self.is_rushing_on();
        self.reply_at = goes_on.then(|| context.after_a_pause());
        self.wins = self.shows_wins().then(|| Wins::new(game.position(), game.strategy()));
        if let Some(event) = self.activity.score(&self.exercise) {
            context.saver.record(event);
        }
        if self.lesson_run().is_some_and(LessonRun::is_done) && self.celebration.is_none() {
            // The board first has time to show why the last answer was right.
            let delay = 3 * context.settings.speed.pause();
            self.celebration = Some(Occasion::Lesson.animation(delay, context));
            self.progress = context.saver.progress();
        }
    }
}
