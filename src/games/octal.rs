//! Octal games: take neighbours from one heap, and perhaps split it, as an octal code allows.

use std::fmt::Debug;
use std::hash::Hash;

use crate::games::heaps::HowMany::{Even, Odd, One};
use crate::games::heaps::{CutForm, HeapGame, HeapMix, HeapRule, Heaps, deal_rows};
use crate::i18n::{Message, msg, shorten};
use crate::rules::{
    Cut, Difficulty, GameArgs, GameOption, IllegalMove, OctalCode, OptionKind, ParseError, Rng,
    pick, require_legal, require_readable,
};
use crate::theory::Recurrence;

/// A rule that is given by an octal code. Kayles and Dawson's Kayles are such rules too, each with
/// a fixed code.
pub trait HasCode: Clone + Eq + Hash + Debug + 'static {
    fn code(&self) -> &OctalCode;
}

impl<R: HasCode> HeapRule for R {
    const FORM: CutForm = CutForm::TakeAndLeft;

    fn cut_count(&self, size: u64) -> u128 {
        self.code().lefts(size).map(|(_, lefts)| u128::from(lefts.end - lefts.start)).sum()
    }

    fn nth_cut(&self, size: u64, mut index: u128) -> Cut {
        let cut = self.code().lefts(size).find_map(|(take, lefts)| {
            let Some(later) = index.checked_sub((lefts.end - lefts.start).into()) else {
                return Some(Cut { take, left: lefts.start + index as u64 });
            };
            index = later;
            None
        });
        cut.expect("the index is below the count of cuts")
    }

    fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove> {
        let (code, take) = (self.code(), cut.take);
        let digit = code.takes().find(|&(each, _)| each == take).map_or(0, |(_, digit)| digit);
        let allowed = || Message::one_of(code.takes().map(|(take, _)| take));
        require_legal!(digit > 0, msg!("octal-not-allowed", take, allowed = allowed()));
        match (cut.left, cut.right(size)) {
            (0, 0) => {
                require_legal!(digit & OctalCode::WHOLE > 0, msg!("octal-may-not-empty", take))
            }
            (0, _) | (_, 0) => {
                require_legal!(digit & OctalCode::SHORTEN > 0, msg!("octal-may-not-shorten", take))
            }
            _ => require_legal!(digit & OctalCode::SPLIT > 0, msg!("octal-may-not-split", take)),
        }
        Ok(())
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::Code(self.code().clone())
    }

    fn misere_exceptions(&self) -> Option<&'static [HeapMix]> {
        (*self.code() == OctalCode::of("0.77")).then_some(MISERE_KAYLES)
    }
}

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
    const OPTIONS: &'static [GameOption] =
        &[GameOption { name: "code", kind: OptionKind::Text, example: "0.137" }];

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

/// Sibert and Conway's solution of misère Kayles, which is the code 0.77. These are exactly the
/// positions whose outcome differs from that of normal play.
const MISERE_KAYLES: &[HeapMix] = &[
    // Lost in normal play.
    HeapMix(&[(Even, &[5]), (Even, &[1, 4])]),
    HeapMix(&[(Even, &[9, 12, 17]), (Even, &[1, 4, 20])]),
    HeapMix(&[(One, &[25]), (Even, &[9, 12, 17]), (Odd, &[1, 4, 20])]),
    // Won in normal play.
    HeapMix(&[(Odd, &[5]), (Odd, &[1, 4])]),
    HeapMix(&[(Even, &[5]), (Odd, &[1, 4])]),
    HeapMix(&[(Odd, &[9]), (Even, &[1, 4])]),
    HeapMix(&[(One, &[12]), (Even, &[1, 4])]),
    HeapMix(&[(Even, &[9, 12, 17]), (Odd, &[1, 4, 20])]),
    HeapMix(&[(One, &[25]), (Odd, &[9]), (Odd, &[1, 4])]),
];
