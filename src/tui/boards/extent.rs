//! How much a board must have room for, which decides the size of its stones.

use crate::position::Position;

/// The most piles, and the most pieces in one, of all the positions that are to share a size of
/// stone: those of a game, a lesson or a run of drills.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Extent {
    pub piles: usize,
    pub pieces: u64,
    /// Whether some of them are shown in groups, which need more room, and others are not.
    pub mixes_groups: bool,
}

impl Extent {
    pub fn of(position: &Position) -> Self {
        let sizes = position.parts().iter().flat_map(|part| part.shape().sizes());
        let (piles, pieces) =
            sizes.fold((0, 0), |(piles, most), &size| (piles + 1, size.max(most)));
        Self { piles, pieces, mixes_groups: false }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            piles: self.piles.max(other.piles),
            pieces: self.pieces.max(other.pieces),
            mixes_groups: self.mixes_groups || other.mixes_groups,
        }
    }
}
