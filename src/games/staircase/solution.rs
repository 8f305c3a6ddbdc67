//! Staircase Nim is Nim on the odd stairs. Coins that are moved onto an odd stair do not matter,
//! because the opponent can move the same coins straight off it again.

use std::sync::Arc;

use super::Staircase;
use crate::games::nim::one_heap_table;
use crate::rules::{Definition, MoveArgs, Rules};
use crate::theory::{
    Budget, Cache, GrundyValues, MaybeTame, MoveSink, Solvable, Solved, TableSpec, TameValue,
    TameValues, Target,
};

/// Counting positions exactly takes quadratic time, so above this size a lower bound is used.
const MAX_SIZE_COUNTED: u128 = 1000;

impl Solvable for Staircase {
    fn grundy_values(&self, _: &mut Cache, _: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        Ok(Arc::new(OddStairs))
    }

    fn table_spec(&self) -> TableSpec {
        // Coins on the lowest stair just leave the game, like stones from a Nim heap.
        one_heap_table(Self::NAME)
    }

    fn tame_values(&self, _: &mut Cache, _: &mut Budget) -> MaybeTame<Self> {
        Ok(Some(Arc::new(OddStairs)))
    }

    fn min_positions(&self) -> f64 {
        if self.size() > MAX_SIZE_COUNTED {
            // At the least, each stair can pass on any number of its own coins.
            return self.coins.iter().map(|&coins| (coins + 1) as f64).product();
        }
        // A position can follow if, from every stair up, it has no more coins than this one.
        // `ways[held]` counts the ways to fill the stairs so far, from the top, with `held` coins.
        let mut ways = vec![1.0];
        let top = self.coins.iter().rev().skip_while(|&&coins| coins == 0);
        for &coins in top {
            ways.resize(ways.len() + coins as usize, 0.0);
            (1..ways.len()).for_each(|held| ways[held] += ways[held - 1]);
        }
        ways.iter().sum()
    }
}

/// Treats stairs 1, 3, 5 and so on as Nim heaps. Their indices from 0 are the even ones.
struct OddStairs;

/// The move that leaves `wanted` coins on an odd stair, if there is one. It takes coins off that
/// stair, or brings some down from the stair above.
fn move_to_leave(game: &Staircase, stair: usize, wanted: u64) -> Option<MoveArgs> {
    let now = game.coins[stair];
    if wanted < now {
        return Some(MoveArgs::in_pile(stair, now - wanted));
    }
    let above = *game.coins.get(stair + 1)?;
    (wanted - now <= above).then(|| MoveArgs::in_pile(stair + 1, wanted - now))
}

fn odd_stairs(game: &Staircase) -> impl Iterator<Item = TameValue> + Clone {
    game.coins.iter().step_by(2).copied().map(TameValue::of_a_nim_heap)
}

impl GrundyValues<Staircase> for OddStairs {
    fn pile_value(&self, game: &Staircase, stair: usize) -> Option<u64> {
        stair.is_multiple_of(2).then(|| game.coins[stair])
    }

    fn find_moves_that_xor(&self, game: &Staircase, change: u64, sink: &mut MoveSink) {
        let stairs = (0..game.pile_count()).step_by(2);
        sink.extend(stairs.filter_map(|odd| move_to_leave(game, odd, game.coins[odd] ^ change)));
    }

    fn steps_to_count(&self, game: &Staircase) -> u128 {
        game.pile_count() as u128
    }
}

impl TameValues<Staircase> for OddStairs {
    fn tame_value(&self, game: &Staircase) -> TameValue {
        TameValue::total(odd_stairs(game))
    }

    fn find_moves_to_misere_value(&self, game: &Staircase, wanted: u64, sink: &mut MoveSink) {
        for (index, target) in Target::in_each(odd_stairs(game), wanted) {
            sink.extend(move_to_leave(game, 2 * index, target.nim_heap()));
        }
    }
}
