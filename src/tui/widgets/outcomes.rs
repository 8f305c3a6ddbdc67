//! Positions that were asked, each with a tick, or with a cross and the mistake that was made.

use super::prose::Prose;
use crate::i18n::{Message, width};
use crate::position::Position;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

/// For the mark before a position.
const INDENT: usize = 2;

pub struct Outcomes(Vec<(Message, Option<Message>)>);

impl Outcomes {
    pub fn of<'a>(asked: impl Iterator<Item = (&'a Position, Option<&'a Message>)>) -> Self {
        let in_words = |start: &Position| {
            let ending = start.ending.is_misere().then(|| start.ending_phrase().as_sentence());
            Message::sentences([start.state_in_words()].into_iter().chain(ending))
        };
        Self(asked.map(|(start, mistake)| (in_words(start), mistake.cloned())).collect())
    }

    fn rows(&self) -> impl Iterator<Item = ((&'static str, Tone), Prose)> {
        self.0.iter().map(|(start, mistake)| {
            let mut prose = Prose::of(start, Tone::Plain);
            let Some(mistake) = mistake else { return ((theme::TICK, Tone::Good), prose) };
            prose.line(mistake, Tone::Faint);
            ((theme::CROSS, Tone::Bad), prose)
        })
    }

    /// In which nothing wraps.
    pub fn width(&self) -> usize {
        let texts = self.0.iter().flat_map(|(start, mistake)| mistake.iter().chain([start]));
        INDENT + texts.map(width).max().unwrap_or(0)
    }

    pub fn height(&self, width: usize) -> usize {
        self.rows().map(|(_, prose)| prose.height(width.saturating_sub(INDENT))).sum()
    }

    pub fn draw(&self, pane: &mut Pane) {
        let mut y = 0;
        for ((mark, tone), prose) in self.rows() {
            pane.put(0, y, mark, tone);
            y += prose.draw(&mut pane.part(INDENT, y, usize::MAX, usize::MAX));
        }
    }
}
