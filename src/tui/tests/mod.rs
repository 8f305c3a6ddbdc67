//! The real app, drawing into a buffer, on a clock of its own.

mod analysing;
mod challenges;
mod colours;
mod ending;
mod event_loop;
pub(super) mod fitting;
mod hints;
mod home;
mod keys;
mod languages;
mod learning;
mod line;
pub(super) mod look;
mod moments;
mod monkey;
mod moves;
mod playing;
mod rules;

use std::cell::Cell;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::app::{App, Request};
use super::context::Context;
use super::keys::Key;
use super::kit::{Hit, Palette, Surface, Tone};
use super::{ColourDepth, Destination, Options, Purpose};
use crate::i18n::{Language, LanguageChoice, width};
use crate::play::{First, Opponent, Record};
use crate::position::Move;
use crate::rules::Place;
use crate::store::{Saver, Saving, Settings, Store};
use crate::testing::{local_time, position};
use crate::theory::{BudgetLimit, Outcome};

thread_local! {
    /// The day of January 2027 that it is for this test.
    static DAY: Cell<u8> = const { Cell::new(5) };
}

struct Rig {
    app: App,
    frame: Buffer,
    focus: Position,
    now: Instant,
    home: TempDir,
    /// Whether a frame that loses a word fails the test.
    must_fit: bool,
}

/// Each on a thread of its own, to keep the run short.
fn in_every_language(test: impl Fn(Language) + Sync) {
    std::thread::scope(|threads| {
        for language in Language::all() {
            let test = &test;
            threads.spawn(move || test(language));
        }
    });
}

fn start(text: &str) -> Option<Destination> {
    Some(Destination::Solve(Purpose::Play(Record::new(
        position(text),
        Opponent::Perfect,
        First::You,
        1,
    ))))
}

fn key(name: &str) -> Event {
    let code = match name
        .trim_start_matches("Shift-")
        .trim_start_matches("Ctrl-")
        .trim_start_matches("Alt-")
    {
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "Space" => KeyCode::Char(' '),
        "Backspace" => KeyCode::Backspace,
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PageUp" => KeyCode::PageUp,
        "PageDown" => KeyCode::PageDown,
        one => KeyCode::Char(one.parse().unwrap()),
    };
    let modifiers = match name.split_once('-') {
        Some(("Shift", _)) => KeyModifiers::SHIFT,
        Some(("Alt", _)) => KeyModifiers::ALT,
        Some(("Ctrl", _)) => KeyModifiers::CONTROL,
        _ => KeyModifiers::NONE,
    };
    Event::Key(KeyEvent::new(code, modifiers))
}

fn words(text: &str) -> String {
    // The stripe of a card stands between its lines.
    text.split_whitespace()
        .filter(|word| !["▌", "▐", "▗", "▝", "|"].contains(word))
        .collect::<Vec<_>>()
        .join(" ")
}

fn night() -> Palette {
    Palette::new(&Settings::default(), ColourDepth::True)
}

fn is_pixels(cell: &ratatui::buffer::Cell) -> bool {
    ["▀", "▄"].contains(&cell.symbol())
}

/// The cell of a number line.
fn cell(number: u64) -> Place {
    Place::Cell(crate::rules::Cell::single(number))
}

/// Both count from 0.
fn stone(pile: usize, index: u64) -> Place {
    Place::InPile { pile, halves: 2 * index + 1 }
}

fn click(column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    })
}

impl Rig {
    fn new(opening: Option<Destination>) -> Self {
        Self::with(opening, Settings::default(), TempDir::new().unwrap())
    }

    /// In a window of 80x24, where every word must then fit.
    fn speaking(language: Language, opening: Option<Destination>) -> Self {
        let mut settings = Settings::default();
        settings.language = LanguageChoice::Fixed(language);
        let mut rig =
            Self { must_fit: true, ..Self::with(opening, settings, TempDir::new().unwrap()) };
        rig.draw();
        rig
    }

    /// With settings as they would be written in the file.
    fn set_to(settings: &str, opening: Option<Destination>) -> Self {
        Self::with(opening, toml::from_str(settings).unwrap(), TempDir::new().unwrap())
    }

    fn with(opening: Option<Destination>, settings: Settings, home: TempDir) -> Self {
        let saver = Saver::new(Store::in_folder(home.path(), Saving::On), || {});
        let calendar = || local_time(&format!("2027-01-{:02}T09:00", DAY.get()), 9);
        let options = Options {
            settings,
            locale: Default::default(),
            colour_depth: ColourDepth::True,
            limit: BudgetLimit::Budget,
            seed: 1,
            calendar,
            file_errors: Vec::new(),
            warnings: Vec::new(),
        };
        let context = Context::new(saver, Default::default(), options);
        let (now, frame) = (context.now, Buffer::empty(Rect::new(0, 0, 80, 24)));
        let app = App::new(opening, context);
        let mut rig = Self { app, frame, focus: Position::ORIGIN, now, home, must_fit: false };
        rig.draw();
        rig
    }

    /// Quits, and starts again at the home screen with the same stored files.
    fn restart(self) -> Self {
        self.app.saver().flush();
        assert_eq!(self.app.saver().warnings(), []);
        let settings = Store::in_folder(self.home.path(), Saving::On).settings().unwrap();
        Self::with(None, settings, self.home)
    }

    fn draw(&mut self) {
        self.frame.reset();
        let mut draw = || self.focus = self.app.draw(&mut self.frame);
        if !self.must_fit {
            return draw();
        }
        let lost = fitting::losses(draw);
        assert_eq!(lost, [""; 0], "lost from\n{}", self.screen());
    }

    fn send(&mut self, event: Event) -> Option<Request> {
        let request = self.app.handle(event);
        self.draw();
        request
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.app.advance(self.now);
        self.draw();
        self
    }

    /// Keys by name, with spaces between them. `.` waits for the computer.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            if name == "." {
                self.wait(500);
            } else {
                assert_eq!(self.send(key(name)), None);
            }
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.frame.resize(Rect::new(0, 0, width, height));
        self.send(Event::Resize(width, height));
        self
    }

    fn screen(&self) -> String {
        let buffer = &self.frame;
        let line = |cells: &[ratatui::buffer::Cell]| {
            // A wide character covers the next cell.
            let (mut text, mut cells) = (String::new(), cells.iter());
            while let Some(cell) = cells.next() {
                text += cell.symbol();
                if width(cell.symbol()) == 2 {
                    cells.next();
                }
            }
            text
        };
        buffer
            .content
            .chunks(buffer.area.width.into())
            .map(|cells| line(cells).trim_end().to_owned() + "\n")
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// Clicks where the text first starts.
    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let (row, before) = screen
            .lines()
            .enumerate()
            .find_map(|(row, line)| Some((row, line.split_once(text)?.0)))
            .unwrap();
        self.send(click(width(before) as u16, row as u16));
        self
    }

    /// Each run of text between the title and the card whose cells pass the test.
    fn styled(&self, wanted: impl Fn(&ratatui::buffer::Cell) -> bool) -> Vec<String> {
        let buffer = &self.frame;
        let lines = buffer.content.chunks(buffer.area.width.into()).skip(1);
        let board = lines.take_while(|cells| !["▌", "▐", "▗"].contains(&cells[2].symbol()));
        let runs = board.flat_map(|cells| cells.split(|cell| !wanted(cell) || is_pixels(cell)));
        let texts = runs.map(|run| run.iter().map(|cell| cell.symbol()).collect::<String>());
        texts.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
    }

    fn in_tone(&self, tone: Tone) -> Vec<String> {
        self.styled(|cell| Some(cell.fg) == night().text(tone).fg)
    }

    /// What is written on tiles and chips that are filled with the tone.
    fn filled(&self, tone: Tone) -> Vec<String> {
        let fills = [Surface::Solid(tone), Surface::Shaded(tone)];
        let fills = fills.map(|surface| night().text_on(surface, tone).bg);
        self.styled(|cell| fills.contains(&Some(cell.bg)))
    }

    /// The numbers of the cells that are marked as traps.
    fn traps(&self) -> Vec<u64> {
        let labels = self.filled(Tone::Good).join(" ");
        labels.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    }

    /// Where a cell, a pile or a piece of the first part is drawn.
    fn area_of(&self, place: Place) -> Option<Rect> {
        self.app.place_of(Hit::Board { part: 0, place })
    }

    #[track_caller]
    fn click_target(&mut self, hit: Hit) -> &mut Self {
        let area = self.app.place_of(hit);
        let area = area.unwrap_or_else(|| panic!("no {hit:?} in\n{}", self.screen()));
        self.send(click(area.x, area.y));
        self
    }

    #[track_caller]
    fn click_at(&mut self, place: Place) -> &mut Self {
        self.click_target(Hit::Board { part: 0, place })
    }

    /// Clicks on the chip of a key.
    #[track_caller]
    fn click_key(&mut self, letter: char) -> &mut Self {
        self.click_target(Hit::Key(Key::Letter(letter)))
    }

    /// The line that the text is first on.
    #[track_caller]
    fn line_with(&mut self, text: &str) -> String {
        self.shows(text).screen().lines().find(|line| line.contains(text)).unwrap().to_owned()
    }

    /// Looks for the text however it is wrapped.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        assert!(words(&self.screen()).contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    /// Types the move, and waits for the reply.
    fn play(&mut self, chosen: Move) -> &mut Self {
        self.send(Event::Paste(chosen.to_string()));
        self.press("Enter .")
    }

    /// Makes a move that wins or that loses, as far as there is one.
    fn aim_for(&mut self, wanted: Outcome) -> &mut Self {
        let game = self.app.top().game().unwrap();
        let here = game.position();
        let fits = |&each: &Move| game.strategy().outcome(&here.after(each)) != wanted;
        let chosen = here.moves().find(fits).or_else(|| here.moves().next()).unwrap();
        self.play(chosen)
    }

    /// Plays to the end, and waits for the card.
    fn end_in(&mut self, wanted: Outcome) -> &mut Self {
        while self.press(".").app.top().game().unwrap().winner().is_none() {
            self.aim_for(wanted);
        }
        self.press(". .")
    }

    /// From the home screen to the setup of Nim.
    fn set_up(&mut self) -> &mut Self {
        self.click_on("More games").press("Enter")
    }

    fn past_games(&mut self) -> &mut Self {
        self.click_on("Progress").press("p")
    }

    fn position(&self) -> String {
        self.app.top().game().unwrap().position().to_string()
    }
}
