//! A whole position: one game or a sum of them, in normal or misère play.

use std::fmt;

use rand::RngExt;

use super::moves::{Move, PileId};
use crate::games::AnyGame;
use crate::i18n::msg;
use crate::rules::{
    Board, Chessboard, Ending, IllegalMove, MoveArgs, NumberLineShape, PileKind, Rng, Rules, Shape,
    index_of, pick, require_legal,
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
    /// Never empty.
    pub(super) parts: Vec<AnyGame>,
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

    pub(crate) fn of(part: AnyGame, ending: Ending) -> Self {
        Self { parts: vec![part], ending }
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

    /// The move in the form that output uses, if it is legal.
    pub(crate) fn check(&self, typed: Move) -> Result<Move, IllegalMove> {
        let part = self.named_part(typed)?;
        Ok(self.move_in(part, self.parts[part].read_move(typed.numbers)?))
    }

    /// Plays in place, which spares replays a copy of every heap at every move.
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        let part = self.named_part(chosen)?;
        self.parts[part].play(chosen.numbers)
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

    /// The pieces in each pile. A sum has none, nor has a track.
    pub(crate) fn sizes(&self) -> &[u64] {
        self.shape().map(Shape::sizes).unwrap_or_default()
    }

    /// The track, if the position is one and nothing else.
    pub(crate) fn number_line(&self) -> Option<NumberLineShape<'_>> {
        self.shape()?.number_line()
    }

    /// The field, if the position is one and nothing else.
    pub(crate) fn chessboard(&self) -> Option<Chessboard<'_>> {
        self.shape()?.chessboard()
    }

    /// What the piles are called. A sum's are called heaps, whatever its parts.
    pub(crate) fn pile_kind(&self) -> PileKind {
        self.shape().map(Shape::pile_kind).unwrap_or_default()
    }

    /// Whether there is one pile from start to end, so that there is nothing to add up.
    pub(crate) fn is_one_whole_pile(&self) -> bool {
        let piles = self.shape().and_then(Shape::piles);
        piles.is_some_and(|piles| piles.sizes.len() == 1 && !piles.cut_anywhere)
    }

    /// How many pieces a legal move takes, or how many cells it goes.
    pub(crate) fn amount(&self, legal: Move) -> u128 {
        let game = self.part(legal.part());
        let by_size = || game.size() - game.after(legal.numbers).size();
        game.cut_of(legal.numbers).map_or_else(by_size, |cut| cut.take.into())
    }

    pub(crate) fn size(&self) -> u128 {
        self.parts.iter().map(AnyGame::size).sum()
    }

    pub(crate) fn move_in(&self, part: usize, numbers: MoveArgs) -> Move {
        Move { part: self.is_sum().then_some(part as u64 + 1), numbers }
    }

    pub(crate) fn piles(&self) -> impl DoubleEndedIterator<Item = PileId> {
        let parts = self.parts.iter().enumerate();
        parts.flat_map(|(part, game)| (0..game.piles()).map(move |pile| PileId { part, pile }))
    }

    pub(crate) fn pile_of(&self, legal: Move) -> PileId {
        PileId { part: legal.part(), pile: self.parts[legal.part()].pile_of(legal.numbers) }
    }

    pub(crate) fn moves_in(&self, PileId { part, pile }: PileId) -> u128 {
        self.parts[part].moves_in(pile)
    }

    pub(crate) fn nth_move(&self, PileId { part, pile }: PileId, index: u128) -> Move {
        self.move_in(part, self.parts[part].nth_move(pile, index))
    }

    /// Every move, lazily: there may be more than could ever be visited.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        let parts = self.parts.iter().enumerate();
        parts.flat_map(move |(index, part)| part.moves().map(move |each| self.move_in(index, each)))
    }

    pub(crate) fn total_moves(&self) -> u128 {
        self.parts.iter().map(AnyGame::total_moves).sum()
    }

    /// All the moves if there are at most `most`. Otherwise that many, from piles picked at
    /// random, and every other one the smallest of its pile, since those keep a game going.
    pub(crate) fn sample_moves(&self, most: usize, rng: &mut Rng) -> Vec<Move> {
        if self.total_moves() <= most as u128 {
            return self.moves().collect();
        }
        let live: Vec<_> = self.piles().filter(|&pile| self.moves_in(pile) > 0).collect();
        let sample = (0..most).filter_map(|turn| {
            let &pile = pick(&live, rng)?;
            let choices = if turn % 2 == 0 { self.moves_in(pile) } else { 1 };
            Some(self.nth_move(pile, rng.random_range(0..choices)))
        });
        sample.collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            f.write_str(if index > 0 { " + " } else { "" })?;
            part.fmt(f)?;
        }
        f.write_str(self.ending.suffix())
    }
}
