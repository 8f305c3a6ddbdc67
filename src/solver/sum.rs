//! Normal play by the Sprague-Grundy theorem: every part is worth a Nim heap, its Grundy value,
//! and the whole is lost exactly when the nim-sum of the values is 0.

use std::sync::Arc;

use super::strategy::Theory;
use super::{Reason, Wins};
use crate::rules::{Action, Part, Position};

/// The Grundy values of one game.
pub(super) trait Values: Send + Sync {
    /// What a pile adds to the part's value, if it counts.
    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64>;

    fn value(&self, part: &Part) -> u64 {
        (0..part.piles())
            .filter_map(|pile| self.pile_value(part, pile))
            .fold(0, |sum, value| sum ^ value)
    }

    /// Gives, in numeric order, the moves that XOR the part's value with `change`, which is not 0.
    /// That may well raise the value.
    fn find_changes(&self, part: &Part, change: u64, found: &mut Found) {
        let wanted = self.value(part) ^ change;
        let fits = |&action: &Action| {
            let mut next = part.clone();
            next.play(action).is_ok() && self.value(&next) == wanted
        };
        let mut actions: Vec<_> = part.actions().filter(fits).collect();
        actions.sort_unstable();
        actions.into_iter().for_each(|action| found.push(action));
    }

    /// Roughly how many steps [`Self::find_changes`] takes.
    fn effort(&self, part: &Part) -> u128 {
        (0..part.piles()).map(|pile| 40 * part.move_count(pile)).sum()
    }

    /// A better reason than the nim-sum, when the part is the whole game.
    fn reason(&self, _part: &Part) -> Option<Reason> {
        None
    }
}

/// Takes the winning moves of one part.
pub(super) struct Found<'a> {
    pub position: &'a Position,
    pub part: usize,
    pub wins: &'a mut Wins,
}

impl Found<'_> {
    pub fn push(&mut self, action: Action) {
        self.wins.push(self.position.move_in(self.part, action));
    }

    pub fn push_all(&mut self, actions: impl Iterator<Item = Action>, count: u128) {
        self.wins.push_all(actions.map(|action| self.position.move_in(self.part, action)), count);
    }
}

/// The values of each part.
pub(super) struct Sum(pub Vec<Arc<dyn Values>>);

impl Sum {
    fn part_values(&self, position: &Position) -> impl Iterator<Item = u64> {
        self.0.iter().zip(&position.parts).map(|(values, part)| values.value(part))
    }

    pub fn value(&self, position: &Position) -> u64 {
        self.part_values(position).fold(0, |sum, value| sum ^ value)
    }
}

impl Theory for Sum {
    fn is_won(&self, position: &Position) -> bool {
        self.value(position) != 0
    }

    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        let change = self.value(position);
        for (part, values) in self.0.iter().enumerate().filter(|_| change != 0) {
            values.find_changes(&position.parts[part], change, &mut Found { position, part, wins });
        }
    }

    fn reason(&self, position: &Position) -> Reason {
        let nim_sum = self.value(position);
        let Some(part) = position.lone() else {
            return Reason::Values { values: self.part_values(position).collect(), nim_sum };
        };
        self.0[0].reason(part).unwrap_or_else(|| {
            let live = (0..part.piles()).filter(|&pile| part.stones()[pile] > 0);
            let values = live.filter_map(|pile| self.0[0].pile_value(part, pile)).collect();
            Reason::Values { values, nim_sum }
        })
    }

    fn pile_value(&self, position: &Position, part: usize, pile: usize) -> Option<u64> {
        self.0[part].pile_value(&position.parts[part], pile)
    }

    fn nim_sum(&self, position: &Position) -> Option<u64> {
        Some(self.value(position))
    }

    fn effort(&self, position: &Position) -> u128 {
        self.0.iter().zip(&position.parts).map(|(values, part)| values.effort(part)).sum()
    }
}
