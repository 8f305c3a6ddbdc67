//! Tests how a rule is read, and which results it lists. `solver/tests/rules.rs` checks who wins.

use proptest::prelude::{Strategy, prop_oneof, proptest};
use proptest::sample::select;

use super::divisors::divisors;
use super::{MoveRule, piles_text};
use crate::i18n::join;
use crate::testing::{assert_unreadable, position, seeded};

/// The choices of a pile as text, or the cause of their fault.
fn choices(rule: &str, pile: &[u64]) -> String {
    let rule = MoveRule::parse(rule, Some(pile.len())).unwrap_or_else(|it| panic!("{rule}: {it}"));
    let choices = rule.choices(pile);
    match &choices.fault {
        Some(fault) => fault.cause().to_string(),
        None => join(choices.iter().map(|result| piles_text(result, pile.len())), " "),
    }
}

#[test]
fn choices_are_sorted_and_the_same_piles_are_one() {
    for (rule, pile, expected) in [
        (
            "[k] for k in 0..n-1; [k][n-k] for k in 1..n-1",
            &[4][..],
            "[0] [1] [1][3] [2] [2][2] [3]",
        ),
        ("[n-1]; []; [n-1]; [];", &[4], "[] [3]"),
        ("[b, a][0, 9]; [0, 9][b, a]", &[1, 2], "[0,9][2,1]"),
        ("all([i] for i in j..n-1) for j in 1..n", &[3], "[] [1][2] [2]"),
        ("[n] all([i][i] for i in 1..9 if i % 4 == 0) []", &[5], "[4][4][5][8][8]"),
        ("[d] for d in divisors(n) if 1 < d < n", &[12], "[2] [3] [4] [6]"),
        ("[i+j] for i in 1..2 if i > 1 for j in i..3", &[0], "[4] [5]"),
        ("[n/2 if n % 2 == 0 else 3*n+1]", &[5], "[16]"),
        ("[n - (1 << k)] for k in 0..3 if n >> k & 1", &[5], "[1] [4]"),
        ("[a] for a in 1..n", &[2], "[1] [2]"),
        ("[n, n] for n in b..a", &[2, 1], "[1,1] [2,2]"),
    ] {
        assert_eq!(choices(rule, pile), expected, "{rule}");
    }
}

#[test]
fn a_negative_number_or_a_division_by_zero_is_no_move() {
    for (rule, expected) in [
        ("[n-1]; [n-6]; [1][n-6]", "[4]"),
        ("[n/(n-5)]; [1] if n % 0 == 0; [k] for k in 1..n/0; [2]", "[2]"),
        ("[n/k] for k in -3..9", "[0] [1] [2] [5]"),
        ("[n-k] for k in 3..300", "[0] [1] [2]"),
        ("all([i-j] for i in 1..2) for j in 1..2; all([1/i] for i in 0..1)", "[0][1]"),
        ("[d] for d in divisors(0); [d] for d in divisors(-n); [1 << -1]", ""),
    ] {
        assert_eq!(choices(rule, &[5]), expected, "{rule}");
    }
}

#[test]
fn a_fault_names_its_pile() {
    for (rule, cause) in [
        ("[n^k] for k in 0..99", "overflows at the pile [5]"),
        ("[0] if prime(1 << 63)", "overflows at the pile [5]"),
        ("[0] for k in 1..1e18", "the one pile [5] needs more"),
        ("[0] for k in -9e17*10..9e17*10", "the one pile [5] needs more"),
    ] {
        assert!(choices(rule, &[5]).contains(cause), "{rule}: {}", choices(rule, &[5]));
    }
    assert_eq!(choices("[k] for k in 1..99 if k < 3 and 2^k < n", &[5]), "[1] [2]");
}

#[test]
fn it_is_written_in_one_spelling() {
    for (typed, written) in [
        (
            "RULE (25, 7),{3;4} to=( [A - K*B,b] for k in 1 .. a//b;[a,b][0,1e1] if !(a&1)&&b>=-1 )",
            "rule [25,7] [3,4] to=([a-k*b, b] for k in 1..a/b; [a, b][0, 10] if not (a & 1) and b >= -1)",
        ),
        ("rule to=([a-1, b]) 3 4 5 6", "rule [3,4] [5,6] to=([a-1, b])"),
        ("rule [[3],[4]] to=([n-1])", "rule [3] [4] to=([n-1])"),
        ("rule [] to=([] if b > 0)", "rule [] to=([] if b > 0)"),
        ("rule [9223372036854775807] to=([n- -1])", "rule [9223372036854775807] to=([n--1])"),
    ] {
        assert_eq!(position(typed).to_string(), written);
        assert_eq!(position(written), position(typed));
    }
}

#[test]
fn a_mistake_is_shown_with_its_place() {
    for (typed, cause) in [
        ("[5] to=([n-x])", "in the rule, at character 4, after \"[n-\": \"x\" is unknown"),
        ("[5] to=([k] for k in 1..k)", "at character 17, after \"[k] for k in 1..\": \"k\" is unk"),
        ("[5] to=([k] for k in 1..2; [k])", "at character 21"),
        ("[5,4] to=([a, c])", "here there is a and b"),
        ("[5,4] to=([a, 0]; [b])", "at character 9, after \"[a, 0];\": this pile has 1 number"),
        ("[5] to=([n] for n in 1..2)", "expected a name that is not in use, but found \"n\""),
        ("[5] to=([k] for k in range(n))", "which includes both ends"),
        ("[5] to=([n-k] for k in [1,3,4])", "Give each move by itself"),
        ("[5] to=([n-k] for k in 1,3,4)", "Give each move by itself"),
        ("[5] to=([k] for k in 1; 2)", "expected \"..\", but found \";\""),
        ("[5] to=([n-1] [n-2] else [0])", "expected \"for\", \"if\" or \";\", but found \"else\""),
        ("[5] to=([n-1] if n % 2)", "this is a number"),
        ("[5] to=(n-1)", "at character 1: expected what the pile becomes"),
        ("[5] to=([n-1)]", "expected \"]\""),
        ("[5] [3,4] to=([n])", "one has 1 and another 2"),
        ("[1,2,3,4,5,6,7,8,9] to=([])", "past the limit of 8"),
        ("[5 to=([n])", "its own square brackets"),
        ("[5] 6 to=([n])", "its own square brackets"),
        ("5 to=([a, b])", "each like [5,5]"),
        ("[9223372036854775808] to=([])", "10^18"),
        ("[5]", "rule needs its moves"),
    ] {
        assert_unreadable(&format!("rule {typed}"), cause);
    }
}

#[test]
fn the_limits_are_those_of_a_condition() {
    let deep = |depth| format!("{}[n]{}", "all(".repeat(depth), ")".repeat(depth));
    assert_eq!(choices(&deep(50), &[5]), "[5]");
    assert_unreadable(&format!("rule [5] to=({})", deep(51)), "at most 50 deep");
    for longest in [
        format!("[{}k] for k in 0..9", "-".repeat(983)),
        format!("[0]{} if 1<2000", " if 1<2".repeat(141)),
    ] {
        assert_eq!((longest.len(), &*choices(&longest, &[5])), (1000, "[0]"));
        let start = position(&format!("rule [5] to=({longest})"));
        assert_eq!(position(&start.to_string()), start);
        assert_unreadable(&format!("rule [5] to=({longest}0)"), "rule is past the limit of 1000");
    }
}

#[test]
fn divisors_are_those_that_trial_division_finds() {
    let large = [9_699_690, 999_983 * 999_983, 999_983 * 1_000_003, 10_007i64.pow(3), 1 << 40];
    for number in (-2..2000).chain(large) {
        let small = (1..).take_while(|d| d * d <= number).filter(|d| number % d == 0);
        let mut expected = Vec::from_iter(small.flat_map(|d| [d, number / d]));
        let mut found = divisors(number, &mut 0);
        expected.sort_unstable();
        expected.dedup();
        found.sort_unstable();
        assert_eq!(found, expected, "{number}");
    }
    // Its prime factors are 7, 7, 73, 127, 337, 92737 and 649657.
    assert_eq!(divisors(i64::MAX, &mut 0).len(), 96);
}

fn terms() -> impl Strategy<Value = String> {
    let leaves = select(&["k", "k", "n", "0", "1", "3", "20", "1e18"][..]).prop_map(String::from);
    leaves.prop_recursive(3, 12, 3, |term| {
        let signs = ["+", "-", "*", "/", "%", "^", "&", "|", "<<", ">>", "<", "==", ">="];
        let three = (term.clone(), term.clone(), term.clone());
        prop_oneof![
            4 => (three.clone(), select(signs.to_vec())).prop_map(|((a, b, _), sign)| format!("({a} {sign} {b})")),
            1 => (term, select(&["-", "abs", "sqrt", "prime", "popcount"][..])).prop_map(|(a, name)| format!("{name}({a})")),
            2 => (three, 0..5usize).prop_map(|((a, b, c), form)| match form {
                0 => format!("({a} if {b} > 2 else {c})"),
                1 => format!("({a} < {b} <= {c})"),
                2 => format!("({a} < 9 and {b} & 2 or {c} == 1)"),
                3 => format!("xor({a}, {b}, {c})"),
                _ => format!("min({a}, {b}, {c})"),
            }),
        ]
    })
}

const SYMBOLS: [&str; 20] = [
    "[",
    "]",
    "[n]",
    "[k]",
    ";",
    ",",
    "(",
    ")",
    " for k in ",
    "1..n",
    "..",
    " if ",
    " else ",
    "n",
    "k>1",
    "all(",
    "divisors(",
    "-",
    "1e18",
    "[]",
];

proptest! {
    #![proptest_config(seeded(3000))]

    /// An inner loop of one turn keeps the outer one from running in batches.
    #[test]
    fn a_batch_gives_what_its_turns_give_one_by_one(test in terms(), x in terms(), y in terms()) {
        let rule = format!("[{x}][{y}] for k in -2..12 if {test} != 1");
        assert_eq!(choices(&rule, &[7]), choices(&format!("{rule} for j in 0..0"), &[7]), "{rule}");
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(
        text in proptest::collection::vec(select(&SYMBOLS[..]), 0..7),
    ) {
        match MoveRule::parse(&format!("[n-1]{}", text.concat()), None) {
            Ok(rule) => assert_eq!(MoveRule::parse(rule.text(), None).unwrap().text(), rule.text()),
            Err(error) => assert!(error.to_string().contains("at character"), "{error}"),
        }
    }
}
