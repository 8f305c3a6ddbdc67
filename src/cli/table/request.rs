//! Parses the game argument of `nimsum table`, which is a position without its heap sizes.

use crate::cli::failure::Failure;
use crate::i18n::{Message, msg, quote};
use crate::play::Preset;
use crate::position::{Position, Reading};
use crate::rules::{Ending, MAX_NUMBER};
use crate::theory::{Rows, Solvable, TableSpec};

/// The highest index that an entry of a table may have.
const MAX_ROWS: u64 = 100_000_000;

/// `table kayles` names a game without any heaps, but only a whole position can be built. So the
/// game is handed each of these lists of sizes in turn, as numbers, until it accepts one.
///
/// The first size is larger than any that can be typed, so it cannot affect an option: Fibonacci
/// Nim would otherwise cut `limit=` down to the heap. The next two are for games that refuse so
/// large a heap, and the last is for games that need two heaps.
const PLACEHOLDER_SIZES: [&[u64]; 4] = [&[2 * MAX_NUMBER], &[MAX_NUMBER], &[1], &[1, 1]];

/// The table that was asked for.
pub struct TableRequest {
    pub spec: TableSpec,
    pub ending: Ending,
    pub last: u64,
    pub warnings: Vec<Message>,
}

fn refuse<T>(cause: Message) -> Result<T, Failure> {
    Err(Failure::BadInput(cause))
}

impl TableRequest {
    pub fn read(typed: &str, to: Option<u64>) -> Result<Self, Failure> {
        let with_sizes = |sizes: &[u64]| Position::read_typed(typed, sizes, Preset::names);
        let read = PLACEHOLDER_SIZES.into_iter().find_map(|sizes| with_sizes(sizes).ok());
        let Reading { position, warnings } =
            read.map_or_else(|| with_sizes(PLACEHOLDER_SIZES[1]), Ok)?;
        let Some(game) = position.single_game() else { return refuse(msg!("table-of-a-sum")) };
        let spec = game.table_spec();
        let has_numbers = with_sizes(&[]).is_ok();
        let last = match (&spec.rows, to) {
            (Rows::Cells { missing_end, .. }, None) if !has_numbers => {
                return refuse(missing_end.clone());
            }
            (Rows::Cells { .. }, Some(end)) if !has_numbers => {
                return Self::read(&with_sizes(&[end])?.position.to_string(), to);
            }
            (&Rows::Cells { end, .. }, Some(to)) if to > end => {
                return refuse(msg!("table-past-the-end", to, end));
            }
            (&Rows::Cells { end, .. }, _) => to.unwrap_or(end),
            (Rows::Chessboard { missing_size, .. }, _) if !has_numbers => {
                return refuse(missing_size.clone());
            }
            (Rows::Chessboard { .. }, Some(_)) => return refuse(msg!("table-whole-field")),
            (Rows::Chessboard { .. }, None) => 0,
            (Rows::Heaps | Rows::Pairs, _) if has_numbers => {
                return refuse(msg!(
                    "table-has-heaps",
                    typed = quote(typed),
                    game = game.kind().name()
                ));
            }
            (Rows::Heaps | Rows::Pairs, Some(to)) => to,
            (Rows::Heaps | Rows::Pairs, None) => return refuse(msg!("table-needs-to")),
        };
        if spec.rows.last_entry(last) > MAX_ROWS {
            return refuse(msg!("table-too-long", last));
        }
        Ok(Self { spec, ending: position.ending, last, warnings })
    }

    /// Returns the game's canonical name and options, followed by `misere` if that applies.
    pub fn game(&self) -> String {
        [&self.spec.name, self.ending.suffix()].concat()
    }
}
