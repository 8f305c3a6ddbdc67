//! The games that the menu has no entry of its own for.

use crate::i18n::{Message, msg};
use crate::position::PositionKind;
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go, SetupFor};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, ListAction, Row};

#[derive(Default)]
pub struct MoreGamesScreen {
    list: List,
}

fn kinds() -> Vec<PositionKind> {
    PositionKind::all().into_iter().filter(|kind| !PositionKind::MAIN.contains(kind)).collect()
}

impl Screen for MoreGamesScreen {
    fn title(&self) -> Title {
        Title::plain(msg!("menu-more"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("menu-more-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows: Vec<_> =
            kinds().into_iter().map(|kind| Row::item(kind.title(), kind.blurb())).collect();
        self.list.draw_centred(pane, &rows);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(ListAction::Open, context))
    }
}

impl Actions for MoreGamesScreen {
    type Action = ListAction;

    fn bindings(&self) -> Vec<Binding<ListAction>> {
        List::bindings(
            ListAction::Move,
            ListAction::Open,
            msg!("key-open"),
            msg!("menu-more-open-help"),
        )
    }

    fn act(&mut self, action: ListAction, _context: &mut Context) -> Go {
        let opened = self.list.pick(action, kinds());
        opened.map_or(Go::Stay, |kind| Go::open(Destination::Setup(SetupFor::Game(kind))))
    }
}
