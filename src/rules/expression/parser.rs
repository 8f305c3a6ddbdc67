//! Reads an expression by precedence climbing, with Python's order of operations.

use super::symbols::{KEYWORDS, Subject, Symbols};
use super::tree::{BinaryOp, Comparison, Expression, UnaryOp};
use crate::i18n::{Message, msg, quote};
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
    BitOr,
    BitAnd,
    Shift,
    Sum,
    Product,
    Sign,
}

#[derive(Clone, Copy)]
enum Function {
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// It takes two numbers or more, and is applied from the left.
    Folded(BinaryOp),
}

const FUNCTIONS: [(&str, Function); 11] = [
    ("gcd", Function::Binary(BinaryOp::Gcd)),
    ("min", Function::Folded(BinaryOp::Min)),
    ("max", Function::Folded(BinaryOp::Max)),
    ("abs", Function::Unary(UnaryOp::Abs)),
    ("xor", Function::Folded(BinaryOp::Xor)),
    ("popcount", Function::Unary(UnaryOp::Popcount)),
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
        "|" => (BinaryOp::BitOr, Precedence::BitOr, Precedence::BitAnd),
        "&" => (BinaryOp::BitAnd, Precedence::BitAnd, Precedence::Shift),
        "<<" => (BinaryOp::ShiftLeft, Precedence::Shift, Precedence::Sum),
        ">>" => (BinaryOp::ShiftRight, Precedence::Shift, Precedence::Sum),
        "+" => (BinaryOp::Add, Precedence::Sum, Precedence::Product),
        "-" => (BinaryOp::Subtract, Precedence::Sum, Precedence::Product),
        "*" => (BinaryOp::Multiply, Precedence::Product, Precedence::Sign),
        "/" => (BinaryOp::Divide, Precedence::Product, Precedence::Sign),
        "%" => (BinaryOp::Remainder, Precedence::Product, Precedence::Sign),
        "^" => (BinaryOp::Raise, Precedence::Sign, Precedence::Sign),
        _ => return None,
    })
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && !word.contains('.')
        && !KEYWORDS.contains(&word)
}

type Parsed = Result<Expression, ParseError>;

/// A place in the symbols. The grammar of a rule is built on the public methods.
pub struct Parser<'a> {
    symbols: &'a Symbols<'a>,
    /// How many symbols have been consumed.
    pub read: usize,
    /// The names of the variables, by their indices.
    pub variables: Vec<&'a str>,
    /// How many brackets are open.
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(symbols: &'a Symbols<'a>, variables: &[&'a str]) -> Self {
        Self { symbols, read: 0, variables: variables.into(), depth: 0 }
    }

    /// Parses the whole text as something that is true or false.
    pub fn condition(mut self) -> Parsed {
        let whole = self.term()?;
        if !self.peek().is_empty() {
            return Err(self.unexpected(msg!("expression-an-operator")));
        }
        self.require_boolean(whole, 0)
    }

    /// The next symbol, or the empty string at the end.
    pub fn peek(&self) -> &'a str {
        self.symbols.all.get(self.read).map_or("", |symbol| &symbol.text)
    }

    /// Consumes `symbol` if it comes next, and returns whether it did.
    pub fn skip(&mut self, symbol: &str) -> bool {
        let is_next = self.peek() == symbol;
        self.read += usize::from(is_next);
        is_next
    }

    /// Consumes `symbol`, which must come next.
    pub fn expect(&mut self, symbol: &str) -> Result<(), ParseError> {
        if self.skip(symbol) { Ok(()) } else { Err(self.unexpected(quote(symbol).into())) }
    }

    /// An error that points at the next symbol.
    pub fn error(&self, cause: Message) -> ParseError {
        self.symbols.error(self.read, cause)
    }

    pub fn unexpected(&self, expected: Message) -> ParseError {
        self.error(match self.peek() {
            "=" => msg!("expression-single-equals"),
            _ => msg!("expression-unexpected", expected, found = self.symbols.found(self.read)),
        })
    }

    /// Whether the next symbol could name a new variable.
    pub fn is_at_a_free_name(&self) -> bool {
        let word = self.peek();
        let is_function = FUNCTIONS.iter().any(|(name, _)| *name == word);
        is_name(word) && !is_function && !self.variables.contains(&word)
    }

    /// Any expression, including `x if test else y`.
    pub fn term(&mut self) -> Parsed {
        let x = self.plain_term()?;
        if !self.skip("if") {
            return Ok(x);
        }
        let test = self.test()?;
        self.expect("else")?;
        Ok(Expression::IfElse([test, x, self.term()?].into()))
    }

    /// An expression that ends at `if`, as one in the clauses of a comprehension does.
    pub fn plain_term(&mut self) -> Parsed {
        self.expression(Precedence::Or)
    }

    /// The same, which must be true or false.
    pub fn test(&mut self) -> Parsed {
        self.boolean(Precedence::Or)
    }

    fn boolean(&mut self, least: Precedence) -> Parsed {
        let start = self.read;
        let expression = self.expression(least)?;
        if self.peek() == "=" {
            return Err(self.error(msg!("expression-single-equals")));
        }
        self.require_boolean(expression, start)
    }

    /// Rejects an expression that is a number, pointing at the symbol at `start`. Treating numbers
    /// as true or false would silently misread `n / 2` and `k == 1 or 2`. Only a test of bits, as
    /// in `n & 4`, cannot be misread.
    fn require_boolean(&self, expression: Expression, start: usize) -> Parsed {
        match expression {
            _ if expression.is_boolean() => Ok(expression),
            Expression::Binary(BinaryOp::BitAnd, _) => {
                let is_not_zero = ([true, false, true], Expression::Number(0));
                Ok(Expression::Comparisons(expression.into(), vec![is_not_zero]))
            }
            Expression::IfElse(parts) => {
                let [test, x, y] = *parts;
                let [x, y] = [x, y].map(|branch| self.require_boolean(branch, start));
                Ok(Expression::IfElse([test, x?, y?].into()))
            }
            _ => Err(self
                .symbols
                .error(start, msg!("expression-only-a-number", subject = self.symbols.subject))),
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
            others.push((comparison, self.expression(Precedence::BitOr)?));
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
        Ok([self.require_boolean(left, start)?, self.boolean(least)?].into())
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
            return self.bracketed(Self::term);
        }
        self.word()
    }

    fn word(&mut self) -> Parsed {
        let word = self.peek();
        if let Some(&(name, function)) = FUNCTIONS.iter().find(|(name, _)| *name == word) {
            self.read += 1;
            return self.bracketed(|parser| parser.arguments(name, function));
        }
        let variable = self.variables.iter().position(|name| *name == word);
        let leaf = match variable {
            Some(index) => Expression::Variable(index),
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
                let number = read_number(word).map_err(|error| self.error(error.cause()))?;
                Expression::Number(number as i64)
            }
            _ if is_name(word) => return Err(self.unknown_name()),
            _ => {
                let subject = self.symbols.subject;
                return Err(self.unexpected(msg!("expression-a-term", subject)));
            }
        };
        self.read += 1;
        Ok(leaf)
    }

    fn unknown_name(&self) -> ParseError {
        let (word, functions) = (self.symbols.found(self.read), FUNCTIONS.map(|(name, _)| name));
        let functions = Message::all_of(functions);
        self.error(match self.symbols.subject {
            Subject::Condition => msg!("expression-unknown-name", word, functions),
            Subject::Rule => {
                let names = Message::all_of(self.variables.iter().map(|name| name.to_string()));
                msg!("expression-unknown-in-rule", word, names, functions)
            }
        })
    }

    /// Parses what is `inside` a pair of round brackets.
    pub fn bracketed<T>(
        &mut self,
        inside: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        if self.depth == MAX_DEPTH {
            return Err(self.error(msg!("expression-too-deep", most = MAX_DEPTH)));
        }
        self.expect("(")?;
        self.depth += 1;
        let expression = inside(self)?;
        self.depth -= 1;
        if self.skip(")") {
            Ok(expression)
        } else {
            Err(self.unexpected(msg!("expression-a-closing-bracket")))
        }
    }

    fn arguments(&mut self, name: &'static str, function: Function) -> Parsed {
        let mut call = self.term()?;
        let wrong_count = match function {
            Function::Unary(_) => msg!("expression-arguments", name, count = 1u64),
            Function::Binary(_) => msg!("expression-arguments", name, count = 2u64),
            Function::Folded(_) => msg!("expression-more-arguments", name),
        };
        let binary = match function {
            Function::Unary(_) if self.peek() == "," => return Err(self.error(wrong_count)),
            Function::Unary(unary) => return Ok(Expression::Unary(unary, call.into())),
            _ if self.peek() != "," => return Err(self.error(wrong_count)),
            Function::Binary(binary) | Function::Folded(binary) => binary,
        };
        while self.skip(",") {
            call = Expression::Binary(binary, [call, self.term()?].into());
            if matches!(function, Function::Binary(_)) && self.peek() == "," {
                return Err(self.error(wrong_count));
            }
        }
        Ok(call)
    }
}
