//! Colours and glyphs. Every meaning has a glyph as well as a colour, and the terminal's own
//! foreground and background are kept, so that light themes work.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::i18n::Language;
use crate::play::Player;
use crate::rules::ChessPiece;
use crate::store::Colours;

/// What a piece of text means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    /// The bar at the top.
    Title,
    Key,
    /// A number in reach, where it has no box.
    Reach,
    Stone,
    /// What the cursor is on.
    Chosen,
    /// The moves of you or player 1, and those of the computer or player 2.
    Own,
    Rival,
    /// For the person at the keyboard.
    Good,
    Bad,
}

/// Each of the 256 colours in use, and its code on a terminal that has 8 or 16.
pub const BASIC_COLOURS: [(u8, &str); 8] = [
    (32, "36"),
    (33, "36"),
    (34, "32"),
    (134, "35"),
    (166, "33"),
    (172, "33"),
    (197, "31"),
    // One that has no grey keeps its plain colour.
    (244, "39;90"),
];

pub fn style(colours: Colours, tone: Tone) -> Style {
    // Blue against orange stays apart in every common kind of colour blindness.
    const BLUE: Color = Color::Indexed(33);
    const ORANGE: Color = Color::Indexed(166);
    let plain = Style::new();
    // All are of middling brightness, to show on black and on white: the named yellow does not.
    let colour = match (colours, tone) {
        (_, Tone::Title) => return plain.reversed().bold(),
        (_, Tone::Reach) => return style(colours, Tone::Key).underlined(),
        (Colours::None, Tone::Faint) => return plain.dim(),
        (Colours::Default, Tone::Faint) => Some(Color::Indexed(244)),
        (Colours::Default, Tone::Key | Tone::Stone) => Some(Color::Indexed(32)),
        (Colours::Default, Tone::Chosen | Tone::Own) => Some(Color::Indexed(172)),
        (Colours::Default, Tone::Rival) => Some(Color::Indexed(134)),
        (Colours::Default, Tone::Good) => Some(Color::Indexed(34)),
        (Colours::Default, Tone::Bad) => Some(Color::Indexed(197)),
        (Colours::HighContrast, Tone::Good) => Some(BLUE),
        (Colours::HighContrast, Tone::Chosen | Tone::Own | Tone::Bad) => Some(ORANGE),
        _ => None,
    };
    let style = colour.map_or(plain, |colour| plain.fg(colour));
    if matches!(tone, Tone::Plain | Tone::Faint | Tone::Stone) { style } else { style.bold() }
}

/// Each player's own colour.
pub fn player_tone(player: Player) -> Tone {
    if matches!(player, Player::Computer | Player::Two) { Tone::Rival } else { Tone::Own }
}

/// Each player's marker where it stands, and where it has stood.
pub fn player_glyphs(player: Player) -> [&'static str; 2] {
    if player_tone(player) == Tone::Rival { ["◆", "◇"] } else { [NOW, "○"] }
}

/// A number line's marker as the player who moved it left it, or as it stands before any move.
pub fn marker(moved_by: Option<Player>) -> (&'static str, Tone) {
    moved_by.map_or((NOW, Tone::Stone), |player| (player_glyphs(player)[0], player_tone(player)))
}

pub const STAR: &str = "★";
pub const NO_STAR: &str = "☆";
pub const HALF_SHADE: &str = "▒";
pub const LIGHT_SHADE: &str = "░";
pub const LIFE: &str = "♥";
pub const NO_LIFE: &str = "♡";
pub const NOW: &str = "●";
pub const GONE: &str = "×";
pub const POINTER: &str = "▸";
pub const UP: &str = "▲";
pub const BLOCKED: &str = "░";
pub const SOLID: &str = "█";
pub const DOT: &str = "·";
pub const IN_REACH: &str = "○";
pub const BAR: &str = "━";
pub const FINISH: &str = "⚑";
pub const DONE: &str = "●";
pub const NOT_DONE: &str = "○";
pub const STAIR: &str = "░";
pub const CUT: &str = "┃";
pub const TICK: &str = "✓";
pub const CROSS: &str = "✗";
pub const POISON: &str = "☠";
/// A mistake of the computer's.
pub const CHANCE: &str = "!";

/// The token of a grid, which is a plain counter if it moves like no one piece.
pub fn token(piece: Option<ChessPiece>) -> &'static str {
    match piece {
        Some(ChessPiece::King) => "♚",
        Some(ChessPiece::Rook) => "♜",
        Some(ChessPiece::Bishop) => "♝",
        Some(ChessPiece::Queen) => "♛",
        Some(ChessPiece::Knight) => "♞",
        None => NOW,
    }
}

/// A playing piece in lines of text: as it stands, and just taken.
pub struct Sprite {
    pub whole: &'static [&'static str],
    pub gone: &'static [&'static str],
}

impl Sprite {
    pub fn width(&self) -> usize {
        self.whole[0].width()
    }

    pub fn height(&self) -> usize {
        self.whole.len()
    }

    /// The line that words beside it, or a star on it, go on.
    pub fn middle(&self) -> usize {
        (self.height() - 1) / 2
    }

    /// From one line of pieces to the next. Large ones would touch without a blank line.
    pub fn pitch(&self) -> usize {
        self.height() + usize::from(self.height() > 1)
    }
}

pub const SMALL_STONE: Sprite = Sprite { whole: &[NOW], gone: &[GONE] };
const SMALL_PIN: Sprite = Sprite { whole: &["▮"], gone: &[GONE] };

/// Largest first.
pub const STONES: [Sprite; 4] = [
    Sprite {
        whole: &[" ▄████▄ ", "████████", "████████", " ▀████▀ "],
        gone: &["  ░░░░  ", "░░░╲╱░░░", "░░░╱╲░░░", "  ░░░░  "],
    },
    Sprite {
        whole: &["▄████▄", "██████", "▀████▀"], gone: &[" ░░░░ ", "░░××░░", " ░░░░ "]
    },
    Sprite { whole: &["▟██▙", "▜██▛"], gone: &["░╲╱░", "░╱╲░"] },
    SMALL_STONE,
];

/// Largest first.
pub const PINS: [Sprite; 3] = [
    Sprite {
        whole: &[" ▄█▄ ", " ▀█▀ ", " ▄█▄ ", "█████", "█████", " ███ "],
        gone: &["     ", "     ", "     ", " ░░░ ", "░░×░░", " ░░░ "],
    },
    Sprite {
        whole: &[" █ ", "▄█▄", "███", "▀█▀"], gone: &["   ", "   ", "░░░", "░×░"]
    },
    SMALL_PIN,
];

/// For rows of pins that share a board with stones: one as large as each of [`STONES`].
pub const PINS_AMONG_STONES: [Sprite; 4] = [
    Sprite {
        whole: &["   ██   ", "   ▐▌   ", "  ████  ", "  ▀██▀  "], ..STONES[0]
    },
    Sprite { whole: &["  ▐▌  ", "  ██  ", "  ██  "], ..STONES[1] },
    Sprite { whole: &[" ▐▌ ", " ██ "], ..STONES[2] },
    SMALL_PIN,
];

/// Squares of chocolate: one as large as each of [`STONES`].
pub const SQUARES: [Sprite; 4] = [
    Sprite { whole: &["████████"; 4], ..STONES[0] },
    Sprite { whole: &["██████"; 3], ..STONES[1] },
    Sprite { whole: &["████"; 2], ..STONES[2] },
    Sprite { whole: &["■"], ..SMALL_STONE },
];

pub const LOGO: [&str; 3] = [
    "█▄  █  ▀█▀  █▄ ▄█  ▄▀▀▀▀  █   █  █▄ ▄█",
    "█ ▀▄█   █   █ ▀ █   ▀▀▀▄  █   █  █ ▀ █",
    "▀   ▀  ▀▀▀  ▀   ▀  ▀▀▀▀    ▀▀▀   ▀   ▀",
];

/// The logo's half blocks have no stand-ins that can still be read.
pub const ASCII_LOGO: [&str; 3] =
    ["+-------------------+", "|    N I M S U M    |", "+-------------------+"];

/// Each ASCII character, and the glyphs that it stands in for.
const STAND_INS: [(char, &str); 27] = [
    ('*', "★"),
    ('O', "●♥"),
    ('o', "○"),
    ('@', "◆"),
    ('%', "◇▒"),
    ('F', "⚑"),
    ('x', "×✗"),
    ('+', "✓┌┬┐└┴┘├┤┏┓┗┛"),
    ('>', "▸→"),
    ('<', "◂←"),
    ('^', "▲↑"),
    ('v', "↓"),
    ('K', "♚"),
    ('R', "♜"),
    ('B', "♝"),
    ('Q', "♛"),
    ('N', "♞"),
    ('#', "█■"),
    ('P', "☠"),
    (':', "░"),
    ('/', "╱"),
    ('\\', "╲"),
    ('.', "·▄▟▙╭╮…♡"),
    ('\'', "▀▜▛╰╯"),
    ('-', "─☆"),
    ('=', "━"),
    ('|', "│┃▮▐▌"),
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
