//! A condition as a tree, and its value for one take. True is 1 and false is 0.

use super::arithmetic::{self, Number, fitting};

const STEPS_PER_NODE: u64 = 2;
/// For a function that loops over the digits of its argument.
const STEPS_PER_LOOP: u64 = 16;
const STEPS_PER_LARGE_PRIME: u64 = 300;

#[derive(Debug)]
pub enum Expression {
    Number(i64),
    N,
    K,
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    /// `1 < k < n`: each holds between its own term and the one before.
    Comparisons(Box<Self>, Vec<(Comparison, Self)>),
    And(Box<[Self; 2]>),
    Or(Box<[Self; 2]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unary {
    Negative,
    Not,
    Root,
    Prime,
    Square,
    Fibonacci,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Raise,
    Gcd,
    Min,
    Max,
    IsPower,
}

/// The orderings for which it holds: less, equal and greater.
pub type Comparison = [bool; 3];

/// One take, and the work spent on it so far.
pub struct Trial {
    pub n: i64,
    pub k: i64,
    pub steps: u64,
}

impl Expression {
    /// Whether it is true or false, rather than a number.
    pub fn is_a_statement(&self) -> bool {
        match self {
            Self::Number(_) | Self::N | Self::K => false,
            Self::Unary(unary, _) => !matches!(unary, Unary::Negative | Unary::Root),
            Self::Binary(binary, _) => *binary == Binary::IsPower,
            Self::Comparisons(..) | Self::And(_) | Self::Or(_) => true,
        }
    }

    /// Most nodes are leaves, which this answers without a call.
    #[inline(always)]
    pub fn value(&self, trial: &mut Trial) -> Number {
        trial.steps += STEPS_PER_NODE;
        if let Self::K = self {
            Ok(trial.k)
        } else if let Self::N = self {
            Ok(trial.n)
        } else if let &Self::Number(number) = self {
            Ok(number)
        } else {
            self.value_of_a_branch(trial)
        }
    }

    /// Goes from left to right and no further than it must, so that `k < 60 and 2^k < n` is safe.
    fn value_of_a_branch(&self, trial: &mut Trial) -> Number {
        match self {
            Self::Number(_) | Self::N | Self::K => self.value(trial),
            Self::Unary(unary, x) => unary.of(x.value(trial)?, &mut trial.steps),
            Self::Binary(binary, pair) => {
                binary.of(pair[0].value(trial)?, pair[1].value(trial)?, &mut trial.steps)
            }
            Self::Comparisons(first, others) => {
                let mut left = first.value(trial)?;
                for (comparison, term) in others {
                    let right = term.value(trial)?;
                    if !comparison[(left.cmp(&right) as i8 + 1) as usize] {
                        return Ok(0);
                    }
                    left = right;
                }
                Ok(1)
            }
            Self::And(pair) if pair[0].value(trial)? == 0 => Ok(0),
            Self::Or(pair) if pair[0].value(trial)? != 0 => Ok(1),
            Self::And(pair) | Self::Or(pair) => pair[1].value(trial),
        }
    }
}

impl Unary {
    #[inline]
    fn of(self, x: i64, steps: &mut u64) -> Number {
        *steps += match self {
            Self::Prime if !arithmetic::is_quickly_tested(x) => STEPS_PER_LARGE_PRIME,
            Self::Root | Self::Square | Self::Fibonacci => STEPS_PER_LOOP,
            Self::Negative | Self::Not | Self::Prime => 0,
        };
        match self {
            Self::Negative => fitting(x.checked_neg()),
            Self::Not => Ok((x == 0).into()),
            Self::Root => arithmetic::root(x),
            Self::Prime => Ok(arithmetic::is_prime(x).into()),
            Self::Square => Ok(arithmetic::is_square(x).into()),
            Self::Fibonacci => Ok(arithmetic::is_fibonacci(x).into()),
        }
    }
}

impl Binary {
    #[inline]
    fn of(self, a: i64, b: i64, steps: &mut u64) -> Number {
        if matches!(self, Self::Gcd | Self::IsPower) {
            *steps += STEPS_PER_LOOP;
        }
        match self {
            Self::Add => fitting(a.checked_add(b)),
            Self::Subtract => fitting(a.checked_sub(b)),
            Self::Multiply => fitting(a.checked_mul(b)),
            Self::Divide => arithmetic::quotient(a, b),
            Self::Remainder => arithmetic::remainder(a, b),
            Self::Raise => arithmetic::power(a, b),
            Self::Gcd => arithmetic::gcd(a, b),
            Self::Min => Ok(a.min(b)),
            Self::Max => Ok(a.max(b)),
            Self::IsPower => Ok(arithmetic::is_power(a, b).into()),
        }
    }
}
