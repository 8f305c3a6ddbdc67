//! A panel that shows what Enter would open.

use ratatui::layout::Constraint::{Fill, Length};

use super::stars;
use crate::i18n::Message;
use crate::play::Preset;
use crate::position::{Position, PositionKind};
use crate::tui::boards::thumbnail;
use crate::tui::kit::{Lettering, Pane, Prose, Tone, panel};

#[derive(Clone, Default)]
pub enum Picture {
    #[default]
    None,
    Board(Position),
    /// A board that stands for its game.
    Emblem(Position),
    /// So many stars out of three.
    Stars(u32),
    Number(u32),
}

impl Picture {
    /// The usual start of a game.
    pub fn of_game(kind: PositionKind) -> Self {
        Preset::default_of(kind).map_or(Self::None, |preset| Self::Emblem(preset.position.clone()))
    }
}

#[derive(Clone, Default)]
pub struct Preview {
    pub heading: Message,
    pub title: Message,
    pub picture: Picture,
    pub note: Message,
}

impl Preview {
    /// It is narrower than this only where there is no room for a picture.
    pub const LEAST_WIDTH: usize = 26;

    /// The `tone` is faint unless the panel itself has the focus.
    pub fn draw(&self, pane: &mut Pane, tone: Tone) {
        let mut inside = panel(pane, tone);
        let mut head =
            Prose::of(&self.heading, if tone == Tone::Faint { Tone::Plain } else { tone });
        if self.title != Message::default() {
            head.line(&self.title, Tone::Strong);
        }
        let (note, width) = (Prose::of(&self.note, Tone::Faint), inside.width());
        let head_height = head.height(width).min(inside.height());
        let has_note =
            self.note != Message::default() && head_height + note.height(width) <= inside.height();
        let note_height = if has_note { note.height(width) } else { 0 };
        let [top, middle, bottom] =
            inside.split_rows([Length(head_height as u16), Fill(1), Length(note_height as u16)]);
        head.draw(&mut inside.at(top));
        if has_note {
            note.draw(&mut inside.at(bottom));
        }
        let mut middle = inside.at(middle);
        let mut picture = middle.inset(0, u16::from(middle.height() > 5));
        match &self.picture {
            _ if picture.height() < 3 => {}
            Picture::Board(position) => thumbnail::draw(&mut picture, position),
            Picture::Emblem(position) => thumbnail::draw_emblem(&mut picture, position),
            Picture::Stars(earned) => stars::draw(&mut picture, *earned),
            Picture::Number(number) => {
                let figures = Lettering::fitting(&picture, number, 2, picture.height());
                figures.draw(&mut picture.middle(usize::MAX, figures.height()), Tone::You);
            }
            Picture::None => {}
        }
    }
}
