//! What every game that is a list of sizes does with them.

use std::fmt;

use crate::i18n::msg;
use crate::rules::{IllegalMove, PileKind, index_of, require_legal};

/// The index of the heap that a player calls `number`, if it has the stones that a move needs.
pub fn heap_to_cut(sizes: &[u64], number: u64, needed: u64) -> Result<usize, IllegalMove> {
    pile_to_cut(sizes, PileKind::Heap, number, needed)
}

/// The same for any kind of pile.
pub fn pile_to_cut(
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

/// How many positions there are with no heap larger than it is now.
pub fn positions_below(sizes: &[u64]) -> u64 {
    sizes.iter().fold(1, |positions, size| positions.saturating_mul(size + 1))
}

pub fn write_sizes(f: &mut fmt::Formatter, name: &str, sizes: &[u64]) -> fmt::Result {
    f.write_str(name)?;
    sizes.iter().try_for_each(|size| write!(f, " {size}"))
}
