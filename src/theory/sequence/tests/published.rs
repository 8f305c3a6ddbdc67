//! Values and periods that others have published.

use super::{Period, computed, rule};
use crate::theory::Budget;
use crate::theory::Entries::GrundyValues;
use crate::theory::sequence::Sequence;

/// Checks `(code, start, length)`, from the tables of Achim Flammenkamp and of Tomek Czajka
/// (tczajka/octal-games), and from OEIS A002187.
fn have_periods(published: &[(&str, u64, u64)], budget: fn() -> Budget) {
    for &(code, start, length) in published {
        let mut sequence = Sequence::new(&rule(&format!("octal code={code}")), GrundyValues);
        sequence.extend_to(10u64.pow(18), &mut budget()).unwrap();
        assert_eq!(sequence.period(), Some(Period { start, length }), "{code}");
    }
}

fn losing_heaps(sequence: &Sequence, last: u64) -> Vec<u64> {
    (0..=last).filter(|&heap| sequence.value(heap).unwrap() == 0).collect()
}

#[test]
fn first_values() {
    let entries: Vec<_> = include_str!("sequences.txt")
        .replace('\r', "")
        .split("\n\n")
        .skip(1)
        .map(String::from)
        .collect();
    assert_eq!(entries.len(), 10);
    for entry in entries {
        let (heading, values) = entry.split_once('\n').unwrap();
        let [source, game, first] = heading.split(" | ").collect::<Vec<_>>()[..] else { panic!() };
        let sequence = computed(game, 200);
        for (heap, value) in (first.parse().unwrap()..).zip(values.split_whitespace()) {
            assert_eq!(sequence.value(heap), Some(value.parse().unwrap()), "{source}, heap {heap}");
        }
    }
}

#[test]
fn short_periods_are_proved_between_two_frames() {
    let published = [
        ("4.", 1, 2),
        ("0.1", 2, 1),
        ("0.4", 54, 34),
        ("0.17", 33, 34),
        ("0.77", 71, 12),
        ("4.3", 2, 2),
        ("0.055", 259, 148),
        ("0.45", 498, 20),
        ("0.156", 3479, 349),
        ("0.137", 52, 34),
        ("0.07", 53, 34),
    ];
    have_periods(&published, Budget::brief);
}

#[test]
fn long_periods_are_proved_within_the_budget() {
    let published = [("0.16", 105_351, 149_459), ("0.56", 326_640, 144), ("0.127", 46_578, 4)];
    have_periods(&published, Budget::standard);
}

#[test]
#[ignore = "slow"]
fn a_period_that_starts_past_two_million() {
    have_periods(&[("0.376", 2_268_248, 4)], Budget::unlimited);
}

/// OEIS A036685.
#[test]
fn grundys_game_has_42_losing_heaps() {
    let losing = losing_heaps(&computed("grundy", 5000), 5000);
    assert_eq!((losing.len(), losing.last()), (42, Some(&1222)));
}

#[test]
#[ignore = "slow"]
fn grundys_game_has_no_more_losing_heaps_up_to_a_million() {
    let mut sequence = Sequence::new(&rule("grundy"), GrundyValues);
    sequence.extend_to(1_000_000, &mut Budget::standard()).unwrap();
    let losing = losing_heaps(&sequence, 1_000_000);
    assert_eq!((losing.len(), losing.last()), (42, Some(&1222)));
}
