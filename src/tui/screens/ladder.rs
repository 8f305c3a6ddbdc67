//! The levels of the ladder as tiles, with the stars that each has earned.

use crate::coach::{LadderProgress, MAX_STARS, ladder, level_title};
use crate::i18n::{Message, msg};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Tone;
use crate::tui::kit::{Card, Hit, Pane};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::page;
use crate::tui::widgets::track::{Standing, Stop, Track};

const COLUMNS: usize = 8;
/// The rows that a line of tiles takes with their stars: tall ones, then slim ones with a gap and
/// without.
const ROW_HEIGHTS: [usize; 4] = [5, 4, 3, 2];
const TO_THE_LESSON: Key = Key::Letter('g');

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Play,
    TakeLesson,
}

pub struct LadderScreen {
    climb: LadderProgress,
    selected: usize,
}

impl LadderScreen {
    pub fn new(level: Option<usize>, context: &Context) -> Self {
        let climb = context.saver.progress().ladder;
        Self { selected: level.or(climb.next()).unwrap_or(ladder().len() - 1), climb }
    }

    fn stop(&self, level: usize) -> Stop {
        let stars = self.climb.stars(level);
        let standing = match self.climb.is_open(level) {
            true if stars > 0 => Standing::Done,
            true => Standing::Next,
            false => Standing::Ahead,
        };
        Stop { stars: (stars > 0).then_some(stars), ..Stop::new(level + 1, standing) }
    }

    fn card(&self) -> Card {
        let level = &ladder()[self.selected];
        let mut card = Card::new(level_title(self.selected), Tone::You);
        card.text
            .add(format!(" {}", msg!("ladder-against", opponent = level.opponent)), Tone::Faint);
        if !self.climb.is_open(self.selected) {
            card.text.line(msg!("ladder-locked", before = self.selected), Tone::Plain);
        } else if let Some(lesson) = self.climb.lesson_to_take(self.selected) {
            card.text.line(msg!("drills-lesson-helps", number = lesson + 1), Tone::Plain);
            card.text.button(TO_THE_LESSON, msg!("drills-lesson"));
        } else {
            card.text.line(level.idea(), Tone::Plain);
        }
        card
    }
}

impl Screen for LadderScreen {
    fn title(&self) -> Title {
        let (stars, most) = (self.climb.all_stars(), ladder().len() as u32 * MAX_STARS);
        Title::new(msg!("ladder-title")).with_status(msg!("ladder-stars", stars, most))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("ladder-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let picture = page::with_card(pane, &self.card());
        let stops = Vec::from_iter((0..ladder().len()).map(|level| self.stop(level)));
        let (mut picture, rows) = (pane.at(picture), stops.len().div_ceil(COLUMNS));
        let height =
            ROW_HEIGHTS.into_iter().find(|height| rows * height <= picture.height()).unwrap_or(1);
        let mut picture = picture.middle(usize::MAX, rows * height);
        for (row, stops) in stops.chunks(COLUMNS).enumerate() {
            let first = row * COLUMNS;
            let track = Track {
                stops,
                places: COLUMNS,
                // A row that is not the selected one gets an index past its end.
                selected: Some(self.selected.wrapping_sub(first)),
                first_item: Some(first),
            };
            track.draw_centred(
                &mut picture.rows(row * height, if height == 3 { 2 } else { height }),
            );
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let Hit::Item(level) = hit else { return Go::Stay };
        let is_second = std::mem::replace(&mut self.selected, level) == level;
        if is_second { self.act(Action::Play, context) } else { Go::Stay }
    }
}

impl Actions for LadderScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let play =
            on(Key::Enter, Action::Play, msg!("ladder-play-help")).footer(msg!("key-play-game"));
        let choose = on_motion(Keys::Arrows, Action::Move, msg!("ladder-choose-help"));
        let bindings = [
            self.climb.is_open(self.selected).then_some(play),
            Some(choose.footer(msg!("key-choose"))),
            Some(on(TO_THE_LESSON, Action::TakeLesson, msg!("ladder-lesson-help"))),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => {
                let step = if matches!(motion, Motion::Up | Motion::Down) { COLUMNS } else { 1 };
                let next = match motion.is_backwards() {
                    true => self.selected.checked_sub(step),
                    false => Some(self.selected + step).filter(|&next| next < ladder().len()),
                };
                self.selected = next.unwrap_or(self.selected);
                Go::Stay
            }
            Action::Play if !self.climb.is_open(self.selected) => Go::Stay,
            Action::Play => Go::open(Destination::Level(self.selected, None)),
            Action::TakeLesson => Go::open(Destination::Lesson(ladder()[self.selected].lesson())),
        }
    }
}
