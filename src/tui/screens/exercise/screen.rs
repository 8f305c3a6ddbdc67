//! The exercise screen as the stack sees it: its title, its frame, the mouse and the clock.

use std::time::Instant;

use super::state::ExerciseScreen;
use crate::coach::{Activity, AnswerKind, EXAM_GAMES, ExerciseStage};
use crate::i18n::{Message, msg};
use crate::rules::Place;
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Screen, Title};
use crate::tui::widgets::BoardPage;

const LINES_UNDER_THE_BOARD: usize = 3;

impl Screen for ExerciseScreen {
    fn title(&self) -> Title {
        let game = self.exercise.start().heading();
        match &self.activity {
            Activity::Lesson(course) => Title {
                left: msg!(
                    "learn-lesson-title",
                    number = course.index() + 1,
                    title = &course.lesson().title
                ),
                right: if course.is_done() {
                    msg!("learn-lesson-done")
                } else {
                    msg!(
                        "learn-step",
                        step = course.step_number(),
                        steps = course.lesson().steps.len()
                    )
                },
            },
            Activity::Practice(practice) => Title {
                left: msg!("drills-title", game),
                right: msg!("drills-score", right = practice.right, answered = practice.answered),
            },
            Activity::Exam(exam) => Title {
                left: msg!("exam-game-title", game),
                right: msg!("exam-game", number = exam.number, games = EXAM_GAMES),
            },
            Activity::Rush(rush) => Title {
                left: msg!("rush-game-title", game),
                right: msg!("rush-best", best = rush.report.old_best.max(rush.report.score)),
            },
        }
    }

    fn about(&self) -> Vec<Message> {
        let start = self.exercise.start();
        let typing = self.exercise.wants_move().then(|| start.how_to_type());
        let rules = Message::sentences([start.full_rules()].into_iter().chain(typing));
        // A lesson explains its terms in its own time, and the exam not at all.
        let glossary = matches!(self.activity, Activity::Practice(_)).then(|| start.glossary());
        let rush = self.rush().map(|_| msg!("rush-about"));
        rush.into_iter().chain([rules]).chain(glossary).collect()
    }

    fn draw(&mut self, pane: &mut Pane) {
        // The scene borrows the whole screen, and drawing scrolls the view.
        let mut view = std::mem::take(&mut self.chooser.view);
        let scene = self.scene();
        let (above, below) = (self.introduction(), self.commentary(&scene));
        BoardPage { above, below, room: LINES_UNDER_THE_BOARD, moves: None }
            .draw(pane, &scene, &mut view);
        self.chooser.view = view;
    }

    /// Esc first clears what was chosen or typed.
    fn back(&mut self) -> Go {
        let had_typed = !std::mem::take(&mut self.typed).is_empty();
        if self.chooser.clear() || had_typed { Go::Stay } else { Go::Back }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let exercise = &mut self.exercise;
        match (hit, exercise.task.answer_kind()) {
            _ if exercise.stage != ExerciseStage::Open => return Go::Stay,
            (Hit::Board { place: Place::Cell(cell), .. }, AnswerKind::Cells) => {
                (self.cursor, self.has_chosen) = (cell, true);
                exercise.mark(cell);
            }
            // As with a move, a first click chooses and a second answers.
            (Hit::Board { place: Place::InPile { pile, .. }, .. }, AnswerKind::Heap) => {
                if std::mem::replace(&mut self.typed, (pile + 1).to_string()) != self.typed {
                    return Go::Stay;
                }
                exercise.answer_number(pile as u64 + 1);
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
        match self.exercise.task.answer_kind() {
            _ if self.exercise.wants_move() => self.chooser.type_text(text.trim()),
            AnswerKind::Cells | AnswerKind::Heap | AnswerKind::Number
                if self.exercise.stage == ExerciseStage::Open =>
            {
                self.type_text(text.trim())
            }
            _ => {}
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.animation.due(self.reply_at)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.tick(context.now);
        if self.reply_at.is_some_and(|due| due <= context.now) {
            if self.is_rushing_on() {
                return self.go_on(context);
            }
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
