//! Cells in rows: a number line, or the sizes of a single pile.

mod cell;
mod layout;

use std::ops::RangeInclusive;

use ratatui::symbols::border;

pub use cell::finish_mark;
pub use layout::width_for_one_row;
use layout::{BARE, NumberLineLayout};

use super::look::Looks;
use super::scene::Scene;
use super::view::View;
use crate::explain::Chart;
use crate::i18n::{last_digits, width};
use crate::rules::Cell;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

const LEAST_OVERVIEW_WIDTH: usize = 60;
/// A box shares its left side with the one before it, and is drawn over that.
const JOINED: border::Set = border::Set { top_left: "┬", bottom_left: "┴", ..border::PLAIN };

pub fn draw(pane: &mut Pane, scene: &Scene, chart: &Chart, view: &mut View) {
    let end = *chart.firsts.end();
    let step = scene.number_line().map_or(0, |number_line| number_line.step);
    // Without hints, the column above the finish would be the answer.
    let pattern = scene.stars.map(|_| step + 1);
    let layout = NumberLineLayout::choose(pane, end, step, pattern);
    let NumberLineLayout { height, columns, margin, .. } = layout;
    let rows = end / columns + 1;
    let scrolls = rows > (pane.height() / height) as u64;
    let room = pane.height().saturating_sub(usize::from(scrolls));
    let shown = rows.min((room / height) as u64) as usize;
    let pitch = height + usize::from(shown * (height + 1) < room);

    // A start that is only being set up is shown from its first cell.
    let played = if scene.record.is_some() { scene.number_line_in_play() } else { None };
    // What lies ahead matters more than what has been passed.
    let ahead = played.map(|number_line| {
        [number_line.reach.max(number_line.at + shown as u64 / 2 * columns), number_line.at]
    });
    let wanted = ahead.into_iter().flatten().chain(scene.cursor.map(|cell| cell.first));
    let top = view.top(rows, shown as u64, wanted.map(|cell| cell / columns));
    view.columns = columns;
    if scrolls {
        let seen = top * columns..=((top + shown as u64) * columns).min(end);
        let mut line = pane.below(room);
        overview(&mut line.middle(layout.width().max(LEAST_OVERVIEW_WIDTH), 1), scene, seen, end);
    }

    let looks = Looks::new(scene, chart);
    let mut room = pane.rows(0, room);
    let mut pane = room.middle(layout.width(), (shown * pitch + height).saturating_sub(pitch));
    for (y, row) in (top..).take(shown).enumerate().map(|(line, row)| (line * pitch, row)) {
        if margin > 0 {
            pane.put_before(margin, y, format!("{} │", row * columns), Tone::Faint);
        }
        let cells = row * columns..=end.min((row + 1) * columns - 1);
        draw_row(&mut pane.part(margin, y, usize::MAX, height), scene, &looks, cells, layout);
    }
}

fn draw_row(
    pane: &mut Pane,
    scene: &Scene,
    looks: &Looks,
    cells: RangeInclusive<u64>,
    NumberLineLayout { label: label_width, inner, height, .. }: NumberLineLayout,
) {
    let placed = (0..).step_by(inner + 1).zip(cells);
    // A thick frame is drawn over its neighbours', so all the thin ones come first.
    if height != BARE {
        for (x, _) in placed.clone() {
            let corners = if x == 0 { border::PLAIN } else { JOINED };
            cell::frame(&mut pane.part(x, 0, inner + 2, height), corners, Tone::Faint);
        }
    }
    for (x, number) in placed {
        let look = looks.of(Cell::single(number));
        pane.hit(x, 0, inner + 1, height, Hit::cell(Cell::single(number)));
        if height == BARE {
            let label = last_digits(number, label_width);
            cell::bare(&mut pane.part(x, 0, inner + 1, 1), scene, &label, label_width, &look);
        } else {
            cell::boxed(&mut pane.part(x, 0, inner + 2, height), scene, number, &look);
        }
    }
}

/// The whole number line in one row: the part in view, where the marker stands, and the finish.
fn overview(pane: &mut Pane, scene: &Scene, seen: RangeInclusive<u64>, end: u64) {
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
    if let Some(number_line) = scene.number_line_in_play() {
        let (glyph, tone) = finish_mark(scene.position.ending);
        pane.put(column(number_line.finish), 0, glyph, tone);
        let (glyph, tone) = theme::marker(scene.last_player());
        pane.put(column(number_line.at), 0, glyph, tone);
    }
}
