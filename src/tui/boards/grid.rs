//! Pairs of piles as a grid, with the first across and the second up: a token moves on it, and
//! learners mark it.

use super::look::{Look, Looks};
use super::scene::Scene;
use crate::position::Chart;
use crate::rules::{Cell, Labels, Shape};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::words::{Message, centred, digits, last_digits, msg};

/// The numbers and the caption under the grid.
const AXIS_HEIGHT: usize = 2;
/// The space and the line between the numbers at the side and the cells.
const AXIS_GAP: usize = 2;
/// Widths and heights of a cell, largest first, for a grid that fits whole.
const ROOMY_CELLS: [(usize, usize); 3] = [(7, 3), (5, 2), (4, 1)];
/// For a grid that scrolls: with numbers of up to two digits, and with longer ones.
const NARROW_CELL: (usize, usize) = (3, 1);
const WIDE_CELL: (usize, usize) = (5, 1);
/// The most cells that stay in view behind the cursor.
const CURSOR_MARGIN: u64 = 2;
/// And beyond the token, where no move goes.
const TOKEN_MARGIN: u64 = 1;

/// The first of `shown` cells out of `0..=last`: up to the token if that keeps the cursor in view.
fn window(last: u64, shown: u64, token: u64, cursor: u64) -> u64 {
    let first = (token + 1 + TOKEN_MARGIN).min(last + 1).saturating_sub(shown);
    first.min(cursor.saturating_sub(shown.saturating_sub(1).min(CURSOR_MARGIN)))
}

pub fn draw(pane: &mut Pane, scene: &Scene, chart: &Chart) {
    let (right, top) = (*chart.across.end(), chart.top().unwrap_or(0));
    let margin = digits(top) + AXIS_GAP;
    let (width, height) =
        (pane.width().saturating_sub(margin), pane.height().saturating_sub(AXIS_HEIGHT));
    let fits = |&(w, h): &(usize, usize)| right < (width / w) as u64 && top < (height / h) as u64;
    let scrolling = if digits(right) < NARROW_CELL.0 { NARROW_CELL } else { WIDE_CELL };
    let (cell_width, cell_height) = ROOMY_CELLS.into_iter().find(fits).unwrap_or(scrolling);
    let columns = (right + 1).min((width / cell_width) as u64);
    let rows = (top + 1).min((height / cell_height) as u64);
    // Odd, so that a glyph has a middle to stand in.
    let face_width = (cell_width - 1) | 1;

    let coordinates = |cell: Cell| [cell.across, cell.up.unwrap_or(0)];
    let now = scene.now();
    let cursor = coordinates(scene.cursor.or(now).unwrap_or_default());
    let token = now.map_or(cursor, coordinates);
    let (left, bottom) =
        (window(right, columns, token[0], cursor[0]), window(top, rows, token[1], cursor[1]));

    let (grid_width, grid_height) = (columns as usize * cell_width, rows as usize * cell_height);
    let mut pane = pane.middle(usize::MAX, grid_height + AXIS_HEIGHT);
    let cut_labels = digits(left + columns) >= WIDE_CELL.0;
    pane.centre(grid_height + 1, caption(scene, cut_labels.then_some(left)), Tone::Faint);
    let mut pane = pane.middle(margin + grid_width, usize::MAX);
    let looks = Looks::new(scene, chart);
    for (row, up) in (bottom..bottom + rows).rev().enumerate() {
        let (y, middle) = (row * cell_height, (cell_height - 1) / 2);
        pane.stack(margin - 1, y, cell_height, "│", Tone::Faint);
        pane.put_before(margin - AXIS_GAP, y + middle, up, axis_tone(up, cursor[1]));
        for (column, across) in (left..left + columns).enumerate() {
            let (cell, x) = (Cell::on_grid(across, up), margin + column * cell_width);
            let look = looks.of(cell);
            let (glyph, tone) = glyph(scene, &look);
            let glyph = if look.cursor { format!("[{glyph}]") } else { glyph.into() };
            pane.hit(x, y, cell_width, cell_height, Hit::cell(cell));
            for line in 0..cell_height {
                let text = centred(if line == middle { &glyph } else { "" }, face_width);
                match look.fill {
                    Some(fill) => pane.fill(x, y + line, text, fill),
                    None => pane.put(x, y + line, text, tone),
                };
            }
        }
    }
    for (column, across) in (left..left + columns).enumerate() {
        let label = centred(last_digits(across, cell_width - 1), face_width);
        pane.put(margin + column * cell_width, grid_height, label, axis_tone(across, cursor[0]));
    }
}

fn glyph(scene: &Scene, look: &Look) -> (&'static str, Tone) {
    match () {
        _ if look.now => (theme::TOKEN, Tone::Strong),
        _ if look.star => (theme::STAR, Tone::Good),
        _ if look.fault => (theme::CROSS, Tone::Bad),
        _ if look.came_from => (theme::GONE, scene.last_tone()),
        _ if look.in_reach => (theme::IN_REACH, Tone::Stone),
        _ => (theme::DOT, Tone::Faint),
    }
}

fn axis_tone(number: u64, pointed_at: u64) -> Tone {
    if number == pointed_at { Tone::Strong } else { Tone::Faint }
}

/// `left` is the first column, where the labels are too short to show it.
fn caption(scene: &Scene, left: Option<u64>) -> Message {
    let labels = scene.position.shape().and_then(Shape::piles).map(|piles| piles.labels);
    let [across, up] = match labels {
        Some(Labels::Pair) => [msg!("board-first-heap"), msg!("board-second-heap")],
        _ => [1u64, 2].map(|number| msg!("board-pile", pile = scene.position.pile_kind(), number)),
    };
    match left {
        Some(left) => msg!("board-axes-from", across, up, left),
        None => msg!("board-axes", across, up),
    }
}
