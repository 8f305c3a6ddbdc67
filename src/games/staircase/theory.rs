//! Staircase Nim is Nim on the odd stairs: coins moved off an even stair are just moved on again.

use std::sync::Arc;

use super::rules::{Slide, Staircase};
use crate::games::nim::one_heap_table;
use crate::i18n::{Message, msg};
use crate::rules::{Listing, Rules};
use crate::theory::{
    Budget, Cache, GrundyValues, MaybeTame, MoveSink, PileWorth, Solvable, Solved, TableSpec,
    TameValue, TameValues, Target,
};

/// Counting positions exactly takes up to the square of the size.
const LARGEST_COUNTED: u128 = 1000;

impl Solvable for Staircase {
    fn values(&self, _cache: &mut Cache, _budget: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        Ok(Arc::new(OddStairs))
    }

    fn tame_values(&self, _cache: &mut Cache, _budget: &mut Budget) -> MaybeTame<Self> {
        Ok(Some(Arc::new(OddStairs)))
    }

    fn fewest_positions(&self) -> f64 {
        if self.size() > LARGEST_COUNTED {
            // Each stair may pass on any share of its own coins.
            return self.coins.iter().map(|&coins| (coins + 1) as f64).product();
        }
        // Any position can follow that has no more coins than now from each stair up. This counts
        // the ways to fill the stairs so far, by the coins that they hold.
        let mut ways = vec![1.0];
        let top = self.coins.iter().rev().skip_while(|&&coins| coins == 0);
        for &coins in top {
            ways.resize(ways.len() + coins as usize, 0.0);
            (1..ways.len()).for_each(|held| ways[held] += ways[held - 1]);
        }
        ways.iter().sum()
    }

    fn table_spec(&self) -> TableSpec {
        // Coins on the lowest stair just leave the game, like stones from a Nim heap.
        one_heap_table(Self::NAME)
    }
}

/// Stairs 1, 3, 5 and so on, whose indices are even.
struct OddStairs;

/// The move that leaves another number of coins on an odd stair: off it, or onto it from above.
fn slide_to_leave(game: &Staircase, stair: usize, wanted: u64) -> Option<Slide> {
    let now = game.coins[stair];
    if wanted < now {
        return Some(Slide { stair, coins: now - wanted });
    }
    (wanted - now <= *game.coins.get(stair + 1)?)
        .then(|| Slide { stair: stair + 1, coins: wanted - now })
}

fn worths(game: &Staircase) -> impl Iterator<Item = TameValue> + Clone {
    game.coins.iter().step_by(2).copied().map(TameValue::of_a_nim_heap)
}

impl GrundyValues<Staircase> for OddStairs {
    fn pile_value(&self, game: &Staircase, stair: usize) -> Option<u64> {
        stair.is_multiple_of(2).then(|| game.coins[stair])
    }

    fn find_moves_that_xor(&self, game: &Staircase, change: u64, sink: &mut MoveSink<Slide>) {
        let slide = |stair| slide_to_leave(game, stair, game.coins[stair] ^ change);
        (0..game.piles()).step_by(2).filter_map(slide).for_each(|slide| sink.push(slide));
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

impl TameValues<Staircase> for OddStairs {
    fn worth(&self, game: &Staircase) -> TameValue {
        TameValue::total(worths(game))
    }

    fn find_moves_to_misere_value(
        &self,
        game: &Staircase,
        wanted: u64,
        sink: &mut MoveSink<Slide>,
    ) {
        let slide = |(odd, goal): (usize, Target)| slide_to_leave(game, 2 * odd, goal.nim_heap());
        Target::in_each(worths(game), wanted).filter_map(slide).for_each(|slide| sink.push(slide));
    }

    fn preface(&self) -> Option<Message> {
        Some(msg!("staircase-only-odd"))
    }
}
