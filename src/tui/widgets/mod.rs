//! Pieces that screens are built from.

mod animation;
mod board_page;
mod chooser;
mod draft;
pub mod hint_text;
mod list;
mod move_list;
mod prose;
mod stepping;
mod text_field;
pub mod timeline;

pub use animation::Animation;
pub use board_page::BoardPage;
pub use chooser::Chooser;
pub use draft::Draft;
pub use list::{List, ListAction, Row, turn};
pub use prose::Prose;
pub use text_field::TextField;
