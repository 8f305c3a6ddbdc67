//! A rush's score, and the positions that were missed.

use crate::coach::{Practice, RushReport};
use crate::i18n::{Message, msg};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Outcomes, trophies};

#[derive(Clone, Copy)]
pub enum Action {
    GoThroughMisses,
    Again,
}

pub struct RushReportScreen {
    report: RushReport,
    ascii: bool,
    has_gone_through: bool,
}

impl RushReportScreen {
    pub fn new(report: RushReport, context: &Context) -> Self {
        Self { report, ascii: context.settings.ascii, has_gone_through: false }
    }
}

impl Screen for RushReportScreen {
    fn title(&self) -> Title {
        Title { left: msg!("rush-title"), right: msg!("rush-score", score = self.report.score) }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("rush-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let RushReport { score, old_best, ref misses } = self.report;
        let misses = Outcomes::of(misses.iter().map(|(asked, why)| (&asked.position, Some(why))));
        let figures = match self.ascii {
            true => vec![msg!("rush-score", score).to_string()],
            false => trophies::large(&score.to_string()).into(),
        };
        let (width, head) = (FORM_WIDTH.min(pane.width()), figures.len() + 2);
        let mut page = pane.middle(misses.width().min(width), head + misses.height(width));
        figures.iter().enumerate().for_each(|(y, line)| page.centre(y, line, trophies::STAR_TONE));
        let (verdict, tone) = match old_best {
            _ if score > old_best => (msg!("rush-new-best"), Tone::Good),
            0 => (msg!("rush-none-yet"), Tone::Plain),
            best => (msg!("rush-old-best", best), Tone::Plain),
        };
        page.centre(figures.len(), verdict, tone);
        misses.draw(&mut page.below(head));
    }
}

impl Actions for RushReportScreen {
    type Action = Action;

    /// Enter is for the misses first, and then for another rush.
    fn bindings(&self) -> Vec<Binding<Action>> {
        let misses = |key| {
            on(key, Action::GoThroughMisses, msg!("rush-misses-help")).footer(msg!("rush-misses"))
        };
        let again = |key| on(key, Action::Again, msg!("rush-again-help"));
        match self.has_gone_through {
            false => vec![misses(Key::Enter), again(Key::Letter('a')).footer(msg!("game-again"))],
            true => vec![
                again(Key::Enter).footer(msg!("game-again")),
                misses(Key::Letter('m')),
                again(Key::Letter('a')),
            ],
        }
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        if let Action::Again = action {
            return Go::Replace(Destination::Rush.into());
        }
        self.has_gone_through = true;
        let questions = self.report.misses.iter().map(|(question, _)| question.clone());
        Go::open(Destination::Drills(Practice::of_list(questions.collect())))
    }
}
