//! The first screen.

use crate::play::Preset;
use crate::position::Kind;
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go, SetupFor};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, ListAction, Row};
use crate::words::{Message, msg};

/// The logo, a row of stones, and the blank lines after each.
const HEAD_HEIGHT: usize = 7;
/// Blank lines that the head and the list must leave.
const SPARE_LINES: usize = 2;
const STONES: &str = "●   ● ● ●   ● ● ● ● ●   ● ● ● ○ ○ ○ ○";

fn items() -> [(Row, Destination); 9] {
    let play = |kind| Destination::Setup(SetupFor::Game(kind));
    [
        (Row::item(msg!("menu-nim"), msg!("menu-nim-note")), play(Kind::NIM)),
        (Row::item(msg!("menu-line"), msg!("menu-line-note")), play(Kind::NUMBER_LINE)),
        (Row::item(msg!("menu-more"), msg!("menu-more-note")), Destination::MoreGames),
        (Row::item(msg!("menu-learn"), msg!("menu-learn-note")), Destination::Course),
        (Row::item(msg!("menu-practice"), msg!("menu-practice-note")), Destination::ChooseDrills),
        (Row::item(msg!("menu-resume"), msg!("menu-resume-note")), Destination::ResumeLatest),
        (Row::item(msg!("menu-past"), msg!("menu-past-note")), Destination::PastGames),
        (Row::item(msg!("menu-progress"), msg!("menu-progress-note")), Destination::Progress),
        (Row::item(msg!("menu-settings"), msg!("menu-settings-note")), Destination::Settings),
    ]
}

#[derive(Default)]
pub struct MenuScreen {
    list: List,
    ascii: bool,
}

impl Screen for MenuScreen {
    fn title(&self) -> Title {
        Title { left: env!("CARGO_PKG_NAME").into(), right: env!("CARGO_PKG_VERSION").into() }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("menu-about")]
    }

    fn show(&mut self, context: &mut Context) {
        self.ascii = context.settings.ascii;
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows = items().map(|(row, _)| row);
        let head =
            if pane.height() >= HEAD_HEIGHT + rows.len() + SPARE_LINES { HEAD_HEIGHT } else { 0 };
        let spaced = 2 * rows.len() + 1;
        let list = if pane.height() >= head + spaced + SPARE_LINES { spaced } else { rows.len() };
        let mut pane = pane.middle(usize::MAX, head + list);
        let mut top = pane.rows(0, head);
        let logo = if self.ascii { theme::ASCII_LOGO } else { theme::LOGO };
        logo.iter().enumerate().for_each(|(y, line)| top.centre(y, line, Tone::Stone));
        top.centre(logo.len() + 1, STONES, Tone::Faint);
        self.list.draw_centred(&mut pane.below(head), &rows);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(ListAction::Open, context))
    }

    fn paste(&mut self, text: &str) -> Go {
        Preset::or_position(text)
            .map_or(Go::Stay, |position| Go::open(Destination::Setup(SetupFor::Position(position))))
    }
}

impl Actions for MenuScreen {
    type Action = ListAction;

    fn bindings(&self) -> Vec<Binding<ListAction>> {
        List::bindings(ListAction::Move, ListAction::Open, msg!("key-open"), msg!("menu-open-help"))
    }

    fn act(&mut self, action: ListAction, _context: &mut Context) -> Go {
        let opened = self.list.pick(action, items().into());
        opened.map_or(Go::Stay, |(_, destination)| Go::open(destination))
    }
}
