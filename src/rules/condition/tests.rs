//! Tests that conditions evaluate correctly, that errors point at the right place, and that no
//! input causes a panic.

use proptest::prelude::{Just, Strategy, prop_oneof, proptest};
use proptest::sample::select;

use super::Condition;
use crate::testing::seeded;

fn read(text: &str) -> Condition {
    Condition::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn error(text: &str) -> String {
    Condition::parse(text).unwrap_err().to_string()
}

#[test]
fn arithmetic_is_that_of_python() {
    for fact in [
        "2 + 3 * 4 == 14 and 10 - 3 - 2 == 5 and 2^3^2 == 512 and -2^2 == -4 and 2 * 3^2 == 18",
        "7 / 2 == 3 and -7 / 2 == -4 and 7 / -2 == -4 and -7 % 3 == 2 and 7 % -3 == -2",
        "0^0 == 1 and 2^-1 == 0 and (-1)^1001 == -1 and 1^1e18 == 1 and 2^62 > 0",
        "1 < 2 < 3 and not 3 > 2 > 2 and (1 < 2 or 1 / 0 == 0) and (1 > 2 and 1 > 2 or 1 < 2)",
        "gcd(12, -18) == 6 and gcd(0, 5) == 5 and min(1, 2) == 1 and max(1, 2) == 2 and sqrt(24) == 4",
        "prime(2) and not prime(1) and not prime(-7) and prime(65537) and not prime(3215031751)",
        "prime(999999999999999989) and square(0) and square(1e18) and not square(1e18 - 1) and not square(-4)",
        "fibonacci(1) and fibonacci(679891637638612258) and not fibonacci(4) and not fibonacci(-1)",
        "power(1, 7) and power(81, 3) and not power(6, 2) and power(1, 1) and not power(2, 1) and not power(0, 2)",
        "abs(-3) == 3 and popcount(13) == 3 and popcount(-7) == 3 and xor(5, 3) == 6 and xor(1, 2, 7) == 4",
        "min(4, 2, 3) == 2 and max(4, 9, 3, 1) == 9 and (1 < 2) + (2 < 3) + (3 < 2) == 2",
        "1 | 2 & 6 == 3 and 6 & 1 << 2 == 4 and 1 << 1 + 1 == 4 and 64 >> 2 >> 1 == 8 and -5 >> 1 == -3",
        "1 >> 99 == 0 and -1 >> 99 == -1 and 0 << 99 == 0 and -1 << 63 < 0 and -2 & 7 == 6",
        "(1 if n > k else 1 / 0) == 1 and (1 if n < k else 2 if k < 0 else 3) == 3 and (n & 1 or k & 1)",
        "n < 0 or k < 0 if n < k else n & 2",
        "7 // 2 == 3 && 2 ** 3 == 8 && (!(4 % 2) || n < 0) && prime(3) == 1 && n × k ≥ 6",
    ] {
        assert_eq!(read(fact).holds(3, 2, &mut 0), Ok(true), "{fact}");
    }
    for undefined in [
        "1 / 0 == 0",
        "not 1 % 0 == 0",
        "1 / 0 == 0 or 1 < 2",
        "sqrt(-1) < 1",
        "1 << -1 < 9",
        "0^-1 < 1",
    ] {
        assert_eq!(read(undefined).holds(3, 2, &mut 0), Ok(false), "{undefined}");
    }
    for too_large in [
        "2^63 > 0",
        "1 << 63 > 0",
        "abs(-1 << 63) > 0",
        "1e18 * 10 > 0",
        "9^1e18 > 0",
        "-(-2)^63 > 0",
        "(-2)^63 / -1 > 0",
    ] {
        assert_eq!(read(too_large).holds(3, 2, &mut 0), Ok(true), "{too_large}");
    }
}

#[test]
fn it_is_written_in_one_spelling() {
    assert_eq!(
        read(" !(K<n)&&gcd( n,k )**2>=-1e3||[n-k]//2!=(k) ").to_string(),
        "not (k < n) and gcd(n, k)^2 >= -1000 or (n - k) / 2 != (k)"
    );
}

#[test]
fn a_mistake_is_shown_with_its_place() {
    for (text, said) in [
        ("k < x", "at character 5, after \"k <\": \"x\" is unknown"),
        (
            "k <",
            "at character 4, after \"k <\": expected a number, n, k or a function, but found its end",
        ),
        ("", "at character 1: expected a number"),
        ("2k < n", "at character 1: \"2k\" is not a whole number"),
        ("n % k = 0", "at character 7, after \"n % k\": write \"==\""),
        ("k < 3 and n % k = 0", "at character 17"),
        ("k n", "at character 3, after \"k\": expected an operator, but found \"n\""),
        ("k $ 1", "but found \"$\""),
        ("k | 1", "at character 1: this is a number"),
        ("k < (1 if n > 2)", "expected \"else\""),
        ("min(n) > 1", "min takes two numbers or more"),
        ("n / 2", "at character 1: this is a number"),
        ("k == 1 or 2", "at character 11, after \"k == 1 or\": this is a number"),
        ("gcd(n) > 1", "at character 6, after \"gcd(n\": gcd takes two numbers"),
        ("prime(n, k)", "prime takes one number"),
        ("prime k", "expected \"(\", but found \"k\""),
        ("k < \x1b[2J", "but found \"\\u{1b}\""),
    ] {
        assert!(error(text).contains(said), "{text}: {}", error(text));
    }
}

#[test]
fn the_limits_are_exact_and_the_longest_reads_back() {
    let deep = |depth| format!("{}k<n{}", "(".repeat(depth), ")".repeat(depth));
    read(&deep(50));
    assert!(error(&deep(51)).contains("at most 50 deep"));
    for longest in [
        "k<".repeat(499) + "10",
        "!".repeat(997) + "k<n",
        "-".repeat(997) + "k<n",
        "1^".repeat(498) + "k<10",
    ] {
        let condition = read(&longest);
        assert!(condition.holds(3, 2, &mut 0).is_ok());
        assert_eq!(read(&condition.to_string()), condition);
        assert!(error(&(longest + "0")).contains("1000 characters"));
    }
}

/// Generates a fully bracketed term, with its value for n = 12 and k = 5. The value is `None` if
/// the term divides by zero.
fn terms() -> impl Strategy<Value = (String, Option<i128>)> {
    let leaves = prop_oneof![
        Just(("n".into(), Some(12))),
        Just(("k".into(), Some(5))),
        (-9..9i128).prop_map(|number| (format!("({number})"), Some(number))),
    ];
    leaves.prop_recursive(3, 8, 2, |term| {
        (term.clone(), select(&["+", "-", "*", "/", "%"][..]), term).prop_map(
            |((a, x), sign, (b, y))| {
                let value = x.zip(y).and_then(|(x, y)| {
                    let floor = || (y != 0).then(|| (x as f64 / y as f64).floor() as i128);
                    match sign {
                        "+" => Some(x + y),
                        "-" => Some(x - y),
                        "*" => Some(x * y),
                        "/" => floor(),
                        _ => Some(x - y * floor()?),
                    }
                });
                (format!("({a}{sign}{b})"), value)
            },
        )
    })
}

const SYMBOLS: [&str; 32] = [
    "n",
    "k",
    "k",
    "0",
    "1",
    "2",
    "1e18",
    "63",
    "+",
    "-",
    "*",
    "/",
    "%",
    "^",
    "<",
    "<=",
    "==",
    "!=",
    " and ",
    "||",
    "!",
    "(",
    ")",
    ",",
    "gcd(",
    "power(",
    "sqrt(",
    "prime(",
    "square(",
    "fibonacci(",
    " ",
    "Ｋ",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(
        text in prop_oneof![
            9 => proptest::collection::vec(select(&SYMBOLS[..]), 0..6).prop_map(|it| format!("k<{}", it.concat())),
            1 => "\\PC{0,12}|[ -~]{0,12}",
        ],
    ) {
        match Condition::parse(&text) {
            Ok(condition) => {
                let again = read(&condition.to_string());
                assert_eq!(again, condition);
                for (n, k) in [(1, 1), (12, 5), (10u64.pow(18), 63)] {
                    assert_eq!(again.holds(n, k, &mut 0), condition.holds(n, k, &mut 0));
                }
            }
            Err(error) => assert!(error.to_string().contains("at character"), "{error}"),
        }
    }

    #[test]
    fn random_terms_have_their_value((text, value) in terms()) {
        let holds = read(&format!("{text} == {}", value.unwrap_or(0))).holds(12, 5, &mut 0);
        assert_eq!(holds, Ok(value.is_some()), "{text}");
    }
}
