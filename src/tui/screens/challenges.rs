//! The way to the ladder, the daily puzzle and the rush, with how each stands.

use crate::coach::ladder;
use crate::i18n::{Message, msg};
use crate::play::DAILY_GAMES;
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, ListAction, Row};

#[derive(Default)]
pub struct ChallengesScreen {
    list: List,
    rows: Vec<Row>,
}

impl Screen for ChallengesScreen {
    fn title(&self) -> Title {
        Title::plain(msg!("menu-challenges"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("menu-challenges-about")]
    }

    /// Each says what it is until it has been tried.
    fn show(&mut self, context: &mut Context) {
        let (progress, now) = (context.saver.progress(), (context.calendar)());
        let unless_tried = [
            progress.ladder.is_untried().then(|| msg!("menu-ladder-note", levels = ladder().len())),
            (progress.daily.days_done() == 0).then(|| msg!("menu-daily-note", left = DAILY_GAMES)),
            (progress.best_rush == 0).then(|| msg!("menu-rush-note")),
        ];
        let are_done =
            [progress.ladder.next().is_none(), progress.daily.is_done(now.date()), false];
        let rows = progress.table_of_challenges(&now).into_iter().zip(unless_tried).zip(are_done);
        let row =
            |(([name, standing], about), is_done): (([Message; 2], Option<Message>), bool)| Row {
                mark: is_done.then_some((theme::TICK, Tone::Good)),
                ..Row::item(name, about.unwrap_or_else(|| standing.as_heading()))
            };
        self.rows = rows.map(row).collect();
    }

    fn draw(&mut self, pane: &mut Pane) {
        self.list.draw_centred(pane, &self.rows);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(ListAction::Open, context))
    }
}

impl Actions for ChallengesScreen {
    type Action = ListAction;

    fn bindings(&self) -> Vec<Binding<ListAction>> {
        List::bindings(ListAction::Move, ListAction::Open, msg!("key-open"), msg!("menu-open-help"))
    }

    fn act(&mut self, action: ListAction, context: &mut Context) -> Go {
        let places =
            [Destination::Ladder(None), Destination::Daily(context.today()), Destination::Rush];
        self.list.pick(action, places.into()).map_or(Go::Stay, Go::open)
    }
}
