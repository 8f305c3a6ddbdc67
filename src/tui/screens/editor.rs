//! Changing a start on the board: block cells, add and resize heaps.

use super::setup::Setup;
use super::{Go, Screen};
use crate::position::Position;
use crate::rules::{Labels, Shape, TrackEdit};
use crate::text::shorten;
use crate::tui::boards::View;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, bind, letter, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::Tone;
use crate::tui::widgets::{BoardPage, Draft, Prose};

pub struct Editor {
    draft: Draft,
    view: View,
    setup: Setup,
}
impl Editor {
    pub fn new(position: Position, setup: Setup) -> Self {
        Self {
            draft: Draft::new(position.part(0).clone(), position.ending),
            view: View::default(),
            setup,
        }
    }
}
impl Screen for Editor {
    fn title(&self) -> [String; 2] {
        [self.draft.position().heading().to_string(), "Editing the start".into()]
    }

    fn about(&self) -> Option<String> {
        Some(self.draft.position().full_rules().to_string())
    }

    fn bindings(&self) -> Vec<Binding> {
        let resize =
            bind(Keys::LeftRight, "resize", "Fewer or more; a click on a stone cuts there");
        let own = match self.draft.shape() {
            Shape::Track(_) => vec![
                bind(Keys::Arrows, "move", "Choose a cell"),
                on(Command::Space, "block", "Block it or free it; a click does too"),
                letter('+', "longer", "Add a cell at the end"),
                letter('-', "shorter", "Take a cell off the end"),
                letter(']', "", "Allow a larger step"),
                letter('[', "", "Allow only a smaller step"),
            ],
            Shape::Grid(_) => {
                vec![bind(Keys::Arrows, "move the queen", "Move the queen; a click does too")]
            }
            Shape::Piles(piles) if piles.labels == Labels::Single => vec![resize],
            _ => vec![
                bind(Keys::UpDown, "choose", "Choose a heap"),
                resize,
                letter('a', "add", "Add a heap"),
                letter('x', "remove", "Remove this heap"),
            ],
        };
        let more = [
            bind(Keys::Far, "", "Ten at a time"),
            View::SCROLL,
            on(Command::Back, "cancel", "Go back without the changes"),
        ];
        [&[on(Command::Enter, "done", "Keep this position")], &own[..], &more].concat()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut below =
            Prose::of(shorten(self.draft.position(), pane.width().min(100)), Tone::Strong);
        if self.draft.shape().track().is_some() {
            below.line("[ and ] change the largest step.", Tone::Faint);
        }
        BoardPage { below, room: 3, ..BoardPage::default() }.draw(
            pane,
            &self.draft.scene(),
            &mut self.view,
        );
    }

    fn act(&mut self, command: Command, _context: &mut Context) -> Go {
        match command {
            Command::Enter => self.setup.make_own(&self.draft.position().to_string()),
            Command::Space => self.draft.toggle_blocked(),
            Command::Key('+') => self.draft.edit_track(TrackEdit::Lengthen),
            Command::Key('-') => self.draft.edit_track(TrackEdit::Shorten),
            Command::Key(']') => self.draft.edit_track(TrackEdit::LongerStep),
            Command::Key('[') => self.draft.edit_track(TrackEdit::ShorterStep),
            Command::Key('a') => self.draft.add_pile(),
            Command::Key('x') => self.draft.remove_pile(),
            _ => {
                command.motion().into_iter().for_each(|motion| self.draft.steer(motion, &self.view))
            }
        }
        if matches!(command, Command::Enter | Command::Back) {
            Go::Replace(Box::new(self.setup.clone()))
        } else {
            Go::Stay
        }
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Board { place, .. } = hit {
            self.draft.click(place);
        }
        Go::Stay
    }
}
