//! Draws positions, by their shape alone. Only what is in view is ever looked at.

mod ahead;
mod binary;
mod cells;
mod extent;
mod grid;
mod legend;
mod number_line;
mod piles;
mod rule;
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
use crate::explain::fit_in_groups;
use crate::rules::Shape;
use cells::Cells;

/// A lower pane has no blank line to spare around the board.
const LEAST_HEIGHT_FOR_AIR: usize = 15;
const LEAST_HEIGHT_FOR_MORE_AIR: usize = 24;
const SHORT_LINE: u64 = 16;

/// Draws the board with a line for its legend. That line is kept even if it is empty, so that the
/// board stays put when hints are turned on.
pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let has_legend = legend::keeps_a_row(scene);
    let has_air = pane.height() >= LEAST_HEIGHT_FOR_AIR && scene.trials.is_empty();
    // The boards of a lesson share a size of stone, so they must all have the same room.
    let shares_a_size = scene.room_for != Extent::default();
    let air = if shares_a_size { [true, false] } else { air(pane, scene) };
    let [mut above, mut below] = air.map(|is_wanted| u16::from(is_wanted && has_air));
    // A short line has a row to spare under its legend, even in a low pane.
    if has_legend && scene.position.number_line().is_some_and(|line| line.end < SHORT_LINE) {
        below = air[1].into();
    }
    let trials_height = trials::height(pane.width(), scene.start, scene.trials);
    let bottom_height = trials_height.max(has_legend.into()) as u16;
    above += u16::from(shares_a_size && bottom_height == 0);
    let [_, board, bottom, _] =
        pane.split_rows([Length(above), Fill(1), Length(bottom_height), Length(below)]);
    let mut board = pane.at(board);
    let side_width = ahead::room(&mut board, scene);
    let [main, side] = board.split_columns([Fill(1), Length(side_width.unwrap_or(0) as u16)], 0);
    draw_without_legend(&mut pane.at(main), scene, view);
    if side_width.is_some() {
        ahead::draw(&mut pane.at(side), scene);
    }
    // In a low pane, the legend would only add to the lines around a grid.
    let is_grid_with_traps = scene.traps && matches!(scene.position.shape(), Some(Shape::Grid(_)));
    if !scene.trials.is_empty() {
        trials::draw(&mut pane.at(bottom), scene.start, scene.trials);
    } else if has_legend && (has_air || !is_grid_with_traps) {
        legend::draw(&mut pane.at(bottom), scene);
    }
}

/// Whether a board has a blank line above it, and one between it and the card. Most have only the
/// one that they need more, since a row can cost their pieces a size.
fn air(pane: &Pane, scene: &Scene) -> [bool; 2] {
    let is_tall = pane.height() >= LEAST_HEIGHT_FOR_MORE_AIR;
    let is_small_nim = scene.start.is_nim() && fit_in_groups(scene.start.sizes());
    let heaps = scene.position.sizes().len();
    match scene.position.shape() {
        Some(Shape::NumberLine(_)) => [true, legend::keeps_a_row(scene)],
        Some(Shape::Grid(_)) => [true, is_tall],
        Some(Shape::Rule(_)) => [true, true],
        // Groups have no legend, but many of them reach down to the card with their labels.
        _ if scene.groups => [heaps <= 3 || is_tall, heaps > 3],
        _ if is_small_nim => [true, heaps <= 2],
        _ if is_tall => [true, true],
        _ => [false, true],
    }
}

fn draw_without_legend(pane: &mut Pane, scene: &Scene, view: &mut View) {
    if scene.position.is_sum() {
        sum::draw(pane, scene, view);
    } else if let Some(Shape::Rule(game)) = scene.position.shape() {
        rule::draw(pane, scene, 0, game, view);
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
