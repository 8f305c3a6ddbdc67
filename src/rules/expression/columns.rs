//! Evaluates an expression for many values of one variable at once.
//!
//! Walking the tree costs more than the arithmetic in it. So for a loop the tree is walked once,
//! and each node works on a whole column of numbers.

use super::arithmetic::{quotient, remainder};
use super::tree::{BinaryOp, Evaluation, Expression, compare};

/// What one number of a column costs, in steps of the budget: usually, and with a division.
const STEPS: u64 = 1;
const STEPS_TO_DIVIDE: u64 = 5;

/// The values of one variable, with the work that evaluating expressions for them has taken.
#[derive(Default)]
pub struct Batch {
    pub variable: usize,
    pub values: Vec<i64>,
    pub steps: u64,
    /// Columns that are no longer in use, kept so as not to allocate for each batch.
    spare: Vec<Vec<i64>>,
}

/// Replaces each number in `left` by what `apply` makes of it and its neighbour in `right`.
#[inline(always)]
fn combine(
    left: &mut [i64],
    right: &[i64],
    mut apply: impl FnMut(i64, i64) -> Option<i64>,
) -> Option<()> {
    for (a, &b) in left.iter_mut().zip(right) {
        *a = apply(*a, b)?;
    }
    Some(())
}

impl Batch {
    /// The expression's value for each of [`Self::values`]. The other variables are as given.
    ///
    /// Both sides of `and`, `or` and `if` are worked out, needed or not. So `None` says only that
    /// some part has no value somewhere, and the caller must then try the values one by one.
    pub fn column(&mut self, expression: &Expression, variables: &[i64]) -> Option<Vec<i64>> {
        let count = self.values.len() as u64;
        match expression {
            Expression::Variable(index) if *index == self.variable => {
                let mut column = self.empty_column();
                column.extend_from_slice(&self.values);
                Some(column)
            }
            Expression::Number(_) | Expression::Variable(_) => self.constant(expression, variables),
            _ if !expression.mentions(self.variable) => self.constant(expression, variables),
            Expression::Unary(unary, x) => {
                let mut column = self.column(x, variables)?;
                self.steps += count * STEPS;
                for x in &mut column {
                    *x = unary.apply(*x, &mut self.steps).ok()?;
                }
                Some(column)
            }
            Expression::Binary(binary, pair) => self.binary(*binary, pair, variables),
            Expression::And(pair) => self.binary(BinaryOp::BitAnd, pair, variables),
            Expression::Or(pair) => self.binary(BinaryOp::BitOr, pair, variables),
            Expression::Comparisons(first, others) => {
                let (mut holds, mut left) = (self.filled(1), self.column(first, variables)?);
                for (comparison, term) in others {
                    let right = self.column(term, variables)?;
                    self.steps += count * STEPS;
                    for ((holds, &a), &b) in holds.iter_mut().zip(&left).zip(&right) {
                        *holds &= i64::from(compare(comparison, a, b));
                    }
                    self.recycle(std::mem::replace(&mut left, right));
                }
                self.recycle(left);
                Some(holds)
            }
            Expression::IfElse(parts) => {
                let [test, x, y] = parts.each_ref().map(|part| self.column(part, variables));
                let (mut test, x, y) = (test?, x?, y?);
                self.steps += count * STEPS;
                for ((test, &x), &y) in test.iter_mut().zip(&x).zip(&y) {
                    *test = if *test != 0 { x } else { y };
                }
                self.spare.extend([x, y]);
                Some(test)
            }
        }
    }

    /// Takes back a column that has been used.
    pub fn recycle(&mut self, column: Vec<i64>) {
        self.spare.push(column);
    }

    fn empty_column(&mut self) -> Vec<i64> {
        let mut column = self.spare.pop().unwrap_or_default();
        column.clear();
        column
    }

    fn filled(&mut self, value: i64) -> Vec<i64> {
        let mut column = self.empty_column();
        column.resize(self.values.len(), value);
        column
    }

    fn constant(&mut self, expression: &Expression, variables: &[i64]) -> Option<Vec<i64>> {
        let mut evaluation = Evaluation { variables, steps: 0 };
        let value = expression.value(&mut evaluation).ok()?;
        self.steps += evaluation.steps;
        Some(self.filled(value))
    }

    fn binary(
        &mut self,
        binary: BinaryOp,
        [left, right]: &[Expression; 2],
        variables: &[i64],
    ) -> Option<Vec<i64>> {
        let (mut left, right) = (self.column(left, variables)?, self.column(right, variables)?);
        let divides = matches!(binary, BinaryOp::Divide | BinaryOp::Remainder | BinaryOp::Raise);
        self.steps += left.len() as u64 * if divides { STEPS_TO_DIVIDE } else { STEPS };
        // The commonest operations have loops of their own, which need not ask what to do each time.
        match binary {
            BinaryOp::Add => combine(&mut left, &right, i64::checked_add),
            BinaryOp::Subtract => combine(&mut left, &right, i64::checked_sub),
            BinaryOp::Multiply => combine(&mut left, &right, i64::checked_mul),
            BinaryOp::Divide => combine(&mut left, &right, |a, b| quotient(a, b).ok()),
            BinaryOp::Remainder => combine(&mut left, &right, |a, b| remainder(a, b).ok()),
            _ => combine(&mut left, &right, |a, b| binary.apply(a, b, &mut self.steps).ok()),
        }?;
        self.recycle(right);
        Some(left)
    }
}
