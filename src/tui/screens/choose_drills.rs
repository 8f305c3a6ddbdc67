//! Choosing what to practise.

use crate::coach::{Drill, Trainer};
use crate::position::Kind;
use crate::rules::{Ending, Motion};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::{List, Prose, Row, turn};
use crate::words::{Message, msg};

const FORM_HEIGHT: usize = 12;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(Motion),
    Start,
}

#[derive(Clone, Copy)]
enum Field {
    Games,
    Drill,
    Ending,
}

const FIELDS: [Field; 3] = [Field::Games, Field::Drill, Field::Ending];

#[derive(Clone, Copy, Default, PartialEq)]
enum Games {
    #[default]
    Main,
    One(Kind),
    All,
}

/// The form before the drills. A field that is `None` mixes all its choices.
#[derive(Default)]
pub struct ChooseDrillsScreen {
    list: List,
    games: Games,
    drill: Option<Drill>,
    ending: Option<Ending>,
}

impl ChooseDrillsScreen {
    fn row(&self, field: Field) -> Row {
        let none = Message::default();
        match field {
            Field::Games => Row::choice(
                msg!("setup-game"),
                match self.games {
                    Games::Main => (msg!("drills-main-games"), none),
                    Games::One(kind) => (kind.title(), kind.blurb()),
                    Games::All => (msg!("drills-every-game"), none),
                },
            ),
            Field::Drill => Row::choice(
                msg!("drills-drill"),
                match self.drill {
                    Some(drill) => (drill.title().as_heading(), drill.about()),
                    None => (msg!("drills-mixed"), msg!("drills-mixed-note")),
                },
            ),
            Field::Ending => match self.ending {
                Some(ending) => Row::ending(ending),
                None => Row::choice(
                    msg!("setup-ending"),
                    (msg!("drills-both"), msg!("drills-both-note")),
                ),
            },
        }
    }

    fn change(&mut self, motion: Motion) {
        match FIELDS[self.list.selected] {
            Field::Games => {
                let each = Kind::all().into_iter().map(Games::One);
                self.games = turn(
                    [Games::Main].into_iter().chain(each).chain([Games::All]),
                    self.games,
                    motion,
                );
            }
            Field::Drill => {
                self.drill =
                    turn([None].into_iter().chain(Drill::ALL.map(Some)), self.drill, motion)
            }
            Field::Ending => {
                self.ending =
                    turn([None, Some(Ending::Normal), Some(Ending::Misere)], self.ending, motion)
            }
        }
    }

    fn trainer(&self, seed: u64) -> Result<Trainer, Message> {
        let games = match self.games {
            Games::Main => Kind::MAIN.into(),
            Games::One(kind) => vec![kind],
            Games::All => Kind::all(),
        };
        Trainer::new(
            &games,
            &self.drill.map_or(Drill::ALL.into(), |drill| vec![drill]),
            self.ending,
            seed,
        )
    }
}

impl Screen for ChooseDrillsScreen {
    fn title(&self) -> Title {
        Title::plain(msg!("menu-practice"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("drills-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (mut pane, rows) =
            (pane.middle(FORM_WIDTH, FORM_HEIGHT), FIELDS.map(|field| self.row(field)));
        let said = Prose::of(msg!("drills-about"), Tone::Plain).draw(&mut pane);
        self.list.draw_centred(&mut pane.below(said), &rows);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |motion| self.act(Action::Change(motion), context))
    }
}

impl Actions for ChooseDrillsScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let start =
            on(Key::Enter, Action::Start, msg!("drills-start-help")).footer(msg!("key-start"));
        vec![start, List::choose_binding(Action::Move), List::change_binding(Action::Change)]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => self.list.steer(motion, FIELDS.len()),
            Action::Change(motion) => self.change(motion),
            Action::Start => match self.trainer(context.next_seed()) {
                Ok(trainer) => return Go::open(Destination::Drills(trainer.into())),
                Err(cause) => context.notify(cause.as_heading()),
            },
        }
        Go::Stay
    }
}
