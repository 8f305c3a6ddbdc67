//! Handles a command line that clap does not turn into a command, by printing the help or the
//! version, or by translating the usage error.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Error};

use super::failure::Failure;
use super::help;
use super::syntax::Cli;
use crate::i18n::{Message, foreign_error, msg, quote};
use crate::position::PositionKind;

/// Prints the help or version if that is what `error` stands for, and otherwise returns the usage
/// error. `words` is the whole command line.
pub fn handle(error: Error, words: &[String]) -> Result<(), Failure> {
    if !error.use_stderr() {
        return Ok(help::fully_translated().try_get_matches().err().unwrap_or(error).print()?);
    }
    Err(Failure::BadInput(Message::joined([describe(&error), advice(&error, words)], "\n")))
}

/// Suggests a fix for a common mistake, or else points to the relevant `--help`.
fn advice(error: &Error, words: &[String]) -> Message {
    let has = |flag| words.iter().any(|word| word == flag);
    let is_unexpected = error.kind() == ErrorKind::UnknownArgument;
    let unknown_command = detail(error, ContextKind::InvalidSubcommand).pop();
    let likely = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    if let Some(game) = unknown_command.as_deref().and_then(PositionKind::named) {
        msg!("usage-game-needs-command", game = game.name())
    } else if is_unexpected && detail(error, ContextKind::InvalidArg) == ["--misere"] {
        msg!("usage-misere-is-a-word")
    } else if let Some(likely) = likely.into_iter().find_map(|kind| detail(error, kind).pop()) {
        msg!("usage-did-you-mean", likely)
    } else if is_unexpected && has("--test") && !has("--") {
        msg!("usage-command-goes-last")
    } else {
        let root = Cli::command();
        let named = words.iter().skip(1).find(|word| root.find_subcommand(word).is_some());
        let command = [root.get_name().to_owned()].into_iter().chain(named.cloned());
        msg!("usage-see-help", command = Message::joined(command, " "))
    }
}

fn detail(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(many)) => many.clone(),
        _ => Vec::new(),
    }
}

fn describe(error: &Error) -> Message {
    let one = |kind| detail(error, kind).pop().unwrap_or_default();
    let (flag, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    let (word, choices) = (quote(&value), detail(error, ContextKind::ValidValue));
    let with_choices = |fault| {
        if choices.is_empty() {
            fault
        } else {
            msg!("usage-with-choices", fault, choices = Message::joined(choices, ", "))
        }
    };
    match error.kind() {
        ErrorKind::UnknownArgument => msg!("usage-unexpected", word = quote(&flag)),
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", word = quote(&one(ContextKind::InvalidSubcommand)))
        }
        ErrorKind::InvalidValue if value.is_empty() => with_choices(msg!("usage-no-value", flag)),
        ErrorKind::InvalidValue => with_choices(msg!("usage-bad-value", word, flag)),
        ErrorKind::ValueValidation => {
            msg!("usage-bad-value-because", word, flag, cause = cause(error))
        }
        ErrorKind::TooManyValues => msg!("usage-takes-no-value", flag),
        ErrorKind::ArgumentConflict => match detail(error, ContextKind::PriorArg) {
            others if others == [&*flag] => msg!("usage-twice", flag),
            others => msg!("usage-conflict", flag, others = Message::one_of(others)),
        },
        ErrorKind::MissingRequiredArgument => {
            msg!("usage-missing", flags = Message::all_of(detail(error, ContextKind::InvalidArg)))
        }
        ErrorKind::InvalidUtf8 => msg!("usage-not-utf8"),
        other => other.to_string().into(),
    }
}

/// Returns the reason that a value parser gave for rejecting a value.
fn cause(error: &Error) -> Message {
    let Some(source) = error.source() else { return Message::default() };
    match source.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::PosOverflow) => msg!("usage-too-large"),
        Some(_) => msg!("usage-not-a-number"),
        None => source.downcast_ref().cloned().unwrap_or_else(|| foreign_error(source)),
    }
}
