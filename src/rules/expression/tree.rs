//! An expression as a tree, and its value. True is 1 and false is 0.

use super::arithmetic::{self, Number, or_overflow};

const STEPS_PER_NODE: u64 = 2;
/// For a function that loops over the digits of its argument.
const STEPS_PER_LOOP: u64 = 16;
const STEPS_PER_LARGE_PRIME: u64 = 300;

#[derive(Debug)]
pub enum Expression {
    Number(i64),
    /// An index into [`Evaluation::variables`]. Names are looked up once, by the parser.
    Variable(usize),
    Unary(UnaryOp, Box<Self>),
    Binary(BinaryOp, Box<[Self; 2]>),
    /// A chain such as `1 < k < n`: the first term, and then each comparison with the term on its
    /// right.
    Comparisons(Box<Self>, Vec<(Comparison, Self)>),
    And(Box<[Self; 2]>),
    Or(Box<[Self; 2]>),
    /// `x if test else y`, in the order `[test, x, y]`.
    IfElse(Box<[Self; 3]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnaryOp {
    Negative,
    Not,
    Root,
    Prime,
    Square,
    Fibonacci,
    Abs,
    Popcount,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BinaryOp {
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
    BitAnd,
    BitOr,
    Xor,
    ShiftLeft,
    ShiftRight,
}

/// A comparison operator, as its result when the left side is less than, equal to and greater than
/// the right. For example, `<=` is `[true, true, false]`.
pub type Comparison = [bool; 3];

#[inline]
pub fn compare(comparison: &Comparison, left: i64, right: i64) -> bool {
    comparison[usize::from(left >= right) + usize::from(left > right)]
}

/// The state of one evaluation: the values of the variables, and the budget steps used so far.
pub struct Evaluation<'a> {
    pub variables: &'a [i64],
    pub steps: u64,
}

impl Expression {
    /// Whether the expression is true or false, rather than a number.
    pub fn is_boolean(&self) -> bool {
        match self {
            Self::Number(_) | Self::Variable(_) => false,
            Self::Unary(unary, _) => matches!(
                unary,
                UnaryOp::Not | UnaryOp::Prime | UnaryOp::Square | UnaryOp::Fibonacci
            ),
            Self::Binary(binary, _) => *binary == BinaryOp::IsPower,
            Self::Comparisons(..) | Self::And(_) | Self::Or(_) => true,
            Self::IfElse(parts) => parts[1..].iter().all(Self::is_boolean),
        }
    }

    /// Whether the value depends on the variable with this index.
    pub fn mentions(&self, variable: usize) -> bool {
        let any = |parts: &[Self]| parts.iter().any(|part| part.mentions(variable));
        match self {
            Self::Number(_) => false,
            Self::Variable(index) => *index == variable,
            Self::Unary(_, x) => x.mentions(variable),
            Self::Binary(_, pair) | Self::And(pair) | Self::Or(pair) => any(&pair[..]),
            Self::IfElse(parts) => any(&parts[..]),
            Self::Comparisons(first, others) => {
                first.mentions(variable) || others.iter().any(|(_, term)| term.mentions(variable))
            }
        }
    }

    /// Evaluates the expression in 64 bits. Most nodes are leaves, so those are handled inline, and
    /// only the others pay for a function call.
    #[inline(always)]
    pub(super) fn plain_value(&self, evaluation: &mut Evaluation) -> Number {
        evaluation.steps += STEPS_PER_NODE;
        if let &Self::Variable(index) = self {
            Ok(evaluation.variables[index])
        } else if let &Self::Number(number) = self {
            Ok(number)
        } else {
            self.branch_value(evaluation)
        }
    }

    /// Evaluates an inner node from left to right. `and`, `or` and chains of comparisons
    /// short-circuit, so that `k > 1 and n % (k - 1) == 0` never divides by zero.
    fn branch_value(&self, evaluation: &mut Evaluation) -> Number {
        match self {
            Self::Number(_) | Self::Variable(_) => self.plain_value(evaluation),
            Self::Unary(unary, x) => unary.apply(x.plain_value(evaluation)?, &mut evaluation.steps),
            Self::Binary(binary, pair) => binary.apply(
                pair[0].plain_value(evaluation)?,
                pair[1].plain_value(evaluation)?,
                &mut evaluation.steps,
            ),
            Self::Comparisons(first, others) => {
                let mut left = first.plain_value(evaluation)?;
                for (comparison, term) in others {
                    let right = term.plain_value(evaluation)?;
                    if !compare(comparison, left, right) {
                        return Ok(0);
                    }
                    left = right;
                }
                Ok(1)
            }
            Self::And(pair) if pair[0].plain_value(evaluation)? == 0 => Ok(0),
            Self::Or(pair) if pair[0].plain_value(evaluation)? != 0 => Ok(1),
            Self::And(pair) | Self::Or(pair) => pair[1].plain_value(evaluation),
            Self::IfElse(parts) if parts[0].plain_value(evaluation)? != 0 => {
                parts[1].plain_value(evaluation)
            }
            Self::IfElse(parts) => parts[2].plain_value(evaluation),
        }
    }
}

impl UnaryOp {
    #[inline]
    pub fn apply(self, x: i64, steps: &mut u64) -> Number {
        *steps += match self {
            Self::Prime if !arithmetic::is_in_sieve(x) => STEPS_PER_LARGE_PRIME,
            Self::Root | Self::Square | Self::Fibonacci => STEPS_PER_LOOP,
            Self::Negative | Self::Not | Self::Prime | Self::Abs | Self::Popcount => 0,
        };
        match self {
            Self::Negative => or_overflow(x.checked_neg()),
            Self::Not => Ok((x == 0).into()),
            Self::Root => arithmetic::root(x),
            Self::Prime => Ok(arithmetic::is_prime(x).into()),
            Self::Square => Ok(arithmetic::is_square(x).into()),
            Self::Fibonacci => Ok(arithmetic::is_fibonacci(x).into()),
            Self::Abs => or_overflow(x.checked_abs()),
            Self::Popcount => Ok(x.unsigned_abs().count_ones().into()),
        }
    }
}

impl BinaryOp {
    #[inline]
    pub fn apply(self, a: i64, b: i64, steps: &mut u64) -> Number {
        if matches!(self, Self::Gcd | Self::IsPower) {
            *steps += STEPS_PER_LOOP;
        }
        match self {
            Self::Add => or_overflow(a.checked_add(b)),
            Self::Subtract => or_overflow(a.checked_sub(b)),
            Self::Multiply => or_overflow(a.checked_mul(b)),
            Self::Divide => arithmetic::quotient(a, b),
            Self::Remainder => arithmetic::remainder(a, b),
            Self::Raise => arithmetic::power(a, b),
            Self::Gcd => arithmetic::gcd(a, b),
            Self::Min => Ok(a.min(b)),
            Self::Max => Ok(a.max(b)),
            Self::IsPower => Ok(arithmetic::is_power(a, b).into()),
            Self::BitAnd => Ok(a & b),
            Self::BitOr => Ok(a | b),
            Self::Xor => Ok(a ^ b),
            Self::ShiftLeft => arithmetic::shift_left(a, b),
            Self::ShiftRight => arithmetic::shift_right(a, b),
        }
    }
}
