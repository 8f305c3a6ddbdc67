//! One move of a game, seen afterwards: the move that was played, and a better one beside it.

use crate::explain::MovePhrase;
use crate::i18n::Message;
use crate::play::{Game, Review};
use crate::position::Move;
use crate::tui::boards::{Choice, Scene, Wins};

pub struct LookBack {
    /// The game as it stood before the move.
    pub game: Game,
    /// `None` at the end of the game.
    played: Option<Move>,
    /// One winning move, if the one played threw a win away.
    better: Option<Wins>,
}

impl LookBack {
    pub fn new(whole: &Game, review: &Review, ply: usize) -> Self {
        let (game, ply) = (whole.rewound(ply.min(whole.plies())), review.plies.get(ply));
        let better = ply.and_then(|ply| ply.better.first());
        let better = better.map(|&better| Wins::only(game.position(), vec![better]));
        Self { played: ply.map(|ply| ply.played), better, game }
    }

    /// The better move in words.
    pub fn better(&self) -> Option<Message> {
        Some(MovePhrase::new(self.game.position(), self.better.as_ref()?.in_order()[0]).plain())
    }

    /// The winning move that the board marks: the better one, or else the one that was played.
    pub fn marked_win(&self) -> Option<Move> {
        match &self.better {
            Some(better) => Some(better.in_order()[0]),
            None if self.game.strategy().is_won(self.game.position()) => self.played,
            None => None,
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::of_game(&self.game);
        scene.choose(self.played);
        scene.wins = self.better.as_ref();
        scene.choice = if self.better.is_some() { Choice::Mistake } else { Choice::Played };
        scene
    }
}
