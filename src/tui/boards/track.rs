//! Cells in rows: a track, or the sizes of a single pile.

use std::ops::RangeInclusive;

use ratatui::symbols::border;
use ratatui::widgets::Block;

use super::scene::{Look, Scene};
use super::track_layout::{BARE, TrackLayout};
use super::view::View;
use crate::position::Chart;
use crate::rules::Cell;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::words::{centred, last_digits, width};

const LEAST_OVERVIEW_WIDTH: usize = 60;

pub fn draw(pane: &mut Pane, scene: &Scene, chart: &Chart, view: &mut View) {
    let end = *chart.across.end();
    let layout = TrackLayout::choose(pane, end, scene.track().map_or(0, |track| track.step));
    let TrackLayout { inner, height, columns, margin } = layout;
    let rows = end / columns + 1;
    let scrolls = rows > (pane.height() / height) as u64;
    let room = pane.height().saturating_sub(usize::from(scrolls));
    let shown = rows.min((room / height) as u64) as usize;
    let pitch = height + usize::from(shown * (height + 1) < room);

    let track = scene.track().filter(|_| scene.marks.is_none());
    let (at, reach) = track.map_or((0, 0), |track| (track.at, track.reach));
    // A start that is only being set up is shown whole, and from its first cell.
    let played = track.filter(|_| scene.strategy.is_some());
    // What lies ahead matters more than what has been passed.
    let ahead = reach.max(at + shown as u64 / 2 * columns);
    let wanted = played
        .map(|_| [ahead, at])
        .into_iter()
        .flatten()
        .chain(scene.cursor.map(|cell| cell.across));
    let top = view.top(rows, shown as u64, wanted.map(|cell| cell / columns));
    view.columns = columns;
    if scrolls {
        let seen = top * columns..=((top + shown as u64) * columns).min(end);
        overview(
            &mut pane.below(room).middle(layout.width().max(LEAST_OVERVIEW_WIDTH), 1),
            at,
            seen,
            end,
        );
    }

    let look = scene.looks(chart);
    let mut room = pane.rows(0, room);
    let mut pane = room.middle(layout.width(), (shown * pitch + height).saturating_sub(pitch));
    for (y, row) in (top..).take(shown).enumerate().map(|(line, row)| (line * pitch, row)) {
        if margin > 0 {
            pane.put_before(margin, y, format!("{} │", row * columns), Tone::Faint);
        }
        let cells = row * columns..=end.min((row + 1) * columns - 1);
        for (column, across) in cells.clone().enumerate() {
            let cell = Cell::on_track(across);
            let look = look(cell);
            let tone = match () {
                _ if look.blocked
                    || across < at
                    || played.is_some_and(|track| across > track.finish) =>
                {
                    Tone::Faint
                }
                _ if at < across && across <= reach => Tone::Strong,
                _ => Tone::Plain,
            };
            let mut pane = pane.part(margin + column * (inner + 1), y, inner + 2, height);
            pane.hit(0, 0, inner + 1, height, Hit::cell(cell));
            if height == BARE {
                bare(&mut pane, &last_digits(across, inner - 1), &look, tone, inner);
            } else {
                frame(&mut pane, across, &cells);
                boxed(&mut pane.part(1, 0, inner, height), across, &look, tone);
            }
        }
    }
}

/// A box shares its left side with the one before it in the `row`, and is drawn over that.
fn frame(pane: &mut Pane, cell: u64, row: &RangeInclusive<u64>) {
    let joined = border::Set { top_left: "┬", bottom_left: "┴", ..border::PLAIN };
    let block =
        Block::bordered().border_set(if cell == *row.start() { border::PLAIN } else { joined });
    pane.render(block.border_style(pane.style(Tone::Faint)));
}

fn marker(look: &Look) -> Option<(&'static str, Tone)> {
    let markers = [
        (look.cursor, theme::UP),
        (look.fault, theme::CROSS),
        (look.now, theme::NOW),
        (look.came_from, theme::CAME_FROM),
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
        let text = centred(if 2 * y == bottom { number.to_string() } else { String::new() }, width);
        let text = if look.blocked { text.replace(' ', theme::BLOCKED) } else { text };
        match look.fill {
            Some(fill) => pane.fill(0, y, text, fill),
            None => pane.put(0, y, text, if look.star { star_tone(tone) } else { tone }),
        };
    }
    if tone == Tone::Strong {
        pane.put(0, bottom, theme::BAR.repeat(width), Tone::Key);
    }
    let middle = width.saturating_sub(1) / 2;
    if look.star {
        pane.put(middle, 0, theme::STAR, star_tone(tone));
    }
    if let Some((glyph, tone)) = marker(look) {
        pane.put(middle, bottom, glyph, tone);
    }
}

fn bare(pane: &mut Pane, label: &str, look: &Look, tone: Tone, inner: usize) {
    let (glyph, tone) = match marker(look) {
        _ if look.blocked => (theme::BLOCKED, tone),
        _ if look.star => (theme::STAR, star_tone(tone)),
        Some(_) if look.cursor => (theme::POINTER, tone),
        Some(marker) => marker,
        None => ("", if tone == Tone::Strong { Tone::Reach } else { tone }),
    };
    let text = format!("{glyph}{label}");
    let x = (inner + 1).saturating_sub(width(&text));
    match look.fill {
        Some(fill) => pane.fill(x, 0, text, fill),
        None => pane.put(x, 0, text, tone),
    };
}

/// The whole track in one row, with the part in view and where the marker stands.
fn overview(pane: &mut Pane, at: u64, seen: RangeInclusive<u64>, end: u64) {
    let (before, after) = ("0 ├", format!("┤ {end}"));
    let length = pane.width().saturating_sub(width(before) + width(&after));
    let column = |cell: u64| {
        width(before)
            + (u128::from(cell) * length.saturating_sub(1) as u128 / u128::from(end.max(1)))
                as usize
    };
    pane.put(0, 0, [before, &"─".repeat(length), &after].concat(), Tone::Faint);
    let (first, last) = (column(*seen.start()), column(*seen.end()));
    pane.put(first, 0, theme::SOLID.repeat(last - first + 1), Tone::Faint);
    pane.put(column(at), 0, theme::NOW, Tone::Stone);
}
