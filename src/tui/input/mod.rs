//! From what a terminal sends, and when, to the keys, clicks and pastes that a person meant.

mod burst;
mod decoder;
mod held_enter;
mod keyboard;
#[cfg(test)]
mod tests;

pub use keyboard::{Input, Keyboard};
