//! A number line inside a sum, where it has one line.

use crate::i18n::digits;
use crate::rules::{Cell, NumberLineShape, Place};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

/// A cell's glyph, and the space before it.
const CELL_PADDING: usize = 2;

/// The cells from where the marker stands, or up to the chosen one.
pub fn draw(pane: &mut Pane, scene: &Scene, part: usize, number_line: NumberLineShape) {
    let chosen = scene.chosen_cell(part).map(|cell| cell.first);
    let wins = Vec::from_iter(scene.winning_cells(part).map(|cell| cell.first));
    let came_from = scene.last.filter(|(_, played)| played.part() == part);
    let came_from = came_from.and_then(|(before, _)| before.part(part).shape().number_line());
    let at = came_from
        .map_or(number_line.at, |from| from.at + scene.progress.of(number_line.at - from.at));
    let marker = theme::marker(came_from.and(scene.last_player()));
    let width = digits(number_line.end) + CELL_PADDING;
    let cells = (pane.width().saturating_sub(1) / width).max(1) as u64;
    let first = at.max((chosen.unwrap_or(0) + 1).saturating_sub(cells));
    for (x, cell) in (0..).step_by(width).zip((first..=number_line.end).take(cells as usize)) {
        let (glyph, tone) = match () {
            _ if cell == at => marker,
            _ if number_line.blocked.contains(cell) => (theme::BLOCKED, Tone::Faint),
            _ if wins.contains(&cell) => (theme::STAR, scene.win_tone()),
            _ if chosen == Some(cell) => (theme::POINTER, scene.mover_tone()),
            _ => (" ", if cell <= number_line.reach { Tone::Strong } else { Tone::Plain }),
        };
        let text = format!("{glyph}{cell}");
        let end = if chosen == Some(cell) {
            pane.fill(x + 1, 0, text, scene.mover_tone())
        } else {
            pane.put(x + 1, 0, text, tone)
        };
        pane.hit(x, 0, width, 1, Hit::Board { part, place: Place::Cell(Cell::single(cell)) });
        if cell + 1 == first + cells && cell < number_line.end {
            pane.put(end, 0, "…", Tone::Faint);
        }
    }
}
