//! A track inside a sum, where it has one line.

use crate::rules::{Board, Cell, Place, Track};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::words::digits;

/// A cell's glyph, and the space before it.
const CELL_PADDING: usize = 2;

/// The cells from where the marker stands, or up to the chosen one.
pub fn draw(pane: &mut Pane, scene: &Scene, part: usize, track: Track) {
    let chosen = scene.chosen_cell(part).map(|cell| cell.first);
    let wins = Vec::from_iter(scene.winning_cells(part).map(|cell| cell.first));
    let came_from = scene.last.filter(|(_, played)| played.part() == part);
    let came_from = came_from.and_then(|(before, _)| before.part(part).shape().track());
    let at = came_from.map_or(track.at, |from| from.at + scene.progress.of(track.at - from.at));
    let marker = theme::marker(came_from.and(scene.last_player()));
    let width = digits(track.end) + CELL_PADDING;
    let cells = (pane.width().saturating_sub(1) / width).max(1) as u64;
    let first = at.max((chosen.unwrap_or(0) + 1).saturating_sub(cells));
    for (x, cell) in (0..).step_by(width).zip((first..=track.end).take(cells as usize)) {
        let (glyph, tone) = match () {
            _ if cell == at => marker,
            _ if track.blocked.contains(cell) => (theme::BLOCKED, Tone::Faint),
            _ if wins.contains(&cell) => (theme::STAR, scene.win_tone()),
            _ if chosen == Some(cell) => (theme::POINTER, scene.mover_tone()),
            _ => (" ", if cell <= track.reach { Tone::Strong } else { Tone::Plain }),
        };
        let text = format!("{glyph}{cell}");
        let end = if chosen == Some(cell) {
            pane.fill(x + 1, 0, text, scene.mover_tone())
        } else {
            pane.put(x + 1, 0, text, tone)
        };
        pane.hit(x, 0, width, 1, Hit::Board { part, place: Place::Cell(Cell::on_track(cell)) });
        if cell + 1 == first + cells && cell < track.end {
            pane.put(end, 0, "…", Tone::Faint);
        }
    }
}
