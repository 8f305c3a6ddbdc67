//! One pile as stones to count, or as a bar when there are too many.

use super::pile::Pile;
use crate::rules::Cut;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Sprite, Tone};

/// Stones are counted in these, and a pile of several lines has whole ones in each.
const FIVE: usize = 5;
const TEN: usize = 10;
/// Beside a bar, for a star at either end.
const BAR_PADDING: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum StarsGo {
    /// In a line of their own.
    Above,
    AmongPieces,
}

/// How large the stones of a board are, and how they are spaced.
#[derive(Clone, Copy)]
pub struct Scale {
    pub sprite: &'static Sprite,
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
            + stone * (self.sprite.width() + self.gap)
            + if self.fives { stone / FIVE * self.gap } else { 0 }
    }

    /// As many stones a line as `width` holds; in whole fives if `most` take several lines.
    pub fn new(sprite: &'static Sprite, gap: usize, width: usize, most: u64) -> Self {
        let mut scale = Self { sprite, gap, fives: true, per_line: 1 };
        scale.per_line =
            (1..width).take_while(|&stones| scale.x(stones) <= width).last().unwrap_or(1);
        if most > scale.per_line as u64 && scale.per_line >= FIVE {
            scale.per_line -= scale.per_line % if scale.per_line >= TEN { TEN } else { FIVE };
        }
        scale
    }

    pub fn lines(&self, stones: u64) -> u64 {
        stones.div_ceil(self.per_line as u64).max(1)
    }

    pub fn height(&self, lines: u64) -> usize {
        (lines as usize - 1) * self.sprite.pitch() + self.sprite.height()
    }

    fn place(&self, slot: u64) -> (usize, usize) {
        (self.x(slot as usize % self.per_line), slot as usize / self.per_line * self.sprite.pitch())
    }
}

fn tone(pile: &Pile, stone: u64) -> Tone {
    match () {
        _ if pile.is_going(stone) => pile.chosen_tone,
        _ if pile.is_to_take(stone) => pile.win_tone,
        _ if pile.moved.contains(&stone) => pile.last_tone,
        _ if stone < pile.out_of_reach => Tone::Faint,
        _ => Tone::Stone,
    }
}

pub fn draw_lines(pane: &mut Pane, x: usize, y: usize, lines: &[&str], tone: Tone) {
    for (line, text) in lines.iter().enumerate() {
        pane.put(x, y + line, text, tone);
    }
}

pub fn draw_star_on(pane: &mut Pane, x: usize, y: usize, sprite: &Sprite, tone: Tone) {
    draw_glyph_on(pane, x, y, sprite, theme::STAR, tone);
}

/// The glyph replaces a small piece, and goes in the middle of a large one.
fn draw_glyph_on(
    pane: &mut Pane,
    x: usize,
    y: usize,
    sprite: &Sprite,
    glyph: &'static str,
    tone: Tone,
) {
    let write = if sprite.height() > 1 { Pane::fill } else { Pane::put };
    write(pane, x + (sprite.width() - 1) / 2, y + sprite.middle(), glyph, tone);
}

/// What goes before and after chosen stones, so that they differ in more than colour.
pub fn brackets(sprite: &Sprite) -> [&'static str; 2] {
    if sprite.height() == 1 { ["[", "]"] } else { [theme::CUT; 2] }
}

pub fn draw(pane: &mut Pane, pile: &Pile, scale: Scale, stars: StarsGo) {
    let (sprite, top) = (scale.sprite, usize::from(stars == StarsGo::Above));
    let first = pile.gone_left;
    for slot in 0..pile.slots() {
        let (x, y) = scale.place(slot);
        let Some(stone) = slot.checked_sub(first).filter(|&stone| stone < pile.size) else {
            // The outermost leave first.
            let from_the_pile =
                if slot < first { first - 1 - slot } else { slot - first - pile.size };
            let lines = if from_the_pile < pile.leaving { sprite.whole } else { sprite.gone };
            draw_lines(pane, x, top + y, lines, pile.last_tone);
            continue;
        };
        if pile.has_poison && stone == 0 {
            draw_lines(pane, x, top + y, sprite.whole, Tone::Bad);
            draw_glyph_on(pane, x, top + y, sprite, theme::POISON, Tone::Bad);
        } else {
            draw_lines(pane, x, top + y, sprite.whole, tone(pile, stone));
        }
        pane.hit(x - scale.gap, y, scale.gap, top + sprite.height(), pile.hit(2 * stone));
        pane.hit(x, y, sprite.width(), top + sprite.height(), pile.hit(2 * stone + 1));
    }
    let at = |place: u64| {
        let (x, y) = scale.place(first + place / 2);
        (if place % 2 == 1 { x + sprite.width() / 2 } else { x - scale.gap.div_ceil(2) }, y)
    };
    if stars == StarsGo::Above {
        draw_stars_above(pane, pile, |place| at(place).0);
    }
    if stars == StarsGo::AmongPieces {
        for place in pile.stars() {
            let (x, y) = scale.place(first + place / 2);
            if place % 2 == 1 {
                draw_star_on(pane, x, y, sprite, pile.win_tone);
            } else {
                pane.put(at(place).0, y + sprite.middle(), theme::STAR, pile.win_tone);
            }
        }
    }
    let mut bar = |(x, y), glyph| pane.stack(x, top + y, sprite.height(), glyph, pile.chosen_tone);
    match pile.cut {
        Some(cut) if cut.take == 0 => bar(at(cut.middle()), theme::CUT),
        Some(cut) => {
            let ([open, close], (x, y)) =
                (brackets(sprite), scale.place(first + cut.left + cut.take - 1));
            bar(at(2 * cut.left), open);
            bar((x + sprite.width() + (scale.gap - 1) / 2, y), close);
        }
        None => {}
    }
}

/// A line joins the pieces that must go together. `x` gives the column of a place in half pieces.
fn draw_stars_above(pane: &mut Pane, pile: &Pile, x: impl Fn(u64) -> usize) {
    for win in pile.wins.iter().filter(|win| win.take > 1) {
        let (first, last) = (x(2 * win.left + 1), x(2 * (win.left + win.take) - 1));
        pane.put(first, 0, ["╭", &"─".repeat(last - first - 1), "╮"].concat(), pile.win_tone);
    }
    for place in pile.stars() {
        // Takes of one and of three can have the same middle.
        let alike = pile.stars().filter(|&other| other == place).count();
        let start = x(place).saturating_sub((alike - 1) / 2);
        pane.put(start, 0, theme::STAR.repeat(alike), pile.win_tone);
    }
}

/// `most` stones fill the bar.
pub fn draw_bar(pane: &mut Pane, pile: &Pile, most: u64) {
    let width = pane.width().saturating_sub(BAR_PADDING).max(1) as u128;
    let most = u128::from(most.max(pile.slots()).max(1));
    let column = |stones: u64| (u128::from(stones) * width).div_ceil(most) as usize;
    let length = column(pile.size);
    let tone = if pile.moved.is_empty() { Tone::Stone } else { pile.last_tone };
    pane.put(1, 0, theme::BAR.repeat(length), tone);
    if pile.gone() > 0 {
        let gone = (column(pile.slots()) - length).max(1);
        pane.put(1 + length, 0, theme::GONE.repeat(gone), pile.last_tone);
        let leaving = column(pile.size + pile.leaving) - length;
        pane.put(1 + length, 0, theme::BAR.repeat(leaving), pile.last_tone);
    }
    let mut mark = |cut: Cut, glyph: &str, tone| {
        let from = column(cut.left).min(length.saturating_sub(1));
        pane.put(1 + from, 0, glyph.repeat((column(cut.left + cut.take) - from).max(1)), tone);
    };
    pile.wins.iter().for_each(|&win| mark(win, theme::BAR, pile.win_tone));
    if let Some(cut) = pile.cut {
        mark(cut, if cut.take == 0 { theme::CUT } else { theme::SOLID }, pile.chosen_tone);
    }
    for x in 0..length {
        pane.hit(1 + x, 0, 1, 1, pile.hit(2 * (x as u128 * most / width) as u64));
    }
    for place in pile.stars() {
        pane.put(column(place / 2), 0, theme::STAR, pile.win_tone);
    }
}
