//! A game looked at afterwards: who was winning, and where that changed.

use super::game::Game;
use super::player::Player;
use crate::position::{Move, Position};
use crate::theory::Mistake;

const MOST_BETTER: usize = 100;
/// The largest position that comes back as a drill, and the most piles in one.
const LARGEST_TO_PRACTISE: u128 = 120;
const MOST_PILES_TO_PRACTISE: usize = 10;

/// One move by one side.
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

/// What the solver makes of each move of a game.
pub struct Review {
    pub plies: Vec<Ply>,
    /// Who could force a win at the start, and after each move.
    pub leaders: Vec<Player>,
    /// Positions in which you threw a win away, if small enough to practise.
    pub to_practise: Vec<Position>,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let (record, strategy) = (game.record(), game.strategy());
        let leader =
            |ply, position: &Position| record.player(ply + usize::from(!strategy.is_won(position)));
        let mut position = (*record.start).clone();
        let mut review = Self {
            plies: Vec::new(),
            leaders: vec![leader(0, &position)],
            to_practise: Vec::new(),
        };
        for (ply, &played) in record.moves.iter().enumerate() {
            let (by, next) = (record.player(ply), position.after(played));
            review.leaders.push(leader(ply + 1, &next));
            let mistake = review.leaders[ply] != review.leaders[ply + 1];
            let better =
                if mistake { strategy.wins(&position, MOST_BETTER).listed } else { Vec::new() };
            review.plies.push(Ply { by, played, better });
            let small = || {
                position.size() <= LARGEST_TO_PRACTISE
                    && position.piles().count() <= MOST_PILES_TO_PRACTISE
            };
            if mistake && by == Player::You && small() {
                review.to_practise.push(position);
            }
            position = next;
        }
        review
    }

    /// For each move of the `game` that was reviewed: what was wrong with it, if it is a mistake.
    pub fn mistakes(&self, game: &Game) -> impl Iterator<Item = Option<Mistake>> {
        self.plies.iter().scan((*game.record().start).clone(), |position, ply| {
            let mistake = ply.is_mistake().then(|| game.mistake(position, ply.played)).flatten();
            position.apply(ply.played).expect("a record's moves are legal");
            Some(mistake)
        })
    }
}
