//! Checks the optimised code against `plain.rs`, against published values, and against its budget.

mod budget;
mod plain;
mod published;

use rand::RngExt;

use super::scan::{Pairs, find};
use super::values::StoredValue;
use super::vectors::Vectors;
use super::{Period, Recurrence, Sequence};
use crate::i18n::join;
use crate::rules::{
    GameArgs, MAX_NUMBER, OctalCode, OptionKind, RangeSet, Rng, Tokens, seeded_rng,
};
use crate::theory::Budget;
use crate::theory::Entries::{self, GrundyValues, MisereOutcomes};

fn rule(game: &str) -> Recurrence {
    match game.split_once(' ').unwrap_or((game, "")) {
        ("nim", _) => Recurrence::Amounts(RangeSet::new([(1, MAX_NUMBER)])),
        ("kayles", _) => Recurrence::Code(OctalCode::of("0.77")),
        ("dawson", _) => Recurrence::Code(OctalCode::of("0.07")),
        ("grundy", _) => Recurrence::UnequalSplit,
        ("octal", option) => Recurrence::Code(option["code=".len()..].parse().unwrap()),
        (_, option) => {
            let (mut args, mut list) = (GameArgs::new(""), Tokens::new(&option["take".len()..]));
            args.read_option(
                &crate::rules::GameOption { name: "take", kind: OptionKind::List, example: "" },
                &mut list,
            )
            .unwrap();
            Recurrence::Amounts(args.list("take").unwrap())
        }
    }
}

fn computed(game: &str, last: u64) -> Sequence {
    let mut sequence = Sequence::new(&rule(game), GrundyValues);
    sequence.extend_to(last, &mut Budget::unlimited()).unwrap();
    sequence
}

fn every_vectors() -> Vec<Vectors> {
    let mut all = vec![Vectors::PORTABLE, Vectors::widest()];
    all.dedup();
    all
}

/// Asserts that the first `count` entries and the period match `plain.rs`, and returns the largest
/// entry. Heaps past a proved period are compared too, which tests the proof.
fn agrees_with_plain(game: &str, entries: Entries, count: u64) -> u64 {
    let rule = rule(game);
    let expected = plain::values(&rule, entries, count);
    let period = plain::period(&rule, &expected);
    for vectors in every_vectors() {
        let mut sequence = Sequence::with_vectors(&rule, entries, vectors);
        sequence.extend_to(count - 1, &mut Budget::unlimited()).unwrap();
        for (heap, &value) in (0..).zip(&expected) {
            assert_eq!(sequence.value(heap), Some(value), "heap {heap} of {game}, {vectors:?}");
        }
        assert_eq!(sequence.period(), period, "{game} to {count}, {entries:?}");
    }
    expected.into_iter().max().unwrap()
}

/// A random octal game with up to `most` digits after the point, none of them above `top`.
fn random_code(rng: &mut Rng, most: u64, top: u8) -> String {
    let whole = if top > 3 && rng.random_ratio(1, 4) { 4 } else { 0 };
    let digits = join((0..rng.random_range(0..most)).map(|_| rng.random_range(0..=top)), "");
    format!("octal code={whole}.{digits}{}", rng.random_range(1..=top))
}

/// A random subtraction game that mixes single amounts with short and long ranges.
fn random_amounts(rng: &mut Rng, largest: u64) -> String {
    let ranges = (0..rng.random_range(1..8)).map(|_| {
        let first = rng.random_range(1..=largest);
        let longer = if rng.random_ratio(1, 3) { rng.random_range(0..30) } else { 0 };
        format!("{first}-{}", first + longer)
    });
    format!("subtract take={}", join(ranges, ","))
}

#[test]
fn random_codes_agree_with_the_plain_loop() {
    let rng = &mut seeded_rng(1, 0);
    for _ in 0..150 {
        agrees_with_plain(&random_code(rng, 5, 7), GrundyValues, rng.random_range(1..1500));
    }
}

#[test]
#[ignore = "slow"]
fn every_short_code_agrees_with_the_plain_loop() {
    for code in 1..0o1000 {
        agrees_with_plain(&format!("octal code=0.{code:03o}"), GrundyValues, 12_000);
    }
    for code in 0..0o100 {
        agrees_with_plain(&format!("octal code=4.{code:02o}"), GrundyValues, 12_000);
    }
}

#[test]
#[ignore = "slow"]
fn long_tables_agree_with_the_plain_loop() {
    for game in ["grundy", "octal code=0.6", "octal code=0.007", "octal code=0.376"] {
        agrees_with_plain(game, GrundyValues, 100_000);
    }
}

#[test]
fn games_with_a_sparse_space_agree_with_the_plain_loop() {
    // The last three have one only when odd and even heaps are told apart.
    for code in ["0.16", "0.56", "0.104", "0.106", "0.205"] {
        let game = format!("octal code={code}");
        agrees_with_plain(&game, GrundyValues, 4000);
        let super::Algorithm::Splitting(algorithm) = computed(&game, 4000).algorithm else {
            panic!()
        };
        assert!(algorithm.rare_count() > 0, "{code} found no mask");
    }
    agrees_with_plain("grundy", GrundyValues, 20_000);
}

#[test]
fn random_subtraction_games_agree_with_the_plain_loop() {
    let rng = &mut seeded_rng(2, 0);
    for round in 0..400 {
        let game = random_amounts(rng, [6, 25, 200][round % 3]);
        agrees_with_plain(
            &game,
            [GrundyValues, MisereOutcomes][round % 2],
            rng.random_range(1..2000),
        );
    }
}

#[test]
fn misere_codes_that_never_split_agree_with_the_plain_loop() {
    let rng = &mut seeded_rng(3, 0);
    for _ in 0..100 {
        agrees_with_plain(&random_code(rng, 8, 3), MisereOutcomes, 200);
    }
}

#[test]
fn values_outgrow_a_byte() {
    assert!(agrees_with_plain("nim", GrundyValues, 600) > 255);
    assert!(agrees_with_plain("subtract take=1-300,305,400-900", GrundyValues, 3000) > 255);
    assert!(
        agrees_with_plain(&format!("octal code=0.{}4", "3".repeat(300)), GrundyValues, 1500) > 255
    );
    assert!(
        agrees_with_plain(&format!("octal code=4.{}", "716".repeat(40)), GrundyValues, 700) > 255
    );
}

#[test]
fn values_outgrow_two_bytes() {
    let sequence = computed("subtract take=1-100000", u64::MAX);
    assert_eq!(sequence.period(), Some(Period { start: 0, length: 100_001 }));
    assert!((0..300_000).all(|heap| sequence.value(heap) == Some(heap % 100_001)));
}

/// No splitting game reaches values above 16 bits in the time of a test, so the table is made up.
#[test]
fn splits_of_the_widest_values_are_right() {
    let rng = &mut seeded_rng(4, 0);
    let mut values = vec![0u32];
    let mut algorithm = super::splitting::Splitting::unequal(Vectors::widest());
    for stones in 1..600 {
        let left = |side: usize| values[side] ^ values[stones - side];
        let options: Vec<_> = (1..=(stones - 1) / 2).map(left).collect();
        let mex = (0..).find(|value| !options.contains(value));
        assert_eq!(Some(algorithm.mex(&values).value), mex);
        values.push(rng.random_range(0..32) | (u32::from(rng.random_ratio(1, 3)) << 16));
    }
}

#[test]
fn a_search_finds_a_pair_wherever_it_is() {
    fn check<V: StoredValue>(wanted: u32) {
        for vectors in every_vectors() {
            for (count, at) in
                [1, 127, 128, 129, 300].into_iter().flat_map(|n| (0..n).map(move |at| (n, at)))
            {
                let (mut rising, mut falling) =
                    (vec![V::narrow(0); count], vec![V::narrow(0); count]);
                (rising[at], falling[count - 1 - at]) = (V::narrow(wanted ^ 1), V::narrow(1));
                let pairs = Pairs { rising: &rising, falling: &falling };
                let search = |value| {
                    vectors.run(
                        #[inline(always)]
                        || find(pairs, V::narrow(value)),
                    )
                };
                assert!(search(wanted).0);
                assert_eq!(search(1), (false, count));
            }
        }
    }
    check::<u8>(200);
    check::<u16>(40_000);
    check::<u32>(70_000);
}

#[test]
fn a_period_is_reported_with_the_first_value_that_proves_it() {
    for game in
        ["kayles", "octal code=0.4", "octal code=4.", "octal code=0.1", "subtract take=2,4,7"]
    {
        for count in 1..200 {
            agrees_with_plain(game, GrundyValues, count);
        }
    }
}

#[test]
fn small_extensions_give_what_one_large_one_does() {
    let rng = &mut seeded_rng(5, 0);
    for round in 0..60 {
        let game = if round % 2 == 0 { random_code(rng, 3, 7) } else { random_amounts(rng, 40) };
        let mut sequence = Sequence::new(&rule(&game), GrundyValues);
        for last in (0..900).step_by(rng.random_range(1..9)) {
            sequence.extend_to(last, &mut Budget::unlimited()).unwrap();
            assert!(sequence.value(last).is_some());
        }
        sequence.extend_to(900, &mut Budget::unlimited()).unwrap();
        let whole = computed(&game, 900);
        assert!((0..=900).all(|heap| sequence.value(heap) == whole.value(heap)), "{game}");
        assert!(whole.period().is_none() || whole.period() == sequence.period(), "{game}");
    }
}
