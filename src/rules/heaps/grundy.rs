//! Grundy's game: split one heap into two unequal heaps.

use super::Cut;
use crate::rules::IllegalMove;
use crate::rules::moves::require;

pub fn cut_count(size: u64) -> u64 {
    size.saturating_sub(1) / 2
}

pub fn check(size: u64, cut: Cut) -> Result<(), IllegalMove> {
    require!(cut.left > 0 && cut.left < size, "a split leaves stones on both sides");
    require!(cut.left != cut.right(size), "the two heaps must be unequal");
    Ok(())
}
