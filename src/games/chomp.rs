//! Chomp: eat a square of a chocolate bar, with every square below it and to its right.
//!
//! The top left square is poisoned. Eating it is not a move, so whoever is left with it has no move
//! and loses. This file is the whole game, apart from its sentences in `assets/*/games/chomp.ftl`.

use crate::i18n::{Message, msg};
use crate::rules::{GameArgs, MoveArgs, ParseError, PileKind, Piles, SmallGame, require_readable};

const POISON: [u64; 2] = [1, 1];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Chomp {
    /// The number of squares in each row, from the top. No row is longer than the one above it.
    rows: Vec<u64>,
}

impl SmallGame for Chomp {
    const NAME: &'static str = "chomp";
    const EXAMPLE: &'static [u64] = &[8, 8, 8, 8, 8];

    fn new(rows: Vec<u64>) -> Result<Self, ParseError> {
        if let Some(above) = rows.windows(2).position(|pair| pair[1] > pair[0]) {
            return Err(ParseError::new(msg!("chomp-longer-row", row = above + 2)));
        }
        require_readable!(rows[0] > 0, msg!("chomp-no-poison"));
        Ok(Self { rows })
    }

    /// A game on plain heaps of stones would return just `Piles::heaps(..)`.
    fn board(&self) -> Piles<'_> {
        Piles { kind: PileKind::Chocolate, ..Piles::heaps(&self.rows) }
    }

    /// A move is the row and the column of a square, both counted from 1.
    fn legal_moves(&self) -> impl Iterator<Item = MoveArgs> {
        let rows = (1..).zip(&self.rows);
        let squares = rows.flat_map(|(row, &length)| (1..=length).map(move |column| [row, column]));
        squares.filter(|&square| square != POISON).map(|square| MoveArgs::new(&square))
    }

    fn apply(&mut self, bite: MoveArgs) {
        let (row, column) = (bite[0], bite[1]);
        for length in &mut self.rows[row as usize - 1..] {
            *length = (*length).min(column - 1);
        }
    }

    fn move_phrase(&self, bite: MoveArgs) -> Message {
        msg!("chomp-move", row = bite[0], column = bite[1])
    }

    // Everything from here on is optional. The game would work without it.

    const READS_RECTANGLES: bool = true;

    /// A single row is always won by eating all but the poison, so it would make a dull table.
    const TABLE_OF_PAIRS: bool = true;

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        Self::new(args.at_least_one(msg!("chomp-expected"))?)
    }

    fn why_illegal(&self, typed: MoveArgs) -> Option<Message> {
        let &[row, column] = typed.as_slice() else { return None };
        if [row, column] == POISON {
            Some(msg!("chomp-poisoned"))
        } else {
            Some(msg!("chomp-no-square", row, column))
        }
    }

    /// Any bar that fits inside this one can be reached, as long as it has the poisoned square.
    fn count_positions(&self) -> Option<f64> {
        // `ways[length]` counts the ways to fill the rows so far, from the bottom up, such that the
        // latest row has that length. The rows below it may then have any length up to its own.
        let mut ways = vec![1.0];
        for &longest in self.rows.iter().rev() {
            ways.resize(longest as usize + 1, 0.0);
            for length in 1..ways.len() {
                ways[length] += ways[length - 1];
            }
        }
        Some(ways[1..].iter().sum())
    }
}
