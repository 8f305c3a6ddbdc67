//! How large the tiles of a number line are, and how many go in a row.

use crate::i18n::digits;
use crate::tui::kit::Pane;

/// The lines that one row of tiles takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RowSize {
    /// Above the tiles, for the token and the labels of the steps.
    pub headroom: usize,
    pub tile: usize,
}

const fn row(headroom: usize, tile: usize) -> RowSize {
    RowSize { headroom, tile }
}

const HUGE: RowSize = row(3, 5);
const LARGE: RowSize = row(2, 3);
const MEDIUM: RowSize = row(1, 3);
const SMALL: RowSize = row(1, 2);
const SLIM: RowSize = row(0, 1);
/// The size of the rows where the token is, and of the others, largest first. A long line stays
/// whole by making the rows that are far from the play slim.
const SIZES: [(RowSize, RowSize); 11] = [
    (HUGE, HUGE),
    (LARGE, LARGE),
    (LARGE, MEDIUM),
    (MEDIUM, MEDIUM),
    (SMALL, SMALL),
    (LARGE, row(0, 2)),
    (MEDIUM, row(0, 2)),
    (MEDIUM, SLIM),
    (SMALL, SLIM),
    (row(0, 2), row(0, 2)),
    (SLIM, SLIM),
];
/// The token's row, and the next, which a step may reach into.
pub const NEAR_ROWS: u64 = 2;
/// A line of at most this many cells is one row if it can be.
const LONGEST_SINGLE_ROW: u64 = 16;
/// Rows that follow no pattern have whole tens, or half a ten in a narrow window.
const ROUND_ROW: u64 = 10;
/// Room on a tile for a glyph and a space before the number.
const GLYPH_ROOM: usize = 2;
/// The same, and a space on each side.
const WIDE_PADDING: usize = 4;
/// A tile that shows only the last digits of its number, and the gap after the row's own number.
const CUT_TILE_WIDTH: usize = 5;
const MARGIN_GAP: usize = 2;

#[derive(Clone, Copy)]
pub struct LineLayout {
    /// How many digits of its number a tile has room for.
    pub digits: usize,
    pub tile_width: usize,
    pub columns: u64,
    pub near: RowSize,
    pub far: RowSize,
    /// Room before each row: for its first number if tiles show only their last digits, or for a
    /// glyph that its first tile has no room for.
    pub margin: usize,
}

/// How many tiles fit side by side.
fn across(pane: &Pane, tile_width: usize, margin: usize) -> u64 {
    ((pane.width().saturating_sub(margin) + 1) / (tile_width + 1)) as u64
}

impl RowSize {
    pub fn height(self) -> usize {
        self.headroom + self.tile
    }
}

impl LineLayout {
    pub fn width(&self) -> usize {
        self.margin + self.columns as usize * (self.tile_width + 1) - 1
    }

    pub fn height(&self, rows: u64) -> u64 {
        let near = rows.min(NEAR_ROWS);
        let far_height = (rows - near).saturating_mul(self.far.height() as u64);
        far_height.saturating_add(near * self.near.height() as u64)
    }

    /// One row if the line is short. Else the whole line in rows of a multiple of `pattern`, which
    /// puts that into columns, or without one of ten; else in any rows; else scrolling.
    pub fn choose(pane: &Pane, end: u64, step: u64, pattern: Option<u64>) -> Self {
        let multiple = pattern.unwrap_or(ROUND_ROW);
        let is_short = end < LONGEST_SINGLE_ROW;
        // A short line would rather have two rows of wide tiles than one of narrow ones.
        let has_room_for_two = is_short && pane.height() >= 2 * LARGE.height();
        let short = [
            is_short.then_some((end + 1, WIDE_PADDING)),
            has_room_for_two.then_some((pattern.unwrap_or(1), WIDE_PADDING)),
            is_short.then_some((end + 1, GLYPH_ROOM)),
        ];
        let in_rows = [(multiple, GLYPH_ROOM), (multiple, 0), (1, GLYPH_ROOM), (1, 0)];
        let mut ways = short.into_iter().flatten().chain(in_rows);
        ways.find_map(|(multiple, padding)| Self::whole(pane, end, multiple, padding))
            .unwrap_or_else(|| Self::scrolling(pane, end, step, multiple))
    }

    /// All the cells on the largest tiles that fit and have at least this much `padding`, in rows
    /// as even as the `multiple` allows.
    fn whole(pane: &Pane, end: u64, multiple: u64, padding: usize) -> Option<Self> {
        let (digits, cells) = (digits(end).max(2), end + 1);
        let with = |(near, far): (RowSize, RowSize), tile_width: usize| {
            let margin = usize::from(tile_width == digits);
            let most = across(pane, tile_width, margin) / multiple * multiple;
            let rows = (most > 0).then(|| cells.div_ceil(most))?;
            let columns = cells.div_ceil(rows).next_multiple_of(multiple).min(cells);
            let layout = Self { digits, tile_width, columns, near, far, margin };
            (layout.height(rows) <= pane.height() as u64).then_some(layout)
        };
        SIZES.into_iter().find_map(|sizes| {
            let widths = if sizes.0 == HUGE { 8..=10 } else { 2..=digits.max(4) + 2 };
            let widths = widths.rev().filter(|&width| width >= digits + padding);
            widths.into_iter().find_map(|width| with(sizes, width))
        })
    }

    fn scrolling(pane: &Pane, end: u64, step: u64, multiple: u64) -> Self {
        let round = |most: u64| {
            let multiples = [multiple, ROUND_ROW, ROUND_ROW / 2].into_iter();
            let mut fitting = multiples.filter(|&multiple| (2..=most).contains(&multiple));
            fitting.next().map_or(most.max(1), |multiple| most / multiple * multiple)
        };
        let whole = digits(end).max(2);
        let is_wide_enough = |&width: &usize| across(pane, width, 1) >= ROUND_ROW;
        let (digits, tile_width, margin) =
            match (whole..=whole + GLYPH_ROOM).rev().find(is_wide_enough) {
                Some(width) => (whole, width, usize::from(width == whole)),
                None if whole < CUT_TILE_WIDTH => (whole, whole + 1, 0),
                None => (CUT_TILE_WIDTH - 1, CUT_TILE_WIDTH, whole + MARGIN_GAP),
            };
        let columns = round(across(pane, tile_width, margin));
        // The overview takes a line, and the token's own row cannot be counted on to show a step.
        let shows_a_step = |size: &RowSize| {
            let rows = pane.height().saturating_sub(1) / size.height();
            rows.saturating_sub(1) as u64 * columns > step
        };
        let size = [MEDIUM, row(0, 2)].into_iter().find(shows_a_step).unwrap_or(SLIM);
        Self { digits, tile_width, columns, near: size, far: size, margin }
    }
}
