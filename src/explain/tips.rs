//! Help in steps: can I win, where to look, which move and why.

use super::{Words, piece, why};
use crate::rules::{Move, Part, Position, Wythoff};
use crate::solver::{Reason, Strategy};

pub const TIP_STEPS: usize = 3;

/// The tip for the player to move; `step` counts from 0.
pub fn tip(position: &Position, strategy: &Strategy, step: usize) -> String {
    match (strategy.quickest_wins(position).first(), step) {
        (Some(_), 0) => "You can win from here.".into(),
        (Some(&win), 1) => where_to_look(position, strategy, win),
        (Some(&win), _) => {
            format!("{}. {}", Words::new(position, win).order(), why(position, strategy))
        }
        (None, 0) => "Against perfect play, this position is lost for you.".into(),
        (None, 1) => "No move wins. Make a small one, and give your opponent room to slip.".into(),
        (None, _) => why(position, strategy),
    }
}

fn where_to_look(position: &Position, strategy: &Strategy, win: Move) -> String {
    let (part, pile) = position.pile_of(win);
    if position.is_sum() {
        return format!("Look at part {}.", part + 1);
    }
    let part = &position.parts[part];
    match (part, strategy.reason(position)) {
        (Part::Line(line), _) => format!(
            "Work back from the end: the numbers to land on are at least {} apart.",
            line.step + 1
        ),
        (Part::Wythoff(_), _) if pile == Wythoff::BOTH => "Take from both heaps.".into(),
        (Part::Wythoff(_), _) => format!("Take from the {} heap only.", ["first", "second"][pile]),
        (Part::Fibonacci(_), _) => {
            "Break the stones into Fibonacci numbers (1, 2, 3, 5, 8, ...), largest first.".into()
        }
        (_, Reason::Singles { .. }) => "Count the single stones that your move will leave.".into(),
        _ if part.piles() == 1 => {
            "Work up from the smallest sizes: which are losing for whoever moves?".into()
        }
        _ => format!("Look at {} {}.", piece(part.kind()).1, pile + 1),
    }
}
