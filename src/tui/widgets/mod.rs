//! Pieces that screens are built from.

mod animation;
mod board_page;
mod chooser;
mod draft;
pub mod hint_text;
mod list;
mod move_list;
mod outcomes;
mod prose;
mod stepping;
mod text_field;
pub mod tile;
pub mod timeline;
pub mod trophies;

pub use animation::Animation;
pub use board_page::BoardPage;
pub use chooser::Chooser;
pub use draft::Draft;
pub use list::{List, ListAction, Row, turn};
pub use outcomes::Outcomes;
pub use prose::Prose;
pub use text_field::TextField;
