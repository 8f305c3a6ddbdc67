//! The table of values in binary, whose odd columns are the nim-sum.

use crate::explain::{self, PileValues};
use crate::i18n::{Message, digits, msg, width};
use crate::position::PileId;
use crate::rules::Rules;
use crate::theory::nim_sum;
use crate::tui::boards::scene::Scene;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

/// A rule, the nim-sum, and which columns are odd.
pub const SUMS_HEIGHT: usize = 3;
/// A column with its weight above it, and one without.
const HEADED_COLUMN: usize = 3;
const NARROW_COLUMN: usize = 2;
/// The highest bit whose weight fits above a column that is labelled odd or even, the highest that
/// fits above a narrower one, and the highest that is written in decimal.
const HIGHEST_LABELLED_BIT: u32 = 13;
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
    pub nim_sum: u64,
}

/// `odd` for a 1, and `even` for a 0.
pub fn parity(digit: u64) -> Message {
    msg!("board-parity", digit)
}

impl BinaryTable {
    /// A table of about `room` columns, if the scene has one.
    pub fn new(scene: &Scene, room: usize) -> Option<Self> {
        if !scene.binary {
            return None;
        }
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
        let labelled = 1 + [1u64, 0].map(|odd| width(parity(odd))).into_iter().max().unwrap_or(0);
        let fits = |column: usize| value_width + bits as usize * column <= room;
        let column_width = match high {
            ..=HIGHEST_LABELLED_BIT if scene.nim_sum && fits(labelled) => labelled,
            ..=HIGHEST_HEADED_BIT if !scene.nim_sum || fits(HEADED_COLUMN) => HEADED_COLUMN,
            _ => NARROW_COLUMN,
        };
        Some(Self { high, bits, cut: bits < needed, value_width, column_width, nim_sum })
    }

    pub fn width(&self) -> usize {
        self.value_width + self.bits as usize * self.column_width
    }

    /// Where each column ends, and its bit.
    fn columns(&self) -> impl Iterator<Item = (usize, u32)> {
        (1..=self.bits).map(|column| {
            (self.value_width + column as usize * self.column_width, self.high + 1 - column)
        })
    }

    pub fn draw_heading(&self, pane: &mut Pane) {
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

    /// The lines under the piles, with the table starting at column `x`.
    pub fn draw_sums(&self, pane: &mut Pane, scene: &Scene, x: usize) {
        pane.part(x, 0, self.width(), 1).horizontal_line(0);
        let (sum, tone, end) = (self.nim_sum, scene.verdict_tone(), x.saturating_sub(NAME_GAP));
        if scene
            .strategy
            .is_some_and(|strategy| explain::nim_sum_misleads(strategy, scene.subject()))
        {
            return;
        }
        let name = Some(msg!("board-nim-sum-is", sum))
            .filter(|name| self.value_width == 0 && width(name) <= end);
        pane.put_before(end, 1, name.unwrap_or_else(|| msg!("board-nim-sum")), tone);
        self.draw_value(&mut pane.part(x, 1, usize::MAX, 1), sum, sum, tone);
        let labelled = self.column_width > HEADED_COLUMN;
        for (end, digit) in self.columns().map(|(end, bit)| (x + end, sum >> bit & 1)) {
            let tone = if digit == 1 { Tone::Strong } else { Tone::Faint };
            if labelled {
                pane.put_before(end, 2, parity(digit), tone);
            } else if digit == 1 {
                pane.put_before(end, 2, theme::UP, tone);
            }
        }
        if !labelled {
            pane.put_before(end, 2, msg!("board-odd-columns", sum), Tone::Faint);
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

/// In the place of the sums, where they would mislead. It may be wider than the table.
pub fn draw_other_rule(pane: &mut Pane, scene: &Scene) {
    if scene.subject().is_over() {
        return;
    }
    let rule =
        scene.strategy.and_then(|strategy| explain::nim_sum_exception(strategy, scene.subject()));
    let Some(rule) = rule else { return };
    for (y, line) in textwrap::wrap(&rule.to_string(), pane.width().max(1)).into_iter().enumerate()
    {
        pane.centre(y, line, Tone::Strong);
    }
}
