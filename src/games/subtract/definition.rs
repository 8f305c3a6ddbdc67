//! The notation, random starts and sentences of a subtraction game.

use rand::RngExt;

use super::rules::Amounts;
use crate::games::heaps::HeapGame;
use crate::i18n::{Message, msg};
use crate::rules::{
    Condition, Difficulty, GameArgs, OptionKind, ParseError, RangeSet, Rng, members_in_words, pick,
    require_readable,
};

/// Once a heap is this large, one drill in `DRILLS_PER_CONDITION` has a condition and not a list.
const SMALLEST_DRILL_WITH_A_CONDITION: u64 = 11;
const DRILLS_PER_CONDITION: u32 = 3;
/// Drills use only this many of the named conditions, from the start of the list.
const DRILLED_CONDITIONS: usize = 5;

/// The conditions that the presets and the drills use. Pupils meet these, so they are described in
/// words and not as formulas. Each comes with the selector for its wording in the catalogue.
const NAMED_CONDITIONS: [(&str, &str); 6] = [
    ("k <= n / 2", "half"),
    ("k < n and n % k == 0", "divisor"),
    ("square(k)", "square"),
    ("prime(k)", "prime"),
    ("power(k, 2)", "power"),
    ("gcd(n, k) == 1", "coprime"),
];

fn name_of(condition: &str) -> Option<&'static str> {
    NAMED_CONDITIONS.iter().find(|(text, _)| *text == condition).map(|&(_, name)| name)
}

impl HeapGame for Amounts {
    const NAME: &'static str = "subtract";
    const OPTIONS: &'static [(&'static str, OptionKind)] =
        &[("take", OptionKind::List), ("if", OptionKind::Bracketed)];

    fn read(args: &mut GameArgs) -> Result<Self, ParseError> {
        let listed = args.list("take");
        if let Some(amounts) = &listed {
            require_readable!(!amounts.is_empty(), msg!("subtract-empty-list"));
            require_readable!(!amounts.contains(0), msg!("subtract-zero"));
        }
        match args.text("if") {
            Some(text) => Ok(Self::with_condition(Condition::parse(&text)?, listed)),
            None => {
                listed.map(Self::Listed).ok_or_else(|| ParseError::new(msg!("subtract-no-amounts")))
            }
        }
    }

    fn written_options(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>) {
        let mut amounts = vec![1, rng.random_range(2..=3 + level / 3)];
        if level > 1 {
            amounts.push(rng.random_range(3..=4 + level / 2));
        }
        let sizes = (0..=level / 4).map(|_| rng.random_range(5 + level / 2..=9 + level));
        (Self::Listed(RangeSet::of(amounts)), sizes.collect())
    }

    fn for_drill(self, largest: u64, rng: &mut Rng) -> Self {
        let is_due =
            largest >= SMALLEST_DRILL_WITH_A_CONDITION && rng.random_ratio(1, DRILLS_PER_CONDITION);
        match pick(&NAMED_CONDITIONS[..DRILLED_CONDITIONS], rng) {
            Some((text, _)) if is_due => {
                Self::with_condition(Condition::parse(text).expect("it is a valid condition"), None)
            }
            _ => self,
        }
    }

    fn short_rule(&self) -> Message {
        let amounts = self.listed().map(|amounts| members_in_words(amounts, Message::one_of));
        match (amounts, self.condition().map(ToString::to_string)) {
            (amounts, None) => msg!("subtract-short-rule", amounts = amounts.unwrap_or_default()),
            (None, Some(condition)) => match name_of(&condition) {
                Some(name) => msg!("subtract-short-named", name),
                None => msg!("subtract-short-condition", condition),
            },
            (Some(amounts), Some(condition)) => msg!("subtract-short-both", amounts, condition),
        }
    }

    fn full_rule(&self) -> Message {
        let amounts = self.listed().map(|amounts| members_in_words(amounts, Message::one_of));
        match (amounts, self.condition().map(ToString::to_string)) {
            (amounts, None) => msg!("subtract-full-rule", amounts = amounts.unwrap_or_default()),
            (None, Some(condition)) => match name_of(&condition) {
                Some(name) => msg!("subtract-full-named", name),
                None => msg!("subtract-full-condition", condition),
            },
            (Some(amounts), Some(condition)) => msg!("subtract-full-both", amounts, condition),
        }
    }
}
