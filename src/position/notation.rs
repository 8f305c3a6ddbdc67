//! Reads positions and moves as people type and paste them, and writes positions.

use std::fmt;
use std::str::FromStr;

use super::Position;
use super::moves::Move;
use super::names::{Name, in_notation};
use super::reader::{Brackets, Reading, read};
use crate::i18n::{MAX_INPUT, Message, join, msg, quote};
use crate::rules::{MoveArgs, ParseError, Token, Tokens, require_readable};

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::read_typed(text, &[], || &[])?.position)
    }
}

impl Position {
    /// Reads a position, in which a game may go by its title or by one of the `other_names`. A game
    /// that is typed without any numbers is given `sizes`, which is how `nimsum table kayles` reads
    /// its game.
    pub(crate) fn read_typed(
        text: &str,
        sizes: &[u64],
        other_names: fn() -> &'static [Name],
    ) -> Result<Reading, ParseError> {
        require_readable!(text.len() <= MAX_INPUT, msg!("notation-text-limit"));
        if text.contains('#') {
            let lines = text.lines().filter_map(|line| line.split('#').next());
            return Self::read_typed(&join(lines, "\n"), sizes, other_names);
        }
        // Titles are looked up only if need be, since that loads the sentences of every language.
        read(text, sizes).or_else(|error| match in_notation(text, other_names())? {
            Some(notation) => read(&notation, sizes),
            None => Err(error),
        })
    }

    /// Parses a typed move and checks that it is legal. Returns it in its standard form.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, Message> {
        let counted =
            self.number_line().map(|line| super::counting::read(text, line)).transpose()?;
        let mut typed: Move = match counted.flatten() {
            Some(number) => self.move_in(0, MoveArgs::new(&[number])),
            None => text.parse().map_err(ParseError::cause)?,
        };
        // The grid's notation writes a cell as 2:3, so accept that as a move too. It has been
        // parsed as the move 3 in part 2.
        if let (Some(_), Some(row), &[column]) =
            (self.chessboard(), typed.part, typed.args.as_slice())
        {
            typed = self.move_in(0, MoveArgs::new(&[row, column]));
        }
        self.check(typed).map_err(|error| error.cause())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            f.write_str(if index > 0 { " + " } else { "" })?;
            part.fmt(f)?;
        }
        f.write_str(self.ending.suffix())
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = Tokens::new(text);
        let (mut part, mut numbers, mut brackets) = (None, Vec::new(), Brackets::default());
        while let Some(token) = words.next() {
            match token {
                Token::Word(word) => {
                    require_readable!(
                        numbers.len() < MoveArgs::MAX_LEN,
                        msg!("notation-move-too-long", word = quote(word))
                    );
                    numbers.push(words.number(word)?);
                }
                Token::Sign(':') if part.is_none() && numbers.len() == 1 => part = numbers.pop(),
                Token::Sign(bracket @ ('[' | ']')) => brackets.add(bracket)?,
                Token::Sign(sign) => require_readable!(
                    matches!(sign, ',' | ';'),
                    msg!("notation-move-stray-sign", sign = sign.to_string())
                ),
            }
        }
        brackets.require_closed()?;
        require_readable!(!numbers.is_empty(), msg!("notation-move-empty"));
        Ok(Self { part, args: MoveArgs::new(&numbers) })
    }
}
