//! Helpers for any game whose position is a list of pile sizes.

use std::fmt;

use super::errors::{IllegalMove, require_legal};
use super::shape::PileKind;
use crate::i18n::{Message, msg};

/// Turns the number that a player gives a pile or a part into an index from 0, if there is one with
/// that number among `count`. `pile` selects the noun in the error: "heap", "stair" or "part".
pub fn index_of(number: u64, count: usize, pile: impl Into<Message>) -> Result<usize, IllegalMove> {
    require_legal!(
        (1..=count as u64).contains(&number),
        msg!("rules-no-such-pile", pile, number, count)
    );
    Ok(number as usize - 1)
}

/// Checks that pile `number` exists and has the `needed` pieces, and returns its index from 0.
pub fn check_pile(
    sizes: &[u64],
    pile: PileKind,
    number: u64,
    needed: u64,
) -> Result<usize, IllegalMove> {
    let index = index_of(number, sizes.len(), pile)?;
    let size = sizes[index];
    require_legal!(size > 0, msg!("rules-empty-pile", pile, number));
    require_legal!(needed <= size, msg!("rules-pile-too-small", pile, number, size));
    Ok(index)
}

pub fn total(sizes: &[u64]) -> u128 {
    sizes.iter().map(|&size| u128::from(size)).sum()
}

/// How many positions there are in which no pile is larger than it is now.
pub fn positions_below(sizes: &[u64]) -> u64 {
    sizes.iter().fold(1, |positions, size| positions.saturating_mul(size + 1))
}

/// Roughly how many positions can follow when piles can split. These are the partitions of the
/// pieces, whose number doubles with every third piece at the sizes that can be searched.
pub fn positions_with_splits(sizes: &[u64]) -> u64 {
    2u64.saturating_pow((total(sizes) / 3).min(64) as u32 + 4)
}

/// Writes the usual notation, such as `nim 3 4 5`.
pub fn write_sizes(f: &mut fmt::Formatter, name: &str, sizes: &[u64]) -> fmt::Result {
    f.write_str(name)?;
    sizes.iter().try_for_each(|size| write!(f, " {size}"))
}
