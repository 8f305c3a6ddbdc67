//! Draws positions, by their shape alone. Only what is in view is ever looked at.

mod grid;
mod legend;
mod look;
mod number_line;
mod piles;
mod scene;
mod stars;
mod view;

use ratatui::layout::Constraint::{Fill, Length};

pub use scene::{AnimationProgress, Picking, Scene};
pub use stars::{Stars, sizes_in_a_word};
pub use view::View;

use super::pane::Pane;
use super::theme::Tone;
use crate::i18n::{Message, centred};

const BANNER_WIDTH: usize = 36;

/// The least width in which the board is a single row, if it is a number line.
pub fn width_for_one_row(scene: &Scene) -> Option<u64> {
    scene.number_line().map(|number_line| number_line::width_for_one_row(number_line.end))
}

pub fn draw_banner(line: &mut Pane, text: &Message, tone: Tone) {
    line.middle(BANNER_WIDTH, 1).fill(0, 0, centred(text, BANNER_WIDTH), tone);
}

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let [board, bottom] = pane.split_rows([Fill(1), Length(1)]);
    match scene.chart() {
        Some(chart) if chart.seconds.is_some() => grid::draw(&mut pane.at(board), scene, &chart),
        Some(chart) => number_line::draw(&mut pane.at(board), scene, &chart, view),
        None => piles::draw(&mut pane.at(board), scene, view),
    }
    let mut bottom = pane.at(bottom);
    match &scene.banner {
        Some((text, tone)) => draw_banner(&mut bottom, text, *tone),
        None => legend::draw(&mut bottom, scene),
    }
}
