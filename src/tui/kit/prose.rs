//! Paragraphs in several tones, wrapped to fit.

use std::fmt::Display;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::palette::Tone;
use super::pane::{Focus, Hit, Pane};
use super::{chip, glyphs};
use crate::i18n::Message;
use crate::tui::keys::Key;

/// Keeps a key on the same line as what it does.
const NO_BREAK: &str = "\u{a0}";

#[derive(Clone, Copy)]
enum Span {
    Text(Tone),
    /// The chip of a key, and the words after it. A click on either presses that key.
    Chip(Key),
    KeyWords(Key, Tone),
    /// Where the next character that is typed will go.
    Caret,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    /// Each with the byte at which it ends.
    spans: Vec<(usize, Span)>,
}

impl Paragraph {
    /// The bytes of each line.
    fn wrapped(&self, width: usize) -> Vec<Range<usize>> {
        let options = textwrap::Options::new(width.max(1))
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&self.text, options).into_iter().scan(0, |done, line| {
            let start = *done + self.text[*done..].find(&*line)?;
            *done = start + line.len();
            Some(start..*done)
        });
        let mut lines: Vec<_> = lines.collect();
        // A word alone on the last line looks lost, so it gets the one before it for company.
        if let [.., before, last] = &mut lines[..]
            && !self.text[last.clone()].contains(' ')
            && let Some(space) = self.text[before.clone()].rfind(' ')
            && self.text[before.start + space + 1..last.end].width() <= width
        {
            (before.end, last.start) = (before.start + space, before.start + space + 1);
        }
        lines
    }

    fn draw_line(&self, pane: &mut Pane, y: usize, line: Range<usize>) {
        let (mut x, mut start) = (0, line.start);
        for &(end, span) in &self.spans {
            let end = end.clamp(start, line.end);
            let text = self.text[start..end].replace(NO_BREAK, " ");
            if text.is_empty() {
                continue;
            }
            let after = match span {
                Span::Text(tone) => pane.put(x, y, text, tone),
                Span::Chip(key) => chip::key(pane, x, y, Message::from(key)),
                Span::KeyWords(_, tone) => {
                    if tone == Tone::You {
                        pane.focus(x, y, Focus::Item);
                    }
                    pane.put(x, y, text, tone)
                }
                Span::Caret => {
                    pane.focus(x, y, Focus::Caret);
                    pane.put(x, y, text, Tone::You)
                }
            };
            if let Span::Chip(key) | Span::KeyWords(key, _) = span {
                pane.hit(x, y, after - x, 1, Hit::Key(key));
            }
            (x, start) = (after, end);
        }
    }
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
        self.push(text, Span::Text(tone))
    }

    /// Starts a paragraph with words that introduce what is added next.
    pub fn label(&mut self, text: impl Display, tone: Tone) -> &mut Self {
        self.line(format!("{text} "), tone)
    }

    /// Adds a key and what it does. Use the same words as the footer has for that key.
    pub fn button(&mut self, key: Key, words: Message) -> &mut Self {
        self.add("  ", Tone::Plain).push(format!("[{}]", Message::from(key)), Span::Chip(key));
        self.push(format!(" {words}").replace(' ', NO_BREAK), Span::KeyWords(key, Tone::Plain))
    }

    /// Starts a paragraph with one of several answers, after the key that gives it.
    pub fn choice(&mut self, key: Key, words: &Message, pointed_at: Key) -> &mut Self {
        let (pointer, tone) =
            if key == pointed_at { (glyphs::POINTER, Tone::You) } else { (" ", Tone::Plain) };
        // Chips on lines that touch would run together, so the key is plain text.
        let text = format!("{pointer} {}. {words}", Message::from(key));
        self.line("", tone).push(text, Span::KeyWords(key, tone))
    }

    /// Adds what has been typed so far, with a caret after it that takes the focus.
    pub fn typed(&mut self, text: &str) -> &mut Self {
        self.add(text, Tone::You).push("_", Span::Caret)
    }

    fn push(&mut self, text: impl Display, span: Span) -> &mut Self {
        if let Some(paragraph) = self.0.last_mut() {
            paragraph.text += &text.to_string();
            paragraph.spans.push((paragraph.text.len(), span));
        }
        self
    }

    fn lines(&self, width: usize) -> impl Iterator<Item = (&Paragraph, Range<usize>)> {
        self.0.iter().flat_map(move |it| it.wrapped(width).into_iter().map(move |line| (it, line)))
    }

    pub fn height(&self, width: usize) -> usize {
        self.lines(width).count()
    }

    /// Returns the number of lines drawn.
    pub fn draw(&self, pane: &mut Pane) -> usize {
        #[cfg(test)]
        for (paragraph, line) in self.lines(pane.width()).skip(pane.height()) {
            crate::tui::tests::fitting::note_loss(&paragraph.text[line]);
        }
        self.draw_from(0, pane)
    }

    /// Like [`Self::draw`], for text that scrolls: the lines before `first` are left out.
    pub fn draw_from(&self, first: usize, pane: &mut Pane) -> usize {
        let shown = self.lines(pane.width()).skip(first).take(pane.height());
        shown.enumerate().map(|(y, (paragraph, line))| paragraph.draw_line(pane, y, line)).count()
    }

    /// Draws each line in the middle of the pane's width.
    pub fn draw_centred(&self, pane: &mut Pane) {
        for (y, (paragraph, line)) in self.lines(pane.width()).enumerate() {
            let width = paragraph.text[line.clone()].width();
            paragraph.draw_line(&mut pane.middle(width, usize::MAX), y, line);
        }
    }
}
