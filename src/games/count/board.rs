//! The number line as a track.

use super::rules::{NumberLine, Say};
use crate::rules::{
    Board, Cell, MAX_NUMBER, Motion, Numbers, Place, Shape, Track, TrackEdit, step_through_pile,
};

impl Board for NumberLine {
    fn shape(&self) -> Shape<'_> {
        Shape::Track(Track {
            end: self.end(),
            at: self.at(),
            step: self.step(),
            reach: self.reach(),
            finish: self.finish(),
            blocked: self.blocked(),
        })
    }

    fn move_at(&self, place: Place) -> Option<Numbers> {
        let Place::Cell(Cell { across, up: None }) = place else { return None };
        Some(Numbers::new(&[across]))
    }

    fn cell_of(&self, typed: Numbers) -> Option<Cell> {
        Some(Cell::on_track(typed.first()))
    }

    fn sideways(&self, from: Say, motion: Motion) -> Say {
        step_through_pile(self, from, motion)
    }

    fn at_cell(&self, cell: Cell) -> Option<Self> {
        self.standing_on(cell.across)
    }

    fn edited(&self, edit: TrackEdit) -> Option<Self> {
        let (mut end, mut step, mut blocked) = (self.end(), self.step(), self.blocked().clone());
        match edit {
            TrackEdit::ToggleBlocked(cell) => blocked = blocked.toggled(cell),
            TrackEdit::Lengthen => end = MAX_NUMBER.min(end + 1),
            TrackEdit::Shorten => {
                (blocked, end) = (blocked.without(end..=end), end.checked_sub(1)?)
            }
            TrackEdit::LongerStep => step = MAX_NUMBER.min(step + 1),
            TrackEdit::ShorterStep => step -= 1,
        }
        Self::new(end, step, blocked, self.at()).ok()
    }
}
