//! How large the pieces of piles in rows are, and where each column of a row starts.

use super::patch;
use super::stones::Scale;
use crate::i18n::{digits, msg, width};
use crate::position::{PileId, Position};
use crate::rules::{Labels, PileKind, Shape};
use crate::tui::boards::scene::Scene;
use crate::tui::theme::{self, Sprite};

/// The pointer before a label, and the space on each side of that.
pub const LABEL_PADDING: usize = 3;
/// The space before a pile's size.
pub const SIZE_PADDING: usize = 2;
/// Larger sizes leave no room for what the chosen move makes of them.
pub const MAX_DIGITS_PREVIEWED: usize = 4;
pub const ARROW: &str = " → ";
/// How much further out each stair reaches than the one above it.
pub const STAIR_WIDTH: usize = 2;
const MAX_STAIRS_DRAWN: usize = 8;
/// In a narrower pane, piles have bare numbers and no stairs.
pub const ROOMY_WIDTH: usize = 50;
const SUM_LABEL_WIDTH: usize = 4;
/// The narrowest that the pieces of a sum's rows get, since a number line or a heading may be among
/// them.
const SUM_WIDTH: usize = 36;
const LONGEST_BAR: usize = 100;
/// No window has room to show a pile of this many pieces.
const TOO_MANY_TO_COUNT: u64 = 10_000;
/// The most lines that one pile gets, in large pieces and in small ones.
const LINES_OF_LARGE_PIECES: u64 = 3;
const LINES_OF_SMALL_PIECES: u64 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum BoardRow {
    /// Of a part of a sum.
    Heading(usize),
    Pile(PileId),
    /// One line of a chessboard in a sum. The first stands for its pile.
    Chessboard {
        part: usize,
        line: usize,
    },
}

impl BoardRow {
    pub fn pile(self) -> Option<PileId> {
        match self {
            Self::Pile(id) => Some(id),
            Self::Chessboard { part, line: 0 } => Some(PileId { part, pile: 0 }),
            Self::Heading(_) | Self::Chessboard { .. } => None,
        }
    }
}

pub fn rows_of(position: &Position) -> Vec<BoardRow> {
    let heading = |pile: PileId| {
        (position.is_sum() && pile.pile == 0).then_some(BoardRow::Heading(pile.part))
    };
    let rows = position.piles().flat_map(|pile| {
        let (part, chessboard) = (pile.part, position.part(pile.part).shape().chessboard());
        let lines = (0..chessboard.map_or(0, patch::lines))
            .map(move |line| BoardRow::Chessboard { part, line });
        heading(pile)
            .into_iter()
            .chain(chessboard.is_none().then_some(BoardRow::Pile(pile)))
            .chain(lines)
    });
    if position.pile_kind().is_bottom_up() { rows.rev().collect() } else { rows.collect() }
}

/// One way to draw the pieces, before it is known to fit.
#[derive(Clone, Copy)]
struct Candidate {
    sprite: &'static Sprite,
    /// Columns between pieces, and blank lines after a pile.
    space: usize,
    gap: usize,
    most_lines: u64,
}

/// The columns of a row, from the left: its label, its stair, its pieces, and its size.
pub struct RowLayout {
    pub label: usize,
    /// Whether labels name the kind of pile as well as its number.
    pub named: bool,
    pub stairs: usize,
    pub pieces: usize,
    pub size: usize,
    pub scale: Scale,
    /// Lines of pieces a pile, and blank lines after it.
    pub height: usize,
    pub gap: usize,
    /// The largest pile that there is or was.
    pub most: u64,
}

pub fn largest_pile(position: &Position) -> u64 {
    position.parts().iter().flat_map(|part| part.shape().sizes()).copied().max().unwrap_or(0)
}

/// Room for a size, and for the one or two that the chosen move would leave.
fn size_width(position: &Position, most: u64) -> usize {
    let splits = position
        .parts()
        .iter()
        .any(|part| part.shape().piles().is_some_and(|piles| piles.cut_anywhere));
    let preview = match digits(most) {
        digits @ ..=MAX_DIGITS_PREVIEWED => {
            let second = if splits { width("+") + digits } else { 0 };
            width(ARROW) + digits + second + width(theme::STAR)
        }
        _ => 0,
    };
    SIZE_PADDING + digits(most) + preview
}

/// Largest first.
fn candidates(rows: usize) -> Vec<Candidate> {
    // Large pieces on several lines would look like several piles, unless there is only one.
    let lines = if rows == 1 { LINES_OF_LARGE_PIECES } else { 1 };
    let [huge, large, medium, small] = &theme::STONES;
    let usual = |sprite| Candidate { sprite, space: 1, gap: 1, most_lines: lines };
    let roomy = [
        Candidate { space: 2, ..usual(huge) },
        Candidate { gap: 2, ..usual(large) },
        usual(large),
        Candidate { gap: 3, ..usual(medium) },
        usual(medium),
        Candidate { space: 2, most_lines: 1, ..usual(small) },
    ];
    let tight = [
        Candidate { most_lines: LINES_OF_SMALL_PIECES, ..usual(small) },
        Candidate { gap: 0, most_lines: 1, ..usual(small) },
    ];
    roomy.into_iter().chain(tight).collect()
}

impl RowLayout {
    /// The largest pieces with which all the rows fit, or else one line a row.
    pub fn choose(scene: &Scene, rows: &[BoardRow], columns: usize, lines: usize) -> Self {
        let (position, before) = (scene.position, scene.last.map(|(before, _)| before));
        let most =
            [scene.start, position].into_iter().chain(before).map(largest_pile).max().unwrap_or(0);
        let (pile, roomy) = (position.pile_kind(), columns >= ROOMY_WIDTH);
        let labels = position.shape().and_then(Shape::piles).map(|piles| piles.labels);
        let label = LABEL_PADDING
            + match labels {
                None => SUM_LABEL_WIDTH.max(digits(rows.len() as u64)),
                Some(Labels::Single) => 0,
                Some(_) if roomy => width(msg!("board-pile", pile, number = rows.len())),
                Some(_) => digits(rows.len() as u64),
            };
        let has_stairs = pile == PileKind::Stair && rows.len() <= MAX_STAIRS_DRAWN && roomy;
        let stairs = if has_stairs { STAIR_WIDTH * rows.len() } else { 0 };
        let (size, named) = (size_width(position, most), roomy && labels.is_some());
        let room = columns.saturating_sub(label + stairs + size);

        let with = |Candidate { sprite, space, gap, most_lines }| {
            let scale = Scale::new(sprite, space, room, most);
            let lines = scale.lines(most).min(most_lines);
            let pieces = if lines < scale.lines(most) {
                room.min(LONGEST_BAR)
            } else {
                scale.x(scale.per_line.min(most as usize))
            };
            let pieces = if position.is_sum() { pieces.max(SUM_WIDTH) } else { pieces }.min(room);
            Self {
                label,
                named,
                stairs,
                pieces,
                size,
                scale,
                height: scale.height(lines),
                gap,
                most,
            }
        };
        let single_lines = rows.iter().filter(|row| !matches!(row, BoardRow::Pile(_))).count();
        let fits = |layout: &Self| {
            let whole = layout.scale.height(layout.scale.lines(most)) == layout.height;
            // Large pieces need air around them.
            let air = layout.scale.sprite.height() - 1;
            whole
                && air + single_lines + (rows.len() - single_lines) * (layout.height + layout.gap)
                    <= lines + layout.gap_after(rows)
        };
        let last_resort = Candidate {
            sprite: &theme::SMALL_STONE,
            space: 1,
            gap: usize::from(2 * rows.len() <= lines),
            most_lines: 1,
        };
        if most >= TOO_MANY_TO_COUNT {
            return with(last_resort);
        }
        candidates(rows.len()).into_iter().map(with).find(fits).unwrap_or_else(|| with(last_resort))
    }

    pub fn width(&self) -> usize {
        self.label + self.stairs + self.pieces + self.size
    }

    /// The line of a row that its label and numbers go on.
    pub fn middle(&self) -> usize {
        self.scale.sprite.middle()
    }

    /// The blank lines that the last of the rows ends with, which need no room.
    pub fn gap_after(&self, rows: &[BoardRow]) -> usize {
        if let Some(BoardRow::Pile(_)) = rows.last() { self.gap } else { 0 }
    }

    pub fn row_height(&self, row: BoardRow) -> usize {
        if let BoardRow::Pile(_) = row { self.height + self.gap } else { 1 }
    }
}
