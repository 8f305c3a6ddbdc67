//! The board of a `rule`: its piles, and beside them the list of what one of them can become.

mod list;
mod stones;

use ratatui::layout::Constraint::Length;

use super::scene::Scene;
use super::view::View;
use crate::position::PileId;
use crate::rules::{RulePiles, Rules};
use crate::tui::kit::Pane;

const GAP: usize = 2;
/// The list takes this share of the width, within the limits after it.
const LIST_SHARE: usize = 4;
const LIST_WIDTHS: (usize, usize) = (23, 40);

/// The pile whose moves are listed: the one pointed at, or else the one where the first arrow key
/// will land.
fn listed_pile(scene: &Scene, part: usize, game: &RulePiles) -> usize {
    if let Some(id) = scene.pile.filter(|id| id.part == part) {
        return id.pile;
    }
    let last = scene.last.filter(|(_, played)| played.part() == part);
    let from = last.map_or(0, |(_, played)| played.args.pile()).min(game.pile_count() - 1);
    let mut nearest = (from..game.pile_count()).chain((0..from).rev());
    nearest.find(|&pile| game.moves_in(pile) > 0).unwrap_or(from)
}

/// Returns the line that each pile in view is on.
pub fn draw(
    pane: &mut Pane,
    scene: &Scene,
    part: usize,
    game: &RulePiles,
    view: &mut View,
) -> Vec<(usize, PileId)> {
    let list_width = (pane.width() / LIST_SHARE).clamp(LIST_WIDTHS.0, LIST_WIDTHS.1);
    let list_width = list_width.min(pane.width() / 2);
    let widths = [pane.width().saturating_sub(list_width + GAP), list_width];
    let [piles, list] = pane.split_columns(widths.map(|width| Length(width as u16)), GAP as u16);
    let listed = PileId { part, pile: listed_pile(scene, part, game) };
    list::draw(&mut pane.at(list), scene, game, listed, view);
    stones::draw(&mut pane.at(piles), scene, game, part, Some(listed.pile))
}

/// The piles alone, for a small picture.
pub fn draw_piles(pane: &mut Pane, scene: &Scene, game: &RulePiles) {
    stones::draw(pane, scene, game, 0, None);
}
