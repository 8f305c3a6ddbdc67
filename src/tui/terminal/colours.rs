//! Fits the colours to what the terminal has.

use std::io::{self, Write};

use anstyle::RgbColor;
use ratatui::style::Color;
use rustc_hash::FxHashMap;

/// Each of the 256 colours that an unpainted palette uses, and its code on a terminal that has 8 or
/// 16.
const BASIC_COLOURS: [(u8, &str); 9] = [
    (32, "36"),
    (33, "36"),
    (34, "32"),
    (134, "35"),
    (137, "39"),
    (166, "33"),
    (172, "33"),
    (197, "31"),
    // A terminal that has no grey keeps its plain colour.
    (244, "39;90"),
];

/// Terminals that have 256 colours, by a part of their name.
const WITH_256: [&str; 9] =
    ["256", "direct", "truecolor", "kitty", "alacritty", "foot", "wezterm", "ghostty", "contour"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    /// 8 or 16 colours.
    Basic,
    /// 256 colours.
    Indexed,
    True,
}

impl ColourDepth {
    pub fn of_this_terminal() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        Self::of(&variable("TERM"), &variable("COLORTERM"))
    }

    /// `COLORTERM` may be left over from another terminal, so it does not outweigh a name that is
    /// certain. Windows sets neither.
    fn of(term: &str, colorterm: &str) -> Self {
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        let says_256 = WITH_256.iter().any(|part| term.contains(part));
        let says_true = matches!(colorterm, "truecolor" | "24bit") || term.ends_with("-direct");
        if is_dec || term.ends_with("-m") || term.ends_with("-mono") {
            Self::None
        } else if term.starts_with("linux") && !says_256 {
            Self::Basic
        } else if says_true {
            Self::True
        } else if says_256 || term.is_empty() || !colorterm.is_empty() {
            Self::Indexed
        } else {
            Self::Basic
        }
    }
}

/// The nearest of the 256 colours.
pub fn nearest_indexed([red, green, blue]: [u8; 3]) -> u8 {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0
}

/// Standard output, with one write for each flush, which keeps a frame from flickering.
pub struct Output {
    depth: ColourDepth,
    /// Finding the nearest colour means trying all of them, and a frame has few different ones.
    nearest: FxHashMap<[u8; 3], u8>,
    bytes: Vec<u8>,
}

impl Output {
    pub fn new(depth: ColourDepth) -> Self {
        Self { depth, nearest: FxHashMap::default(), bytes: Vec::new() }
    }

    /// The colour as this terminal can show it.
    pub fn fit(&mut self, colour: Color) -> Color {
        match colour {
            Color::Rgb(red, green, blue) if self.depth != ColourDepth::True => {
                let nearest = self.nearest.entry([red, green, blue]);
                Color::Indexed(*nearest.or_insert_with_key(|&rgb| nearest_indexed(rgb)))
            }
            _ => colour,
        }
    }
}

/// Crossterm writes every colour in the code for 256, even the basic ones.
fn with_basic_colours(frame: &[u8]) -> Vec<u8> {
    let recolour = |frame: String, (index, basic)| {
        frame.replace(&format!("\x1b[38;5;{index};"), &format!("\x1b[{basic};"))
    };
    BASIC_COLOURS.into_iter().fold(String::from_utf8_lossy(frame).into(), recolour).into()
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.bytes);
        let frame =
            if self.depth == ColourDepth::Basic { with_basic_colours(&frame) } else { frame };
        let mut out = io::stdout().lock();
        out.write_all(&frame).and_then(|()| out.flush())
    }
}

#[cfg(test)]
#[test]
fn the_depth_follows_the_terminals_name() {
    for (term, colorterm, depth) in [
        ("vt100", "truecolor", ColourDepth::None),
        ("xterm-mono", "", ColourDepth::None),
        ("linux", "truecolor", ColourDepth::Basic),
        ("screen", "", ColourDepth::Basic),
        ("xterm", "", ColourDepth::Basic),
        ("xterm", "truecolor", ColourDepth::True),
        ("xterm-256color", "24bit", ColourDepth::True),
        ("xterm-direct", "", ColourDepth::True),
        ("rxvt", "yes", ColourDepth::Indexed),
        ("vte-256color", "", ColourDepth::Indexed),
        ("xterm-kitty", "", ColourDepth::Indexed),
        ("", "", ColourDepth::Indexed),
    ] {
        assert_eq!(ColourDepth::of(term, colorterm), depth, "{term}");
    }
}
