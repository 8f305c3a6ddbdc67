//! Reads a condition by precedence climbing, with Python's order of operations.

use super::expression::{BinaryOp, Comparison, Expression, UnaryOp};
use super::symbols::Symbols;
use crate::i18n::{Message, msg};
use crate::rules::errors::ParseError;
use crate::rules::notation::read_number;

const MAX_DEPTH: usize = 50;

/// How tightly an operator binds its operands, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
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
    Unary(UnaryOp),
    Binary(BinaryOp),
}

const FUNCTIONS: [(&str, Function); 8] = [
    ("gcd", Function::Binary(BinaryOp::Gcd)),
    ("min", Function::Binary(BinaryOp::Min)),
    ("max", Function::Binary(BinaryOp::Max)),
    ("sqrt", Function::Unary(UnaryOp::Root)),
    ("prime", Function::Unary(UnaryOp::Prime)),
    ("square", Function::Unary(UnaryOp::Square)),
    ("fibonacci", Function::Unary(UnaryOp::Fibonacci)),
    ("power", Function::Binary(BinaryOp::IsPower)),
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

/// For an arithmetic operator: its operation, its precedence, and the lowest precedence allowed in
/// its right operand. The last two are equal for `^`, which makes it right-associative.
fn operation(symbol: &str) -> Option<(BinaryOp, Precedence, Precedence)> {
    Some(match symbol {
        "+" => (BinaryOp::Add, Precedence::Sum, Precedence::Product),
        "-" => (BinaryOp::Subtract, Precedence::Sum, Precedence::Product),
        "*" => (BinaryOp::Multiply, Precedence::Product, Precedence::Sign),
        "/" => (BinaryOp::Divide, Precedence::Product, Precedence::Sign),
        "%" => (BinaryOp::Remainder, Precedence::Product, Precedence::Sign),
        "^" => (BinaryOp::Raise, Precedence::Sign, Precedence::Sign),
        _ => return None,
    })
}

type Parsed = Result<Expression, ParseError>;

pub fn parse(symbols: &Symbols) -> Parsed {
    let mut parser = Parser { symbols, read: 0, depth: 0 };
    let whole = parser.expression(Precedence::Or)?;
    if parser.read < symbols.all.len() {
        return Err(parser.unexpected(msg!("condition-an-operator")));
    }
    parser.require_boolean(whole, 0)
}

struct Parser<'a> {
    symbols: &'a Symbols<'a>,
    /// How many symbols have been consumed.
    read: usize,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Parser<'a> {
    /// The next symbol, or the empty string at the end.
    fn peek(&self) -> &'a str {
        self.symbols.all.get(self.read).map_or("", |symbol| &symbol.text)
    }

    /// Consumes `symbol` if it comes next, and returns whether it did.
    fn skip(&mut self, symbol: &str) -> bool {
        let is_next = self.peek() == symbol;
        self.read += usize::from(is_next);
        is_next
    }

    fn error(&self, cause: Message) -> ParseError {
        self.symbols.error(self.read, cause)
    }

    fn unexpected(&self, expected: Message) -> ParseError {
        self.error(match self.peek() {
            "=" => msg!("condition-single-equals"),
            _ => msg!("condition-unexpected", expected, found = self.symbols.found(self.read)),
        })
    }

    /// Rejects an expression that is a number, pointing at the symbol at `start`. Treating numbers
    /// as true or false would silently misread `n / 2` and `k == 1 or 2`.
    fn require_boolean(&self, expression: Expression, start: usize) -> Parsed {
        if expression.is_boolean() {
            Ok(expression)
        } else {
            Err(self.symbols.error(start, msg!("condition-only-a-number")))
        }
    }

    /// Parses an expression, stopping at the first operator whose precedence is below `least`.
    fn expression(&mut self, least: Precedence) -> Parsed {
        let start = self.read;
        let mut left = self.operand()?;
        loop {
            left = if let Some((binary, own, right)) = operation(self.peek())
                && own >= least
            {
                self.read += 1;
                Expression::Binary(binary, [left, self.expression(right)?].into())
            } else if least <= Precedence::Comparison && comparison(self.peek()).is_some() {
                self.comparisons(left)?
            } else if least <= Precedence::And && self.skip("and") {
                Expression::And(self.boolean_operands(left, start, Precedence::Not)?)
            } else if least <= Precedence::Or && self.skip("or") {
                Expression::Or(self.boolean_operands(left, start, Precedence::And)?)
            } else {
                return Ok(left);
            };
        }
    }

    fn comparisons(&mut self, first: Expression) -> Parsed {
        let mut others = Vec::new();
        while let Some(comparison) = comparison(self.peek()) {
            self.read += 1;
            others.push((comparison, self.expression(Precedence::Sum)?));
        }
        Ok(Expression::Comparisons(first.into(), others))
    }

    /// Parses the right operand of `and` or `or`, and checks that both operands are boolean. `left`
    /// began at the symbol at `start`.
    fn boolean_operands(
        &mut self,
        left: Expression,
        start: usize,
        least: Precedence,
    ) -> Result<Box<[Expression; 2]>, ParseError> {
        let (left, right_start) = (self.require_boolean(left, start)?, self.read);
        let right = self.expression(least)?;
        if self.peek() == "=" {
            return Err(self.error(msg!("condition-single-equals")));
        }
        Ok([left, self.require_boolean(right, right_start)?].into())
    }

    fn operand(&mut self) -> Parsed {
        if self.skip("not") {
            return Ok(Expression::Unary(UnaryOp::Not, self.expression(Precedence::Not)?.into()));
        } else if self.skip("-") {
            return Ok(Expression::Unary(
                UnaryOp::Negative,
                self.expression(Precedence::Sign)?.into(),
            ));
        } else if self.peek() == "(" {
            return self.bracketed(|parser| parser.expression(Precedence::Or));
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
                let number = read_number(word).map_err(|error| self.error(error.cause()))?;
                Expression::Number(number as i64)
            }
            _ if word.starts_with(char::is_alphabetic) && !matches!(word, "and" | "or") => {
                let (word, names) =
                    (self.symbols.found(self.read), FUNCTIONS.map(|(name, _)| name));
                let cause = msg!("condition-unknown-name", word, names = Message::all_of(names));
                return Err(self.error(cause));
            }
            _ => return Err(self.unexpected(msg!("condition-a-term"))),
        };
        self.read += 1;
        Ok(leaf)
    }

    fn bracketed(&mut self, inside: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            return Err(self.error(msg!("condition-too-deep", most = MAX_DEPTH)));
        } else if !self.skip("(") {
            return Err(self.unexpected(msg!("condition-an-opening-bracket")));
        }
        self.depth += 1;
        let expression = inside(self)?;
        self.depth -= 1;
        if self.skip(")") {
            Ok(expression)
        } else {
            Err(self.unexpected(msg!("condition-a-closing-bracket")))
        }
    }

    fn arguments(&mut self, name: &'static str, function: Function) -> Parsed {
        let first = self.expression(Precedence::Or)?;
        let (call, count) = match function {
            Function::Unary(unary) => (Expression::Unary(unary, first.into()), 1u64),
            Function::Binary(binary) if self.skip(",") => {
                (Expression::Binary(binary, [first, self.expression(Precedence::Or)?].into()), 2)
            }
            Function::Binary(_) => {
                return Err(self.error(msg!("condition-arguments", name, count = 2u64)));
            }
        };
        match self.peek() {
            "," => Err(self.error(msg!("condition-arguments", name, count))),
            _ => Ok(call),
        }
    }
}
