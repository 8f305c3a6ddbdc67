//! Chess pieces in pixels, for the squares on which a glyph would be a speck.

use super::palette::Tone;
use super::pane::Pane;
use crate::rules::ChessPiece;

pub const WIDTH: usize = 5;
pub const LEAST_HEIGHT: usize = 4;

/// The head, the neck, the body and the foot, with a bit for each pixel.
fn outline(piece: ChessPiece) -> [u8; LEAST_HEIGHT] {
    match piece {
        ChessPiece::King => [0b00100, 0b01110, 0b00100, 0b11111],
        ChessPiece::Queen => [0b10101, 0b01110, 0b00100, 0b01110],
        ChessPiece::Rook => [0b10101, 0b11111, 0b01110, 0b11111],
        ChessPiece::Bishop => [0b00100, 0b01010, 0b01110, 0b11111],
        ChessPiece::Knight => [0b01110, 0b11110, 0b00110, 0b01111],
    }
}

/// `y` and `height` count pixels. A taller piece has a longer body.
pub fn draw(pane: &mut Pane, piece: ChessPiece, [x, y]: [usize; 2], height: usize, tone: Tone) {
    let [head, neck, body, foot] = outline(piece);
    let body = std::iter::repeat_n(body, height + 1 - LEAST_HEIGHT);
    for (down, row) in [head, neck].into_iter().chain(body).chain([foot]).enumerate() {
        for across in (0..WIDTH).filter(|across| row >> (WIDTH - 1 - across) & 1 == 1) {
            let light = 0.45 - 0.1 * across as f32 - 0.05 * down as f32;
            pane.pixel(x + across, y + down, tone, light, 1.0);
        }
    }
}
