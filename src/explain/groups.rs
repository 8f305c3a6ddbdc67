//! Splits a heap into groups of 1, 2, 4, 8 and so on. This is binary, for those who do not know it.

use crate::i18n::{Message, msg};
use crate::position::Position;

/// Larger heaps have groups that are too large to draw.
pub const MAX_IN_GROUPS: u64 = 31;

pub fn fit_in_groups(heaps: &[u64]) -> bool {
    heaps.iter().all(|&size| size <= MAX_IN_GROUPS)
}

/// Whether the position is Nim that is best explained by its groups. Two heaps need none, and large
/// heaps have groups that cannot be drawn.
pub fn rests_on_groups(position: &Position) -> bool {
    position.is_nim() && position.sizes().len() > 2 && fit_in_groups(position.sizes())
}

/// The sizes of the groups that make up the number, largest first.
pub fn groups_of(number: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |group| number & group != 0)
}

/// Names the groups of a number. For 5 this is "fours and ones".
pub fn group_names(number: u64) -> Message {
    Message::all_of(groups_of(number).map(|size| msg!("shared-groups", size)))
}

/// The size of the number's largest group, or 0 if the number is 0.
pub fn largest_group(number: u64) -> u64 {
    groups_of(number).next().unwrap_or(0)
}

/// Writes a number as the sum of its groups. For 5 this is "4 + 1".
pub fn groups_as_a_sum(number: u64) -> Message {
    Message::joined(groups_of(number), " + ")
}
