//! Stepping through a game, to see where it was won or lost.

use crate::explain::MovePhrase;
use crate::i18n::{Message, msg};
use crate::play::{Game, Player, Review};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::boards::{Scene, Stars, View};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{BoardPage, Prose, hint_text, timeline};

const LINES_UNDER_THE_BOARD: usize = 5;
const MAX_BETTER_NAMED: usize = 2;

#[derive(Clone, Copy)]
pub enum Action {
    Step(Motion),
    NextMistake(Side),
    TryMoves,
    PlayOn,
    Scroll(Motion),
}

/// Whose mistakes to step through.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    People,
    Computer,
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
    /// If the move was a mistake: what was wrong with it, and the reply that it allowed.
    diagnosis: Option<Message>,
}

impl Moment {
    fn of(whole: &Game, ply: usize) -> Self {
        let game = whole.rewound(ply.min(whole.plies()));
        let diagnosis = whole.record().moves.get(ply).and_then(|&played| {
            let mistake = game.mistake(game.position(), played)?;
            let next = game.position().after(played);
            let reply = game.strategy().quickest_wins(&next).first().map(|&win| {
                let phrase = MovePhrase::new(&next, win).plain();
                msg!("review-reply", player = game.waiting(), phrase)
            });
            Some(Message::sentences([mistake.message].into_iter().chain(reply)))
        });
        Self { stars: Stars::new(game.position(), game.strategy()), game, diagnosis }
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

    fn mistakes(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.whole.plies()).filter(move |&index| {
            let ply = &self.review.plies[index];
            ply.is_mistake() && (ply.by == Player::Computer) == (side == Side::Computer)
        })
    }

    /// `you 2, computer 1`
    fn mistakes_of_each(&self) -> Message {
        let mut players = [0, 1].map(|ply| self.whole.record().player(ply));
        players.sort_by_key(|&player| player == Player::Computer);
        let [first, second] = players.map(|player| {
            let own = self.review.plies.iter().filter(|ply| ply.by == player && ply.is_mistake());
            msg!("review-mistakes-of", player, mistakes = own.count())
        });
        msg!("review-mistakes", first, second)
    }

    fn prose(&self, scene: &Scene) -> Prose {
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
            theme::player_tone(ply.by),
        );
        let (glyph, tone, judgement) = if ply.is_mistake() {
            let (glyph, tone) = timeline::mistake_mark(ply.by);
            (glyph, tone, msg!("review-mistake"))
        } else if leader == ply.by {
            (theme::TICK, scene.win_tone(), msg!("review-winning"))
        } else {
            (theme::DOT, Tone::Plain, msg!("review-already-lost"))
        };
        prose.add(format!("  {glyph} {judgement}"), tone);
        if let Some(diagnosis) = &self.shown.diagnosis {
            prose.line(diagnosis, Tone::Plain);
            let named = &ply.better[..ply.better.len().min(MAX_BETTER_NAMED)];
            let phrase = MovePhrase::any_of(position, named);
            let better = if ply.better.len() > named.len() {
                msg!("review-better-and-more", phrase)
            } else {
                msg!("review-better", phrase)
            };
            prose.line(better, scene.win_tone());
        } else {
            hint_text::explain(&mut prose, &self.shown.game, scene, None);
        }
        prose
    }
}

impl Screen for ReviewScreen {
    fn title(&self) -> Title {
        Title {
            left: msg!("review-title", game = self.whole.record().name()),
            right: self.mistakes_of_each(),
        }
    }

    fn about(&self) -> Vec<Message> {
        let position = self.shown.game.position();
        vec![msg!("review-about"), position.full_rules(), position.glossary()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let game = &self.shown.game;
        let mut scene = Scene::of_game(game);
        scene.choose(self.review.plies.get(game.plies()).map(|ply| ply.played));
        scene.show_hints(&self.shown.stars);
        let room_for_the_timeline = Prose::of("\n".repeat(timeline::HEIGHT - 1), Tone::Plain);
        let page = BoardPage {
            above: room_for_the_timeline,
            below: self.prose(&scene),
            room: LINES_UNDER_THE_BOARD,
            moves: None,
        };
        let under_the_rules = page.draw(pane, &scene, &mut self.view);
        let mut lanes = pane.rows(under_the_rules, timeline::HEIGHT);
        timeline::draw(&mut lanes, &self.review, game.record(), game.plies());
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        match hit {
            Hit::Item(ply) => self.go_to(ply),
            _ if self.shown.game.position().is_over() => {}
            _ => return self.act(Action::TryMoves, context),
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
        let next = |key, side, help, footer| {
            let binding = on(Key::Letter(key), Action::NextMistake(side), help).footer(footer);
            self.mistakes(side).next().map(|_| binding)
        };
        let step = on_motion(Keys::LeftRight, Action::Step, msg!("review-step-help"));
        let try_moves = on(Key::Letter('t'), Action::TryMoves, msg!("review-try-help"));
        let play_on = on(Key::Enter, Action::PlayOn, msg!("review-play-on-help"));
        let bindings = [
            Some(step.footer(msg!("review-step"))),
            next('m', Side::People, msg!("review-next-help"), msg!("review-next")),
            next('c', Side::Computer, msg!("review-computers-help"), msg!("review-computers")),
            (!self.shown.game.position().is_over()).then(|| try_moves.footer(msg!("review-try"))),
            Some(play_on.footer(msg!("review-play-on"))),
            Some(on_motion(Keys::Far, Action::Step, msg!("review-far-help"))),
            Some(View::binding(Action::Scroll)),
        ];
        bindings.into_iter().flatten().collect()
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
            Action::NextMistake(side) => {
                let later = self.mistakes(side).find(|&ply| ply > now);
                self.go_to(later.or_else(|| self.mistakes(side).next()).unwrap_or(now));
            }
            Action::TryMoves => return Go::open(Destination::TryMoves(self.shown.game.clone())),
            Action::PlayOn => {
                return Go::open(Destination::PlayOn(self.shown.game.clone().branched()));
            }
            Action::Scroll(motion) => self.view.scroll(motion),
        }
        Go::Stay
    }
}
