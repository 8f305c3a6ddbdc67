//! Decodes input files, and normalises typed text so that it can be compared.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use unicode_normalization::UnicodeNormalization;

/// The most bytes that the text of one position may have.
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

/// If `start` looks like the start of UTF-16 text, returns the function that reads a code unit in
/// its byte order. Without a byte order mark, the first character must be ASCII.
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

/// The part of a line before any `#`, or `None` if that part is blank. A spreadsheet saves an empty
/// row as separators and quotes alone, so those count as blank too.
pub fn without_comment(line: &str) -> Option<&str> {
    let text = line.split('#').next()?;
    text.chars().filter_map(fold).any(|c| !c.is_whitespace() && !",;\"".contains(c)).then_some(text)
}

/// Normalises a typed character. ASCII becomes lower case, and so do the look-alikes that keyboards
/// and word processors produce, such as full-width letters and typographic dashes. Invisible marks
/// and combining accents give `None`.
#[inline]
pub fn fold(c: char) -> Option<char> {
    Some(match c {
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{300}' | '\u{301}' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        'è' | 'È' | 'é' | 'É' => 'e',
        '、' => ',',
        '〜' | '∼' => '~',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Applies [`fold`] to each character.
pub fn folded(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return word.into();
    }
    word.chars().filter_map(fold).collect()
}

/// Normalises a name for comparison: applies [`fold`] and removes spaces, because the same Korean
/// name can be spaced in several ways. Hangul that arrives as separate letters, as it does from a
/// Mac, is joined into syllables.
pub fn unspaced(chars: impl Iterator<Item = char>) -> String {
    chars.nfc().filter_map(fold).filter(|c| !c.is_whitespace()).collect()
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
}
