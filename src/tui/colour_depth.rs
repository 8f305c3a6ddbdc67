//! How many colours the terminal has.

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
        // Rxvt sets `COLORTERM` to its own name, though it has 88 colours or fewer unless it says so.
        let has_88 = term.contains("88color") || term.starts_with("rxvt");
        if is_dec || term.ends_with("-m") || term.ends_with("-mono") {
            Self::None
        } else if (term.starts_with("linux") || has_88) && !says_256 {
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
        ("xterm", "yes", ColourDepth::Indexed),
        ("rxvt-unicode", "rxvt", ColourDepth::Basic),
        ("xterm-88color", "yes", ColourDepth::Basic),
        ("rxvt-unicode-256color", "rxvt", ColourDepth::Indexed),
        ("vte-256color", "", ColourDepth::Indexed),
        ("xterm-kitty", "", ColourDepth::Indexed),
        ("", "", ColourDepth::Indexed),
    ] {
        assert_eq!(ColourDepth::of(term, colorterm), depth, "{term}");
    }
}
