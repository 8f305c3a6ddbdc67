//! Reads the game that a table is of: a position without its heaps.

use crate::cli::Failure;
use crate::rules::{Heaps, MAX_NUMBER, Part, Position};
use crate::solver::Subject;
use crate::text::{folded, quote};

/// The most rows after that of the empty heap.
const MAX_ROWS: u64 = 100_000_000;

pub struct Game {
    /// As it was read, in the form that output uses.
    pub text: String,
    pub subject: Subject,
    pub misere: bool,
    pub last: u64,
}

fn refuse<T>(message: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::BadInput(message.into()))
}

impl Game {
    pub fn read(typed: &str, to: Option<u64>) -> Result<Self, Failure> {
        const TWO_HEAPS: &str =
            "wythoff has two heaps, and a table lists one: try nimsum analyze wythoff 3 5";
        // The largest heap stands in for those left out, so that no `limit` is cut down to it.
        let position = match Position::read_with_heap(typed, Some(MAX_NUMBER)) {
            Ok(position) => position,
            // One heap is too few for Wythoff's game, but asking for another would mislead.
            Err(_) if names_wythoff(typed) => return refuse(TWO_HEAPS),
            Err(error) => return Err(error.into()),
        };
        let Some(part) = position.lone() else {
            return refuse("a table is of one game, not of a sum: make one for each part");
        };
        let has_numbers = typed.parse::<Position>().is_ok();
        let (subject, text) = match part {
            Part::Wythoff(_) => return refuse(TWO_HEAPS),
            Part::Line(line) if has_numbers => (Subject::Line(line.clone()), line.to_string()),
            Part::Line(_) => {
                let Some(end) = to else {
                    return refuse("a number line needs its end, as in count 12 step=3");
                };
                let line = Position::read_with_heap(typed, Some(end))?;
                return Self::read(&line.to_string(), to);
            }
            Part::Heaps(heaps) => {
                (Subject::Heap(heaps.clone()), heaps.with_sizes(Vec::new()).to_string())
            }
            // Coins on the lowest stair just leave the game, like stones from a Nim heap.
            Part::Staircase(_) => (Subject::Heap(Heaps::nim(Vec::new())), "staircase".into()),
            Part::Fibonacci(game) => {
                let limit = Some(game.limit).filter(|&limit| limit + 1 != game.stones);
                let option = limit.map(|limit| format!(" limit={limit}")).unwrap_or_default();
                (Subject::Fibonacci { limit }, format!("fibonacci{option}"))
            }
        };
        let text = if position.misere { text + " misere" } else { text };
        let last = match (&subject, to) {
            (Subject::Line(line), Some(to)) if to > line.end => {
                return refuse(format!("--to {to} is past the end of the line, {}", line.end));
            }
            (Subject::Line(line), _) => to.unwrap_or(line.end),
            _ if has_numbers => {
                let (typed, name) = (quote(typed), part.kind().name());
                return refuse(format!(
                    "{typed} has heaps, but a table runs through every size: \
                     leave them out after {name}, and give the largest with --to"
                ));
            }
            (_, Some(to)) => to,
            (_, None) => return refuse("--to is needed: the last heap to list, as in --to 100"),
        };
        if last > MAX_ROWS {
            return refuse(format!(
                "a table to {last} is past the limit of 10^8 rows: give a smaller --to"
            ));
        }
        Ok(Self { text, subject, misere: position.misere, last })
    }
}

fn names_wythoff(typed: &str) -> bool {
    folded(typed).split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "wythoff")
}
