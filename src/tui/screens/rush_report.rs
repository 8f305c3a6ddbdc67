//! A rush's score, and the positions that were missed.

use ratatui::layout::Constraint::{Fill, Length};

use crate::coach::{Practice, RushReport};
use crate::i18n::{Message, msg};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Tone;
use crate::tui::kit::{Hit, Lettering, Pane};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::Outcomes;

#[derive(Clone, Copy)]
pub enum Action {
    GoThroughMisses,
    Again,
    Steer(Motion),
}

pub struct RushReportScreen {
    report: RushReport,
    misses: Outcomes,
    has_gone_through: bool,
}

impl RushReportScreen {
    pub fn new(report: RushReport) -> Self {
        let misses =
            report.misses.iter().map(|(asked, why)| (asked.position.clone(), Some(why.clone())));
        Self { misses: Outcomes::new(misses.collect()), report, has_gone_through: false }
    }
}

impl Screen for RushReportScreen {
    fn title(&self) -> Title {
        Title::new(msg!("rush-title")).with_status(msg!("rush-score", score = self.report.score))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("rush-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let RushReport { score, old_best, .. } = self.report;
        let mut pane = pane.rows(0, pane.height().saturating_sub(1));
        let room = pane.height().saturating_sub(self.misses.least_height(pane.width()) + 3);
        let figures = Lettering::fitting(&pane, score, 1, room);
        let [top, middle, rest] =
            pane.split_rows([Length(figures.height() as u16), Length(3), Fill(1)]);
        figures.draw(&mut pane.at(top), Tone::You);
        let tone = if score > old_best { Tone::Good } else { Tone::Plain };
        pane.at(middle).centre(0, self.report.verdict(), tone);
        pane.at(middle).centre(2, msg!("rush-your-misses"), Tone::Faint);
        self.misses.draw(&mut pane.at(rest));
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Item(index) = hit {
            self.misses.select(index);
        }
        Go::Stay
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
        let mut bindings = match self.has_gone_through {
            false => vec![misses(Key::Enter), again(Key::Letter('a')).footer(msg!("game-again"))],
            true => vec![
                again(Key::Enter).footer(msg!("game-again")),
                misses(Key::Letter('m')),
                again(Key::Letter('a')),
            ],
        };
        bindings.extend(self.misses.binding(Action::Steer));
        bindings
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        match action {
            Action::Again => return Go::Replace(Destination::Rush.into()),
            Action::Steer(motion) => {
                self.misses.steer(motion);
                return Go::Stay;
            }
            Action::GoThroughMisses => {}
        }
        self.has_gone_through = true;
        let questions = self.report.misses.iter().map(|(question, _)| question.clone());
        Go::open(Destination::Drills(Practice::of_list(questions.collect())))
    }
}
