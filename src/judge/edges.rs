//! The values, places and orders that the inputs of every problem go through, because a mistake is
//! most likely to show at one of them.

use rand::seq::SliceRandom;

use crate::i18n::{Message, msg};
use crate::rules::Rng;

/// The numbers from 1 to `most` at which a narrow type or a wrong bound gives out: each power of
/// two with its two neighbours, and the last two. They are in rising order.
pub fn edge_values(most: u64) -> Vec<u64> {
    let around_powers =
        (0..=most.ilog2() + 1).flat_map(|power| (1 << power) - 1..=(1 << power) + 1);
    let mut values = Vec::from_iter(around_powers.chain([most - 1, most]));
    values.retain(|value| (1..=most).contains(value));
    values.sort_unstable();
    values.dedup();
    values
}

/// Where the element that decides the answer stands in its list. A loop that starts late or ends
/// early misses it at one of these.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    First,
    Last,
    Alone,
}

impl Place {
    pub const ALL: [Self; 3] = [Self::First, Self::Last, Self::Alone];

    pub fn list<T>(self, deciding: T, others: impl IntoIterator<Item = T>) -> Vec<T> {
        match self {
            Self::First => [deciding].into_iter().chain(others).collect(),
            Self::Last => others.into_iter().chain([deciding]).collect(),
            Self::Alone => vec![deciding],
        }
    }
}

/// The order of an input's lists. A sort or a union-find that is fast in one is often quadratic in
/// another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Rising,
    Falling,
    Shuffled,
}

impl Order {
    pub const ALL: [Self; 3] = [Self::Rising, Self::Falling, Self::Shuffled];

    pub fn arrange<T: Ord>(self, list: &mut [T], rng: &mut Rng) {
        match self {
            Self::Rising => list.sort_unstable(),
            Self::Falling => list.sort_unstable_by(|a, b| b.cmp(a)),
            Self::Shuffled => list.shuffle(rng),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Rising => msg!("judge-order-rising"),
            Self::Falling => msg!("judge-order-falling"),
            Self::Shuffled => msg!("judge-order-shuffled"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edge_values_surround_each_power_of_two_and_end_at_the_limit() {
        assert_eq!(edge_values(1), [1]);
        assert_eq!(edge_values(31), [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 30, 31]);
        assert!(edge_values(1000).ends_with(&[257, 511, 512, 513, 999, 1000]));
    }
}
