//! Text as people save it, and text made safe to show.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// The most input that one position may take.
pub const MAX_INPUT: usize = 64 << 20;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Broken sequences become U+FFFD,
/// so that the parser can name the word they are in.
pub fn decode(bytes: &[u8]) -> String {
    let text = match utf16_order(bytes) {
        Some(unit) => {
            let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            String::from_utf16_lossy(&units.collect::<Vec<_>>()).into()
        }
        None => String::from_utf8_lossy(bytes),
    };
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// How to read a UTF-16 unit, if the text starts like UTF-16.
pub fn utf16_order(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Lines of a stream, decoded like [`decode`] and handed over as soon as each is complete.
/// A line is cut off just past [`MAX_INPUT`], which the parser then refuses.
pub fn lines<'a>(mut input: impl BufRead + 'a) -> impl Iterator<Item = io::Result<String>> + 'a {
    let mut ready = Vec::new().into_iter();
    let mut cut_off = false;
    let mut refill = move || -> io::Result<Vec<String>> {
        if std::mem::take(&mut cut_off) {
            input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if utf16_order(input.fill_buf()?).is_some() {
            input.read_to_end(&mut bytes)?;
        } else {
            // The slack leaves room for a byte order mark and the line's end.
            let most = MAX_INPUT + 8;
            (&mut input).take(most as u64).read_until(b'\n', &mut bytes)?;
            cut_off = bytes.len() == most && !bytes.ends_with(b"\n");
        }
        Ok(decode(&bytes).lines().map(String::from).collect())
    };
    std::iter::from_fn(move || {
        if ready.len() == 0 {
            match refill() {
                Ok(lines) => ready = lines.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        ready.next().map(Ok)
    })
}

/// Folds what keyboards and word processors make of ASCII back into it, in lower case.
/// Invisible marks give `None`.
#[inline]
pub fn fold(c: char) -> Option<char> {
    Some(match c {
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{300}' | '\u{301}' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        'è' | 'È' | 'é' | 'É' => 'e',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// The text with each character through [`fold`].
pub fn folded(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return word.into();
    }
    word.chars().filter_map(fold).collect()
}

/// Spells out control codes, so that a terminal shows them rather than obeys them.
pub fn printable(text: &str) -> String {
    escape(text, |c| {
        c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    })
}

/// Spells out everything beyond ASCII.
pub fn ascii(text: &str) -> String {
    escape(text, |c| !c.is_ascii())
}

fn escape(text: &str, unwanted: impl Fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if unwanted(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A user's word, fit for a message: quoted, short and printable.
pub fn quote(word: &str) -> String {
    format!("\"{}\"", printable(&shorten(word, 40)))
}

/// A file's name, fit for a message.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The text, cut to at most `most` characters with `...` where the rest was.
pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.into();
    }
    let kept = text.chars().take(most.saturating_sub(3));
    kept.chain("...".chars()).collect()
}

/// How many digits the number is written with.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// `1 stone`, `3 stones`.
pub fn count(number: impl Into<u128>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// The items with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `1, 3 or 4`, with `last` as the word before the final item.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", join(rest, ", ")),
        _ => join(items, ""),
    }
}

/// The text with its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    let first = chars.next().map(|c| c.to_ascii_uppercase());
    first.into_iter().chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_read_the_same_however_they_were_saved() {
        let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            let text = format!("{mark}nim 1\r\n\r\nnim 2");
            text.encode_utf16().flat_map(unit).collect()
        };
        for bytes in [
            b"\xef\xbb\xbfnim 1\r\n\r\nnim 2\r\n".to_vec(),
            b"nim 1\r\rnim 2\r\x1a".to_vec(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ] {
            let read: Vec<_> = lines(&bytes[..]).map(Result::unwrap).collect();
            assert_eq!(read, ["nim 1", "", "nim 2"]);
        }
    }

    #[test]
    fn quoting_disarms_control_codes_and_shortens() {
        assert_eq!(quote("a\x1b[2J\u{9b}"), r#""a\u{1b}[2J\u{9b}""#);
        assert_eq!(quote(&"9".repeat(99)).len(), 42);
    }
}
