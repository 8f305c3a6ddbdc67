//! A day's three games, the streak, and the line to send to a friend.

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};

use crate::coach::{DailyProgress, daily_game};
use crate::i18n::{Message, msg, width};
use crate::play::DAILY_GAMES;
use crate::position::Position;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, Row, tile, trophies, turn};

/// The date and the week before it, with a blank line after them.
const HEAD_HEIGHT: usize = 3;
/// A game's name, its mark and its result, with a blank line and a frame round them.
const TILE: (usize, usize) = (24, trophies::LARGE_STAR_HEIGHT + 6);
/// What counts, with a blank line above it and the share line in its frame below.
const FOOT_HEIGHT: usize = 5;
const DAYS_IN_VIEW: i64 = 7;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    /// So many days on.
    OtherDay(i64),
    Play,
    Copy,
}

pub struct DailyScreen {
    date: Date,
    now: ZonedDateTime,
    days: DailyProgress,
    list: List,
    starts: Vec<Position>,
    share_line: Option<String>,
}

impl DailyScreen {
    pub fn new(date: Date, context: &mut Context) -> Self {
        let (days, mut list) = (context.saver.progress().daily, List::default());
        list.selected = days.next_game(date).unwrap_or(0);
        let starts = (0..DAILY_GAMES).map(|it| daily_game(date, it).position().clone()).collect();
        Self {
            date,
            now: (context.calendar)(),
            days,
            list,
            starts,
            share_line: context.share(date),
        }
    }

    fn row(&self, index: usize) -> Row {
        let (start, result) = (&self.starts[index], self.days.results(self.date)[index]);
        let note = match result {
            Some(finish) => finish.label(),
            None if self.days.is_under_way(self.date, index) => msg!("daily-begun"),
            None if start.ending.is_misere() => start.ending_phrase(),
            None => Message::default(),
        };
        let mark = result.map(|finish| (finish.mark(), trophies::tone_of(finish)));
        Row { mark, ..Row::item(start.kind().title(), note) }
    }

    fn draw_tile(&self, pane: &mut Pane, index: usize) {
        let (Row { label, note, .. }, is_selected) = (self.row(index), index == self.list.selected);
        pane.hit(0, 0, usize::MAX, usize::MAX, Hit::Item(index));
        tile::frame(pane, if is_selected { tile::SELECTED } else { Tone::Faint });
        pane.centre(1, label, if is_selected { tile::SELECTED } else { Tone::Plain });
        trophies::draw_large_mark(&mut pane.below(3), self.days.results(self.date)[index]);
        pane.centre(pane.height().saturating_sub(2), note, Tone::Plain);
    }

    /// A dot for each day up to this one, filled where the puzzle was finished.
    fn draw_week(&self, line: &mut Pane) {
        let left = line.width().saturating_sub(2 * DAYS_IN_VIEW as usize - 1) / 2;
        for (x, ago) in (left..).step_by(2).zip((0..DAYS_IN_VIEW).rev()) {
            match self.days.is_done(self.date.saturating_sub(ago.days())) {
                true => line.put(x, 0, theme::DONE, Tone::Good),
                false => line.put(x, 0, theme::NOT_DONE, Tone::Faint),
            };
        }
    }

    fn standing(&self) -> Message {
        match self.date == self.now.date() {
            true if self.days.is_done(self.date) => msg!("daily-done"),
            _ if self.days.is_done(self.date) => Message::default(),
            _ if self.days.counts(self.date, self.now.date()) => msg!("daily-first-try-counts"),
            _ => msg!("daily-for-fun"),
        }
    }
}

impl Screen for DailyScreen {
    fn title(&self) -> Title {
        let days = self.days.streak(&self.now);
        let right = if days > 0 { msg!("daily-streak", days) } else { Message::default() };
        Title { left: msg!("daily-title"), right }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("daily-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let has_room = pane.width() >= DAILY_GAMES * TILE.0
            && pane.height() >= HEAD_HEIGHT + TILE.1 + FOOT_HEIGHT;
        let games_height = if has_room { TILE.1 } else { DAILY_GAMES };
        let mut page = pane.middle(DAILY_GAMES * TILE.0, HEAD_HEIGHT + games_height + FOOT_HEIGHT);
        let (date, weekday) = (self.date.to_string(), self.date.weekday().to_monday_one_offset());
        page.centre(0, msg!("daily-date", date, weekday = weekday as u32), Tone::Strong);
        self.draw_week(&mut page.rows(1, 1));
        let mut games = page.rows(HEAD_HEIGHT, games_height);
        if has_room {
            (0..DAILY_GAMES)
                .for_each(|it| self.draw_tile(&mut games.part(it * TILE.0, 0, TILE.0, TILE.1), it));
        } else {
            let rows: Vec<_> = (0..DAILY_GAMES).map(|index| self.row(index)).collect();
            self.list.draw_centred(&mut games, &rows);
        }
        let mut foot = page.below(HEAD_HEIGHT + games_height + 1);
        foot.centre(0, self.standing(), Tone::Plain);
        if let Some(line) = &self.share_line {
            let mut under = foot.below(1);
            let mut framed = under.middle(width(line) + 4, usize::MAX);
            tile::frame(&mut framed, Tone::Faint);
            framed.centre(1, line, Tone::Strong);
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(Action::Play, context))
    }
}

impl Actions for DailyScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let copy = on(Key::Letter('c'), Action::Copy, msg!("daily-copy-help"));
        let (footer, help) = match self.days.results(self.date)[self.list.selected] {
            Some(_) => (msg!("daily-replay"), msg!("daily-replay-help")),
            None => (msg!("key-play-game"), msg!("daily-play-help")),
        };
        let before = on(Key::Letter('b'), Action::OtherDay(-1), msg!("daily-before-help"));
        let after = on(Key::Letter('n'), Action::OtherDay(1), msg!("daily-after-help"));
        let choose = on_motion(Keys::Arrows, Action::Move, msg!("daily-choose-help"));
        let bindings = [
            self.share_line.as_ref().map(|_| copy.footer(msg!("daily-copy"))),
            Some(on(Key::Enter, Action::Play, help).footer(footer)),
            Some(choose.footer(msg!("key-choose"))),
            Some(before.footer(msg!("daily-before"))),
            // Tomorrow's puzzle is not to be spoilt by a slip of the finger.
            (self.date < self.now.date()).then(|| after.footer(msg!("daily-after"))),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => {
                self.list.selected = turn(0..DAILY_GAMES, self.list.selected, motion)
            }
            Action::OtherDay(days) => {
                *self = Self::new(self.date.saturating_add(days.days()), context)
            }
            Action::Play => return Go::open(Destination::DailyGame(self.date, self.list.selected)),
            Action::Copy => {
                context.inform(msg!("daily-copied"));
                return self.share_line.clone().map_or(Go::Stay, Go::Copy);
            }
        }
        Go::Stay
    }
}
