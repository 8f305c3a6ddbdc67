//! The setup form on the screen, above the start that it makes.

use crossterm::event::KeyEvent;
use ratatui::layout::Constraint::{Fill, Length};

use super::form::{Field, Form};
use crate::i18n::{Message, msg, width};
use crate::play::Preset;
use crate::position::{Position, PositionKind};
use crate::rules::{Motion, Place};
use crate::tui::bindings::{Binding, on};
use crate::tui::boards::thumbnail;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Tone;
use crate::tui::kit::panel;
use crate::tui::kit::{Card, FORM_WIDTH, Hit, Pane};
use crate::tui::navigation::{Destination, Go, Purpose, SetupFor};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, Row, page};

/// The width of the form, where the picture stands beside it.
const FORM_BESIDE: u16 = 45;
/// A position with a longer notation needs the whole width, and has its picture under the form.
const LONGEST_TEXT_BESIDE: usize = 26;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(Motion),
    Deal,
    EditBoard,
    Play,
}

pub struct SetupScreen {
    list: List,
    form: Form,
}

impl SetupScreen {
    pub fn new(wanted: SetupFor, context: &mut Context) -> Self {
        let (usual, seed) = (context.settings.opponent_on_screen(), context.next_seed());
        let form = match wanted {
            SetupFor::Game(kind) => Form::new(kind, usual, seed),
            SetupFor::Typed(text) => {
                let mut form = Form::new(PositionKind::Sum, usual, seed);
                form.make_own(&text);
                form
            }
            SetupFor::Another(record) => Form::like(&record, context.size_dealt(&record), seed),
        };
        Self { list: List::default(), form }
    }

    fn field(&self) -> Field {
        Field::ALL[self.list.selected]
    }

    /// Goes where asked, or else to the text, which must be mended or is the only way to edit.
    fn go_or_type(&mut self, go: Option<Go>) -> Go {
        go.unwrap_or_else(|| {
            self.list.selected = Field::Position as usize;
            Go::Stay
        })
    }

    fn card(&self) -> Card {
        let Row { value, note, .. } = self.form.row(self.field());
        if let Some(warning) = &self.form.warning {
            return Card::new(warning.as_sentence(), Tone::Bad);
        }
        match (&self.form.position, value) {
            (Err(error), _) => Card::new(error.clone().cause().as_sentence(), Tone::Bad),
            (_, Some(value)) if note != Message::default() => {
                Card::new(format!("{value}:"), Tone::You).with(note)
            }
            // The whole rules are in the help.
            (Ok(position), _) => Card::plain(Message::sentences([
                position.rule_for_a_newcomer(),
                position.ending_phrase().as_sentence(),
            ])),
        }
    }
}

impl Screen for SetupScreen {
    fn title(&self) -> Title {
        Title::new(self.form.kind.title()).with_status(msg!("setup-title"))
    }

    fn about(&self) -> Vec<Message> {
        self.form.position.iter().map(Position::full_rules).chain([msg!("setup-about")]).collect()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let picture = page::with_card(pane, &self.card());
        let mut page = pane.at(picture);
        let mut page = page.page();
        let fits_beside = width(self.form.text.text()) <= LONGEST_TEXT_BESIDE;
        let (fields, is_beside) = (Field::ALL.len(), fits_beside && page.width() >= FORM_WIDTH);
        let mut page = if is_beside { page.inset(0, 1) } else { page.below(1) };
        let [form, board] = if is_beside {
            page.split_columns([Length(FORM_BESIDE), Fill(1)], 2)
        } else {
            page.split_rows([Length(fields as u16), Fill(1)])
        };
        if let Ok(position) = &self.form.position {
            let mut board = page.at(board);
            let mut inside =
                if is_beside { panel(&mut board, Tone::Faint) } else { board.below(1) };
            thumbnail::draw(&mut inside, position);
            board.hit_anywhere(Hit::Board { part: 0, place: Place::InPile { pile: 0, halves: 0 } });
        }
        let pitch = if usize::from(form.height) > 2 * fields { 2 } else { 1 };
        let mut form = page.at(form);
        let mut rows = form.middle(usize::MAX, pitch * (fields + 1) - 1);
        let row = |index| Row { note: Message::default(), ..self.form.row(Field::ALL[index]) };
        let values = self.list.draw(&mut rows, fields, pitch, row);
        let mut line = rows.part(values, pitch * (Field::Position as usize + 1) - 1, usize::MAX, 1);
        if self.is_typing() {
            self.form.text.draw_with_cursor(&mut line);
        } else {
            self.form.text.draw(&mut line);
        }
    }

    /// A click outside the form is on the board.
    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let action = self.list.click(hit).map_or(Action::EditBoard, Action::Change);
        self.act(action, context)
    }

    /// A whole position replaces what is there; a piece of one goes in at the cursor.
    fn paste(&mut self, text: &str) -> Go {
        let is_whole = text.contains(char::is_alphabetic) && Preset::read(text).is_ok();
        if self.is_typing() && !is_whole {
            self.form.text.insert(text);
            self.form.text_changed();
        } else {
            self.form.make_own(text.trim());
        }
        Go::Stay
    }

    fn is_typing(&self) -> bool {
        self.field() == Field::Position
    }

    fn edit(&mut self, key: KeyEvent) -> bool {
        let before = self.form.text.text().len();
        let taken = self.is_typing() && self.form.text.edit(key);
        if self.form.text.text().len() != before {
            self.form.text_changed();
        }
        taken
    }

    fn receive(&mut self, edited: Position) {
        self.form.make_own(&edited.to_string());
    }
}

impl Actions for SetupScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let play =
            on(Key::Enter, Action::Play, msg!("setup-play-help")).footer(msg!("key-play-game"));
        let mut bindings = vec![play, List::choose_binding(Action::Move)];
        if !self.is_typing() {
            bindings.push(List::change_binding(Action::Change));
            bindings.push(
                on(Key::Letter('d'), Action::Deal, msg!("setup-deal-help"))
                    .footer(msg!("setup-deal")),
            );
            if self.form.has_an_editor() {
                bindings.push(
                    on(Key::Letter('e'), Action::EditBoard, msg!("setup-edit-help"))
                        .footer(msg!("setup-edit")),
                );
            }
        }
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => self.list.steer(motion, Field::ALL.len()),
            Action::Change(motion) => self.form.change(self.field(), motion),
            Action::Deal => self.form.deal(context.next_seed()),
            Action::EditBoard => {
                let editor = |position: &Position| {
                    let game = position.single_game().filter(|_| self.form.has_an_editor())?;
                    Some(Destination::Editor(game.clone(), position.ending))
                };
                return self
                    .go_or_type(self.form.position.as_ref().ok().and_then(editor).map(Go::open));
            }
            Action::Play => {
                context.last_deal = self.form.dealt();
                return self.go_or_type(self.form.record().map(Purpose::Play).map(Go::solve));
            }
        }
        Go::Stay
    }
}
