//! The grid's choice of sentences.

use super::rules::GridGame;
use super::spec::Square;
use super::steps::{Mover, name_of};
use crate::i18n::{Message, msg};
use crate::rules::{Listing, Wording};

const MOST_BLOCKED_NAMED: usize = 8;

fn cell([row, column]: [u64; 2]) -> Message {
    msg!("grid-cell", row, column)
}

impl Mover {
    fn in_words(self) -> Message {
        let step = match self {
            Self::Piece(piece) => return msg!("grid-way-of-piece", piece = name_of(piece)),
            Self::Own(step) => step,
        };
        let (rows, columns) = (step.down.unsigned_abs(), step.right.unsigned_abs());
        let way = match (step.down, step.right) {
            (0, _) => msg!("grid-way-right", columns),
            (_, 0) => msg!("grid-way-down", rows),
            (..0, _) => msg!("grid-way-up-right", rows, columns),
            (_, ..0) => msg!("grid-way-down-left", rows, columns),
            _ => msg!("grid-way-down-right", rows, columns),
        };
        if step.times > 1 { msg!("grid-way-repeated", way, times = step.times) } else { way }
    }
}

impl GridGame {
    fn ways(&self) -> Message {
        let ways = self.spec.moves.movers().iter().map(|mover| mover.in_words());
        ways.reduce(|first, second| msg!("rules-either-move", first, second)).unwrap_or_default()
    }
}

impl Wording for GridGame {
    fn heading(&self) -> Message {
        self.spec
            .moves
            .piece()
            .map_or_else(Self::title, |piece| msg!("grid-heading", piece = name_of(piece)))
    }

    fn short_rule(&self) -> Message {
        msg!("grid-short-rule", ways = self.ways())
    }

    fn full_rule(&self) -> Message {
        msg!("grid-full-rule", ways = self.ways())
    }

    fn state_in_words(&self) -> Message {
        let (rows, columns, at) = (self.spec.rows, self.spec.columns, cell(self.at.numbers()));
        let mut blocked =
            Vec::from_iter(self.spec.blocked_cells().take(MOST_BLOCKED_NAMED + 1).map(cell));
        let blocked = match blocked.len() {
            0 => return msg!("grid-setting", rows, columns, at),
            1..=MOST_BLOCKED_NAMED => Message::all_of(blocked),
            _ => {
                blocked[MOST_BLOCKED_NAMED] = "...".into();
                Message::joined(blocked, ", ")
            }
        };
        msg!("grid-setting-blocked", rows, columns, at, blocked)
    }

    fn move_phrase(&self, to: Square) -> Message {
        let [row, column] = to.numbers();
        msg!("grid-move", row, column)
    }
}
