//! Which of a board's piles or parts are in view, when there are too many.

use std::ops::Range;

use super::view::View;
use crate::i18n::{join, msg};
use crate::tui::kit::{Pane, Tone};

/// How many rows stay in view on each side of a wanted one, if there is room.
const NEIGHBOURS: usize = 2;

pub struct InView {
    pub rows: Range<usize>,
    all: usize,
}

impl InView {
    /// As many of `all` rows of this `height` as fit in `room` lines. The `wanted` rows are kept in
    /// view, and the later one wins if they are too far apart.
    pub fn new(
        all: usize,
        height: usize,
        room: usize,
        wanted: [Option<usize>; 2],
        view: &mut View,
    ) -> Self {
        let page = if all * height > room { (room.saturating_sub(1) / height).max(1) } else { all };
        let with_neighbours = |row: usize| [row + NEIGHBOURS, row.saturating_sub(NEIGHBOURS), row];
        let wanted = wanted.into_iter().flatten().flat_map(with_neighbours).map(|row| row as u64);
        let top = view.top(all as u64, page as u64, wanted) as usize;
        Self { rows: top..all.min(top + page), all }
    }

    /// The lines that [`Self::draw_rest`] takes.
    pub fn rest_height(&self) -> usize {
        usize::from(self.rows.len() < self.all)
    }

    /// Says how many rows are out of view.
    pub fn draw_rest(&self, pane: &mut Pane, y: usize) {
        let hidden = [("↑", self.rows.start), ("↓", self.all - self.rows.end)];
        let more = hidden.into_iter().filter(|&(_, rows)| rows > 0);
        let more = more.map(|(arrow, rows)| format!("{arrow} {}", msg!("board-more-rows", rows)));
        pane.centre(y, join(more, "   "), Tone::Faint);
    }
}
