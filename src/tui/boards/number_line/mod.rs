//! Tiles in rows: a number line, or the sizes of a single pile.

mod layout;
mod tiles;

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};

use super::cells::Cells;
use super::view::View;
use crate::i18n::width;
use crate::tui::kit::{Pane, Tone, glyphs};
use layout::{LineLayout, NEAR_ROWS};
use tiles::Row;

const LEAST_OVERVIEW_WIDTH: usize = 60;

pub fn draw(pane: &mut Pane, cells: &Cells, view: &mut View) {
    let end = *cells.chart.firsts.end();
    let step = cells.shape().number_line().map_or(0, |number_line| number_line.step);
    // Without hints, the column above the finish would be the answer.
    let pattern = cells.scene.traps.then_some(step + 1);
    let layout = LineLayout::choose(pane, end, step, pattern);
    let (columns, rows) = (layout.columns, end / layout.columns + 1);
    let scrolls = layout.height(rows) > pane.height() as u64;
    let [board, overview] = pane.split_rows([Fill(1), Length(scrolls.into())]);
    let shown = if scrolls { u64::from(board.height) / layout.far.height() as u64 } else { rows };

    // A start that is only being set up is shown from its first cell.
    let played = cells.scene.record.and(cells.number_line_in_play());
    // What lies ahead matters more than what has been passed.
    let ahead = played.map(|line| [line.reach.max(line.at + shown / 2 * columns), line.at]);
    let wanted = ahead.into_iter().flatten().chain(cells.cursor.map(|cell| cell.first));
    let top = view.top(rows, shown, wanted.map(|cell| cell / columns));
    view.columns = columns;
    let seen = top * columns..=((top + shown) * columns).min(end);
    let overview_width = layout.width().max(LEAST_OVERVIEW_WIDTH);
    draw_overview(&mut pane.at(overview).middle(overview_width, 1), cells, seen, end);

    let near = cells.now.or(cells.cursor).map_or(0, |cell| cell.first / columns);
    let near = near.min(rows.saturating_sub(NEAR_ROWS));
    let mut board = pane.at(board);
    let mut board = board.middle(layout.width(), layout.height(shown) as usize);
    let mut y = 0;
    for index in top..top + shown {
        let size = if (near..near + NEAR_ROWS).contains(&index) { layout.near } else { layout.far };
        let numbers = index * columns..=end.min((index + 1) * columns - 1);
        Row { cells, layout, size, numbers }.draw(&mut board, y);
        y += size.height();
    }
}

/// The whole number line in one row: the part in view, where the token stands, and the finish.
fn draw_overview(pane: &mut Pane, cells: &Cells, seen: RangeInclusive<u64>, end: u64) {
    if pane.height() == 0 {
        return;
    }
    let (before, after) = ("0 ", format!(" {end}"));
    let length = pane.width().saturating_sub(width(before) + width(&after));
    let column = |cell: u64| {
        let along = u128::from(cell) * length.saturating_sub(1) as u128 / u128::from(end.max(1));
        width(before) + along as usize
    };
    pane.put(0, 0, [before, &"─".repeat(length), &after].concat(), Tone::Faint);
    let (first, last) = (column(*seen.start()), column(*seen.end()));
    pane.put(first, 0, glyphs::BAR.repeat(last - first + 1), Tone::Plain);
    if let Some(number_line) = cells.number_line_in_play() {
        let (glyph, tone) = glyphs::finish(cells.scene.position.ending);
        pane.put(column(number_line.finish), 0, glyph, tone);
        let tone = cells.token_tone();
        pane.put(column(number_line.at), 0, glyphs::player(tone), tone);
    }
}
