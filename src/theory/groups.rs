//! A number as groups of 1, 2, 4, 8 and so on: binary, for those who do not know it.

use crate::i18n::{Message, msg};

/// Larger heaps have groups that are too large to draw.
pub const MOST_IN_GROUPS: u64 = 31;

pub fn fit_in_groups(heaps: &[u64]) -> bool {
    heaps.iter().all(|&size| size <= MOST_IN_GROUPS)
}

/// The sizes of the groups that make up the number, largest first.
pub fn groups_of(number: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |group| number & group != 0)
}

/// `fours and ones`, for 5.
pub fn group_names(number: u64) -> Message {
    Message::all_of(groups_of(number).map(|size| msg!("shared-groups", size)))
}

/// 0 has none, and gives 0.
pub fn largest_group(number: u64) -> u64 {
    groups_of(number).next().unwrap_or(0)
}

/// `4 + 1`, for 5.
pub fn groups_as_a_sum(number: u64) -> Message {
    Message::joined(groups_of(number), " + ")
}
