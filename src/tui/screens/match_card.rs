//! The end of the core: the match is won, and there is a card to copy.

use std::time::{Duration, Instant};

use crate::coach::{Advice, Stop};
use crate::i18n::{Message, msg, width};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Pane, Prose, Tone, panel};
use crate::tui::navigation::Go;
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::celebration::{self, Occasion};
use crate::tui::widgets::{Animation, page};

/// What a panel adds to the columns and the rows of its text.
const PADDING: (usize, usize) = (4, 2);

#[derive(Clone, Copy)]
pub enum Action {
    Copy,
    GoOn,
}

pub struct MatchCardScreen {
    lines: [Message; 3],
    next: Option<Stop>,
    animation: Animation,
}

impl MatchCardScreen {
    pub fn new(context: &mut Context) -> Self {
        let progress = context.saver.progress();
        let (lines, next) = (progress.match_card(), progress.next_stop());
        context.share(Message::joined(lines.clone(), "\n"));
        Self { lines, next, animation: Occasion::Exam.animation(Duration::ZERO, context) }
    }
}

impl Screen for MatchCardScreen {
    fn title(&self) -> Title {
        Title::new(msg!("path-chapter-match"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("menu-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let next = self.next.map_or_else(|| msg!("path-finished"), |it| Advice::Stop(it).words());
        let picture =
            page::with_card(pane, &Card::new(msg!("progress-next"), Tone::You).with(next));
        let [title, nim, line] = &self.lines;
        let mut words = Prose::of(title, Tone::You);
        words.line(nim, Tone::Plain).line(line, Tone::Plain);
        let widest = self.lines.iter().map(width).max().unwrap_or(0);
        let columns = (widest + PADDING.0).min(pane.width());
        let under = [(columns, words.height(columns - PADDING.0) + PADDING.1)];
        let (word, progress) = ((msg!("path-banner"), Tone::You), self.animation.progress);
        let areas =
            celebration::draw(&mut pane.at(picture), Occasion::Exam, progress, word, &under);
        words.draw(&mut panel(&mut pane.at(areas[0]).middle(columns, usize::MAX), Tone::Faint));
    }

    fn due(&self) -> Option<Instant> {
        self.animation.due()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.tick(context.now);
        Go::Stay
    }
}

impl Actions for MatchCardScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            on(Key::Letter('c'), Action::Copy, msg!("path-copy-help")).footer(msg!("daily-copy")),
            on(Key::Enter, Action::GoOn, msg!("ending-next-help")).footer(msg!("ending-next")),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Copy => {
                context.inform(msg!("daily-copied"));
                Go::Copy(context.share(Message::joined(self.lines.clone(), "\n")))
            }
            Action::GoOn => Go::to_stop(self.next),
        }
    }
}
