//! The winning moves that a board marks, and the losing positions that it names.

use crate::explain;
use crate::i18n::{join, width};
use crate::position::{Move, PileId, Position};
use crate::rules::Shape;
use crate::solver::Strategy;

/// More piles, or longer sizes, are no longer taken in at a glance.
const MAX_PILES_IN_A_WORD: usize = 8;
const LONGEST_WORD: usize = 23;
/// More would not fit in any window.
const MAX_WINS_NAMED: usize = 12;
const MAX_AHEAD: usize = 6;

/// `1 4 5`, if the position is a few piles and no more.
pub fn sizes_in_a_word(position: &Position) -> Option<String> {
    let sizes = position.shape().and_then(Shape::piles)?.sizes;
    let word = (sizes.len() <= MAX_PILES_IN_A_WORD).then(|| join(sizes, " "))?;
    (width(&word) <= LONGEST_WORD).then_some(word)
}

/// What hint mode shows of a position, worked out once and not for every frame.
pub struct Stars {
    in_order: Vec<Move>,
    /// Sorted so that a pile finds its own without a look at the rest.
    by_pile: Vec<(PileId, Move)>,
    /// A cut and its mirror image are two, as they are on the board.
    pub count: u128,
    /// Whether there are more than that, among moves that were too many to list.
    pub are_more: bool,
    /// What each winning move leaves, in their order, if all of them can be named.
    pub(super) left: Option<Vec<String>>,
    /// The losing positions after those that the winning moves leave.
    pub(super) ahead: Vec<String>,
}

impl Stars {
    pub fn new(position: &Position, strategy: &Strategy) -> Self {
        let wins = strategy.wins_in_every_pile(position);
        let mirror = |win: &Move| {
            Some(position.move_in(win.part(), position.part(win.part()).mirror_of(win.args)?))
        };
        let mirrors: Vec<_> = wins.listed.iter().filter_map(mirror).collect();
        let count = wins.count + mirrors.len() as u128;
        let are_more = !mirrors.is_empty() && wins.count > wins.listed.len() as u128;
        let mut in_order = [wins.listed, mirrors].concat();
        in_order.sort_unstable();
        let mut by_pile: Vec<_> =
            in_order.iter().map(|&win| (position.pile_of(win), win)).collect();
        by_pile.sort_unstable();
        let is_short = sizes_in_a_word(position).is_some();
        let named = Some(&in_order).filter(|wins| is_short && wins.len() <= MAX_WINS_NAMED);
        let left_by = |&win: &Move| sizes_in_a_word(&position.after(win));
        let left = named.and_then(|wins| wins.iter().map(left_by).collect());
        let listable = is_short && position.is_nim();
        let ahead = if listable {
            explain::losing_ahead(strategy, position, MAX_AHEAD)
        } else {
            Vec::new()
        };
        let ahead = ahead.iter().filter_map(sizes_in_a_word).collect();
        Self { in_order, by_pile, count, are_more, left, ahead }
    }

    /// In numeric order.
    pub fn in_order(&self) -> &[Move] {
        &self.in_order
    }

    pub(super) fn left_by(&self, win: Move) -> Option<String> {
        Some(self.left.as_ref()?[self.in_order.binary_search(&win).ok()?].clone())
    }

    pub(super) fn in_pile(&self, pile: PileId) -> impl Iterator<Item = Move> {
        let from = self.by_pile.partition_point(|&(each, _)| each < pile);
        self.by_pile[from..].iter().map_while(move |&(each, win)| (each == pile).then_some(win))
    }
}
