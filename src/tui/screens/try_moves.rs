//! Trying moves for both sides from one point of a review. Nothing here is saved or scored.

use std::time::Instant;

use crate::i18n::{Message, msg};
use crate::play::{First, Game};
use crate::position::Move;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::boards::{self, HintPicture, Scene, Wins};
use crate::tui::context::Context;
use crate::tui::keys::{Key, Keystroke};
use crate::tui::kit::{Card, Hit, Pane};
use crate::tui::navigation::Go;
use crate::tui::screen::{Actions, Screen, Status, Title};
use crate::tui::widgets::{MoveAnimation, MovePicker, hint_card, page};

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Motion),
    Type(Keystroke),
    Play,
    NextWin,
    Undo,
}

pub struct TryMovesScreen {
    hint_picture: HintPicture,
    game: Game,
    /// How many of its moves were really played.
    played: usize,
    wins: Wins,
    picker: MovePicker,
    animation: MoveAnimation,
}

impl TryMovesScreen {
    pub fn new(game: Game, context: &Context) -> Self {
        let wins = Wins::new(game.position(), game.strategy());
        let (animation, mut picker) = (MoveAnimation::new(&game, context), MovePicker::default());
        picker.reset(game.position(), game.last());
        let hint_picture = context.hint_picture(game.position());
        Self { played: game.plies(), hint_picture, game, wins, picker, animation }
    }

    fn position_changed(&mut self, context: &Context) {
        self.wins = Wins::new(self.game.position(), self.game.strategy());
        self.picker.reset(self.game.position(), self.game.last());
        self.animation.follow(&self.game, context);
    }

    fn play(&mut self, chosen: Option<Move>, context: &Context) {
        if let Some(chosen) = chosen {
            self.game.play(chosen);
            self.position_changed(context);
        }
    }

    fn card(&self, scene: &Scene) -> Card {
        let game = &self.game;
        if let Some(winner) = game.winner() {
            return Card::new(msg!("review-would-win", player = winner), winner.into());
        }
        if !self.picker.is_empty() && self.picker.is_settled(scene.position) {
            let mut card = hint_card::card(game, scene);
            self.picker.show_typing(&mut card.text);
            return card;
        }
        let mut card =
            Card::new(msg!("review-move-for", player = game.to_move()), game.to_move().into());
        if self.picker.describe(scene.position, &mut card.text) {
            card
        } else {
            card.with(game.verdict())
        }
    }
}

impl Screen for TryMovesScreen {
    fn title(&self) -> Title {
        let (players, to_move) =
            (First::You.order(self.game.record().opponent), self.game.to_move());
        Title {
            name: msg!("review-trying-title"),
            detail: msg!("review-trying-from", number = self.played + 1),
            status: Status::Turn { players, wins: [0, 0], to_move },
        }
    }

    fn about(&self) -> Vec<Message> {
        let start = &self.game.record().start;
        vec![Message::sentences([start.full_rules(), start.how_to_type()]), start.glossary()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut scene =
            Scene { progress: self.animation.clock.progress, ..Scene::of_game(&self.game) };
        self.picker.preview(&mut scene);
        scene.show_hints(&self.wins, self.hint_picture);
        let picture = page::with_card(pane, &self.card(&scene));
        boards::draw(&mut pane.at(picture), &scene, &mut self.picker.view);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let chosen = self.picker.click(hit, self.game.position());
        self.play(chosen, context);
        Go::Stay
    }

    fn paste(&mut self, text: &str) -> Go {
        self.picker.type_text(text.trim());
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.animation.clock.due()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.clock.tick(context.now);
        Go::Stay
    }

    #[cfg(test)]
    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }
}

impl Actions for TryMovesScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if !self.game.position().is_over() {
            bindings.extend([
                MovePicker::choose_binding(Action::Steer),
                on(Key::Enter, Action::Play, msg!("review-play-help"))
                    .footer(self.picker.action_words(self.game.position())),
                on(MovePicker::NEXT_WIN, Action::NextWin, msg!("game-next-win-help"))
                    .footer(msg!("game-next-win")),
            ]);
            bindings.extend(MovePicker::more_bindings(Action::Steer, Action::Type));
        }
        let undo = on(Key::Letter('u'), Action::Undo, msg!("review-undo-help"));
        bindings.extend((self.game.plies() > self.played).then(|| undo.footer(msg!("game-undo"))));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Steer(motion) => self.picker.steer(motion, self.game.position()),
            Action::Type(keystroke) => self.picker.type_key(keystroke),
            Action::NextWin => self.picker.next_of(self.wins.in_order()),
            Action::Play => {
                let chosen = self.picker.confirm(self.game.position());
                self.play(chosen, context);
            }
            Action::Undo => {
                self.game = self.game.rewound(self.game.plies() - 1);
                self.position_changed(context);
            }
        }
        Go::Stay
    }
}
