//! Pieces that several screens are built from.

mod board_page;
mod chooser;
mod draft;
mod field;
mod list;
mod move_list;
mod prose;
mod stepping;

pub use board_page::BoardPage;
pub use chooser::Chooser;
pub use draft::Draft;
pub use field::Field;
pub use list::{List, Row, turn};
pub use prose::Prose;
