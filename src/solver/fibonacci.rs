//! Fibonacci Nim. Write the stones as a sum of Fibonacci numbers, no two of them neighbours: the
//! position is won exactly when the smallest can be taken. A sum of games needs a table.

use super::strategy::Theory;
use super::sum::Values;
use super::{Reason, Refusal, Wins, Work};
use crate::rules::{Action, Fibonacci, Part, Position};

const STEPS_PER_TAKE: u64 = 15;

fn game_of(part: &Part) -> &Fibonacci {
    let Part::Fibonacci(game) = part else { unreachable!("only Fibonacci Nim is solved as such") };
    game
}

/// The Zeckendorf terms of the stones that count, largest first. In misère play the aim is to
/// leave one stone, which is the normal game on all the others.
fn terms(position: &Position) -> Vec<u64> {
    let mut rest = game_of(&position.parts[0]).stones.saturating_sub(position.misere.into());
    let (mut term, mut next) = (1, 2);
    while next <= rest {
        (term, next) = (next, term + next);
    }
    let mut terms = Vec::new();
    while rest > 0 {
        if term <= rest {
            terms.push(term);
            rest -= term;
        }
        (term, next) = (next - term, term);
    }
    terms
}

pub struct Zeckendorf;

impl Theory for Zeckendorf {
    fn is_won(&self, position: &Position) -> bool {
        match game_of(&position.parts[0]).limit {
            0 => position.misere,
            limit => terms(position).last().is_some_and(|&smallest| smallest <= limit),
        }
    }

    /// A winning move takes the smallest few terms, and leaves the next out of reach.
    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        let (mut terms, mut take) = (terms(position), 0);
        while let Some(term) = terms.pop() {
            take += term;
            let safe = terms.last().is_none_or(|&next| next > 2 * take);
            if safe && take <= game_of(&position.parts[0]).limit {
                wins.push(position.move_in(0, Action::new(&[take])));
            }
        }
    }

    fn reason(&self, position: &Position) -> Reason {
        Reason::Zeckendorf { terms: terms(position), limit: game_of(&position.parts[0]).limit }
    }
}

/// Grundy values. A higher limit only adds moves, so each heap keeps just the limits at which its
/// value goes up by one.
#[derive(Clone, Default)]
pub struct Rises(Vec<Vec<u32>>);

impl Rises {
    pub fn extend_to(&mut self, last: u64, work: &mut Work) -> Result<(), Refusal> {
        let (known, heaps) = (self.0.len() as u128, u128::from(last) + 1);
        let takes = (heaps * heaps).saturating_sub(known * known) / 2;
        work.foresee(takes.saturating_mul(STEPS_PER_TAKE.into()), heaps * heaps.isqrt() * 8)?;
        for stones in self.0.len() as u64..=last {
            work.reach(stones * stones, last * last);
            work.spend(stones * STEPS_PER_TAKE)?;
            let (mut seen, mut rises) = (vec![false; stones as usize + 2], Vec::new());
            for take in 1..=stones {
                seen[self.value(stones - take, 2 * take) as usize] = true;
                while seen[rises.len()] {
                    rises.push(take as u32);
                }
            }
            self.0.push(rises);
        }
        Ok(())
    }

    pub fn value(&self, stones: u64, limit: u64) -> u64 {
        self.0[stones as usize].partition_point(|&rise| u64::from(rise) <= limit) as u64
    }
}

impl Values for Rises {
    fn pile_value(&self, part: &Part, _pile: usize) -> Option<u64> {
        let game = game_of(part);
        Some(self.value(game.stones, game.limit))
    }
}
