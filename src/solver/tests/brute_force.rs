//! The reference: plain recursion over the rules, sharing nothing with the solvers.

use std::collections::HashMap;

use crate::position::{Move, Position};

#[derive(Clone)]
pub struct Truth {
    pub won: bool,
    pub wins: Vec<Move>,
    pub moves_left: u128,
    pub grundy: u64,
}

#[derive(Default)]
pub struct BruteForce(pub HashMap<Position, Truth>);

impl BruteForce {
    pub fn truth(&mut self, position: &Position) -> Truth {
        if let Some(truth) = self.0.get(position) {
            return truth.clone();
        }
        let options: Vec<_> =
            position.moves().map(|each| (each, self.truth(&position.after(each)))).collect();
        let losses = || options.iter().filter(|(_, next)| !next.won);
        let mut wins: Vec<_> = losses().map(|&(each, _)| each).collect();
        wins.sort();
        let quickest = losses().map(|(_, next)| next.moves_left + 1).min();
        let longest = options.iter().map(|(_, next)| next.moves_left + 1).max();
        let truth = Truth {
            won: if options.is_empty() { position.ending.is_misere() } else { !wins.is_empty() },
            wins,
            moves_left: quickest.or(longest).unwrap_or(0),
            grundy: (0..)
                .find(|&value| options.iter().all(|(_, next)| next.grundy != value))
                .unwrap(),
        };
        self.0.insert(position.clone(), truth.clone());
        truth
    }
}
