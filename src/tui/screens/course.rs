//! The list of lessons, with the exam in its place among them.

use crate::coach::{Advice, EXAM_GAMES, LESSONS_BEFORE_THE_EXAM, Progress, lessons};
use crate::i18n::{Message, align_right, digits, msg};
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, ListAction, Row};

#[derive(Default)]
pub struct CourseScreen {
    list: List,
    progress: Progress,
}

fn items() -> Vec<Advice> {
    let mut items: Vec<_> = (0..lessons().len()).map(Advice::Lesson).collect();
    items.insert(LESSONS_BEFORE_THE_EXAM, Advice::Exam);
    items
}

impl CourseScreen {
    fn row(&self, item: Advice) -> Row {
        let (number, title, is_done, note) = match item {
            Advice::Lesson(index) => {
                let lesson = &lessons()[index];
                let (is_done, steps) = (self.progress.has_done(lesson), lesson.steps.len());
                let note = match self.progress.lesson_progress(lesson).done {
                    _ if is_done => msg!("learn-done"),
                    0 => msg!("learn-steps", steps),
                    done => msg!("learn-at-step", step = done + 1, steps),
                };
                ((index + 1).to_string(), lesson.title.clone(), is_done, note)
            }
            _ if self.progress.has_passed_exam() => {
                (String::new(), msg!("exam-title"), true, msg!("exam-is-passed"))
            }
            _ => (String::new(), msg!("exam-title"), false, msg!("exam-games", games = EXAM_GAMES)),
        };
        let number = align_right(number, digits(lessons().len() as u64));
        let label = Message::joined([number.into(), title], "  ");
        Row { mark: is_done.then_some((theme::TICK, Tone::Good)), ..Row::item(label, note) }
    }
}

impl Screen for CourseScreen {
    fn title(&self) -> Title {
        Title {
            left: msg!("menu-learn"),
            right: msg!(
                "learn-lessons-done",
                done = self.progress.lessons_done().count(),
                all = lessons().len()
            ),
        }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("learn-about")]
    }

    fn show(&mut self, context: &mut Context) {
        let before = std::mem::replace(&mut self.progress, context.saver.progress());
        let next = self
            .progress
            .next_in_the_course()
            .filter(|&next| Some(next) != before.next_in_the_course());
        let row = items().into_iter().position(|item| Some(item) == next);
        self.list.selected = row.unwrap_or(self.list.selected);
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows: Vec<_> = items().into_iter().map(|item| self.row(item)).collect();
        self.list.draw_centred(pane, &rows);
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

    fn act(&mut self, action: ListAction, context: &mut Context) -> Go {
        let opened = self.list.pick(action, items());
        opened.map_or(Go::Stay, |item| Go::open(Destination::advised(item, context.next_seed())))
    }
}
