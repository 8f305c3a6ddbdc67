//! The ways in which a heap's value can follow from those of smaller heaps.

use std::ops::Range;

use crate::rules::{Code, Spans};

/// A heap's moves, in the form that there is a fast method for. Games that give the same
/// recurrence share one sequence of values.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Recurrence {
    /// Take one of the amounts.
    Amounts(Spans),
    /// Take and split as the code allows.
    Code(Code),
    /// Split in two, with sides that differ.
    UnequalSplit,
}

impl Recurrence {
    /// A heap's cuts in numeric order: each take, with how many stones may stay on its left.
    pub fn cuts(&self, size: u64) -> Box<dyn Iterator<Item = (u64, Range<u64>)> + '_> {
        match self {
            Self::Amounts(amounts) => Box::new(
                amounts.members().take_while(move |&take| take <= size).map(|take| (take, 0..1)),
            ),
            Self::Code(code) => Box::new(code.lefts(size)),
            Self::UnequalSplit => Box::new([(0, 1..size.div_ceil(2).max(1))].into_iter()),
        }
    }

    pub fn has_cut(&self, size: u64) -> bool {
        match self {
            // Asked for every heap of a misère table, so it spares the box.
            Self::Amounts(amounts) => amounts.count_to(size) > 0,
            _ => self.cuts(size).any(|(_, lefts)| !lefts.is_empty()),
        }
    }

    /// Whether some move leaves two heaps.
    pub fn splits(&self) -> bool {
        match self {
            Self::Amounts(_) => false,
            Self::Code(code) => code.takes().any(|(_, digit)| digit & Code::SPLIT != 0),
            Self::UnequalSplit => true,
        }
    }
}
