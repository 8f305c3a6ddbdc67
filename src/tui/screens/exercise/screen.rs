//! The exercise screen as the stack sees it: its title, its frame, the mouse and the clock.

use std::time::Instant;

use super::state::ExerciseScreen;
use crate::coach::{Activity, AnswerKind, EXAM_GAMES, ExerciseStage, LIVES, Stop};
use crate::i18n::{Message, msg};
use crate::rules::Place;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::kit::{Hit, Pane, Tone, glyphs};
use crate::tui::navigation::Go;
use crate::tui::screen::{Screen, Status, Title};
use crate::tui::widgets::celebration::{self, Occasion};
use crate::tui::widgets::page;
use crate::tui::widgets::track::{Marker, Track};

/// The rows kept for a lesson's card.
const LESSON_CARD_ROWS: usize = 6;

impl ExerciseScreen {
    /// Praise, above the lesson's chapter.
    fn draw_celebration(&self, pane: &mut Pane, stop: Stop, progress: boards::Progress) {
        let next = self.progress.stop_after(stop);
        let markers = Marker::of_chapter(stop.chapter(), &self.progress, next);
        let track = Track::of(&markers);
        let under = [(track.width(pane.width()), 4)];
        let word = (msg!("learn-banner"), Tone::Good);
        let areas = celebration::draw(pane, Occasion::Lesson, progress, word, &under);
        track.draw_centred(&mut pane.at(areas[0]));
    }
}

impl Screen for ExerciseScreen {
    fn title(&self) -> Title {
        let (game, position) = (self.exercise.start().heading(), self.exercise.game.position());
        let (name, status) = match &self.activity {
            Activity::Lesson(run) => {
                let (step, steps) = (run.step_number(), run.lesson().steps.len());
                let (words, done) = if run.is_done() {
                    (msg!("learn-lesson-done"), steps)
                } else {
                    (msg!("learn-step", step, steps), step)
                };
                (run.lesson().title.clone(), Status::Steps { words, done, all: steps })
            }
            Activity::Practice(practice) => {
                let score =
                    msg!("drills-score", right = practice.right, answered = practice.answered);
                (msg!("drills-title", game), Status::Text(score))
            }
            Activity::Exam(exam) => {
                let words = msg!("exam-game", number = exam.number, games = EXAM_GAMES);
                (
                    msg!("exam-game-title", game),
                    Status::Steps { words, done: exam.number, all: EXAM_GAMES },
                )
            }
            Activity::Rush(rush) => {
                let (left, score) = (rush.report.lives(), rush.report.score);
                let lives =
                    (0..LIVES).map(|life| if life < left { glyphs::LIFE } else { glyphs::NO_LIFE });
                let words = [Message::joined(lives, " "), msg!("rush-score", score)];
                (msg!("rush-game-title", game), Status::Text(Message::joined(words, "  ")))
            }
        };
        // A lesson on Nim has said its rule, and needs the line for its picture.
        let is_known = self.lesson_run().is_some() && position.is_nim();
        let detail = if self.is_celebrating() {
            Message::default()
        } else if is_known {
            position.ending_phrase()
        } else {
            position.rule_and_ending()
        };
        Title { name, detail, status }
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
        let mut view = std::mem::take(&mut self.picker.view);
        let (scene, card) = (self.scene(), self.card());
        let picture = match self.lesson_run() {
            Some(_) => page::with_card_in(pane, &card, LESSON_CARD_ROWS),
            None => page::with_card(pane, &card),
        };
        match (&self.celebration, self.lesson_run()) {
            (Some(animation), Some(run)) if animation.has_begun() => {
                let stop = Stop::Lesson(run.index());
                self.draw_celebration(&mut pane.at(picture), stop, animation.progress)
            }
            _ => boards::draw(&mut pane.at(picture), &scene, &mut view),
        }
        self.picker.view = view;
    }

    /// Esc first clears what was chosen or typed.
    fn back(&mut self) -> Go {
        let had_typed = !std::mem::take(&mut self.typed).is_empty();
        if self.picker.clear() || had_typed { Go::Stay } else { Go::Back }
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
            _ if exercise.wants_move() => match self.picker.click(hit, exercise.game.position()) {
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
            _ if self.exercise.wants_move() => self.picker.type_text(text.trim()),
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
        let celebration = self.celebration.as_ref().and_then(|animation| animation.due());
        [self.animation.clock.due(), self.reply_at, celebration].into_iter().flatten().min()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.clock.tick(context.now);
        self.celebration.iter_mut().for_each(|animation| animation.tick(context.now));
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
