//! The table of values in binary, whose odd columns are the nim-sum.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::scene::Scene;
use crate::explain::{self, PileValues};
use crate::i18n::{Message, digits, msg, width};
use crate::position::PileId;
use crate::rules::Rules;
use crate::theory::nim_sum;
use crate::tui::kit::{Pane, Surface, Tone};

/// A rule, and the nim-sum.
const SUMS_HEIGHT: usize = 2;
/// In a narrower or lower pane the pieces come first, and a table that is only a hint is left out.
const LEAST_WIDTH: usize = 50;
const LEAST_HEIGHT: usize = 6;
/// The most of the width, in tenths, that the digits take: beside the values that they stand for,
/// and where they are the sizes themselves and so the picture that matters.
const SHARE: usize = 3;
const SHARE_IN_NIM: usize = 5;
/// Between the pieces and the table.
const GAP: usize = 1;
/// Columns with a weight of three digits or of two above them, and one without.
const WIDE_COLUMN: usize = 4;
const HEADED_COLUMN: usize = 3;
const NARROW_COLUMN: usize = 2;
/// The highest bits whose weights fit above those, and the highest that is written in decimal.
const HIGHEST_WIDE_BIT: u32 = 9;
const HIGHEST_HEADED_BIT: u32 = 6;
const HIGHEST_DECIMAL_BIT: u32 = 19;
/// How many columns a table has at least, and how many it keeps however little room there is.
const LEAST_BITS: u32 = 2;
const BITS_KEPT: usize = 4;
/// Room for a value in decimal, or for two short ones and an arrow.
const VALUE_WIDTH: usize = 5;
const SHORT_DIGITS: usize = 2;
/// Between a sum's name and the table.
const NAME_GAP: usize = 2;
/// More values than this are not written out as a sum.
const MAX_VALUES_ADDED: usize = 4;

/// Which bits of the piles' values are shown, and their nim-sum.
pub struct BinaryTable {
    /// The highest bit shown, and how many are.
    high: u32,
    bits: u32,
    /// Whether higher or lower bits are left out.
    cut: bool,
    /// Columns for each value in decimal, where it is not just the pile's size.
    value_width: usize,
    column_width: usize,
    /// After the previewed move, if the table follows that.
    nim_sum: u64,
}

impl BinaryTable {
    /// The table for the right side of this pane, if the scene has one.
    pub fn new(pane: &Pane, scene: &Scene) -> Option<Self> {
        let has_room = pane.width() >= LEAST_WIDTH && pane.height() >= LEAST_HEIGHT;
        if !scene.binary || scene.nim_sum && !has_room {
            return None;
        }
        let room = pane.width() * if scene.position.is_nim() { SHARE_IN_NIM } else { SHARE } / 10;
        let (position, strategy) = (scene.position, scene.strategy?);
        let now = strategy.nim_sum(position)?;
        let nim_sum = if scene.nim_sum { strategy.nim_sum(scene.subject())? } else { now };
        let values = position.piles().filter_map(|pile| strategy.pile_value(position, pile));
        let largest = values.fold(now.max(nim_sum), u64::max);
        let needed = (u64::BITS - largest.leading_zeros()).max(LEAST_BITS);
        let bits = needed.min((room / NARROW_COLUMN).max(BITS_KEPT) as u32);
        // The highest odd column is the one that the winning move comes from.
        let high =
            nim_sum.checked_ilog2().map_or(needed, |odd| odd + 1).clamp(bits - 1, needed - 1);
        let in_decimal = explain::pile_values(strategy, position) != PileValues::Size
            && digits(largest) <= VALUE_WIDTH;
        let value_width =
            if in_decimal { VALUE_WIDTH.max(width(msg!("board-value-heading"))) + 1 } else { 0 };
        let fits = |column: usize| value_width + bits as usize * column <= room;
        let column_width = match high {
            ..=HIGHEST_HEADED_BIT if !scene.nim_sum || fits(HEADED_COLUMN) => HEADED_COLUMN,
            ..=HIGHEST_WIDE_BIT if fits(WIDE_COLUMN) => WIDE_COLUMN,
            _ => NARROW_COLUMN,
        };
        Some(Self { high, bits, cut: bits < needed, value_width, column_width, nim_sum })
    }

    /// Draws the heading and the sums around a block of `rows` lines that is `width` wide, in the
    /// middle of the pane. Returns the block, and the table's columns beside it.
    pub fn draw_around(
        &self,
        pane: &mut Pane,
        scene: &Scene,
        width: usize,
        rows: usize,
    ) -> [Rect; 2] {
        let mut whole = pane.middle(width + self.outer_width(), rows + Self::trim_height(scene));
        let [heading, body, sums] = whole.split_rows([Length(1), Length(rows as u16), Fill(1)]);
        let x = width + GAP;
        self.draw_heading(&mut whole.at(heading).right_of(x));
        if scene.nim_sum && !scene.nim_sum_misleads() {
            self.draw_sums(&mut whole.at(sums), scene, x);
        }
        whole.at(body).split_columns([Length(width as u16), Fill(1)], GAP as u16)
    }

    /// The lines that the table takes above and under the piles.
    pub fn trim_height(scene: &Scene) -> usize {
        1 + if scene.nim_sum { SUMS_HEIGHT } else { 0 }
    }

    pub fn outer_width(&self) -> usize {
        GAP + self.width()
    }

    fn width(&self) -> usize {
        self.value_width + self.bits as usize * self.column_width
    }

    /// Where each column ends, and its bit.
    fn columns(&self) -> impl Iterator<Item = (usize, u32)> {
        (1..=self.bits).map(|column| {
            (self.value_width + column as usize * self.column_width, self.high + 1 - column)
        })
    }

    fn draw_heading(&self, pane: &mut Pane) {
        if self.value_width > 0 {
            pane.put_before(self.value_width - 1, 0, msg!("board-value-heading"), Tone::Faint);
        }
        if self.column_width >= HEADED_COLUMN {
            return self
                .columns()
                .for_each(|(end, bit)| pane.put_before(end, 0, 1 << bit, Tone::Faint));
        }
        let weight = |bit: u32| {
            if self.cut || bit > HIGHEST_DECIMAL_BIT {
                format!("2^{bit}")
            } else {
                (1 << bit).to_string()
            }
        };
        pane.put(self.value_width + 1, 0, format!("{} …", weight(self.high)), Tone::Faint);
        pane.put_before(self.width(), 0, weight(self.high + 1 - self.bits), Tone::Faint);
    }

    /// Draws nothing for a pile that does not count.
    pub fn draw_pile(&self, pane: &mut Pane, scene: &Scene, pile: PileId) {
        if let Some([now, after]) = values(scene, pile) {
            self.draw_value(
                pane,
                now,
                after,
                if now == after { Tone::Strong } else { scene.mover_tone() },
            );
        }
    }

    fn draw_value(&self, pane: &mut Pane, before: u64, value: u64, tone: Tone) {
        if self.value_width > 0 {
            let change = before != value && digits(before.max(value)) <= SHORT_DIGITS;
            let text = if change { format!("{before}→{value}") } else { value.to_string() };
            pane.put_before(self.value_width - 1, 0, text, tone);
        }
        for (end, bit) in self.columns() {
            let (digit, tone) =
                if value >> bit & 1 == 1 { ("1", tone) } else { ("0", Tone::Faint) };
            pane.put_before(end, 0, digit, tone);
        }
    }

    /// The lines under the piles, with the table starting at column `x`. Odd columns stand out.
    fn draw_sums(&self, pane: &mut Pane, scene: &Scene, x: usize) {
        pane.put(x, 0, "─".repeat(self.width()), Tone::Faint);
        let (sum, tone, end) = (self.nim_sum, scene.verdict_tone(), x.saturating_sub(NAME_GAP));
        let name = Some(msg!("board-nim-sum-is", sum))
            .filter(|name| self.value_width == 0 && width(name) <= end);
        pane.put_before(end, 1, name.unwrap_or_else(|| msg!("board-nim-sum")), tone);
        let mut line = pane.part(x, 1, usize::MAX, 1);
        self.draw_value(&mut line, sum, sum, tone);
        for (end, _) in self.columns().filter(|&(_, bit)| sum >> bit & 1 == 1) {
            line.put_on(end - 1, 0, 1, Surface::Solid(tone), tone);
        }
    }
}

/// What a pile adds to the nim-sum: now, and after the previewed move if the table follows that.
pub fn values(scene: &Scene, id: PileId) -> Option<[u64; 2]> {
    let strategy = scene.strategy?;
    let now = strategy.pile_value(scene.position, id)?;
    let (chosen, after) = match &scene.chosen {
        Some(chosen) if scene.nim_sum => chosen,
        _ => return Some([now; 2]),
    };
    if after.part(id.part).pile_count() == scene.position.part(id.part).pile_count() {
        return Some([now, strategy.pile_value(after, id)?]);
    }
    if scene.position.pile_of(*chosen) != id {
        return Some([now; 2]);
    }
    // The move replaces this pile with several, side by side.
    let end =
        id.pile + 1 + after.part(id.part).pile_count() - scene.position.part(id.part).pile_count();
    let pieces =
        (id.pile..end).filter_map(|pile| strategy.pile_value(after, PileId { pile, ..id }));
    Some([now, nim_sum(pieces)])
}

/// The nim-sum on one line, for a board that has the values on its piles and no table.
pub fn draw_nim_sum(pane: &mut Pane, scene: &Scene) {
    let subject = scene.subject();
    let Some(strategy) = scene.strategy else { return };
    let (Some(sum), false) = (strategy.nim_sum(subject), scene.nim_sum_misleads()) else { return };
    let standing = subject.piles().filter(|id| subject.sizes()[id.pile] > 0);
    let values: Vec<_> = standing.filter_map(|id| strategy.pile_value(subject, id)).collect();
    let is_worth_adding = (2..=MAX_VALUES_ADDED).contains(&values.len());
    let added = values.into_iter().map(Message::from);
    let text = match added.reduce(|first, second| msg!("board-xor", first, second)) {
        Some(values) if is_worth_adding => msg!("board-nim-sum-of", values, sum),
        _ => msg!("board-nim-sum-is", sum),
    };
    pane.centre(0, text, scene.verdict_tone());
}
