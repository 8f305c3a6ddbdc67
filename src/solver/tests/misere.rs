//! The theories of misère play, against brute force and against the search.

use rand::RngExt;

use super::conformance::conforms;
use crate::explain::{self, TipStep};
use crate::i18n::join;
use crate::position::Position;
use crate::rules::{Ending, Rng, Rules, pick, seeded_rng};
use crate::solver::Method;
use crate::solver::Solver;
use crate::testing::{position, solved};
use crate::theory::{Budget, Search, Solvable};

fn is_by_theory(start: &Position) -> bool {
    let strategy =
        Solver::default().solve(&start.with_ending(Ending::Misere), &mut Budget::standard());
    matches!(strategy.unwrap().method, Method::MisereRule(_) | Method::Tame(_))
}

fn tame_part(rng: &mut Rng) -> String {
    let patterns = [
        "nim # #",
        "count 1# step=3 blocked=2,3,6,7,9",
        "count #",
        "subtract # 1# take=2,5",
        "subtract 1# take=2-4",
        "subtract # # if=(prime(k))",
        "wythoff # #",
        "fibonacci 1#",
        "staircase 1 2 #",
        "grundy 8",
        "kayles 4 1",
        "octal # 1# code=0.33",
        "grid 3 4",
    ];
    let pattern = pick(&patterns, rng).unwrap().chars();
    pattern.map(|c| if c == '#' { rng.random_range('0'..='5') } else { c }).collect()
}

#[test]
fn sums_of_tame_games_agree_with_brute_force() {
    let (mut solver, rng) = (Solver::default(), &mut seeded_rng(1, 0));
    for _ in 0..120 {
        let start = position(&format!("{} + {}", tame_part(rng), tame_part(rng)));
        assert!(is_by_theory(&start), "{start}");
        conforms(&mut solver, &start);
    }
}

#[test]
fn a_part_that_is_not_tame_goes_to_the_search() {
    for (tame, wild) in [("kayles 4", "kayles 5"), ("grundy 12", "grundy 13")] {
        let is_tame = |part| is_by_theory(&position(&format!("{part} + nim 2")));
        assert_eq!((is_tame(tame), is_tame(wild)), (true, false));
    }
}

#[test]
fn ranges_of_takes_agree_with_brute_force() {
    let mut solver = Solver::default();
    for (least, most) in (1..=5).flat_map(|least| (least..=8).map(move |most| (least, most))) {
        conforms(&mut solver, &position(&format!("subtract 30 take={least}-{most}")));
        conforms(&mut solver, &position(&format!("subtract 20 9 take={least}-{most}")));
    }
}

#[test]
fn lines_in_a_sum_agree_with_brute_force() {
    let (mut solver, rng) = (Solver::default(), &mut seeded_rng(2, 0));
    for _ in 0..150 {
        let (step, sparseness) = (rng.random_range(1..=9), rng.random_range(2..=20));
        let mut blocked = Vec::new();
        for cell in 1..=60 {
            if rng.random_ratio(1, sparseness) {
                blocked.push(cell);
            }
        }
        let blocked = join(blocked, ",");
        conforms(
            &mut solver,
            &position(&format!("count 60 step={step} blocked=[{blocked}] + nim {step}")),
        );
    }
}

fn partitions(pins: u64, largest: u64) -> Vec<Vec<u64>> {
    let starting_with = |first| {
        partitions(pins - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if pins == 0 {
        vec![Vec::new()]
    } else {
        (1..=largest.min(pins)).flat_map(starting_with).collect()
    }
}

/// The search knows nothing of the rule, and is itself checked against brute force.
fn kayles_agrees_with_the_search(most_pins: u64) {
    let (_, strategy) = solved("kayles 1000 misere");
    let search = Search::new(Ending::Misere);
    for rows in (1..=most_pins).flat_map(|pins| partitions(pins, pins)) {
        let here = position(&format!("kayles {} misere", join(rows, " ")));
        let mut wins = Vec::from_iter(here.moves().zip(search.winning(here.parts())));
        wins.retain(|&(_, wins)| wins);
        assert_eq!(strategy.is_won(&here), search.is_won(here.parts()), "{here}");
        let wins = Vec::from_iter(wins.into_iter().map(|(each, _)| each));
        assert_eq!(strategy.wins(&here, usize::MAX).listed, wins, "{here}");
    }
}

#[test]
fn misere_kayles_agrees_with_the_search() {
    kayles_agrees_with_the_search(26);
    conforms(&mut Solver::default(), &position("kayles 5 + kayles 4 + kayles 1 3"));
    // One exception to normal play has more pins than were searched above.
    assert!(!solved("kayles 25 9 1 misere").1.is_won(&position("kayles 25 9 1 misere")));
}

#[test]
#[ignore = "slow"]
fn misere_kayles_agrees_with_the_search_on_every_position_of_48_pins() {
    kayles_agrees_with_the_search(48);
}

#[test]
fn a_search_visits_at_least_the_min_positions() {
    for start in [
        "dawson 24",
        "dawson 14 12",
        "grundy 16",
        "grundy 9 9",
        "kayles 12",
        "nim 3 5 5 9",
        "subtract 20 31 take=3,4",
        "staircase 2 1 3",
        "octal 18 code=0.04",
    ] {
        let (start, mut reference) = (position(start), super::brute_force::BruteForce::default());
        reference.truth(&start);
        let is_heaps = start.part(0).pile_alone(0).is_some();
        let distinct = std::collections::HashSet::<_>::from_iter(reference.0.keys().map(|here| {
            let piles = here.piles().filter(|&pile| !is_heaps || here.moves_in(pile) > 0);
            let mut sizes = Vec::from_iter(piles.map(|id| here.sizes()[id.pile]));
            if is_heaps {
                sizes.sort_unstable();
            }
            sizes
        }));
        let fewest = start.part(0).min_positions();
        assert!(
            fewest > 2.0 && fewest <= distinct.len() as f64,
            "{start}: {fewest} of {}",
            distinct.len()
        );
    }
}

/// The lengths are those that the first release gave.
#[test]
fn small_sums_keep_their_lengths() {
    for (start, moves) in [
        ("octal 3 7 code=0.137 + wythoff 2 3 + kayles 4 3", 12),
        ("fibonacci 12 + staircase 2 1 4 2", 31),
        ("subtract 11 3 4 take=3-7 + subtract 12 10 5 take=1", 31),
        ("dawson 7 6 + grundy 5 5 + fibonacci 4", 14),
    ] {
        let analysis = crate::analyze(&position(&format!("{start} misere")), 0).unwrap();
        assert_eq!(analysis.moves_left(), Some(moves), "{start}");
    }
}

#[test]
fn reasons_and_tips_say_when_the_nim_sum_does_not_decide() {
    for (start, why, method) in [
        (
            "nim 10 20 + nim 7",
            "the nim-sum is 25, which one move can make 0",
            "so that the nim-sum is 0",
        ),
        ("nim 1000 + nim 1", "One move begins the misere ending", "1000 there must become 0"),
        (
            "nim 1 + nim 1",
            "whoever leaves an odd number of 1s wins, and one move does",
            "must become 0",
        ),
        ("wythoff 3 5 + nim 1", "the misere ending has not begun", "nim-sum is 0"),
        ("kayles 100", "only in a few mixes of short rows", "so that the nim-sum is 0"),
        ("kayles 2", "an odd number of rows of 1 or 4", "2 there must become 1"),
    ] {
        let (start, strategy) = solved(&format!("{start} misere"));
        let said = [
            explain::reason(&strategy, &start, None),
            explain::tip(&strategy, &start, TipStep::Method),
        ]
        .map(|it| it.to_string());
        assert!(said[0].contains(why) && said[1].contains(method), "{start}: {said:?}");
    }
}
