//! Reads the game that a table is of: a position without its heaps.

use crate::cli::failure::Failure;
use crate::games::GameKind;
use crate::position::Position;
use crate::rules::{Ending, MAX_NUMBER, dice};
use crate::theory::{Rows, Solvable, TableSpec};
use crate::words::{Message, folded, msg, quote};

/// The most rows after that of the empty heap.
const MAX_ROWS: u64 = 100_000_000;

/// For the heaps that are left out. It is so far past any typed number that no option is cut down
/// to it, or equals a default that follows from it.
const STAND_IN_HEAP: u64 = 2 * MAX_NUMBER;

/// The table that was asked for.
pub struct Request {
    pub spec: TableSpec,
    pub ending: Ending,
    pub last: u64,
}

fn refuse<T>(cause: Message) -> Result<T, Failure> {
    Err(Failure::BadInput(cause))
}

impl Request {
    pub fn read(typed: &str, to: Option<u64>) -> Result<Self, Failure> {
        let with_heap = |heap| Position::read_with_heap(typed, Some(heap));
        // A staircase cannot hold that much.
        let position =
            with_heap(STAND_IN_HEAP).or_else(|_| with_heap(MAX_NUMBER)).map_err(|error| {
                Failure::BadInput(why_no_table(typed).unwrap_or_else(|| error.cause()))
            })?;
        let Some(game) = position.lone() else { return refuse(msg!("table-of-a-sum")) };
        let spec = game.table_spec().map_err(Failure::BadInput)?;
        let has_numbers = typed.parse::<Position>().is_ok();
        let last = match (&spec.rows, to) {
            (Rows::Cells { missing_end, .. }, None) if !has_numbers => {
                return refuse(missing_end.clone());
            }
            (Rows::Cells { .. }, Some(end)) if !has_numbers => {
                return Self::read(&with_heap(end)?.to_string(), to);
            }
            (&Rows::Cells { end, .. }, Some(to)) if to > end => {
                return refuse(msg!("table-past-the-end", to, end));
            }
            (&Rows::Cells { end, .. }, _) => to.unwrap_or(end),
            (Rows::Heaps, _) if has_numbers => {
                return refuse(msg!(
                    "table-has-heaps",
                    typed = quote(typed),
                    game = game.kind().name()
                ));
            }
            (Rows::Heaps, Some(to)) => to,
            (Rows::Heaps, None) => return refuse(msg!("table-needs-to")),
        };
        if last > MAX_ROWS {
            return refuse(msg!("table-too-long", last));
        }
        Ok(Self { spec, ending: position.ending, last })
    }

    /// The game as it was read, in the form that output uses.
    pub fn game(&self) -> String {
        [&self.spec.name, self.ending.suffix()].concat()
    }
}

/// If the text names a game that has no table, asking for its missing numbers would only mislead.
fn why_no_table(typed: &str) -> Option<Message> {
    let text = folded(typed);
    let mut games = text.split(|c: char| !c.is_ascii_alphabetic()).filter_map(GameKind::named);
    // Any state of a game can tell.
    games.find_map(|game| game.deal(1, &mut dice(0, 0)).table_spec().err())
}
