//! The things that a learner can be asked to do.

use serde::Deserialize;

use super::marking::AnswerKey;
use super::number_task::NumberTask;
use crate::explain::Chart;
use crate::i18n::{Message, join, msg};
use crate::position::Position;
use crate::solver::Strategy;

/// The largest chart, as measured by [`size_of_chart`], that a learner can be asked to mark.
const MAX_CHART_SIZE: u128 = 120;
/// The most winning moves that are listed as answers. A row of Kayles can have 10^17 of them.
const MAX_ANSWERS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    WhoWins,
    FindTheMove,
    FindEveryMove,
    WinIt,
    /// Try the moves of a trap one after another, and watch each answered.
    TryMoves,
    /// Choose why something is so, among reasons that learners believe.
    PickTheReason,
    /// Mark all the losing cells of a chart, then have them checked together.
    MarkTheLosers,
    /// Mark the losing cells from the end of the game backwards. Each is checked as it is marked.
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
    /// The number of one of several reasons.
    Reason,
}

/// The size of the chart to be marked. For a chessboard this is the number of squares, because the
/// whole board is marked wherever the piece stands.
fn size_of_chart(position: &Position) -> u128 {
    position
        .chessboard()
        .map_or_else(|| position.size(), |chessboard| (chessboard.rows * chessboard.columns).into())
}

impl Task {
    pub fn answer_kind(self) -> AnswerKind {
        match self {
            Self::WhoWins => AnswerKind::YesOrNo,
            Self::FindTheMove | Self::FindEveryMove | Self::WinIt | Self::TryMoves => {
                AnswerKind::Move
            }
            Self::PickTheReason => AnswerKind::Reason,
            Self::MarkTheLosers | Self::MarkBackwards => AnswerKind::Cells,
            Self::Number(NumberTask::SplitTheHeap | NumberTask::PickUnpaired) => AnswerKind::Groups,
            Self::Number(NumberTask::PickTheHeap) => AnswerKind::Heap,
            Self::Number(_) => AnswerKind::Number,
        }
    }

    pub fn prompt(self, position: &Position, strategy: &Strategy) -> Message {
        match self {
            Self::WhoWins => msg!("coach-ask-who-wins"),
            Self::FindTheMove if position.number_line().is_some() => msg!("coach-ask-number"),
            Self::FindTheMove => msg!("coach-ask-move"),
            Self::FindEveryMove => msg!("coach-ask-every-move"),
            Self::WinIt => msg!("coach-ask-win"),
            Self::TryMoves => msg!("coach-ask-try"),
            // The step's own words are the question.
            Self::PickTheReason => Message::default(),
            Self::MarkTheLosers => msg!("coach-ask-losers"),
            Self::MarkBackwards => msg!("coach-ask-backwards"),
            Self::Number(task) => task.prompt(position, strategy),
        }
    }

    /// Checks that the task can be set on `position`. The error says why it cannot.
    pub fn check(self, position: &Position, strategy: &Strategy) -> Result<(), Message> {
        let is_won = strategy.is_won(position);
        match self {
            _ if position.is_over() => Err(msg!("coach-unfit-over")),
            Self::MarkTheLosers | Self::MarkBackwards if Chart::of(position).is_none() => {
                Err(msg!("coach-unfit-no-chart"))
            }
            Self::MarkTheLosers | Self::MarkBackwards
                if size_of_chart(position) > MAX_CHART_SIZE =>
            {
                Err(msg!("coach-unfit-large", most = MAX_CHART_SIZE))
            }
            Self::WhoWins | Self::MarkTheLosers | Self::MarkBackwards => Ok(()),
            Self::Number(NumberTask::NameTheValue) => Ok(()),
            Self::TryMoves if is_won => Err(msg!("coach-unfit-won")),
            Self::TryMoves | Self::PickTheReason => Ok(()),
            _ if is_won => Ok(()),
            _ => Err(msg!("coach-unfit-lost")),
        }
    }

    /// Every right answer, as the learner would type it. For a chart there is a single answer,
    /// which lists all the losing cells.
    pub fn answers(self, position: &Position, strategy: &Strategy) -> Vec<String> {
        match (self, self.answer_kind()) {
            (Self::Number(task), _) => {
                task.answers(position, strategy).iter().map(u64::to_string).collect()
            }
            (_, AnswerKind::Reason) => Vec::new(),
            (_, AnswerKind::YesOrNo) => vec![strategy.outcome(position).id().into()],
            (_, AnswerKind::Cells) => {
                let key = AnswerKey::of(position, strategy);
                Vec::from_iter(key.map(|key| join(key.losing_cells(), ", ")))
            }
            _ => {
                let wins = strategy.first_wins(position, MAX_ANSWERS);
                wins.iter().map(ToString::to_string).collect()
            }
        }
    }
}
