//! Draws positions, by their shape alone. Only what is in view is ever looked at.

mod grid;
mod legend;
mod piles;
mod scene;
mod stars;
mod track;
mod track_layout;
mod view;

use ratatui::layout::Constraint::{Fill, Length};

pub use scene::Scene;
pub use stars::Stars;
pub use view::View;

use super::pane::Pane;
use crate::words::centred;

const BANNER_WIDTH: usize = 36;

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let [board, bottom] = pane.split_rows([Fill(1), Length(1)]);
    match scene.chart() {
        Some(chart) if chart.top().is_some() => grid::draw(&mut pane.at(board), scene, &chart),
        Some(chart) => track::draw(&mut pane.at(board), scene, &chart, view),
        None => piles::draw(&mut pane.at(board), scene, view),
    }
    let mut bottom = pane.at(bottom);
    match &scene.banner {
        Some((text, tone)) => {
            bottom.middle(BANNER_WIDTH, 1).fill(0, 0, centred(text, BANNER_WIDTH), *tone);
        }
        None => legend::draw(&mut bottom, scene),
    }
}
