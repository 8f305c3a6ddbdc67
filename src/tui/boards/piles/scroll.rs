//! Which rows of piles are in view, when there are too many.

use super::row_layout::{BoardRow, LABEL_PADDING};
use crate::i18n::{join, msg};
use crate::tui::boards::scene::Scene;
use crate::tui::boards::view::View;
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

/// How many rows stay in view on each side of the chosen one.
const NEIGHBOURS: u64 = 2;

pub struct InView<'a> {
    pub rows: &'a [BoardRow],
    pub above: usize,
    below: usize,
}

impl<'a> InView<'a> {
    /// In `room` lines, at one a row if they do not all fit. It keeps the last move in view, unless
    /// the chosen one is too far from it.
    pub fn new(scene: &Scene, rows: &'a [BoardRow], room: usize, view: &mut View) -> Self {
        let page = if rows.len() > room { room.saturating_sub(1) } else { rows.len() };
        let last = scene.last.map(|(before, played)| before.pile_of(played));
        let row_of = |id| rows.iter().position(|row| row.pile() == Some(id)).map(|row| row as u64);
        let with_neighbours = |row: u64| {
            let is_in_chessboard =
                |row: &&BoardRow| matches!(row, BoardRow::Chessboard { line: 1.., .. });
            let own_lines =
                rows[row as usize + 1..].iter().take_while(is_in_chessboard).count() as u64;
            [row + own_lines.max(NEIGHBOURS), row.saturating_sub(NEIGHBOURS), row + own_lines, row]
        };
        let wanted =
            [last, scene.pile].into_iter().flatten().filter_map(row_of).flat_map(with_neighbours);
        let above = view.top(rows.len() as u64, page as u64, wanted) as usize;
        let end = rows.len().min(above + page);
        Self { rows: &rows[above..end], above, below: rows.len() - end }
    }

    /// The lines that [`Self::draw_rest`] takes.
    pub fn rest_height(&self) -> usize {
        usize::from(self.above + self.below > 0)
    }

    /// Says how many rows are out of view.
    pub fn draw_rest(&self, pane: &mut Pane, y: usize) {
        let hidden =
            [("↑", self.above), ("↓", self.below)].into_iter().filter(|&(_, rows)| rows > 0);
        let more = hidden.map(|(arrow, rows)| format!("{arrow} {}", msg!("board-more-rows", rows)));
        pane.put(LABEL_PADDING - 1, y, join(more, "   "), Tone::Faint);
    }
}
