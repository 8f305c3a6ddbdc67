//! Choosing what to practise.

use crate::coach::{Drill, LEVELS, Plan, Theme, Trainer};
use crate::i18n::{Message, msg};
use crate::position::PositionKind;
use crate::rules::{Difficulty, Ending, Motion};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Tone;
use crate::tui::kit::{Card, Hit, Pane};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, Picture, Preview, Row, page, turn};

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(Motion),
    Start,
}

#[derive(Clone, Copy)]
enum Field {
    Games,
    Theme,
    Drill,
    Level,
    Ending,
}

const FIELDS: [Field; 5] = [Field::Games, Field::Theme, Field::Drill, Field::Level, Field::Ending];

#[derive(Clone, Copy, Default, PartialEq)]
enum Games {
    #[default]
    Main,
    One(PositionKind),
    All,
}

impl Games {
    fn kinds(self) -> Vec<PositionKind> {
        match self {
            Self::Main => PositionKind::MAIN.into(),
            Self::One(kind) => vec![kind],
            Self::All => PositionKind::all(),
        }
    }
}

/// The form before the drills. A field that is `None` is left to the trainer.
#[derive(Default)]
pub struct ChooseDrillsScreen {
    list: List,
    games: Games,
    theme: Option<Theme>,
    drill: Option<Drill>,
    level: Option<Difficulty>,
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
            Field::Theme => Row::choice(
                msg!("drills-theme"),
                match self.theme {
                    Some(theme) => (theme.title().as_heading(), theme.about()),
                    None if self.level.is_some() => {
                        (msg!("drills-mixed"), msg!("drills-themes-of-level"))
                    }
                    None => (msg!("drills-mixed"), msg!("drills-themes-learnt")),
                },
            ),
            Field::Level => Row::choice(
                msg!("drills-level"),
                match self.level {
                    Some(level) => (level.into(), none),
                    None => (msg!("drills-own-level"), msg!("drills-own-level-note")),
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
                let each = PositionKind::all().into_iter().map(Games::One);
                self.games = turn(
                    [Games::Main].into_iter().chain(each).chain([Games::All]),
                    self.games,
                    motion,
                );
                self.theme = self.theme.filter(|theme| self.games.kinds().contains(&theme.game()));
            }
            Field::Theme => {
                let games = self.games.kinds();
                let themes = Theme::ALL.into_iter().filter(|theme| games.contains(&theme.game()));
                self.theme = turn([None].into_iter().chain(themes.map(Some)), self.theme, motion)
            }
            Field::Level => {
                self.level = turn([None].into_iter().chain(LEVELS.map(Some)), self.level, motion)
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
        let Self { theme, level, ending, .. } = *self;
        let drills = self.drill.map_or(Drill::ALL.into(), |drill| vec![drill]);
        Trainer::new(Plan { games: self.games.kinds(), drills, ending, theme, level }, seed)
    }
}

impl Screen for ChooseDrillsScreen {
    fn title(&self) -> Title {
        Title::new(msg!("menu-practice"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("drills-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut rows = FIELDS.map(|field| self.row(field));
        let note = rows.each_mut().map(Row::take_note)[self.list.selected].clone();
        let card = match &rows[self.list.selected].value {
            Some(value) if note != Message::default() => {
                Card::new(format!("{value}:"), Tone::You).with(note)
            }
            _ => Card::plain(msg!("drills-in-short")),
        };
        let form = page::with_card(pane, &card);
        let kind = self.games.kinds()[0];
        let preview = Preview {
            heading: msg!("menu-practice"),
            picture: Picture::of_game(kind),
            note: msg!("menu-practice-note"),
            ..Preview::default()
        };
        self.list.draw_with_preview(&mut pane.at(form), &rows, &preview);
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
