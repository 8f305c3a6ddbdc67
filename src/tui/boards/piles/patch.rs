//! A chessboard inside a sum, where it has a few lines: the cells around the token.

use crate::i18n::{centred, digits};
use crate::rules::{Cell, Chessboard, Place};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

const MAX_ROWS: u64 = 6;
const LEAST_CELL_WIDTH: usize = 3;

/// One for the numbers of the columns, and one for each row in view.
pub fn lines(chessboard: Chessboard) -> usize {
    1 + chessboard.rows.min(MAX_ROWS) as usize
}

/// The first of `shown` numbers up to `last`: from just behind the token, or up to the chosen one.
fn first_shown(last: u64, shown: u64, token: u64, chosen: u64) -> u64 {
    (token - 1).max((chosen + 1).saturating_sub(shown)).min(chosen).min(last + 1 - shown).max(1)
}

/// The cells start at column `x`, with the row's number before them.
pub fn draw_line(
    pane: &mut Pane,
    scene: &Scene,
    part: usize,
    chessboard: Chessboard,
    line: usize,
    x: usize,
) {
    let chosen = scene.chosen_cell(part);
    let (token, aim) = (chessboard.at.numbers(), chosen.unwrap_or(chessboard.at).numbers());
    let width = (digits(chessboard.columns) + 1).max(LEAST_CELL_WIDTH);
    let shown = chessboard.columns.min((pane.width().saturating_sub(x) / width).max(1) as u64);
    let left = first_shown(chessboard.columns, shown, token[1], aim[1]);
    let columns = (x..).step_by(width).zip(left..left + shown);
    if line == 0 {
        for (x, column) in columns {
            pane.put(x, 0, centred(column, width), Tone::Faint);
        }
        return;
    }
    let row = first_shown(chessboard.rows, chessboard.rows.min(MAX_ROWS), token[0], aim[0])
        + line as u64
        - 1;
    pane.put_before(x - 1, 0, row, Tone::Faint);
    let wins = Vec::from_iter(scene.winning_cells(part));
    let has_just_moved = scene.last.is_some_and(|(_, played)| played.part() == part);
    for (x, column) in columns {
        let cell = Cell::pair(row, column);
        let (glyph, tone) = match () {
            _ if cell == chessboard.at && has_just_moved => {
                (theme::token(chessboard.piece), scene.last_tone())
            }
            _ if cell == chessboard.at => (theme::token(chessboard.piece), Tone::Strong),
            _ if chessboard.is_blocked(cell) => (theme::BLOCKED, Tone::Faint),
            _ if wins.contains(&cell) => (theme::STAR, scene.win_tone()),
            _ if scene.can_move_to(part, cell) => (theme::IN_REACH, Tone::Stone),
            _ => (theme::DOT, Tone::Faint),
        };
        let text =
            if chessboard.is_blocked(cell) { glyph.repeat(width) } else { centred(glyph, width) };
        match chosen == Some(cell) {
            true => pane.fill(x, 0, centred(format!("[{glyph}]"), width), scene.mover_tone()),
            false => pane.put(x, 0, text, tone),
        };
        pane.hit(x, 0, width, 1, Hit::Board { part, place: Place::Cell(cell) });
    }
}
