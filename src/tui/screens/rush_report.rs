//! A rush's score, and the positions that were missed.

use ratatui::layout::Constraint::{Fill, Length};

use crate::coach::{Practice, RushReport};
use crate::i18n::{Message, msg, width};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Hit, Pane, Prose, Surface, Tile, Tone};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{Outcomes, page};

const BANNER_HEIGHT: u16 = 3;
const BANNER_PADDING: usize = 12;
const TRACK_WIDTH: usize = 20;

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
        Title::new(msg!("rush-title"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("rush-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let RushReport { score, old_best, .. } = self.report;
        let mut card = Card { tone: Tone::Bad, text: Prose::default() };
        self.misses.describe(&mut card.text);
        let picture = page::with_card(pane, &card);
        let [banner, board, track, _] =
            pane.at(picture).split_rows([Length(BANNER_HEIGHT), Fill(1), Length(1), Length(1)]);
        let words = Message::sentences([msg!("rush-over", score), self.report.verdict()]);
        let surface = if score > old_best { Surface::Solid(Tone::Good) } else { Surface::Tile };
        let mut banner = pane.at(banner);
        let mut banner = banner.middle(width(&words) + BANNER_PADDING, usize::MAX);
        Tile::new(words, surface, Tone::Strong).draw(&mut banner);
        self.misses.draw_board(&mut pane.at(board));

        let (mut track, name) = (pane.at(track), msg!("rush-your-misses"));
        let mut track = track.middle(width(&name) + 1 + TRACK_WIDTH, 1);
        let x = track.put(0, 0, name, Tone::Faint);
        self.misses.draw_track(&mut track.right_of(x + 1));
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
            false => vec![misses(Key::Enter), again(Key::Letter('a')).footer(msg!("rush-new"))],
            true => vec![
                again(Key::Enter).footer(msg!("rush-new")),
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
