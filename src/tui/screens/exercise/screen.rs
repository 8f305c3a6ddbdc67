//! The exercise screen as the stack sees it: its title, its frame, the mouse and the clock.

use std::time::Instant;

use super::state::ExerciseScreen;
use crate::coach::{Aid, Sitting, Stage, lessons};
use crate::rules::Place;
use crate::tui::boards::{Scene, Stars};
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::{BoardPage, Prose};
use crate::words::{Message, msg};

const LINES_UNDER_THE_BOARD: usize = 3;

impl Screen for ExerciseScreen {
    fn title(&self) -> Title {
        match self.sitting {
            Sitting::Lesson { lesson, step } => Title {
                left: msg!(
                    "learn-lesson-title",
                    number = lesson + 1,
                    title = &lessons()[lesson].title
                ),
                right: if self.sitting.is_lesson_over(&self.exercise) {
                    msg!("learn-lesson-done")
                } else {
                    msg!("learn-step", step = step + 1, steps = lessons()[lesson].steps.len())
                },
            },
            Sitting::Drills { right, answered, .. } => Title {
                left: msg!("drills-title", game = self.exercise.start().heading()),
                right: msg!("drills-score", right, answered),
            },
        }
    }

    fn about(&self) -> Vec<Message> {
        let start = self.exercise.start();
        let typing = self.exercise.wants_move().then(|| start.how_to_type());
        let rules = Message::sentences([start.full_rules()].into_iter().chain(typing));
        // A lesson explains its terms in its own time.
        [rules].into_iter().chain(self.exercise.reasons.then(|| start.glossary())).collect()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (exercise, step) = (&self.exercise, self.sitting.step());
        let (position, aid) = (exercise.game.position(), step.and_then(|step| step.aid));
        let starred =
            aid == Some(Aid::Losers) || exercise.stage == Stage::Shown && exercise.task.is_moving();
        let stars = starred.then(|| Stars::new(position, exercise.game.strategy()));
        let mut scene = Scene {
            stars: stars.as_ref(),
            groups: aid == Some(Aid::Groups),
            binary: aid == Some(Aid::Binary),
            values: aid == Some(Aid::Values),
            nim_sum: self.sitting.is_done(exercise)
                && matches!(aid, Some(Aid::Groups | Aid::Binary | Aid::Values)),
            progress: self.animation.progress,
            ..Scene::of_game(&exercise.game)
        };
        if exercise.task.is_marking() {
            (scene.marks, scene.fault) = (Some(&exercise.marks), exercise.fault);
            scene.cursor = (exercise.stage == Stage::Open).then_some(self.cursor);
        } else if exercise.wants_move() {
            self.chooser.preview(&mut scene);
        }
        let above = step.map(|step| Prose::of(&step.say, Tone::Plain)).unwrap_or_default();
        let page = BoardPage {
            above,
            below: self.commentary(&scene),
            room: LINES_UNDER_THE_BOARD,
            moves: None,
        };
        page.draw(pane, &scene, &mut self.chooser.view);
    }

    /// Esc first clears what was chosen.
    fn back(&mut self) -> Go {
        if self.chooser.clear() { Go::Stay } else { Go::Back }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let exercise = &mut self.exercise;
        match hit {
            Hit::Board { place: Place::Cell(cell), .. }
                if exercise.task.is_marking() && exercise.stage == Stage::Open =>
            {
                self.cursor = cell;
                exercise.mark(cell);
            }
            _ if exercise.wants_move() => match self.chooser.click(hit, exercise.game.position()) {
                Some(chosen) => exercise.play(chosen),
                None => return Go::Stay,
            },
            _ => return Go::Stay,
        }
        self.answered(context);
        Go::Stay
    }

    fn paste(&mut self, text: &str) -> Go {
        if self.exercise.wants_move() {
            self.chooser.type_text(text.trim());
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.animation.due(self.reply_at)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.tick(context.now);
        if self.reply_at.is_some_and(|due| due <= context.now) {
            self.exercise.reply();
            self.answered(context);
        }
        Go::Stay
    }

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        Some(&self.exercise.game)
    }
}
