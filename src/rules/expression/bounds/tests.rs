//! Checks the results of overflowing expressions against arithmetic without a limit.

use num_bigint::BigInt;
use num_integer::Integer;
use rand::RngExt;

use crate::rules::{Condition, Rng, pick, seeded_rng};

const N: u64 = 90;

/// A random expression with its value, which is `None` if it divides by zero.
fn random(depth: u32, k: u64, rng: &mut Rng) -> (String, Option<BigInt>) {
    if depth == 0 {
        let (two, three) = (BigInt::from(2), BigInt::from(3));
        let leaves = [
            ("n", N.into()),
            ("k", k.into()),
            ("0", 0.into()),
            ("7", 7.into()),
            ("2^k", two.pow(k as u32)),
            ("(-3)^k", (-three).pow(k as u32)),
            ("(n << k)", BigInt::from(N) << k),
            ("k^12", BigInt::from(k).pow(12)),
        ];
        let (text, value) = pick(&leaves, rng).unwrap().clone();
        return (text.into(), Some(value));
    }
    let [(a, x), (b, y)] = [(); 2].map(|()| random(rng.random_range(0..depth), k, rng));
    let operator =
        *pick(&["+", "-", "*", "/", "%", "%", "&", "min", "max", "gcd", "<", "=="], rng).unwrap();
    let value = x.zip(y).and_then(|(x, y)| {
        Some(match operator {
            "/" | "%" if y == BigInt::ZERO => return None,
            "+" => x + y,
            "-" => x - y,
            "*" => x * y,
            "/" => x.div_floor(&y),
            "%" => x.mod_floor(&y),
            "&" => x & y,
            "min" => x.min(y),
            "max" => x.max(y),
            "gcd" => x.gcd(&y),
            "<" => (x < y).into(),
            _ => (x == y).into(),
        })
    });
    let is_a_function = operator.len() == 3;
    (
        if is_a_function {
            format!("{operator}({a}, {b})")
        } else {
            format!("({a} {operator} {b})")
        },
        value,
    )
}

#[test]
fn an_answer_despite_an_overflow_is_that_of_unlimited_arithmetic() {
    let (mut rng, mut answered) = (seeded_rng(1, 0), 0);
    for _ in 0..20_000 {
        let k = *pick(&[62, 63, 64, 124, 125, 126, 127, 128, 301], &mut rng).unwrap();
        let [(a, x), (b, y)] = [3, 1].map(|depth| random(rng.random_range(0..=depth), k, &mut rng));
        for (comparison, holds) in [("<", BigInt::lt as fn(&_, &_) -> _), ("==", BigInt::eq)] {
            let text = format!("{a} {comparison} {b}");
            if let Ok(answer) = Condition::parse(&text).unwrap().holds(N, k, &mut 0) {
                let expected = x.as_ref().zip(y.as_ref()).is_some_and(|(x, y)| holds(x, y));
                assert_eq!(answer, expected, "{text} with k = {k}");
                answered += 1;
            }
        }
    }
    assert!(answered > 20_000, "{answered}");
}

#[test]
fn only_a_result_that_is_left_open_is_refused() {
    for (text, answer) in [
        ("2^k <= n", Some(false)),
        ("k * 3^k - 1 > n^2", Some(true)),
        ("n % 2^k == n and n / 2^k == 0 and n >> 2^k == 0", Some(true)),
        ("(2^k + n) % 7 == 3 and gcd(n, 6^k) == 18", Some(true)),
        ("n & (1 << k)", Some(false)),
        ("min(2^k, n) == n < sqrt(2^k)", Some(true)),
        ("prime(2^k + 1) and k < n", Some(false)),
        ("prime(2^k + 1) or k > n", Some(true)),
        ("prime(2^k + 1) or k / 0 > n", None),
        ("2^k < 3^k", None),
    ] {
        assert_eq!(Condition::parse(text).unwrap().holds(N, 500, &mut 0).ok(), answer, "{text}");
    }
}
