//! A day's three games, the streak, and the line to send to a friend.

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};
use ratatui::layout::Constraint::{Fill, Length};

use crate::coach::{DailyProgress, daily_game};
use crate::i18n::{Message, msg};
use crate::play::{DAILY_GAMES, GameResult};
use crate::position::Position;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Tone;
use crate::tui::kit::{Card, Focus, Hit, Pane};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::track::{Marker, Standing, Track};
use crate::tui::widgets::{List, Picture, Preview, Row, page, turn};

/// In a narrower pane the games are a list.
const LEAST_WIDTH_FOR_PANELS: usize = 54;
/// The width of the track of days.
const WEEK_WIDTH: usize = 56;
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
            share_line: context.share_daily(date),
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
        let mark = result.map(|finish| {
            (finish.mark(), if finish == GameResult::Lost { Tone::Bad } else { Tone::You })
        });
        Row { mark, ..Row::item(start.kind().title(), note) }
    }

    fn draw_game(&self, pane: &mut Pane, index: usize) {
        let (Row { label, note, mark, .. }, is_selected) =
            (self.row(index), index == self.list.selected);
        let note = match mark {
            Some((mark, _)) => Message::joined([mark.into(), note], " "),
            None => note,
        };
        let picture = Picture::of_game(self.starts[index].kind());
        let preview = Preview { heading: label, title: Message::default(), picture, note };
        preview.draw(pane, if is_selected { Tone::You } else { Tone::Faint });
        pane.hit_anywhere(Hit::Item(index));
        if is_selected {
            pane.focus(2, 1, Focus::Row);
        }
    }

    /// A stop for each day up to this one, done where the puzzle was finished.
    fn draw_week(&self, line: &mut Pane) {
        let stops = (0..DAYS_IN_VIEW).rev().map(|ago| {
            let date = self.date.saturating_sub(ago.days());
            let standing = match self.days.is_done(date) {
                true => Standing::Done,
                false if ago == 0 => Standing::Next,
                false => Standing::Ahead,
            };
            let weekday = date.weekday().to_monday_one_offset() as u32;
            Marker::new(msg!("daily-weekday", weekday), standing)
        });
        Track::of(&Vec::from_iter(stops)).draw_centred(&mut line.middle(WEEK_WIDTH, 1));
    }

    fn standing(&self) -> Message {
        match self.date == self.now.date() {
            true if self.days.is_done(self.date) => msg!("daily-done"),
            _ if self.days.is_done(self.date) => Message::default(),
            true if self.days.unfinished_yesterday(self.date).is_some() => msg!("daily-yesterday"),
            _ if self.days.counts(self.date, self.now.date()) => msg!("daily-first-try-counts"),
            _ => msg!("daily-for-fun"),
        }
    }
}

impl Screen for DailyScreen {
    fn title(&self) -> Title {
        let days = self.days.streak(&self.now);
        let streak = if days > 0 { msg!("daily-streak", days) } else { Message::default() };
        let (date, weekday) = (self.date.to_string(), self.date.weekday().to_monday_one_offset());
        let date = msg!("daily-date", date, weekday = weekday as u32);
        Title::new(msg!("daily-title")).with_detail(date).with_status(streak)
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("daily-about")]
    }

    fn show(&mut self, context: &mut Context) {
        self.now = (context.calendar)();
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut card = match &self.share_line {
            Some(line) => Card::new(line, Tone::You),
            None => Card::plain(self.standing()),
        };
        if self.share_line.is_some() && self.standing() != Message::default() {
            card.text.line(self.standing(), Tone::Plain);
        }
        let picture = page::with_card(pane, &card);
        let [week, games, _] = pane.at(picture).split_rows([Length(3), Fill(1), Length(1)]);
        self.draw_week(&mut pane.at(week));
        let mut games = pane.at(games);
        if games.width() < LEAST_WIDTH_FOR_PANELS {
            let rows: Vec<_> = (0..DAILY_GAMES).map(|index| self.row(index)).collect();
            return self.list.draw_centred(&mut games, &rows);
        }
        for (index, area) in games.split_columns([Fill(1); DAILY_GAMES], 1).into_iter().enumerate()
        {
            self.draw_game(&mut games.at(area), index);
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
