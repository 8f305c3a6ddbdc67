//! No word is lost at 80x24, in any language. Drawing tells this module what it could not show.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::*;
use crate::coach::levels;
use crate::play::presets;
use crate::rules::{pick, seeded_rng};

thread_local! {
    /// `None` unless this test is watching.
    static LOST: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

pub fn note_loss(text: &str) {
    if text.contains(char::is_alphabetic) {
        LOST.with_borrow_mut(|lost| lost.iter_mut().for_each(|lost| lost.push(text.into())));
    }
}

/// `line` is the room that the text has.
pub fn note_writing(text: &str, line: Rect, buffer: &Buffer) {
    if LOST.with_borrow(Option::is_none) {
        return;
    }
    // A position's notation can be of any length.
    let may_be_long = text.contains('=');
    let is_shortened = text.strip_suffix("...").is_some_and(|it| it.ends_with(char::is_alphabetic));
    if width(text.trim_end()) > line.area() as usize || is_shortened && !may_be_long {
        note_loss(text);
    }
    // A wide letter just before the text is half covered too.
    let covered = line.positions().take(width(text)).map(|place| buffer[place].symbol());
    let before = line.x.checked_sub(1).and_then(|x| buffer.cell((x, line.y))).map(|it| it.symbol());
    let before = if text.is_empty() || line.is_empty() { None } else { before };
    note_loss(&String::from_iter(before.into_iter().chain(covered).filter(|it| width(it) > 1)));
}

const KEYS: &str = "Enter Enter Enter . . Up Down Down Left Right Right Tab Space Esc 1 2 4 a e m n p r t t u v w y ?";

pub fn openings() -> impl Iterator<Item = Option<Destination>> {
    let games = presets().iter().map(|preset| start(&preset.position.to_string()));
    let levels = (0..levels().len()).map(|level| Some(Destination::Level(level, None)));
    let others =
        (0..12).flat_map(|_| [None, Some(Destination::ChooseDrills), Some(Destination::MoreGames)]);
    let daily = Destination::Daily(jiff::civil::date(2027, 1, 5));
    let once =
        [Destination::Exam, Destination::Rush, Destination::Progress, Destination::Settings, daily];
    games.chain(levels).chain(others).chain(once.map(Some))
}

/// Runs `draw`, and gives the texts that it lost.
pub fn losses(draw: impl FnOnce()) -> Vec<String> {
    LOST.set(Some(Vec::new()));
    draw();
    LOST.take().unwrap_or_default()
}

#[test]
fn no_word_is_cut_off_or_covered_at_80_by_24() {
    wander(50);
}

#[test]
#[ignore = "takes a minute"]
fn nor_on_a_much_longer_walk() {
    wander(2000);
}

fn wander(steps: usize) {
    let keys = Vec::from_iter(KEYS.split(' '));
    in_every_language(|language| {
        for (opening, seed) in openings().zip(0..) {
            let (mut rig, mut rng) = (Rig::speaking(language, opening), seeded_rng(seed, 0));
            for _ in 0..steps {
                match *pick(&keys, &mut rng).unwrap() {
                    // What is typed there soon outgrows its field.
                    _ if rig.app.top().is_typing() => drop(rig.press("Down")),
                    "." => drop(rig.wait(500)),
                    name => drop(rig.send(key(name))),
                }
            }
        }
    });
}
