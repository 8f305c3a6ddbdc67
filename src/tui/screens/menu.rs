//! The first screen, and the list of further games.

use super::course::Course;
use super::past::Past;
use super::practice::Practice;
use super::progress::Report;
use super::settings::Preferences;
use super::setup::Setup;
use super::{Go, Screen, play};

use crate::play::Preset;
use crate::position::Kind;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, Row};

type Item = (&'static str, &'static str, fn(&mut Context) -> Go);

const ITEMS: [Item; 9] = [
    ("Play Nim", "Take stones from heaps; the last stone wins", |context| {
        Go::open(Setup::new(Kind::NIM, context))
    }),
    ("Play the number line", "Count up in turns, past blocked numbers", |context| {
        Go::open(Setup::new(Kind::NUMBER_LINE, context))
    }),
    ("More games", "Kayles, Wythoff, sums of games and others", |_| Go::open(MoreGames::default())),
    ("Learn", "Short lessons that teach you to win", |_| Go::open(Course::default())),
    ("Practice", "Endless drills at your level", |_| Go::open(Practice::default())),
    ("Resume", "Go on with your last unfinished game", play::resume_latest),
    ("Past games", "Review a game, or go on with it", |context| Go::open(Past::new(context))),
    ("Progress", "How you are doing, and what to do next", |_| Go::open(Report::default())),
    ("Settings", "Colours, mouse, speed and opponent", |context| {
        Go::open(Preferences::new(context))
    }),
];

#[derive(Default)]
pub struct Menu {
    list: List,
    ascii: bool,
}

impl Screen for Menu {
    fn title(&self) -> [String; 2] {
        ["nimsum".into(), env!("CARGO_PKG_VERSION").into()]
    }

    fn about(&self) -> Option<String> {
        Some("These are games for two with no luck in them: from any position, one side can force a win. Play them against the computer, or start with Learn to find out how. Paste a position such as nim 3 4 5 here to set it up.".into())
    }

    fn bindings(&self) -> Vec<Binding> {
        List::keys("open", "Open it; a click does too")
    }

    fn show(&mut self, context: &mut Context) {
        self.ascii = context.settings.ascii;
    }

    fn draw(&mut self, pane: &mut Pane) {
        let logo = if pane.height() >= ITEMS.len() + 9 { 7 } else { 0 };
        let list = if pane.height() > logo + 2 * ITEMS.len() + 2 {
            2 * ITEMS.len() + 1
        } else {
            ITEMS.len()
        };
        let mut pane = pane.middle(usize::MAX, logo + list);
        let mut head = pane.rows(0, logo);
        let name = if self.ascii { theme::ASCII_LOGO } else { theme::LOGO };
        name.iter().enumerate().for_each(|(y, line)| head.centre(y, line, Tone::Stone));
        head.centre(4, "●   ● ● ●   ● ● ● ● ●   ● ● ● ○ ○ ○ ○", Tone::Faint);
        self.list.draw_centred(
            &mut pane.below(logo),
            ITEMS.map(|(label, note, _)| Row::item(label, note)).into(),
        );
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.list.steer(command, ITEMS.len());
        if command == Command::Enter { ITEMS[self.list.selected].2(context) } else { Go::Stay }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit, Command::Enter).map_or(Go::Stay, |command| self.act(command, context))
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Go {
        Preset::or_position(text)
            .map_or(Go::Stay, |position| Go::open(Setup::with(position, context)))
    }
}

#[derive(Default)]
struct MoreGames(List);

impl MoreGames {
    fn kinds() -> Vec<Kind> {
        Kind::all().split_off(Kind::MAIN.len())
    }
}

impl Screen for MoreGames {
    fn title(&self) -> [String; 2] {
        ["More games".into(), String::new()]
    }

    fn about(&self) -> Option<String> {
        Some("Each is Nim with another rule. Choose one, and ? there gives its rules in full. The last three lessons explain how they are all won.".into())
    }

    fn bindings(&self) -> Vec<Binding> {
        List::keys("open", "Set up this game")
    }

    fn draw(&mut self, pane: &mut Pane) {
        self.0.draw_centred(
            pane,
            Self::kinds().iter().map(|kind| Row::item(kind.title(), kind.blurb())).collect(),
        );
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.0.steer(command, Self::kinds().len());
        match command {
            Command::Enter => Go::open(Setup::new(Self::kinds()[self.0.selected], context)),
            Command::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.0.click(hit, Command::Enter).map_or(Go::Stay, |command| self.act(command, context))
    }
}
