//! How the exam went, and what to do next.

use std::time::{Duration, Instant};

use crate::coach::{Advice, EXAM_GAMES, Exam, ExamReport, Stop};
use crate::i18n::{Message, msg};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, FORM_WIDTH, Hit, Pane, Tone};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::celebration::{self, Occasion};
use crate::tui::widgets::{Animation, Outcomes, page};

const TRACK_HEIGHT: usize = 3;

#[derive(Clone, Copy)]
pub enum Action {
    Follow(Advice),
    Steer(Motion),
}

pub struct ExamReportScreen {
    won: u32,
    games: Outcomes,
    advice: Advice,
    /// If the exam was passed.
    celebration: Option<Animation>,
}

impl ExamReportScreen {
    pub fn new(report: ExamReport, context: &Context) -> Self {
        Self {
            won: report.won(),
            advice: report
                .lesson_to_take()
                .map_or_else(|| context.saver.progress().advice(), Advice::Stop),
            celebration: report
                .is_pass()
                .then(|| Occasion::Exam.animation(Duration::ZERO, context)),
            games: Outcomes::new(report.0.into_iter().map(|(_, wrong)| wrong).collect()),
        }
    }
}

impl Screen for ExamReportScreen {
    fn title(&self) -> Title {
        Title::new(msg!("exam-title"))
    }

    fn about(&self) -> Vec<Message> {
        vec![Exam::rules()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (won, games, needed) = (self.won, EXAM_GAMES, ExamReport::WINS_TO_PASS);
        let mut card = match self.celebration {
            Some(_) => Card::new(msg!("exam-passed", won, games), Tone::Good),
            None => Card::new(msg!("exam-failed", won, games, needed), Tone::Strong),
        };
        self.games.describe(&mut card.text);
        card.text.label(msg!("progress-next"), Tone::You).add(self.advice.words(), Tone::Plain);
        let picture = page::with_card(pane, &card);
        let mut picture = pane.at(picture);
        let Some(animation) = &self.celebration else {
            self.games.draw_track(&mut picture.rows(0, TRACK_HEIGHT));
            return self.games.draw_board(&mut picture.below(TRACK_HEIGHT));
        };
        let under = [(FORM_WIDTH - 20, TRACK_HEIGHT)];
        let word = (msg!("exam-banner"), Tone::You);
        let areas =
            celebration::draw(&mut picture, Occasion::Exam, animation.progress, word, &under);
        self.games.draw_track(&mut picture.at(areas[0]));
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Item(index) = hit {
            self.games.select(index);
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.celebration.as_ref()?.due()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.celebration.iter_mut().for_each(|animation| animation.tick(context.now));
        Go::Stay
    }
}

impl Actions for ExamReportScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let next = on(Key::Enter, Action::Follow(self.advice), msg!("progress-do-it-help"));
        let again =
            on(Key::Letter('a'), Action::Follow(Advice::Stop(Stop::Exam)), msg!("exam-again-help"));
        let own = [next.footer(msg!("ending-next")), again.footer(msg!("exam-again"))];
        own.into_iter().chain(self.games.binding(Action::Steer)).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Follow(advice) => {
                Go::Replace(Destination::advised(advice, || context.next_seed()).into())
            }
            Action::Steer(motion) => {
                self.games.steer(motion);
                Go::Stay
            }
        }
    }
}
