//! The stack of open screens: input goes to the top one, and it is the one drawn.

use std::time::Instant;

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::bindings::{Binding, KeyHelp, on};
use super::chrome;
use super::context::Context;
use super::keys::{Key, is_joined_hangul};
use super::kit::{Hit, Pane, Targets, glyphs};
use super::navigation::{Destination, Go};
use super::screen::AnyScreen;
use super::screens::{self, HelpScreen, HomeScreen};
use crate::i18n::{Language, msg};
use crate::rules::Motion;

/// What only the event loop can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Quit,
    Repaint,
    Suspend,
    /// Puts the text on the clipboard.
    Copy(String),
}

/// What can be done on any screen that does not bind the key itself.
#[derive(Clone, Copy)]
enum Action {
    Back,
    Help,
    Quit,
    Repaint,
    Suspend,
}

/// The whole program, apart from the terminal: it takes events and the time, and draws frames.
pub struct App {
    /// The home screen is always at the bottom.
    screens: Vec<Box<dyn AnyScreen>>,
    context: Context,
    /// What the last frame had where.
    targets: Targets,
    too_small: bool,
    has_explained_hangul: bool,
    /// The date that the top screen was made for, and when it ends.
    day: (Date, Option<Instant>),
}

impl App {
    /// Opens the home screen, and the `first` screen over it.
    pub fn new(first: Option<Destination>, context: Context) -> Self {
        let screens: Vec<Box<dyn AnyScreen>> = vec![Box::<HomeScreen>::default()];
        let day = (context.today(), context.midnight());
        let mut app = Self {
            screens,
            context,
            targets: Targets::default(),
            too_small: false,
            has_explained_hangul: false,
            day,
        };
        // The home screen reads files to see what to lead with, so it is shown only once it is on top.
        app.language().with_current(|| app.go(first.map_or(Go::Back, Go::open)));
        app.context.collect_warnings();
        app
    }

    pub fn top(&self) -> &dyn AnyScreen {
        &*self.screens[self.screens.len() - 1]
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn AnyScreen, &mut Context) -> T) -> T {
        let top = self.screens.len() - 1;
        act(&mut *self.screens[top], &mut self.context)
    }

    /// Every way into the app speaks this, so that a change in Settings shows in the next frame.
    pub fn language(&self) -> Language {
        self.context.language()
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.settings.mouse
    }

    pub fn due(&self) -> Option<Instant> {
        self.top().due()
    }

    /// When [`Self::advance`] is to be called: once something is due, or else at midnight.
    pub fn wake_at(&self) -> Option<Instant> {
        self.due().into_iter().chain(self.day.1).min()
    }

    /// Brings the top screen up to date if the date has changed.
    fn follow_the_calendar(&mut self) {
        let (date, _) =
            std::mem::replace(&mut self.day, (self.context.today(), self.context.midnight()));
        if date != self.day.0 {
            self.language().with_current(|| self.with_top(|screen, context| screen.show(context)));
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        let back = || on(Key::Back, Action::Back, msg!("key-back-help")).footer(msg!("key-back"));
        // The footer has room to offer quitting only where there is no going back.
        let quit = (self.screens.len() == 1).then(|| msg!("key-quit"));
        let bindings = [
            (self.screens.len() > 1).then(back),
            Some(on(Key::Help, Action::Help, msg!("key-help-help")).footer(msg!("key-help"))),
            Some(on(Key::Quit, Action::Quit, msg!("key-quit-help")).footer(quit)),
            Some(on(Key::Repaint, Action::Repaint, msg!("key-repaint-help"))),
            cfg!(unix).then(|| on(Key::Suspend, Action::Suspend, msg!("key-suspend-help"))),
        ];
        bindings.into_iter().flatten().collect()
    }

    /// The top screen's keys, and those that work everywhere.
    fn keys(&self) -> Vec<KeyHelp> {
        let mut keys = self.top().keys();
        for Binding { shown, .. } in self.bindings() {
            if keys.iter().all(|own| own.keys != shown.keys) {
                keys.push(shown);
            }
        }
        keys
    }

    /// Moves the clock on, and does what has become due.
    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        if self.day.1.is_some_and(|midnight| midnight <= now) {
            self.follow_the_calendar();
        }
        if self.due().is_some_and(|due| due <= now) {
            self.language().with_current(|| {
                let go = self.with_top(|screen, context| screen.tick(context));
                self.go(go)
            });
        }
        self.context.collect_warnings();
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        let request = self.language().with_current(|| match event {
            Event::Key(key) => self.key_event(key),
            Event::Mouse(mouse) if self.wants_mouse() && !self.too_small => self.mouse_event(mouse),
            Event::Paste(text) if !self.too_small => {
                let go = self.with_top(|screen, _| screen.paste(&text));
                self.go(go)
            }
            Event::Resize(_, height) => {
                self.context.window_height = height.into();
                self.with_top(|screen, context| screen.show(context));
                None
            }
            _ => None,
        });
        // No timer runs while a laptop sleeps. The date is looked at after the event, so that a key
        // does what the screen said it would.
        self.follow_the_calendar();
        self.context.collect_warnings();
        request
    }

    fn key_event(&mut self, event: KeyEvent) -> Option<Request> {
        self.context.dismiss_notices();
        if !self.too_small && self.with_top(|screen, _| screen.edit(event)) {
            return None;
        }
        if is_joined_hangul(event) && !std::mem::replace(&mut self.has_explained_hangul, true) {
            self.context.inform(msg!("key-switch-input"));
        }
        // Nobody means to play a move that they cannot see.
        let key = Key::of(event).filter(|key| !self.too_small || *key == Key::Quit);
        self.press(key?)
    }

    fn mouse_event(&mut self, mouse: MouseEvent) -> Option<Request> {
        match mouse.kind {
            MouseEventKind::ScrollUp => return self.press(Key::Motion(Motion::Up)),
            MouseEventKind::ScrollDown => return self.press(Key::Motion(Motion::Down)),
            MouseEventKind::Down(MouseButton::Left) => self.context.dismiss_notices(),
            _ => return None,
        }
        let clicked = self
            .targets
            .clicks
            .iter()
            .rfind(|(area, _)| area.contains((mouse.column, mouse.row).into()));
        match clicked?.1 {
            Hit::Key(key) => self.press(key),
            hit => {
                let go = self.with_top(|screen, context| screen.click(hit, context));
                self.go(go)
            }
        }
    }

    fn press(&mut self, key: Key) -> Option<Request> {
        if let Some(go) = self.with_top(|screen, context| screen.press(key, context)) {
            return self.go(go);
        }
        match self.bindings().iter().find_map(|binding| binding.action(key))? {
            Action::Back => {
                let go = self.with_top(|screen, _| screen.back());
                self.go(go)
            }
            Action::Help => {
                let help = HelpScreen::new(self.top().about(), self.keys());
                self.restack(self.screens.len(), Some(Box::new(help)));
                None
            }
            Action::Quit => Some(Request::Quit),
            Action::Repaint => Some(Request::Repaint),
            Action::Suspend => Some(Request::Suspend),
        }
    }

    fn go(&mut self, go: Go) -> Option<Request> {
        const HOME_ALONE: usize = 1;
        let under_top = (self.screens.len() - 1).max(HOME_ALONE);
        let (kept, destination) = match go {
            Go::Stay => return None,
            Go::Copy(text) => return Some(Request::Copy(text)),
            Go::BackAndPress(key) => {
                self.go(Go::Back);
                return self.press(key);
            }
            Go::Back => (under_top, None),
            Go::BackWith(position) => {
                self.screens[under_top - 1].receive(position);
                (under_top, None)
            }
            Go::Open(destination) => (self.screens.len(), Some(destination)),
            Go::Replace(destination) => (under_top, Some(destination)),
            Go::OverHome(destination) => (HOME_ALONE, Some(destination)),
        };
        let next =
            destination.and_then(|destination| screens::open(*destination, &mut self.context));
        let closes_screens_below =
            next.as_ref().is_some_and(|screen| screen.closes_screens_below());
        self.restack(if closes_screens_below { HOME_ALONE } else { kept }, next);
        None
    }

    /// Closes all but the lowest `kept` screens, and puts the `next` on top.
    fn restack(&mut self, kept: usize, next: Option<Box<dyn AnyScreen>>) {
        self.screens.drain(kept..).for_each(|closed| closed.close(&mut self.context));
        self.screens.extend(next);
        self.targets.clicks.clear();
        self.with_top(|screen, context| screen.show(context));
    }

    /// Returns where the focus is.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Position {
        self.language().with_current(|| self.draw_top(buffer));
        self.targets.focus.map(|(place, _)| place).unwrap_or_default()
    }

    fn draw_top(&mut self, buffer: &mut Buffer) {
        let (keys, top) = (self.keys(), self.screens.len() - 1);
        self.context.window_height = buffer.area.height.into();
        self.targets = Targets::default();
        let mut pane = Pane::new(buffer, self.context.palette(), &mut self.targets);
        self.too_small = !chrome::draw(&mut pane, &mut *self.screens[top], &keys, &self.context);
        if self.context.settings.ascii {
            glyphs::make_ascii(buffer);
        } else if self.context.locale.is_linux_console {
            glyphs::fit_linux_console(buffer);
        }
    }

    /// Where the last frame drew something that can be clicked.
    #[cfg(test)]
    pub fn place_of(&self, wanted: Hit) -> Option<ratatui::layout::Rect> {
        self.targets.clicks.iter().find(|&&(_, hit)| hit == wanted).map(|&(area, _)| area)
    }

    #[cfg(test)]
    pub fn saver(&self) -> &crate::store::Saver {
        &self.context.saver
    }
}
