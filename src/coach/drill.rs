//! The kinds of drill, and a random question of each.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::marking::AnswerKey;
use super::task::Task;
use crate::play::deal;
use crate::position::{Chart, Kind, Position, Strategy};
use crate::rules::{Cell, Dice, Ending, Level};
use crate::theory::Outcome;
use crate::words::{Message, msg};

/// The size of the largest stored position whose chart is still asked for.
const LARGEST_TO_MARK: u128 = 60;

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

    /// A sum has no chart to mark.
    pub fn suits(self, game: Kind) -> bool {
        self != Self::MarkTheLosers || game != Kind::Sum
    }
}

/// A solved position and what to ask of it. It can be put on the screen or on paper.
pub struct Question {
    pub drill: Drill,
    pub position: Position,
    pub strategy: Strategy,
}

impl Question {
    /// `outcome` is the answer, if the question is who wins.
    pub fn deal(
        game: Kind,
        drill: Drill,
        level: Level,
        ending: Ending,
        outcome: Outcome,
        dice: &mut Dice,
    ) -> Self {
        let wanted = match drill {
            Drill::WhoWins => Some(outcome),
            Drill::MarkTheLosers => None,
            Drill::FindTheMove | Drill::WinIt => Some(Outcome::Win),
        };
        let (position, strategy) = deal(level, wanted, dice, |level, dice| {
            let start = game.deal(level, ending, dice);
            match (start.lone().cloned(), drill) {
                (Some(part), Drill::MarkTheLosers) => {
                    Position::of(part.for_marking(level, dice), ending)
                }
                (Some(part), _) => Position::of(part.for_drill(dice), ending),
                (None, _) => start,
            }
        });
        Self { drill, position, strategy }
    }

    /// The question, unless it cannot be asked: stored ones may have been edited.
    pub(super) fn if_sound(self) -> Option<Self> {
        let answerable = match self.drill {
            Drill::WhoWins => true,
            Drill::MarkTheLosers => {
                self.position.size() <= LARGEST_TO_MARK && Chart::of(&self.position).is_some()
            }
            Drill::FindTheMove | Drill::WinIt => self.strategy.is_won(&self.position),
        };
        (answerable && !self.position.is_over()).then_some(self)
    }

    pub fn exercise(self, seed: u64) -> Exercise {
        Exercise::new(self.drill.task(), self.position, self.strategy, seed)
    }

    /// The answer to marking the losers.
    pub fn losing_cells(&self) -> BTreeSet<Cell> {
        let key = AnswerKey::of(&self.position, &self.strategy);
        key.map(|key| key.losing_cells()).unwrap_or_default()
    }

    /// Every right answer, as it is written in JSON.
    pub fn answers(&self) -> Vec<String> {
        let Self { position, strategy, .. } = self;
        match self.drill {
            Drill::WhoWins => vec![strategy.outcome(position).id().into()],
            Drill::MarkTheLosers => self.losing_cells().iter().map(Cell::to_string).collect(),
            Drill::FindTheMove | Drill::WinIt => {
                strategy.wins(position, usize::MAX).listed.iter().map(ToString::to_string).collect()
            }
        }
    }
}
