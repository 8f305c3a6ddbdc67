//! One row of a number line: its tiles, and the token and labels above them.

use std::ops::RangeInclusive;

use super::layout::{LineLayout, RowSize};
use crate::i18n::{last_digits, msg, width};
use crate::rules::Cell;
use crate::tui::boards::cells::{CellState, Cells};
use crate::tui::boards::scene::Choice;
use crate::tui::kit::{Focus, Pane, Piece, Surface, Tile, Tone, glyphs};

/// How many pixels the token rises in the middle of a hop.
const HOP_HEIGHT: f32 = 3.0;

pub struct Row<'a> {
    pub cells: &'a Cells<'a>,
    pub layout: LineLayout,
    pub size: RowSize,
    pub numbers: RangeInclusive<u64>,
}

impl Row<'_> {
    /// `y` is the first line of the row's headroom. The token may hop out of the row, so the pane
    /// is the whole board's.
    pub fn draw(&self, pane: &mut Pane, y: usize) {
        let LineLayout { tile_width, margin, .. } = self.layout;
        let tiles_y = y + self.size.headroom;
        let label_y = tiles_y + Tile::label_row(self.size.tile);
        if margin > 1 {
            pane.put(0, label_y, self.numbers.start(), Tone::Faint);
        }
        let mut token_x = None;
        for (x, number) in (margin..).step_by(tile_width + 1).zip(self.numbers.clone()) {
            let state = self.cells.state(Cell::single(number));
            self.draw_tile(pane, x, tiles_y, number, &state);
            pane.hit(
                x,
                y,
                tile_width + 1,
                self.size.height(),
                self.cells.hit(Cell::single(number)),
            );
            if state.cursor {
                pane.focus(x + tile_width / 2, label_y, Focus::Item);
            }
            if state.now {
                token_x = Some(x);
            } else if let (Some((label, tone)), 1..) =
                (self.label(number, &state), self.size.headroom)
            {
                pane.put_around(x + tile_width / 2, tiles_y - 1, label, tone);
            } else if state.finish && number == *self.numbers.end() {
                self.draw_finish_beside(pane, x + tile_width + 2, label_y);
            }
        }
        if let Some(x) = token_x {
            self.draw_token(pane, x, tiles_y);
        }
    }

    fn draw_tile(&self, pane: &mut Pane, x: usize, y: usize, number: u64, state: &CellState) {
        let LineLayout { tile_width, digits, columns, .. } = self.layout;
        // Slim rows touch, so every other one is darker.
        let is_dark = self.size.tile == 1 && number / columns % 2 == 1;
        let surface = match self.cells.surface(state) {
            Some(Surface::Solid(Tone::Good)) if is_dark => Surface::Shaded(Tone::Good),
            Some(surface) => surface,
            None if is_dark || state.out_of_play => Surface::Panel,
            None => Surface::Tile,
        };
        let tone = match state.footprint {
            Some(tone) => tone,
            None if state.blocked => Tone::Bad,
            None if state.out_of_play => Tone::Faint,
            // Far from the play, only the traps are to stand out.
            None if self.size.headroom == 0
                && self.size != self.layout.near
                && self.cells.scene.traps =>
            {
                Tone::Faint
            }
            None => Tone::Strong,
        };
        let (mut label, glyph) = (last_digits(number, digits), self.glyph(state));
        match (glyph, tile_width.saturating_sub(width(&label))) {
            (None, _) => {}
            (Some(glyph), 0) => {
                let row = y + Tile::label_row(self.size.tile);
                pane.put(x.saturating_sub(1), row, glyph, Tone::Strong);
            }
            // A space after the glyph would push it against the tile's edge.
            (Some(glyph), spare @ 1..=3) if spare < 3 || number > 9 => {
                label = format!("{glyph}{label}")
            }
            (Some(glyph), _) => label = format!("{glyph} {label}"),
        }
        Tile { label, surface, tone }.draw(&mut pane.part(x, y, tile_width, self.size.tile));
    }

    /// What goes before a tile's number. Without headroom it must also say what a label would.
    fn glyph(&self, state: &CellState) -> Option<&'static str> {
        let is_bare = self.size.headroom == 0;
        if state.fault {
            Some(glyphs::CROSS)
        } else if state.now {
            Some(glyphs::player(self.cells.token_tone()))
        } else if state.cursor && is_bare {
            Some(glyphs::POINTER)
        } else if state.trap && !state.out_of_play {
            Some(glyphs::TRAP)
        } else if state.finish && (is_bare || state.cursor) {
            Some(glyphs::finish(self.cells.scene.position.ending).0)
        } else if state.reaches.is_some() && is_bare {
            Some("→")
        } else if state.in_reach && is_bare {
            Some(glyphs::IN_REACH)
        } else if state.blocked && self.layout.tile_width == self.layout.digits {
            Some(glyphs::WALL)
        } else {
            state.footprint.map(glyphs::footprint)
        }
    }

    /// What goes above a tile: the step that reaches it, or that the game ends there.
    fn label(&self, number: u64, state: &CellState) -> Option<(String, Tone)> {
        let (scene, room) = (self.cells.scene, self.layout.tile_width);
        let at = self.cells.number_line_in_play().map(|number_line| number_line.at);
        let step = if state.in_reach { at.map(|at| format!("+{}", number - at)) } else { None };
        let with_step = |glyph: &str| {
            let forms =
                step.iter().flat_map(|step| [format!("{glyph} {step}"), format!("{glyph}{step}")]);
            forms.into_iter().find(|form| width(form) <= room).unwrap_or_else(|| glyph.into())
        };
        let (finish, finish_tone) = glyphs::finish(scene.position.ending);
        if state.cursor {
            let glyph = if scene.choice == Choice::Mistake { glyphs::CROSS } else { glyphs::DOWN };
            Some((with_step(glyph), scene.chosen_tone()))
        } else if let Some(mark) = state.reaches {
            Some((format!("→{mark}"), Tone::You))
        } else if state.finish {
            let words = self.finish_in_words();
            let has_room =
                step.is_none() && (width(&words) <= room + 2 || self.is_clear_before(number));
            Some((if has_room { words } else { with_step(finish) }, finish_tone))
        } else {
            Some((step.filter(|step| width(step) <= room)?, scene.mover_tone()))
        }
    }

    /// Whether nothing is written above the tile before this one, so that a label may overhang it.
    fn is_clear_before(&self, number: u64) -> bool {
        let before = self.cells.state(Cell::single(number.saturating_sub(1)));
        !(before.in_reach || before.now || before.cursor)
    }

    fn finish_in_words(&self) -> String {
        let ending = self.cells.scene.position.ending;
        format!("{} {}", glyphs::finish(ending).0, msg!("board-finish", ending))
    }

    /// For a row without headroom, in the gap that the end of the line leaves in it.
    fn draw_finish_beside(&self, pane: &mut Pane, x: usize, y: usize) {
        let ending = self.cells.scene.position.ending;
        let words = self.finish_in_words();
        if x + width(&words) <= pane.width() {
            pane.put(x, y, words, glyphs::finish(ending).1);
        }
    }

    /// Stands the token on the tile at `x`, or in the air on its way to the next.
    fn draw_token(&self, pane: &mut Pane, x: usize, tiles_y: usize) {
        let (tile_width, hop) = (self.layout.tile_width, self.cells.hop);
        // A tall tile leaves its first half row free. That keeps a large token clear of it, and
        // gives a small one the room to be a ball at all.
        let half_row = self.size.headroom == 1 && self.size.tile > 2 && pane.palette.blends();
        let [floor, room] = [tiles_y, self.size.headroom].map(|it| 2 * it + usize::from(half_row));
        let fits = |&size: &usize| size <= tile_width && Piece::stone(size).height <= room;
        // A token of an even size is centred on a tile of an even width.
        let is_centred = |&size: &usize| size <= 3 || (tile_width - size) % 2 == 0;
        let Some(size) = Piece::sizes(pane).filter(fits).find(is_centred) else { return };
        let (token, tone) = (Piece::stone(size), self.cells.token_tone());
        let x = x + (tile_width - size) / 2 + (hop * (tile_width + 1) as f32) as usize;
        let rise = (4.0 * hop * (1.0 - hop) * HOP_HEIGHT).round() as usize;
        let x = x.min(pane.width().saturating_sub(size));
        if token.is_glyph() {
            // At rest, the tile has the same glyph.
            if hop > 0.0 {
                pane.put(x, tiles_y - 1, glyphs::player(tone), tone);
            }
        } else {
            token.draw(pane, x, (floor - token.height).saturating_sub(rise), tone);
        }
    }
}
