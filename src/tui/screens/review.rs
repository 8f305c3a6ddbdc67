//! Stepping through a game, to see where it was won or lost.

use crate::play::{Game, Player, Review};
use crate::position::MovePhrase;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::boards::{Scene, Stars, View};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{BoardPage, Prose, timeline};
use crate::words::{Message, msg};

const LINES_UNDER_THE_BOARD: usize = 5;
/// Under the rules and a blank line.
const TIMELINE_TOP: usize = 2;
const MOST_BETTER_NAMED: usize = 2;

#[derive(Clone, Copy)]
pub enum Action {
    Step(Motion),
    NextMistake,
    PlayOn,
    Scroll(Motion),
}

pub struct ReviewScreen {
    whole: Game,
    review: Review,
    shown: Moment,
    view: View,
}

/// The game before the move being looked at, solved once a step and not once a frame.
struct Moment {
    game: Game,
    stars: Stars,
    why: Message,
}

impl Moment {
    fn of(whole: &Game, ply: usize) -> Self {
        let game = whole.rewound(ply.min(whole.plies()));
        let (position, strategy) = (game.position(), game.strategy());
        let (stars, why) =
            (Stars::new(position, strategy.wins_in_every_pile(position)), strategy.why(position));
        Self { game, stars, why }
    }
}

impl ReviewScreen {
    /// Opens on a person's first mistake, which is what they came to see.
    pub fn new(whole: Game) -> Self {
        let review = Review::of(&whole);
        let first =
            review.plies.iter().position(|ply| ply.is_mistake() && ply.by != Player::Computer);
        Self { shown: Moment::of(&whole, first.unwrap_or(0)), whole, review, view: View::default() }
    }

    fn go_to(&mut self, ply: usize) {
        self.shown = Moment::of(&self.whole, ply);
        self.view.follow();
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.whole.plies()).filter(|&ply| self.review.plies[ply].is_mistake())
    }

    fn prose(&self) -> Prose {
        let (index, position) = (self.shown.game.plies(), self.shown.game.position());
        let leader = self.review.leaders[index];
        let Some(ply) = self.review.plies.get(index) else {
            let result = self.whole.winner().map(|winner| winner.wins().as_sentence());
            return Prose::of(
                result.unwrap_or_else(|| msg!("review-stops-here", player = leader)),
                Tone::Strong,
            );
        };
        let mut prose = Prose::default();
        prose.label(
            msg!("review-move-number", number = index + 1, all = self.whole.plies()),
            Tone::Strong,
        );
        prose.add(
            msg!("review-move", player = ply.by, phrase = self.whole.phrase(index).past()),
            Tone::Chosen,
        );
        if ply.is_mistake() {
            let phrase = MovePhrase::any_of(
                position,
                &ply.better[..ply.better.len().min(MOST_BETTER_NAMED)],
            );
            let better = if ply.better.len() > MOST_BETTER_NAMED {
                msg!("review-better-and-more", phrase)
            } else {
                msg!("review-better", phrase)
            };
            prose
                .label(format!("{} {}", theme::CROSS, msg!("review-mistake")), Tone::Bad)
                .add(better, Tone::Good);
        } else if leader == ply.by {
            prose.line(format!("{} {}", theme::TICK, msg!("review-winning")), Tone::Good);
        } else {
            prose.line(msg!("review-already-lost", player = leader), Tone::Plain);
        }
        prose.line(&self.shown.why, Tone::Plain);
        prose
    }
}

impl Screen for ReviewScreen {
    fn title(&self) -> Title {
        Title {
            left: msg!("review-title", game = self.shown.game.position().heading()),
            right: msg!("review-mistakes", mistakes = self.mistakes().count()),
        }
    }

    fn about(&self) -> Vec<Message> {
        let position = self.shown.game.position();
        vec![msg!("review-about"), position.full_rules(), position.glossary()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (game, below) = (&self.shown.game, self.prose());
        let mut scene =
            Scene { last: None, stars: Some(&self.shown.stars), ..Scene::of_game(game) };
        scene.choose(self.review.plies.get(game.plies()).map(|ply| ply.played));
        let room_for_the_timeline = Prose::of("\n".repeat(timeline::HEIGHT - 1), Tone::Plain);
        let page = BoardPage {
            above: room_for_the_timeline,
            below,
            room: LINES_UNDER_THE_BOARD,
            moves: None,
        };
        page.draw(pane, &scene, &mut self.view);
        timeline::draw(&mut pane.rows(TIMELINE_TOP, timeline::HEIGHT), &self.review, game);
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Item(ply) = hit {
            self.go_to(ply);
        }
        Go::Stay
    }

    #[cfg(test)]
    fn game(&self) -> Option<&Game> {
        Some(&self.shown.game)
    }
}

impl Actions for ReviewScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            on_motion(Keys::LeftRight, Action::Step, msg!("review-step-help"))
                .footer(msg!("review-step")),
            on(Key::Letter('m'), Action::NextMistake, msg!("review-next-help"))
                .footer(msg!("review-next")),
            on(Key::Enter, Action::PlayOn, msg!("review-play-on-help"))
                .footer(msg!("review-play-on")),
            on_motion(Keys::Far, Action::Step, msg!("review-far-help")),
            View::binding(Action::Scroll),
        ]
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        let now = self.shown.game.plies();
        match action {
            Action::Step(motion) => {
                let plies = if motion.is_far() { self.whole.plies() } else { 1 };
                self.go_to(if motion.is_backwards() {
                    now.saturating_sub(plies)
                } else {
                    now + plies
                });
            }
            Action::NextMistake => {
                let next =
                    self.mistakes().find(|&ply| ply > now).or_else(|| self.mistakes().next());
                self.go_to(next.unwrap_or(now));
            }
            Action::PlayOn => return Go::open(Destination::PlayOn(self.shown.game.clone())),
            Action::Scroll(motion) => self.view.scroll(motion),
        }
        Go::Stay
    }
}
