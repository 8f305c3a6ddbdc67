//! Positions that were asked, as a track of ticks and crosses, and what went wrong in one of them.

use ratatui::layout::Constraint::{Fill, Length};

use super::list::turn;
use super::track::{Marker, Standing, Track};
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on_motion};
use crate::tui::boards::thumbnail;
use crate::tui::kit::{FORM_WIDTH, Pane, Prose, Tone, glyphs};

/// A pane that has fewer rows left than this gets the words without the picture.
const LEAST_PICTURE: usize = 4;

pub struct Outcomes {
    /// Each with the mistake that was made in it, if any was.
    asked: Vec<(Position, Option<Message>)>,
    selected: Option<usize>,
}

impl Outcomes {
    /// Starts on the first mistake.
    pub fn new(asked: Vec<(Position, Option<Message>)>) -> Self {
        Self { selected: asked.iter().position(|(_, mistake)| mistake.is_some()), asked }
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.asked.len()).filter(|&index| self.asked[index].1.is_some())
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

    fn words(&self) -> Prose {
        let Some((start, Some(mistake))) = self.selected.map(|index| &self.asked[index]) else {
            return Prose::default();
        };
        let ending = start.ending.is_misere().then(|| start.ending_phrase().as_sentence());
        let setting = Message::sentences([start.state_in_words()].into_iter().chain(ending));
        let mut words = Prose::of(setting, Tone::Faint);
        words.label(glyphs::CROSS, Tone::Bad).add(mistake, Tone::Plain);
        words
    }

    /// The rows that it needs without a picture.
    pub fn least_height(&self, width: usize) -> usize {
        3 + self.words().height(width.min(FORM_WIDTH))
    }

    pub fn draw(&self, pane: &mut Pane) {
        let standing = |has_failed| if has_failed { Standing::Failed } else { Standing::Done };
        let stops = (1..)
            .zip(&self.asked)
            .map(|(number, it)| Marker::new(number, standing(it.1.is_some())));
        let (stops, words) = (Vec::from_iter(stops), self.words());
        let mut pane = pane.middle(FORM_WIDTH, usize::MAX);
        let words_height = words.height(pane.width());
        let track_height = if pane.height() >= self.least_height(pane.width()) { 3 } else { 1 };
        let [track, picture, bottom] =
            pane.split_rows([Length(track_height), Fill(1), Length(words_height as u16)]);
        let row = Track { selected: self.selected, first_item: Some(0), ..Track::of(&stops) };
        if let (Some(index), true) = (self.selected, usize::from(picture.height) >= LEAST_PICTURE) {
            let air = u16::from(usize::from(picture.height) > LEAST_PICTURE + 2);
            thumbnail::draw(&mut pane.at(picture).inset(0, air), &self.asked[index].0);
        }
        row.draw_centred(&mut pane.at(track));
        words.draw_centred(&mut pane.at(bottom));
    }
}
