//! The amounts that may be taken.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use crate::games::heaps::{CutForm, HeapRule};
use crate::i18n::{msg, shorten};
use crate::rules::{
    Condition, ConditionalTakes, Cut, IllegalMove, ParseError, RangeSet, require_legal,
    require_readable,
};
use crate::theory::Recurrence;

/// The most columns that an error spends on the amounts or the condition.
const QUOTED_WIDTH: usize = 40;
/// Counting a heap's moves tries the condition on every amount. That happens outside the solver,
/// where no budget could stop it, so larger heaps are refused when they are read.
const LARGEST_HEAP_WITH_A_CONDITION: u64 = 10_000_000;
const MAX_AMOUNTS_FILTERED: u64 = 100_000;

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
    pub(super) fn with_condition(condition: Condition, listed: Option<RangeSet>) -> Self {
        let filtered = listed.as_ref().and_then(|listed| filter_amounts(listed, &condition));
        let takes = ConditionalTakes::new(listed.clone(), condition);
        Self::Conditional(Conditional { listed, takes, filtered }.into())
    }

    pub(super) fn listed(&self) -> Option<&RangeSet> {
        match self {
            Self::Listed(amounts) => Some(amounts),
            Self::Conditional(conditional) => conditional.listed.as_ref(),
        }
    }

    pub(super) fn condition(&self) -> Option<&Condition> {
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
