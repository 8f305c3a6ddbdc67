//! The arithmetic that people write in `if=` and in `to=`: its symbols, its grammar and its values.

mod arithmetic;
mod bounds;
mod columns;
mod negation;
mod parser;
mod symbols;
mod tree;

pub use arithmetic::Undefined;
pub use columns::Batch;
pub use negation::unclear_negation;
pub use parser::Parser;
pub use symbols::{Subject, Symbols};
pub use tree::{Evaluation, Expression};
