//! Rules, moves and the solver's reasons in words, for hints, tips, lessons and `analyze` alike.
//! All of it is ASCII.

mod analysis;
mod moves;
mod rules;
#[cfg(test)]
mod tests;
mod tips;
mod why;

pub use analysis::{Analysis, analyze};
pub use moves::Words;
pub use rules::{ending, glossary, how_to_type, in_full, piece, setting, summary};
pub use tips::{TIP_STEPS, tip};
pub use why::{verdict, why};

/// The first few numbers of what may be a million.
fn some_of(numbers: &[u64], separator: &str) -> String {
    const MOST: usize = 8;
    let shown = crate::text::join(numbers.iter().take(MOST), separator);
    if numbers.len() > MOST { format!("{shown}{separator}...") } else { shown }
}
