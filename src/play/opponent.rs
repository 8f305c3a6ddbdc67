//! The opponents. The weak ones play at random until the end is near, and the others always ask
//! the solver.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::rules::{Rng, pick};
use crate::solver::{Strategy, sample_moves, seeded};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Tricky,
    Perfect,
    Hard,
    Medium,
    Easy,
    Human,
}

impl Opponent {
    pub const ALL: [Self; 6] =
        [Self::Tricky, Self::Perfect, Self::Hard, Self::Medium, Self::Easy, Self::Human];

    pub fn label(self) -> Message {
        msg!("shared-opponent", opponent = self)
    }

    /// A weak opponent plays at random until the end is within this many of its own moves, and
    /// perfectly from then on. The others have no such limit.
    fn horizon(self) -> Option<u128> {
        match self {
            Self::Easy => Some(2),
            Self::Medium => Some(4),
            Self::Hard => Some(6),
            Self::Tricky | Self::Perfect | Self::Human => None,
        }
    }

    pub fn about(self) -> Message {
        match self.horizon() {
            Some(moves) => msg!("play-opponent-weaker", moves),
            None if self == Self::Human => msg!("play-opponent-human"),
            None if self == Self::Tricky => msg!("play-opponent-tricky"),
            None => msg!("play-opponent-perfect"),
        }
    }

    /// Picks the computer's move, or returns `None` if there is no move. `last` is the previous
    /// move, with the position that it was made in.
    pub(super) fn choose(
        self,
        position: &Position,
        last: Option<(&Position, Move)>,
        strategy: &Strategy,
        rng: &mut Rng,
    ) -> Option<Move> {
        let choices = if !self.plays_perfectly(position, strategy) {
            sample_moves(position, seeded::RANDOM_SAMPLE_SIZE, rng)
        } else if self == Self::Tricky && !strategy.is_won(position) {
            let last_amount = last.map(|(before, played)| before.amount(played));
            strategy.trickiest_moves(position, last_amount, rng)
        } else {
            strategy.best_moves(position, rng)
        };
        pick(&choices, rng).copied()
    }

    /// Whether the end of the game is within this opponent's horizon.
    fn plays_perfectly(self, position: &Position, strategy: &Strategy) -> bool {
        let Some(horizon) = self.horizon() else { return true };
        if let Some(moves_left) = strategy.moves_left(position) {
            return moves_left <= 2 * horizon;
        }
        // The length of the game is unknown, so only a move that wins at once is in sight.
        strategy.quickest_wins(position).first().is_some_and(|&win| position.after(win).is_over())
    }
}

/// The selector by which a message in the catalogue chooses its wording.
impl From<Opponent> for Message {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Tricky => "tricky".into(),
            Opponent::Perfect => "perfect".into(),
            Opponent::Hard => "hard".into(),
            Opponent::Medium => "medium".into(),
            Opponent::Easy => "easy".into(),
            Opponent::Human => "human".into(),
        }
    }
}
