//! Nim: take any number of stones from one heap.

use rand::RngExt;

use super::Cut;
use crate::rules::moves::require;
use crate::rules::{Dice, IllegalMove, Level};

pub fn check(cut: Cut) -> Result<(), IllegalMove> {
    require!(cut.take > 0, "take at least 1 stone");
    Ok(())
}

pub fn deal(level: Level, dice: &mut Dice) -> Vec<u64> {
    let heaps = if level == 1 { 2 } else { 3 + (level - 2) / 3 };
    (0..heaps).map(|_| dice.random_range(1..=(2 * level + 1).clamp(5, 15))).collect()
}
