//! Warns of a `!` that means one thing here and another in C.
//!
//! Here `!` is another spelling of Python's `not`, which applies to a whole comparison. In C it
//! applies only to the term that follows it.

use super::symbols::{KEYWORDS, Subject, Symbol, Symbols};
use crate::i18n::{Message, msg, quote};

/// The warning for the first such `!` in a condition or a rule, with both readings in brackets.
pub fn unclear_negation(text: &str) -> Option<Message> {
    let symbols = Symbols::new(text, Subject::Condition).ok()?;
    symbols.all.iter().enumerate().filter(|(_, symbol)| symbol.typed == "!").find_map(|(at, _)| {
        let rest = &symbols.all[at + 1..];
        let whole = outside_brackets(rest)
            .find(|&index| ends_an_operand(&rest[index]))
            .unwrap_or(rest.len());
        let prefix = rest.iter().take_while(|symbol| matches!(&*symbol.text, "not" | "-")).count();
        let is_past_the_term = |&index: &usize| index > prefix && rest[index].text != "(";
        let term = outside_brackets(rest).find(is_past_the_term).filter(|&term| term < whole)?;
        let typed = |from: usize, to: usize| symbols.typed_between(at + 1 + from, at + 1 + to);
        let ours = quote(&format!("!({})", typed(0, whole)));
        let theirs = quote(&format!("(!{}) {}", typed(0, term), typed(term, whole)));
        let typed = quote(&format!("!{}", typed(0, whole)));
        Some(msg!("expression-unclear-negation", typed, ours, theirs))
    })
}

fn ends_an_operand(symbol: &Symbol) -> bool {
    let text = symbol.text.as_str();
    matches!(text, ")" | "," | ";" | "..") || text != "not" && KEYWORDS.contains(&text)
}

/// The indices of the symbols that no bracket among them encloses. A bracket that opens is one of
/// those, and the one that closes it is not.
fn outside_brackets(symbols: &[Symbol]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (0..symbols.len()).filter(move |&index| {
        let is_outside = depth == 0;
        depth += i32::from(symbols[index].text == "(") - i32::from(symbols[index].text == ")");
        is_outside
    })
}
