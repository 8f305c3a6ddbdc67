//! The list of lessons, with the exam in its place among them.

use crate::coach::{Advice, EXAM_GAMES, LESSONS_BEFORE_THE_EXAM, Progress, lessons};
use crate::i18n::{Message, align_right, digits, msg};
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::kit::{Hit, Pane};
use crate::tui::kit::{Tone, glyphs};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, ListAction, Picture, Preview, Row};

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
        let (number, title, is_done, steps) = match item {
            Advice::Lesson(index) => {
                let lesson = &lessons()[index];
                let (is_done, all) = (self.progress.has_done(lesson), lesson.steps.len());
                let done =
                    if is_done { all } else { self.progress.lesson_progress(lesson).done.min(all) };
                ((index + 1).to_string(), lesson.title.clone(), is_done, Some((done, all)))
            }
            _ => (String::new(), msg!("exam-title"), self.progress.has_passed_exam(), None),
        };
        let number = align_right(number, digits(lessons().len() as u64));
        let label = Message::joined([number.into(), title], "  ");
        let mark = is_done.then_some((glyphs::TICK, Tone::Good));
        Row { mark, steps, ..Row::item(label, Message::default()) }
    }

    fn preview(&self, item: Advice) -> Preview {
        let Advice::Lesson(index) = item else {
            let note = msg!("exam-games", games = EXAM_GAMES);
            return Preview {
                heading: msg!("exam-title"),
                picture: Picture::Stars(3),
                note,
                ..Preview::default()
            };
        };
        let lesson = &lessons()[index];
        let (steps, done) = (lesson.steps.len(), self.progress.lesson_progress(lesson).done);
        let note = match done {
            _ if self.progress.has_done(lesson) => msg!("learn-done"),
            0 => msg!("learn-steps", steps),
            done => msg!("learn-at-step", step = done + 1, steps),
        };
        let picture = Picture::Board(lesson.steps[0].position.clone());
        Preview {
            heading: msg!("menu-lesson", number = index + 1),
            title: lesson.title.clone(),
            picture,
            note,
        }
    }
}

impl Screen for CourseScreen {
    fn title(&self) -> Title {
        let (done, all) = (self.progress.lessons_done().count(), lessons().len());
        Title::new(msg!("menu-learn")).with_status(msg!("learn-lessons-done", done, all))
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
        let preview = self.preview(items()[self.list.selected]);
        self.list.draw_with_preview(pane, &rows, &preview);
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
