//! Every game, each leading to its setup.

use crate::i18n::{Message, msg};
use crate::position::PositionKind;
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::kit::{Hit, Pane};
use crate::tui::navigation::{Destination, Go, SetupFor};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, ListAction, Picture, Preview, Row};

#[derive(Default)]
pub struct MoreGamesScreen {
    list: List,
}

impl Screen for MoreGamesScreen {
    fn title(&self) -> Title {
        Title::new(msg!("menu-more"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("menu-more-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows = Vec::from_iter(
            PositionKind::all().into_iter().map(|kind| Row::item(kind.title(), Message::default())),
        );
        let kind = PositionKind::all()[self.list.selected];
        let preview = Preview {
            heading: kind.title(),
            picture: Picture::of_game(kind),
            note: kind.blurb(),
            ..Preview::default()
        };
        self.list.draw_with_preview(pane, &rows, &preview);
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
        let opened = self.list.pick(action, PositionKind::all());
        opened.map_or(Go::Stay, |kind| Go::open(Destination::Setup(SetupFor::Game(kind))))
    }
}
