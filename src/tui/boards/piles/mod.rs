//! Piles of pieces, and sums, whose parts are drawn one under the other.

mod binary;
mod groups;
mod patch;
mod pile;
mod row_layout;
mod rows;
mod scroll;
mod shelves;
mod stones;
mod strip;
mod values;

use super::scene::Scene;
use super::view::View;
use crate::tui::pane::Pane;

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let values_height = values::draw(pane, scene);
    let mut pane = pane.rows(0, pane.height().saturating_sub(values_height));
    if !groups::draw(&mut pane, scene, view) && !shelves::draw(&mut pane, scene) {
        rows::draw(&mut pane, scene, view);
    }
}
