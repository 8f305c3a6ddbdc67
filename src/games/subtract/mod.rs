//! Subtraction games: take from one heap an amount that is listed, or that meets a condition.

mod definition;
mod rules;

pub type Subtract = super::heaps::Heaps<rules::Amounts>;
