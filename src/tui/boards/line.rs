//! Cells in rows: the number line, or the sizes of a single heap.

use super::scene::Look;
use super::{Scene, View, digits, tail};
use crate::rules::{Cell, Chart};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

#[derive(Clone, Copy)]
struct Layout {
    /// A cell's width inside its box.
    inner: usize,
    /// A row's height: 1 without boxes.
    height: usize,
    columns: u64,
    /// Room for each row's first number, when cells show only their last digits.
    margin: usize,
}

impl Layout {
    fn width(&self) -> usize {
        self.margin + self.columns as usize * (self.inner + 1) + 1
    }

    /// The largest boxes that show the whole line, or else boxes that scroll, or else bare numbers.
    fn choose(pane: &Pane, end: u64, step: u64) -> Self {
        let (label, cells) = (digits(end).max(2), end + 1);
        let across = |inner: usize, margin: usize| {
            (pane.width().saturating_sub(margin + 1) / (inner + 1)).max(1) as u64
        };
        for (pad, height) in [(7, 5), (5, 5), (3, 5), (2, 5), (3, 3), (2, 3), (1, 3)] {
            let rows = cells.div_ceil(across(label + pad, 0));
            if rows <= (pane.height() / height) as u64
                && (height == 3 || rows * 8 <= pane.height() as u64)
            {
                return Self {
                    inner: label + pad,
                    height,
                    columns: cells.div_ceil(rows),
                    margin: 0,
                };
            }
        }
        let round = |columns: u64| if columns >= 10 { columns / 10 * 10 } else { columns.min(5) };
        let boxed =
            Self { inner: label + 2, height: 3, columns: round(across(label + 2, 0)), margin: 0 };
        if boxed.columns >= 10
            && boxed.columns * (pane.height().saturating_sub(4) / 3) as u64 > step
        {
            return boxed;
        }
        let (inner, margin) =
            if across(label + 1, 0) >= 10 { (label + 1, 0) } else { (4, label + 2) };
        Self { inner, height: 1, columns: round(across(inner, margin)), margin }
    }
}

pub fn draw(pane: &mut Pane, scene: &Scene, chart: &Chart, view: &mut View) {
    let end = *chart.across.end();
    let layout = Layout::choose(pane, end, scene.line().map_or(0, |line| line.step));
    let Layout { inner, height, columns, margin } = layout;
    let rows = end / columns + 1;
    let scrolls = rows > (pane.height() / height) as u64;
    let room = pane.height().saturating_sub(usize::from(scrolls));
    let shown = rows.min((room / height) as u64) as usize;
    let pitch = height + usize::from(shown * (height + 1) < room);

    let (at, reach) = scene
        .line()
        .filter(|_| scene.marks.is_none())
        .map_or((0, 0), |line| (line.at, line.reach()));
    // What lies ahead matters more than what has been passed.
    let ahead = reach.max(at + shown as u64 / 2 * columns);
    let playing = scene.strategy.is_some() && scene.marks.is_none();
    let wanted =
        [playing.then_some(ahead), playing.then_some(at), scene.cursor.map(|cell| cell.across)];
    let top = view.top(rows, shown as u64, wanted.into_iter().flatten().map(|cell| cell / columns));
    view.columns = columns;
    if scrolls {
        let first = top * columns;
        overview(
            &mut pane.below(room).middle(layout.width().max(60), 1),
            at,
            [first, (first + shown as u64 * columns).min(end)],
            end,
        );
    }

    let last_cell = scene
        .strategy
        .filter(|_| scene.marks.is_none())
        .and_then(|strategy| strategy.last_cell(scene.position));
    let look = scene.looks(chart);
    let mut room = pane.rows(0, room);
    let mut pane = room.middle(layout.width(), (shown * pitch + height).saturating_sub(pitch));
    for (y, row) in (top..).take(shown).enumerate().map(|(line, row)| (line * pitch, row)) {
        if margin > 0 {
            pane.put_before(margin, y, &format!("{} │", row * columns), Tone::Faint);
        }
        for (column, across) in (row * columns..=end).take(columns as usize).enumerate() {
            let cell = Cell { across, up: None };
            let look = look(cell);
            let in_reach = at < across && across <= reach && !look.blocked;
            let tone = match () {
                _ if look.blocked || across < at || last_cell.is_some_and(|last| across > last) => {
                    Tone::Faint
                }
                _ if in_reach => Tone::Strong,
                _ => Tone::Plain,
            };
            let mut pane = pane.part(margin + column * (inner + 1), y, inner + 2, height);
            pane.hit(0, 0, inner + 1, height, Hit::Cell(cell));
            if height == 1 {
                bare(&mut pane, &tail(across, inner - 1), &look, tone, inner);
            } else {
                frame(&mut pane, inner, column == 0, across == end || column as u64 + 1 == columns);
                boxed(&mut pane.part(1, 0, inner, height), across, &look, tone);
            }
        }
    }
}

fn frame(pane: &mut Pane, inner: usize, first: bool, last: bool) {
    let bottom = pane.height().saturating_sub(1);
    for y in 0..=bottom {
        let [start, joint, end, edge] = match y {
            0 => ["┌", "┬", "┐", "─"],
            _ if y == bottom => ["└", "┴", "┘", "─"],
            _ => ["│", "│", "│", " "],
        };
        let line =
            [if first { start } else { joint }, &edge.repeat(inner), if last { end } else { "" }];
        pane.put(0, y, &line.concat(), Tone::Faint);
    }
}

fn marker(look: &Look) -> Option<(&'static str, Tone)> {
    let markers = [
        (look.cursor, theme::UP),
        (look.fault, theme::CROSS),
        (look.now, theme::NOW),
        (look.left, theme::IN_REACH),
    ];
    markers
        .into_iter()
        .find_map(|(applies, glyph)| applies.then_some((glyph, look.fill.unwrap_or(Tone::Last))))
}

fn star_tone(tone: Tone) -> Tone {
    if tone == Tone::Faint { tone } else { Tone::Good }
}

/// The star sits in the top edge and the marker in the bottom one.
fn boxed(pane: &mut Pane, number: u64, look: &Look, tone: Tone) {
    let (width, bottom) = (pane.width(), pane.height().saturating_sub(1));
    for y in 1..bottom {
        let label = if 2 * y == bottom { number.to_string() } else { String::new() };
        let text = format!("{label:^width$}");
        let text = if look.blocked { text.replace(' ', theme::BLOCKED) } else { text };
        match look.fill {
            Some(fill) => pane.fill(0, y, &text, fill),
            None => pane.put(0, y, &text, if look.star { star_tone(tone) } else { tone }),
        };
    }
    if tone == Tone::Strong {
        pane.put(0, bottom, &"━".repeat(width), Tone::Key);
    }
    let middle = width.saturating_sub(1) / 2;
    if look.star {
        pane.put(middle, 0, theme::STAR, star_tone(tone));
    }
    if let Some((glyph, tone)) = marker(look) {
        pane.put(middle, bottom, glyph, tone);
    }
}

fn bare(pane: &mut Pane, label: &str, look: &Look, tone: Tone, width: usize) {
    let (glyph, tone) = match marker(look) {
        _ if look.blocked => (theme::BLOCKED, tone),
        _ if look.star => (theme::STAR, star_tone(tone)),
        Some(_) if look.cursor => (theme::POINTER, tone),
        Some(marker) => marker,
        None => ("", if tone == Tone::Strong { Tone::Reach } else { tone }),
    };
    let text = format!("{glyph}{label}");
    let x = (width + 1).saturating_sub(text.chars().count());
    match look.fill {
        Some(fill) => pane.fill(x, 0, &text, fill),
        None => pane.put(x, 0, &text, tone),
    };
}

/// The whole line in one row, with the part in view and where the count stands.
fn overview(pane: &mut Pane, at: u64, seen: [u64; 2], end: u64) {
    let track = pane.width().saturating_sub(digits(end) + 5);
    let column = |cell: u64| {
        3 + (u128::from(cell) * track.saturating_sub(1) as u128 / u128::from(end.max(1))) as usize
    };
    pane.put(0, 0, &format!("0 ├{}┤ {end}", "─".repeat(track)), Tone::Faint);
    pane.put(
        column(seen[0]),
        0,
        &theme::SOLID.repeat(column(seen[1]) - column(seen[0]) + 1),
        Tone::Faint,
    );
    pane.put(column(at), 0, theme::NOW, Tone::Stone);
}
