//! Wythoff's game as a queen on a grid, with the first heap across and the second up.

use super::rules::{Source, Take, Wythoff};
use crate::rules::{Board, Cell, Cut, Grid, Labels, Motion, MoveArgs, Piles, Place, Rules, Shape};

impl Board for Wythoff {
    fn shape(&self) -> Shape<'_> {
        Shape::Grid(Grid::Piles(Piles { labels: Labels::Pair, ..Piles::heaps(&self.heaps) }))
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let [first, second] = self.heaps;
        if let Place::Cell(Cell { first: across, second: up }) = place {
            return Some(MoveArgs::new(&[first.checked_sub(across)?, second.checked_sub(up?)?]));
        }
        let (pile, stones) = place.take_from(&self.available())?;
        Some(self.write_move(Take { from: Source::ALL[pile], stones }))
    }

    fn cut_of(&self, take: Take) -> Option<Cut> {
        Some(Cut::off_the_end(self.available()[self.pile_of(take)], take.stones))
    }

    fn cell_of(&self, typed: MoveArgs) -> Option<Cell> {
        let (&[a, b], [first, second]) = (typed.as_slice(), self.heaps) else { return None };
        Some(Cell::pair(first.checked_sub(a)?, second.checked_sub(b)?))
    }

    /// The arrows go cell by cell, and the other motions along the line that the cursor is on.
    fn roam(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        let Ok(mut takes) = <[u64; 2]>::try_from(from.as_slice()) else { return from };
        let [first, second, both] = self.available();
        let most = if takes.contains(&0) { [first, second] } else { [both; 2] };
        for (heap, take) in takes.iter_mut().enumerate() {
            let (moving, leap) = (*take > 0, most[heap].div_ceil(Motion::FAR_STEPS));
            *take = match (motion, heap) {
                (Motion::Left, 0) | (Motion::Down, 1) => self.heaps[heap].min(*take + 1),
                (Motion::Right, 0) | (Motion::Up, 1) => take.saturating_sub(1),
                (Motion::FarLeft | Motion::PageDown, _) if moving => most[heap].min(*take + leap),
                (Motion::FarRight | Motion::PageUp, _) if moving => {
                    take.saturating_sub(leap).max(1)
                }
                (Motion::Home, _) if moving => 1,
                (Motion::End, _) if moving => most[heap],
                _ => *take,
            };
        }
        MoveArgs::new(&takes)
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        Some(Self { heaps: sizes.try_into().ok()? })
    }
}
