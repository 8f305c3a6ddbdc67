//! The questions of an exam or a rush as a track of ticks and crosses, and the board of one that
//! went wrong.

use super::list::turn;
use super::track::{Marker, Standing, Track};
use crate::coach::WrongMove;
use crate::i18n::msg;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on_motion};
use crate::tui::boards::{self, Choice, Scene, View, Wins};
use crate::tui::kit::{Pane, Prose, Tone, glyphs};

pub struct Outcomes {
    /// For each question, the mistake that was made in it, if any was.
    asked: Vec<Option<WrongMove>>,
    selected: Option<usize>,
}

impl Outcomes {
    /// Starts on the first mistake.
    pub fn new(asked: Vec<Option<WrongMove>>) -> Self {
        Self { selected: asked.iter().position(Option::is_some), asked }
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.asked.len()).filter(|&index| self.asked[index].is_some())
    }

    fn shown(&self) -> Option<&WrongMove> {
        self.asked[self.selected?].as_ref()
    }

    /// The keys that go from one mistake to another, if there are several.
    pub fn binding<A: 'static>(&self, steer: fn(Motion) -> A) -> Option<Binding<A>> {
        let keys = on_motion(Keys::LeftRight, steer, msg!("key-mistakes-help"));
        self.mistakes().nth(1).map(|_| keys.footer(msg!("key-mistakes")))
    }

    pub fn steer(&mut self, motion: Motion) {
        self.selected = self.selected.map(|now| turn(self.mistakes(), now, motion));
    }

    pub fn select(&mut self, index: usize) {
        if self.mistakes().any(|mistake| mistake == index) {
            self.selected = Some(index);
        }
    }

    /// Adds a paragraph on what was wrong with the selected move.
    pub fn describe(&self, prose: &mut Prose) {
        let Some(WrongMove { position, words, .. }) = self.shown() else { return };
        prose.label(glyphs::CROSS, Tone::Bad);
        if position.ending.is_misere() {
            prose.add(format!("{} ", position.ending_phrase().as_sentence()), Tone::Faint);
        }
        prose.add(words, Tone::Plain);
    }

    pub fn draw_track(&self, pane: &mut Pane) {
        let standing = |has_failed| if has_failed { Standing::Failed } else { Standing::Done };
        let numbered = (1..).zip(&self.asked);
        let markers = Vec::from_iter(
            numbered.map(|(number, it)| Marker::new(number, standing(it.is_some()))),
        );
        Track { selected: self.selected, first_item: Some(0), ..Track::of(&markers) }
            .draw_centred(pane);
    }

    /// The selected mistake on its board, beside the better move.
    pub fn draw_board(&self, pane: &mut Pane) {
        let Some(&WrongMove { ref position, played, better, .. }) = self.shown() else { return };
        let better = Wins::only(position, vec![better]);
        let mut scene =
            Scene { wins: Some(&better), choice: Choice::Mistake, ..Scene::of(position) };
        scene.choose(Some(played));
        boards::draw(pane, &scene, &mut View::default());
    }
}
