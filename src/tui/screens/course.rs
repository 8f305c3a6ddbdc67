//! The list of lessons.

use crate::coach::lessons;
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, ListAction, Row};
use crate::words::{Message, align_right, digits, msg};

#[derive(Default)]
pub struct CourseScreen {
    list: List,
    done: Vec<bool>,
}

impl Screen for CourseScreen {
    fn title(&self) -> Title {
        let done = self.done.iter().filter(|&&done| done).count();
        Title {
            left: msg!("menu-learn"),
            right: msg!("learn-lessons-done", done, all = lessons().len()),
        }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("learn-about")]
    }

    fn show(&mut self, context: &mut Context) {
        let progress = context.saver.progress();
        let done: Vec<_> =
            lessons().iter().map(|lesson| progress.lessons.contains(&lesson.name)).collect();
        if done != self.done {
            self.list.selected = progress.next_lesson().unwrap_or(self.list.selected);
        }
        self.done = done;
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows = lessons().iter().zip(&self.done).zip(1..).map(|((lesson, &done), number)| {
            let number = align_right(number, digits(lessons().len() as u64));
            let label = Message::joined([number.into(), lesson.title.clone()], "  ");
            let note = if done {
                msg!("learn-done")
            } else {
                msg!("learn-steps", steps = lesson.steps.len())
            };
            Row { mark: done.then_some((theme::TICK, Tone::Good)), ..Row::item(label, note) }
        });
        self.list.draw_centred(pane, &Vec::from_iter(rows));
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(ListAction::Open, context))
    }
}

impl Actions for CourseScreen {
    type Action = ListAction;

    fn bindings(&self) -> Vec<Binding<ListAction>> {
        List::bindings(
            ListAction::Move,
            ListAction::Open,
            msg!("key-start"),
            msg!("learn-start-help"),
        )
    }

    fn act(&mut self, action: ListAction, _context: &mut Context) -> Go {
        let opened = self.list.pick(action, (0..lessons().len()).collect());
        opened.map_or(Go::Stay, |index| Go::open(Destination::Lesson(index)))
    }
}
