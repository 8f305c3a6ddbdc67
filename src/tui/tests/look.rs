//! What every board keeps to: few words, steady stones, and the cursor on the focus.

use super::*;
use crate::coach::lessons;
use crate::play::presets;

/// Numbers are part of the picture, so a word is anything with a letter in it.
fn count_words(screen: &str) -> usize {
    screen.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

#[test]
fn a_board_has_at_most_35_words_and_55_with_hints() {
    let mut too_many = String::new();
    in_turn_with_every_preset(|rig| {
        for (first_keys, most) in [(". .", 35), ("Tab", 55)] {
            for keys in [first_keys, "Down", "Enter . ."] {
                let screen = rig.press(keys).screen();
                if count_words(&screen) > most
                    && !rig.app.top().game().unwrap().position().is_over()
                {
                    too_many += &format!("{} words in\n{screen}", count_words(&screen));
                }
            }
        }
    });
    assert!(too_many.is_empty(), "{too_many}");
}

fn in_turn_with_every_preset(mut test: impl FnMut(&mut Rig)) {
    for language in Language::all() {
        for preset in presets() {
            test(&mut Rig::speaking(language, start(&preset.position.to_string())));
        }
    }
}

#[test]
fn no_sentence_of_a_preset_is_cut_off_at_60_by_20() {
    in_turn_with_every_preset(|rig| {
        rig.resize(60, 20).press("Tab . . w Enter . . Down t");
    });
}

#[test]
fn a_lesson_keeps_its_step_count_at_60_by_20() {
    for (index, lesson) in lessons().iter().enumerate() {
        let mut rig = Rig::speaking(Language::ENGLISH, Some(Destination::Lesson(index)));
        rig.resize(60, 20).shows(&format!("Step 1 of {}", lesson.steps.len()));
    }
}

thread_local! {
    static LAST_PIECE_WIDTH: Cell<Option<usize>> = const { Cell::new(None) };
}

pub fn note_piece(width: usize) {
    LAST_PIECE_WIDTH.set(Some(width));
}

/// The width of the stones on the screen, if it has any.
pub(super) fn stone_width(rig: &mut Rig) -> Option<usize> {
    LAST_PIECE_WIDTH.set(None);
    rig.draw();
    LAST_PIECE_WIDTH.get()
}

#[test]
fn a_stone_keeps_its_size_through_a_game_and_grows_with_the_window() {
    for text in ["nim 3 4 5", "nim 11 15 8", "nim 1 9", "subtract 17 take=1,3,4"] {
        let widths = [(60, 20), (80, 24), (160, 50)].map(|(width, height)| {
            let mut rig = Rig::new(start(text));
            let first = stone_width(rig.resize(width, height));
            while !rig.aim_for(Outcome::Win).app.top().game().unwrap().position().is_over() {
                assert_eq!(stone_width(&mut rig), first, "{}", rig.screen());
            }
            first
        });
        assert!(widths.is_sorted() && widths[0] < widths[2], "{text}: {widths:?}");
    }
}

#[test]
fn fifteen_stones_in_groups_are_no_dots() {
    let mut rig = Rig::new(start("nim 11 15 8"));
    assert!(stone_width(rig.resize(120, 35).press("Tab")) >= Some(4));
    assert_eq!(rig.screen().matches('●').count(), 1, "only the player's sign");
}

#[test]
fn the_cursor_rests_on_what_is_chosen_or_at_the_caret() {
    for (text, keys, chosen) in [
        ("nim 3 4 5", "Down Down Left", stone(1, 2)),
        ("count 12", "Right Right", cell(2)),
        ("kayles 5", "Right", stone(0, 0)),
    ] {
        let mut rig = Rig::new(start(text));
        let area = rig.press(keys).area_of(chosen).unwrap();
        assert!(area.contains(rig.focus), "{:?} in\n{}", rig.focus, rig.screen());
    }
    let under_focus = |rig: &Rig| rig.frame[rig.focus].symbol().to_owned();
    assert_eq!(under_focus(Rig::new(start("nim 3 4 5")).press("1 Space")), "_");
    assert_eq!(under_focus(&Rig::new(start("nim 3 4 5"))), "Y", "of Your move");
    let mut rig = Rig::new(None);
    assert_eq!(under_focus(rig.press("Up Up")), "N", "of Nim");
    assert_eq!(under_focus(rig.set_up().press("Down Home")), "n", "of nim 3 4 5");
}
