//! The rules of a position in words.

use super::some_of;
use crate::rules::{Code, HeapRule, Kind, Part, Position, Spans};
use crate::text::{capital, join, list, shorten};

/// What the game is played with, and what a pile of that is called.
pub fn piece(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Kayles | Kind::Dawson => ("pin", "row"),
        Kind::Staircase => ("coin", "stair"),
        _ => ("stone", "heap"),
    }
}

fn members(spans: &Spans, last: &str) -> String {
    if spans.members().nth(8).is_none() {
        return list(spans.members(), last);
    }
    let first = Spans::new(spans.ranges().take(20).map(|range| range.into_inner()));
    shorten(&first.to_string(), 40)
}

/// The game's name and its move, each in a few words.
pub fn summary(part: &Part) -> [String; 2] {
    let title = part.kind().title().into();
    let rule = match (part, part.kind()) {
        (Part::Line(line), _) => {
            let add = if line.step == 1 { "1".into() } else { format!("1 to {}", line.step) };
            return [format!("Count to {}", line.end), format!("add {add}")];
        }
        (Part::Heaps(heaps), kind) => match (&heaps.rule, kind) {
            (HeapRule::Nim, _) => "take from one heap".into(),
            (HeapRule::Subtract(amounts), _) => format!("take {}", members(amounts, "or")),
            (_, Kind::Kayles) => "knock down 1 or 2 neighbours".into(),
            (_, Kind::Dawson) => "knock down 2 neighbours".into(),
            (HeapRule::Octal(code), _) => {
                return [format!("Octal {}", shorten(&code.to_string(), 12)), octal(code)];
            }
            (HeapRule::Grundy, _) => "split a heap unequally".into(),
        },
        (Part::Wythoff(_), _) => "one heap, or both equally".into(),
        (Part::Fibonacci(game), _) => format!("take up to {} now", game.limit),
        (Part::Staircase(_), _) => "move coins one stair down".into(),
    };
    [title, rule]
}

fn octal(code: &Code) -> String {
    let takes = code.takes().take(12).map(|(take, digit)| {
        let how = match digit {
            Code::WHOLE => "if it is alone in its heap",
            Code::SHORTEN => "from an end but not the whole heap",
            3 => "from an end",
            Code::SPLIT => "from the middle",
            5 => "from the middle or as a whole heap",
            6 => "from anywhere but not the whole heap",
            _ => "from anywhere",
        };
        match (take, digit) {
            (0, _) => "split a heap in two".into(),
            (2.., Code::WHOLE) => format!("take {take} if they are a whole heap"),
            _ => format!("take {take} {how}"),
        }
    });
    join(takes, ", or ") + if code.takes().nth(12).is_some() { ", and so on" } else { "" }
}

/// Who wins at the end, in a few words.
pub fn ending(position: &Position) -> &'static str {
    match (position.kind(), position.misere) {
        (Kind::Nim, false) => "last stone wins",
        (Kind::Nim, true) => "last stone loses",
        (_, false) => "last move wins",
        (_, true) => "last move loses",
    }
}

fn move_rule(part: &Part) -> String {
    let [_, short] = summary(part);
    match part.kind() {
        Kind::Nim => "take as many stones as you like, at least one, from one heap".into(),
        Kind::Count => format!("{short} to the last number and say the result; never a blocked number (you may jump over those) and never past the end"),
        Kind::Subtract => format!("{short} from one heap"),
        Kind::Kayles => "knock down one pin, or two that stand side by side; a gap splits the row".into(),
        Kind::Dawson => "knock down two pins that stand side by side; a gap splits the row".into(),
        Kind::Grundy => "split one heap into two heaps of different sizes".into(),
        Kind::Wythoff => "take any number from one heap, or the same number from both; on the grid, the queen moves left, down or diagonally towards the corner".into(),
        Kind::Fibonacci => "take at least one stone and at most twice what was just taken; the first move may take all but one".into(),
        Kind::Staircase => "move any number of coins from one stair to the stair below; from stair 1 they leave the game".into(),
        _ => format!("{short}; stones taken together are neighbours, and a gap splits the heap"),
    }
}

/// The whole rules, for someone who has never played.
pub fn in_full(position: &Position) -> String {
    let moves = match position.lone() {
        Some(part) => format!("On your turn, {}.", move_rule(part)),
        None => {
            let parts = position.parts.iter().zip(1..=4);
            let parts = parts.map(|(part, number)| format!("Part {number}: {}.", move_rule(part)));
            format!("On your turn, move in any one part. {}", join(parts, " "))
        }
    };
    let end = if position.misere { "loses (this is called misere play)" } else { "wins" };
    format!("{moves} Whoever makes the last move {end}.")
}

/// How a move is typed, with an example.
pub fn how_to_type(position: &Position) -> String {
    let Some(example) = position.moves().next() else { return "No move is left.".into() };
    let part = if position.is_sum() { "PART: " } else { "" };
    let form = position.parts[example.part()].move_form();
    let left = if form.contains("LEFT") { " LEFT is how many stay left of the gap." } else { "" };
    let words = super::Words::new(position, example).plain();
    format!("Type a move as {part}{form}: \"{example}\" means {words}.{left}")
}

/// What is on the table, for a reader without a board.
pub fn setting(position: &Position) -> String {
    let parts = position.parts.iter().map(|part| {
        let [title, _] = summary(part);
        let (piece, pile) = piece(part.kind());
        match (part, part.stones()) {
            (Part::Line(line), _) if line.blocked.is_empty() => format!("{title} from {}", line.at),
            (Part::Line(line), _) => {
                format!("{title} from {}, with {} blocked", line.at, members(&line.blocked, "and"))
            }
            (Part::Fibonacci(game), _) => {
                format!("{title} with {} stones, at most {} to take now", game.stones, game.limit)
            }
            (Part::Staircase(_), coins) => {
                format!("{title} with {} coins, from stair 1 up", some_of(coins, ", "))
            }
            (_, &[size]) => format!("{title} with one {pile} of {size}"),
            (_, &[first, second]) => {
                format!("{title} with {pile}s of {first} and {second} {piece}s")
            }
            (_, sizes) => format!("{title} with {pile}s of {} {piece}s", some_of(sizes, ", ")),
        }
    });
    capital(&join(parts, "; and ")) + "."
}

/// The terms that hints and reasons use for this game.
pub fn glossary(position: &Position) -> String {
    const LOSING: &str = "In a losing position, whoever must move loses against perfect play.";
    const NIM_SUM: &str =
        "The nim-sum of some numbers has, in binary, a 1 in each column with an odd number of 1s.";
    const GRUNDY: &str =
        "A Grundy value is the least number that is not the value of any move; 0 is losing.";
    match position.kind() {
        Kind::Nim => [LOSING, NIM_SUM].join(" "),
        _ if position.misere => LOSING.into(),
        Kind::Count | Kind::Wythoff | Kind::Fibonacci => LOSING.into(),
        Kind::Staircase => [LOSING, NIM_SUM].join(" "),
        _ => [LOSING, GRUNDY, NIM_SUM].join(" "),
    }
}
