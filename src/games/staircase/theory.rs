//! Staircase Nim is Nim on the odd stairs: coins moved off an even stair are just moved on again.

use std::sync::Arc;

use super::rules::{Slide, Staircase};
use crate::games::nim::one_heap_table;
use crate::rules::{Listing, Rules};
use crate::theory::{Cache, Found, PileWorth, Solvable, Solved, TableSpec, Values, Work};
use crate::words::{Message, msg};

impl Solvable for Staircase {
    fn values(&self, _cache: &mut Cache, _work: &mut Work) -> Solved<dyn Values<Self>> {
        Ok(Arc::new(OddStairs))
    }

    fn table_spec(&self) -> Result<TableSpec, Message> {
        // Coins on the lowest stair just leave the game, like stones from a Nim heap.
        Ok(one_heap_table(Self::NAME))
    }
}

/// Stairs 1, 3, 5 and so on, whose indices are even.
struct OddStairs;

impl Values<Staircase> for OddStairs {
    fn pile_value(&self, game: &Staircase, stair: usize) -> Option<u64> {
        stair.is_multiple_of(2).then(|| game.coins[stair])
    }

    fn find_moves_that_xor(&self, game: &Staircase, change: u64, found: &mut Found<Slide>) {
        for (stair, coins) in (0..).step_by(2).zip(game.coins.chunks(2)) {
            let (now, wanted) = (coins[0], coins[0] ^ change);
            if wanted < now {
                found.push(Slide { stair, coins: now - wanted });
            } else if coins.get(1).is_some_and(|&above| wanted - now <= above) {
                found.push(Slide { stair: stair + 1, coins: wanted - now });
            }
        }
    }

    fn effort(&self, game: &Staircase) -> u128 {
        game.piles() as u128
    }

    fn reason(&self, game: &Staircase) -> Option<Message> {
        Some(msg!("staircase-why", sum = self.value(game)))
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Size
    }
}
