//! Hint mode on piles.

use insta::assert_snapshot;

use super::*;
use crate::i18n::join;
use crate::play::presets;

fn hinted(text: &str) -> Rig {
    let mut rig = Rig::new(start(text));
    rig.press("Tab");
    rig
}

#[test]
fn the_boards_in_hint_mode() {
    for (name, text) in [
        ("nim", "nim 11 15 8"),
        ("large_nim", "nim 100 200 77"),
        ("line", "count 12 blocked=2,4,5,8,11,12"),
        ("long_line", "count 100000 step=100 blocked=5,20-29"),
        ("subtract", "subtract 17 take=1,3,4"),
        ("kayles", "kayles 4 5"),
        ("wythoff", "wythoff 11 8"),
        ("staircase", "staircase 2 1 4 3"),
        ("sum", "count 9 blocked=4 + wythoff 2 4 + subtract 6 take=1,3,4"),
        ("grid", "grid 7 10 moves=rook blocked=2:5,3:3,4:7"),
        ("grid_in_a_sum", "grid 3 4 blocked=2:2 + nim 3"),
        ("tame_sum", "nim 3 1 + subtract 7 take=1-3 misere"),
        ("misere_kayles", "kayles 4 4 1 9 misere"),
        ("condition", "subtract 12 9 if=(k < n and n % k == 0)"),
    ] {
        assert_snapshot!(name, hinted(text).screen());
    }
}

#[test]
fn a_grid_at_the_end_of_a_sum_is_whole() {
    Rig::new(start("nim 2 + grid 2 3 moves=rook")).says("1 2 3 1 ♜ ○ ○ 2 ○ · ·");
}

#[test]
fn the_picture_the_table_and_the_sentence_follow_the_chosen_move() {
    let labels = |rig: &mut Rig| {
        let line = rig.line_with("nim-sum");
        join(line.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 2), " ")
    };
    let mut rig = hinted("nim 3 4 5");
    assert_eq!(labels(&mut rig), "group count even odd even nim sum");
    rig.says("The groups of 2 do not pair off (nim-sum 2)")
        .hides("nim-sum 3")
        .says("★ 1 4 5 later 0 4 4");
    assert_eq!(labels(rig.press("Left")), "group count even odd odd nim sum");
    rig.says("This leaves 2 4 5").says("groups of 2 and 1 do not pair off").hides("nim-sum 2");
    assert_eq!(labels(rig.press("Left")), "group count even even even nim sum");
    rig.says("Every group has a partner (nim-sum 0)");
    rig.press("Esc").says("The groups of 2 do not pair off");

    let mut rig = hinted("nim 100 200 77");
    rig.says("odd odd odd even even even even odd").shows("200 → 41★").press("Left");
    rig.says("nim-sum 230").hides("225");
}

#[test]
fn every_small_nim_position_marks_and_names_its_winning_moves() {
    let threes = (1..=31).step_by(3).flat_map(|a| (2..=31).step_by(5).map(move |b| [a, b, 13]));
    for heaps in threes {
        let mut rig = hinted(&format!("nim {}", join(heaps, " ")));
        let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        assert_eq!(rig.line_with("nim-sum").matches("odd").count(), u64::count_ones(sum) as usize);
        for (index, heap) in heaps.into_iter().enumerate() {
            let (line, mut left) = (rig.line_with(&format!("heap {}", index + 1)), heaps);
            left[index] = heap ^ sum;
            if left[index] < heap {
                rig.shows(&format!("leave {}", join(left, " ")));
                // One more is the note's own.
                assert_eq!(line.matches('★').count() as u64, heap - left[index] + 1, "{line}");
            } else {
                assert!(!line.contains('★'), "{line}");
            }
        }
    }
}

#[test]
fn a_click_on_a_starred_stone_chooses_the_win_and_another_plays_it() {
    let mut rig = hinted("nim 11 15 8");
    let (row, line) = rig
        .screen()
        .lines()
        .enumerate()
        .find_map(|(row, line)| Some((row, line.rsplit_once("★ ★")?.0.to_owned())))
        .unwrap();
    let on_the_stone = || click(width(&line) as u16, row as u16);
    rig.send(on_the_stone());
    rig.shows("Take 4 from heap 1").send(on_the_stone());
    assert_eq!(rig.position(), "nim 7 15 8");
}

#[test]
fn the_end_of_misere_nim_counts_single_stones_and_not_pairs() {
    hinted("nim 1 1 5 misere").shows("leave 1 1 1").shows("odd number of single").hides("nim-sum");
    hinted("nim 1 1 500 misere").shows("★ 1 1 1").hides("nim-sum").hides("even");
    // In normal play this would be paired, and so a win.
    let mut rig = hinted("nim 1 2 misere");
    rig.press("Down Down").says("This leaves 1 1").shows("✗ loses").hides("nim-sum");
    let mut rig = hinted("nim 40 2 misere");
    rig.shows("nim-sum").press("2 Space 1").shows("Pairs no longer count").hides("nim-sum");
}

#[test]
fn the_count_of_winning_moves_is_the_count_of_stars() {
    for text in ["kayles 2 4", "kayles 10", "dawson 7", "grundy 13", "octal 7 code=0.777"] {
        let (here, strategy) = crate::testing::solved(text);
        let typed = (1..=2).flat_map(|pile| {
            (0..=3).flat_map(move |take| (0..13).map(move |left| (pile, take, left)))
        });
        let typed = typed.filter_map(|(pile, take, left)| match text {
            "grundy 13" => (take == 0).then(|| format!("{pile} {left}")),
            _ => Some(format!("{pile} {take} {left}")),
        });
        let left = typed.filter_map(|each| here.play(each.parse().unwrap()).ok());
        let wins = left.filter(|next| !strategy.is_won(next)).count();
        let mut rig = hinted(text);
        assert_eq!(
            rig.says(&format!("{wins} winning move")).line_with("★").matches('★').count(),
            wins
        );
    }
}

#[test]
fn pins_stay_pins_in_a_sum() {
    for (width, height, pin) in [(50, 16, "▮"), (80, 24, "▐▌"), (160, 50, "▐▌")] {
        let screen = Rig::new(start("kayles 5 + nim 3")).resize(width, height).screen();
        assert_eq!(screen.matches(pin).count(), 5, "{screen}");
    }
}

#[test]
fn green_is_good_for_the_player() {
    let mut rig = hinted("nim 1 2 3");
    assert_eq!(rig.in_tone(Tone::Good), [""; 0]);
    assert_eq!(rig.in_tone(Tone::Bad), ["nim-sum 0"]);
    // The computer is to move, and has a win.
    assert_eq!(rig.press("Left Enter").wait(400).in_tone(Tone::Good), [""; 0]);
    assert_eq!(hinted("nim 3 4 5").press("w Enter").in_tone(Tone::Good), ["nim-sum 0"]);
}

#[test]
fn without_hints_no_preset_gives_anything_away() {
    for preset in presets() {
        let mut rig = Rig::new(start(&preset.position.to_string()));
        for keys in ["Left", "Enter . .", "Right"] {
            for word in ["★", "nim-sum", "odd", "value", "can win", "to leave"] {
                rig.hides(word);
            }
            assert_eq!(rig.press(keys).in_tone(Tone::Good), [""; 0], "{}", preset.name);
        }
    }
}

#[test]
fn every_glyph_of_every_preset_has_a_stand_in() {
    for preset in presets() {
        let settings = toml::from_str("ascii = true").unwrap();
        let mut rig =
            Rig::with(start(&preset.position.to_string()), settings, TempDir::new().unwrap());
        rig.press("Tab w Enter . . Left");
        for (width, height) in [(80, 24), (160, 50)] {
            let screen = rig.resize(width, height).screen().replace("? help", "");
            assert!(!screen.contains('?'), "{screen}");
        }
    }
}
