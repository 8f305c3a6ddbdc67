//! Evaluates an expression in which some number overflows, by keeping bounds on each number.
//!
//! `2^k <= n` is false for every large `k`, and `2^k % 3` is known without `2^k` itself. Only where
//! the bounds leave the result open is an overflow an error.

use super::arithmetic::{Number, Undefined};
use super::tree::{BinaryOp, Comparison, Evaluation, Expression, UnaryOp};

/// As an upper bound this stands for infinity, and its negative does as a lower bound. It is small
/// enough that two bounds can be added.
const INFINITY: i128 = 1 << 125;
const STEPS_PER_NODE: u64 = 30;

#[derive(Clone, Copy)]
struct Bounds {
    least: i128,
    most: i128,
    /// The number's remainder by the modulus that the expression around it asked for, if known.
    residue: Option<u128>,
}

type Estimate = Result<Bounds, Undefined>;

impl Bounds {
    const UNKNOWN: Self = Self { least: -INFINITY, most: INFINITY, residue: None };

    fn new(least: i128, most: i128) -> Self {
        let (least, most) =
            (least.clamp(-INFINITY, INFINITY - 1), most.clamp(1 - INFINITY, INFINITY));
        Self { least, most, residue: None }
    }

    fn of(number: impl Into<i128>) -> Self {
        let number = number.into();
        Self::new(number, number)
    }

    fn number(self) -> Option<i64> {
        if self.least == self.most { self.least.try_into().ok() } else { None }
    }

    /// The bounds of a function that rises with a number that is not negative.
    fn map(self, rising: impl Fn(i128) -> i128) -> Self {
        Self::new(
            rising(self.least),
            if self.most == INFINITY { INFINITY } else { rising(self.most) },
        )
    }

    fn negated(self) -> Self {
        Self::new(-self.most, -self.least)
    }

    fn plus(self, other: Self) -> Self {
        let sum = |a: i128, b: i128, infinity| {
            if a == infinity || b == infinity { infinity } else { a + b }
        };
        Self::new(sum(self.least, other.least, -INFINITY), sum(self.most, other.most, INFINITY))
    }

    fn times(self, other: Self) -> Self {
        let mut corners =
            [self.least, self.most].map(|a| [other.least, other.most].map(|b| a.saturating_mul(b)));
        let corners = corners.as_flattened_mut();
        corners.sort_unstable();
        Self::new(corners[0], corners[3])
    }

    fn to_the(self, exponent: Self) -> Self {
        let power = |base: i128, exponent: i128| base.saturating_pow(exponent.min(200) as u32);
        match (self.least, exponent.least) {
            (1.., 0..) => {
                Self::new(power(self.least, exponent.least), power(self.most, exponent.most))
            }
            (_, 0..) if self.most < 0 && exponent.least == exponent.most => {
                let size = self.negated().to_the(exponent);
                if exponent.least % 2 == 0 { size } else { size.negated() }
            }
            _ => Self::UNKNOWN,
        }
    }

    /// Rounds down. The divisor is not 0.
    fn over(self, divisor: Self) -> Self {
        if divisor.most < 0 {
            return self.negated().over(divisor.negated());
        } else if self.least < 0 {
            // Rounding a negative number down is rounding its size up.
            let lowest =
                self.negated().map(|size| (size.max(0) + divisor.least - 1) / divisor.least);
            return Self::new(-lowest.most, if self.most < 0 { -1 } else { self.most });
        }
        Self::new(self.least / divisor.most, self.map(|number| number / divisor.least).most)
    }

    /// As a test's result: whether it can be false, and whether it can be true.
    fn truth([can_fail, can_hold]: [bool; 2]) -> Self {
        Self::new((!can_fail).into(), can_hold.into())
    }

    fn compared(self, comparison: &Comparison, other: Self) -> Self {
        let overlap = self.least <= other.most && other.least <= self.most;
        let possible = [self.least < other.most, overlap, self.most > other.least];
        Self::truth(
            [false, true]
                .map(|result| (0..3).any(|order| possible[order] && comparison[order] == result)),
        )
    }
}

impl Expression {
    /// The value, unless it is undefined, does not fit in 64 bits, or depends on digits that are
    /// lost in an overflow.
    #[inline(always)]
    pub fn value(&self, evaluation: &mut Evaluation) -> Number {
        match self.plain_value(evaluation) {
            Err(Undefined::TooLarge) => self.value_despite_overflow(evaluation),
            value => value,
        }
    }

    #[cold]
    fn value_despite_overflow(&self, evaluation: &mut Evaluation) -> Number {
        self.bounds(None, evaluation)?.number().ok_or(Undefined::TooLarge)
    }

    /// Fails with `TooLarge` if it is not even certain that there is a value.
    fn bounds(&self, modulus: Option<u128>, evaluation: &mut Evaluation) -> Estimate {
        evaluation.steps += STEPS_PER_NODE;
        let bounds = match self {
            Self::Number(_) | Self::Variable(_) => Bounds::of(self.plain_value(evaluation)?),
            Self::Unary(unary, x) => unary_bounds(*unary, x.bounds(None, evaluation)?, evaluation)?,
            Self::Binary(binary, pair) => binary_bounds(*binary, pair, modulus, evaluation)?,
            Self::Comparisons(first, others) => {
                let (mut left, mut all) = (first.bounds(None, evaluation)?, Bounds::of(1));
                for (comparison, term) in others {
                    let right = if_reached(all, term.bounds(None, evaluation))?;
                    (all, left) = (all.times(left.compared(comparison, right)), right);
                    if all.most == 0 {
                        break;
                    }
                }
                all
            }
            Self::And(pair) | Self::Or(pair) => {
                let (first, decisive) =
                    (pair[0].bounds(None, evaluation)?, i64::from(matches!(self, Self::Or(_))));
                if first.number() == Some(decisive) {
                    first
                } else {
                    let second = if_reached(first, pair[1].bounds(None, evaluation))?;
                    let pick = if decisive == 1 { i128::max } else { i128::min };
                    Bounds::new(pick(first.least, second.least), pick(first.most, second.most))
                }
            }
            Self::IfElse(parts) => match parts[0].bounds(None, evaluation)?.number() {
                Some(test) => parts[if test != 0 { 1 } else { 2 }].bounds(modulus, evaluation)?,
                None => {
                    let [x, y] = [1, 2].map(|branch| {
                        if_reached(Bounds::UNKNOWN, parts[branch].bounds(None, evaluation))
                    });
                    Bounds::new(x?.least.min(y?.least), x?.most.max(y?.most))
                }
            },
        };
        if let Some(modulus) = modulus
            && bounds.least == bounds.most
        {
            let residue = bounds.least.rem_euclid(modulus as i128) as u128;
            return Ok(Bounds { residue: Some(residue), ..bounds });
        }
        Ok(bounds)
    }
}

/// Passes on the estimate of a part that is worked out only if the test `reached` holds. A division
/// by zero in it leaves the result open, unless that test is certain.
fn if_reached(reached: Bounds, estimate: Estimate) -> Estimate {
    estimate.map_err(
        |undefined| if reached.number().is_some() { undefined } else { Undefined::TooLarge },
    )
}

/// The result of the operation in 64 bits, unless that overflows.
fn unless_overflow(plain: Option<Number>) -> Option<Estimate> {
    plain.filter(|result| *result != Err(Undefined::TooLarge)).map(|result| result.map(Bounds::of))
}

fn unary_bounds(unary: UnaryOp, x: Bounds, evaluation: &mut Evaluation) -> Estimate {
    if let Some(result) = unless_overflow(x.number().map(|x| unary.apply(x, &mut evaluation.steps)))
    {
        return result;
    }
    Ok(match unary {
        UnaryOp::Negative => x.negated(),
        UnaryOp::Abs => Bounds::new(x.least.max(-x.most).max(0), x.most.max(-x.least)),
        UnaryOp::Not => x.compared(&[false, true, false], Bounds::of(0)),
        UnaryOp::Root if x.most < 0 => return Err(Undefined::NoSuchNumber),
        UnaryOp::Root if x.least < 0 => return Err(Undefined::TooLarge),
        UnaryOp::Root => x.map(i128::isqrt),
        UnaryOp::Popcount => Bounds::new(0, INFINITY),
        UnaryOp::Prime | UnaryOp::Square | UnaryOp::Fibonacci => Bounds::truth([true, x.most >= 0]),
    })
}

fn binary_bounds(
    binary: BinaryOp,
    [left, right]: &[Expression; 2],
    modulus: Option<u128>,
    evaluation: &mut Evaluation,
) -> Estimate {
    use BinaryOp::*;
    // A remainder, a common divisor and a test of bits need only a residue of the large side.
    let is_symmetric = matches!(binary, Gcd | BitAnd);
    let is_leaf = matches!(left, Expression::Number(_) | Expression::Variable(_));
    let (left, right) = if is_symmetric && is_leaf { (right, left) } else { (left, right) };
    let modulus_of_b = if matches!(binary, Add | Subtract | Multiply) { modulus } else { None };
    let b = right.bounds(modulus_of_b, evaluation)?;
    let positive = b.number().filter(|&b| b > 0).map(|b| b as u128);
    let modulus_of_a = match binary {
        Add | Subtract | Multiply | Raise | ShiftLeft => modulus,
        Remainder | Gcd => positive,
        BitAnd => b.number().filter(|&b| b >= 0).map(|_| 1 << 63),
        _ => None,
    };
    let a = left.bounds(modulus_of_a, evaluation)?;
    let plain = a.number().zip(b.number()).map(|(a, b)| binary.apply(a, b, &mut evaluation.steps));
    if let Some(result) = unless_overflow(plain) {
        return result;
    }
    let may_be_undefined = match binary {
        Divide | Remainder => b.least <= 0 && b.most >= 0,
        ShiftLeft | ShiftRight => b.least < 0,
        Raise => b.least < 0 && a.least <= 0 && a.most >= 0,
        _ => false,
    };
    if may_be_undefined {
        let is_certain = b.number().is_some() && binary != Raise;
        return Err(if is_certain { Undefined::NoSuchNumber } else { Undefined::TooLarge });
    }
    let bounds = match (binary, a.residue) {
        (Remainder | Gcd | BitAnd, Some(residue)) => {
            Bounds::of(binary.apply(residue as i64, b.least as i64, &mut evaluation.steps)?)
        }
        (Add, _) => a.plus(b),
        (Subtract, _) => a.plus(b.negated()),
        (Multiply, _) => a.times(b),
        (Divide, _) => a.over(b),
        (Raise, _) => a.to_the(b),
        (ShiftLeft, _) => a.times(Bounds::of(2).to_the(b)),
        (ShiftRight, _) => a.over(Bounds::of(2).to_the(b)),
        (Remainder, _) if a.least >= 0 && a.most < b.least => Bounds::new(a.least, a.most),
        (Remainder, _) if b.least > 0 => Bounds::new(0, b.most),
        (Min, _) => Bounds::new(a.least.min(b.least), a.most.min(b.most)),
        (Max, _) => Bounds::new(a.least.max(b.least), a.most.max(b.most)),
        (IsPower, _) => Bounds::truth([true, true]),
        _ => Bounds::UNKNOWN,
    };
    Ok(Bounds { residue: modulus.and_then(|modulus| residue(binary, a, b, modulus)), ..bounds })
}

/// The remainder of the operation's result by `modulus`, which is at most 2^63.
fn residue(binary: BinaryOp, a: Bounds, b: Bounds, modulus: u128) -> Option<u128> {
    let power = |base: u128| {
        let exponent = u64::try_from(b.number()?).ok()?;
        let bits = (0..u64::BITS - exponent.leading_zeros()).rev().map(|bit| exponent >> bit & 1);
        Some(bits.fold(1, |power, bit| {
            power * power % modulus * if bit == 1 { base } else { 1 } % modulus
        }))
    };
    let result = match binary {
        BinaryOp::Add => a.residue? + b.residue?,
        BinaryOp::Subtract => a.residue? + modulus - b.residue?,
        BinaryOp::Multiply => a.residue? * b.residue?,
        BinaryOp::Raise => power(a.residue?)?,
        BinaryOp::ShiftLeft => a.residue? * power(2)?,
        _ => return None,
    };
    Some(result % modulus)
}

#[cfg(test)]
mod tests;
