//! The few words beside a pile: what the winning move takes, what the chosen one leaves, and what
//! the last one took.

use super::pile::{Pile, sides_text};
use crate::i18n::{Message, msg, width};
use crate::rules::PileKind;
use crate::tui::boards::scene::{Choice, Scene};
use crate::tui::kit::{Hit, Pane, Tone, chip, glyphs};

const GAP: usize = 2;

struct Note {
    text: String,
    tone: Tone,
    is_chip: bool,
    hit: Option<Hit>,
}

impl Note {
    fn new(text: impl ToString, tone: Tone) -> Self {
        Self { text: text.to_string(), tone, is_chip: false, hit: None }
    }

    fn width(&self) -> usize {
        width(&self.text) + if self.is_chip { chip::PADDING } else { 0 }
    }

    fn draw(&self, pane: &mut Pane, x: usize, y: usize) {
        if self.is_chip {
            chip::solid(pane, x, y, &self.text, self.tone);
        } else {
            pane.put(x, y, &self.text, self.tone);
        }
        if let Some(hit) = self.hit {
            pane.hit(x, y, self.width(), 1, hit);
        }
    }
}

/// The room that any one note needs, if no pile has more than so many pieces.
pub fn widest(pile: PileKind, most: u64) -> usize {
    let took = width(msg!("board-took", pile, take = most)) + 2;
    took.max(width(msg!("board-leaves", left = most))).max(width(msg!(
        "board-take",
        pile,
        take = most
    )))
}

/// The notes of one pile.
pub struct Notes {
    win: Option<Note>,
    /// The trap that the winning move leaves.
    trap: Option<Note>,
    /// The chosen move, or else the last one.
    other: Option<Note>,
}

impl Notes {
    pub fn of(scene: &Scene, pile: &Pile) -> Self {
        let first_win = pile.wins.first().zip(scene.wins_in(pile.id).next());
        let Some((cut, win)) = first_win else {
            return Self { win: None, trap: None, other: other_note(scene, pile) };
        };
        // A click on either note chooses the move.
        let (hit, tone) = (pile.win_places().next().map(|halves| pile.hit(halves)), pile.win_tone);
        let words = if pile.cut_anywhere && cut.take == 0 || pile.kind == PileKind::Chocolate {
            msg!("board-leave", sizes = sides_text(cut.sides(pile.size)))
        } else {
            msg!("board-take", pile = pile.kind, take = cut.take)
        };
        let sign = if scene.choice == Choice::Mistake {
            format!("{} ", glyphs::TICK)
        } else if pile.kind == PileKind::Stair {
            format!("{} ", glyphs::TRAP)
        } else {
            String::new()
        };
        let words = format!("{sign}{words}");
        let left = match pile.kind {
            // Stairs are drawn in the opposite order to that of their sizes.
            PileKind::Stair => None,
            _ if scene.position.is_sum() => Some(chip::trap_text(msg!("board-trap"))),
            _ => scene.wins.and_then(|wins| wins.left_by(win)).map(chip::trap_text),
        };
        Self {
            win: Some(Note { hit, ..Note::new(words, tone) }),
            trap: left.map(|left| Note { hit, is_chip: true, ..Note::new(left, tone) }),
            other: other_note(scene, pile),
        }
    }

    /// The same for a winning move other than the one that the picture shows.
    pub fn faint(self, room: usize) -> Self {
        let faint = |win: Note| {
            let longer = msg!("board-or", words = win.text.clone()).to_string();
            let text = if width(&longer) <= room { longer } else { win.text };
            Note { text, tone: Tone::Faint, ..win }
        };
        Self { win: self.win.map(faint), trap: None, ..self }
    }

    /// Draws as many as fit: side by side on the `middle` line, or else one under another. The
    /// winning move is the last to give way.
    pub fn draw(&self, pane: &mut Pane, middle: usize) {
        let Self { win, trap, other } = self;
        // A mistake comes before the move that was better.
        let is_mistake = other.as_ref().is_some_and(|note| note.tone == Tone::Bad);
        let (three, two) = if is_mistake {
            ([other, win, trap], [other, win])
        } else {
            ([win, trap, other], [win, other])
        };
        for notes in [&three[..], &two, &[win], &[other]] {
            let notes = Vec::from_iter(notes.iter().copied().flatten());
            let in_a_line: usize = notes.iter().map(|note| note.width() + GAP).sum();
            if notes.is_empty() {
                continue;
            } else if in_a_line <= pane.width() + GAP && middle < pane.height() {
                notes.iter().fold(0, |x, note| {
                    note.draw(pane, x, middle);
                    x + note.width() + GAP
                });
                return;
            } else if notes.len() <= pane.height()
                && notes.iter().all(|it| it.width() <= pane.width())
            {
                let top =
                    middle.saturating_sub((notes.len() - 1) / 2).min(pane.height() - notes.len());
                return (top..).zip(notes).for_each(|(y, note)| note.draw(pane, 0, y));
            }
        }
    }
}

fn other_note(scene: &Scene, pile: &Pile) -> Option<Note> {
    let took = |glyph: &str, take: u64, tone| {
        let words: Message = msg!("board-took", pile = pile.kind, take);
        Note::new(format!("{glyph} {words}"), tone)
    };
    let tone = pile.chosen_tone;
    match (pile.cut, pile.after, scene.choice) {
        (Some(cut), _, Choice::Mistake) if cut.take > 0 => {
            Some(took(glyphs::CROSS, cut.take, tone))
        }
        (Some(cut), _, Choice::Played) if cut.take > 0 => {
            Some(took(glyphs::player(tone), cut.take, tone))
        }
        (_, Some(_), Choice::Covered) => Some(Note::new(msg!("board-covered"), tone)),
        (_, Some(after), _) => {
            Some(Note::new(msg!("board-leaves", left = sides_text(after)), tone))
        }
        // The pieces that fly off pass over the place of the note.
        _ if pile.gone() == 0 || !pile.progress.is_done() => None,
        _ => Some(took(glyphs::player(pile.last_tone), pile.gone(), pile.last_tone)),
    }
}
