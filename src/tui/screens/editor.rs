//! Changing a start on the board: block cells, add and resize heaps.

use crate::games::Part;
use crate::rules::{Ending, Labels, Motion, Shape, TrackEdit};
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::boards::View;
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, PAGE_WIDTH, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::{BoardPage, Draft, Prose};
use crate::words::{Message, msg, shorten};

const LINES_UNDER_THE_BOARD: usize = 3;
const LONGER_STEP: Key = Key::Letter(']');
const SHORTER_STEP: Key = Key::Letter('[');

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Motion),
    ToggleBlocked,
    EditTrack(TrackEdit),
    AddPile,
    RemovePile,
    Keep,
    Cancel,
}

pub struct EditorScreen {
    draft: Draft,
    view: View,
}

impl EditorScreen {
    pub fn new(game: Part, ending: Ending) -> Self {
        Self { draft: Draft::new(game, ending), view: View::default() }
    }

    fn shape_bindings(&self) -> Vec<Binding<Action>> {
        let steer = |keys, help| on_motion(keys, Action::Steer, help);
        let edit = |key, edit, help| on(key, Action::EditTrack(edit), help);
        let resize =
            steer(Keys::LeftRight, msg!("editor-resize-help")).footer(msg!("editor-resize"));
        match self.draft.shape() {
            Shape::Track(_) => vec![
                steer(Keys::Arrows, msg!("key-choose-cell-help")).footer(msg!("editor-move")),
                on(Key::Space, Action::ToggleBlocked, msg!("editor-block-help"))
                    .footer(msg!("editor-block")),
                edit(Key::Letter('+'), TrackEdit::Lengthen, msg!("editor-longer-help"))
                    .footer(msg!("editor-longer")),
                edit(Key::Letter('-'), TrackEdit::Shorten, msg!("editor-shorter-help"))
                    .footer(msg!("editor-shorter")),
                edit(LONGER_STEP, TrackEdit::LongerStep, msg!("editor-longer-step-help")),
                edit(SHORTER_STEP, TrackEdit::ShorterStep, msg!("editor-shorter-step-help")),
            ],
            Shape::Grid(_) => {
                vec![steer(Keys::Arrows, msg!("editor-token-help")).footer(msg!("editor-token"))]
            }
            Shape::Piles(piles) if piles.labels != Labels::Numbered => vec![resize],
            Shape::Piles(_) => vec![
                steer(Keys::UpDown, msg!("editor-choose-help")).footer(msg!("key-choose")),
                resize,
                on(Key::Letter('a'), Action::AddPile, msg!("editor-add-help"))
                    .footer(msg!("editor-add")),
                on(Key::Letter('x'), Action::RemovePile, msg!("editor-remove-help"))
                    .footer(msg!("editor-remove")),
            ],
        }
    }
}

impl Screen for EditorScreen {
    fn title(&self) -> Title {
        Title { left: self.draft.position().heading(), right: msg!("editor-title") }
    }

    fn about(&self) -> Vec<Message> {
        vec![self.draft.position().full_rules()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut below =
            Prose::of(shorten(self.draft.position(), pane.width().min(PAGE_WIDTH)), Tone::Strong);
        if let Shape::Track(_) = self.draft.shape() {
            below.line(
                msg!("editor-step-keys", shorter = SHORTER_STEP, longer = LONGER_STEP),
                Tone::Faint,
            );
        }
        let page = BoardPage { below, room: LINES_UNDER_THE_BOARD, ..BoardPage::default() };
        page.draw(pane, &self.draft.scene(), &mut self.view);
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Board { place, .. } = hit {
            self.draft.click(place);
        }
        Go::Stay
    }
}

impl Actions for EditorScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            on(Key::Enter, Action::Keep, msg!("editor-done-help")).footer(msg!("editor-done")),
        ];
        bindings.extend(self.shape_bindings());
        bindings.extend([
            on_motion(Keys::Far, Action::Steer, msg!("editor-far-help")),
            View::binding(Action::Steer),
            on(Key::Back, Action::Cancel, msg!("editor-cancel-help")).footer(msg!("key-cancel")),
        ]);
        bindings
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        match action {
            Action::Steer(motion) => self.draft.steer(motion, &self.view),
            Action::ToggleBlocked => self.draft.toggle_blocked(),
            Action::EditTrack(edit) => self.draft.edit_track(edit),
            Action::AddPile => self.draft.add_pile(),
            Action::RemovePile => self.draft.remove_pile(),
            Action::Keep => return Go::BackWith(self.draft.position().clone()),
            Action::Cancel => return Go::Back,
        }
        Go::Stay
    }
}
