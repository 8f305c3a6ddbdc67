//! A whole position: one game or a sum of them, in normal or misère play.

use std::fmt;

use rand::RngExt;

use super::moves::{index_of, require};
use super::{Action, Dice, IllegalMove, Kind, Move, Part, pick};

/// Everything about a game at one moment, except whose turn it is: both sides have the same moves.
/// It is read from and written as one line of text.
///
/// ```
/// use nimsum::Position;
///
/// let start: Position = "Nim [3, 4, 5]".parse()?;
/// let next = start.play("1 2".parse()?)?;
/// assert_eq!(next.to_string(), "nim 1 4 5");
/// assert!(!next.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// Never empty.
    pub(crate) parts: Vec<Part>,
    /// Whoever cannot move wins.
    pub(crate) misere: bool,
}

impl Position {
    /// The position after a move.
    ///
    /// # Errors
    /// If the rules do not allow the move here.
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.apply(chosen)?;
        Ok(next)
    }

    /// Whether the player to move has no move.
    pub fn is_over(&self) -> bool {
        !self.parts.iter().any(Part::has_move)
    }

    pub(crate) fn of(part: Part, misere: bool) -> Self {
        Self { parts: vec![part], misere }
    }

    /// Plays in place, which spares replays a copy of every heap at every move.
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        require!(
            chosen.part.is_some() || !self.is_sum(),
            "name the part first, as in 1: {}",
            self.parts[0].move_form()
        );
        let part = index_of(chosen.part.unwrap_or(1), self.parts.len(), "part")?;
        self.parts[part].play(chosen.action)
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, legal: Move) -> Self {
        self.play(legal).expect("the move came from the rules")
    }

    pub(crate) fn is_sum(&self) -> bool {
        self.parts.len() > 1
    }

    /// The game, unless this is a sum.
    pub(crate) fn lone(&self) -> Option<&Part> {
        (!self.is_sum()).then(|| &self.parts[0])
    }

    pub(crate) fn kind(&self) -> Kind {
        self.lone().map_or(Kind::Sum, |part| part.kind())
    }

    pub(crate) fn size(&self) -> u128 {
        self.parts.iter().map(|part| part.size()).sum()
    }

    pub(crate) fn move_in(&self, part: usize, action: Action) -> Move {
        Move { part: self.is_sum().then_some(part as u64 + 1), action }
    }

    /// Reads a typed move and checks it, giving it in the form that output uses.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, String> {
        let typed: Move = text.parse().map_err(|error| format!("{error}"))?;
        self.play(typed).map_err(|error| error.to_string())?;
        let action = match &self.parts[typed.part()] {
            Part::Heaps(heaps) => {
                heaps.action(heaps.heap_of(typed.action), heaps.cut_of(typed.action))
            }
            _ => typed.action,
        };
        Ok(self.move_in(typed.part(), action))
    }

    /// Every pile as `(part, pile)`.
    pub(crate) fn piles(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let parts = self.parts.iter().enumerate();
        parts.flat_map(|(index, part)| (0..part.piles()).map(move |pile| (index, pile)))
    }

    pub(crate) fn pile_of(&self, legal: Move) -> (usize, usize) {
        (legal.part(), self.parts[legal.part()].pile_of(legal.action))
    }

    /// Every move, lazily: there may be more than could ever be visited.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        let parts = self.parts.iter().enumerate();
        parts.flat_map(move |(index, part)| {
            part.actions().map(move |action| self.move_in(index, action))
        })
    }

    pub(crate) fn move_count(&self) -> u128 {
        self.piles().map(|(part, pile)| self.parts[part].move_count(pile)).sum()
    }

    /// All the moves if there are at most `most`. Otherwise that many, from piles picked at
    /// random, and every other one the smallest of its pile, since those keep a game going.
    pub(crate) fn sample_moves(&self, most: usize, dice: &mut Dice) -> Vec<Move> {
        if self.move_count() <= most as u128 {
            return self.moves().collect();
        }
        let live = self.piles().filter(|&(part, pile)| self.parts[part].move_count(pile) > 0);
        let live: Vec<_> = live.collect();
        let sample = (0..most).filter_map(|turn| {
            let &(part, pile) = pick(&live, dice)?;
            let game = &self.parts[part];
            let choices = if turn % 2 == 0 { game.move_count(pile) } else { 1 };
            Some(self.move_in(part, game.nth_move(pile, dice.random_range(0..choices))))
        });
        sample.collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            f.write_str(if index > 0 { " + " } else { "" })?;
            (**part).fmt(f)?;
        }
        f.write_str(if self.misere { " misere" } else { "" })
    }
}
