//! How large the pieces of piles in rows are, and where each column of a row starts.

use super::notes;
use super::pieces::CHOSEN_GAP;
use crate::i18n::{digits, msg, width};
use crate::rules::{Labels, Piles};
use crate::tui::boards::extent::Extent;
use crate::tui::kit::{Pane, Piece, PieceKind};

/// Pieces are counted in fives, and a pile of several lines has whole ones in each.
const FIVE: usize = 5;
/// A longer pile has a wider gap after each five.
const LONGEST_WITHOUT_FIVES: u64 = 9;
/// For the pointer before a pile's number.
pub const POINTER_WIDTH: usize = 2;
/// Between a pile's count and its pieces, and between those and its notes.
pub const GAP: usize = 2;
/// The most lines that one pile gets, in large pieces and in glyphs.
const LINES_OF_LARGE_PIECES: usize = 3;
const LINES_OF_GLYPHS: usize = 5;
/// Pieces up to this size would rather have their notes under the count than be smaller still.
const LARGEST_WITH_NOTES_UNDER: usize = 4;
const LONGEST_BAR: usize = 100;
const LEAST_BAR: usize = 12;

/// Where a pile's notes go.
#[derive(Clone, Copy, PartialEq)]
pub enum NotesGo {
    AfterPieces,
    UnderCount,
}

/// From the left: the pile's number and count, its pieces, and its notes.
#[derive(Clone, Copy)]
pub struct RowLayout {
    pub piece: Piece,
    pub rows: usize,
    /// The most pieces that a pile has or had.
    pub most: u64,
    /// The column after the pile's count.
    pub count_end: usize,
    pub pieces_start: usize,
    pub pieces_width: usize,
    pub notes_width: usize,
    pub notes_go: NotesGo,
    pub per_line: usize,
    /// The lines of pieces that the largest pile takes, or `None` if piles are bars.
    pub lines: Option<usize>,
    pub row_height: usize,
}

impl RowLayout {
    /// The lowest layout with pieces of this `size` for so many `rows` of at `most` so many pieces,
    /// or `None` if that needs more than `[width, height]`. Glyphs always get one: if they are too
    /// wide they become bars, and if too many they scroll.
    pub fn new(
        piles: Piles,
        rows: usize,
        most: u64,
        size: usize,
        room: [usize; 2],
    ) -> Option<Self> {
        let number_end = POINTER_WIDTH
            + match piles.labels {
                Labels::Single => 0,
                Labels::Numbered if rows == 1 => 0,
                Labels::Pair => {
                    [msg!("board-first"), msg!("board-both")].map(width).into_iter().max()?
                }
                Labels::Numbered => 1 + digits(rows as u64),
            };
        let (count_end, note) = (number_end + GAP + digits(most), notes::widest(piles.kind, most));
        let beside = Self {
            piece: Piece::of(piles.kind, size),
            rows,
            most,
            count_end,
            pieces_start: count_end + GAP,
            pieces_width: 0,
            notes_width: GAP + note,
            notes_go: NotesGo::AfterPieces,
            per_line: 1,
            lines: None,
            row_height: 1,
        };
        let under = Self {
            pieces_start: (count_end + GAP).max(note + 1),
            notes_width: 0,
            notes_go: NotesGo::UnderCount,
            ..beside
        };
        let [width, height] = room;
        let fitting =
            |layout: Self, lines| layout.filled(width, lines).filter(|it| it.height() <= height);
        if size > Piece::GLYPH {
            // Large pieces on several lines would look like several piles, unless there is only
            // one.
            let lines = if rows == 1 { LINES_OF_LARGE_PIECES } else { 1 };
            let is_small = size <= LARGEST_WITH_NOTES_UNDER;
            return fitting(beside, lines).or_else(|| is_small.then(|| fitting(under, 1))?);
        }
        let counted = beside.filled(width, 1).or_else(|| fitting(under, 1));
        Some(
            counted
                .or_else(|| fitting(beside, LINES_OF_GLYPHS))
                .unwrap_or_else(|| beside.as_bars(width)),
        )
    }

    /// With its pieces on at most so many lines, if they fit the width.
    fn filled(mut self, width: usize, most_lines: usize) -> Option<Self> {
        let room = width.checked_sub(self.pieces_start + CHOSEN_GAP + self.notes_width)?;
        // There is a column after the last glyph, for a bracket.
        let span = |pieces: usize| self.x(pieces - 1) + self.piece.width.max(2);
        let mut per_line = (1..=room).take_while(|&pieces| span(pieces) <= room).last()?;
        if self.most > per_line as u64 {
            per_line -= per_line % if per_line >= 2 * FIVE { 2 * FIVE } else { FIVE };
        }
        if self.most > (per_line * most_lines) as u64 || per_line == 0 {
            return None;
        }
        let per_line = per_line.min(self.most.max(1) as usize);
        let lines = (self.most as usize).div_ceil(per_line).max(1);
        (self.pieces_width, self.per_line) = (span(per_line) + CHOSEN_GAP, per_line);
        self.lines = Some(lines);
        // Large pieces need a pixel above them to be lifted into.
        let height = if self.piece.is_glyph() { lines } else { self.pixels_high() / 2 + 1 };
        let is_parted = self.notes_go == NotesGo::UnderCount || lines > 1 && self.piece.is_glyph();
        self.row_height = if is_parted { height.max(lines + 1) } else { height };
        Some(self)
    }

    fn as_bars(mut self, width: usize) -> Self {
        let room = width.saturating_sub(self.pieces_start);
        if room < LEAST_BAR + self.notes_width {
            (self.notes_width, self.notes_go) = (0, NotesGo::UnderCount);
        }
        self.pieces_width = (room - self.notes_width).min(LONGEST_BAR);
        self
    }

    /// With some air around each row, as far as the `height` allows.
    pub fn spread(mut self, height: usize) -> Self {
        let air = if self.piece.is_glyph() || self.piece.width >= 8 { 2 } else { 1 };
        self.row_height = (height / self.rows.max(1)).clamp(self.row_height, self.row_height + air);
        self
    }

    pub fn width(&self) -> usize {
        self.pieces_start + self.pieces_width + self.notes_width
    }

    pub fn height(&self) -> usize {
        self.rows * self.row_height
    }

    /// Where a piece starts, from the first one in its line.
    fn x(&self, in_line: usize) -> usize {
        let has_fives = self.most > LONGEST_WITHOUT_FIVES && self.piece.kind == PieceKind::Stone;
        in_line * (self.piece.width + 1) + if has_fives { in_line / FIVE } else { 0 }
    }

    /// In pixels, from one line of a pile to the next.
    fn line_pitch(&self) -> usize {
        if self.piece.is_glyph() { 2 } else { self.piece.height + 2 }
    }

    fn pixels_high(&self) -> usize {
        (self.lines.unwrap_or(1) - 1) * self.line_pitch() + self.piece.height
    }

    /// The column and the top pixel of a slot in its row.
    pub fn place(&self, slot: u64) -> (usize, usize) {
        let spare = (2 * self.row_height).saturating_sub(self.pixels_high());
        let top = if self.piece.is_glyph() { spare / 4 * 2 } else { spare.div_ceil(2) };
        let (line, in_line) = (slot as usize / self.per_line, slot as usize % self.per_line);
        (self.pieces_start + self.x(in_line), top + line * self.line_pitch())
    }

    /// The line of a row that its count goes on.
    pub fn count_line(&self) -> usize {
        let middle = self.piece.middle_row(self.place(0).1);
        match self.notes_go {
            NotesGo::AfterPieces => middle,
            NotesGo::UnderCount => middle.min(self.row_height.saturating_sub(2)),
        }
    }
}

/// The largest size of piece at which the extent fits the room in rows.
pub fn largest_size(pane: &Pane, piles: Piles, extent: Extent, room: [usize; 2]) -> usize {
    let fits =
        |&size: &usize| RowLayout::new(piles, extent.piles, extent.pieces, size, room).is_some();
    Piece::sizes(pane).find(fits).unwrap_or(Piece::GLYPH)
}
