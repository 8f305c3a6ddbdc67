//! Reads a condition by precedence climbing, with Python's order of operations.

use super::expression::{Binary, Comparison, Expression, Unary};
use super::symbols::Symbols;
use crate::i18n::{Message, msg};
use crate::rules::errors::ParseError;
use crate::rules::notation::read_number;

const MAX_DEPTH: usize = 50;

/// How tightly an operator holds its operands.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
}

#[derive(Clone, Copy)]
enum Function {
    OfOne(Unary),
    OfTwo(Binary),
}

const FUNCTIONS: [(&str, Function); 8] = [
    ("gcd", Function::OfTwo(Binary::Gcd)),
    ("min", Function::OfTwo(Binary::Min)),
    ("max", Function::OfTwo(Binary::Max)),
    ("sqrt", Function::OfOne(Unary::Root)),
    ("prime", Function::OfOne(Unary::Prime)),
    ("square", Function::OfOne(Unary::Square)),
    ("fibonacci", Function::OfOne(Unary::Fibonacci)),
    ("power", Function::OfTwo(Binary::IsPower)),
];

fn comparison(symbol: &str) -> Option<Comparison> {
    Some(match symbol {
        "<" => [true, false, false],
        "<=" => [true, true, false],
        "==" => [false, true, false],
        "!=" => [true, false, true],
        ">=" => [false, true, true],
        ">" => [false, false, true],
        _ => return None,
    })
}

/// The operation, how tightly it binds, and how tightly its right side must.
fn operation(symbol: &str) -> Option<(Binary, Binding, Binding)> {
    Some(match symbol {
        "+" => (Binary::Add, Binding::Sum, Binding::Product),
        "-" => (Binary::Subtract, Binding::Sum, Binding::Product),
        "*" => (Binary::Multiply, Binding::Product, Binding::Sign),
        "/" => (Binary::Divide, Binding::Product, Binding::Sign),
        "%" => (Binary::Remainder, Binding::Product, Binding::Sign),
        "^" => (Binary::Raise, Binding::Sign, Binding::Sign),
        _ => return None,
    })
}

type Parsed = Result<Expression, ParseError>;

pub fn parse(symbols: &Symbols) -> Parsed {
    let mut parser = Parser { symbols, read: 0, depth: 0 };
    let whole = parser.expression(Binding::Or)?;
    if parser.read < symbols.all.len() {
        return Err(parser.unexpected(msg!("condition-an-operator")));
    }
    parser.statement(whole, 0)
}

struct Parser<'a> {
    symbols: &'a Symbols<'a>,
    read: usize,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Parser<'a> {
    /// Empty at the end.
    fn peek(&self) -> &'a str {
        self.symbols.all.get(self.read).map_or("", |symbol| &symbol.text)
    }

    fn skip(&mut self, symbol: &str) -> bool {
        let is_next = self.peek() == symbol;
        self.read += usize::from(is_next);
        is_next
    }

    fn mistake(&self, cause: Message) -> ParseError {
        self.symbols.mistake(self.read, cause)
    }

    fn unexpected(&self, expected: Message) -> ParseError {
        self.mistake(match self.peek() {
            "=" => msg!("condition-single-equals"),
            _ => msg!("condition-unexpected", expected, found = self.symbols.found(self.read)),
        })
    }

    /// Taking a number for true would silently misread `n / 2` and `k == 1 or 2`.
    fn statement(&self, expression: Expression, start: usize) -> Parsed {
        match expression.is_a_statement() {
            true => Ok(expression),
            false => Err(self.symbols.mistake(start, msg!("condition-only-a-number"))),
        }
    }

    /// Reads on while operators bind at least this tightly.
    fn expression(&mut self, least: Binding) -> Parsed {
        let start = self.read;
        let mut left = self.operand()?;
        loop {
            left = if let Some((binary, own, right)) = operation(self.peek())
                && own >= least
            {
                self.read += 1;
                Expression::Binary(binary, [left, self.expression(right)?].into())
            } else if least <= Binding::Comparison && comparison(self.peek()).is_some() {
                self.comparisons(left)?
            } else if least <= Binding::And && self.skip("and") {
                Expression::And(self.statements(left, start, Binding::Not)?)
            } else if least <= Binding::Or && self.skip("or") {
                Expression::Or(self.statements(left, start, Binding::And)?)
            } else {
                return Ok(left);
            };
        }
    }

    fn comparisons(&mut self, first: Expression) -> Parsed {
        let mut others = Vec::new();
        while let Some(comparison) = comparison(self.peek()) {
            self.read += 1;
            others.push((comparison, self.expression(Binding::Sum)?));
        }
        Ok(Expression::Comparisons(first.into(), others))
    }

    /// Both sides of `and` or `or`, of which the left has been read from `start`.
    fn statements(
        &mut self,
        left: Expression,
        start: usize,
        least: Binding,
    ) -> Result<Box<[Expression; 2]>, ParseError> {
        let (left, right_start) = (self.statement(left, start)?, self.read);
        let right = self.expression(least)?;
        if self.peek() == "=" {
            return Err(self.mistake(msg!("condition-single-equals")));
        }
        Ok([left, self.statement(right, right_start)?].into())
    }

    fn operand(&mut self) -> Parsed {
        if self.skip("not") {
            return Ok(Expression::Unary(Unary::Not, self.expression(Binding::Not)?.into()));
        } else if self.skip("-") {
            return Ok(Expression::Unary(Unary::Negative, self.expression(Binding::Sign)?.into()));
        } else if self.peek() == "(" {
            return self.bracketed(|parser| parser.expression(Binding::Or));
        }
        self.word()
    }

    fn word(&mut self) -> Parsed {
        let word = self.peek();
        if let Some(&(name, function)) = FUNCTIONS.iter().find(|(name, _)| *name == word) {
            self.read += 1;
            return self.bracketed(|parser| parser.arguments(name, function));
        }
        let leaf = match word {
            "n" => Expression::N,
            "k" => Expression::K,
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
                let number = read_number(word).map_err(|error| self.mistake(error.cause()))?;
                Expression::Number(number as i64)
            }
            _ if word.starts_with(char::is_alphabetic) && !matches!(word, "and" | "or") => {
                let (word, names) =
                    (self.symbols.found(self.read), FUNCTIONS.map(|(name, _)| name));
                let cause = msg!("condition-unknown-name", word, names = Message::all_of(names));
                return Err(self.mistake(cause));
            }
            _ => return Err(self.unexpected(msg!("condition-a-term"))),
        };
        self.read += 1;
        Ok(leaf)
    }

    fn bracketed(&mut self, inside: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            return Err(self.mistake(msg!("condition-too-deep", most = MAX_DEPTH)));
        } else if !self.skip("(") {
            return Err(self.unexpected(msg!("condition-an-opening-bracket")));
        }
        self.depth += 1;
        let expression = inside(self)?;
        self.depth -= 1;
        match self.skip(")") {
            true => Ok(expression),
            false => Err(self.unexpected(msg!("condition-a-closing-bracket"))),
        }
    }

    fn arguments(&mut self, name: &'static str, function: Function) -> Parsed {
        let first = self.expression(Binding::Or)?;
        let (call, count) = match function {
            Function::OfOne(unary) => (Expression::Unary(unary, first.into()), 1u64),
            Function::OfTwo(binary) if self.skip(",") => {
                (Expression::Binary(binary, [first, self.expression(Binding::Or)?].into()), 2)
            }
            Function::OfTwo(_) => {
                return Err(self.mistake(msg!("condition-arguments", name, count = 2u64)));
            }
        };
        match self.peek() {
            "," => Err(self.mistake(msg!("condition-arguments", name, count))),
            _ => Ok(call),
        }
    }
}
