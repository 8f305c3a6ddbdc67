//! Changing a start on the board: block cells, add and resize heaps, and see who wins then.

use std::sync::PoisonError;

use crate::games::AnyGame;
use crate::i18n::{Message, msg, shorten};
use crate::play::HintMode;
use crate::rules::{Cell, Edit, Ending, Grid, Labels, Motion, Shape};
use crate::solver::Strategy;
use crate::theory::Budget;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::boards::{self, HintPicture, View, Wins};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Tone;
use crate::tui::kit::{Card, Hit, Pane};
use crate::tui::navigation::Go;
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{Draft, hint_card, page};

const LONGER: Key = Key::Letter('+');
const SHORTER: Key = Key::Letter('-');
const MORE: Key = Key::Letter(']');
const LESS: Key = Key::Letter('[');
const START: Key = Key::Letter('s');
const PIECE: Key = Key::Letter('p');

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Motion),
    EditHere(fn(Cell) -> Edit),
    Edit(Edit),
    AddPile,
    RemovePile,
    ToggleHints,
    Keep,
    Cancel,
}

pub struct EditorScreen {
    hint_picture: HintPicture,
    draft: Draft,
    view: View,
    hints: Hints,
}

enum Hints {
    Off,
    On(Box<(Strategy, Wins)>),
    /// On, but this position cannot be solved between two keys.
    TooSlow,
}

impl EditorScreen {
    pub fn new(game: AnyGame, ending: Ending, context: &mut Context) -> Self {
        let draft = Draft::new(game, ending);
        let hint_picture = context.hint_picture(draft.position());
        let mut screen = Self { hint_picture, draft, view: View::default(), hints: Hints::Off };
        if context.settings.hint_mode() == HintMode::On {
            screen.solve(context);
        }
        screen
    }

    fn solve(&mut self, context: &mut Context) {
        context.note_studied(self.draft.position());
        let (position, mut budget) =
            (self.draft.position(), Budget::within(context.limit).if_quick());
        let mut solver = context.solver.lock().unwrap_or_else(PoisonError::into_inner);
        self.hints = solver.solve(position, &mut budget).map_or(Hints::TooSlow, |strategy| {
            let wins = Wins::new(position, &strategy);
            Hints::On((strategy, wins).into())
        });
    }

    /// Makes a change, and moves the hints with it.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Draft, &View)) {
        let before = (!matches!(self.hints, Hints::Off)).then(|| self.draft.position().clone());
        change(&mut self.draft, &self.view);
        if before.is_some_and(|before| before != *self.draft.position()) {
            self.solve(context);
        }
    }

    fn shape_bindings(&self) -> Vec<Binding<Action>> {
        let steer = |keys, help| on_motion(keys, Action::Steer, help);
        let edit = |key, edit, help| on(key, Action::Edit(edit), help);
        let resize =
            steer(Keys::LeftRight, msg!("editor-resize-help")).footer(msg!("editor-resize"));
        let roam = steer(Keys::Arrows, msg!("key-choose-cell-help")).footer(msg!("editor-move"));
        let block =
            on(Key::Space, Action::EditHere(Edit::ToggleBlocked), msg!("editor-block-help"))
                .footer(msg!("editor-block"));
        match self.draft.shape() {
            Shape::NumberLine(_) => vec![
                roam,
                block,
                edit(LONGER, Edit::Lengthen, msg!("editor-longer-help")),
                edit(SHORTER, Edit::Shorten, msg!("editor-shorter-help")),
                edit(MORE, Edit::LongerStep, msg!("editor-longer-step-help")),
                edit(LESS, Edit::ShorterStep, msg!("editor-shorter-step-help")),
            ],
            Shape::Grid(Grid::Chessboard(_)) => vec![
                roam,
                block,
                on(START, Action::EditHere(Edit::StartAt), msg!("editor-start-help")),
                edit(PIECE, Edit::NextChessPiece, msg!("editor-piece-help")),
                edit(LONGER, Edit::Lengthen, msg!("editor-add-column-help")),
                edit(SHORTER, Edit::Shorten, msg!("editor-remove-column-help")),
                edit(MORE, Edit::AddRow, msg!("editor-add-row-help")),
                edit(LESS, Edit::RemoveRow, msg!("editor-remove-row-help")),
            ],
            Shape::Rule(_) => Vec::new(),
            Shape::Grid(Grid::Piles(_)) => {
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
        let position = self.draft.position();
        Title::new(position.heading())
            .with_detail(position.ending_phrase())
            .with_status(msg!("editor-title"))
    }

    fn about(&self) -> Vec<Message> {
        vec![self.draft.position().full_rules()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        // The notation gets one line, inside the card's own margins.
        let mut card =
            Card::new(shorten(self.draft.position(), pane.width().saturating_sub(5)), Tone::You);
        let (shorter, longer, less, more) = (SHORTER, LONGER, LESS, MORE);
        let keys = match self.draft.shape() {
            Shape::NumberLine(_) => Some(msg!("editor-size-keys", shorter, longer, less, more)),
            Shape::Grid(Grid::Chessboard(_)) => Some(msg!(
                "editor-field-keys",
                shorter,
                longer,
                less,
                more,
                start = START,
                piece = PIECE
            )),
            _ => None,
        };
        let (position, mut scene) = (self.draft.position(), self.draft.scene());
        match &self.hints {
            Hints::On(solved) => {
                let (strategy, wins) = &**solved;
                scene.strategy = Some(strategy);
                scene.show_hints(wins, self.hint_picture);
                let verdict = msg!("editor-verdict", outcome = strategy.outcome(position).id());
                let reason = hint_card::reason(strategy, &scene, None);
                card.text.label(verdict, Tone::Strong).add(reason, Tone::Plain);
            }
            Hints::TooSlow => drop(card.text.line(msg!("editor-too-slow"), Tone::Plain)),
            Hints::Off => drop(keys.map(|keys| card.text.line(keys, Tone::Faint))),
        }
        let picture = page::with_card(pane, &card);
        boards::draw(&mut pane.at(picture), &scene, &mut self.view);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        if let Hit::Board { place, .. } = hit {
            self.change(context, |draft, _| draft.click(place));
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
            on(Key::Tab, Action::ToggleHints, msg!("game-hints-help")).footer(msg!("game-hints")),
            on_motion(Keys::Far, Action::Steer, msg!("editor-far-help")),
            View::binding(Action::Steer),
            on(Key::Back, Action::Cancel, msg!("editor-cancel-help")).footer(msg!("key-cancel")),
        ]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Steer(motion) => self.change(context, |draft, view| draft.steer(motion, view)),
            Action::EditHere(edit) => self.change(context, |draft, _| draft.edit_here(edit)),
            Action::Edit(edit) => self.change(context, |draft, _| draft.edit(edit)),
            Action::AddPile => self.change(context, |draft, _| draft.add_pile()),
            Action::RemovePile => self.change(context, |draft, _| draft.remove_pile()),
            Action::ToggleHints if matches!(self.hints, Hints::Off) => self.solve(context),
            Action::ToggleHints => self.hints = Hints::Off,
            Action::Keep => return Go::BackWith(self.draft.position().clone()),
            Action::Cancel => return Go::Back,
        }
        Go::Stay
    }
}
