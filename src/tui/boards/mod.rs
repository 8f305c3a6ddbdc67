//! Draws positions, by their shape alone. Only what is in view is ever looked at.

mod ahead;
mod binary;
mod cells;
mod extent;
mod grid;
mod legend;
mod number_line;
mod piles;
mod scene;
mod scroll;
mod sum;
pub mod thumbnail;
mod trials;
mod view;
mod wins;

use ratatui::layout::Constraint::{Fill, Length};

pub use extent::Extent;
pub use scene::{Choice, HintPicture, Picking, Progress, Scene};
pub use view::View;
pub use wins::{Wins, short_name};

use super::kit::Pane;
use cells::Cells;

/// A lower pane has no blank line to spare above the board.
const LEAST_HEIGHT_FOR_AIR: usize = 15;

/// Draws the board with a line for its legend. That line is kept even if it is empty, so that the
/// board stays put when hints are turned on.
pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    // A number line is laid out anew for hints anyway, and a long one needs every row. So do more
    // than three heaps in groups.
    let has_legend = scene.traps || scene.marks.is_some() || scene.position.number_line().is_none();
    let is_crowded = scene.groups && scene.position.sizes().len() > 3;
    let has_air = pane.height() >= LEAST_HEIGHT_FOR_AIR && !is_crowded;
    let bottom_height =
        trials::height(pane.width(), scene.start, scene.trials).max(has_legend.into());
    let [_, board, bottom] =
        pane.split_rows([Length(has_air.into()), Fill(1), Length(bottom_height as u16)]);
    let mut board = pane.at(board);
    let side_width = ahead::room(&mut board, scene);
    let [main, side] = board.split_columns([Fill(1), Length(side_width.unwrap_or(0) as u16)], 0);
    draw_without_legend(&mut pane.at(main), scene, view);
    if side_width.is_some() {
        ahead::draw(&mut pane.at(side), scene);
    }
    if !scene.trials.is_empty() {
        trials::draw(&mut pane.at(bottom), scene.start, scene.trials);
    } else if has_legend {
        let not_pictured = if side_width.is_some() || is_crowded { None } else { scene.wins };
        legend::draw(&mut pane.at(bottom), scene, not_pictured.map_or(&[], |wins| &wins.ahead));
    }
}

fn draw_without_legend(pane: &mut Pane, scene: &Scene, view: &mut View) {
    if scene.position.is_sum() {
        sum::draw(pane, scene, view);
    } else if let Some(cells) = Cells::of(scene, 0) {
        draw_cells(pane, &cells, view);
    } else {
        piles::draw(pane, scene, view);
    }
}

fn draw_cells(pane: &mut Pane, cells: &Cells, view: &mut View) {
    if cells.chart.seconds.is_some() {
        grid::draw(pane, cells);
    } else {
        number_line::draw(pane, cells, view);
    }
}
