//! How the exam went, and what to do next.

use crate::coach::{Advice, EXAM_GAMES, Exam, ExamReport};
use crate::i18n::{Message, msg};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Outcomes, Prose};

pub struct ExamReportScreen {
    report: ExamReport,
    advice: Advice,
}

impl ExamReportScreen {
    pub fn new(report: ExamReport, context: &Context) -> Self {
        Self { advice: report.advice(&context.saver.progress()), report }
    }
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
            Prose::of(
                msg!("exam-failed", won, games, needed = ExamReport::WINS_TO_PASS),
                Tone::Strong,
            )
        };
        // It comes first, so that a small window cuts off the games instead.
        head.label(msg!("progress-next"), Tone::Strong).add(self.advice.words(), Tone::Chosen);
        let games = Outcomes::of(self.report.0.iter().map(|(start, why)| (start, why.as_ref())));
        let width = FORM_WIDTH.min(pane.width());
        let mut pane = pane.middle(width, head.height(width) + 1 + games.height(width));
        let under_the_head = head.draw(&mut pane) + 1;
        games.draw(&mut pane.below(under_the_head));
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
