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
    Rig::new(start("nim 2 + grid 2 3 moves=rook")).says("1 2 3 1 ♜ 2");
}

#[test]
fn the_groups_follow_the_chosen_move() {
    let alone = |rig: &mut Rig| rig.screen().matches("no partner").count();
    let mut rig = hinted("nim 3 4 5");
    assert_eq!(alone(rig.says("Leave every group with a partner").shows("◎ 1 4 5")), 1);
    assert_eq!(alone(rig.press("Left").shows("leaves 2").shows("✗ The computer can win")), 2);
    assert_eq!(alone(rig.press("Left").shows("◎ That leaves a trap")), 0);
    assert_eq!(alone(rig.press("Esc")), 1);
}

#[test]
fn binary_comes_with_a_key_that_is_remembered_or_after_its_lesson() {
    let mut rig = hinted("nim 3 4 5");
    assert_eq!(words(&rig.hides("nim-sum").press("b").line_with("nim-sum")), "nim-sum 2 0 1 0");
    let mut rig = rig.restart();
    rig.press("Up Up Enter Tab").shows("nim-sum").press("b").hides("nim-sum");

    for (text, lesson, term) in
        [("nim 3 4 5", "every-move", "nim-sum"), ("kayles 4 5", "grundy", "value")]
    {
        let rig = Rig::new(None);
        rig.app.saver().record(crate::coach::Event::LessonDone(lesson.into()));
        let home = rig.restart().home;
        Rig::with(start(text), Settings::default(), home).press("Tab").shows(term);
        hinted(text).hides(term);
    }
}

#[test]
fn traps_ahead_are_small_pictures_where_there_is_room_and_are_not_ones_to_leave() {
    let mut rig = hinted("nim 1 2 3");
    rig.resize(120, 35).shows("later").shows("◎ 0 2 2").shows("● ●").hides("leave");
    hinted("nim 3 4 5").hides("later traps").resize(160, 45).shows("● ● ● ●");
}

#[test]
fn heaps_that_are_too_large_to_draw_are_in_binary() {
    let mut rig = hinted("nim 100 200 77");
    assert_eq!(words(&rig.line_with("nim-sum")), "nim-sum 225 1 1 1 0 0 0 0 1");
    assert!(rig.press("Left").line_with("nim-sum").contains("230"));
}

#[test]
fn every_heap_with_a_winning_move_has_its_label_whatever_is_chosen() {
    let threes = (1..=31).step_by(5).flat_map(|a| (2..=31).step_by(7).map(move |b| [a, b, 13]));
    for heaps in threes.chain([[11, 15, 8]]) {
        let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        let takes =
            heaps.into_iter().filter(|heap| heap ^ sum < *heap).map(|heap| heap - (heap ^ sum));
        let labels = Vec::from_iter(takes.map(|take| format!("take {take}")));
        let mut rig = hinted(&format!("nim {}", join(heaps, " ")));
        for (width, height) in [(60, 20), (80, 24), (120, 35)] {
            for keys in ["Down Left", "Esc"] {
                let tones = [Tone::Good, Tone::Faint].map(|tone| night().text(tone).fg);
                let mut shown =
                    rig.resize(width, height).styled(|cell| tones.contains(&Some(cell.fg)));
                shown.iter_mut().for_each(|text| *text = text.replace("or take", "take"));
                shown.retain(|text| text.starts_with("take"));
                assert_eq!(shown, labels, "{}", rig.screen());
                rig.press(keys);
            }
        }
    }
}

#[test]
fn a_click_on_a_winning_label_chooses_the_move_and_another_plays_it() {
    let mut rig = hinted("nim 11 15 8");
    rig.click_on("take 12").shows("Take 12 from heap 2");
    assert_eq!(rig.click_on("take 12").position(), "nim 11 3 8");
}

#[test]
fn the_end_of_misere_nim_counts_single_stones_and_not_pairs() {
    hinted("nim 1 1 5 misere").shows("◎ 1 1 1").shows("odd number of single").hides("partner");
    hinted("nim 1 1 500 misere").shows("◎ 1 1 1").hides("nim-sum");
    // In normal play this would be paired, and so a win.
    hinted("nim 1 2 misere").press("Down Down").shows("leaves 1").shows("✗").hides("match");
    hinted("nim 40 2 misere").shows("nim-sum").press("2 Space 1").hides("nim-sum");
}

#[test]
fn each_winning_move_in_a_row_has_one_mark() {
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
        let screen = hinted(text).screen();
        assert_eq!(screen.matches('◎').count(), wins + 1, "with the legend's\n{screen}");
    }
}

#[test]
fn pins_stay_pins_in_a_sum() {
    for (width, height) in [(50, 16), (80, 24), (160, 50)] {
        let mut rig = Rig::new(start("kayles 5 + nim 5"));
        rig.resize(width, height);
        let [pin, stone] = [0, 1].map(|part| {
            let area = rig.app.place_of(Hit::Board { part, place: stone(0, 0) }).unwrap();
            Vec::from_iter(area.positions().map(|place| rig.frame[place].clone()))
        });
        assert_ne!(pin, stone, "{}", rig.screen());
    }
}

#[test]
fn green_is_good_for_the_player() {
    let mut rig = hinted("nim 1 2 3");
    let good = |rig: &Rig| {
        Vec::from_iter(rig.in_tone(Tone::Good).into_iter().filter(|it| !it.contains('◎')))
    };
    assert_eq!(good(&rig), [""; 0]);
    // The computer is to move, and has a win.
    assert_eq!(good(rig.press("Left Enter").wait(400)), [""; 0]);
    assert!(rig.in_tone(Tone::Rival).contains(&"no partner".into()));
    assert!(hinted("nim 3 4 5").in_tone(Tone::Good).contains(&"no partner".into()));
}

#[test]
fn without_hints_no_preset_gives_anything_away() {
    for preset in presets() {
        let mut rig = Rig::new(start(&preset.position.to_string()));
        for keys in ["Left", "Enter . .", "Right"] {
            for word in ["◎", "nim-sum", "partner", "value", "can win", "to leave"] {
                rig.hides(word);
            }
            assert_eq!(rig.press(keys).in_tone(Tone::Good), [""; 0], "{}", preset.name);
        }
    }
}

#[test]
fn every_glyph_of_every_preset_has_a_stand_in() {
    for preset in presets() {
        let mut rig = Rig::set_to("ascii = true", start(&preset.position.to_string()));
        rig.press("Tab w Enter . . Left");
        for (width, height) in [(80, 24), (160, 50)] {
            let screen = rig.resize(width, height).screen().replace("?  help", "");
            assert!(!screen.contains('?'), "{screen}");
        }
    }
}
