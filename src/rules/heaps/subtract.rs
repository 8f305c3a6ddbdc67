//! Subtraction games: take one of the listed amounts from one heap.

use rand::RngExt;

use super::{Cut, HeapRule};
use crate::rules::moves::require;
use crate::rules::notation::{Fields, ensure};
use crate::rules::{Dice, IllegalMove, Level, ParseError, Spans};
use crate::text::shorten;

pub fn read(fields: &mut Fields) -> Result<Spans, ParseError> {
    let amounts = fields.list("take");
    ensure!(amounts.is_some(), "\"subtract\" needs the amounts to take, as in take=1,3,4");
    let amounts = amounts.unwrap_or_default();
    ensure!(!amounts.is_empty(), "\"take=\" is an empty list: give amounts, as in take=1,3,4");
    ensure!(!amounts.contains(0), "\"take=0\" would let a game go on for ever: take at least 1");
    Ok(amounts)
}

pub fn check(amounts: &Spans, Cut { take, .. }: Cut) -> Result<(), IllegalMove> {
    require!(
        amounts.contains(take),
        "{take} cannot be taken: the amounts are {}",
        shorten(&amounts.to_string(), 40)
    );
    Ok(())
}

pub fn deal(level: Level, dice: &mut Dice) -> (HeapRule, Vec<u64>) {
    let mut amounts = vec![1, dice.random_range(2..=3 + level / 3)];
    if level > 1 {
        amounts.push(dice.random_range(3..=4 + level / 2));
    }
    let sizes = (0..=level / 4).map(|_| dice.random_range(5 + level / 2..=9 + level));
    let sizes = sizes.collect();
    (HeapRule::Subtract(Spans::of(amounts)), sizes)
}
