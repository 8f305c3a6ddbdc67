//! Choosing what to practise.

use super::exercise::Desk;
use super::{Go, Screen};
use crate::coach::{Drill, Trainer};
use crate::position::Kind;
use crate::rules::Ending;
use crate::text::capital;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::Tone;
use crate::tui::widgets::{List, Prose, Row, turn};

const ABOUT: &str = "Questions never run out. They get harder as you get them right, and those you miss come back, as do your mistakes from real games.";

#[derive(Default)]
pub struct Practice {
    list: List,
    /// An index into [`choices`].
    games: usize,
    drill: Option<Drill>,
    misere: Option<Ending>,
}

fn choices() -> Vec<Vec<Kind>> {
    [Kind::MAIN.to_vec()]
        .into_iter()
        .chain(Kind::all().into_iter().map(|kind| vec![kind]))
        .chain([Kind::all()])
        .collect()
}

impl Screen for Practice {
    fn title(&self) -> [String; 2] {
        ["Practice".into(), String::new()]
    }

    fn about(&self) -> Option<String> {
        Some(ABOUT.into())
    }

    fn bindings(&self) -> Vec<Binding> {
        [&[on(Command::Enter, "start", "Start practising")], &List::FORM_KEYS[..]].concat()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (games, about) = match choices()[self.games][..] {
            [game] => (game.title(), game.blurb()),
            [_, _] => ("Nim and the number line".into(), "".into()),
            _ => ("Every game".into(), "".into()),
        };
        let drill = self.drill.map_or_else(
            || Row::choice("Drill", "Mixed", "more of what you find hard"),
            |drill| Row::choice("Drill", capital(drill.title()), drill.about()),
        );
        let (ending, note) = match self.misere {
            None => ("Both", "from level 3, the last move sometimes loses"),
            Some(Ending::Normal) => ("Last move wins", ""),
            Some(Ending::Misere) => ("Last move loses", "called misere play"),
        };
        let mut pane = pane.middle(78, 12);
        let said = Prose::of(ABOUT, Tone::Plain).draw(&mut pane);
        self.list.draw_centred(
            &mut pane.below(said),
            vec![Row::choice("Game", games, about), drill, Row::choice("Ending", ending, note)],
        );
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.list.steer(command, 3);
        let back = command == Command::Left;
        match (command, self.list.selected) {
            (Command::Left | Command::Right, 0) => {
                self.games = turn(&Vec::from_iter(0..choices().len()), self.games, back)
            }
            (Command::Left | Command::Right, 1) => {
                self.drill = turn(&[&[None], &Drill::ALL.map(Some)[..]].concat(), self.drill, back)
            }
            (Command::Left | Command::Right, _) => {
                self.misere =
                    turn(&[None, Some(Ending::Normal), Some(Ending::Misere)], self.misere, back)
            }
            (Command::Enter, _) => {
                let drills = self.drill.map_or(Drill::ALL.into(), |drill| vec![drill]);
                match Trainer::new(
                    &choices()[self.games],
                    &drills,
                    self.misere,
                    context.next_seed(),
                ) {
                    Ok(trainer) => return Go::open(Desk::drills(trainer, context)),
                    Err(why) => context.notify(capital(why)),
                }
            }
            (Command::Back, _) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit, Command::Right).map_or(Go::Stay, |command| self.act(command, context))
    }
}
