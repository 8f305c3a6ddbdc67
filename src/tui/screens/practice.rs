//! Choosing what to practise.

use super::exercise::Desk;
use super::{Go, Screen};
use crate::coach::{Drill, Trainer};
use crate::rules::Kind;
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
    misere: Option<bool>,
}

fn choices() -> Vec<&'static [Kind]> {
    [Trainer::MAIN_GAMES].into_iter().chain(Kind::ALL.chunks(1)).chain([&Kind::ALL[..]]).collect()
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
        let (games, about) = match choices()[self.games] {
            [game] => (game.title(), game.blurb()),
            [_, _] => ("Nim and the number line", ""),
            _ => ("Every game", ""),
        };
        let drill = self.drill.map_or_else(
            || Row::choice("Drill", "Mixed", "more of what you find hard"),
            |drill| {
                let about = [
                    "say if a position is won or lost",
                    "find a move that wins",
                    "mark every losing position",
                    "beat perfect play",
                ];
                Row::choice("Drill", capital(drill.title()), about[drill as usize])
            },
        );
        let (ending, note) = match self.misere {
            None => ("Both", "from level 3, the last move sometimes loses"),
            Some(false) => ("Last move wins", ""),
            Some(true) => ("Last move loses", "called misere play"),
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
                self.misere = turn(&[None, Some(false), Some(true)], self.misere, back)
            }
            (Command::Enter, _) => {
                let drills = self.drill.map_or(Drill::ALL.into(), |drill| vec![drill]);
                match Trainer::new(choices()[self.games], &drills, self.misere, context.next_seed())
                {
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
