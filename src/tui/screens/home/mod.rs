//! The home screen: the path, a panel that shows what Enter opens, and tiles for everything else.

mod lead;
mod screen;
mod tiles;

pub use screen::HomeScreen;
