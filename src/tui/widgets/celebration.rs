//! A word of praise in large letters, in a burst of confetti.

use std::time::Duration;

use rand::RngExt;
use ratatui::layout::Rect;

use super::animation::Animation;
use crate::rules::seeded_rng;
use crate::tui::boards::Progress;
use crate::tui::context::Context;
use crate::tui::kit::{Lettering, Pane, Surface, Tone};

const CONFETTI: [&str; 3] = ["•", "▪", "·"];
const TONES: [Tone; 4] = [Tone::You, Tone::Good, Tone::Rival, Tone::Stone];
/// In a window of this height, the letters are twice as large.
const TALL: usize = 32;
/// No confetti lands within this many columns of anything else.
const CLEARANCE: usize = 3;

/// From the least to the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    Win,
    Lesson,
    Exam,
}

impl Occasion {
    /// How many bursts of confetti there are, one after another.
    fn bursts(self) -> u32 {
        self as u32 + 1
    }

    /// Its animation, after a `delay`. That follows the speed in the settings.
    pub fn animation(self, delay: Duration, context: &Context) -> Animation {
        const PAUSES_PER_BURST: u32 = 2;
        const FRAMES_PER_BURST: u32 = 20;
        let length = context.settings.speed.pause() * PAUSES_PER_BURST * self.bursts();
        Animation::new(context.now + delay, length, FRAMES_PER_BURST * self.bursts())
    }
}

/// Draws the confetti and the `word`, and returns an area for each width and height `under` it.
pub fn draw(
    pane: &mut Pane,
    occasion: Occasion,
    progress: Progress,
    (word, tone): (impl ToString, Tone),
    under: &[(usize, usize)],
) -> Vec<Rect> {
    let scale = 1 + usize::from(pane.window_height() >= TALL);
    let taken: usize = under.iter().map(|&(_, height)| height).sum();
    let lettering = Lettering::fitting(pane, word, scale, pane.height().saturating_sub(taken));
    let sizes = [&[(lettering.width(), lettering.height())], under].concat();
    let mut areas = pane.centre_rows(&Vec::from_iter(sizes.iter().map(|&(_, height)| height)));
    draw_confetti(pane, occasion, progress);
    // Confetti between two lines of text would make them hard to read, so each area is cleared up
    // to the one above it.
    let mut above = areas[0];
    for (&area, &(width, _)) in areas.iter().zip(&sizes) {
        let with_gap = Rect { y: area.y.min(above.bottom()), ..area }.union(area);
        pane.at(with_gap).middle(width + 2 * CLEARANCE, usize::MAX).cover(Surface::Page);
        above = area;
    }
    lettering.draw(&mut pane.at(areas.remove(0)), tone);
    areas
}

/// Each piece flies out from the middle, slows down, and stays where it lands.
fn draw_confetti(pane: &mut Pane, occasion: Occasion, progress: Progress) {
    const CELLS_PER_PIECE: usize = 20;
    let (width, height) = (pane.width() as f32, pane.height() as f32);
    let mut rng = seeded_rng(0, 0);
    for burst in 0..occasion.bursts() {
        let time = (progress.fraction() * occasion.bursts() as f32 - burst as f32).min(1.0);
        if time <= 0.0 {
            return;
        }
        for piece in 0..pane.width() * pane.height() / CELLS_PER_PIECE {
            let (across, down): (f32, f32) = (rng.random(), rng.random());
            let (out, arc) = (1.0 - (1.0 - time).powi(3), time * (1.0 - time));
            let x = width * (0.5 + (across - 0.5) * out);
            let y = height * (0.3 + (down.powf(1.5) * 0.9 - 0.25) * out - arc * 0.5);
            if y >= 0.0 {
                let (glyph, tone) = (CONFETTI[piece % CONFETTI.len()], TONES[piece % TONES.len()]);
                pane.put(x as usize, y as usize, glyph, tone);
            }
        }
    }
}
