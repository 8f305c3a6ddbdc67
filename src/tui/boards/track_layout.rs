//! How large the cells of a track are, and how many go in a row.

use crate::tui::pane::Pane;
use crate::words::digits;

/// The heights of a row: in tall boxes, in low ones, and as bare numbers.
const TALL: usize = 5;
const LOW: usize = 3;
pub const BARE: usize = 1;
/// The space in a box beside its number, and the box's height, largest first.
const BOXES: [(usize, usize); 7] =
    [(7, TALL), (5, TALL), (3, TALL), (2, TALL), (3, LOW), (2, LOW), (1, LOW)];
/// Tall boxes look crowded unless each row has this many lines to itself.
const LINES_FOR_A_TALL_ROW: u64 = 8;
const SCROLLING_PADDING: usize = 2;
/// Lines of a scrolling track that cannot be counted on to show a whole step.
const SCROLLING_SLACK: usize = 4;
/// A track that scrolls has rows of whole tens, or of half a ten in a narrow window.
const ROUND_ROW: u64 = 10;
/// A cell that shows only its last digits, and the line that parts those from the row's number.
const CUT_CELL_WIDTH: usize = 4;
const MARGIN_GAP: usize = 2;
const LEAST_DIGITS: usize = 2;

#[derive(Clone, Copy)]
pub struct TrackLayout {
    /// A cell's width inside its box.
    pub inner: usize,
    pub height: usize,
    pub columns: u64,
    /// Room for each row's first number, when cells show only their last digits.
    pub margin: usize,
}

impl TrackLayout {
    pub fn width(&self) -> usize {
        self.margin + self.columns as usize * (self.inner + 1) + 1
    }

    /// The largest boxes that show the whole track, or else boxes that scroll, or else bare
    /// numbers.
    pub fn choose(pane: &Pane, end: u64, step: u64) -> Self {
        let (label, cells) = (digits(end).max(LEAST_DIGITS), end + 1);
        let across = |inner: usize, margin: usize| {
            (pane.width().saturating_sub(margin + 1) / (inner + 1)).max(1) as u64
        };
        for (padding, height) in BOXES {
            let (inner, lines) = (label + padding, pane.height() as u64);
            let rows = cells.div_ceil(across(inner, 0));
            if rows <= lines / height as u64
                && (height == LOW || rows * LINES_FOR_A_TALL_ROW <= lines)
            {
                return Self { inner, height, columns: cells.div_ceil(rows), margin: 0 };
            }
        }
        let round = |columns: u64| match columns / ROUND_ROW {
            0 => columns.min(ROUND_ROW / 2),
            tens => tens * ROUND_ROW,
        };
        let inner = label + SCROLLING_PADDING;
        let columns = round(across(inner, 0));
        let sure_rows = (pane.height().saturating_sub(SCROLLING_SLACK) / LOW) as u64;
        if columns >= ROUND_ROW && columns * sure_rows > step {
            return Self { inner, height: LOW, columns, margin: 0 };
        }
        let whole_numbers = across(label + 1, 0) >= ROUND_ROW;
        let (inner, margin) =
            if whole_numbers { (label + 1, 0) } else { (CUT_CELL_WIDTH, label + MARGIN_GAP) };
        Self { inner, height: BARE, columns: round(across(inner, margin)), margin }
    }
}
