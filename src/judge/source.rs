//! Turns a file, however it was saved, into pieces of plain text that each end between words.
//! Unlike `i18n::decode` it never holds the whole file, which may be far larger than its problem.

use std::io::{self, Read};

use crate::i18n::{fold, utf16_order};

/// How many bytes are read at a time.
pub const PIECE: usize = 1 << 16;

pub struct Source<'a> {
    input: &'a mut dyn Read,
    /// Not decoded yet: between pieces, the start of a character at most.
    raw: Vec<u8>,
    /// Decoded, but perhaps only the start of a word.
    held: Vec<u8>,
    utf16: Option<fn([u8; 2]) -> u16>,
    started: bool,
    ended: bool,
}

/// Old DOS tools end a file with Ctrl-Z, so that counts as a space too.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

impl<'a> Source<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self { input, raw: Vec::new(), held: Vec::new(), utf16: None, started: false, ended: false }
    }

    /// Replaces `piece` with the next one, which is empty only at the end. A word as long as a
    /// whole piece is cut, so that endless input without a space cannot fill the memory.
    pub fn refill(&mut self, piece: &mut Vec<u8>) -> io::Result<()> {
        piece.clear();
        piece.append(&mut self.held);
        while !self.ended {
            self.read_into(piece)?;
            match piece.iter().rposition(|&byte| is_space(byte)) {
                Some(space) if !self.ended => {
                    self.held.extend(piece.drain(space + 1..));
                    break;
                }
                _ if piece.len() >= PIECE => break,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_into(&mut self, piece: &mut Vec<u8>) -> io::Result<()> {
        self.raw.reserve(PIECE);
        // A terminal must not be asked again once it has said that the input is over.
        self.ended = (&mut self.input).take(PIECE as u64).read_to_end(&mut self.raw)? < PIECE;
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = utf16_order(&self.raw);
        }
        let whole = if self.ended { self.raw.len() } else { self.whole_characters() };
        let bytes = &self.raw[..whole];
        match self.utf16 {
            None if bytes.is_ascii() => piece.extend_from_slice(bytes),
            None => String::from_utf8_lossy(bytes).chars().for_each(|c| push_plain(piece, c)),
            Some(unit) => {
                // Half a unit means a file that was cut short, and so must not pass unseen.
                let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
                for c in char::decode_utf16(units) {
                    push_plain(piece, c.unwrap_or(char::REPLACEMENT_CHARACTER));
                }
            }
        }
        self.raw.drain(..whole);
        Ok(())
    }

    /// How much of `raw` can be decoded without cutting a character that a number or a space
    /// might be made of. In UTF-16 each of those is one unit, and a piece is whole units.
    fn whole_characters(&self) -> usize {
        let unfinished = match (self.utf16, &self.raw[..]) {
            (None, [.., 0xc0..=0xff]) => 1,
            (None, [.., 0xe0..=0xff, 0x80..=0xbf]) => 2,
            _ => 0,
        };
        self.raw.len() - unfinished
    }
}

/// Makes wide digits and odd spaces ASCII. Letters stay as they are, for a message to quote.
fn push_plain(piece: &mut Vec<u8>, c: char) {
    if c.is_ascii() {
        piece.push(c as u8);
    } else if let Some(folded) = fold(c) {
        let plain = if folded.is_alphabetic() { c } else { folded };
        piece.extend_from_slice(plain.encode_utf8(&mut [0; 4]).as_bytes());
    }
}
