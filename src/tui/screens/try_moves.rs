//! Trying moves for both sides from one point of a review. Nothing here is saved or scored.

use std::time::Instant;

use crate::i18n::{Message, msg};
use crate::play::Game;
use crate::position::Move;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::boards::{Scene, Stars};
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::keys::{Key, Keystroke};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{Animation, BoardPage, Chooser, Prose, hint_text};

const LINES_UNDER_THE_BOARD: usize = 5;

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Motion),
    Type(Keystroke),
    Play,
    NextWin,
    Undo,
}

pub struct TryMovesScreen {
    game: Game,
    /// How many of its moves were really played.
    played: usize,
    stars: Stars,
    chooser: Chooser,
    animation: Animation,
}

impl TryMovesScreen {
    pub fn new(game: Game, context: &Context) -> Self {
        let stars = Stars::new(game.position(), game.strategy());
        let (animation, mut chooser) = (Animation::new(&game, context), Chooser::default());
        chooser.reset(game.position(), game.last());
        Self { played: game.plies(), game, stars, chooser, animation }
    }

    fn position_changed(&mut self, context: &Context) {
        self.stars = Stars::new(self.game.position(), self.game.strategy());
        self.chooser.reset(self.game.position(), self.game.last());
        self.animation.follow(&self.game, context);
    }

    fn play(&mut self, chosen: Option<Move>, context: &Context) {
        if let Some(chosen) = chosen {
            self.game.play(chosen);
            self.position_changed(context);
        }
    }

    fn prose(&self, scene: &Scene) -> Prose {
        let game = &self.game;
        let mut prose = Prose::of(msg!("review-trying-note", back = Key::Back), Tone::Faint);
        if let Some(winner) = game.winner() {
            prose.line(msg!("review-would-win", player = winner), theme::player_tone(winner));
            return prose;
        }
        prose.label(msg!("review-move-for", player = game.to_move()), Tone::Strong);
        self.chooser.describe(scene, &mut prose);
        hint_text::judge_choice(&mut prose, game, scene);
        hint_text::explain(&mut prose, game, scene, Some(Chooser::NEXT_WIN));
        prose
    }
}

impl Screen for TryMovesScreen {
    fn title(&self) -> Title {
        Title {
            left: msg!("review-trying-title", game = self.game.record().name()),
            right: msg!("review-trying-from", number = self.played + 1),
        }
    }

    fn about(&self) -> Vec<Message> {
        let start = &self.game.record().start;
        vec![Message::sentences([start.full_rules(), start.how_to_type()]), start.glossary()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut scene = Scene { progress: self.animation.progress, ..Scene::of_game(&self.game) };
        self.chooser.preview(&mut scene);
        scene.show_hints(&self.stars);
        let page = BoardPage {
            below: self.prose(&scene),
            room: LINES_UNDER_THE_BOARD,
            moves: Some(&self.game),
            ..BoardPage::default()
        };
        page.draw(pane, &scene, &mut self.chooser.view);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let chosen = self.chooser.click(hit, self.game.position());
        self.play(chosen, context);
        Go::Stay
    }

    fn paste(&mut self, text: &str) -> Go {
        self.chooser.type_text(text.trim());
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.animation.due(None)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.tick(context.now);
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
                Chooser::choose_binding(Action::Steer),
                on(Key::Enter, Action::Play, msg!("review-play-help")).footer(msg!("key-play")),
                on(Chooser::NEXT_WIN, Action::NextWin, msg!("game-next-win-help")),
            ]);
            bindings.extend(Chooser::more_bindings(Action::Steer, Action::Type));
        }
        let undo = on(Key::Letter('u'), Action::Undo, msg!("review-undo-help"));
        bindings.extend((self.game.plies() > self.played).then(|| undo.footer(msg!("game-undo"))));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Steer(motion) => self.chooser.steer(motion, self.game.position()),
            Action::Type(keystroke) => self.chooser.type_key(keystroke),
            Action::NextWin => self.chooser.next_of(self.stars.in_order()),
            Action::Play => {
                let chosen = self.chooser.confirm(self.game.position());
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
