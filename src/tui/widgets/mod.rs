//! Parts that several screens share, made from the kit.

mod animation;
pub mod celebration;
mod draft;
pub mod hint_card;
mod list;
mod look_back;
mod move_cursor;
mod move_picker;
mod outcomes;
pub mod page;
mod preview;
pub mod stars;
mod text_field;
pub mod timeline;
pub mod track;

pub use animation::{Animation, MoveAnimation};
pub use draft::Draft;
pub use list::{List, ListAction, Row, turn};
pub use look_back::LookBack;
pub use move_picker::MovePicker;
pub use outcomes::Outcomes;
pub use preview::{Picture, Preview};
pub use text_field::TextField;
