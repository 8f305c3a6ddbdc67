//! How large the cells of a grid are, and which of them are in view.

use std::ops::Range;

use crate::explain::Chart;
use crate::i18n::digits;
use crate::tui::pane::Pane;

/// The numbers of the columns, and the caption.
pub const AXIS_HEIGHT: usize = 2;
/// The space and the line between the numbers at the side and the cells.
pub const AXIS_GAP: usize = 2;
/// Widths and heights of a cell, largest first, for a grid that fits whole.
const ROOMY_CELLS: [(usize, usize); 3] = [(7, 3), (5, 2), (4, 1)];
/// For a grid that scrolls: with numbers of up to two digits, and with longer ones.
const NARROW_CELL: (usize, usize) = (3, 1);
pub const WIDE_CELL: (usize, usize) = (5, 1);
/// For a wide chessboard, whose losing cells make a picture. Only one column in so many has its
/// number.
const DENSE_CELL: (usize, usize) = (2, 1);
pub const LABELLED_COLUMNS: u64 = 5;
/// The most cells that stay in view beyond the cursor.
const CURSOR_MARGIN: u64 = 2;
/// And behind the token, where few moves go.
const TOKEN_MARGIN: u64 = 1;

pub struct GridLayout {
    /// Left of the cells.
    pub margin: usize,
    pub cell: (usize, usize),
    /// Those in view, counted from the top left.
    pub columns: Range<u64>,
    pub rows: Range<u64>,
}

/// `shown` cells out of `length`, along which the token goes towards 0: up to the token, if that
/// keeps the cursor in view.
fn window(length: u64, shown: u64, token: u64, cursor: u64) -> Range<u64> {
    let first = (token.max(cursor) + 1 + TOKEN_MARGIN).min(length).saturating_sub(shown);
    let first = first.min(cursor.saturating_sub(shown.saturating_sub(1).min(CURSOR_MARGIN)));
    first..first + shown
}

/// The same where the token goes the other way.
fn window_ahead(length: u64, shown: u64, token: u64, cursor: u64) -> Range<u64> {
    let mirrored = |place: u64| length.saturating_sub(place + 1);
    let behind = window(length, shown, mirrored(token), mirrored(cursor));
    length - behind.end..length - behind.start
}

impl GridLayout {
    pub fn choose(pane: &Pane, chart: &Chart, token: [u64; 2], cursor: [u64; 2]) -> Self {
        let [across, down] = chart.width_and_height().unwrap_or([1, 1]);
        // Piles count from 0, and a chessboard from 1.
        let last_number = |length: u64| length - u64::from(!chart.is_chessboard());
        let margin = digits(last_number(down)) + AXIS_GAP;
        let (width, height) =
            (pane.width().saturating_sub(margin), pane.height().saturating_sub(AXIS_HEIGHT));
        let fits =
            |&(w, h): &(usize, usize)| across <= (width / w) as u64 && down <= (height / h) as u64;
        let is_short = digits(last_number(across)) < NARROW_CELL.0;
        let cell = ROOMY_CELLS.into_iter().find(fits).unwrap_or(match () {
            _ if chart.is_chessboard() && across > (width / NARROW_CELL.0) as u64 => DENSE_CELL,
            _ if is_short => NARROW_CELL,
            _ => WIDE_CELL,
        });
        let (columns, rows) =
            (across.min((width / cell.0) as u64), down.min((height / cell.1) as u64));
        let sideways = if chart.is_chessboard() { window_ahead } else { window };
        Self {
            margin,
            cell,
            columns: sideways(across, columns, token[0], cursor[0]),
            rows: window_ahead(down, rows, token[1], cursor[1]),
        }
    }

    pub fn is_dense(&self) -> bool {
        self.cell == DENSE_CELL
    }

    /// Odd where there is room, so that a glyph has a middle to stand in.
    pub fn face_width(&self) -> usize {
        if self.is_dense() { self.cell.0 } else { (self.cell.0 - 1) | 1 }
    }
}
