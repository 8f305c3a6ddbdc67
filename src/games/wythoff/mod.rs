//! Wythoff's game: take from one of two heaps, or equally from both. A move is what it takes from
//! each heap, such as `0 3` or `2 2`.

mod solution;
mod values;

use std::fmt;

use rand::RngExt;

use crate::i18n::{Message, msg};
use crate::rules::{
    Board, Cell, Cut, Definition, Difficulty, GameArgs, Grid, IllegalMove, Labels, Motion,
    MoveArgs, ParseError, Piles, Place, Rng, Rules, Shape, positions_below, require_legal, total,
    two_piles_to_mark, write_sizes,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Wythoff {
    heaps: [u64; 2],
}

/// The move that takes `stones` from the first heap (pile 0), the second (1) or both (2).
fn take(pile: usize, stones: u64) -> MoveArgs {
    MoveArgs::new(&[[stones, 0], [0, stones], [stones, stones]][pile])
}

impl Wythoff {
    /// The most that can be taken from the first heap, from the second, and from both.
    fn available(&self) -> [u64; 3] {
        let [first, second] = self.heaps;
        [first, second, first.min(second)]
    }
}

impl Rules for Wythoff {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let &[a, b] = typed.as_slice() else { return Err(self.wrong_form()) };
        let [first, second] = self.heaps;
        require_legal!(a > 0 || b > 0, msg!("wythoff-take-none"));
        require_legal!(a <= first, msg!("wythoff-first-too-small", size = first));
        require_legal!(b <= second, msg!("wythoff-second-too-small", size = second));
        require_legal!(a == 0 || b == 0 || a == b, msg!("wythoff-unequal"));
        Ok(typed)
    }

    fn apply(&mut self, legal: MoveArgs) {
        self.heaps = [self.heaps[0] - legal[0], self.heaps[1] - legal[1]];
    }

    fn moves_in(&self, pile: usize) -> u128 {
        self.available()[pile].into()
    }

    fn nth_move(&self, pile: usize, index: u128) -> MoveArgs {
        take(pile, index as u64 + 1)
    }

    fn size(&self) -> u128 {
        total(&self.heaps)
    }

    fn estimated_positions(&self) -> u64 {
        positions_below(&self.heaps)
    }

    fn pile_count(&self) -> usize {
        self.available().len()
    }

    fn pile_of(&self, legal: MoveArgs) -> usize {
        match (legal[0], legal[1]) {
            (_, 0) => 0,
            (0, _) => 1,
            _ => 2,
        }
    }
}

/// The game is drawn as a queen on a grid, with the first heap across and the second up.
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
        Some(take(pile, stones))
    }

    fn cut_of(&self, legal: MoveArgs) -> Option<Cut> {
        Some(Cut::off_the_end(self.available()[self.pile_of(legal)], legal[0].max(legal[1])))
    }

    fn cell_of(&self, typed: MoveArgs) -> Option<Cell> {
        let (&[a, b], [first, second]) = (typed.as_slice(), self.heaps) else { return None };
        Some(Cell::pair(first.checked_sub(a)?, second.checked_sub(b)?))
    }

    /// The arrows move the cursor by one cell. The keys for larger steps move it along the row,
    /// column or diagonal that it shares with the queen.
    fn move_cursor(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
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

impl Definition for Wythoff {
    const NAME: &'static str = "wythoff";

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        Ok(Self { heaps: args.exactly(msg!("wythoff-expected"))? })
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let up = rng.random_range(1 + level / 2..=3 + level);
        Self { heaps: [up + rng.random_range(1..=2 + level), up] }
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        two_piles_to_mark(self, level, rng)
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        match (legal[0], legal[1]) {
            (stones, 0) => msg!("wythoff-move-first", stones),
            (0, stones) => msg!("wythoff-move-second", stones),
            (stones, _) => msg!("wythoff-move-both", stones),
        }
    }

    fn typing_note(&self) -> Option<Message> {
        Some(msg!("wythoff-typing-note"))
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, Self::NAME, &self.heaps)
    }
}
