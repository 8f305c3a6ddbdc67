//! A game looked at afterwards: who was winning, and where that changed.

use super::game::Game;
use super::player::Player;
use crate::explain::{Mistake, name_mistake};
use crate::position::{Move, Position};
use crate::solver::Replayer;

/// How many of the winning moves that a mistake missed are listed.
const MAX_BETTER_MOVES: usize = 100;
/// A position in which the player went wrong comes back as a drill only within these limits.
const LARGEST_TO_PRACTISE: u128 = 120;
const MAX_PILES_TO_PRACTISE: usize = 10;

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

fn start_of(game: &Game) -> Replayer<'_> {
    Replayer::new((*game.record().start).clone(), game.strategy())
}

fn is_worth_practising(position: &Position) -> bool {
    position.piles().nth(MAX_PILES_TO_PRACTISE).is_none() && position.size() <= LARGEST_TO_PRACTISE
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let record = game.record();
        let leader = |ply, here: &Replayer| record.player(ply + usize::from(!here.is_won()));
        // Keep two replays one move apart. Cloning the position at each move would copy every pile.
        let (mut before, mut after) = (start_of(game), start_of(game));
        let mut review =
            Self { plies: Vec::new(), leaders: vec![leader(0, &before)], to_practise: Vec::new() };
        for (ply, &played) in record.moves.iter().enumerate() {
            let by = record.player(ply);
            after.play(played);
            review.leaders.push(leader(ply + 1, &after));
            let mistake = review.leaders[ply] != review.leaders[ply + 1];
            let better = if mistake { before.first_wins(MAX_BETTER_MOVES) } else { Vec::new() };
            review.plies.push(Ply { by, played, better });
            if mistake && by == Player::You && is_worth_practising(before.position()) {
                review.to_practise.push(before.position().clone());
            }
            before.play(played);
        }
        review
    }

    /// The index of the move after which the lead never changed again, if it changed at all.
    pub fn turning_point(&self) -> Option<usize> {
        self.plies.iter().rposition(Ply::is_mistake)
    }

    /// Yields for each move what was wrong with it, or `None` if it was not a mistake. `game` must
    /// be the game that was reviewed.
    pub fn mistakes(&self, game: &Game) -> impl Iterator<Item = Option<Mistake>> {
        self.plies.iter().scan((start_of(game), start_of(game)), |(before, after), ply| {
            after.play(ply.played);
            let mistake = if ply.is_mistake() {
                name_mistake(before, ply.played, after, || game.normal_play())
            } else {
                None
            };
            before.play(ply.played);
            Some(mistake)
        })
    }
}
