//! Piles of pieces. Each kind has a picture of its own, and plain rows serve when that does not
//! fit.

mod bar;
mod chocolate;
mod groups;
mod matching;
mod notes;
mod pieces;
mod pile;
mod pile_number;
mod row_layout;
mod rows;
mod shelves;
mod staircase;
mod values;

pub use groups::largest_size_with_notes_beside;
pub use row_layout::RowLayout;
pub use rows::draw_rows;

use super::scene::Scene;
use super::view::View;
use crate::rules::PileKind;
use crate::tui::kit::Pane;

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let Some(piles) = scene.position.part(0).shape().piles() else { return };
    let values_height = values::draw(pane, scene);
    let pane = &mut pane.rows(0, pane.height().saturating_sub(values_height));
    let has_own_picture = match piles.kind {
        PileKind::Chocolate => chocolate::draw(pane, scene, piles),
        PileKind::Stair => staircase::draw(pane, scene, piles),
        _ if piles.cut_anywhere => shelves::draw(pane, scene, piles),
        _ => scene.groups && groups::draw(pane, scene, piles, view),
    };
    if !has_own_picture {
        rows::draw(pane, scene, piles, view);
    }
}
