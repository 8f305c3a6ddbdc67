//! Reads positions and moves as people type and paste them, and writes positions.

use std::fmt;
use std::str::FromStr;

use super::Position;
use super::kind::PositionKind;
use super::moves::Move;
use crate::games::GameKind;
use crate::i18n::{MAX_INPUT, Message, folded, msg, quote};
use crate::rules::{
    Ending, GameArgs, MAX_ENTRIES, MAX_NUMBER, MoveArgs, ParseError, Token, Tokens, is_numeric,
    read_rectangle, require_readable,
};

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read_with_sizes(text, &[])
    }
}

impl Position {
    /// Reads a position. A game that is typed without any numbers is given `sizes`, which is how
    /// `nimsum table kayles` reads its game.
    pub(crate) fn read_with_sizes(text: &str, sizes: &[u64]) -> Result<Self, ParseError> {
        require_readable!(text.len() <= MAX_INPUT, msg!("notation-text-limit"));
        let mut words = Tokens::new(text);
        let mut position = Self { parts: Vec::new(), ending: Ending::Normal };
        // The game whose name has been read, and what has followed it so far.
        let mut open: Option<(GameKind, GameArgs)> = None;
        let mut heaps = 0;
        loop {
            match (words.next(), &mut open) {
                (Some(Token::Word(word)), Some((game, args))) if is_numeric(word) => {
                    let [count, size] = read_piles(word, &mut words, *game)?;
                    heaps += count;
                    require_readable!(heaps <= MAX_ENTRIES as u64, msg!("notation-heap-limit"));
                    args.numbers.extend(std::iter::repeat_n(size, count as usize));
                }
                (Some(Token::Word(word)), _) if folded(word) == "misere" => {
                    position.ending = Ending::Misere
                }
                (Some(Token::Word(word)), Some((game, args))) => {
                    let option = game.options().iter().find(|&&(name, _)| name == folded(word));
                    let &(name, kind) = option.ok_or_else(|| stray_word(word, *game))?;
                    args.read_option(name, kind, &mut words)?;
                }
                (Some(Token::Word(word)), None) => {
                    let game = read_game(word)?;
                    open = Some((game, GameArgs::new(game.name())));
                }
                (Some(Token::Sign('=')), _) => {
                    return Err(ParseError::new(msg!("notation-stray-equals")));
                }
                (end @ (None | Some(Token::Sign('+'))), _) => {
                    let Some((game, mut args)) = open.take() else {
                        require_readable!(
                            end.is_none() && position.parts.is_empty(),
                            msg!("notation-stray-plus")
                        );
                        return Err(ParseError::new(msg!("notation-empty")));
                    };
                    if args.numbers.is_empty() && !sizes.is_empty() {
                        args.is_for_a_table = true;
                        args.numbers.extend(sizes);
                    }
                    args.ending = position.ending;
                    position.parts.push(game.read(args)?);
                    if end.is_none() {
                        return Ok(position);
                    }
                }
                (Some(Token::Sign(bracket @ ('[' | ']'))), Some((_, args))) => {
                    args.brackets.push((bracket, args.numbers.len()));
                }
                (Some(Token::Sign(_)), _) => {}
            }
        }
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

/// Reads a number, or a rectangle such as `4x7` if the game has those. Returns how many piles that
/// is, and their size.
fn read_piles(word: &str, words: &mut Tokens, game: GameKind) -> Result<[u64; 2], ParseError> {
    if game.reads_rectangles()
        && let Some(rectangle) = read_rectangle(word, words)?
    {
        return Ok(rectangle);
    }
    // A rule's moves can make any number below 2^63, and a saved position must be read back.
    if game == GameKind::Rule
        && let Ok(number) = word.parse::<i64>()
        && number > MAX_NUMBER as i64
    {
        return Ok([1, number as u64]);
    }
    Ok([1, words.number(word)?])
}

fn read_game(word: &str) -> Result<GameKind, ParseError> {
    let cause = match PositionKind::named(&folded(word)) {
        Some(PositionKind::Game(game)) => return Ok(game),
        Some(PositionKind::Sum) => msg!("notation-sum-by-name"),
        None if is_numeric(word) => msg!("notation-missing-game", word = quote(word)),
        None => {
            let names = Message::one_of(GameKind::ALL.iter().map(|game| game.name()));
            msg!("notation-unknown-game", word = quote(word), names)
        }
    };
    Err(ParseError::new(cause))
}

fn stray_word(typed: &str, game: GameKind) -> ParseError {
    let options = game.options().iter().map(|(name, _)| format!("{name}=").into());
    let expected = [msg!("notation-a-number")].into_iter().chain(options).chain(["misere".into()]);
    let (word, game, expected) = (quote(typed), game.name(), Message::one_of(expected));
    ParseError::new(match PositionKind::named(typed) {
        Some(_) => msg!("notation-missing-plus", word, game, expected),
        None => msg!("notation-stray-word", word, game, expected),
    })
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
        let (mut part, mut numbers) = (None, Vec::new());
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
                Token::Sign(sign) => require_readable!(
                    matches!(sign, ',' | ';' | '[' | ']'),
                    msg!("notation-move-stray-sign", sign = sign.to_string())
                ),
            }
        }
        require_readable!(!numbers.is_empty(), msg!("notation-move-empty"));
        Ok(Self { part, args: MoveArgs::new(&numbers) })
    }
}
