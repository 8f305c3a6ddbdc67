//! The list of lessons.

use super::exercise::Desk;
use super::{Go, Screen};
use crate::coach::lessons;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, Row};

#[derive(Default)]
pub struct Course {
    list: List,
    done: Vec<bool>,
}

impl Screen for Course {
    fn title(&self) -> [String; 2] {
        let done = self.done.iter().filter(|&&done| done).count();
        ["Learn".into(), format!("{done} of {} lessons done", lessons().len())]
    }

    fn about(&self) -> Option<String> {
        Some("Each lesson takes a few minutes and is played on the board. The first ten teach the number line and Nim; the last three, every other game.".into())
    }

    fn bindings(&self) -> Vec<Binding> {
        List::keys("start", "Start this lesson")
    }

    fn show(&mut self, context: &mut Context) {
        let progress = context.progress();
        let done: Vec<_> =
            lessons().iter().map(|lesson| progress.lessons.contains(&lesson.name)).collect();
        if done != self.done {
            self.list.selected = progress.next_lesson().unwrap_or(self.list.selected);
        }
        self.done = done;
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows = lessons().iter().zip(&self.done).zip(1..).map(|((lesson, &done), number)| {
            let note = if done { "done".into() } else { count(lesson.steps.len() as u64, "step") };
            Row {
                mark: done.then_some((theme::TICK, Tone::Good)),
                ..Row::item(format!("{number:2}  {}", lesson.title), note)
            }
        });
        self.list.draw_centred(pane, rows.collect());
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.list.steer(command, lessons().len());
        match command {
            Command::Enter => Go::open(Desk::lesson(self.list.selected, context)),
            Command::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit, Command::Enter).map_or(Go::Stay, |command| self.act(command, context))
    }
}
