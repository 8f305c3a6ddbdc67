//! The kinds of drill, and a random question of each.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Exercise, Task};
use crate::game::deal;
use crate::rules::{Chart, Dice, Fibonacci, Kind, Level, Part, Position, pick};
use crate::solver::Strategy;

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

    pub fn title(self) -> &'static str {
        ["who wins", "find the move", "mark the losers", "win it"][self as usize]
    }

    pub fn task(self) -> Task {
        [Task::WhoWins, Task::FindTheMove, Task::MarkTheLosers, Task::WinIt][self as usize]
    }

    /// A sum has no chart to mark.
    pub fn suits(self, game: Kind) -> bool {
        self != Self::MarkTheLosers || game != Kind::Sum
    }
}

pub struct Question {
    pub drill: Drill,
    pub position: Position,
    pub strategy: Strategy,
}

impl Question {
    /// `won` is the answer, if the question is who wins.
    pub fn deal(
        game: Kind,
        drill: Drill,
        level: Level,
        misere: bool,
        won: bool,
        dice: &mut Dice,
    ) -> Self {
        let won = match drill {
            Drill::WhoWins => Some(won),
            Drill::MarkTheLosers => None,
            Drill::FindTheMove | Drill::WinIt => Some(true),
        };
        let (position, strategy) = deal(level, won, dice, |level, dice| {
            let start = game.deal(level, misere, dice);
            match drill {
                Drill::MarkTheLosers => chartable(start, level, dice),
                // Its starts are too few, and never show a limit that binds.
                _ if game == Kind::Fibonacci && dice.random() => {
                    let small_takes: Vec<_> = start.moves().take(3).collect();
                    pick(&small_takes, dice).map_or(start.clone(), |&take| start.after(take))
                }
                _ => start,
            }
        });
        Self { drill, position, strategy }
    }

    /// The question, unless it cannot be asked: stored ones may have been edited.
    pub(super) fn if_sound(self) -> Option<Self> {
        let answerable = match self.drill {
            Drill::WhoWins => true,
            Drill::MarkTheLosers => {
                self.position.size() <= 60 && Chart::of(&self.position).is_some()
            }
            Drill::FindTheMove | Drill::WinIt => self.strategy.is_won(&self.position),
        };
        (answerable && !self.position.is_over()).then_some(self)
    }

    pub fn exercise(self, seed: u64) -> Exercise {
        Exercise::new(self.drill.task(), self.position, self.strategy, seed)
    }

    /// Every right answer, as it is written.
    pub fn answers(&self) -> Vec<String> {
        let Self { position, strategy, .. } = self;
        match self.drill {
            Drill::WhoWins => vec![strategy.outcome(position).name().into()],
            Drill::MarkTheLosers => {
                let chart = Chart::of(position);
                let losers =
                    chart.iter().flat_map(Chart::cells).filter(|(_, here)| !strategy.is_won(here));
                losers.map(|(cell, _)| cell.to_string()).collect()
            }
            Drill::FindTheMove | Drill::WinIt => {
                strategy.wins(position, usize::MAX).listed.iter().map(ToString::to_string).collect()
            }
        }
    }
}

/// The same game on one heap or two, small enough to see all of its chart at once.
fn chartable(start: Position, level: Level, dice: &mut Dice) -> Position {
    let stones = match start.kind() {
        // One heap of these would have no losing size but 0.
        Kind::Nim | Kind::Kayles | Kind::Wythoff | Kind::Staircase => {
            vec![3 + level + dice.random_range(0..=1), 3 + level / 2 + dice.random_range(0..=1)]
        }
        _ => vec![6 + 2 * level + dice.random_range(0..=2)],
    };
    let part = match start.parts[0].with_stones(stones) {
        Some(Part::Fibonacci(game)) => {
            Part::Fibonacci(Fibonacci { limit: dice.random_range(1..=2), ..game })
        }
        part => part.unwrap_or_else(|| start.parts[0].clone()),
    };
    Position::of(part, start.misere)
}
