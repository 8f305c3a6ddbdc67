//! What the exercise screen keeps beside the exercise.

use std::time::Instant;

use crate::coach::{Exercise, Sitting, Trainer};
use crate::position::Chart;
use crate::rules::Cell;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::widgets::{Animation, Chooser};

// The keys that buttons stand for, as well as the footer.
pub const YES: Key = Key::Letter('y');
pub const NO: Key = Key::Letter('n');

/// An [`Exercise`] on the screen, and the [`Sitting`] that poses the next. Those judge and score.
/// This adds the answer while it is being made: a move, a cell or a number, as the task asks.
pub struct ExerciseScreen {
    pub(super) sitting: Sitting,
    pub(super) exercise: Exercise,
    pub(super) chooser: Chooser,
    /// On a chart that is being marked.
    pub(super) cursor: Cell,
    /// A value being typed.
    pub(super) number: String,
    pub(super) reply_at: Option<Instant>,
    pub(super) animation: Animation,
}

pub fn pose(sitting: &mut Sitting, context: &mut Context) -> Exercise {
    sitting.pose(context.next_seed(), || context.saver.progress())
}

impl ExerciseScreen {
    pub fn lesson(index: usize, context: &mut Context) -> Self {
        Self::new(Sitting::lesson(index), context)
    }

    pub fn drills(trainer: Box<Trainer>, context: &mut Context) -> Self {
        Self::new(Sitting::drills(trainer), context)
    }

    fn new(mut sitting: Sitting, context: &mut Context) -> Self {
        let exercise = pose(&mut sitting, context);
        let (chooser, cursor, number) = Default::default();
        let animation = Animation::new(&exercise.game, context);
        let mut screen =
            Self { sitting, exercise, chooser, cursor, number, reply_at: None, animation };
        screen.begin(context);
        screen
    }

    pub(super) fn begin(&mut self, context: &Context) {
        // Marking starts where the game ends, which is known before any thought.
        self.cursor =
            Chart::of(self.exercise.start()).map(|chart| chart.last_cell()).unwrap_or_default();
        self.answered(context);
    }

    /// After any answer: readies the board, and notes what there is to note.
    pub(super) fn answered(&mut self, context: &Context) {
        let game = &self.exercise.game;
        self.chooser.reset(game.position(), game.last());
        self.animation.follow(game, context);
        self.number.clear();
        self.reply_at = self.exercise.awaits_reply().then(|| context.after_a_pause());
        if let Some(event) = self.sitting.score(&self.exercise) {
            context.saver.note(event);
        }
    }
}
