//! Stars, marks and scores, small or large.

use crate::coach::MAX_STARS;
use crate::i18n::width;
use crate::play::GameResult;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

pub const STAR_TONE: Tone = Tone::Chosen;
pub const LARGE_STAR_HEIGHT: usize = 4;
const LARGE_STAR: [&str; LARGE_STAR_HEIGHT] =
    ["    ▄█▄    ", "▀█████████▀", "   █████   ", "  ██▀ ▀██  "];
const LARGE_CROSS: [&str; LARGE_STAR_HEIGHT] = ["▄▄     ▄▄", " ▀█▄ ▄█▀ ", "  ▄███▄  ", "▄█▀   ▀█▄"];
const STAR_GAP: usize = 3;

pub const FIGURE_HEIGHT: usize = 3;
/// The digits from 0 on, and the dash of a score. Each takes three columns and a blank one.
const FIGURES: [&str; FIGURE_HEIGHT] = [
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█     ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▀▀▀ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀     ",
];
const FIGURE_WIDTH: usize = 4;
const DASH: usize = 10;

/// Three places, filled from the left, in the middle of the pane's first line.
pub fn draw_stars(pane: &mut Pane, stars: u32) {
    let pitch = if pane.width() > 2 * MAX_STARS as usize { 2 } else { 1 };
    let left = pane.width().saturating_sub(pitch * (MAX_STARS as usize - 1) + 1) / 2;
    for (x, place) in (left..).step_by(pitch).zip(0..MAX_STARS) {
        match place < stars {
            true => pane.put(x, 0, theme::STAR, STAR_TONE),
            false => pane.put(x, 0, theme::NO_STAR, Tone::Faint),
        };
    }
}

pub fn draw_large_stars(pane: &mut Pane, stars: u32) {
    let pitch = width(LARGE_STAR[0]) + STAR_GAP;
    let mut row = pane.middle(pitch * MAX_STARS as usize, LARGE_STAR_HEIGHT);
    for (x, place) in (0..).step_by(pitch).zip(0..MAX_STARS) {
        draw_large_mark(
            &mut row.part(x, 0, pitch, usize::MAX),
            (place < stars).then_some(GameResult::Won),
        );
    }
}

pub fn tone_of(finish: GameResult) -> Tone {
    if finish == GameResult::Lost { Tone::Bad } else { STAR_TONE }
}

/// A solid star, a shaded one or a cross; or else the place where a star could be.
pub fn draw_large_mark(pane: &mut Pane, finish: Option<GameResult>) {
    let star_of = |glyph| LARGE_STAR.map(|line| line.replace(['█', '▄', '▀'], glyph));
    let lines = match finish {
        Some(GameResult::Won) => LARGE_STAR.map(String::from),
        Some(GameResult::WonWithHelp) => star_of(theme::HALF_SHADE),
        Some(GameResult::Lost) => LARGE_CROSS.map(String::from),
        None => star_of(theme::LIGHT_SHADE),
    };
    for (y, line) in lines.into_iter().enumerate() {
        pane.centre(y, line, finish.map_or(Tone::Faint, tone_of));
    }
}

/// A number, or a dash, as lines of blocks with a blank column after each figure.
pub fn large(text: &str) -> [String; FIGURE_HEIGHT] {
    FIGURES.map(|line| {
        let figure = |c: char| {
            let index = c.to_digit(10).map_or(DASH, |digit| digit as usize);
            line.chars().skip(index * FIGURE_WIDTH).take(FIGURE_WIDTH)
        };
        text.chars().flat_map(figure).collect()
    })
}
