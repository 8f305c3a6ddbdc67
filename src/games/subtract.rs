//! Subtraction games: take from one heap an amount that is listed, or that meets a condition.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rand::RngExt;

use crate::games::heaps::{CutForm, HeapGame, HeapRule};
use crate::i18n::{Message, msg, shorten};
use crate::rules::{
    Condition, ConditionalTakes, Cut, Difficulty, GameArgs, GameOption, IllegalMove, OptionKind,
    ParseError, RangeSet, Rng, members_in_words, pick, require_legal, require_readable,
};
use crate::theory::Recurrence;

/// The most columns that an error spends on the amounts or the condition.
const QUOTED_WIDTH: usize = 40;
/// Counting a heap's moves tries the condition on every amount. That happens outside the solver,
/// where no budget could stop it, so larger heaps are refused when they are read.
const LARGEST_HEAP_WITH_A_CONDITION: u64 = 10_000_000;
const MAX_AMOUNTS_FILTERED: u64 = 100_000;

pub type Subtract = super::heaps::Heaps<Amounts>;

/// The amounts that a move may take. 0 is never one of them.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Amounts {
    /// The value of `take=`, which is not empty.
    Listed(RangeSet),
    Conditional(Arc<Conditional>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Conditional {
    listed: Option<RangeSet>,
    takes: ConditionalTakes,
    /// If the condition does not mention n, the listed amounts that meet it. The game is then an
    /// ordinary subtraction game, whose period can be proved.
    filtered: Option<RangeSet>,
}

fn filter_amounts(listed: &RangeSet, condition: &Condition) -> Option<RangeSet> {
    if condition.uses_n() || listed.count_to(u64::MAX) > MAX_AMOUNTS_FILTERED {
        return None;
    }
    let mut kept = Vec::new();
    for take in listed.members() {
        if condition.holds(take, take, &mut 0).ok()? {
            kept.push(take);
        }
    }
    (!kept.is_empty()).then(|| RangeSet::of(kept))
}

impl Amounts {
    fn with_condition(condition: Condition, listed: Option<RangeSet>) -> Self {
        let filtered = listed.as_ref().and_then(|listed| filter_amounts(listed, &condition));
        let takes = ConditionalTakes::new(listed.clone(), condition);
        Self::Conditional(Conditional { listed, takes, filtered }.into())
    }

    fn listed(&self) -> Option<&RangeSet> {
        match self {
            Self::Listed(amounts) => Some(amounts),
            Self::Conditional(conditional) => conditional.listed.as_ref(),
        }
    }

    fn condition(&self) -> Option<&Condition> {
        if let Self::Conditional(conditional) = self {
            Some(conditional.takes.condition())
        } else {
            None
        }
    }

    /// The legal takes from a heap. The set may also hold amounts that are larger than the heap.
    fn for_heap(&self, size: u64) -> Cow<'_, RangeSet> {
        match self {
            Self::Listed(amounts) => Cow::Borrowed(amounts),
            Self::Conditional(conditional) => match &conditional.filtered {
                Some(amounts) => Cow::Borrowed(amounts),
                None => Cow::Owned(conditional.takes.listed(size)),
            },
        }
    }
}

impl HeapRule for Amounts {
    const FORM: CutForm = CutForm::Take;

    fn cut_count(&self, size: u64) -> u128 {
        self.for_heap(size).count_to(size).into()
    }

    fn nth_cut(&self, size: u64, index: u128) -> Cut {
        Cut { take: self.for_heap(size).nth(index as u64), left: 0 }
    }

    fn check(&self, size: u64, Cut { take, .. }: Cut) -> Result<(), IllegalMove> {
        if let Some(amounts) = self.listed() {
            require_legal!(
                amounts.contains(take),
                msg!("subtract-not-listed", take, amounts = shorten(amounts, QUOTED_WIDTH))
            );
        }
        let Some(condition) = self.condition() else { return Ok(()) };
        require_legal!(take > 0, msg!("subtract-take-none"));
        let holds = condition.holds(size, take, &mut 0);
        require_legal!(
            holds.map_err(|overflow| IllegalMove::new(overflow.cause()))?,
            msg!("subtract-not-met", take, size, condition = shorten(condition, QUOTED_WIDTH))
        );
        Ok(())
    }

    fn recurrence(&self) -> Recurrence {
        match self {
            Self::Conditional(conditional) if conditional.filtered.is_none() => {
                Recurrence::Condition(conditional.takes.clone())
            }
            _ => Recurrence::Amounts(self.for_heap(0).into_owned()),
        }
    }

    fn as_rule(&self) -> Option<String> {
        let Self::Conditional(conditional) = self else { return None };
        let moves = conditional.takes.condition().as_rule(conditional.listed.as_ref());
        moves.filter(|_| conditional.filtered.is_none())
    }

    fn check_size(&self, size: u64) -> Result<(), ParseError> {
        require_readable!(
            size <= LARGEST_HEAP_WITH_A_CONDITION
                || matches!(self.recurrence(), Recurrence::Amounts(_)),
            msg!("subtract-too-large", size)
        );
        Ok(())
    }
}

/// Writes the options in their notation.
impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let listed = self.listed().map(|amounts| format!("take={amounts}"));
        let condition = self.condition().map(|condition| format!("if=({condition})"));
        f.write_str(&Vec::from_iter(listed.into_iter().chain(condition)).join(" "))
    }
}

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
    const OPTIONS: &'static [GameOption] = &[
        GameOption { name: "take", kind: OptionKind::List, example: "1,3,4" },
        GameOption { name: "if", kind: OptionKind::Bracketed, example: "(k <= n / 2)" },
    ];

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
