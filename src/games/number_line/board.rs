//! The number line as a track.

use super::rules::{NumberLine, Say};
use crate::rules::{
    Board, Cell, Edit, MAX_NUMBER, Motion, MoveArgs, NumberLineShape, Place, Shape,
    step_through_pile,
};

impl Board for NumberLine {
    fn shape(&self) -> Shape<'_> {
        Shape::NumberLine(NumberLineShape {
            end: self.end(),
            at: self.at(),
            step: self.step(),
            reach: self.reach(),
            finish: self.finish(),
            blocked: self.blocked(),
        })
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let Place::Cell(Cell { first: number, second: None }) = place else { return None };
        Some(MoveArgs::new(&[number]))
    }

    fn cell_of(&self, typed: MoveArgs) -> Option<Cell> {
        Some(Cell::single(typed.first()))
    }

    fn sideways(&self, from: Say, motion: Motion) -> Say {
        step_through_pile(self, from, motion)
    }

    fn at_cell(&self, cell: Cell) -> Option<Self> {
        self.standing_on(cell.first)
    }

    fn edited(&self, edit: Edit) -> Option<Self> {
        let (mut end, mut step, mut blocked) = (self.end(), self.step(), self.blocked().clone());
        match edit {
            Edit::ToggleBlocked(cell) => blocked = blocked.toggled(cell.first),
            Edit::Lengthen => end = MAX_NUMBER.min(end + 1),
            Edit::Shorten => (blocked, end) = (blocked.without(end..=end), end.checked_sub(1)?),
            Edit::LongerStep => step = MAX_NUMBER.min(step + 1),
            Edit::ShorterStep => step -= 1,
            Edit::StartAt(_) | Edit::AddRow | Edit::RemoveRow | Edit::NextChessPiece => {
                return None;
            }
        }
        Self::new(end, step, blocked, self.at()).ok()
    }
}
