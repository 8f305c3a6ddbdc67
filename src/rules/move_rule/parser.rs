//! The grammar of a rule, around that of its expressions.
//!
//! ```text
//! rule          = comprehension { ";" comprehension }
//! comprehension = result { "for" NAME "in" source | "if" TEST }
//! result        = { "[" [ TERM { "," TERM } ] "]" | "all" "(" comprehension ")" }
//! source        = TERM ".." TERM | "divisors" "(" TERM ")"
//! ```

use super::MAX_WIDTH;
use crate::i18n::msg;
use crate::rules::errors::ParseError;
use crate::rules::expression::{Expression, Parser, Symbols};

const NAMES: [&str; MAX_WIDTH] = ["a", "b", "c", "d", "e", "f", "g", "h"];

/// A result, and the loops and tests that give it its values.
#[derive(Debug)]
pub struct Comprehension {
    pub result: Vec<Item>,
    pub clauses: Vec<Clause>,
}

/// Some of the numbers of a result. The parser has checked that they make whole piles.
#[derive(Debug)]
pub enum Item {
    Number(Expression),
    All(Comprehension),
}

#[derive(Debug)]
pub enum Clause {
    /// Its variable is the next after the pile's numbers and those of the loops around it.
    For(Source),
    If(Expression),
}

#[derive(Debug)]
pub enum Source {
    /// Both ends are included.
    Range([Expression; 2]),
    Divisors(Expression),
}

impl Comprehension {
    /// How many numbers each of its results has, unless that varies.
    pub fn fixed_length(&self) -> Option<usize> {
        let is_fixed = self.result.iter().all(|item| matches!(item, Item::Number(_)));
        is_fixed.then_some(self.result.len())
    }
}

pub fn names(width: usize) -> &'static [&'static str] {
    if width == 1 { &["n"] } else { &NAMES[..width] }
}

/// The width of the first pile that the text writes out. If it has none, the least width that has
/// all the names that it uses.
pub fn likely_width(symbols: &Symbols) -> usize {
    let texts = Vec::from_iter(symbols.all.iter().map(|symbol| symbol.text.as_str()));
    let Some(start) = texts.windows(2).position(|pair| pair[0] == "[" && pair[1] != "]") else {
        return (1..=MAX_WIDTH).find(|&width| parse(symbols, width).is_ok()).unwrap_or(1);
    };
    let (mut depth, mut width) = (0, 1);
    for &text in texts[start + 1..].iter().take_while(|&&text| text != "]") {
        depth += i32::from(text == "(") - i32::from(text == ")");
        width += usize::from(text == "," && depth == 0);
    }
    width.min(MAX_WIDTH)
}

pub fn parse(symbols: &Symbols, width: usize) -> Result<Vec<Comprehension>, ParseError> {
    let (mut parser, mut kinds) = (Parser::new(symbols, names(width)), Vec::new());
    loop {
        kinds.push(comprehension(&mut parser, width)?);
        let has_semicolon = parser.skip(";");
        if parser.peek().is_empty() {
            return Ok(kinds);
        } else if !has_semicolon {
            return Err(parser.unexpected(msg!("expression-a-clause")));
        }
    }
}

/// The result comes first but uses the names that the clauses bring in, so those are read first.
fn comprehension(parser: &mut Parser, width: usize) -> Result<Comprehension, ParseError> {
    let (start, outer_variables) = (parser.read, parser.variables.len());
    skip_result(parser);
    let mut clauses = Vec::new();
    while let Some(clause) = clause(parser)? {
        clauses.push(clause);
    }
    let end = std::mem::replace(&mut parser.read, start);
    let result = result(parser, width)?;
    if !matches!(parser.peek(), "for" | "if" | ";" | ")" | "") {
        return Err(parser.unexpected(msg!("expression-a-clause")));
    }
    parser.read = end;
    parser.variables.truncate(outer_variables);
    Ok(Comprehension { result, clauses })
}

/// Goes to the first clause, or else to the end of the comprehension.
fn skip_result(parser: &mut Parser) {
    let mut depth = 0;
    loop {
        match parser.peek() {
            "" => return,
            "for" | "if" | ";" | ")" | "]" if depth == 0 => return,
            "(" | "[" => depth += 1,
            ")" | "]" => depth -= 1,
            _ => {}
        }
        parser.read += 1;
    }
}

fn clause(parser: &mut Parser) -> Result<Option<Clause>, ParseError> {
    if parser.skip("if") {
        return Ok(Some(Clause::If(parser.test()?)));
    } else if !parser.skip("for") {
        return Ok(None);
    }
    let name = parser.peek();
    if !parser.is_at_a_free_name() || matches!(name, "all" | "divisors") {
        return Err(parser.unexpected(msg!("expression-a-free-name")));
    }
    parser.read += 1;
    parser.expect("in")?;
    let source = if parser.skip("divisors") {
        Source::Divisors(parser.bracketed(Parser::term)?)
    } else if parser.peek() == "range" && parser.is_at_a_free_name() {
        return Err(parser.error(msg!("expression-no-range")));
    } else if parser.peek() == "[" {
        return Err(parser.error(msg!("expression-no-list")));
    } else {
        let from = parser.plain_term()?;
        if parser.peek() == "," {
            return Err(parser.error(msg!("expression-no-list")));
        }
        parser.expect("..")?;
        Source::Range([from, parser.plain_term()?])
    };
    parser.variables.push(name);
    Ok(Some(Clause::For(source)))
}

fn result(parser: &mut Parser, width: usize) -> Result<Vec<Item>, ParseError> {
    if !matches!(parser.peek(), "[" | "all") {
        return Err(parser.unexpected(msg!("expression-a-result")));
    }
    let mut items = Vec::new();
    loop {
        if parser.skip("all") {
            items.push(Item::All(parser.bracketed(|parser| comprehension(parser, width))?));
        } else if parser.peek() == "[" {
            items.extend(pile(parser, width)?.into_iter().map(Item::Number));
        } else {
            return Ok(items);
        }
    }
}

/// The numbers of one pile, or none for `[]`.
fn pile(parser: &mut Parser, width: usize) -> Result<Vec<Expression>, ParseError> {
    let (start, mut numbers) = (parser.read, Vec::new());
    parser.expect("[")?;
    if parser.skip("]") {
        return Ok(numbers);
    }
    while numbers.is_empty() || parser.skip(",") {
        numbers.push(parser.term()?);
    }
    parser.expect("]")?;
    if numbers.len() != width {
        parser.read = start;
        return Err(parser.error(msg!("expression-pile-length", count = numbers.len(), width)));
    }
    Ok(numbers)
}
