//! Printable worksheets of drills with an answer key, as text, HTML or JSON.

mod html;
mod item;
mod picture;
mod sheet;
mod text;

use std::io::{self, Write};

use serde::Serialize;

pub use html::write_html;
pub use sheet::{KeyPlacement, Sheet};
pub use text::write_text;

use super::console;
use crate::coach::{Drill, Question};

#[derive(Serialize)]
struct Json {
    drill: Drill,
    position: String,
    answers: Vec<String>,
}

pub fn write_json(
    out: &mut impl Write,
    mut questions: impl Iterator<Item = Question>,
) -> io::Result<()> {
    questions.try_for_each(|question| {
        let (position, answers) = (question.position.to_string(), question.answers());
        console::json_line(out, &Json { drill: question.drill, position, answers })
    })
}
