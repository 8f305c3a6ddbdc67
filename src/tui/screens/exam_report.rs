//! How the exam went, and what to do next.

use crate::coach::{Advice, EXAM_GAMES, Exam, Report};
use crate::position::Position;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;
use crate::words::{Message, msg};

/// For the mark before a game.
const INDENT: usize = 2;

pub struct ExamReportScreen {
    report: Report,
    advice: Advice,
}

impl ExamReportScreen {
    pub fn new(report: Report, context: &Context) -> Self {
        Self { advice: report.advice(&context.saver.progress()), report }
    }
}

/// A game's mark, and its start with the mistake that lost it.
fn game(start: &Position, mistake: Option<&Message>) -> ((&'static str, Tone), Prose) {
    let ending = start.ending.is_misere().then(|| start.ending_phrase().as_sentence());
    let mut prose = Prose::of(
        Message::sentences([start.state_in_words()].into_iter().chain(ending)),
        Tone::Plain,
    );
    let Some(mistake) = mistake else { return ((theme::TICK, Tone::Good), prose) };
    prose.line(mistake, Tone::Faint);
    ((theme::CROSS, Tone::Bad), prose)
}

impl Screen for ExamReportScreen {
    fn title(&self) -> Title {
        Title::plain(msg!("exam-title"))
    }

    fn about(&self) -> Vec<Message> {
        vec![Exam::rules()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (won, games) = (self.report.won(), EXAM_GAMES);
        let mut head = if self.report.is_pass() {
            Prose::of(msg!("exam-passed", won, games), Tone::Good)
        } else {
            Prose::of(msg!("exam-failed", won, games, needed = Report::WINS_TO_PASS), Tone::Strong)
        };
        // It comes first, so that a small window cuts off the games instead.
        head.label(msg!("progress-next"), Tone::Strong).add(self.advice.words(), Tone::Chosen);
        let games: Vec<_> =
            self.report.0.iter().map(|(start, mistake)| game(start, mistake.as_ref())).collect();
        let width = FORM_WIDTH.min(pane.width());
        let lines: usize =
            games.iter().map(|(_, prose)| prose.height(width.saturating_sub(INDENT))).sum();
        let mut pane = pane.middle(width, head.height(width) + 1 + lines);
        let mut y = head.draw(&mut pane) + 1;
        for ((mark, tone), prose) in games {
            pane.put(0, y, mark, tone);
            y += prose.draw(&mut pane.part(INDENT, y, usize::MAX, usize::MAX));
        }
    }
}

impl Actions for ExamReportScreen {
    type Action = Advice;

    fn bindings(&self) -> Vec<Binding<Advice>> {
        vec![
            on(Key::Enter, self.advice, msg!("progress-do-it-help")).footer(msg!("progress-do-it")),
            on(Key::Letter('a'), Advice::Exam, msg!("exam-again-help")).footer(msg!("exam-again")),
        ]
    }

    fn act(&mut self, advice: Advice, context: &mut Context) -> Go {
        Go::Replace(Destination::advised(advice, context.next_seed()).into())
    }
}
