//! Fits the colours to what the terminal has.

use std::io::{self, Write};

use crate::tui::theme::BASIC_COLOURS;

/// Terminals that have 256 colours, by a part of their name.
const WITH_256: [&str; 9] =
    ["256", "direct", "truecolor", "kitty", "alacritty", "foot", "wezterm", "ghostty", "contour"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    None,
    Basic,
    Full,
}

impl Palette {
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
        if is_dec || term.ends_with("-m") || term.ends_with("-mono") {
            Self::None
        } else if term.is_empty()
            || says_256
            || !(colorterm.is_empty() || term.starts_with("linux"))
        {
            Self::Full
        } else {
            Self::Basic
        }
    }
}

/// Standard output, with one write for each flush, which keeps a frame from flickering.
pub struct Output {
    palette: Palette,
    bytes: Vec<u8>,
}

impl Output {
    pub fn new(palette: Palette) -> Self {
        Self { palette, bytes: Vec::new() }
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
        let frame = if self.palette == Palette::Full { frame } else { with_basic_colours(&frame) };
        let mut out = io::stdout().lock();
        out.write_all(&frame).and_then(|()| out.flush())
    }
}

#[cfg(test)]
#[test]
fn the_palette_follows_the_terminals_name() {
    for (term, colorterm, palette) in [
        ("vt100", "truecolor", Palette::None),
        ("xterm-mono", "", Palette::None),
        ("linux", "truecolor", Palette::Basic),
        ("screen", "", Palette::Basic),
        ("xterm", "", Palette::Basic),
        ("xterm", "truecolor", Palette::Full),
        ("vte-256color", "", Palette::Full),
        ("xterm-kitty", "", Palette::Full),
        ("", "", Palette::Full),
    ] {
        assert_eq!(Palette::of(term, colorterm), palette, "{term}");
    }
}
