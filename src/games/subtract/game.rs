//! Reading, dealing and describing a subtraction game.

use rand::RngExt;

use super::rules::Amounts;
use crate::games::heaps::HeapGame;
use crate::i18n::{Message, msg};
use crate::rules::{
    Condition, Difficulty, GameArgs, OptionKind, ParseError, RangeSet, Rng, members_in_words, pick,
    require_readable,
};

/// From heaps of this size on, one drill in so many has a condition in the place of its amounts.
const SMALLEST_DRILL_WITH_A_CONDITION: u64 = 11;
const DRILLS_PER_CONDITION: u32 = 3;
/// Drills draw from so many, at the start of the list.
const DRILLED_CONDITIONS: usize = 5;

/// The conditions of the presets and the drills, which pupils meet and so get in words. Each has the
/// key of its variant in the catalogue.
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

    fn title() -> Message {
        msg!("subtract-title")
    }

    fn blurb() -> Message {
        msg!("subtract-blurb")
    }

    fn read(args: &mut GameArgs) -> Result<Self, ParseError> {
        let listed = args.list("take");
        if let Some(amounts) = &listed {
            require_readable!(!amounts.is_empty(), msg!("subtract-empty-list"));
            require_readable!(!amounts.contains(0), msg!("subtract-zero"));
        }
        match args.text("if") {
            Some(text) => Ok(Self::meeting(Condition::read(&text)?, listed)),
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
        let drawn = pick(&NAMED_CONDITIONS[..DRILLED_CONDITIONS], rng).filter(|_| is_due);
        let condition = drawn.and_then(|(text, _)| Condition::read(text).ok());
        condition.map_or(self, |condition| Self::meeting(condition, None))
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
