//! The notation, random starts and sentences of an octal game whose code the player gives.

use super::rules::HasCode;
use crate::games::heaps::{HeapGame, Heaps, deal_rows};
use crate::i18n::{Message, msg, shorten};
use crate::rules::{
    Difficulty, GameArgs, OctalCode, OptionKind, ParseError, Rng, pick, require_readable,
};

/// The codes of random starts. They make a good game on small heaps.
const DEALT_CODES: [&str; 5] = ["0.137", "0.6", "0.17", "0.37", "0.57"];
const CODE_WIDTH: usize = 12;
const MAX_TAKES_DESCRIBED: usize = 12;

pub type Octal = Heaps<AnyCode>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct AnyCode(OctalCode);

impl HasCode for AnyCode {
    fn code(&self) -> &OctalCode {
        &self.0
    }
}

impl HeapGame for AnyCode {
    const NAME: &'static str = "octal";
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[("code", OptionKind::Text)];

    fn read(args: &mut GameArgs) -> Result<Self, ParseError> {
        let text = args.text("code").unwrap_or_default();
        require_readable!(!text.is_empty(), msg!("octal-no-code"));
        text.parse().map(Self)
    }

    fn written_options(&self) -> Option<String> {
        Some(format!("code={}", self.0))
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>) {
        let code = OctalCode::of(pick(&DEALT_CODES, rng).unwrap_or(&DEALT_CODES[0]));
        (Self(code), deal_rows(level, rng))
    }

    fn heading(&self) -> Message {
        msg!("octal-heading", code = shorten(&self.0, CODE_WIDTH))
    }

    fn short_rule(&self) -> Message {
        let mut takes = self.0.takes().map(|(take, digit)| match take {
            0 => msg!("octal-split"),
            _ => msg!("octal-take", take, digit = u32::from(digit)),
        });
        let told = takes.by_ref().take(MAX_TAKES_DESCRIBED);
        let told =
            told.reduce(|first, second| msg!("octal-either", first, second)).unwrap_or_default();
        if takes.next().is_some() { msg!("octal-and-so-on", takes = told) } else { told }
    }

    fn full_rule(&self) -> Message {
        msg!("octal-full-rule", takes = self.short_rule())
    }
}
