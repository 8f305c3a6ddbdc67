//! Shortens test inputs and program output for display, and escapes unprintable characters.

use std::fmt::Write;

use crate::i18n::{printable, shorten, width};

const MAX_LINES: usize = 30;
const MAX_BYTES: usize = 600;
/// A text that is too long to show in full is cut to this many lines of this width.
const PREVIEW_LINES: usize = 5;
const PREVIEW_WIDTH: usize = 76;

pub fn fits(text: impl AsRef<[u8]>) -> bool {
    text.as_ref().len() <= MAX_BYTES && lines(text.as_ref()).count() <= MAX_LINES
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line))
}

/// Escapes control codes, invalid UTF-8, and invisible characters such as a byte order mark.
/// Without the escapes, a wrong answer could look just like the right one.
pub fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\t' => text.push(' '),
                _ if !c.is_ascii() && (c.is_whitespace() || width(c) == 0) => {
                    text.extend(c.escape_default())
                }
                _ => text.push(c),
            }
        }
        // Writing to a string cannot fail.
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    printable(&text)
}

pub fn shortened(line: &[u8], columns: usize) -> String {
    // A character takes at most four bytes, so there is no need to escape more than this prefix.
    shorten(visible(&line[..line.len().min(4 * columns + 4)]), columns)
}

/// Returns all the lines of the text if it is short enough, or else its first few lines.
pub fn start(text: &[u8]) -> Vec<String> {
    if fits(text) {
        return lines(text).map(visible).collect();
    }
    let mut lines = lines(text);
    let shown = lines.by_ref().take(PREVIEW_LINES).map(|line| shortened(line, PREVIEW_WIDTH));
    let mut shown: Vec<_> = shown.collect();
    if lines.next().is_some() {
        shown.push("...".into());
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_can_be_read_is_shown_as_it_is() {
        let printed = ["\u{feff}1\u{a0}답\t\x1b[2J\u{9b}\r\u{202e}".as_bytes(), b"\xff\0"].concat();
        assert_eq!(visible(&printed), r"\u{feff}1\u{a0}답 \u{1b}[2J\u{9b}\r\u{202e}\xff\u{0}");
    }

    #[test]
    fn long_text_keeps_its_start() {
        let numbered: String = (1..=99).map(|line| format!("{line}\r\n")).collect();
        assert_eq!(start(numbered.as_bytes()), ["1", "2", "3", "4", "5", "..."]);
        assert_eq!(start(&[b'7'; 9999]), ["7".repeat(PREVIEW_WIDTH - 3) + "..."]);
    }
}
