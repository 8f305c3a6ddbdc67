//! How large the capsules of grouped heaps are, and where each column of them starts.

use crate::explain::MAX_IN_GROUPS;
use crate::i18n::digits;
use crate::rules::PileKind;
use crate::tui::boards::extent::Extent;
use crate::tui::boards::piles::notes;
use crate::tui::boards::piles::row_layout::{GAP, NotesGo, POINTER_WIDTH};
use crate::tui::kit::{Capsule, Pane};

/// The names above the columns.
pub const HEADING_HEIGHT: usize = 1;
/// Even the smallest heaps have ones and twos.
const LEAST_COLUMNS: u32 = 2;
/// Between one column and the next, the roomiest first.
const COLUMN_GAPS: [usize; 4] = [5, 3, 2, 1];
/// The notes get this much more than they need if there is room, for the chip of a trap.
const ROOM_FOR_A_CHIP: usize = 3;
/// The most blank rows under a heap.
const MAX_AIR: usize = 3;
const LARGEST_WITHOUT_AIR: usize = 3;

/// The groups of one size.
pub struct Column {
    pub group: u64,
    pub x: usize,
    pub width: usize,
}

impl Column {
    pub fn middle(&self) -> usize {
        self.x + self.width / 2
    }
}

/// From the left: a heap's number and count, its groups, and its notes.
pub struct GroupLayout {
    pub capsule: Capsule,
    pub count_start: usize,
    pub columns: Vec<Column>,
    pub notes_go: NotesGo,
    pub width: usize,
    /// From one heap to the next.
    pub row_height: usize,
}

impl GroupLayout {
    /// The roomiest layout with stones of this `size`, if any fits. Only capsules of one row may
    /// be too many for the pane, and scroll.
    pub fn new(pane: &Pane, extent: Extent, size: usize) -> Option<Self> {
        let rows_each = pane.height().saturating_sub(HEADING_HEIGHT) / extent.piles.max(1);
        // Large stones must leave room for the links and labels between heaps. The smallest ones do
        // without, rather than become glyphs.
        let air =
            |capsule: &Capsule| usize::from(capsule.stone.is_glyph() || size > LARGEST_WITHOUT_AIR);
        let is_low_enough =
            |capsule: &Capsule| capsule.height == 1 || capsule.height + air(capsule) <= rows_each;
        let mut capsules = Capsule::forms(pane, size).into_iter().filter(is_low_enough);
        capsules.find_map(|capsule| {
            let row_height = rows_each.clamp(capsule.height, capsule.height + MAX_AIR);
            let with = |notes_go, gap| Self::with(capsule, extent, row_height, notes_go, gap);
            let beside = COLUMN_GAPS.map(|gap| (with(NotesGo::AfterPieces, gap), gap > 1));
            let beside = beside.into_iter().map(|(mut layout, is_roomy)| {
                layout.width += if is_roomy { ROOM_FOR_A_CHIP } else { 0 };
                layout
            });
            let under = COLUMN_GAPS.into_iter().map(|gap| with(NotesGo::UnderCount, gap));
            beside.chain(under).find(|layout| layout.width <= pane.width())
        })
    }

    fn with(
        capsule: Capsule,
        extent: Extent,
        row_height: usize,
        notes_go: NotesGo,
        gap: usize,
    ) -> Self {
        let most = extent.pieces.min(MAX_IN_GROUPS);
        let (count_start, note) = (
            POINTER_WIDTH + digits(extent.piles as u64) + 1 + GAP,
            notes::widest(PileKind::Heap, most),
        );
        let count_end = count_start + digits(most);
        let mut x = match notes_go {
            NotesGo::AfterPieces => count_end + GAP,
            NotesGo::UnderCount => {
                (count_end + 1).max(note + usize::from(capsule.stone.is_glyph()))
            }
        };
        let bits = (u64::BITS - most.leading_zeros()).max(LEAST_COLUMNS);
        let columns = Vec::from_iter((0..bits).rev().map(|bit| {
            let column = Column { group: 1 << bit, x, width: capsule.width(1 << bit) };
            x += column.width + gap;
            column
        }));
        let width = x - gap + if notes_go == NotesGo::AfterPieces { GAP + note } else { 0 };
        Self { capsule, count_start, columns, notes_go, width, row_height }
    }

    /// The column after the last capsule.
    pub fn columns_end(&self) -> usize {
        self.columns.last().map_or(0, |last| last.x + last.width)
    }
}
