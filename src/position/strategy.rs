//! A solved game: quick answers for its start and for every position that can follow.

use std::sync::Arc;

use super::moves::{Move, PileId};
use super::state::Position;
use super::wins::{Wanted, Wins};
use crate::games::Part;
use crate::rules::PileKind;
use crate::theory::{
    Formula, Found, Outcome, PileWorth, Search, Sum, fit_in_groups, searched_reason,
};
use crate::words::{Message, msg};

/// How many winning moves a board is given in all, and for one pile.
const MOST_ON_A_BOARD: usize = 200_000;
const MOST_IN_A_PILE: usize = 500;
/// How many moves are looked into, if each takes fewer steps than this; otherwise just one. These
/// decide which move the computer picks, so seeded games rest on them.
const MOVES_TO_TRY: [(u128, usize); 2] = [(500, 200), (10_000_000, 8)];
/// Finding a searched position costs about as much as trying this many of its moves.
const MOVES_PER_LOOKUP: u128 = 10;

#[derive(Clone)]
pub(super) enum Method {
    /// One game alone, by a shortcut of its own.
    Formula(Arc<dyn Formula<Part>>),
    /// Normal play, by the Grundy values of the parts.
    Values(Arc<Sum<Part>>),
    /// Misère play, by trying every move.
    Search,
}

/// Says who wins, with which moves and why, without a wait. Clones share the work behind it.
///
/// It must be asked only about the start that it was made for, positions that can follow from
/// that, and the cells of their charts.
#[derive(Clone)]
pub struct Strategy {
    method: Method,
    /// Also measures the length of small games whose method does not.
    search: Search<Part>,
}

impl Strategy {
    pub(super) fn new(method: Method, search: Search<Part>) -> Self {
        Self { method, search }
    }

    /// The values of the parts, if the method rests on nothing else.
    pub(super) fn values(&self) -> Option<&Sum<Part>> {
        if let Method::Values(sum) = &self.method { Some(sum) } else { None }
    }

    /// The formula with the game that it is for, if the position is solved by one.
    pub(super) fn formula<'a>(
        &'a self,
        position: &'a Position,
    ) -> Option<(&'a dyn Formula<Part>, &'a Part)> {
        let Method::Formula(formula) = &self.method else { return None };
        Some((formula.as_ref(), position.lone()?))
    }

    /// Whether the player to move can force a win.
    pub fn is_won(&self, position: &Position) -> bool {
        match &self.method {
            Method::Formula(formula) => formula.is_won(position.part(0)),
            Method::Values(sum) => sum.value(position.parts()) != 0,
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

    /// Lists the first winning moves of each pile: enough for any part of a board in view.
    pub fn wins_in_every_pile(&self, position: &Position) -> Wins {
        let most_per_pile = most_per_pile(position);
        self.gather(position, Wanted { most: usize::MAX, most_per_pile, counted: true })
    }

    fn gather(&self, position: &Position, wanted: Wanted) -> Wins {
        Wins::gather(wanted, |found| self.find_wins(position, None, found))
    }

    /// Whoever knows the `nim_sum` spares it a look at every pile.
    pub(super) fn find_wins(
        &self,
        position: &Position,
        nim_sum: Option<u64>,
        found: &mut Found<Move>,
    ) {
        match &self.method {
            Method::Formula(formula) => found.convert(
                |win| position.move_in(0, win),
                |found| formula.find_wins(position.part(0), found),
            ),
            Method::Values(sum) => {
                let value = nim_sum.unwrap_or_else(|| sum.value(position.parts()));
                found.convert(
                    |(part, win)| position.move_in(part, win),
                    |found| sum.find_wins(position.parts(), value, found),
                )
            }
            Method::Search => {
                let moves = position.moves().zip(self.search.winning(position.parts()));
                let mut wins: Vec<_> =
                    moves.filter_map(|(each, wins)| wins.then_some(each)).collect();
                wins.sort_unstable();
                found.push_all(wins.iter().copied(), wins.len() as u128);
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
            Method::Search => {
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
            Method::Values(_) => None,
            Method::Search => self.search.moves_left(position.parts()),
        };
        known.or_else(|| self.search.moves_left_if_small(position.parts()))
    }

    /// Why the position is won or lost, in a sentence or two.
    pub fn why(&self, position: &Position) -> Message {
        let picture =
            self.formula(position).and_then(|(formula, game)| formula.picture_in_words(game));
        Message::sentences(picture.into_iter().chain([self.why_under_the_picture(position)]))
    }

    /// The same, for a reader who has hint mode's board in view.
    pub fn why_under_the_picture(&self, position: &Position) -> Message {
        match &self.method {
            _ if position.is_over() => msg!("why-over", ending = position.ending),
            Method::Formula(formula) => formula.reason(position.part(0)),
            Method::Values(sum) => sum.reason(position.parts()),
            Method::Search => searched_reason(self.outcome(position)),
        }
    }

    /// What a pile adds to the nim-sum, if it counts.
    pub fn pile_value(&self, position: &Position, PileId { part, pile }: PileId) -> Option<u64> {
        match &self.method {
            Method::Formula(formula) => formula.pile_value(position.part(part), pile),
            Method::Values(sum) => sum.0[part].pile_value(position.part(part), pile),
            Method::Search => None,
        }
    }

    /// The nim-sum of the piles' values, where the method rests on one.
    pub fn nim_sum(&self, position: &Position) -> Option<u64> {
        match &self.method {
            Method::Formula(formula) => formula.nim_sum(position.part(0)),
            Method::Values(sum) => Some(sum.value(position.parts())),
            Method::Search => None,
        }
    }

    /// Whether that nim-sum would point the wrong way here.
    pub fn nim_sum_misleads(&self, position: &Position) -> bool {
        self.formula(position).is_some_and(|(formula, game)| formula.nim_sum_misleads(game))
    }

    /// Whether the position is heaps that are each worth their size, and nothing else.
    pub fn is_nim(&self, position: &Position) -> bool {
        self.pile_worth() == PileWorth::Size && position.pile_kind() == PileKind::Heap
    }

    /// Whether it is Nim that is best explained by its groups: two heaps need none, and large ones
    /// have too many.
    pub fn rests_on_groups(&self, position: &Position) -> bool {
        self.is_nim(position) && position.sizes().len() > 2 && fit_in_groups(position.sizes())
    }

    pub fn pile_worth(&self) -> PileWorth {
        match &self.method {
            Method::Formula(formula) => formula.pile_worth(),
            Method::Values(sum) => sum.pile_worth(),
            Method::Search => PileWorth::Unknown,
        }
    }
}

fn most_per_pile(position: &Position) -> usize {
    (MOST_ON_A_BOARD / position.piles().count()).clamp(1, MOST_IN_A_PILE)
}

/// The moves that share the least rank.
pub fn least<R: Ord>(moves: Vec<Move>, rank: impl Fn(Move) -> R) -> Vec<Move> {
    let ranks: Vec<R> = moves.iter().map(|&each| rank(each)).collect();
    let best = ranks.iter().min();
    let ranked = moves.into_iter().zip(&ranks);
    ranked.filter(|&(_, rank)| Some(rank) == best).map(|(each, _)| each).collect()
}
