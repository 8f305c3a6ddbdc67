//! The kinds of drill, and how a random question is generated for each.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::marking::AnswerKey;
use super::task::Task;
use super::theme::Theme;
use crate::games::GameKind;
use crate::i18n::{Message, msg};
use crate::play::{Dealer, random_position};
use crate::position::{Position, PositionKind};
use crate::rules::{Cell, Difficulty, Ending, Rng};
use crate::solver::Strategy;
use crate::theory::Outcome;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    WhoWins,
    FindTheMove,
    MarkTheLosers,
    WinIt,
}

impl Drill {
    pub const ALL: [Self; 4] = [Self::WhoWins, Self::FindTheMove, Self::MarkTheLosers, Self::WinIt];

    pub fn title(self) -> Message {
        match self {
            Self::WhoWins => msg!("coach-drill-who-wins"),
            Self::FindTheMove => msg!("coach-drill-find-the-move"),
            Self::MarkTheLosers => msg!("coach-drill-mark-the-losers"),
            Self::WinIt => msg!("coach-drill-win-it"),
        }
    }

    pub fn about(self) -> Message {
        match self {
            Self::WhoWins => msg!("coach-about-who-wins"),
            Self::FindTheMove => msg!("coach-about-find-the-move"),
            Self::MarkTheLosers => msg!("coach-about-mark-the-losers"),
            Self::WinIt => msg!("coach-about-win-it"),
        }
    }

    pub fn task(self) -> Task {
        match self {
            Self::WhoWins => Task::WhoWins,
            Self::FindTheMove => Task::FindTheMove,
            Self::MarkTheLosers => Task::MarkTheLosers,
            Self::WinIt => Task::WinIt,
        }
    }

    /// Whether the drill can be set for `game`. The only exceptions are a sum of games and a rule,
    /// which have no chart on which to mark the losing positions.
    pub fn suits(self, game: PositionKind) -> bool {
        self != Self::MarkTheLosers
            || !matches!(game, PositionKind::Sum | PositionKind::Game(GameKind::Rule))
    }
}

/// A drill question: a solved position and the drill to set on it. It can become an [`Exercise`] on
/// the screen or an item on a worksheet.
#[derive(Clone)]
pub struct Question {
    pub drill: Drill,
    pub position: Position,
    pub strategy: Strategy,
}

/// The parameters from which a random [`Question`] is generated.
#[derive(Clone, Copy)]
pub(super) struct QuestionSpec {
    pub game: PositionKind,
    pub drill: Drill,
    pub theme: Option<Theme>,
    pub level: Difficulty,
    pub ending: Ending,
}

impl QuestionSpec {
    /// Generates a random question. A who-wins question gets a position with the given `outcome`;
    /// the other drills ignore that argument.
    pub fn deal(self, outcome: Outcome, rng: &mut Rng) -> Question {
        let mut dealer = Dealer::default();
        let position = self.deal_position(outcome, &mut dealer, rng);
        Question { drill: self.drill, strategy: dealer.solve(&position), position }
    }

    /// The same, for a caller that may pass the position over before it is solved.
    pub fn deal_position(self, outcome: Outcome, dealer: &mut Dealer, rng: &mut Rng) -> Position {
        let wanted = match self.drill {
            Drill::WhoWins => Some(outcome),
            Drill::MarkTheLosers => None,
            Drill::FindTheMove | Drill::WinIt => Some(Outcome::Win),
        };
        loop {
            let position = dealer.deal(self.level, wanted, rng, |level, rng| self.draw(level, rng));
            if self
                .theme
                .is_none_or(|theme| theme.is_needed_for(&position, &dealer.solve(&position)))
            {
                return position;
            }
        }
    }

    fn draw(self, level: Difficulty, rng: &mut Rng) -> Position {
        let Self { drill, ending, .. } = self;
        let start = match self.theme {
            Some(theme) => theme.draw(drill.task(), level, ending, rng),
            None => random_position(self.game, level, ending, rng),
        };
        match (start.single_game().cloned(), drill) {
            (Some(part), Drill::MarkTheLosers) => {
                Position::of(part.for_marking(level, rng), ending)
            }
            (Some(part), _) => Position::of(part.for_drill(rng), ending),
            (None, _) => start,
        }
    }
}

impl Question {
    /// Makes a question from a position that came from elsewhere, such as a file. Fails with the
    /// reason if the drill cannot be set on that position.
    pub fn checked(drill: Drill, position: Position, strategy: Strategy) -> Result<Self, Message> {
        drill.task().check(&position, &strategy).map(|()| Self { drill, position, strategy })
    }

    pub fn exercise(self, seed: u64) -> Exercise {
        Exercise::new(self.drill.task(), self.position, self.strategy, seed)
    }

    /// The losing cells of the position's chart, which are the answer to [`Drill::MarkTheLosers`].
    pub fn losing_cells(&self) -> BTreeSet<Cell> {
        let key = AnswerKey::of(&self.position, &self.strategy);
        key.map(|key| key.losing_cells()).unwrap_or_default()
    }

    /// Every right answer, as it is written in JSON.
    pub fn answers(&self) -> Vec<String> {
        match self.drill {
            Drill::MarkTheLosers => self.losing_cells().iter().map(Cell::to_string).collect(),
            drill => drill.task().answers(&self.position, &self.strategy),
        }
    }
}
