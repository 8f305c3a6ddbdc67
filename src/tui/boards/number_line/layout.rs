//! How large the cells of a number line are, and how many go in a row.

use crate::i18n::digits;
use crate::tui::pane::Pane;

/// The heights of a row: in tall boxes, in low ones, and as bare numbers.
const TALL: usize = 5;
const LOW: usize = 3;
pub const BARE: usize = 1;
/// The space in a cell beside its number, and the cell's height, largest first.
const BOXES: [(usize, usize); 7] =
    [(7, TALL), (5, TALL), (3, TALL), (2, TALL), (3, LOW), (2, LOW), (1, LOW)];
const BARE_CELLS: [(usize, usize); 4] = [(3, BARE), (2, BARE), (1, BARE), (0, BARE)];
/// Tall boxes look crowded unless each row has this many lines to itself.
const LINES_FOR_A_TALL_ROW: usize = 8;
const SCROLLING_PADDING: usize = 2;
/// Lines of a scrolling number line that cannot be counted on to show a whole step.
const SCROLLING_SLACK: usize = 4;
/// Rows that follow no pattern have whole tens, or half a ten in a narrow window.
const ROUND_ROW: u64 = 10;
/// A cell that shows only its last digits, and the line that parts those from the row's number.
const CUT_CELL_WIDTH: usize = 4;
const MARGIN_GAP: usize = 2;
const LEAST_DIGITS: usize = 2;

#[derive(Clone, Copy)]
pub struct NumberLineLayout {
    /// Room for a cell's number.
    pub label: usize,
    /// A cell's width without the line or the space before it.
    pub inner: usize,
    pub height: usize,
    pub columns: u64,
    /// Room for each row's first number, when cells show only their last digits.
    pub margin: usize,
}

fn label_width(end: u64) -> usize {
    digits(end).max(LEAST_DIGITS)
}

/// In the smallest boxes.
pub fn width_for_one_row(end: u64) -> u64 {
    let (padding, _) = BOXES[BOXES.len() - 1];
    (end + 1).saturating_mul((label_width(end) + padding + 1) as u64).saturating_add(1)
}

/// How many cells fit side by side.
fn across(pane: &Pane, inner: usize, margin: usize) -> u64 {
    (pane.width().saturating_sub(margin + 1) / (inner + 1)).max(1) as u64
}

impl NumberLineLayout {
    pub fn width(&self) -> usize {
        self.margin + self.columns as usize * (self.inner + 1) + 1
    }

    /// One row if that fits. Else the whole number line in rows of a multiple of `pattern`, which
    /// put that into columns, or without one of ten; else in any rows; else scrolling.
    pub fn choose(pane: &Pane, end: u64, step: u64, pattern: Option<u64>) -> Self {
        let multiple = pattern.unwrap_or(ROUND_ROW);
        let any_size = || BOXES.into_iter().chain(BARE_CELLS);
        let whole = |size, multiple| Self::whole(pane, end, size, multiple);
        let one_row = BOXES.into_iter().find_map(|size| whole(size, end + 1));
        one_row
            .or_else(|| any_size().find_map(|size| whole(size, multiple)))
            .or_else(|| any_size().find_map(|size| whole(size, 1)))
            .unwrap_or_else(|| Self::scrolling(pane, end, step, multiple))
    }

    /// All the cells, in rows as even as a `multiple` allows, if they fit.
    fn whole(
        pane: &Pane,
        end: u64,
        (padding, height): (usize, usize),
        multiple: u64,
    ) -> Option<Self> {
        let (label, cells) = (label_width(end), end + 1);
        let inner = label + padding;
        let most = Some(across(pane, inner, 0) / multiple * multiple).filter(|&most| most > 0)?;
        let rows = cells.div_ceil(most);
        let lines_a_row = if height == TALL { LINES_FOR_A_TALL_ROW } else { height };
        let columns = cells.div_ceil(rows).next_multiple_of(multiple).min(cells);
        (rows <= (pane.height() / lines_a_row) as u64).then_some(Self {
            label,
            inner,
            height,
            columns,
            margin: 0,
        })
    }

    fn scrolling(pane: &Pane, end: u64, step: u64, multiple: u64) -> Self {
        let round = |most: u64| {
            let multiples = [multiple, ROUND_ROW, ROUND_ROW / 2].into_iter();
            let mut fitting = multiples.filter(|&multiple| (2..=most).contains(&multiple));
            fitting.next().map_or(most, |multiple| most / multiple * multiple)
        };
        let label = label_width(end);
        let inner = label + SCROLLING_PADDING;
        let (most, sure_rows) =
            (across(pane, inner, 0), (pane.height().saturating_sub(SCROLLING_SLACK) / LOW) as u64);
        if most >= ROUND_ROW && round(most) * sure_rows > step {
            return Self { label, inner, height: LOW, columns: round(most), margin: 0 };
        }
        let whole_numbers = across(pane, label + 1, 0) >= ROUND_ROW;
        let (inner, margin) =
            if whole_numbers { (label + 1, 0) } else { (CUT_CELL_WIDTH, label + MARGIN_GAP) };
        Self {
            label: inner - 1,
            inner,
            height: BARE,
            columns: round(across(pane, inner, margin)),
            margin,
        }
    }
}
