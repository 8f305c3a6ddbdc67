//! The directions in which keys move a cursor.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Up,
    Down,
    Left,
    Right,
    FarLeft,
    FarRight,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Motion {
    /// `FarLeft` and `FarRight` are large steps: this many of them cross a whole pile or line.
    pub const FAR_STEPS: u64 = 10;

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right) || self.is_far()
    }

    pub fn is_far(self) -> bool {
        matches!(self, Self::FarLeft | Self::FarRight)
    }

    pub fn is_by_page(self) -> bool {
        matches!(self, Self::PageUp | Self::PageDown | Self::Home | Self::End)
    }

    /// Whether it goes left or up.
    pub fn is_backwards(self) -> bool {
        matches!(self, Self::Left | Self::FarLeft | Self::Up | Self::PageUp | Self::Home)
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::FarLeft => Self::FarRight,
            Self::FarRight => Self::FarLeft,
            Self::PageUp => Self::PageDown,
            Self::PageDown => Self::PageUp,
            Self::Home => Self::End,
            Self::End => Self::Home,
        }
    }
}
