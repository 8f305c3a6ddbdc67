//! Stepping through a game, to see where it was won or lost.

use ratatui::layout::Constraint::{Fill, Length};

use crate::explain::MovePhrase;
use crate::i18n::{Message, msg};
use crate::play::{Game, Player, Review};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::boards::{self, HintPicture, Scene, View, Wins};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Hit, Pane, Tone, glyphs};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{LookBack, hint_card, page, timeline};

#[derive(Clone, Copy)]
pub enum Action {
    Step(Motion),
    ToggleWhy,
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
    shown: LookBack,
    /// While the player asks why.
    why: Option<Why>,
    view: View,
    hint_picture: HintPicture,
}

/// The explanation of the move being looked at, worked out once a step and not once a frame.
struct Why {
    wins: Wins,
    /// If the move was a mistake: what was wrong with it, and the reply that it allowed.
    diagnosis: Option<Message>,
}

impl Why {
    fn of(whole: &Game, before: &Game) -> Self {
        let (position, strategy) = (before.position(), before.strategy());
        let diagnosis = whole.record().moves.get(before.plies()).and_then(|&played| {
            let (mistake, next) = (before.mistake(position, played)?, position.after(played));
            let reply = strategy.quickest_wins(&next).first().map(|&win| {
                let phrase = MovePhrase::new(&next, win).plain();
                msg!("review-reply", player = before.waiting(), phrase)
            });
            Some(Message::sentences([mistake.message].into_iter().chain(reply)))
        });
        Self { wins: Wins::new(position, strategy), diagnosis }
    }
}

impl ReviewScreen {
    /// Opens on a person's first mistake, which is what they came to see.
    pub fn new(whole: Game, context: &Context) -> Self {
        let review = Review::of(&whole);
        let first =
            review.plies.iter().position(|ply| ply.is_mistake() && ply.by != Player::Computer);
        let shown = LookBack::new(&whole, &review, first.unwrap_or(0));
        let hint_picture = context.hint_picture(whole.position());
        Self { shown, whole, review, why: None, view: View::default(), hint_picture }
    }

    fn go_to(&mut self, ply: usize) {
        self.shown = LookBack::new(&self.whole, &self.review, ply);
        self.why = self.why.as_ref().map(|_| Why::of(&self.whole, &self.shown.game));
        self.view.follow();
    }

    fn mistakes(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.whole.plies()).filter(move |&index| {
            let ply = &self.review.plies[index];
            ply.is_mistake() && (ply.by == Player::Computer) == (side == Side::Computer)
        })
    }

    /// `Mistakes: 2 by you, 1 by computer`
    fn mistakes_of_each(&self) -> Message {
        let mut players = [0, 1].map(|ply| self.whole.record().player(ply));
        players.sort_by_key(|&player| player == Player::Computer);
        let [first, second] = players.map(|player| {
            let own = self.review.plies.iter().filter(|ply| ply.by == player && ply.is_mistake());
            msg!("review-mistakes-of", player, mistakes = own.count())
        });
        msg!("review-mistakes", first, second)
    }

    fn card(&self, scene: &Scene) -> Card {
        let index = self.shown.game.plies();
        let leader = self.review.leaders[index];
        let Some(ply) = self.review.plies.get(index) else {
            let result = self.whole.winner().map(|winner| winner.wins().as_sentence());
            let words = result.unwrap_or_else(|| msg!("review-stops-here", player = leader));
            return Card::new(words, leader.into());
        };
        let (player, phrase) = (ply.by, self.whole.phrase(index).past());
        let ((glyph, tone), verdict, sentence) = match self.shown.better() {
            Some(better) => (
                timeline::mistake_mark(player),
                msg!("review-mistake"),
                msg!("review-instead", player, phrase, better),
            ),
            None if leader == player => (
                (glyphs::TICK, if player == Player::Computer { Tone::Rival } else { Tone::Good }),
                msg!("review-winning"),
                msg!("game-moved", player, phrase),
            ),
            None => (
                (glyphs::player(player.into()), player.into()),
                msg!("review-already-lost"),
                msg!("game-moved", player, phrase),
            ),
        };
        Card::new(format!("{glyph} {verdict}"), tone).with(match &self.why {
            Some(Why { diagnosis: Some(diagnosis), .. }) => diagnosis.clone(),
            Some(_) => hint_card::reason(self.whole.strategy(), scene, self.shown.marked_win()),
            None => sentence,
        })
    }
}

impl Screen for ReviewScreen {
    fn title(&self) -> Title {
        let (index, all) = (self.shown.game.plies(), self.whole.plies());
        let title = Title::new(msg!("review-title", game = self.whole.record().name()));
        if index < all {
            title.with_status(msg!("review-move-number", number = index + 1, all))
        } else {
            title
        }
    }

    fn about(&self) -> Vec<Message> {
        let position = self.shown.game.position();
        vec![
            self.mistakes_of_each(),
            msg!("review-about"),
            position.full_rules(),
            position.glossary(),
        ]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut scene = self.shown.scene();
        if let Some(why) = &self.why {
            scene.show_hints(&why.wins, self.hint_picture);
        }
        let picture = page::with_card(pane, &self.card(&scene));
        let [board, line] = pane.at(picture).split_rows([Fill(1), Length(timeline::HEIGHT as u16)]);
        timeline::draw(&mut pane.at(line), &self.review, self.shown.game.plies());
        boards::draw(&mut pane.at(board), &scene, &mut self.view);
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
        let next = |key, side, help, footer: Option<Message>| {
            let binding = on(Key::Letter(key), Action::NextMistake(side), help).footer(footer);
            self.mistakes(side).next().map(|_| binding)
        };
        let step = on_motion(Keys::LeftRight, Action::Step, msg!("review-step-help"));
        let try_moves = on(Key::Letter('t'), Action::TryMoves, msg!("review-try-help"));
        let play_on = on(Key::Enter, Action::PlayOn, msg!("review-play-on-help"));
        let bindings = [
            Some(step.footer(msg!("review-step"))),
            Some(
                on(Key::Tab, Action::ToggleWhy, msg!("review-why-help")).footer(msg!("review-why")),
            ),
            next('m', Side::People, msg!("review-next-help"), Some(msg!("review-next"))),
            next('c', Side::Computer, msg!("review-computers-help"), None),
            Some(play_on.footer(msg!("review-play-on"))),
            (!self.shown.game.position().is_over()).then(|| try_moves.footer(msg!("review-try"))),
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
            Action::ToggleWhy if self.why.is_some() => self.why = None,
            Action::ToggleWhy => self.why = Some(Why::of(&self.whole, &self.shown.game)),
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
