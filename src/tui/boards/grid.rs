//! Pairs of heaps as a grid, with the first heap across and the second up: Wythoff's queen moves
//! on it, and learners mark it.

use super::{Scene, digits, tail};
use crate::explain::piece;
use crate::rules::{Cell, Chart, Kind};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

/// The numbers and the caption under the grid.
const AXIS_HEIGHT: usize = 2;

/// The first of `shown` cells out of `0..=last`: up to the queen if that keeps the cursor in view.
fn window(last: u64, shown: u64, queen: u64, cursor: u64) -> u64 {
    let first = (queen + 2).min(last + 1).saturating_sub(shown);
    first.min(cursor.saturating_sub(shown.min(3).saturating_sub(1)))
}

pub fn draw(pane: &mut Pane, scene: &Scene, chart: &Chart) {
    let (right, top) = (*chart.across.end(), chart.top.unwrap_or(0));
    let margin = digits(top) + 2;
    let (width, height) =
        (pane.width().saturating_sub(margin), pane.height().saturating_sub(AXIS_HEIGHT));
    let fits = |&(w, h): &(usize, usize)| right < (width / w) as u64 && top < (height / h) as u64;
    let smallest = if right > 99 { (5, 1) } else { (3, 1) };
    let (cell_width, cell_height) =
        [(7, 3), (5, 2), (4, 1)].into_iter().find(fits).unwrap_or(smallest);
    let columns = (right + 1).min((width / cell_width) as u64);
    let rows = (top + 1).min((height / cell_height) as u64);

    let queen = scene.now().map(|cell| [cell.across, cell.up.unwrap_or(0)]);
    let cursor =
        scene.cursor.map(|cell| [cell.across, cell.up.unwrap_or(0)]).or(queen).unwrap_or_default();
    let anchor = queen.unwrap_or(cursor);
    let (left, bottom) =
        (window(right, columns, anchor[0], cursor[0]), window(top, rows, anchor[1], cursor[1]));
    let in_reach = |x: u64, y: u64| {
        queen.is_some_and(|[a, b]| x <= a && y <= b && (x == a || y == b || a - x == b - y))
    };

    let (grid_width, grid_height) = (columns as usize * cell_width, rows as usize * cell_height);
    let mut pane = pane.middle(usize::MAX, grid_height + AXIS_HEIGHT);
    pane.centre(grid_height + 1, &caption(scene, left, columns), Tone::Faint);
    let mut pane = pane.middle(margin + grid_width, usize::MAX);
    let look = scene.looks(chart);
    for (row, up) in (bottom..bottom + rows).rev().enumerate() {
        let (y, middle) = (row * cell_height, (cell_height - 1) / 2);
        pane.stack(margin - 1, y, cell_height, "│", Tone::Faint);
        pane.put_before(margin - 2, y + middle, &up.to_string(), axis_tone(up == cursor[1]));
        for (column, across) in (left..left + columns).enumerate() {
            let (cell, x) = (Cell { across, up: Some(up) }, margin + column * cell_width);
            let look = look(cell);
            let (glyph, tone) = match () {
                _ if look.now => (theme::QUEEN, Tone::Strong),
                _ if look.star => (theme::STAR, Tone::Good),
                _ if look.fault => (theme::CROSS, Tone::Bad),
                _ if look.left => (theme::GONE, Tone::Last),
                _ if in_reach(across, up) => (theme::IN_REACH, Tone::Stone),
                _ => (theme::DOT, Tone::Faint),
            };
            let glyph = if look.cursor { format!("[{glyph}]") } else { glyph.into() };
            pane.hit(x, y, cell_width, cell_height, Hit::Cell(cell));
            for line in 0..cell_height {
                let text = format!(
                    "{:^width$}",
                    if line == middle { &glyph } else { "" },
                    width = (cell_width - 1) | 1
                );
                match look.fill {
                    Some(fill) => pane.fill(x, y + line, &text, fill),
                    None => pane.put(x, y + line, &text, tone),
                };
            }
        }
    }
    for (column, across) in (left..left + columns).enumerate() {
        let label =
            format!("{:^width$}", tail(across, cell_width - 1), width = (cell_width - 1) | 1);
        pane.put(margin + column * cell_width, grid_height, &label, axis_tone(across == cursor[0]));
    }
}

fn axis_tone(pointed_at: bool) -> Tone {
    if pointed_at { Tone::Strong } else { Tone::Faint }
}

fn caption(scene: &Scene, left: u64, columns: u64) -> String {
    let kind = scene.position.kind();
    let pile = piece(kind).1;
    let [first, second] = if kind == Kind::Wythoff {
        ["first heap", "second heap"].map(String::from)
    } else {
        [1, 2].map(|number| format!("{pile} {number}"))
    };
    let from = if left + columns > 9999 { format!(", from {left}") } else { String::new() };
    format!("↑ {second}   → {first}{from}")
}
