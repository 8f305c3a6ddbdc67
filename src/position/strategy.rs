//! A solved game: quick answers for its start and for every position that can follow.

use super::method::Method;
use super::moves::Move;
use super::state::Position;
use super::wins::{Wanted, Wins};
use crate::games::AnyGame;
use crate::theory::{Formula, GrundySum, MoveSink, Outcome, STEP_LIMIT, Search};

/// How many winning moves a board is given in all, and for one pile.
const MOST_ON_A_BOARD: usize = 200_000;
const MOST_IN_A_PILE: usize = 500;
/// How many moves are looked into, if each takes fewer steps than this; otherwise just one. These
/// decide which move the computer picks, so seeded games rest on them.
const MOVES_TO_TRY: [(u128, usize); 2] = [(500, 200), (10_000_000, 8)];
/// Finding a searched position costs about as much as trying this many of its moves.
const MOVES_PER_LOOKUP: u128 = 10;

/// How a strategy knows how long a game lasts, where no formula says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lengths {
    /// The search has visited every position.
    Searched,
    /// It visits those that are small, when it is asked.
    IfSmall,
}

/// Says who wins, with which moves and why, without a wait. Clones share the work behind it.
///
/// It must be asked only about the start that it was made for, positions that can follow from
/// that, and the cells of their charts.
#[derive(Clone)]
pub struct Strategy {
    pub(super) method: Method,
    search: Search<AnyGame>,
    lengths: Lengths,
}

impl Strategy {
    pub(super) fn new(method: Method, search: Search<AnyGame>, lengths: Lengths) -> Self {
        Self { method, search, lengths }
    }

    /// The values of the parts, if the method rests on nothing else.
    pub(super) fn values(&self) -> Option<&GrundySum<AnyGame>> {
        if let Method::Values(sum) = &self.method { Some(sum) } else { None }
    }

    /// The formula with the game that it is for, if the position is solved by one.
    pub(super) fn formula<'a>(
        &'a self,
        position: &'a Position,
    ) -> Option<(&'a dyn Formula<AnyGame>, &'a AnyGame)> {
        let Method::Formula(formula) = &self.method else { return None };
        Some((formula.as_ref(), position.single_game()?))
    }

    /// Whether the player to move can force a win.
    pub fn is_won(&self, position: &Position) -> bool {
        match &self.method {
            Method::Formula(formula) => formula.is_won(position.part(0)),
            Method::Values(sum) => sum.value(position.parts()) != 0,
            Method::Misere(theory) => theory.is_won(position.parts()),
            Method::Search => self.search.is_won(position.parts()),
        }
    }

    pub fn outcome(&self, position: &Position) -> Outcome {
        Outcome::win_if(self.is_won(position))
    }

    /// Counts the winning moves and lists the first `most`.
    pub fn wins(&self, position: &Position, most: usize) -> Wins {
        self.gather(position, Wanted { counted: true, ..Wanted::first(most) })
    }

    /// The same without the count, which may take far longer.
    pub fn first_wins(&self, position: &Position, most: usize) -> Vec<Move> {
        self.gather(position, Wanted::first(most)).listed
    }

    /// Whether counting the winning moves takes no more than the work budget.
    pub fn can_count_wins(&self, position: &Position) -> bool {
        self.method
            .sum()
            .is_none_or(|sum| sum.steps_to_count(position.parts()) <= STEP_LIMIT.into())
    }

    /// Lists the first winning moves of each pile: enough for any part of a board in view.
    pub fn wins_in_every_pile(&self, position: &Position) -> Wins {
        let most_per_pile = most_per_pile(position);
        self.gather(position, Wanted { most: usize::MAX, most_per_pile, counted: true })
    }

    fn gather(&self, position: &Position, wanted: Wanted) -> Wins {
        Wins::gather(wanted, |sink| self.find_wins(position, None, sink))
    }

    /// Whoever knows the `nim_sum` spares it a look at every pile.
    pub(super) fn find_wins(
        &self,
        position: &Position,
        nim_sum: Option<u64>,
        sink: &mut MoveSink<Move>,
    ) {
        match &self.method {
            Method::Formula(formula) => sink.convert(
                |win| position.move_in(0, win),
                |sink| formula.find_wins(position.part(0), sink),
            ),
            Method::Values(sum) => {
                let value = nim_sum.unwrap_or_else(|| sum.value(position.parts()));
                sink.convert(
                    |(part, win)| position.move_in(part, win),
                    |sink| sum.find_wins(position.parts(), value, sink),
                )
            }
            Method::Misere(theory) => sink.convert(
                |(part, win)| position.move_in(part, win),
                |sink| theory.find_wins(position.parts(), sink),
            ),
            Method::Search => {
                let moves = position.moves().zip(self.search.winning(position.parts()));
                let mut wins: Vec<_> =
                    moves.filter_map(|(each, wins)| wins.then_some(each)).collect();
                wins.sort_unstable();
                sink.push_all(wins.iter().copied(), wins.len() as u128);
            }
        }
    }

    /// The winning moves that end the game soonest or, where lengths are unknown, leave least.
    pub fn quickest_wins(&self, position: &Position) -> Vec<Move> {
        if let Some(wins) =
            self.formula(position).and_then(|(formula, game)| formula.quickest_wins(game))
        {
            return wins.into_iter().map(|win| position.move_in(0, win)).collect();
        }
        let (most, most_per_pile) = (self.moves_to_try(position), most_per_pile(position));
        least(self.gather(position, Wanted { most, most_per_pile, counted: false }).listed, |win| {
            let next = position.after(win);
            (self.moves_left(&next).unwrap_or(u128::MAX), next.size())
        })
    }

    /// In a lost position: a move that is hard to answer, if the game knows how to find one.
    pub fn trap(&self, position: &Position) -> Option<Move> {
        let (formula, game) = self.formula(position)?;
        Some(position.move_in(0, formula.trap(game)?))
    }

    /// How many moves can be looked into without a wait.
    pub fn moves_to_try(&self, position: &Position) -> usize {
        let steps_for_each = match &self.method {
            Method::Formula(formula) => formula.effort(position.part(0)),
            Method::Values(sum) => sum.effort(position.parts()),
            Method::Misere(theory) if self.lengths == Lengths::IfSmall => {
                theory.effort(position.parts())
            }
            Method::Misere(_) | Method::Search => {
                (position.total_moves() + MOVES_PER_LOOKUP) * position.piles().count() as u128
            }
        };
        let fitting = MOVES_TO_TRY.into_iter().find(|&(steps, _)| steps_for_each < steps);
        fitting.map_or(1, |(_, moves)| moves)
    }

    /// Both sides' moves to the end, when the winner hurries and the loser stalls.
    pub fn moves_left(&self, position: &Position) -> Option<u128> {
        let known = match &self.method {
            Method::Formula(formula) => formula.moves_left(position.part(0)),
            _ if self.lengths == Lengths::Searched => self.search.moves_left(position.parts()),
            _ => None,
        };
        known.or_else(|| self.search.moves_left_if_small(position.parts()))
    }
}

fn most_per_pile(position: &Position) -> usize {
    (MOST_ON_A_BOARD / position.piles().count()).clamp(1, MOST_IN_A_PILE)
}

/// The moves that share the least rank.
pub fn least<R: Ord>(moves: Vec<Move>, rank: impl Fn(Move) -> R) -> Vec<Move> {
    if moves.len() == 1 {
        return moves;
    }
    let ranks: Vec<R> = moves.iter().map(|&each| rank(each)).collect();
    let best = ranks.iter().min();
    let ranked = moves.into_iter().zip(&ranks);
    ranked.filter(|&(_, rank)| Some(rank) == best).map(|(each, _)| each).collect()
}
