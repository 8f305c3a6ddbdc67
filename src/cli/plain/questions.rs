//! One exercise in plain play: its question, and the answers to it.

use std::io;

use super::answers::{how_to_answer, submit};
use super::command::PlainCommand;
use super::say;
use crate::cli::console;
use crate::coach::{Activity, AnswerKind, Exercise, ExerciseStage};
use crate::explain::choices_in_words;
use crate::i18n::{Message, msg};
use crate::store::Saver;

/// An exercise that is being asked, and the activity that it belongs to.
pub struct Asking<'a> {
    pub activity: &'a mut Activity,
    pub exercise: Exercise,
    pub saver: &'a Saver,
}

impl Asking<'_> {
    /// What is said once and again only on request: the rules, and how to answer.
    pub fn instructions(&self) -> [Message; 2] {
        let commands = match self.activity {
            Activity::Practice(_) => msg!("plain-commands-in-practice"),
            _ if self.activity.gives_help() => msg!("plain-commands-in-lesson"),
            _ => msg!("plain-commands-without-help"),
        };
        let how = Message::sentences([how_to_answer(&self.exercise), commands]);
        [self.exercise.start().full_rules(), how]
    }

    pub fn ask(&self) -> io::Result<()> {
        let exercise = &self.exercise;
        let words = self.activity.introduction(exercise).into_iter().chain([exercise.prompt()]);
        let words = words.filter(|words| *words != Message::default());
        say(msg!("plain-question", question = Message::sentences(words)))?;
        for (number, reason) in (1usize..).zip(&exercise.reasons) {
            say(format!("{number}. {}", reason.text).into())?;
        }
        Ok(())
    }

    /// Reads answers until the exercise is over or skipped. Returns `false` if the player quits or
    /// the input runs out first.
    pub fn finish(
        &mut self,
        lines: &mut impl Iterator<Item = io::Result<String>>,
    ) -> io::Result<bool> {
        while self.exercise.stage == ExerciseStage::Open {
            self.show_position()?;
            let Some(line) = lines.next().transpose()? else { return Ok(false) };
            let helps = self.activity.gives_help() && self.exercise.has_answer();
            let is_move = self.exercise.task.answer_kind() == AnswerKind::Move;
            self.exercise.feedback = Message::default();
            match PlainCommand::parse(&line) {
                PlainCommand::Quit => return Ok(false),
                PlainCommand::Skip if matches!(self.activity, Activity::Practice(_)) => break,
                PlainCommand::Help => {
                    self.instructions().into_iter().try_for_each(say)?;
                    self.ask()?;
                }
                PlainCommand::Hint if helps && is_move => self.exercise.tip(),
                PlainCommand::Hint if helps => say(msg!("plain-no-tip"))?,
                PlainCommand::Answer if helps => self.exercise.show_answer(),
                PlainCommand::Hint | PlainCommand::Answer => say(msg!("plain-no-help"))?,
                _ => submit(&mut self.exercise, &line).or_else(say)?,
            }
            self.follow_up()?;
        }
        self.activity.conclusion(&self.exercise).into_iter().try_for_each(say)?;
        Ok(true)
    }

    fn show_position(&self) -> io::Result<()> {
        let game = &self.exercise.game;
        let aid =
            self.activity.aid().and_then(|aid| aid.in_words(game.position(), game.strategy()));
        aid.into_iter().try_for_each(say)?;
        if self.exercise.task.answer_kind() == AnswerKind::Move {
            choices_in_words(game.position()).into_iter().try_for_each(say)?;
        }
        say(msg!("plain-position", position = game.position().to_string()))
    }

    /// Says and saves how the answer went, and plays on until another is needed.
    fn follow_up(&mut self) -> io::Result<()> {
        loop {
            if let Some(event) = self.activity.score(&self.exercise) {
                self.saver.record(event);
                console::flush(self.saver);
            }
            if self.exercise.feedback != Message::default() {
                say(self.exercise.feedback.clone())?;
            }
            let is_stopped = self.exercise.stage == ExerciseStage::Stopped;
            if self.activity.takes_back(&self.exercise) {
                self.exercise.retry();
                say(msg!("plain-undone"))?;
            } else if self.exercise.awaits_reply() || is_stopped && self.activity.gives_help() {
                self.exercise.reply();
            } else {
                return Ok(());
            }
        }
    }
}
