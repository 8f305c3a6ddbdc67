//! The palettes: what can be read on them, and what is left without them.

use std::collections::BTreeMap;

use ratatui::style::Color;

use super::*;
use crate::i18n::join;
use crate::play::presets;
use crate::tui::kit::Rgb;
use crate::tui::terminal::{indexed_rgb, nearest_indexed};

const LEAST_CONTRAST: f64 = 4.5;

/// The ratio that WCAG 2 defines.
fn contrast(pair: [[u8; 3]; 2]) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] = pair.map(|rgb| {
        let [red, green, blue] = rgb.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn the_contrast_is_that_of_published_examples() {
    assert_eq!(format!("{:.2}", contrast([[0; 3], [255; 3]])), "21.00");
    assert_eq!(format!("{:.2}", contrast([[0x76; 3], [255; 3]])), "4.54");
}

/// Adds the colours of every letter and digit in the frame, with an example of each pair.
fn collect_text_colours(rig: &Rig, pairs: &mut BTreeMap<[[u8; 3]; 2], String>) {
    for cell in rig.frame.content.iter().filter(|it| it.symbol().contains(char::is_alphanumeric)) {
        let pair = [cell.fg, cell.bg].map(|colour| Rgb::of(colour).expect("a painted colour").0);
        pairs.entry(pair).or_insert_with(|| format!("{} in\n{}", cell.symbol(), rig.screen()));
    }
}

#[test]
fn text_has_enough_contrast_by_night_and_by_day_in_256_colours_too() {
    let mut pairs = BTreeMap::new();
    for theme in ["default", "day"] {
        for opening in fitting::openings() {
            let mut rig = Rig::set_to(&format!("theme = '{theme}'"), opening);
            for keys in [".", "Down Left", "Tab", "Enter", ". .", "w", "?"] {
                collect_text_colours(rig.press(keys), &mut pairs);
            }
        }
        for outcome in [Outcome::Win, Outcome::Loss] {
            let mut rig =
                Rig::set_to(&format!("theme = '{theme}'"), Some(Destination::Level(0, None)));
            collect_text_colours(rig.end_in(outcome).press(". ."), &mut pairs);
            collect_text_colours(rig.press("v"), &mut pairs);
        }
    }
    assert!(pairs.len() > 50);
    let too_faint = pairs.into_iter().filter_map(|(pair, example)| {
        let in_256 = pair.map(|rgb| indexed_rgb(nearest_indexed(rgb)));
        let least = contrast(pair).min(contrast(in_256));
        (least < LEAST_CONTRAST).then(|| format!("{least:.2} for {pair:02x?}: {example}"))
    });
    let too_faint = String::from_iter(too_faint);
    assert!(too_faint.is_empty(), "{too_faint}");
}

#[test]
fn night_and_day_paint_the_window_and_the_other_themes_leave_it_alone() {
    let corner = |theme: &str| {
        let rig = Rig::set_to(&format!("theme = '{theme}'"), start("nim 3 4 5"));
        rig.frame[(79, 23)].bg
    };
    assert_eq!(corner("default"), Color::Rgb(0x12, 0x15, 0x1f));
    assert_eq!(corner("day"), Color::Rgb(0xfc, 0xfa, 0xf5));
    assert_eq!(["terminal", "high-contrast", "none"].map(corner), [Color::Reset; 3]);
}

#[test]
fn without_colour_a_choice_and_a_trap_still_show_in_every_preset() {
    for (settings, trap) in [("theme = 'none'", "◎"), ("theme = 'none'\nascii = true", "T")] {
        for preset in presets() {
            let mut rig = Rig::set_to(settings, start(&preset.position.to_string()));
            let board = |rig: &Rig| join(rig.screen().lines().skip(1).take(17), "\n");
            let plain = board(rig.press(". ."));
            assert_ne!(board(rig.press("Down")), plain, "{}", preset.name);
            let hinted = board(rig.press("Esc Tab"));
            if rig.screen().contains("You can win") {
                assert!(hinted.contains(trap) || hinted.contains("take"), "{hinted}");
            }
            assert!(
                rig.frame.content.iter().all(|it| (it.fg, it.bg) == (Color::Reset, Color::Reset))
            );
        }
    }
}
