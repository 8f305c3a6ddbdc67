//! The two values of a tame position, and how they add up.
//!
//! Beside its Grundy value a position has a *misère value*, by the same mex rule but with 1 where
//! there is no move. It loses in misère play when that is 0. A game is *tame* if the two are always
//! equal, or else 0 and 1 in some order, which is a *swap*. A sum of tame games is tame, and is a
//! swap when every part is. So it plays like misère Nim, with the swaps for heaps of 0 and 1.

/// Both values of a tame position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TameValue {
    pub value: u64,
    pub is_swap: bool,
}

/// What a move must make of its pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Value(u64),
    /// When everything else is a swap.
    MisereValue(u64),
}

impl TameValue {
    /// `None` if the position is not tame.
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

    /// As one small number, for a table. No pile at all is 0.
    pub fn packed(self) -> u32 {
        2 * self.value as u32 + u32::from(!self.is_swap)
    }

    #[inline]
    pub fn unpacked(packed: u32) -> Self {
        Self { value: (packed / 2).into(), is_swap: packed.is_multiple_of(2) }
    }
}

impl Target {
    /// By the index of each pile: the goal of a move there that gives the whole the misère value
    /// `wanted`. It leaves out the piles that meet theirs now, since every move changes a value.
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

    /// The Nim heap that meets it.
    pub fn nim_heap(self) -> u64 {
        match self {
            Self::Value(value) => value,
            Self::MisereValue(value) => TameValue::of_a_nim_heap(value).misere_value(),
        }
    }
}
