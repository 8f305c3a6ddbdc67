//! Measures text as a terminal shows it. A Hangul syllable is one character, three bytes and two
//! columns, so `len` and the padding of `format!` both get it wrong.

use std::fmt::Display;

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

const ELLIPSIS: &str = "...";
/// Combining marks take no room, so without this limit a short word could hold megabytes.
const MAX_CHARS_PER_COLUMN: usize = 4;

pub fn width(text: impl Display) -> usize {
    text.to_string().width()
}

/// How many columns the number takes.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// The number, or as many of its last digits as fit after an ellipsis.
pub fn last_digits(number: u64, columns: usize) -> String {
    let text = number.to_string();
    match digits(number).checked_sub(columns.max(1)) {
        None | Some(0) => text,
        Some(too_many) => format!("…{}", &text[too_many + 1..]),
    }
}

/// The longest start of `text` that fits in `columns`.
fn truncate(text: &str, columns: usize) -> &str {
    let limit = text.char_indices().nth(MAX_CHARS_PER_COLUMN * columns);
    text[..limit.map_or(text.len(), |(index, _)| index)].unicode_truncate(columns).0
}

/// The text, cut to at most `columns` with `...` where the rest was.
pub fn shorten(text: impl Display, columns: usize) -> String {
    let text = text.to_string();
    if truncate(&text, columns) == text {
        return text;
    }
    [truncate(&text, columns.saturating_sub(ELLIPSIS.width())), ELLIPSIS].concat()
}

/// Like [`shorten`], but cuts between words if at least one whole word fits.
pub fn shorten_phrase(text: impl Display, columns: usize) -> String {
    let text = text.to_string();
    if truncate(&text, columns) == text {
        return text;
    }
    // One column more, for the space after the last word that fits.
    let start = truncate(&text, (columns + 1).saturating_sub(ELLIPSIS.width()));
    match start.rsplit_once(' ').map(|(words, _)| words.trim_end_matches([',', ' ', '·'])) {
        None | Some("") => shorten(text, columns),
        Some(words) => [words, ELLIPSIS].concat(),
    }
}

/// Pads `text` with spaces to `columns`. Given the number of spaces, `before` returns how many of
/// them go on the left.
fn padded(text: impl Display, columns: usize, before: fn(usize) -> usize) -> String {
    let text = text.to_string();
    let spare = columns.saturating_sub(text.width());
    [" ".repeat(before(spare)), text, " ".repeat(spare - before(spare))].concat()
}

pub fn align_left(text: impl Display, columns: usize) -> String {
    padded(text, columns, |_| 0)
}

pub fn align_right(text: impl Display, columns: usize) -> String {
    padded(text, columns, |spare| spare)
}

pub fn centred(text: impl Display, columns: usize) -> String {
    padded(text, columns, |spare| spare / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns() {
        assert_eq!(width("님 게임"), 7);
        assert_eq!(
            [7, 6, 5, 4].map(|most| shorten("님 게임", most)),
            ["님 게임", "님 ...", "님...", "..."]
        );
        assert_eq!(
            [align_left, align_right, centred].map(|pad| pad("님", 5)),
            ["님   ", "   님", " 님  "]
        );
    }

    #[test]
    fn a_phrase_is_cut_between_words() {
        assert_eq!(
            [18, 17, 12, 11, 6].map(|most| shorten_phrase("돌 더미, 필승 전략", most)),
            ["돌 더미, 필승 전략", "돌 더미, 필승...", "돌 더미...", "돌 더미...", "돌..."]
        );
    }

    #[test]
    fn a_ligature_may_be_narrower_than_its_letters() {
        assert_eq!(shorten("\u{644}\u{627}", 10), "\u{644}\u{627}");
    }

    #[test]
    fn marks_without_a_width_cannot_make_a_word_endless() {
        assert!(shorten(format!("a{}", "\u{301}".repeat(99_999)), 10).len() < 100);
    }
}
