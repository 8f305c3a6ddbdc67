//! Beside a grouped heap: the stones that are being taken, and what its winning move leaves.

use crate::i18n::{Message, msg, width};
use crate::tui::boards::piles::pile::Pile;
use crate::tui::boards::piles::stones::{brackets, draw_lines};
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Sprite};

/// Room for a few chosen stones, where there are no notes to make room for them.
pub const TRAY_WIDTH: usize = 9;

/// A winning move in words.
pub struct Note {
    take: Message,
    leave: Message,
}

impl Note {
    /// In full, and with only what it leaves.
    pub const FORMS: usize = 2;

    /// `sizes` is the whole position that is left, if that can be named, and `left` is this heap.
    pub fn new(take: u64, left: u64, sizes: Option<String>) -> Self {
        let here = || msg!("board-leave-here", left);
        let leave = sizes.map_or_else(here, |sizes| msg!("board-leave", sizes));
        Self { take: msg!("board-take", take), leave }
    }

    fn lines(&self, form: usize, room: usize) -> Vec<String> {
        let (star, Self { take, leave }) = (theme::STAR, self);
        match (form, room) {
            (0, 2..) => vec![format!("{star} {take}"), format!("  {leave}")],
            (0, _) => vec![format!("{star} {}", msg!("board-take-and-leave", take, leave))],
            _ => vec![self.what_it_leaves()],
        }
    }

    /// For beside another move.
    pub fn instead(&self) -> String {
        format!("{} {}", theme::STAR, msg!("board-take-instead", take = &self.take))
    }

    pub fn what_it_leaves(&self) -> String {
        format!("{} {}", theme::STAR, self.leave)
    }

    /// On at most `room` lines.
    pub fn width(&self, form: usize, room: usize) -> usize {
        self.lines(form, room).iter().map(width).max().unwrap_or(0)
    }

    /// In the fullest form that fits, on one line if it can be.
    pub fn draw(&self, pane: &mut Pane, pile: &Pile, left: u64) {
        let forms = [self.lines(0, 1), self.lines(0, pane.height()), self.lines(1, 1)];
        let fits = |lines: &Vec<String>| lines.iter().all(|line| width(line) <= pane.width());
        let lines = forms.into_iter().find(fits).unwrap_or_else(|| vec![theme::STAR.into()]);
        draw_note(pane, &lines, pile, left);
    }
}

/// A click on it chooses the move that leaves `left`.
pub fn draw_note(pane: &mut Pane, lines: &[String], pile: &Pile, left: u64) {
    for (y, line) in lines.iter().enumerate() {
        let end = pane.put(0, y, line, pile.win_tone);
        pane.hit(0, y, end, 1, pile.hit(2 * left));
    }
}

/// The first of the board's own stones and of smaller ones in which so many fit, with the distance
/// from one to the next.
fn fitting(sprite: &'static Sprite, stones: u64, room: usize) -> Option<(&'static Sprite, usize)> {
    let small = &theme::SMALL_STONE;
    let ways = [(sprite, sprite.width() + 1), (small, 2), (small, 1)];
    ways.into_iter()
        .find(|&(sprite, pitch)| stones <= room as u64 && span(sprite, pitch, stones) + 2 <= room)
}

fn span(sprite: &Sprite, pitch: usize, stones: u64) -> usize {
    stones.saturating_sub(1) as usize * pitch + sprite.width()
}

/// The stones of the chosen move, in brackets. Gives the columns used.
pub fn draw_chosen(pane: &mut Pane, pile: &Pile, sprite: &'static Sprite, take: u64) -> usize {
    let tone = pile.chosen_tone;
    let end = match fitting(sprite, take, pane.width()) {
        Some((fitting, pitch)) => {
            let ([open, close], end) = (brackets(fitting), 1 + span(fitting, pitch, take));
            let y = (sprite.height() - fitting.height()) / 2;
            for x in (1..end).step_by(pitch) {
                draw_lines(pane, x, y, fitting.whole, tone);
            }
            pane.stack(0, y, fitting.height(), open, tone);
            pane.stack(end, y, fitting.height(), close, tone);
            end + 1
        }
        None => pane.put(0, sprite.middle(), format!("[{take} {}]", theme::NOW), tone),
    };
    pane.hit(0, 0, end, sprite.height(), pile.hit(2 * (pile.size - take)));
    end
}

/// The stones of the last move, which leave one by one.
pub fn draw_gone(pane: &mut Pane, pile: &Pile, sprite: &'static Sprite) {
    let (gone, tone) = (pile.gone(), pile.last_tone);
    let (fitting, pitch) = fitting(sprite, gone, pane.width()).unwrap_or((&theme::SMALL_STONE, 1));
    for (x, stone) in (1..).step_by(pitch).zip(0..gone.min(pane.width() as u64)) {
        let lines = if stone < pile.leaving { fitting.whole } else { fitting.gone };
        draw_lines(pane, x, (sprite.height() - fitting.height()) / 2, lines, tone);
    }
}
