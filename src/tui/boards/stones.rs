//! One pile as stones to count, or as a bar when there are too many.

use super::pile::Pile;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Shape, Tone};

#[derive(Clone, Copy)]
pub struct Scale {
    pub shape: &'static Shape,
    /// Columns between one stone and the next.
    pub gap: usize,
    /// A wider gap after every fifth stone makes them easy to count.
    pub fives: bool,
    pub per_line: usize,
}

impl Scale {
    /// Where a stone starts in its line. There is a gap before each, for a star.
    pub fn x(&self, stone: usize) -> usize {
        self.gap
            + stone * (self.shape.width() + self.gap)
            + if self.fives { stone / 5 * self.gap } else { 0 }
    }

    /// As many stones a line as `width` holds; in whole fives if `most` take several lines.
    pub fn new(shape: &'static Shape, gap: usize, width: usize, most: u64) -> Self {
        let mut scale = Self { shape, gap, fives: true, per_line: 1 };
        scale.per_line =
            (1..width).take_while(|&stones| scale.x(stones) <= width).last().unwrap_or(1);
        if most > scale.per_line as u64 && scale.per_line >= 5 {
            scale.per_line -= scale.per_line % if scale.per_line >= 10 { 10 } else { 5 };
        }
        scale
    }

    pub fn lines(&self, stones: u64) -> u64 {
        stones.div_ceil(self.per_line as u64).max(1)
    }

    /// From one line of stones to the next. Large ones would touch without a blank line.
    fn pitch(&self) -> usize {
        self.shape.height() + usize::from(self.shape.height() > 1)
    }

    pub fn height(&self, lines: u64) -> usize {
        (lines as usize - 1) * self.pitch() + self.shape.height()
    }

    fn place(&self, slot: u64) -> (usize, usize) {
        (self.x(slot as usize % self.per_line), slot as usize / self.per_line * self.pitch())
    }
}

fn look(pile: &Pile, stone: u64, shape: &'static Shape) -> (&'static [&'static str], Tone) {
    match () {
        _ if pile.is_going(stone) => (shape.going, Tone::Chosen),
        _ if pile.moved.contains(&stone) => (shape.whole, Tone::Last),
        _ if stone < pile.out_of_reach => (shape.whole, Tone::Faint),
        _ => (shape.whole, Tone::Stone),
    }
}

fn spot(pile: &Pile, place: u64) -> Hit {
    Hit::Spot { part: pile.part, pile: pile.index, place }
}

/// Stars go in the line `star_row` if there is one, and else among the stones.
pub fn stones(pane: &mut Pane, pile: &Pile, scale: Scale, star_row: bool) {
    let (shape, top) = (scale.shape, usize::from(star_row));
    let (gone, gone_first) = pile.gone;
    let first = if gone_first { gone } else { 0 };
    for slot in 0..pile.size + gone {
        let (x, y) = scale.place(slot);
        let stone = slot.checked_sub(first).filter(|&stone| stone < pile.size);
        let (lines, tone) =
            stone.map_or((shape.gone, Tone::Last), |stone| look(pile, stone, shape));
        for (line, text) in lines.iter().enumerate() {
            pane.put(x, top + y + line, text, tone);
        }
        if let Some(stone) = stone {
            pane.hit(x - scale.gap, y, scale.gap, top + shape.height(), spot(pile, 2 * stone));
            pane.hit(x, y, shape.width(), top + shape.height(), spot(pile, 2 * stone + 1));
        }
    }
    let at = |place: u64| {
        let (x, y) = scale.place(first + place / 2);
        (if place % 2 == 1 { x + shape.width() / 2 } else { x - scale.gap.div_ceil(2) }, y)
    };
    if let Some(cut) = pile.cut.filter(|cut| cut.take == 0) {
        let (x, y) = at(cut.middle());
        pane.stack(x, top + y, shape.height(), theme::CUT, Tone::Chosen);
    }
    for &place in &pile.stars {
        let (x, y) = at(place);
        pane.put(
            x,
            if star_row { 0 } else { y + (shape.height() - 1) / 2 },
            theme::STAR,
            Tone::Good,
        );
    }
}

/// `most` stones fill the bar.
pub fn bar(pane: &mut Pane, pile: &Pile, most: u64) {
    let width = pane.width().saturating_sub(2).max(1) as u128;
    let most = u128::from(most.max(pile.size + pile.gone.0).max(1));
    let column = |stones: u64| (u128::from(stones) * width).div_ceil(most) as usize;
    let length = column(pile.size);
    pane.put(
        1,
        0,
        &"━".repeat(length),
        if pile.moved.is_empty() { Tone::Stone } else { Tone::Last },
    );
    if pile.gone.0 > 0 {
        let gone = (column(pile.size + pile.gone.0) - length).max(1);
        pane.put(1 + length, 0, &theme::GONE.repeat(gone), Tone::Last);
    }
    if let Some(cut) = pile.cut {
        let from = column(cut.left).min(length.saturating_sub(1));
        let glyph = if cut.take == 0 { theme::CUT } else { theme::IN_REACH };
        pane.put(
            1 + from,
            0,
            &glyph.repeat((column(cut.left + cut.take) - from).max(1)),
            Tone::Chosen,
        );
    }
    for x in 0..length {
        pane.hit(1 + x, 0, 1, 1, spot(pile, 2 * (x as u128 * most / width) as u64));
    }
    for &place in &pile.stars {
        pane.put(column(place / 2), 0, theme::STAR, Tone::Good);
    }
}

const GROUPS: [(u64, &str); 4] = [(8, "eights"), (4, "fours"), (2, "twos"), (1, "ones")];
pub const GROUPS_WIDTH: usize = 46;

fn group_columns() -> impl Iterator<Item = (usize, u64, &'static str)> {
    GROUPS.into_iter().scan(1, |x, (size, name)| {
        Some((std::mem::replace(x, *x + 2 * size as usize + 4), size, name))
    })
}

pub fn group_names(pane: &mut Pane) {
    for (x, _, name) in group_columns() {
        pane.put(x, 0, name, Tone::Faint);
    }
}

/// A pile below 16, with each of its groups in that group's column.
pub fn groups(pane: &mut Pane, pile: &Pile) {
    let mut stones = 0..;
    for (x, size, _) in group_columns() {
        if pile.size & size == 0 {
            pane.put(x, 0, theme::DOT, Tone::Faint);
            continue;
        }
        for (x, stone) in (x..).step_by(2).take(size as usize).zip(&mut stones) {
            let (lines, tone) = look(pile, stone, &theme::STONES[3]);
            pane.put(x, 0, lines[0], tone);
            pane.hit(x, 0, 2, 1, spot(pile, 2 * stone + 1));
        }
    }
}
