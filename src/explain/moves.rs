//! A move in words.

use crate::rules::{Action, Heaps, Kind, Move, Part, Position, Rules};
use crate::text::{capital, count, join};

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
        let part = |word| {
            if position.is_sum() {
                format!(" {word} part {}", legal.part() + 1)
            } else {
                String::new()
            }
        };
        let (of_part, in_part) = (part("of"), part("in"));
        let (verb, rest) = match &position.parts[legal.part()] {
            Part::Heaps(heaps) => on_a_heap(heaps, legal.action, &of_part),
            Part::Line(_) => (SAY, format!("{first}{in_part}")),
            Part::Wythoff(_) if second == 0 => {
                (TAKE, format!("{first} from the first heap{of_part}"))
            }
            Part::Wythoff(_) if first == 0 => {
                (TAKE, format!("{second} from the second heap{of_part}"))
            }
            Part::Wythoff(_) => (TAKE, format!("{first} from both heaps{of_part}")),
            Part::Fibonacci(_) => (TAKE, count(first, "stone") + &in_part),
            Part::Staircase(_) if first == 1 => {
                (MOVE, format!("{} off stair 1{of_part}", count(second, "coin")))
            }
            Part::Staircase(_) => (
                MOVE,
                format!("{} from stair {first} to {}{in_part}", count(second, "coin"), first - 1),
            ),
        };
        Self { verb, rest }
    }

    /// `take 2 from heap 1; or take 1 from heap 3`
    pub fn any_of(position: &Position, legal: &[Move]) -> String {
        join(legal.iter().map(|&each| Self::new(position, each).plain()), "; or ")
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

fn on_a_heap(heaps: &Heaps, action: Action, of_part: &str) -> (Verb, String) {
    let (cut, pile) = (heaps.cut_of(action), super::piece(heaps.kind()).1);
    let (take, left, right) = (cut.take, cut.left, cut.right(heaps.sizes[heaps.heap_of(action)]));
    let heap = format!("{pile} {}{of_part}", action.number(0));
    // Where a heap can be split, the place matters as much as the amount.
    let place = match (left, right) {
        _ if take == 0 => return (SPLIT, format!("{heap} into {left} and {right}")),
        (1.., 1..) => format!("{heap}, leaving {left} and {right}"),
        _ if heaps.rule.splits() && left + right > 0 => format!("the end of {heap}"),
        _ => heap,
    };
    match heaps.kind() {
        Kind::Kayles | Kind::Dawson => (KNOCK, format!("{} from {place}", count(take, "pin"))),
        _ => (TAKE, format!("{take} from {place}")),
    }
}
