//! The ways in which a heap's value can follow from those of smaller heaps.

use std::ops::Range;

use crate::rules::{ConditionalTakes, OctalCode, RangeSet};

/// The moves of a heap game, in a form for which there is a fast algorithm. Games with the same
/// recurrence share one sequence of values.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Recurrence {
    /// Take one of the amounts.
    Amounts(RangeSet),
    /// Take what a condition allows.
    Condition(ConditionalTakes),
    /// Take and split as the code allows.
    Code(OctalCode),
    /// Split in two, with sides that differ.
    UnequalSplit,
}

impl Recurrence {
    /// The moves from a heap of `size`, by increasing take. Each take comes with the range of sizes
    /// that the left side may have, where 0 means that the heap is not split.
    pub fn cuts(&self, size: u64) -> Box<dyn Iterator<Item = (u64, Range<u64>)> + '_> {
        match self {
            Self::Amounts(amounts) => Box::new(
                amounts.members().take_while(move |&take| take <= size).map(|take| (take, 0..1)),
            ),
            Self::Condition(takes) => {
                let takes = takes.listed(size);
                Box::new((0..takes.count_to(size)).map(move |index| (takes.nth(index), 0..1)))
            }
            Self::Code(code) => Box::new(code.lefts(size)),
            Self::UnequalSplit => Box::new([(0, 1..size.div_ceil(2).max(1))].into_iter()),
        }
    }

    pub fn has_cut(&self, size: u64) -> bool {
        match self {
            // This is called for every heap of a misère table, so avoid the allocation in `cuts`.
            Self::Amounts(amounts) => amounts.count_to(size) > 0,
            Self::Condition(takes) => takes.in_order(size).next().is_some(),
            _ => self.cuts(size).any(|(_, lefts)| !lefts.is_empty()),
        }
    }

    /// Whether this is a subtraction game: every heap allows the same takes, as far as they fit.
    ///
    /// Such a game is always tame. Ferguson showed that each of its heaps of value 0 has either no
    /// move or a move to value 1, so a heap has the normal and misère values of a Nim heap.
    pub fn is_subtraction(&self) -> bool {
        match self {
            Self::Amounts(_) => true,
            Self::Condition(takes) => !takes.condition().uses_n(),
            Self::Code(_) | Self::UnequalSplit => false,
        }
    }

    /// Whether some move leaves two heaps.
    pub fn splits(&self) -> bool {
        match self {
            Self::Amounts(_) | Self::Condition(_) => false,
            Self::Code(code) => code.takes().any(|(_, digit)| digit & OctalCode::SPLIT != 0),
            Self::UnequalSplit => true,
        }
    }
}
