//! A game looked at afterwards: who was winning, and where that changed.

use super::{Game, Player};
use crate::rules::{Move, Position};

const MOST_BETTER: usize = 100;

pub struct Ply {
    pub by: Player,
    pub played: Move,
    /// The winning moves, if this one threw a win away.
    pub better: Vec<Move>,
}

impl Ply {
    pub fn is_mistake(&self) -> bool {
        !self.better.is_empty()
    }
}

pub struct Review {
    pub plies: Vec<Ply>,
    /// Who could force a win at the start, and after each move.
    pub leaders: Vec<Player>,
    /// Positions in which you threw a win away, if small enough to practise.
    pub lessons: Vec<Position>,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let (record, strategy) = (game.record(), game.strategy());
        let leader =
            |ply, position: &Position| record.player(ply + usize::from(!strategy.is_won(position)));
        let mut position = (*record.start).clone();
        let mut review =
            Self { plies: Vec::new(), leaders: vec![leader(0, &position)], lessons: Vec::new() };
        for (ply, &played) in record.moves.iter().enumerate() {
            let (by, next) = (record.player(ply), position.after(played));
            review.leaders.push(leader(ply + 1, &next));
            let mistake = review.leaders[ply] != review.leaders[ply + 1];
            let better =
                if mistake { strategy.wins(&position, MOST_BETTER).listed } else { Vec::new() };
            review.plies.push(Ply { by, played, better });
            let small = || position.size() <= 120 && position.piles().count() <= 10;
            if mistake && by == Player::You && small() {
                review.lessons.push(position);
            }
            position = next;
        }
        review
    }
}
