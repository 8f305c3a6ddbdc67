//! A move in words.

use crate::rules::{Action, HeapRule, Heaps, Kind, Move, Part, Position, Rules};
use crate::text::{capital, count};

/// Plain, third person and past.
type Verb = [&'static str; 3];

const TAKE: Verb = ["take", "takes", "took"];
const SAY: Verb = ["say", "says", "said"];
const KNOCK: Verb = ["knock down", "knocks down", "knocked down"];
const SPLIT: Verb = ["split", "splits", "split"];
const MOVE: Verb = ["move", "moves", "moved"];

#[derive(Debug, Clone)]
pub struct Words {
    verb: Verb,
    rest: String,
}

impl Words {
    /// For a move that is legal in `position`.
    pub fn new(position: &Position, legal: Move) -> Self {
        let (first, second) = (legal.action.number(0), legal.action.number(1));
        let (verb, mut rest) = match &position.parts[legal.part()] {
            Part::Heaps(heaps) => on_a_heap(heaps, legal.action),
            Part::Line(_) => (SAY, first.to_string()),
            Part::Wythoff(_) if second == 0 => (TAKE, format!("{first} from the first heap")),
            Part::Wythoff(_) if first == 0 => (TAKE, format!("{second} from the second heap")),
            Part::Wythoff(_) => (TAKE, format!("{first} from both heaps")),
            Part::Fibonacci(_) => (TAKE, count(first, "stone")),
            Part::Staircase(_) if first == 1 => {
                (MOVE, format!("{} off stair 1", count(second, "coin")))
            }
            Part::Staircase(_) => {
                (MOVE, format!("{} from stair {first} to {}", count(second, "coin"), first - 1))
            }
        };
        if position.is_sum() {
            rest += &format!(" in part {}", legal.part() + 1);
        }
        Self { verb, rest }
    }

    /// `take 2 from heap 1`
    pub fn plain(&self) -> String {
        format!("{} {}", self.verb[0], self.rest)
    }

    /// `Take 2 from heap 1`
    pub fn order(&self) -> String {
        capital(&self.plain())
    }

    /// `takes 2 from heap 1`
    pub fn present(&self) -> String {
        format!("{} {}", self.verb[1], self.rest)
    }

    /// `took 2 from heap 1`
    pub fn past(&self) -> String {
        format!("{} {}", self.verb[2], self.rest)
    }
}

fn on_a_heap(heaps: &Heaps, action: Action) -> (Verb, String) {
    let (number, cut) = (action.number(0), heaps.cut_of(action));
    let (take, left, right) = (cut.take, cut.left, cut.right(heaps.sizes[heaps.heap_of(action)]));
    if take == 0 {
        return (SPLIT, format!("heap {number} into {left} and {right}"));
    }
    let leaving = match (&heaps.rule, left, right) {
        (HeapRule::Octal(_), 1.., 1..) => format!(", leaving {left} and {right}"),
        _ => String::new(),
    };
    match heaps.kind() {
        Kind::Kayles | Kind::Dawson => {
            (KNOCK, format!("{} in row {number}{leaving}", count(take, "pin")))
        }
        _ => (TAKE, format!("{take} from heap {number}{leaving}")),
    }
}
