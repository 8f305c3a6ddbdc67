//! Pieces that several screens are built from.

mod chooser;
mod field;
mod list;
mod prose;
mod stepping;
mod table;

pub use chooser::Chooser;
pub use field::Field;
pub use list::{List, Row, turn};
pub use prose::Prose;
pub use table::Table;
