//! A chequered board: a token moves on it, and learners mark it.

mod layout;

use ratatui::layout::Constraint::{Fill, Length};

use super::cells::{CellState, Cells};
use super::scene::Choice;
use crate::explain::Chart;
use crate::i18n::{self, Message, centred, digits, last_digits, msg};
use crate::rules::{Cell, Labels};
use crate::tui::kit::{Focus, Pane, Surface, Tone, chessman, glyphs};
use layout::{GridLayout, LABELLED_COLUMNS};

/// How much darker a highlight is on a dark square, so that the chequering shows through it.
const DARK_SQUARE_LIGHT: f32 = -0.1;

pub fn draw(pane: &mut Pane, cells: &Cells) {
    let chart = &cells.chart;
    let cursor = chart.place_of(cells.cursor.or(cells.now).unwrap_or_default());
    let token = cells.now.map_or(cursor, |now| chart.place_of(now));
    // A chessboard is read like a table, from the top. Two piles are read like a graph, whose axes
    // need their names.
    let (above, under) = (1, if chart.is_chessboard() { 0 } else { 2 });
    let room = pane.height().saturating_sub(above + under);
    let layout = GridLayout::choose(pane, room, chart, [token, cursor]);
    let height = layout.top(layout.rows.end).div_ceil(2);
    let mut block = pane.middle(usize::MAX, above + height + under);
    let left = block.width().saturating_sub(layout.left(layout.columns.end)) / 2;
    if !chart.is_chessboard() {
        let [across, up] = axis_names(cells, &layout);
        let (across, right) = (format!("{across} →"), left + layout.left(layout.columns.end));
        block.put(left, 0, format!("↑ {up}"), Tone::Faint);
        block.put_before(right, above + height + 1, across, Tone::Faint);
    }
    let mut block = block.right_of(left);
    let [top, squares, bottom] =
        block.split_rows([Length(above as u16), Length(height as u16), Fill(1)]);
    let numbers = if chart.is_chessboard() { top } else { bottom };
    draw_column_numbers(&mut block.at(numbers), chart, &layout, cursor[0]);
    let mut squares = block.at(squares);
    for row in layout.rows.clone() {
        let ([_, number], tone) = (axis_numbers(chart, [0, row]), axis_tone(row, cursor[1]));
        squares.put_before(layout.margin - 1, layout.text_line(row), number, tone);
        for column in layout.columns.clone() {
            draw_square(&mut squares, cells, &layout, [column, row]);
        }
    }
}

/// What is written beside a place's column, and beside its row.
fn axis_numbers(chart: &Chart, place: [u64; 2]) -> [u64; 2] {
    let Cell { first, second } = chart.cell_at(place);
    if chart.is_chessboard() { [second.unwrap_or(0), first] } else { [first, second.unwrap_or(0)] }
}

fn axis_tone(place: u64, pointed_at: u64) -> Tone {
    if place == pointed_at { Tone::Strong } else { Tone::Faint }
}

fn draw_column_numbers(pane: &mut Pane, chart: &Chart, layout: &GridLayout, pointed_at: u64) {
    for column in layout.columns.clone() {
        let ([number, _], tone) = (axis_numbers(chart, [column, 0]), axis_tone(column, pointed_at));
        let (x, width) = (layout.left(column), layout.square.0);
        if !layout.is_dense() {
            pane.put(x, 0, centred(last_digits(number, width - 1), width), tone);
        } else if number.is_multiple_of(LABELLED_COLUMNS) && x + digits(number) <= pane.width() {
            pane.put(x, 0, number, tone);
        }
    }
}

fn axis_names(cells: &Cells, layout: &GridLayout) -> [Message; 2] {
    let [across, up] = match cells.shape().piles().map(|piles| piles.labels) {
        Some(Labels::Pair) => [msg!("board-first-heap"), msg!("board-second-heap")],
        _ => [1u64, 2].map(|number| msg!("board-pile", pile = cells.shape().pile_kind(), number)),
    };
    if layout.cuts_numbers() {
        [msg!("board-axes-from", across, left = layout.columns.start), up]
    } else {
        [across, up]
    }
}

fn draw_square(pane: &mut Pane, cells: &Cells, layout: &GridLayout, [column, row]: [u64; 2]) {
    let cell = cells.chart.cell_at([column, row]);
    let (state, is_dark) = (cells.state(cell), (column % 2) != (row % 2));
    let plain = if is_dark { Surface::Panel } else { Surface::Tile };
    // Only a trap that can be reached at once is bright, since a grid may be full of them.
    let is_far_trap = state.trap && !(state.in_reach || state.now || state.cursor || state.fault);
    let ((width, pixels), x, top) = (layout.square, layout.left(column), layout.top(row));
    let has_room = pane.palette.blends() && pixels >= chessman::LEAST_HEIGHT + 2;
    let sprite = cells.chess_piece().filter(|_| state.now && !state.cursor && has_room);
    let surface = if sprite.is_some() {
        plain
    } else if is_far_trap && cells.now.is_some() {
        Surface::Tint(Tone::Good)
    } else {
        cells.surface(&state).unwrap_or(plain)
    };
    let is_shaded = is_dark && matches!(surface, Surface::Tint(_));
    let light = if is_shaded { DARK_SQUARE_LIGHT } else { 0.0 };
    pane.paint_lit(x..x + width, top..top + pixels, surface, light);

    let (y, (glyph, tone)) = (layout.text_line(row), glyph(cells, &state));
    // Paint shows the squares in reach well enough.
    let glyph = glyph.filter(|&glyph| glyph != glyphs::IN_REACH || !pane.palette.blends());
    let glyph = glyph.unwrap_or(if pane.palette.blends() { " " } else { glyphs::DOT });
    let text = if state.cursor && !layout.is_dense() { format!("[{glyph}]") } else { glyph.into() };
    let finish = format!("{text} {}", msg!("board-finish", ending = cells.scene.position.ending));
    let says_finish = state.finish && !state.now && i18n::width(&finish) + 2 <= width;
    let text = centred(if says_finish { finish } else { text }, width);
    let text = if state.blocked { text.replace(' ', glyphs::WALL) } else { text };
    if let Some(piece) = sprite {
        let height = pixels - 2;
        let corner = [x + (width - chessman::WIDTH) / 2, top + (pixels - height) / 2];
        chessman::draw(pane, piece, corner, height, cells.token_tone());
    } else if pane.palette.blends() && !matches!(surface, Surface::Solid(_)) {
        pane.put(x, y, text, if matches!(surface, Surface::Tint(_)) { Tone::Strong } else { tone });
    } else {
        pane.put_on(x, y, text, surface, tone);
    }
    // A row that two squares share goes to the lower one, which is drawn later.
    pane.hit(x, top / 2, width, (top + pixels).div_ceil(2) - top / 2, cells.hit(cell));
    if state.cursor {
        pane.focus(x + width / 2, y, Focus::Item);
    }
}

fn glyph(cells: &Cells, state: &CellState) -> (Option<&'static str>, Tone) {
    let is_mistake = state.fault || state.cursor && cells.scene.choice == Choice::Mistake;
    let (glyph, tone) = if state.blocked {
        (glyphs::WALL, Tone::Bad)
    } else if state.now {
        (glyphs::token(cells.chess_piece()), Tone::Strong)
    } else if is_mistake {
        (glyphs::CROSS, Tone::Bad)
    } else if state.trap && !state.finish {
        (glyphs::TRAP, Tone::Good)
    } else if let Some(tone) = state.footprint {
        (glyphs::footprint(tone), tone)
    } else if state.finish {
        glyphs::finish(cells.scene.position.ending)
    } else if state.in_reach {
        (glyphs::IN_REACH, Tone::You)
    } else {
        return (None, Tone::Faint);
    };
    (Some(glyph), tone)
}
