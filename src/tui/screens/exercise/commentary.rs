//! What is said under the board.

use super::state::{ExerciseScreen, NO, YES};
use crate::coach::{Stage, Task};
use crate::play::Player;
use crate::tui::boards::Scene;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;
use crate::words::{join, msg};

impl ExerciseScreen {
    pub(super) fn commentary(&self, scene: &Scene) -> Prose {
        let (feedback, mut prose) = (&self.exercise.feedback, Prose::default());
        match (self.exercise.stage, self.sitting.step()) {
            (Stage::Solved, Some(step)) => prose
                .label(format!("{} {}", theme::TICK, msg!("coach-right")), Tone::Good)
                .add(&step.then, Tone::Plain),
            (Stage::Solved, None) => prose.line(format!("{} {feedback}", theme::TICK), Tone::Good),
            (Stage::Shown, _) => prose.line(feedback, Tone::Plain),
            (Stage::Refuted, _) => prose.line(format!("{} {feedback}", theme::CROSS), Tone::Bad),
            (Stage::Open, _) => return self.question(scene),
        };
        prose
    }

    fn question(&self, scene: &Scene) -> Prose {
        let exercise = &self.exercise;
        let mut prose = Prose::of(exercise.task.prompt(), Tone::Strong);
        match exercise.task {
            Task::WhoWins => prose.button(YES, msg!("learn-yes")).button(NO, msg!("learn-no")),
            Task::NameTheValue => prose.add(format!("  {}_", self.number), Tone::Chosen),
            _ if exercise.found.is_empty() => &mut prose,
            _ => prose.add(
                format!("  {}", msg!("learn-found", moves = join(&exercise.found, ", "))),
                Tone::Good,
            ),
        };
        if exercise.wants_move() {
            prose.label(msg!("game-to-move", player = Player::You), Tone::Strong);
            self.chooser.describe(scene, &mut prose);
        }
        prose.line(
            &exercise.feedback,
            if exercise.fault.is_some() { Tone::Bad } else { Tone::Plain },
        );
        prose
    }
}
