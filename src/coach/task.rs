//! The things that a learner can be asked to do.

use serde::Deserialize;

use super::marking::AnswerKey;
use super::numbers::NumberTask;
use crate::i18n::{Message, join, msg};
use crate::position::{Chart, Position, Strategy};

/// The size of the largest position whose chart is asked for.
const LARGEST_TO_MARK: u128 = 120;
/// A row of Kayles may have 10^17 winning moves.
const MOST_ANSWERS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    WhoWins,
    FindTheMove,
    FindEveryMove,
    WinIt,
    /// Make any move in a lost position, and watch it answered.
    BreakThePairs,
    /// Mark them all, then have them checked.
    MarkTheLosers,
    /// From the end, each checked as it is marked.
    MarkBackwards,
    #[serde(untagged)]
    Number(NumberTask),
}

/// How an answer is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnswerKind {
    YesOrNo,
    Move,
    Cells,
    /// Any of 8, 4, 2 and 1, which are added up.
    Groups,
    Heap,
    Number,
}

/// All of a field is marked, wherever its token stands.
fn size_of_chart(position: &Position) -> u128 {
    position
        .chessboard()
        .map_or_else(|| position.size(), |chessboard| (chessboard.rows * chessboard.columns).into())
}

impl Task {
    pub fn input(self) -> AnswerKind {
        match self {
            Self::WhoWins => AnswerKind::YesOrNo,
            Self::FindTheMove | Self::FindEveryMove | Self::WinIt | Self::BreakThePairs => {
                AnswerKind::Move
            }
            Self::MarkTheLosers | Self::MarkBackwards => AnswerKind::Cells,
            Self::Number(NumberTask::SplitTheHeap | NumberTask::PickOddColumns) => {
                AnswerKind::Groups
            }
            Self::Number(NumberTask::PickTheHeap) => AnswerKind::Heap,
            Self::Number(_) => AnswerKind::Number,
        }
    }

    pub fn prompt(self, position: &Position, strategy: &Strategy) -> Message {
        match self {
            Self::WhoWins => msg!("coach-ask-who-wins"),
            Self::FindTheMove => msg!("coach-ask-move"),
            Self::FindEveryMove => msg!("coach-ask-every-move"),
            Self::WinIt => msg!("coach-ask-win"),
            Self::BreakThePairs => msg!("coach-ask-break"),
            Self::MarkTheLosers => msg!("coach-ask-losers"),
            Self::MarkBackwards => msg!("coach-ask-backwards"),
            Self::Number(task) => task.prompt(position, strategy),
        }
    }

    /// Why it cannot be asked of the position, if it cannot.
    pub fn check(self, position: &Position, strategy: &Strategy) -> Result<(), Message> {
        let is_won = strategy.is_won(position);
        match self {
            _ if position.is_over() => Err(msg!("coach-unfit-over")),
            Self::MarkTheLosers | Self::MarkBackwards if Chart::of(position).is_none() => {
                Err(msg!("coach-unfit-no-chart"))
            }
            Self::MarkTheLosers | Self::MarkBackwards
                if size_of_chart(position) > LARGEST_TO_MARK =>
            {
                Err(msg!("coach-unfit-large", most = LARGEST_TO_MARK))
            }
            Self::WhoWins | Self::MarkTheLosers | Self::MarkBackwards => Ok(()),
            Self::Number(NumberTask::NameTheValue) => Ok(()),
            Self::BreakThePairs if is_won => Err(msg!("coach-unfit-won")),
            Self::BreakThePairs => Ok(()),
            _ if is_won => Ok(()),
            _ => Err(msg!("coach-unfit-lost")),
        }
    }

    /// Each of the answers that are right, as it is typed. All the marks of a chart are one.
    pub fn answers(self, position: &Position, strategy: &Strategy) -> Vec<String> {
        match (self, self.input()) {
            (Self::Number(task), _) => {
                task.answers(position, strategy).iter().map(u64::to_string).collect()
            }
            (_, AnswerKind::YesOrNo) => vec![strategy.outcome(position).id().into()],
            (_, AnswerKind::Cells) => {
                let key = AnswerKey::of(position, strategy);
                Vec::from_iter(key.map(|key| join(key.losing_cells(), ", ")))
            }
            _ => {
                let wins = strategy.first_wins(position, MOST_ANSWERS);
                wins.iter().map(ToString::to_string).collect()
            }
        }
    }
}
