//! The layout that playing, learning and reviewing share: the rules, a board, and what is said.

use ratatui::layout::Constraint::{Fill, Length};

use super::move_list;
use super::prose::Prose;
use crate::i18n::shorten_phrase;
use crate::play::Game;
use crate::position::Position;
use crate::tui::boards::{self, Scene, View};
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

/// From this width on, the moves get a column of their own.
const WIDE: usize = 118;
const SIDE_WIDTH: u16 = 40;
/// In a taller pane, there are blank lines around what is said.
const TALL: usize = 30;
/// The board keeps this many lines, however much is said.
const LEAST_BOARD: usize = 6;
/// The most lines that the rules take, and the room kept on each for the ending.
const RULES_HEIGHT: usize = 2;
const ENDING_WIDTH: usize = 14;

/// What goes around a board.
#[derive(Default)]
pub struct BoardPage<'a> {
    /// A lesson's text.
    pub above: Prose,
    pub below: Prose,
    /// Lines kept for what is said, so that the board stays put while that changes.
    pub room: usize,
    /// The game whose moves are listed.
    pub moves: Option<&'a Game>,
}

impl BoardPage<'_> {
    /// Gives the lines that the rules took.
    pub fn draw(&self, pane: &mut Pane, scene: &Scene, view: &mut View) -> usize {
        self.draw_around(pane, scene, |board| boards::draw(board, scene, view))
    }

    /// The same, with something else in the place of the board.
    pub fn draw_around(
        &self,
        pane: &mut Pane,
        scene: &Scene,
        middle: impl FnOnce(&mut Pane),
    ) -> usize {
        let rules_height =
            rules(scene.position, pane.width()).draw(&mut pane.rows(0, RULES_HEIGHT));
        // A line that would be one row is worth more than the column.
        let narrowed =
            pane.width().saturating_sub(SIDE_WIDTH.into()) as u64 + 1..=pane.width() as u64;
        let would_wrap =
            boards::width_for_one_row(scene).is_some_and(|row| narrowed.contains(&row));
        let beside = if pane.width() >= WIDE && !would_wrap { self.moves } else { None };
        let [main, side] = pane.split_columns([Fill(1), Length(beside.map_or(0, |_| SIDE_WIDTH))]);
        if let Some(game) = beside {
            let height = pane.height().saturating_sub(2);
            move_list::draw_column(&mut pane.at(side).part(1, 1, usize::MAX, height), game);
        }
        let mut main = pane.at(main);
        let (height, page_width) = (main.height(), main.page().width());
        let spare = usize::from(height > TALL);
        let mut top = rules_height;
        if self.above.height(page_width) > 0 {
            top += 1 + spare;
            top += self.above.draw(&mut main.page().rows(top, height / 2));
        }
        let said = self.below.height(page_width).max(self.room) + 2 * spare;
        let rule = height.saturating_sub(said + 1).max(top + LEAST_BOARD);
        // A board without a legend has that line to spare, and keeps clear of the text with it.
        let clear = usize::from(top > rules_height && !scene.has_legend());
        middle(&mut main.rows(top + clear, rule - top));
        main.horizontal_line(rule);
        if beside.is_none()
            && let Some(game) = self.moves
        {
            move_list::draw_in_rule(&mut main.rows(rule, 1), game);
        }
        self.below.draw(&mut main.page().below(rule + 1 + spare));
        rules_height
    }
}

fn rules(position: &Position, width: usize) -> Prose {
    let room = RULES_HEIGHT * width.saturating_sub(ENDING_WIDTH);
    let mut rules =
        Prose::of(shorten_phrase(position.short_rule().as_heading(), room) + " · ", Tone::Plain);
    rules.add(
        position.ending_phrase(),
        if position.ending.is_misere() { Tone::Strong } else { Tone::Plain },
    );
    rules
}
