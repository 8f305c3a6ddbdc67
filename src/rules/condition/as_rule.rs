//! Restates a condition as the `to=` of a rule. A condition is tried on every take, while a rule
//! loops only over those that can meet it.

use super::Condition;
use crate::i18n::join;
use crate::rules::range_set::RangeSet;

/// A list of takes with more ranges than this would make a rule too long to read.
const MAX_LOOPS: usize = 4;

/// Splits canonical text at a `separator` that stands outside all brackets.
fn split_outside<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let is_outside = |at: usize| text[..at].matches('(').count() == text[..at].matches(')').count();
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(separator).filter(|&(at, _)| is_outside(at)) {
        parts.push(&text[start..at]);
        start = at + separator.len();
    }
    parts.push(&text[start..]);
    parts
}

fn mentions_k(term: &str) -> bool {
    term.split(|c: char| !c.is_alphanumeric()).any(|word| word == "k")
}

/// Each pair of neighbours in a chain of comparisons, as `(smaller, sign, larger)`. An equation is
/// given both ways round.
fn comparisons(chain: &str) -> Vec<(&str, &'static str, &str)> {
    const SIGNS: [&str; 6] = [" < ", " <= ", " == ", " != ", " >= ", " > "];
    let split =
        |terms: Vec<_>, sign| terms.into_iter().flat_map(|it| split_outside(it, sign)).collect();
    let terms: Vec<&str> = SIGNS.into_iter().fold(vec![chain], split);
    let (mut rest, mut pairs) = (chain, Vec::new());
    for pair in terms.windows(2) {
        rest = &rest[pair[0].len()..];
        let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) else { break };
        rest = &rest[sign.len()..];
        match sign.trim() {
            "<" | "<=" => pairs.push((pair[0], "<=", pair[1])),
            ">" | ">=" => pairs.push((pair[1], "<=", pair[0])),
            "==" => pairs.extend([(pair[0], "==", pair[1]), (pair[1], "==", pair[0])]),
            _ => {}
        }
    }
    pairs
}

/// What to loop over to meet every take that passes all the `tests`, which are joined by `and`. The
/// heap itself is no bound worth having.
fn takes_to_try(tests: &str) -> Option<String> {
    let tests =
        split_outside(tests, " and ").into_iter().filter(|it| split_outside(it, "not ").len() == 1);
    // The lowest rank has the fewest takes.
    let ranked = tests.flat_map(comparisons).filter_map(|pair| match pair {
        (.., bound) if mentions_k(bound) => None,
        ("k", "==", take) => Some((0, format!("max(1, {take})..{take}"))),
        ("n % k", "==", "0") => Some((1, "divisors(n)".into())),
        ("k * k" | "k^2", _, bound) => Some((2, format!("1..sqrt({bound})"))),
        ("k", _, bound) if bound != "n" => Some((3, format!("1..{bound}"))),
        _ => None,
    });
    ranked.min().map(|(_, takes)| takes)
}

impl Condition {
    /// The moves of a rule for the same game, if the takes can be bounded. `listed` is the value of
    /// any `take=` that goes with the condition.
    pub fn as_rule(&self, listed: Option<&RangeSet>) -> Option<String> {
        let (text, mut tests) = (&self.text, format!("if {}", self.text));
        let is_if_else = split_outside(text, " if ").len() > 1;
        if is_if_else {
            tests = format!("if ({text})");
        }
        let loops: Vec<String> = match listed {
            Some(listed) if listed.ranges().len() <= MAX_LOOPS => {
                listed.ranges().map(|it| format!("{}..{}", it.start(), it.end())).collect()
            }
            None if !is_if_else => {
                split_outside(text, " or ").into_iter().map(takes_to_try).collect::<Option<_>>()?
            }
            _ => return None,
        };
        Some(join(loops.iter().map(|takes| format!("[n-k] for k in {takes} {tests}")), "; "))
    }
}
