//! How large the cells of a grid are, and which of them are in view.

use std::ops::Range;

use crate::explain::Chart;
use crate::i18n::digits;
use crate::tui::kit::Pane;

/// Between the numbers at the side and the squares.
const AXIS_GAP: usize = 1;
/// The sizes of a square in columns and pixels, largest first, for a grid that fits whole. The
/// widths are odd, so that a glyph has a middle to stand in.
const ROOMY_SQUARES: [(usize, usize); 4] = [(9, 8), (7, 6), (5, 4), WIDE_SQUARE];
/// For a grid that scrolls: with numbers of up to two digits, and with longer ones.
const NARROW_SQUARE: (usize, usize) = (3, 2);
const WIDE_SQUARE: (usize, usize) = (5, 2);
/// For a wide chessboard, whose traps make a picture. Only one column in so many has its number.
const DENSE_SQUARE: (usize, usize) = (2, 2);
pub const LABELLED_COLUMNS: u64 = 5;
/// The most cells that stay in view beyond the cursor.
const CURSOR_MARGIN: u64 = 2;
/// And behind the token, where few moves go.
const TOKEN_MARGIN: u64 = 1;

pub struct GridLayout {
    /// Left of the cells.
    pub margin: usize,
    /// In columns, and in pixels.
    pub square: (usize, usize),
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

/// Squares of an even number of whole rows start half a row down, which puts their middle on a row.
fn first_pixel(square_height: usize) -> usize {
    usize::from(square_height.is_multiple_of(4))
}

impl GridLayout {
    /// The squares may take `height` rows of the pane.
    pub fn choose(
        pane: &Pane,
        height: usize,
        chart: &Chart,
        [token, cursor]: [[u64; 2]; 2],
    ) -> Self {
        let [across, down] = chart.width_and_height().unwrap_or([1, 1]);
        // Piles count from 0, and a chessboard from 1.
        let last_number = |length: u64| length - u64::from(!chart.is_chessboard());
        let margin = digits(last_number(down)) + AXIS_GAP;
        let most = |(columns, pixels): (usize, usize)| {
            let room = (2 * height).saturating_sub(first_pixel(pixels));
            [pane.width().saturating_sub(margin) / columns, room / pixels].map(|most| most as u64)
        };
        let fits = |&square: &(usize, usize)| across <= most(square)[0] && down <= most(square)[1];
        let smallest = if chart.is_chessboard() && across > most(NARROW_SQUARE)[0] {
            DENSE_SQUARE
        } else if digits(last_number(across)) < NARROW_SQUARE.0 {
            NARROW_SQUARE
        } else {
            WIDE_SQUARE
        };
        let square = ROOMY_SQUARES.into_iter().find(fits).unwrap_or(smallest);
        let (columns, rows) = (across.min(most(square)[0]), down.min(most(square)[1]));
        let sideways = if chart.is_chessboard() { window_ahead } else { window };
        Self {
            margin,
            square,
            columns: sideways(across, columns, token[0], cursor[0]),
            rows: window_ahead(down, rows, token[1], cursor[1]),
        }
    }

    pub fn is_dense(&self) -> bool {
        self.square == DENSE_SQUARE
    }

    /// Whether the numbers of the columns are too long to show more than their last digits.
    pub fn cuts_numbers(&self) -> bool {
        !self.is_dense() && digits(self.columns.end) >= WIDE_SQUARE.0
    }

    /// The left column of the squares in this column of the chart.
    pub fn left(&self, column: u64) -> usize {
        self.margin + (column - self.columns.start) as usize * self.square.0
    }

    /// The top pixel of the squares in this row of the chart.
    pub fn top(&self, row: u64) -> usize {
        first_pixel(self.square.1) + (row - self.rows.start) as usize * self.square.1
    }

    /// The line that the glyphs of those squares go on.
    pub fn text_line(&self, row: u64) -> usize {
        (self.top(row) + (self.square.1 - 1) / 2) / 2
    }
}
