//! All that the solver has to say about one position.

use super::reasons::textbook_reason;
use super::refusal::Refusal;
use crate::position::{Move, Position};
use crate::solver::Solver;
use crate::theory::{Budget, Outcome, SolveError};

/// Who wins a position, with which moves, and why.
#[derive(Debug, Clone)]
pub struct Analysis {
    outcome: Outcome,
    grundy: Option<u64>,
    moves_left: Option<u128>,
    winning_moves: Vec<Move>,
    winning_move_count: Option<u128>,
    why: String,
}

/// Solves a position, listing at most `max_moves` of its winning moves.
///
/// ```
/// let analysis = nimsum::analyze(&"nim 11 15 8".parse()?, 100)?;
/// assert_eq!(analysis.outcome(), nimsum::Outcome::Win);
/// assert_eq!(analysis.winning_moves()[0].to_string(), "1 4");
/// assert_eq!(analysis.winning_move_count(), Some(3));
/// assert_eq!((analysis.grundy(), analysis.moves_left()), (Some(12), Some(23)));
/// assert!(analysis.why().contains("nim-sum"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the position needs more than the work budget, a few seconds' worth of steps, or if
/// its condition on the take overflows.
pub fn analyze(position: &Position, max_moves: usize) -> Result<Analysis, Refusal> {
    Analysis::new(position, max_moves, &mut Solver::default(), &mut Budget::standard())
        .map_err(Refusal::of)
}

impl Analysis {
    /// A heap of 10^18 can have more winning moves than any memory holds.
    const MAX_LISTED: usize = 1_000_000;

    pub(crate) fn new(
        position: &Position,
        max_moves: usize,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let strategy = solver.solve(position, budget)?;
        let most = max_moves.min(Self::MAX_LISTED);
        let (winning_moves, winning_move_count) = if strategy.can_count_wins(position) {
            let wins = strategy.wins(position, most);
            (wins.listed, Some(wins.count))
        } else {
            let mut listed = strategy.first_wins(position, most + 1);
            let count = (listed.len() <= most).then_some(listed.len() as u128);
            listed.truncate(most);
            (listed, count)
        };
        Ok(Self {
            outcome: strategy.outcome(position),
            grundy: solver.grundy(position, &strategy),
            moves_left: strategy.moves_left(position),
            winning_moves,
            winning_move_count,
            why: textbook_reason(&strategy, position).to_string(),
        })
    }

    /// The result of perfect play for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The Grundy value: `None` in misère play, and where only the outcome is quick to find.
    pub fn grundy(&self) -> Option<u64> {
        self.grundy
    }

    /// Both sides' moves to the end when the winner hurries and the loser stalls. Always known for
    /// Nim and the number line.
    pub fn moves_left(&self) -> Option<u128> {
        self.moves_left
    }

    /// The first winning moves in numeric order, never more than a million. A move and its mirror
    /// image are given once.
    pub fn winning_moves(&self) -> &[Move] {
        &self.winning_moves
    }

    /// How many winning moves there are, listed or not. `None` if there are more than are listed,
    /// and counting them would take longer than the work budget allows.
    pub fn winning_move_count(&self) -> Option<u128> {
        self.winning_move_count
    }

    /// The reason in one sentence. Its wording may change between releases.
    pub fn why(&self) -> &str {
        &self.why
    }
}
