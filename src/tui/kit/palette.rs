//! The colours. Screens name what a thing means, and the palette says how that looks.

use ratatui::style::{Color, Style};

use super::rgb::Rgb;
use crate::play::Player;
use crate::store::{Colours, Settings};
use crate::tui::colour_depth::ColourDepth;

/// What a word or an object means. Each meaning has a glyph as well, for those who cannot see the
/// colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    /// Lines and signs that may be fainter still, since nothing is lost if they do not show.
    Backdrop,
    /// A piece that nothing is happening to.
    Stone,
    Chocolate,
    /// Amber: you or player 1, and so whatever you have chosen.
    You,
    /// Violet: the computer or player 2.
    Rival,
    /// Green: a trap to leave, or something done well.
    Good,
    /// Red: a wall or a mistake.
    Bad,
}

impl From<Player> for Tone {
    fn from(player: Player) -> Self {
        if matches!(player, Player::Computer | Player::Two) { Self::Rival } else { Self::You }
    }
}

/// What text is written on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Page,
    Panel,
    Tile,
    Wall,
    /// A hint of the tone, which plain text can be read on.
    Tint(Tone),
    /// The tone at full strength. Text on it is dark or light, whatever its own tone.
    Solid(Tone),
    /// The same a little darker, for tiles that touch.
    Shaded(Tone),
}

/// A palette that paints the whole window.
#[derive(Debug, PartialEq)]
struct Paints {
    page: Rgb,
    panel: Rgb,
    tile: Rgb,
    wall: Rgb,
    ink: Rgb,
    faint: Rgb,
    stone: Accent,
    you: Accent,
    rival: Accent,
    good: Accent,
    bad: Accent,
}

/// One tone of [`Paints`]. On a light page, an amber that is dark enough to read would make a brown
/// stone, so text and objects have a colour each.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Accent {
    text: Rgb,
    object: Rgb,
    text_on_object: Rgb,
}

const fn accent(text: u32, object: u32, text_on_object: u32) -> Accent {
    let (text, object) = (Rgb::hex(text), Rgb::hex(object));
    Accent { text, object, text_on_object: Rgb::hex(text_on_object) }
}

const DARK: u32 = 0x12151f;
const LIGHT: u32 = 0xfcfaf5;
const CHOCOLATE: Accent = accent(0x8a5634, 0x8a5634, LIGHT);
/// How much of a tone is in its tint.
const TINT: f32 = 0.3;

const NIGHT: Paints = Paints {
    page: Rgb::hex(DARK),
    panel: Rgb::hex(0x1c2130),
    tile: Rgb::hex(0x2a3147),
    wall: Rgb::hex(0x4d1a20),
    ink: Rgb::hex(0xe8ebf4),
    faint: Rgb::hex(0x9ca5bd),
    stone: accent(0x7ab4ec, 0x5b9fe0, DARK),
    you: accent(0xffb454, 0xffb454, DARK),
    rival: accent(0xb79cff, 0xb79cff, DARK),
    good: accent(0x4fd6a0, 0x4fd6a0, DARK),
    bad: accent(0xff8494, 0xff6b81, DARK),
};

const DAY: Paints = Paints {
    page: Rgb::hex(LIGHT),
    panel: Rgb::hex(0xf2eee3),
    tile: Rgb::hex(0xe6e0d2),
    wall: Rgb::hex(0xf2d0cc),
    ink: Rgb::hex(0x23262f),
    faint: Rgb::hex(0x545865),
    stone: accent(0x1c5a9e, 0x4a8fd6, DARK),
    you: accent(0x834a00, 0xf2a032, DARK),
    rival: accent(0x5330b0, 0x6f4fd0, LIGHT),
    good: accent(0x056040, 0x2fb583, DARK),
    bad: accent(0xa81c36, 0xc62a45, LIGHT),
};

impl Paints {
    fn accent(&self, tone: Tone) -> Accent {
        let grey = |text| Accent { text, object: text, text_on_object: self.page };
        match tone {
            Tone::Plain | Tone::Strong => grey(self.ink),
            Tone::Faint | Tone::Backdrop => grey(self.faint),
            Tone::Stone => self.stone,
            Tone::Chocolate => CHOCOLATE,
            Tone::You => self.you,
            Tone::Rival => self.rival,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Scheme {
    Painted(&'static Paints),
    /// The terminal's own background, with shaded pieces on it.
    Terminal,
    /// The same with flat pieces, for 8 or 16 colours.
    Basic,
    HighContrast,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    scheme: Scheme,
    is_ascii: bool,
    has_only_256: bool,
}

impl Palette {
    pub const NONE: Self = Self { scheme: Scheme::None, is_ascii: false, has_only_256: false };

    pub fn new(settings: &Settings, depth: ColourDepth) -> Self {
        let scheme = match (settings.theme, depth) {
            (Colours::None, _) => Scheme::None,
            (Colours::HighContrast, _) => Scheme::HighContrast,
            (_, ColourDepth::None | ColourDepth::Basic) => Scheme::Basic,
            (Colours::Default, _) => Scheme::Painted(&NIGHT),
            (Colours::Day, _) => Scheme::Painted(&DAY),
            (Colours::Terminal, _) => Scheme::Terminal,
        };
        Self { scheme, is_ascii: settings.ascii, has_only_256: depth == ColourDepth::Indexed }
    }

    pub fn is_ascii(self) -> bool {
        self.is_ascii
    }

    /// Whether pictures can be blended into the background. That takes a known background, and the
    /// half blocks that ASCII lacks.
    pub fn blends(self) -> bool {
        matches!(self.scheme, Scheme::Painted(_)) && !self.is_ascii
    }

    /// The colour of an object, or `None` if objects are flat shapes in the colour of their text.
    pub(super) fn object(self, tone: Tone) -> Option<Rgb> {
        match self.scheme {
            _ if self.is_ascii => None,
            Scheme::Painted(paints) => Some(paints.accent(tone).object),
            // These are of middling brightness, and so show on black as well as on white.
            Scheme::Terminal if tone == Tone::Faint => Some(Rgb::hex(0x808080)),
            Scheme::Terminal => Some(DAY.accent(tone).object),
            _ => None,
        }
    }

    /// The lit side, the body and the shaded side of a piece, where there are only 256 colours. The
    /// nearest of those to each pixel of a smooth shading would differ in hue, and look blotchy.
    pub(super) fn three_shades(self, tone: Tone) -> Option<[Rgb; 3]> {
        let shades = match tone {
            _ if !self.has_only_256 || !self.blends() => return None,
            Tone::Stone => [0xafd7ff, 0x5fafff, 0x0087d7],
            Tone::You => [0xffd7af, 0xffaf5f, 0xd78700],
            Tone::Rival => [0xd7d7ff, 0xaf87ff, 0x875fd7],
            Tone::Good => [0xafffd7, 0x5fd7af, 0x00af87],
            _ => return None,
        };
        Some(shades.map(Rgb::hex))
    }

    /// Returns `None` if the palette leaves the terminal's background alone.
    pub(super) fn surface(self, surface: Surface) -> Option<Rgb> {
        let Scheme::Painted(paints) = self.scheme else { return None };
        Some(match surface {
            Surface::Page => paints.page,
            Surface::Panel => paints.panel,
            Surface::Tile => paints.tile,
            Surface::Wall => paints.wall,
            // The nearest of 256 colours to this dark amber is a grey.
            Surface::Tint(Tone::You) if self.has_only_256 && *paints == NIGHT => Rgb::hex(0x5f5f00),
            Surface::Tint(tone) => paints.panel.mix(paints.accent(tone).object, TINT),
            Surface::Solid(tone) => paints.accent(tone).object,
            Surface::Shaded(tone) => paints.accent(tone).object.lit(-0.1),
        })
    }

    /// The style of text, which has no background of its own.
    pub fn text(self, tone: Tone) -> Style {
        let colour = match (self.scheme, tone) {
            (Scheme::Painted(paints), _) => paints.accent(tone).text.into(),
            (Scheme::None, Tone::Faint | Tone::Backdrop) => {
                return Style::new().fg(Color::Reset).dim();
            }
            (Scheme::Terminal | Scheme::Basic, _) => on_any_background(tone),
            // Blue against orange stays apart in every common kind of colour blindness.
            (Scheme::HighContrast, Tone::Good) => Color::Indexed(33),
            (Scheme::HighContrast, Tone::You | Tone::Bad) => Color::Indexed(166),
            _ => Color::Reset,
        };
        let is_quiet = matches!(
            tone,
            Tone::Plain | Tone::Faint | Tone::Backdrop | Tone::Stone | Tone::Chocolate
        );
        if is_quiet { Style::new().fg(colour) } else { Style::new().fg(colour).bold() }
    }

    /// The style of text together with the surface under it.
    pub fn text_on(self, surface: Surface, tone: Tone) -> Style {
        let style = match (self.scheme, surface) {
            (Scheme::Painted(paints), Surface::Solid(solid) | Surface::Shaded(solid)) => {
                Style::new().fg(paints.accent(solid).text_on_object.into()).bold()
            }
            (Scheme::Painted(_), Surface::Tint(_)) => self.text(Tone::Strong),
            (_, Surface::Solid(solid) | Surface::Shaded(solid)) => {
                self.text(solid).not_dim().reversed()
            }
            (_, Surface::Tint(tint)) => self.text(tint),
            _ => self.text(tone),
        };
        style.bg(self.surface(surface).map_or(Color::Reset, Color::from))
    }
}

/// Colours that show on black and on white, which the terminal's named yellow does not. Their
/// basic colours are in the table of `terminal::colours`.
fn on_any_background(tone: Tone) -> Color {
    Color::Indexed(match tone {
        Tone::Plain | Tone::Strong => return Color::Reset,
        Tone::Faint => 244,
        Tone::Backdrop => 242,
        Tone::Stone => 32,
        Tone::Chocolate => 137,
        Tone::You => 172,
        Tone::Rival => 134,
        Tone::Good => 34,
        Tone::Bad => 197,
    })
}
