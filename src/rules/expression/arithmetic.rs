//! Whole-number arithmetic as an expression means it: division rounds down, and nothing wraps.

use std::sync::LazyLock;

/// Numbers below this are tested for primality with a precomputed sieve. That covers the heaps that
/// can be solved within the budget when a condition uses `n`.
const SIEVE_LIMIT: usize = 1 << 16;

/// Why an expression has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Undefined {
    /// It divides by zero, takes the root of a negative number, or shifts by one.
    NoSuchNumber,
    TooLarge,
}

pub type Number = Result<i64, Undefined>;

#[inline]
pub fn or_overflow(result: Option<i64>) -> Number {
    result.ok_or(Undefined::TooLarge)
}

/// `a % b` with the sign of the divisor, as in Python.
#[inline]
pub fn remainder(a: i64, b: i64) -> Number {
    if b == 0 {
        return Err(Undefined::NoSuchNumber);
    }
    let rest = a.wrapping_rem(b);
    Ok(if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest })
}

#[inline]
pub fn quotient(a: i64, b: i64) -> Number {
    if a >= 0 && b > 0 {
        return Ok((a as u64 / b as u64) as i64);
    } else if b == 0 {
        return Err(Undefined::NoSuchNumber);
    }
    let towards_zero = or_overflow(a.checked_div(b))?;
    Ok(towards_zero - i64::from((a < 0) != (b < 0) && towards_zero * b != a))
}

/// `base` to the power `exponent`. A negative exponent gives `1 / base^-exponent`, rounded down.
pub fn power(base: i64, exponent: i64) -> Number {
    // Past an exponent of 64, every base but -1, 0 and 1 overflows. For those three only the parity
    // of the exponent matters, so cap it at 64 or 65.
    let times = exponent.unsigned_abs().min(64 + exponent.unsigned_abs() % 2) as u32;
    match exponent {
        0.. => or_overflow(base.checked_pow(times)),
        _ => quotient(1, base.saturating_pow(times)),
    }
}

pub fn shift_left(x: i64, by: i64) -> Number {
    if by < 0 {
        return Err(Undefined::NoSuchNumber);
    }
    or_overflow((i128::from(x) << by.min(64)).try_into().ok())
}

pub fn shift_right(x: i64, by: i64) -> Number {
    if by < 0 { Err(Undefined::NoSuchNumber) } else { Ok(x >> by.min(63)) }
}

pub fn root(x: i64) -> Number {
    x.checked_isqrt().ok_or(Undefined::NoSuchNumber)
}

pub fn gcd(a: i64, b: i64) -> Number {
    or_overflow(num_integer::gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok())
}

pub fn is_square(x: i64) -> bool {
    root(x).is_ok_and(|root| root * root == x)
}

/// Whether `x` is one of 0, 1, 2, 3, 5, 8 and so on.
pub fn is_fibonacci(x: i64) -> bool {
    let (mut this, mut next) = (0i128, 1);
    while this < x.into() {
        (this, next) = (next, this + next);
    }
    this == x.into()
}

/// Whether `x` is 1, `base`, `base^2` and so on.
pub fn is_power(x: i64, base: i64) -> bool {
    let powers = std::iter::successors(Some(1i64), |power| power.checked_mul(base));
    let mut small =
        powers.take(64).take_while(|power| power.unsigned_abs() <= x.unsigned_abs().max(1));
    small.any(|power| power == x)
}

pub fn is_in_sieve(x: i64) -> bool {
    x < SIEVE_LIMIT as i64
}

pub fn is_prime(x: i64) -> bool {
    static SMALL: LazyLock<Vec<bool>> = LazyLock::new(|| {
        let mut is_prime = vec![true; SIEVE_LIMIT];
        is_prime[..2].fill(false);
        for factor in 2..=SIEVE_LIMIT.isqrt() {
            (factor * factor..SIEVE_LIMIT)
                .step_by(factor)
                .for_each(|multiple| is_prime[multiple] = false);
        }
        is_prime
    });
    match x {
        ..0 => false,
        _ if is_in_sieve(x) => SMALL[x as usize],
        _ => primal_check::miller_rabin(x as u64),
    }
}
