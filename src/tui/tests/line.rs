//! The number line's board.

use super::*;

fn place(rig: &Rig, number: u64) -> Option<(u16, u16)> {
    rig.area_of(cell(number)).map(|area| (area.x, area.y))
}

#[test]
fn traps_alone_are_filled_and_none_behind_a_wall() {
    let mut rig = Rig::new(start("count 24 blocked=6,9,16-18,21"));
    assert_eq!(rig.press("Tab Right").traps(), [3, 7, 11, 15]);
    assert_eq!(rig.shows("⚑ wins").screen().matches('◎').count(), 4 + 1, "with the legend's");
    let mut rig = Rig::new(start("count 12 blocked=11,12 misere"));
    assert_eq!(rig.press("Tab").shows("✗ loses").traps(), [1, 5, 9]);
}

#[test]
fn a_line_of_up_to_120_is_whole_with_its_pattern_in_columns() {
    let mut rig = Rig::new(None);
    for (end, step) in [20, 31, 60, 76, 99, 100, 120]
        .into_iter()
        .flat_map(|end| [1, 2, 3, 5, 7, 10, 12, 17, 30, 200].map(|step| (end, step)))
    {
        rig = Rig::with(start(&format!("count {end} step={step}")), Settings::default(), rig.home);
        for (keys, has_hints) in [("Right", false), ("Tab", true), ("Right Enter . Right", true)] {
            rig.press(keys);
            let places: Option<Vec<_>> = (0..=end).map(|cell| place(&rig, cell)).collect();
            let places = places.unwrap_or_else(|| panic!("{}", rig.screen()));
            let row = places.iter().filter(|&&(_, y)| y == places[0].1).count() as u64;
            // Without hints the rows say nothing of the step.
            let multiple = if has_hints { step + 1 } else { 10 };
            assert!(multiple > 18 || row.is_multiple_of(multiple), "{}", rig.screen());
        }
    }
}

#[test]
fn a_line_that_fits_one_row_keeps_it_in_a_larger_window() {
    for end in [9, 12, 15] {
        let (mut rig, mut was_one_row) = (Rig::new(start(&format!("count {end}"))), false);
        for (width, height) in (80..=170).step_by(5).zip((24..).step_by(2)) {
            rig.resize(width, height);
            let is_one_row = place(&rig, 0).unwrap().1 == place(&rig, end).unwrap().1;
            assert!(is_one_row || !was_one_row, "{}", rig.screen());
            was_one_row = is_one_row;
        }
        assert!(was_one_row);
    }
}

#[test]
fn each_players_trail_stays_in_their_own_colour() {
    let mut rig = Rig::new(start("count 100 step=10"));
    rig.press("3 Enter . 1 5 Enter . 3 0 Enter . .");
    let footprints =
        |tone| Vec::from_iter(rig.in_tone(tone).into_iter().filter(|it| !it.starts_with('+')));
    assert_eq!(footprints(Tone::You), ["○ 3", "○ 15", "○ 30"]);
    assert_eq!(footprints(Tone::Rival), ["◇ 12", "◇ 23"]);
    assert_eq!(rig.filled(Tone::Rival), ["◆ 34"]);
}

#[test]
fn the_steps_in_reach_are_labelled_and_walls_are_not() {
    let rig = Rig::new(start("count 12 step=4 blocked=2"));
    assert_eq!(rig.in_tone(Tone::You), ["+1", "+3", "+4"]);
}
