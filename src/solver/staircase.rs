//! Staircase Nim is Nim on the odd stairs: coins moved off an even stair are just moved on again.

use super::Reason;
use super::sum::{Found, Values};
use crate::rules::{Action, Part};

pub struct OddStairs;

impl Values for OddStairs {
    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64> {
        pile.is_multiple_of(2).then(|| part.stones()[pile])
    }

    fn find_changes(&self, part: &Part, change: u64, found: &mut Found) {
        for (pair, coins) in (0..).zip(part.stones().chunks(2)) {
            let (now, wanted) = (coins[0], coins[0] ^ change);
            if wanted < now {
                found.push(Action::new(&[2 * pair + 1, now - wanted]));
            } else if coins.get(1).is_some_and(|&above| wanted - now <= above) {
                found.push(Action::new(&[2 * pair + 2, wanted - now]));
            }
        }
    }

    fn effort(&self, part: &Part) -> u128 {
        part.piles() as u128
    }

    fn reason(&self, part: &Part) -> Option<Reason> {
        Some(Reason::OddStairs(self.value(part)))
    }
}
