//! A start that is being changed on the board, by its shape.

use crate::games::AnyGame;
use crate::position::{PileId, Position};
use crate::rules::{
    Cell, Edit, Ending, Grid, MAX_ENTRIES, MAX_NUMBER, Motion, Place, Rules, Shape,
};
use crate::tui::boards::{Scene, View};

const FAR_STEP: u64 = 10;
const NEW_PILE_SIZE: u64 = 3;

/// One game, not a sum, and a cursor on it. A change that would make no legal position does
/// nothing.
pub struct Draft {
    position: Position,
    /// Piles are resized from this, so that an option which a small size cuts down comes back.
    original: AnyGame,
    /// A cell of a number line or a chessboard, or else the index of a pile.
    cursor: Cell,
}

/// The number after a sideways motion.
fn nudged(number: u64, motion: Motion) -> u64 {
    let step = if motion.is_far() { FAR_STEP } else { 1 };
    if motion.is_backwards() { number.saturating_sub(step) } else { MAX_NUMBER.min(number + step) }
}

/// The cursor after a motion up or down, by `row` at a time.
fn scrolled(cursor: u64, motion: Motion, row: u64, view: &View) -> u64 {
    let distance = match motion {
        Motion::Home | Motion::End => MAX_NUMBER,
        Motion::PageUp | Motion::PageDown => row * view.page,
        _ => row,
    };
    if motion.is_backwards() { cursor.saturating_sub(distance) } else { cursor + distance }
}

impl Draft {
    pub fn new(game: AnyGame, ending: Ending) -> Self {
        let cursor = match game.shape() {
            Shape::NumberLine(number_line) => Cell::single(number_line.end.min(number_line.at + 1)),
            Shape::Grid(Grid::Chessboard(chessboard)) => {
                chessboard.beside(chessboard.at, Motion::Right)
            }
            _ => Cell::default(),
        };
        Self { position: Position::of(game.clone(), ending), original: game, cursor }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    fn game(&self) -> &AnyGame {
        self.position.part(0)
    }

    pub fn shape(&self) -> Shape<'_> {
        self.game().shape()
    }

    pub fn scene(&self) -> Scene<'_> {
        let scene = Scene::of(&self.position);
        match self.shape() {
            Shape::NumberLine(_) | Shape::Grid(Grid::Chessboard(_)) => {
                Scene { cursor: Some(self.cursor), ..scene }
            }
            _ => Scene { pile: Some(PileId::in_single_game(self.cursor.first as usize)), ..scene },
        }
    }

    fn replace(&mut self, edited: Option<AnyGame>) {
        if let Some(game) = edited {
            self.position = Position::of(game, self.position.ending);
        }
        if let Some(chessboard) = self.shape().chessboard() {
            return self.cursor = chessboard.nearest(self.cursor);
        }
        self.cursor.first = self.cursor.first.min(match self.shape() {
            Shape::NumberLine(number_line) => number_line.end,
            Shape::Grid(_) | Shape::Rule(_) => 0,
            Shape::Piles(_) => self.game().pile_count() as u64 - 1,
        });
    }

    /// `change` is given the sizes of the piles, and the one under the cursor.
    fn resize(&mut self, change: impl FnOnce(&mut Vec<u64>, usize)) {
        let mut sizes = self.shape().sizes().to_vec();
        change(&mut sizes, self.cursor.first as usize);
        self.replace(self.original.with_sizes(sizes));
    }

    pub fn steer(&mut self, motion: Motion, view: &View) {
        if let Some(chessboard) = self.shape().chessboard() {
            return self.cursor = chessboard.beside(self.cursor, motion);
        }
        let cursor = self.cursor.first;
        self.cursor.first = match (self.shape(), motion) {
            (Shape::NumberLine(_), _) if motion.is_sideways() => nudged(cursor, motion),
            (Shape::NumberLine(_), _) => scrolled(cursor, motion, view.columns, view),
            _ if motion.is_sideways() => {
                return self.resize(|sizes, pile| sizes[pile] = nudged(sizes[pile], motion));
            }
            (Shape::Grid(_), Motion::Up | Motion::Down) => {
                return self.resize(|sizes, _| sizes[1] = nudged(sizes[1], motion.reversed()));
            }

            (Shape::Piles(piles), Motion::Up | Motion::Down) if piles.kind.is_bottom_up() => {
                scrolled(cursor, motion.reversed(), 1, view)
            }
            _ => scrolled(cursor, motion, 1, view),
        };
        self.replace(None);
    }

    pub fn edit(&mut self, edit: Edit) {
        self.replace(self.game().edited(edit));
    }

    /// Makes the edit at the cursor.
    pub fn edit_here(&mut self, edit: fn(Cell) -> Edit) {
        self.edit(edit(self.cursor));
    }

    pub fn add_pile(&mut self) {
        if self.shape().sizes().len() < MAX_ENTRIES {
            self.cursor.first += 1;
            self.resize(|sizes, pile| sizes.insert(pile, NEW_PILE_SIZE));
        }
    }

    pub fn remove_pile(&mut self) {
        self.resize(|sizes, pile| drop(sizes.drain(pile..=pile)));
    }

    pub fn click(&mut self, place: Place) {
        match (self.shape(), place) {
            (Shape::NumberLine(_) | Shape::Grid(Grid::Chessboard(_)), Place::Cell(cell)) => {
                self.cursor = cell;
                self.edit_here(Edit::ToggleBlocked);
            }
            (_, Place::Cell(cell)) => self.resize(|sizes, _| *sizes = cell.numbers()),
            (shape, Place::InPile { pile, halves }) if pile < shape.sizes().len() => {
                self.cursor.first = pile as u64;
                self.resize(|sizes, pile| sizes[pile] = halves / 2 + 1);
            }
            _ => {}
        }
    }
}
