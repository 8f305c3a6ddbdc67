//! A field inside a sum, where it has a few lines: the cells around the token.

use crate::rules::{Cell, Field, Place};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::words::{centred, digits};

const MOST_ROWS: u64 = 6;
const LEAST_CELL_WIDTH: usize = 3;

/// One for the numbers of the columns, and one for each row in view.
pub fn lines(field: Field) -> usize {
    1 + field.rows.min(MOST_ROWS) as usize
}

/// The first of `shown` numbers up to `last`: from just behind the token, or up to the chosen one.
fn first_shown(last: u64, shown: u64, token: u64, chosen: u64) -> u64 {
    (token - 1).max((chosen + 1).saturating_sub(shown)).min(chosen).min(last + 1 - shown).max(1)
}

/// The cells start at column `x`, with the row's number before them.
pub fn draw_line(pane: &mut Pane, scene: &Scene, part: usize, field: Field, line: usize, x: usize) {
    let chosen = scene.chosen_cell(part);
    let (token, aim) = (field.at.numbers(), chosen.unwrap_or(field.at).numbers());
    let width = (digits(field.columns) + 1).max(LEAST_CELL_WIDTH);
    let shown = field.columns.min((pane.width().saturating_sub(x) / width).max(1) as u64);
    let left = first_shown(field.columns, shown, token[1], aim[1]);
    let columns = (x..).step_by(width).zip(left..left + shown);
    if line == 0 {
        for (x, column) in columns {
            pane.put(x, 0, centred(column, width), Tone::Faint);
        }
        return;
    }
    let row =
        first_shown(field.rows, field.rows.min(MOST_ROWS), token[0], aim[0]) + line as u64 - 1;
    pane.put_before(x - 1, 0, row, Tone::Faint);
    let wins = Vec::from_iter(scene.winning_cells(part));
    let has_just_moved = scene.last.is_some_and(|(_, played)| played.part() == part);
    for (x, column) in columns {
        let cell = Cell::on_grid(row, column);
        let (glyph, tone) = match () {
            _ if cell == field.at && has_just_moved => {
                (theme::token(field.figure), scene.last_tone())
            }
            _ if cell == field.at => (theme::token(field.figure), Tone::Strong),
            _ if field.is_blocked(cell) => (theme::BLOCKED, Tone::Faint),
            _ if wins.contains(&cell) => (theme::STAR, scene.win_tone()),
            _ if scene.can_move_to(part, cell) => (theme::IN_REACH, Tone::Stone),
            _ => (theme::DOT, Tone::Faint),
        };
        let text = if field.is_blocked(cell) { glyph.repeat(width) } else { centred(glyph, width) };
        match chosen == Some(cell) {
            true => pane.fill(x, 0, centred(format!("[{glyph}]"), width), scene.mover_tone()),
            false => pane.put(x, 0, text, tone),
        };
        pane.hit(x, 0, width, 1, Hit::Board { part, place: Place::Cell(cell) });
    }
}
