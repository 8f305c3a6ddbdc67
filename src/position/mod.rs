//! Positions and moves, and their notation. A position is one game or a sum of several, in normal
//! or misère play. Who wins it is the business of `solver`.

pub mod as_text;
mod counting;
mod kind;
mod moves;
mod names;
mod notation;
mod reader;
#[cfg(test)]
mod tests;

pub use kind::PositionKind;
pub use moves::{Move, PileId};
pub use names::Name;
pub use reader::Reading;

use crate::games::AnyGame;
use crate::i18n::msg;
use crate::rules::{
    Chessboard, Ending, IllegalMove, MoveArgs, NumberLineShape, PileKind, Rules, Shape, index_of,
    require_legal,
};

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
    /// The games of the sum. There is always at least one.
    parts: Vec<AnyGame>,
    pub(crate) ending: Ending,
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
        !self.parts.iter().any(AnyGame::has_move)
    }

    pub(crate) fn of(game: impl Into<AnyGame>, ending: Ending) -> Self {
        Self { parts: vec![game.into()], ending }
    }

    /// `parts` must not be empty.
    pub(crate) fn sum(parts: Vec<AnyGame>, ending: Ending) -> Self {
        Self { parts, ending }
    }

    pub(crate) fn with_ending(&self, ending: Ending) -> Self {
        Self { ending, ..self.clone() }
    }

    /// The index of the part that a typed move names.
    fn named_part(&self, typed: Move) -> Result<usize, IllegalMove> {
        require_legal!(
            typed.part.is_some() || !self.is_sum(),
            msg!(
                "rules-missing-part",
                example = self.moves().next().map_or("1: 1 1".into(), |it| it.to_string())
            )
        );
        index_of(typed.part.unwrap_or(1), self.parts.len(), "part")
    }

    /// Checks that a move is legal, and returns it in its standard form.
    pub(crate) fn check(&self, typed: Move) -> Result<Move, IllegalMove> {
        let part = self.named_part(typed)?;
        Ok(self.move_in(part, self.parts[part].check_move(typed.args)?))
    }

    /// Like [`Self::play`], but in place. Replaying a game this way avoids copying every heap at
    /// every move.
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        let legal = self.check(chosen)?;
        self.parts[legal.part()].apply(legal.args);
        Ok(())
    }

    /// Makes a move that is known to be legal, and panics if it is not.
    pub(crate) fn apply_legal(&mut self, legal: Move) {
        self.apply(legal).expect("the move came from the rules");
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, legal: Move) -> Self {
        self.play(legal).expect("the move came from the rules")
    }

    pub(crate) fn parts(&self) -> &[AnyGame] {
        &self.parts
    }

    pub(crate) fn part(&self, index: usize) -> &AnyGame {
        &self.parts[index]
    }

    pub(crate) fn is_sum(&self) -> bool {
        self.parts.len() > 1
    }

    /// The game, unless this is a sum.
    pub(crate) fn single_game(&self) -> Option<&AnyGame> {
        if let [part] = &self.parts[..] { Some(part) } else { None }
    }

    /// The shape of the board, unless this is a sum.
    pub(crate) fn shape(&self) -> Option<Shape<'_>> {
        self.single_game().map(AnyGame::shape)
    }

    /// The number of pieces in each pile. This is empty for a sum, and for a board without piles.
    pub(crate) fn sizes(&self) -> &[u64] {
        self.shape().map(Shape::sizes).unwrap_or_default()
    }

    /// The board, if the position is a number line on its own.
    pub(crate) fn number_line(&self) -> Option<NumberLineShape<'_>> {
        self.shape()?.number_line()
    }

    /// The board, if the position is the `grid` game on its own.
    pub(crate) fn chessboard(&self) -> Option<Chessboard<'_>> {
        self.shape()?.chessboard()
    }

    /// What the piles are called. In a sum they are called heaps, whatever its parts are.
    pub(crate) fn pile_kind(&self) -> PileKind {
        self.shape().map(Shape::pile_kind).unwrap_or_default()
    }

    /// Whether the position is a single pile that can never split, so that it has no nim-sum worth
    /// showing.
    pub(crate) fn is_one_whole_pile(&self) -> bool {
        let piles = self.shape().and_then(Shape::piles);
        piles.is_some_and(|piles| piles.sizes.len() == 1 && !piles.cut_anywhere)
    }

    /// How many pieces a legal move takes, or how many cells it goes.
    pub(crate) fn amount(&self, legal: Move) -> u128 {
        let game = self.part(legal.part());
        let by_size = || game.size().abs_diff(game.after(legal.args).size());
        game.cut_of(legal.args).map_or_else(by_size, |cut| cut.take.into())
    }

    pub(crate) fn size(&self) -> u128 {
        self.parts.iter().map(AnyGame::size).sum()
    }

    /// Makes a move of the whole position from a move in the part with this index.
    pub(crate) fn move_in(&self, part: usize, args: MoveArgs) -> Move {
        Move { part: self.is_sum().then_some(part as u64 + 1), args }
    }

    pub(crate) fn piles(&self) -> impl DoubleEndedIterator<Item = PileId> {
        let parts = self.parts.iter().enumerate();
        parts.flat_map(|(part, game)| (0..game.pile_count()).map(move |pile| PileId { part, pile }))
    }

    pub(crate) fn pile_of(&self, legal: Move) -> PileId {
        PileId { part: legal.part(), pile: self.parts[legal.part()].pile_of(legal.args) }
    }

    pub(crate) fn moves_in(&self, PileId { part, pile }: PileId) -> u128 {
        self.parts[part].moves_in(pile)
    }

    pub(crate) fn nth_move(&self, PileId { part, pile }: PileId, index: u128) -> Move {
        self.move_in(part, self.parts[part].nth_move(pile, index))
    }

    /// Every move, part by part. Do not collect this unless the position is known to be small.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        let parts = self.parts.iter().enumerate();
        parts.flat_map(move |(index, part)| part.moves().map(move |each| self.move_in(index, each)))
    }

    pub(crate) fn total_moves(&self) -> u128 {
        self.parts.iter().map(AnyGame::total_moves).sum()
    }
}
