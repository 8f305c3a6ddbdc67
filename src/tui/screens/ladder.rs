//! The levels of the ladder as tiles, with the stars that each has earned.

use crate::coach::{LadderProgress, MAX_STARS, ladder, level_title};
use crate::i18n::{Message, msg};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Prose, tile, trophies};

const COLUMNS: usize = 8;
/// A tile's width and height with its frame, and in a window that has no room for frames.
const FRAMED: (usize, usize) = (9, 4);
const BARE: (usize, usize) = (4, 2);
/// For the level's title, its idea and one more line, with a blank one above.
const WORDS_HEIGHT: usize = 4;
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

    fn draw_tile(&self, pane: &mut Pane, level: usize) {
        let (is_selected, is_open) = (level == self.selected, self.climb.is_open(level));
        let tone = match (is_selected, is_open) {
            (true, _) => tile::SELECTED,
            (_, true) => Tone::Plain,
            (_, false) => Tone::Faint,
        };
        pane.hit(0, 0, usize::MAX, usize::MAX, Hit::Item(level));
        let inset = usize::from(pane.height() > BARE.1);
        if inset > 0 {
            tile::frame(pane, tone);
        }
        let number = (level + 1).to_string();
        let x = pane.width().saturating_sub(number.len()) / 2;
        if is_selected {
            pane.fill(x.saturating_sub(1), inset, format!(" {number} "), tone);
        } else {
            pane.put(x, inset, number, tone);
        }
        if is_open {
            trophies::draw_stars(&mut pane.below(inset + 1), self.climb.stars(level));
        }
    }

    fn words(&self) -> Prose {
        let level = &ladder()[self.selected];
        let mut prose = Prose::default();
        prose.label(level_title(self.selected), Tone::Strong);
        prose.add(format!(" {}", msg!("ladder-against", opponent = level.opponent)), Tone::Faint);
        if !self.climb.is_open(self.selected) {
            prose.line(msg!("ladder-locked", before = self.selected), Tone::Plain);
            return prose;
        }
        prose.line(level.idea(), Tone::Plain);
        if let Some(lesson) = self.climb.lesson_to_take(self.selected) {
            prose.line(msg!("drills-lesson-helps", number = lesson + 1), Tone::Strong);
            prose.button(TO_THE_LESSON, msg!("drills-lesson"));
        }
        prose
    }
}

impl Screen for LadderScreen {
    fn title(&self) -> Title {
        let (stars, most) = (self.climb.all_stars(), ladder().len() as u32 * MAX_STARS);
        Title { left: msg!("ladder-title"), right: msg!("ladder-stars", stars, most) }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("ladder-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows = ladder().len().div_ceil(COLUMNS);
        let has_room =
            pane.width() >= COLUMNS * FRAMED.0 && pane.height() >= rows * FRAMED.1 + WORDS_HEIGHT;
        let (width, height) = if has_room { FRAMED } else { BARE };
        let (words, tiles_height) = (self.words(), rows * height);
        let words_height = if has_room { WORDS_HEIGHT } else { 2 * WORDS_HEIGHT };
        let mut page = pane.middle(COLUMNS * FRAMED.0, tiles_height + words_height);
        let left = page.width().saturating_sub(COLUMNS * width) / 2;
        for level in 0..ladder().len() {
            let (x, y) = (left + level % COLUMNS * width, level / COLUMNS * height);
            self.draw_tile(&mut page.part(x, y, width, height), level);
        }
        words.draw(&mut page.part(1, tiles_height + 1, usize::MAX, usize::MAX));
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
