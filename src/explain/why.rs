//! Who wins and why, in a sentence.

use super::{piece, some_of};
use crate::rules::{Line, Part, Position, Rules};
use crate::solver::{Reason, Strategy};
use crate::text::{capital, count};

/// Who can force a win, and in how many moves of their own. `names` has the player to move first.
pub fn verdict(position: &Position, strategy: &Strategy, names: [&str; 2]) -> String {
    let won = strategy.is_won(position);
    let winner = capital(names[usize::from(!won)]);
    match strategy.moves_left(position).map(|moves| (moves + u128::from(won)) / 2) {
        Some(0) => format!("{winner} cannot lose."),
        Some(own) => format!("{winner} can win in {}.", count(own, "move")),
        None => format!("{winner} can force a win."),
    }
}

pub fn why(position: &Position, strategy: &Strategy) -> String {
    let (won, misere) = (strategy.is_won(position), position.misere);
    match strategy.reason(position) {
        Reason::Over if misere => {
            "No move is left, and whoever made the last move has lost.".into()
        }
        Reason::Over => "No move is left, and whoever cannot move loses.".into(),
        Reason::NextCell(next) => on_the_line(position, next, won),
        Reason::Columns(sum) => columns(sum),
        Reason::OddStairs(sum) => format!(
            "Only odd stairs count, since coins moved onto one can be moved straight off, and their nim-sum is {}.",
            zero_or_not(sum)
        ),
        Reason::Singles { big_heap: Some(heap), .. } => format!(
            "Only heap {} has more than one stone: cut it to leave an odd number of single stones, and the other player takes the last.",
            heap + 1
        ),
        Reason::Singles { singles, .. } => {
            let (parity, loser) =
                if won { ("even", "the other player") } else { ("odd", "whoever moves now") };
            format!(
                "Only single stones are left, an {parity} number ({singles}), so {loser} takes the last."
            )
        }
        Reason::Mex { value, options } => format!(
            "The moves reach the Grundy values {{{}}}; the least one missing (the mex) is {value}, so {} move reaches 0, which is losing.",
            some_of(&options, ", "),
            if won { "some" } else { "no" }
        ),
        Reason::Values { values, nim_sum } => format!(
            "The {}s act like Nim heaps of {} (their Grundy values), whose nim-sum is {}.",
            if position.is_sum() { "part" } else { piece(position.kind()).1 },
            some_of(&values, ", "),
            zero_or_not(nim_sum)
        ),
        Reason::Pair([a, b]) if won => format!(
            "One move reaches {a} and {b}, a losing pair: no move leads from one such pair to another."
        ),
        Reason::Pair([a, b]) => format!(
            "{a} and {b} are a losing pair: no other has one of their sizes or their difference, so no move reaches one."
        ),
        Reason::Zeckendorf { terms, limit } => zeckendorf(&terms, limit, misere),
        Reason::Searched if won => {
            "No shortcut applies, but working back through every way to play finds a move that the other player cannot answer."
                .into()
        }
        Reason::Searched => {
            "No shortcut applies, but working back through every way to play finds a winning answer to every move.".into()
        }
    }
}

fn zero_or_not(sum: u64) -> String {
    match sum {
        0 => "0, which any move spoils".into(),
        _ => format!("{sum}, which one move can make 0"),
    }
}

fn columns(sum: u64) -> String {
    match sum {
        0 => {
            "With the heaps in binary every column is even (nim-sum 0), and any move makes one odd."
                .into()
        }
        _ => format!(
            "With the heaps in binary some column is odd (nim-sum {sum}), and one move can make them all even."
        ),
    }
}

fn on_the_line(position: &Position, next: Option<u64>, won: bool) -> String {
    let Part::Line(line) = &position.parts[0] else { unreachable!("the reason is a line's") };
    let at = line.at;
    let last = |cell| Line { at: cell, ..line.clone() }.move_count(0) == 0;
    match next {
        Some(cell) if won && last(cell) => {
            format!("Saying {cell} leaves the other player without a move.")
        }
        Some(cell) if won => format!(
            "Saying {cell} leaves the other player a losing position: they must move, and cannot reach another."
        ),
        Some(cell) => format!(
            "Whoever moves from {at} loses: the next losing position, {cell}, is too far, and any move brings it within reach."
        ),
        None => format!("Every move from {at} is the last of the game, and the last move loses."),
    }
}

fn zeckendorf(terms: &[u64], limit: u64, misere: bool) -> String {
    let Some((&smallest, larger)) = terms.split_last() else {
        return "One stone is left, and whoever takes it loses.".into();
    };
    let stones = if misere { "the stones before the last" } else { "the stones" };
    let reach = if smallest <= limit { "can be taken" } else { "is more than may be taken" };
    let larger = match larger {
        [] => {
            return format!(
                "The count of {stones} is a Fibonacci number, {smallest}, and that {reach} at once."
            );
        }
        [largest, _, _, _, _, ..] => format!("{largest} + ..."),
        _ => some_of(larger, " + "),
    };
    format!(
        "As a sum of Fibonacci numbers (the Zeckendorf sum), {stones} are {larger} + {smallest}, and the last term {reach}."
    )
}
