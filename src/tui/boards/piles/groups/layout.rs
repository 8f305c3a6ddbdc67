//! How large the stones of grouped heaps are, and where each column starts.

use super::side::{Note, TRAY_WIDTH};
use crate::explain::MAX_IN_GROUPS;
use crate::i18n::{Message, digits, msg, width};
use crate::tui::boards::piles::binary::parity;
use crate::tui::boards::piles::row_layout::{LABEL_PADDING, ROOMY_WIDTH, largest_pile};
use crate::tui::boards::scene::{Picking, Scene};
use crate::tui::boards::stars::sizes_in_a_word;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Sprite};

/// The names above the columns, and `odd` or `even` under them.
pub const TRIM_HEIGHT: usize = 2;
/// Before the binary digits, and before the notes.
pub const GAP: usize = 2;
/// Even the smallest heaps have ones and twos.
const LEAST_COLUMNS: u32 = 2;
const LARGEST_TO_PICK: u64 = 8;
/// Smaller groups stay on one line.
const LEAST_FOLDED: u64 = 4;

/// One way to draw the stones, before it is known to fit.
#[derive(Clone, Copy)]
pub struct Style {
    pub sprite: &'static Sprite,
    /// Columns between stones, and between them and a frame.
    pub space: usize,
    /// The lines that a large group is folded into.
    lines: usize,
    /// Blank lines after a heap.
    pub gap: usize,
}

/// Largest first.
fn styles() -> Vec<Style> {
    let [huge, large, medium, small] = &theme::STONES;
    let style = |sprite, space, lines, gap| Style { sprite, space, lines, gap };
    let sized = [huge, large, medium].map(|sprite| style(sprite, 1, 1, 1));
    let small = |space| {
        [(1, 2), (1, 1), (2, 1), (1, 0)].map(|(lines, gap)| style(small, space, lines, gap))
    };
    [&sized[..], &[style(medium, 1, 2, 2)], &small(1), &small(0)].concat()
}

impl Style {
    fn per_line(&self, group: u64) -> usize {
        group as usize / if group < LEAST_FOLDED { 1 } else { self.lines }
    }

    /// Where a stone of a group is, from the group's corner.
    pub fn place(&self, group: u64, stone: u64) -> (usize, usize) {
        let (stone, per_line) = (stone as usize, self.per_line(group));
        (
            stone % per_line * (self.sprite.width() + self.space),
            stone / per_line * self.sprite.pitch(),
        )
    }

    /// Of a group's stones.
    pub fn size(&self, group: u64) -> (usize, usize) {
        let (x, y) = self.place(group, group - 1);
        (x + self.sprite.width(), y + self.sprite.height())
    }
}

/// The groups of one size. Its frame is at `x` and at `x + width + 1`.
pub struct Column {
    pub group: u64,
    pub name: Message,
    pub x: usize,
    pub width: usize,
}

/// From the left: a heap's label, its size, its groups, its binary digits, and its note.
pub struct Layout {
    pub style: Style,
    pub label: usize,
    /// Whether labels have the word `heap` as well as the number.
    pub named: bool,
    pub digits: usize,
    pub columns: Vec<Column>,
    /// 0 if there is no room for them.
    pub binary: usize,
    pub side: usize,
    /// Lines a heap.
    pub height: usize,
}

impl Layout {
    /// The largest stones that leave room for whole notes, or else for shorter ones. `None` if
    /// even the smallest are too wide.
    pub fn choose(scene: &Scene, heaps: usize, pane: &Pane, lines: usize) -> Option<Self> {
        let most = Some(largest_pile(scene.start)).filter(|&most| most <= MAX_IN_GROUPS);
        let most = most.unwrap_or_else(|| largest_pile(scene.position));
        // A heap that is being split must not show by its columns which group is its largest.
        let most = if let Some(Picking::Groups(_)) = scene.picking {
            most.max(LARGEST_TO_PICK)
        } else {
            most
        };
        // No note is longer than this one, so the board stays put as the heaps shrink.
        let sizes = sizes_in_a_word(scene.start).or_else(|| sizes_in_a_word(scene.position));
        let longest = Note::new(most, most, sizes);
        let notes = scene.stars.map_or(0, |_| Note::FORMS);
        let fits = |layout: &Self| {
            let Style { gap, sprite, .. } = layout.style;
            let air = if sprite.height() > 1 || gap > 1 { TRIM_HEIGHT } else { 0 };
            let height = heaps * (layout.height + gap) - gap + air;
            layout.width() <= pane.width() && (height <= lines || layout.height + gap == 1)
        };
        let with = |style: Style, form: usize| {
            let mut layout = Self::bare(style, heaps, most, pane.width());
            let note =
                if form < notes { longest.width(form, layout.height + style.gap) } else { 0 };
            layout.side = GAP + note.max(if notes == 0 { TRAY_WIDTH } else { 0 });
            Some(layout).filter(fits)
        };
        let mut layout = (0..=notes)
            .find_map(|form| styles().into_iter().find_map(|style| with(style, form)))?;
        let binary = GAP + width(msg!("board-binary")).max(layout.columns.len());
        if scene.binary && layout.width() + binary <= pane.width() {
            layout.binary = binary;
        }
        Some(layout)
    }

    fn bare(style: Style, heaps: usize, most: u64, room: usize) -> Self {
        let named = room >= ROOMY_WIDTH;
        let name = msg!("board-pile", pile = "heap", number = heaps);
        let label = LABEL_PADDING + if named { width(name) } else { digits(heaps as u64) };
        let digits = digits(most);
        // A size, an arrow, what the move leaves, and a space on each side.
        let mut x = label + 2 * digits + 3;
        let bits = (u64::BITS - most.leading_zeros()).max(LEAST_COLUMNS);
        let columns = (0..bits).rev().map(|bit| 1u64 << bit).map(|group| {
            let name = if named { msg!("shared-groups", size = group) } else { group.into() };
            let words = [width(&name), width(parity(0)), width(parity(1))];
            let width = words.into_iter().fold(style.size(group).0, usize::max) + 2 * style.space;
            let column = Column { group, name, x, width };
            x += width + 1;
            column
        });
        let columns: Vec<_> = columns.collect();
        let height = style.size(columns[0].group).1;
        Self { style, label, named, digits, columns, binary: 0, side: 0, height }
    }

    /// Just past the last frame.
    pub fn columns_end(&self) -> usize {
        self.columns.last().map_or(0, |last| last.x + last.width + 2)
    }

    pub fn width(&self) -> usize {
        self.columns_end() + self.binary + self.side
    }

    /// The line of a heap that its label and numbers go on.
    pub fn middle(&self) -> usize {
        self.style.sprite.middle()
    }
}
