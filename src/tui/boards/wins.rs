//! The winning moves that a board marks, and the traps that it names.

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
const MAX_AHEAD: usize = 3;

/// `1 4 5`, if the position is a few piles and no more.
pub fn sizes_in_a_word(position: &Position) -> Option<String> {
    let sizes = position.shape().and_then(Shape::piles)?.sizes;
    let word = (sizes.len() <= MAX_PILES_IN_A_WORD).then(|| join(sizes, " "))?;
    (width(&word) <= LONGEST_WORD).then_some(word)
}

/// The sizes of a few piles, or the number that a line has reached.
pub fn short_name(position: &Position) -> Option<String> {
    sizes_in_a_word(position).or_else(|| position.number_line().map(|line| line.at.to_string()))
}

/// What hint mode shows of a position, worked out once and not for every frame.
pub struct Wins {
    in_order: Vec<Move>,
    /// Sorted so that a pile finds its own without a look at the rest.
    by_pile: Vec<(PileId, Move)>,
    /// What each winning move leaves, in their order, if all of them can be named.
    left: Option<Vec<String>>,
    /// The traps after those that the winning moves leave.
    pub(super) ahead: Vec<Position>,
}

impl Wins {
    /// A cut and its mirror image are two moves here, as they are on the board.
    pub fn new(position: &Position, strategy: &Strategy) -> Self {
        let listed = strategy.wins_in_every_pile(position).listed;
        let mirror = |win: &Move| {
            Some(position.move_in(win.part(), position.part(win.part()).mirror_of(win.args)?))
        };
        let mirrors: Vec<_> = listed.iter().filter_map(mirror).collect();
        let mut wins = Self::only(position, [listed, mirrors].concat());
        if position.is_nim() && sizes_in_a_word(position).is_some() {
            wins.ahead = explain::losing_ahead(strategy, position, MAX_AHEAD);
            wins.ahead.retain(|trap| !trap.is_over());
        }
        wins
    }

    /// Just these winning moves, and no traps ahead.
    pub fn only(position: &Position, mut in_order: Vec<Move>) -> Self {
        in_order.sort_unstable();
        let mut by_pile: Vec<_> =
            in_order.iter().map(|&win| (position.pile_of(win), win)).collect();
        by_pile.sort_unstable();
        let are_named = in_order.len() <= MAX_WINS_NAMED && sizes_in_a_word(position).is_some();
        let left_by = |&win: &Move| sizes_in_a_word(&position.after(win));
        let left = if are_named { in_order.iter().map(left_by).collect() } else { None };
        Self { in_order, by_pile, left, ahead: Vec::new() }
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
