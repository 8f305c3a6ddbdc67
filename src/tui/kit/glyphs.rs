//! The glyphs, one for each meaning, and the ASCII characters that stand in for them.

use ratatui::buffer::Buffer;

use super::palette::Tone;
use crate::i18n::Language;
use crate::rules::{ChessPiece, Ending};

pub const TRAP: &str = "◎";
/// Stars are the score, and mean nothing else.
pub const STAR: &str = "★";
pub const NO_STAR: &str = "☆";
pub const LIFE: &str = "♥";
pub const NO_LIFE: &str = "♡";
pub const STONE: &str = "●";
pub const EMPTY: &str = "○";
pub const GONE: &str = "×";
pub const POINTER: &str = "▸";
pub const UP: &str = "▲";
pub const DOWN: &str = "▼";
pub const WALL: &str = "╳";
pub const DOT: &str = "·";
pub const IN_REACH: &str = "•";
pub const BAR: &str = "━";
pub const BLOCK: &str = "■";
pub const CUT: &str = "┃";
pub const TICK: &str = "✓";
pub const CROSS: &str = "✗";
/// A game of the match.
pub const CROWN: &str = "♛";
pub const POISON: &str = "☠";
/// A mistake of the computer's, which is a chance for the player.
pub const CHANCE: &str = "!";

/// The sign of the player who has this tone.
pub fn player(tone: Tone) -> &'static str {
    if tone == Tone::Rival { "◆" } else { STONE }
}

/// The sign for a cell where that player has been.
pub fn footprint(tone: Tone) -> &'static str {
    if tone == Tone::Rival { "◇" } else { EMPTY }
}

/// The sign for the cell where a game ends, which wins or in misère play loses.
pub fn finish(ending: Ending) -> (&'static str, Tone) {
    if ending.is_misere() { (CROSS, Tone::Bad) } else { ("⚑", Tone::Strong) }
}

/// The token of a grid, which is a plain counter if it moves like no one piece.
pub fn token(piece: Option<ChessPiece>) -> &'static str {
    match piece {
        Some(ChessPiece::King) => "♚",
        Some(ChessPiece::Rook) => "♜",
        Some(ChessPiece::Bishop) => "♝",
        Some(ChessPiece::Queen) => "♛",
        Some(ChessPiece::Knight) => "♞",
        None => STONE,
    }
}

/// Each ASCII character, and the glyphs that it stands in for.
const STAND_INS: [(char, &str); 27] = [
    ('*', "★"),
    ('O', "●♥"),
    ('o', "○•"),
    ('T', "◎"),
    ('@', "◆"),
    ('%', "◇"),
    ('F', "⚑"),
    ('x', "×✗"),
    ('+', "✓┏┓┗┛"),
    ('>', "▸→›▶"),
    ('<', "◂←‹"),
    ('^', "▲↑"),
    ('v', "↓▼"),
    ('K', "♚"),
    ('R', "♜"),
    ('B', "♝"),
    ('Q', "♛"),
    ('N', "♞"),
    ('#', "█■"),
    ('P', "☠"),
    ('/', "╳"),
    ('.', "·▄╭╮…♡▪"),
    ('\'', "▀╰╯"),
    ('-', "─☆"),
    ('_', "▁"),
    ('=', "━"),
    ('|', "│┃▮▌"),
];

fn stand_in(glyph: &str) -> char {
    STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(glyph)).map_or('?', |&(ascii, _)| ascii)
}

/// For text that leaves the screen, and must look as it did there.
pub fn in_ascii(text: &str) -> String {
    let language = Language::current();
    text.chars().map(|c| if language.has_char(c) { c } else { stand_in(&c.to_string()) }).collect()
}

/// Converts a finished frame, so that no screen can forget to. The language keeps its letters.
pub fn make_ascii(buffer: &mut Buffer) {
    let language = Language::current();
    let is_kept = |glyph: &str| glyph.is_ascii() || glyph.chars().all(|c| language.has_char(c));
    for cell in buffer.content.iter_mut().filter(|cell| !is_kept(cell.symbol())) {
        cell.set_char(stand_in(cell.symbol()));
    }
}

/// The signs of code page 437 that screens use, and others with the nearest that it has.
const IN_CODE_PAGE_437: &str = "─│┌┐└┘█▀▄▌▐■·░▒▓";
const NEAREST_IN_CODE_PAGE_437: [&str; 2] = ["╭╮╰╯┏┓┗┛━┃✓▪•▮‹›", "┌┐└┘╔╗╚╝═║√■∙█«»"];

/// Like [`make_ascii`], but keeps the lines and blocks that the font of Linux's console has.
pub fn fit_linux_console(buffer: &mut Buffer) {
    let (language, [missing, nearest]) = (Language::current(), NEAREST_IN_CODE_PAGE_437);
    let is_kept = |c: char| language.has_char(c) || IN_CODE_PAGE_437.contains(c);
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().chars().all(is_kept)) {
        let pair =
            missing.chars().zip(nearest.chars()).find(|pair| cell.symbol().starts_with(pair.0));
        cell.set_char(pair.map_or_else(|| stand_in(cell.symbol()), |pair| pair.1));
    }
}
