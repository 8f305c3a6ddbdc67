//! Decodes UTF-8 or UTF-16 input into chunks of UTF-8 that each end between words.
//!
//! Unlike `i18n::decode`, it never holds the whole file in memory, since a file may be far larger
//! than any valid input.

use std::io::{self, Read};

use crate::i18n::{fold, utf16_order};

/// How many bytes are read at a time.
pub const CHUNK_SIZE: usize = 1 << 16;

pub struct ChunkReader<'a> {
    input: &'a mut dyn Read,
    /// Bytes that are not decoded yet. Between reads, this is at most one incomplete character.
    raw: Vec<u8>,
    /// Decoded text after the last space. It may be an incomplete word, so it is held back for the
    /// next chunk.
    held: Vec<u8>,
    /// Converts two bytes to a code unit, if the input is UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
    started: bool,
    ended: bool,
}

/// Old DOS tools end a file with Ctrl-Z, so that counts as a space too.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

impl<'a> ChunkReader<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self { input, raw: Vec::new(), held: Vec::new(), utf16: None, started: false, ended: false }
    }

    /// Replaces `chunk` with the next chunk, which is empty only at the end of the input. A word as
    /// long as a whole chunk is split, so that endless input without spaces cannot exhaust memory.
    pub fn refill(&mut self, chunk: &mut Vec<u8>) -> io::Result<()> {
        chunk.clear();
        chunk.append(&mut self.held);
        while !self.ended {
            self.read_into(chunk)?;
            match chunk.iter().rposition(|&byte| is_space(byte)) {
                Some(space) if !self.ended => {
                    self.held.extend(chunk.drain(space + 1..));
                    break;
                }
                _ if chunk.len() >= CHUNK_SIZE => break,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_into(&mut self, chunk: &mut Vec<u8>) -> io::Result<()> {
        self.raw.reserve(CHUNK_SIZE);
        // A short read means the end of the input. Remember that, because reading from a terminal
        // again would wait for more typing.
        self.ended =
            (&mut self.input).take(CHUNK_SIZE as u64).read_to_end(&mut self.raw)? < CHUNK_SIZE;
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = utf16_order(&self.raw);
        }
        let whole = if self.ended { self.raw.len() } else { self.whole_characters() };
        let bytes = &self.raw[..whole];
        match self.utf16 {
            None if bytes.is_ascii() => chunk.extend_from_slice(bytes),
            None => String::from_utf8_lossy(bytes).chars().for_each(|c| push_normalized(chunk, c)),
            Some(unit) => {
                // An odd final byte means that the file was truncated. Decode it as U+FFFD, so that
                // it causes an error.
                let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
                for c in char::decode_utf16(units) {
                    push_normalized(chunk, c.unwrap_or(char::REPLACEMENT_CHARACTER));
                }
            }
        }
        self.raw.drain(..whole);
        Ok(())
    }

    /// Returns how many bytes of `raw` can be decoded without splitting a character that could be
    /// part of a number or a space. Those take at most three bytes in UTF-8. In UTF-16 they take
    /// one code unit, and a full read never splits a unit.
    fn whole_characters(&self) -> usize {
        let unfinished = match (self.utf16, &self.raw[..]) {
            (None, [.., 0xc0..=0xff]) => 1,
            (None, [.., 0xe0..=0xff, 0x80..=0xbf]) => 2,
            _ => 0,
        };
        self.raw.len() - unfinished
    }
}

/// Appends `c`, converting full-width digits and unusual spaces to ASCII and dropping invisible
/// marks. Letters are kept unchanged, so that an error message can quote them as typed.
fn push_normalized(chunk: &mut Vec<u8>, c: char) {
    if c.is_ascii() {
        chunk.push(c as u8);
    } else if let Some(folded) = fold(c) {
        let plain = if folded.is_alphabetic() { c } else { folded };
        chunk.extend_from_slice(plain.encode_utf8(&mut [0; 4]).as_bytes());
    }
}
