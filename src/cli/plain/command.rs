//! The commands that can be typed during plain play.

use std::sync::LazyLock;

use crate::i18n::{Language, Message, msg, unspaced};

/// Only this many characters are compared. No command is longer, and a line may be megabytes.
const MAX_COMMAND_LENGTH: usize = 99;

#[derive(Clone, Copy)]
pub enum PlainCommand {
    Quit,
    Hint,
    Help,
    Undo,
    Redo,
    Swap,
    // `Answer`, `Skip`, `Yes` and `No` mean something only while a question is being asked.
    Answer,
    Skip,
    Yes,
    No,
    Move,
}

impl PlainCommand {
    /// Recognises a command in any supported language, whichever is in use. Any other line is
    /// treated as a move.
    pub fn parse(line: &str) -> Self {
        static COMMANDS: LazyLock<Vec<(String, PlainCommand)>> = LazyLock::new(|| {
            Language::all()
                .flat_map(|language| language.with_current(PlainCommand::commands))
                .collect()
        });
        let word = unspaced(line.chars().take(MAX_COMMAND_LENGTH));
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            return Self::Move;
        }
        COMMANDS.iter().find(|(command, _)| *command == word).map_or(Self::Move, |found| found.1)
    }

    fn commands() -> Vec<(String, Self)> {
        let lists = [
            (msg!("plain-words-quit"), Self::Quit),
            (msg!("plain-words-hint"), Self::Hint),
            (msg!("plain-words-help"), Self::Help),
            (msg!("plain-words-undo"), Self::Undo),
            (msg!("plain-words-redo"), Self::Redo),
            (msg!("plain-words-swap"), Self::Swap),
            (msg!("plain-words-answer"), Self::Answer),
            (msg!("plain-words-skip"), Self::Skip),
            (msg!("plain-words-yes"), Self::Yes),
            (msg!("plain-words-no"), Self::No),
        ];
        let each = |(words, command): (Message, Self)| {
            Vec::from_iter(
                words.to_string().split(',').map(|word| (unspaced(word.chars()), command)),
            )
        };
        lists.into_iter().flat_map(each).collect()
    }
}
