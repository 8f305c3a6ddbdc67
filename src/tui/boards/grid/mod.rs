//! A chart in two dimensions: a token moves on it, and learners mark it.

mod layout;

use super::look::{Look, Looks};
use super::scene::Scene;
use crate::explain::Chart;
use crate::i18n::{Message, centred, digits, last_digits, msg};
use crate::rules::{Cell, Labels, Shape};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use layout::{AXIS_GAP, AXIS_HEIGHT, GridLayout, LABELLED_COLUMNS, WIDE_CELL};

pub fn draw(pane: &mut Pane, scene: &Scene, chart: &Chart) {
    let now = scene.now();
    let cursor = chart.place_of(scene.cursor.or(now).unwrap_or_default());
    let layout =
        GridLayout::choose(pane, chart, now.map_or(cursor, |now| chart.place_of(now)), cursor);
    let GridLayout { margin, cell: (cell_width, cell_height), .. } = layout;
    let height = layout.rows.clone().count() * cell_height;
    // A chessboard is read like a table, from the top, and two piles like a graph.
    let (top, labels_y) = if chart.is_chessboard() { (1, 0) } else { (0, height) };

    let mut pane = pane.middle(usize::MAX, height + AXIS_HEIGHT);
    let [left, _] = axis_numbers(chart, [layout.columns.start, 0]);
    let cut_labels = !layout.is_dense() && digits(layout.columns.end) >= WIDE_CELL.0;
    pane.centre(height + 1, caption(scene, cut_labels.then_some(left)), Tone::Faint);
    let mut pane = pane.middle(margin + layout.columns.clone().count() * cell_width, usize::MAX);
    let looks = Looks::new(scene, chart);
    for (y, row) in (top..).step_by(cell_height).zip(layout.rows.clone()) {
        let [_, number] = axis_numbers(chart, [0, row]);
        pane.stack(margin - 1, y, cell_height, "│", Tone::Faint);
        pane.put_before(
            margin - AXIS_GAP,
            y + (cell_height - 1) / 2,
            number,
            axis_tone(row, cursor[1]),
        );
        for (x, column) in (margin..).step_by(cell_width).zip(layout.columns.clone()) {
            let cell = chart.cell_at([column, row]);
            pane.hit(x, y, cell_width, cell_height, Hit::cell(cell));
            draw_cell(
                &mut pane.part(x, y, cell_width, cell_height),
                scene,
                &looks.of(cell),
                &layout,
            );
        }
    }
    for (x, column) in (margin..).step_by(cell_width).zip(layout.columns.clone()) {
        let ([number, _], tone) = (axis_numbers(chart, [column, 0]), axis_tone(column, cursor[0]));
        if !layout.is_dense() {
            pane.put(
                x,
                labels_y,
                centred(last_digits(number, cell_width - 1), layout.face_width()),
                tone,
            );
        } else if number.is_multiple_of(LABELLED_COLUMNS) && x + digits(number) <= pane.width() {
            pane.put(x, labels_y, number, tone);
        }
    }
}

/// What is written beside a place's column, and beside its row.
fn axis_numbers(chart: &Chart, place: [u64; 2]) -> [u64; 2] {
    let Cell { first, second } = chart.cell_at(place);
    if chart.is_chessboard() { [second.unwrap_or(0), first] } else { [first, second.unwrap_or(0)] }
}

fn draw_cell(pane: &mut Pane, scene: &Scene, look: &Look, layout: &GridLayout) {
    let ((glyph, tone), (_, height)) = (glyph(scene, look), layout.cell);
    let glyph = if look.cursor && !layout.is_dense() { format!("[{glyph}]") } else { glyph.into() };
    for line in 0..height {
        let text = centred(if line == (height - 1) / 2 { &glyph } else { "" }, layout.face_width());
        let text = if look.blocked { text.replace(' ', theme::BLOCKED) } else { text };
        match look.fill {
            Some(fill) => pane.fill(0, line, text, fill),
            None => pane.put(0, line, text, tone),
        };
    }
}

fn glyph(scene: &Scene, look: &Look) -> (&'static str, Tone) {
    match () {
        _ if look.blocked => (theme::BLOCKED, Tone::Faint),
        _ if look.now => (scene.token(), Tone::Strong),
        _ if look.star => (theme::STAR, Tone::Good),
        _ if look.fault => (theme::CROSS, Tone::Bad),
        _ if look.came_from => (theme::GONE, scene.last_tone()),
        _ if look.finish && look.in_reach => (theme::FINISH, Tone::Stone),
        _ if look.finish => (theme::FINISH, Tone::Plain),
        _ if look.in_reach => (theme::IN_REACH, Tone::Stone),
        _ => (theme::DOT, Tone::Faint),
    }
}

fn axis_tone(place: u64, pointed_at: u64) -> Tone {
    if place == pointed_at { Tone::Strong } else { Tone::Faint }
}

/// `left` is the first column, where the labels are too short to show it.
fn caption(scene: &Scene, left: Option<u64>) -> Message {
    let shape = scene.position.shape();
    if let Some(chessboard) = shape.and_then(Shape::chessboard) {
        return msg!(
            "board-rows-and-columns",
            rows = chessboard.rows,
            columns = chessboard.columns
        );
    }
    let [across, up] = match shape.and_then(Shape::piles).map(|piles| piles.labels) {
        Some(Labels::Pair) => [msg!("board-first-heap"), msg!("board-second-heap")],
        _ => [1u64, 2].map(|number| msg!("board-pile", pile = scene.position.pile_kind(), number)),
    };
    match left {
        Some(left) => msg!("board-axes-from", across, up, left),
        None => msg!("board-axes", across, up),
    }
}
