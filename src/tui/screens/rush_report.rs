//! A rush's score, and the positions that were missed.

use ratatui::layout::Constraint::{Fill, Length};

use crate::coach::{Practice, RushReport};
use crate::i18n::{Message, msg};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Hit, Lettering, Pane, Prose, Tone};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{Outcomes, page};

/// The rows for the score in large figures, in a picture that is higher than `LOW_PICTURE`.
const TALL_HEAD: u16 = 5;
const LOW_PICTURE: u16 = 15;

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
        let misses = report.misses.iter().map(|(_, wrong)| Some(wrong.clone()));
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
        let mut card = Card { tone: Tone::Bad, text: Prose::default() };
        self.misses.describe(&mut card.text);
        let picture = page::with_card(pane, &card);
        let head_height = if picture.height > LOW_PICTURE { TALL_HEAD } else { 2 };
        let [head, board] = pane.at(picture).split_rows([Length(head_height), Fill(1)]);
        self.misses.draw_board(&mut pane.at(board));

        let [left, right] = pane.at(head).split_columns([Fill(1); 2], 1);
        let mut left = pane.at(left);
        let last = left.height() - 1;
        Lettering::fitting(&left, score, 1, last).draw(&mut left, Tone::You);
        let tone = if score > old_best { Tone::Good } else { Tone::Plain };
        Prose::of(self.report.verdict(), tone).draw_centred(&mut left.below(last));
        let mut right = pane.at(right);
        let mut right = right.middle(usize::MAX, 4);
        right.centre(0, msg!("rush-your-misses"), Tone::Faint);
        self.misses.draw_track(&mut right.below(1));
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
