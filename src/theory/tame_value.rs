//! The two values of a tame position, and how they add up.
//!
//! Besides its Grundy value, a position has a *misère value*. That is found by the same mex rule,
//! except that a position without a move has 1. The player to move loses in misère play exactly
//! when the misère value is 0.
//!
//! A position is a *swap* if one of its two values is 0 and the other is 1. A game is *tame* if
//! every position either is a swap or has two equal values. A sum of tame games is tame, and it is
//! a swap when all its parts are. It therefore plays like misère Nim, in which the heaps of 0 and 1
//! are the swaps.

/// Both values of a tame position: its Grundy `value`, and whether the misère value differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TameValue {
    pub value: u64,
    pub is_swap: bool,
}

/// The value that a winning move must leave in its pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A Grundy value.
    Value(u64),
    /// A misère value. This is the target when every other pile is a swap.
    MisereValue(u64),
}

impl TameValue {
    /// Combines a position's two values, or returns `None` if they show that it is not tame.
    pub fn of(value: u64, misere_value: u64) -> Option<Self> {
        let is_swap = value + misere_value == 1;
        (is_swap || value == misere_value).then_some(Self { value, is_swap })
    }

    pub fn of_a_nim_heap(size: u64) -> Self {
        Self { value: size, is_swap: size <= 1 }
    }

    pub fn misere_value(self) -> u64 {
        self.value ^ u64::from(self.is_swap)
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self { value: self.value ^ other.value, is_swap: self.is_swap && other.is_swap }
    }

    pub fn total(worths: impl Iterator<Item = Self>) -> Self {
        worths.fold(Self::of_a_nim_heap(0), Self::plus)
    }

    /// Packs both fields into one small number for a table. An empty heap packs to 0.
    pub fn packed(self) -> u32 {
        2 * self.value as u32 + u32::from(!self.is_swap)
    }

    #[inline]
    pub fn unpacked(packed: u32) -> Self {
        Self { value: (packed / 2).into(), is_swap: packed.is_multiple_of(2) }
    }
}

impl Target {
    /// Given the values of all piles, finds for each the target that would give the whole position
    /// the misère value `wanted`, and yields it with the pile's index. A pile that already meets
    /// its target is skipped, because no move can leave a value unchanged.
    pub fn in_each(
        worths: impl Iterator<Item = TameValue> + Clone,
        wanted: u64,
    ) -> impl Iterator<Item = (usize, Self)> {
        let total = TameValue::total(worths.clone()).value;
        let unswapped = worths.clone().filter(|worth| !worth.is_swap).count();
        worths.enumerate().filter_map(move |(index, worth)| {
            let own = wanted ^ total ^ worth.value;
            let are_others_swaps = unswapped == usize::from(!worth.is_swap);
            let goal = if are_others_swaps { Self::MisereValue(own) } else { Self::Value(own) };
            (!goal.is_met_by(worth)).then_some((index, goal))
        })
    }

    #[inline]
    pub fn is_met_by(self, worth: TameValue) -> bool {
        match self {
            Self::Value(value) => worth.value == value,
            Self::MisereValue(value) => worth.misere_value() == value,
        }
    }

    /// The size of the Nim heap that meets this target.
    pub fn nim_heap(self) -> u64 {
        match self {
            Self::Value(value) => value,
            Self::MisereValue(value) => TameValue::of_a_nim_heap(value).misere_value(),
        }
    }
}
