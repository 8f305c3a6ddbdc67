//! The first screen: the tracks to follow, the next thing to do, and everything else as tiles.

mod items;
mod lead;
mod screen;

pub use screen::HomeScreen;
