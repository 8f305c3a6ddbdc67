//! The game `rule`, against the built-in games and against searches that know nothing of its notation.

use std::collections::HashMap;
use std::hash::Hash;

use super::conformance::conforms;
use crate::explain::{Refusal, analyze, refusal_with_advice};
use crate::play::{Preset, presets};
use crate::position::Position;
use crate::rules::Ending;
use crate::solver::Solver;
use crate::testing::{position, solved};
use crate::theory::{Budget, SolveError};

const EUCLID: &str = "to=([a-k*b, b] for k in 1..a/b; [a, b-k*a] for k in 1..b/a)";
const LASKER: &str = "to=([k] for k in 0..n-1; [k][n-k] for k in 1..n-1)";
const NEVER_AGAIN: &str = "to=([a-k, b | 1 << k] for k in 1..a if b >> k & 1 == 0)";

fn is_won(text: &str) -> bool {
    let (start, strategy) = solved(text);
    strategy.is_won(&start)
}

fn value(text: &str) -> u64 {
    analyze(&position(text), 0).unwrap().grundy().unwrap()
}

fn refusal(text: &str, mut budget: Budget) -> SolveError {
    Solver::default().solve(&position(text), &mut budget).err().expect(text)
}

/// A plain memoised search. `moves` gives the piles that each move leaves.
fn search<P: Clone + Eq + Hash>(
    pile: &P,
    moves: &impl Fn(&P) -> Vec<Vec<P>>,
    memo: &mut HashMap<P, u64>,
) -> u64 {
    if !memo.contains_key(pile) {
        let mut value_of =
            |piles: Vec<P>| piles.iter().fold(0, |sum, it| sum ^ search(it, moves, memo));
        let values = Vec::from_iter(moves(pile).into_iter().map(&mut value_of));
        memo.insert(pile.clone(), (0..).find(|value| !values.contains(value)).unwrap());
    }
    memo[pile]
}

#[test]
fn rules_agree_with_brute_force() {
    let mut solver = Solver::default();
    for start in [
        format!("rule [25,7] {EUCLID}"),
        format!("rule [9,4] [5,8] {EUCLID}"),
        format!("rule [5] [3] {LASKER}"),
        format!("rule [8,0] {NEVER_AGAIN}"),
        format!("rule [4] {LASKER} + nim 3 + rule [7,3] {EUCLID}"),
        "rule [9] to=([] if n % 3 == 0; [n-2]; [n-5])".into(),
        "rule [4] [5] to=(all([i] for i in j..n-1) for j in 1..n)".into(),
        "rule [1] to=([n+k] for k in 1..3 if n+k <= 130; [2*n] if n < 60)".into(),
        "rule [70] to=([k] for k in 0..n-1)".into(),
        "rule [1,1,1,1,1,1,1,2] to=([a-1,b,c,d,e,f,g,h]; [b,c,d,e,f,g,h-1,0] if a == 0)".into(),
    ] {
        conforms(&mut solver, &position(&start));
    }
}

#[test]
fn the_built_in_games_restated_as_rules_have_the_same_answers() {
    let king = "[a-1, b]; [a, b-1]; [a-1, b-1]";
    for (game, moves, sizes) in [
        ("nim {a} 5 3", "[{a}] [5] [3] to=([k] for k in 0..n-1)", 9),
        ("subtract {a} take=1,3,4", "[{a}] to=([n-1]; [n-3]; [n-4])", 40),
        ("subtract {a} 7 if=(n % k == 0)", "[{a}] [7] to=([n-k] for k in divisors(n))", 25),
        ("kayles {a}", "[{a}] to=([i][n-t-i] for t in 1..2 for i in 0..n)", 14),
        ("dawson {a}", "[{a}] to=([i][n-2-i] for i in 0..n)", 18),
        ("grundy {a}", "[{a}] to=([k][n-k] for k in 1..n-1 if 2*k != n)", 16),
        (
            "wythoff {a} 70",
            "[{a},70] to=([a-k, b] for k in 1..a; [a, b-k] for k in 1..b; [a-k, b-k] for k in 1..a)",
            45,
        ),
        ("fibonacci {a} limit=4", "[{a},4] to=([a-k, 2*k] for k in 1..b)", 35),
        (
            "staircase 2 {a} 3",
            "[2,{a},3] to=([a-k, b, c] for k in 1..a; [a+k, b-k, c] for k in 1..b; [a, b+k, c-k] for k in 1..c)",
            6,
        ),
        (
            "count 30 step=3 at={a} blocked=26",
            "[{a}] to=([k] for k in n+1..n+3 if 26 != k <= 30)",
            25,
        ),
        ("chomp 9 {a}", "[9,{a}] to=([k, min(b, k)] for k in 1..a-1; [a, k] for k in 0..b-1)", 9),
        ("grid 9 6 moves=king at={a}:1", &format!("[{{9-a}},5] to=({king})"), 9),
    ] {
        for (size, ending) in (1..=sizes).flat_map(|size| [(size, ""), (size, " misere")]) {
            let fill = |text: &str| {
                let text = text.replace("{a}", &size.to_string()) + ending;
                position(&text.replace("{9-a}", &(9 - size.min(9)).to_string()))
            };
            let [built_in, rule] = [game, &format!("rule {moves}")].map(fill);
            let [one, other] = [&built_in, &rule].map(|it| analyze(it, 0).unwrap());
            assert_eq!((one.outcome(), one.grundy()), (other.outcome(), other.grundy()), "{rule}");
            if let (Some(one), Some(other)) = (one.moves_left(), other.moves_left()) {
                assert_eq!(one, other, "{rule}");
            }
        }
    }
}

#[test]
fn known_games_have_their_known_values() {
    assert!(is_won(&format!("rule [25,7] {EUCLID}")) && !is_won(&format!("rule [15,24] {EUCLID}")));
    let coins = |n| value(&format!("rule [{n}] to=(all([i] for i in j..n-1) for j in 1..n)"));
    assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(coins), [1, 2, 1, 4, 1, 2, 1, 8]);
    let never_again = |n| value(&format!("rule [{n},0] {NEVER_AGAIN}"));
    assert_eq!([1, 2, 3, 4, 5, 6, 60].map(never_again), [1, 1, 2, 2, 2, 3, 10]);
    assert!(is_won("rule [1e13] to=([d] for d in divisors(n) if 1 < d < n) misere"));
    // Every third heap is lost: the multiples of 3, and in misère play those one above.
    let long = "rule [1000000] to=([n-1]; [n-2])";
    assert!(is_won(long) && !is_won(&format!("{long} misere")));
}

/// A preset's rule, on other piles.
fn with_piles(preset: &str, piles: &str) -> String {
    let text = Preset::named(preset).unwrap().position.to_string();
    format!("rule {piles} {}", &text[text.find("to=").unwrap()..])
}

#[test]
fn the_presets_follow_their_theorems_and_are_described_in_words() {
    let golden_ratio = (1.0 + 5f64.sqrt()) / 2.0;
    for (a, b) in (1..30).flat_map(|a| (1..=a).map(move |b| (a, b))) {
        let wins = a == b || f64::from(a) > golden_ratio * f64::from(b);
        assert_eq!(is_won(&with_piles("euclid", &format!("[{a},{b}]"))), wins, "{a} {b}");
    }
    for n in 1..40u64 {
        let lasker = [n - 1, n, n, n + 1][n as usize % 4];
        assert_eq!(value(&with_piles("laskers-nim", &format!("[{n}]"))), lasker);
        let mut odious = (0..).filter(|number: &u64| number.count_ones() % 2 == 1);
        let turtles = value(&with_piles("mock-turtles", &format!("[{n}]")));
        assert_eq!(Some(turtles), odious.nth(n as usize - 1));
    }
    // Each bit must be set in no heap or in all three.
    for [a, b, c] in (0..216).map(|index| [index / 36, index / 6 % 6, index % 6]) {
        let is_lost = a == b && b == c;
        assert_eq!(is_won(&with_piles("moores-nim", &format!("[{a},{b},{c}]"))), !is_lost);
    }
    for preset in presets().iter().filter(|it| it.position.kind().name() == "rule") {
        assert_eq!(preset.position.heading().to_string(), preset.title().to_string());
        assert!(!preset.position.full_rules().to_string().contains('['), "{}", preset.name);
    }
}

/// These visit enough piles to go from the hash table to the array, or never to leave the first.
#[test]
fn large_rules_agree_with_searches_written_apart() {
    let quotients = |&n: &u64| (2..=9).filter(|_| n > 0).map(|k| vec![n / k]).collect();
    let rule = "rule [123456789012] [987654321] to=([n/k] for k in 2..9 if n > 0)";
    let memo = &mut HashMap::new();
    let expected =
        search(&123_456_789_012, &quotients, memo) ^ search(&987_654_321, &quotients, memo);
    assert_eq!(value(rule), expected);

    let cuts = |&(a, b): &(u64, u64)| {
        let across = (2..a.saturating_sub(1)).map(|k| vec![(k, b), (a - k, b)]);
        across.chain((2..b.saturating_sub(1)).map(|k| vec![(a, k), (a, b - k)])).collect()
    };
    let memo = &mut HashMap::new();
    for (a, b) in [(90, 71), (64, 99), (7, 120)] {
        let rule = "to=([k, b][a-k, b] for k in 2..a-2; [a, k][a, b-k] for k in 2..b-2)";
        assert_eq!(value(&format!("rule [{a},{b}] {rule}")), search(&(a, b), &cuts, memo));
    }

    let growing = |&(a, b): &(u64, u64)| {
        let next = [(a + 1, b), (a, b + 2), (2 * a, b), (a, a + b)];
        next.into_iter().filter(|_| a + b < 200).map(|pile| vec![pile]).collect()
    };
    let memo = &mut HashMap::new();
    for (a, b) in (1..6).flat_map(|a| [(a, 1), (a, 4)]) {
        let rule = "to=([a+1, b] if a+b < 200; [a, b+2] if a+b < 200; [2*a, b] if a+b < 200; [a, a+b] if a+b < 200)";
        assert_eq!(value(&format!("rule [{a},{b}] {rule}")), search(&(a, b), &growing, memo));
    }
}

#[test]
fn a_rule_that_makes_no_game_is_refused_with_the_piles_at_fault() {
    for (rule, cause) in [
        ("[5] to=([n])", "circle of 1 move, so the game need never end: [5] → [5]"),
        ("[9] to=([n-1] if n > 2; [4] if n == 2; [0] if n > 0)", ": [4] → [3] → [2] → [4]"),
        ("[1,2] to=([b, a])", ": [1,2] → [2,1] → [1,2]"),
        ("[3] to=([1][n-1] if n > 0)", ": [1] → [1]"),
        ("[0] to=([(n+1) % 5000])", "5000 moves, so the game need never end: [0] → [1]"),
        ("[2] to=([n*n])", "overflows at the pile [4294967296]"),
        ("[2] to=([n-1]; [k] if n == 0 for k in 1..1e18)", "the one pile [0] needs more"),
    ] {
        for rest in ["", " misere", " + nim 1", " + nim 1 misere"] {
            let said =
                refusal(&format!("rule {rule}{rest}"), Budget::standard()).cause().to_string();
            assert!(said.contains(cause), "{rule}{rest}: {said}");
        }
    }
    assert_eq!(analyze(&position("rule [5] to=([n])"), 0).err(), Some(Refusal::Circle));
    let unlisted = position("rule [9e17] to=([n*n])");
    assert!(!unlisted.is_over());
    assert!(unlisted.play("1 1".parse().unwrap()).unwrap_err().to_string().contains("overflows"));
}

#[test]
fn a_rule_without_an_end_stops_at_the_budget() {
    for rule in [
        "[0] to=([n+1])",
        "[0,0] to=([a+1, b][a, b+1]) misere",
        "[0] to=([0] for i in 1..1e9 for j in 1..1e9 if i < 0)",
        "[0] to=([0] for i in 1..1e9 for j in 1..0)",
        "[0] to=(all([] for i in 1..1e9))",
        "[0] to=([0] for i in 1..1e9 for d in divisors(i) if d < 0)",
    ] {
        assert_eq!(
            refusal(&format!("rule {rule}"), Budget::brief()),
            SolveError::OverBudget,
            "{rule}"
        );
    }
}

/// The game that the refusal of `start` for its size would offer.
fn offered_for(start: &Position) -> Option<Position> {
    let said = refusal_with_advice(&SolveError::OverBudget, start).to_string();
    Some(position(said.split_once("takes: ")?.1))
}

#[test]
fn a_condition_that_is_too_large_is_offered_as_the_same_game() {
    for options in [
        "if=(k < n and n % k == 0)",
        "if=(k * k <= n)",
        "if=(k^2 < n and prime(k))",
        "if=(1 < k <= n % 5 + 2)",
        "if=(n / 3 >= k and not k < 2)",
        "if=(k == 1 or k == n / 2 or n - 20 == k)",
        "if=(k <= 9 / (n % 3) or k == 2)",
        "take=1,4-6 if=(k < 5 if n & 1 else k > 1)",
    ] {
        for size in 0..30 {
            let start = position(&format!("subtract {size} {options}"));
            let rule = offered_for(&start).expect(options);
            let mut left = Vec::from_iter(start.moves().map(|it| start.after(it).size()));
            left.reverse();
            assert_eq!(
                left,
                Vec::from_iter(rule.moves().map(|it| rule.after(it).size())),
                "{rule}"
            );
        }
    }
    for unbounded in [
        "k < n",
        "prime(k)",
        "k < 3 or square(k)",
        "not k < 3",
        "k <= k / 2 + 5",
        "1 == not 1 < k < 3",
    ] {
        assert_eq!(offered_for(&position(&format!("subtract 9 if=({unbounded})"))), None);
    }
    let sum = offered_for(&position("nim 3 + subtract 8 9 if=(k * k <= n) misere")).unwrap();
    assert_eq!(sum.ending, Ending::Misere);
    assert!(sum.to_string().starts_with("nim 3 + rule [8] [9] to=([n-k] for k in 1..sqrt(n) if"));
    let error = "subtract 1e12 if=(n % k == 0) misere".parse::<Position>().unwrap_err().to_string();
    assert!(
        error.ends_with("rule [1000000000000] to=([n-k] for k in divisors(n) if n%k == 0) misere")
    );
}
