//! The saved games, newest first.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

use crate::coach::{level_of, levels};
use crate::i18n::{Message, align_left, file_name, msg, shorten, shorten_phrase};
use crate::play::{Challenge, GameResult, Opponent, Preset};
use crate::rules::Motion;
use crate::store::SavedGame;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Hit, Pane};
use crate::tui::kit::{Tone, glyphs};
use crate::tui::navigation::{Go, Purpose};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, Row, page};

const DATE_WIDTH: usize = "2026-12-25".len();
const START_WIDTH: usize = 24;
const LABEL_WIDTH: usize = DATE_WIDTH + 2 + START_WIDTH;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Open,
    Review,
}

pub struct PastGamesScreen {
    list: List,
    paths: Vec<PathBuf>,
    /// Those of the files that have been near the selection. There may be thousands more.
    rows: HashMap<usize, Row>,
}

fn read_row(path: &Path) -> Row {
    let Ok(SavedGame { record, end, .. }) = SavedGame::read(path) else {
        let name = shorten(file_name(path.file_name().unwrap_or_default().as_ref()), LABEL_WIDTH);
        return Row {
            mark: Some(("!", Tone::Bad)),
            ..Row::item(name, msg!("past-unreadable", open = Key::Enter))
        };
    };
    let (opponent, moves) = (record.opponent, record.moves.len());
    let unfinished = ("…", Tone::You);
    let (note, mark) = match (record.result, record.winner(&end)) {
        (Some(GameResult::Won), _) => {
            (msg!("past-won", opponent, moves), (glyphs::TICK, Tone::Good))
        }
        (Some(GameResult::WonWithHelp), _) => {
            (msg!("past-won-with-help", opponent, moves), (glyphs::TICK, Tone::Plain))
        }
        (Some(GameResult::Lost), _) => {
            (msg!("past-lost", opponent, moves), (glyphs::CROSS, Tone::Bad))
        }
        (None, Some(player)) => {
            (msg!("past-player-won", player, moves), (glyphs::TICK, Tone::Plain))
        }
        (None, None) if opponent == Opponent::Human => {
            (msg!("past-unfinished-for-two", moves), unfinished)
        }
        (None, None) => (msg!("past-unfinished", opponent, moves), unfinished),
    };
    let start = match (level_of(&record), &record.challenge, Preset::of(&record.start)) {
        (Some(level), ..) => levels()[level].title(),
        (_, &Some(Challenge::Daily(date, game)), _) => {
            msg!("past-daily", date = date.to_string(), number = game + 1)
        }
        (.., Some(preset)) => preset.title(),
        (.., None) => record.start.to_string().into(),
    };
    let start = align_left(shorten_phrase(start, START_WIDTH), START_WIDTH);
    let date = TimeZone::system().to_datetime(record.began).date();
    Row { mark: Some(mark), ..Row::item(format!("{date}  {start}"), note) }
}

impl PastGamesScreen {
    pub fn new(context: &Context) -> Self {
        context.saver.flush();
        Self { list: List::default(), paths: context.saver.store().games(), rows: HashMap::new() }
    }
}

impl Screen for PastGamesScreen {
    fn title(&self) -> Title {
        Title::new(msg!("menu-past")).with_status(msg!("past-games", games = self.paths.len()))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("past-about")]
    }

    /// Reads every file that the next frame could show.
    fn show(&mut self, context: &mut Context) {
        let (selected, reach) = (self.list.selected, context.window_height);
        for index in selected.saturating_sub(reach)..self.paths.len().min(selected + reach) {
            self.rows.entry(index).or_insert_with(|| read_row(&self.paths[index]));
        }
    }

    fn draw(&mut self, pane: &mut Pane) {
        let Some(path) = self.paths.get(self.list.selected) else {
            return pane.centre(pane.height() / 2, msg!("past-none"), Tone::Plain);
        };
        let row = |index| self.rows.get(&index).cloned().unwrap_or_default();
        // A narrow window has no room for the results beside the games.
        let mut card = Card::new(row(self.list.selected).note.as_heading(), Tone::You);
        card.text.line(file_name(path), Tone::Faint);
        let list = page::with_card(pane, &card);
        self.list.draw(&mut pane.at(list).inset(0, 1), self.paths.len(), 1, row);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(Action::Open, context))
    }
}

impl Actions for PastGamesScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.paths.is_empty() {
            return Vec::new();
        }
        let mut bindings =
            List::bindings(Action::Move, Action::Open, msg!("key-open"), msg!("past-open-help"));
        bindings.push(
            on(Key::Letter('v'), Action::Review, msg!("past-review-help"))
                .footer(msg!("key-review")),
        );
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        if let Action::Move(motion) = action {
            self.list.steer(motion, self.paths.len());
            self.show(context);
            return Go::Stay;
        }
        match (SavedGame::read(&self.paths[self.list.selected]), action) {
            (Ok(saved), Action::Open) if !saved.end.is_over() => Go::solve(Purpose::Resume(saved)),
            (Ok(saved), _) => Go::solve(Purpose::Review(saved)),
            (Err(error), _) => {
                context.notify(error.message());
                Go::Stay
            }
        }
    }
}
