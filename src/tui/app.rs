//! The stack of open screens: input goes to the top one, and it is the one drawn.

use std::time::Instant;

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::Rect;

use super::chrome;
use super::context::Context;
use super::keys::{self, Binding, Command, on};
use super::pane::{Hit, Pane};
use super::screens::{Go, Help, Menu, Opening, Screen};
use super::theme;
use crate::store::Saver;

/// What only the event loop can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

pub struct App {
    /// The menu is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// What the last frame had where.
    hits: Vec<(Rect, Hit)>,
    too_small: bool,
}

impl App {
    pub fn new(opening: Opening, mut context: Context) -> Self {
        let go = opening.open(&mut context);
        let mut app = Self {
            screens: vec![Box::<Menu>::default()],
            context,
            hits: Vec::new(),
            too_small: false,
        };
        app.with_top(|menu, context| menu.show(context));
        app.go(go);
        app
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        let top = self.screens.len() - 1;
        act(&mut *self.screens[top], &mut self.context)
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.settings.mouse
    }

    pub fn due(&self) -> Option<Instant> {
        self.top().due()
    }

    /// The top screen's keys, and those that work everywhere.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.top().bindings();
        let everywhere = [
            (self.screens.len() > 1).then_some(on(Command::Back, "back", "Go back")),
            Some(on(Command::Help, "help", "Open or close this help")),
            Some(on(Command::Quit, "quit", "Quit at once")),
            cfg!(unix).then_some(on(Command::Suspend, "", "Suspend; fg in the shell comes back")),
        ];
        for binding in everywhere.into_iter().flatten() {
            if bindings.iter().all(|own| own.keys != binding.keys) {
                bindings.push(binding);
            }
        }
        bindings
    }

    /// Moves the clock on, and does what has become due.
    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        self.context.saver.warnings().into_iter().for_each(|warning| self.context.notify(warning));
        if self.due().is_some_and(|due| due <= now) {
            let go = self.with_top(|screen, context| screen.tick(context));
            self.go(go);
        }
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        match event {
            Event::Key(key) => return self.press(key),
            Event::Mouse(mouse) if self.wants_mouse() && !self.too_small => {
                return self.point(mouse);
            }
            Event::Paste(text) if !self.too_small => {
                let go = self.with_top(|screen, context| screen.paste(&text, context));
                self.go(go);
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, key: KeyEvent) -> Option<Request> {
        self.context.dismiss_notices();
        if !self.too_small && self.with_top(|screen, _| screen.edit(key)) {
            return None;
        }
        // Nobody means to play a move that they cannot see.
        let command = keys::command(key).filter(|command| {
            !self.too_small || matches!(command, Command::Quit | Command::Suspend)
        });
        self.obey(command?)
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Request> {
        match mouse.kind {
            MouseEventKind::ScrollUp => return self.obey(Command::Up),
            MouseEventKind::ScrollDown => return self.obey(Command::Down),
            MouseEventKind::Down(MouseButton::Left) => self.context.dismiss_notices(),
            _ => return None,
        }
        match self
            .hits
            .iter()
            .rev()
            .find(|(area, _)| area.contains((mouse.column, mouse.row).into()))?
            .1
        {
            Hit::Command(command) => self.obey(command),
            hit => {
                let go = self.with_top(|screen, context| screen.click(hit, context));
                self.go(go)
            }
        }
    }

    /// A key that no binding lists does nothing, so the help can never leave one out.
    fn obey(&mut self, command: Command) -> Option<Request> {
        let bindings = self.bindings();
        bindings.iter().find(|binding| binding.keys.has(command))?;
        let about = (command == Command::Help).then(|| self.top().about()).flatten();
        let go = match (command, about) {
            (Command::Quit, _) => Go::Quit,
            (Command::Suspend, _) => return Some(Request::Suspend),
            (_, Some(about)) => Go::open(Help::new(about, bindings)),
            _ => self.with_top(|screen, context| screen.act(command, context)),
        };
        self.go(go)
    }

    fn go(&mut self, go: Go) -> Option<Request> {
        let under_top = (self.screens.len() - 1).max(1);
        let (kept, next) = match go {
            Go::Stay => return None,
            Go::Quit => return Some(Request::Quit),
            Go::Back => (under_top, None),
            Go::Open(next) => (self.screens.len(), Some(next)),
            Go::Replace(next) => (under_top, Some(next)),
            Go::Afresh(next) => (1, Some(next)),
        };
        self.screens.drain(kept..).for_each(|closed| closed.close(&mut self.context));
        self.screens.extend(next);
        self.hits.clear();
        self.with_top(|screen, context| screen.show(context));
        None
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let (bindings, top) = (self.bindings(), self.screens.len() - 1);
        self.hits.clear();
        let mut pane = Pane::new(frame.buffer_mut(), self.context.settings.theme, &mut self.hits);
        self.too_small =
            !chrome::draw(&mut pane, &mut *self.screens[top], &bindings, &self.context);
        if self.context.settings.ascii {
            theme::make_ascii(frame.buffer_mut());
        }
    }

    /// Where the last frame drew something that can be clicked.
    #[cfg(test)]
    pub fn place_of(&self, wanted: Hit) -> Option<Rect> {
        self.hits.iter().find(|&&(_, hit)| hit == wanted).map(|&(area, _)| area)
    }

    pub fn saver(&self) -> &Saver {
        &self.context.saver
    }

    /// Finishes saving, and gives the warnings that nobody has seen.
    pub fn finish(mut self) -> Vec<String> {
        self.saver().flush();
        self.context.saver.warnings()
    }
}
