//! The table of values in binary, whose odd columns are the nim-sum.

use super::{Scene, digits};
use crate::rules::Kind;
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

pub struct Binary {
    /// The highest bit shown, and how many are.
    high: u32,
    bits: u32,
    /// Whether higher or lower bits are left out.
    cut: bool,
    /// Columns for each value in decimal, where it is not just the pile's size.
    value_width: usize,
    pub nim_sum: u64,
    /// The nim-sum after the previewed move.
    pub after: Option<u64>,
}

impl Binary {
    /// A table that holds values up to `largest`, if the scene has one.
    pub fn new(scene: &Scene, largest: u64, room: usize) -> Option<Self> {
        let strategy = scene.strategy.filter(|_| scene.table)?;
        let nim_sum = strategy.nim_sum(scene.position)?;
        let after = scene
            .chosen
            .as_ref()
            .filter(|_| scene.nim_sum)
            .and_then(|(_, after)| strategy.nim_sum(after));
        let largest = largest.max(nim_sum).max(after.unwrap_or(0)).max(3);
        let needed = largest.ilog2() + 1;
        let bits = needed.min((room / 2).max(4) as u32);
        // The highest odd column is the one that the winning move comes from.
        let high =
            nim_sum.checked_ilog2().map_or(needed, |odd| odd + 1).clamp(bits - 1, needed - 1);
        let own_size = matches!(scene.position.kind(), Kind::Nim | Kind::Staircase);
        let value_width = if own_size || digits(largest) > 5 { 0 } else { 6 };
        Some(Self { high, bits, cut: bits < needed, value_width, nim_sum, after })
    }

    fn column_width(&self) -> usize {
        if self.high < 7 { 3 } else { 2 }
    }

    pub fn width(&self) -> usize {
        self.value_width + self.bits as usize * self.column_width()
    }

    fn columns(&self) -> impl Iterator<Item = (usize, u32)> {
        (1..=self.bits).map(|column| {
            (self.value_width + column as usize * self.column_width(), self.high + 1 - column)
        })
    }

    pub fn heading(&self, pane: &mut Pane) {
        pane.put(0, 0, if self.value_width > 0 { "value" } else { "" }, Tone::Faint);
        if self.column_width() == 3 {
            self.columns().for_each(|(end, bit)| {
                pane.put_before(end, 0, &(1 << bit).to_string(), Tone::Faint)
            });
            return;
        }
        let weight = |bit: u32| {
            if self.cut || bit > 19 { format!("2^{bit}") } else { (1 << bit).to_string() }
        };
        pane.put(self.value_width + 1, 0, &format!("{} …", weight(self.high)), Tone::Faint);
        pane.put_before(self.width(), 0, &weight(self.high + 1 - self.bits), Tone::Faint);
    }

    pub fn row(&self, pane: &mut Pane, [before, value]: [u64; 2], tone: Tone) {
        if self.value_width > 0 {
            let change = before != value && before.max(value) < 100;
            let text = if change { format!("{before}→{value}") } else { value.to_string() };
            pane.put_before(self.value_width - 1, 0, &text, tone);
        }
        for (end, bit) in self.columns() {
            let (digit, tone) =
                if value >> bit & 1 == 1 { ("1", tone) } else { ("0", Tone::Faint) };
            pane.put_before(end, 0, digit, tone);
        }
    }

    /// The lines under the piles, with the table starting at column `x`.
    pub fn sums(&self, pane: &mut Pane, x: usize) {
        pane.part(x, 0, self.width(), 1).rule(0);
        // The first is the total of the rows above it, which show the previewed move.
        let sums = match self.after {
            Some(after) => {
                [Some(("nim-sum after the move", after)), Some(("before it", self.nim_sum))]
            }
            None => [Some(("nim-sum", self.nim_sum)), None],
        };
        for (y, (name, sum)) in (1..).zip(sums.into_iter().flatten()) {
            let tone = if sum == 0 { Tone::Good } else { Tone::Strong };
            let label = if self.value_width > 0 { name.into() } else { format!("{name} {sum:>2}") };
            pane.put_before(
                x.saturating_sub(2),
                y,
                &label,
                if sum == 0 { tone } else { Tone::Plain },
            );
            self.row(&mut pane.part(x, y, usize::MAX, 1), [sum; 2], tone);
        }
    }
}

/// What a pile adds to the nim-sum: now, and after the previewed move if the table follows that.
pub fn values(scene: &Scene, part: usize, pile: usize) -> Option<[u64; 2]> {
    let strategy = scene.strategy?;
    let now = strategy.pile_value(scene.position, part, pile)?;
    let Some((chosen, after)) = scene.chosen.as_ref().filter(|_| scene.nim_sum) else {
        return Some([now; 2]);
    };
    if after.parts[part].piles() == scene.position.parts[part].piles() {
        return Some([now, strategy.pile_value(after, part, pile)?]);
    }
    if scene.position.pile_of(*chosen) != (part, pile) {
        return Some([now; 2]);
    }
    Some([
        now,
        strategy.pile_value(after, part, pile)? ^ strategy.pile_value(after, part, pile + 1)?,
    ])
}
