//! Parsers for flag values, used where clap's own parsers would give untranslated errors.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::i18n::{Language, Message, msg};

pub fn number_within(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    move |text: &str| -> Result<u64, Message> {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| msg!("usage-range", least = *range.start(), most = *range.end()))
    }
}

/// Parses `--lang`. Help and completions list the language codes, but any name that
/// [`Language::named`] knows is accepted.
#[derive(Clone)]
pub struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Language, clap::Error> {
        Language::named(&value.to_string_lossy()).ok_or_else(|| {
            let codes = PossibleValuesParser::new(Language::all().map(Language::code));
            codes.parse_ref(command, flag, value).expect_err("every code names a language")
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Language::all().map(|language| language.code().into())))
    }
}
