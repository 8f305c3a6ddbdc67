//! Paragraphs in several tones, wrapped to fit.

use std::fmt::Display;

use crate::i18n::Message;
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::Tone;

/// Keeps a key on the same line as what it does.
const NO_BREAK: char = '\u{a0}';

#[derive(Default)]
struct Paragraph {
    text: String,
    /// Each stretch: the byte at which it ends, its tone, and what a click on it does.
    tones: Vec<(usize, Tone, Option<Key>)>,
}

/// Text to draw. Unlike ratatui's `Paragraph`, it can tell its height, and parts of it can be
/// clicked.
#[derive(Default)]
pub struct Prose(Vec<Paragraph>);

impl Prose {
    pub fn of(text: impl Display, tone: Tone) -> Self {
        let mut prose = Self::default();
        prose.line(text, tone);
        prose
    }

    /// Starts a paragraph.
    pub fn line(&mut self, text: impl Display, tone: Tone) -> &mut Self {
        self.0.push(Paragraph::default());
        self.add(text, tone)
    }

    /// Goes on with the last paragraph.
    pub fn add(&mut self, text: impl Display, tone: Tone) -> &mut Self {
        self.push(&text.to_string(), tone, None)
    }

    /// Starts a paragraph with words that introduce what is added next.
    pub fn label(&mut self, text: impl Display, tone: Tone) -> &mut Self {
        self.line(format!("{text} "), tone)
    }

    /// Adds a key and what it does, which a click presses too.
    pub fn button(&mut self, key: Key, words: Message) -> &mut Self {
        self.add("  ", Tone::Plain).push_button(key, words)
    }

    pub fn button_on_a_new_line(&mut self, key: Key, words: Message) -> &mut Self {
        self.line("", Tone::Plain).push_button(key, words)
    }

    fn push_button(&mut self, key: Key, words: Message) -> &mut Self {
        self.push(&format!("[{}]{NO_BREAK}{words}", Message::from(key)), Tone::Key, Some(key))
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    fn push(&mut self, text: &str, tone: Tone, click: Option<Key>) -> &mut Self {
        if let Some(paragraph) = self.0.last_mut() {
            paragraph.text += text;
            paragraph.tones.push((paragraph.text.len(), tone, click));
        }
        self
    }

    /// Each line on the screen, as its paragraph and the bytes of it.
    fn wrapped(&self, width: usize) -> impl Iterator<Item = (&Paragraph, usize, usize)> {
        self.0.iter().flat_map(move |paragraph| {
            let options = textwrap::Options::new(width.max(1))
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::wrap(&paragraph.text, options).into_iter().scan(0, move |done, line| {
                let start = *done + paragraph.text[*done..].find(&*line)?;
                *done = start + line.len();
                Some((paragraph, start, *done))
            })
        })
    }

    pub fn height(&self, width: usize) -> usize {
        self.wrapped(width).count()
    }

    /// Gives the number of lines drawn.
    pub fn draw(&self, pane: &mut Pane) -> usize {
        #[cfg(test)]
        for (paragraph, start, end) in self.wrapped(pane.width()).skip(pane.height()) {
            crate::tui::tests::fitting::note_loss(&paragraph.text[start..end]);
        }
        self.draw_from(0, pane)
    }

    pub fn draw_from(&self, first: usize, pane: &mut Pane) -> usize {
        let mut y = 0;
        for (paragraph, mut start, end) in
            self.wrapped(pane.width()).skip(first).take(pane.height())
        {
            let mut x = 0;
            for &(until, tone, click) in &paragraph.tones {
                let until = until.clamp(start, end);
                let after =
                    pane.put(x, y, paragraph.text[start..until].replace(NO_BREAK, " "), tone);
                if let Some(key) = click {
                    pane.hit(x, y, after - x, 1, Hit::Key(key));
                }
                (x, start) = (after, until);
            }
            y += 1;
        }
        y
    }
}
