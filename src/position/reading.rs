//! Reads positions and moves as people type and paste them.

use std::str::FromStr;

use super::kind::PositionKind;
use super::moves::Move;
use super::state::Position;
use crate::games::GameKind;
use crate::i18n::{MAX_INPUT, Message, folded, msg, quote};
use crate::rules::{
    Ending, GameArgs, MAX_ENTRIES, MoveArgs, ParseError, Token, Tokens, is_numeric,
    require_readable,
};

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read_with_sizes(text, &[])
    }
}

impl Position {
    /// Reads a position whose numbers may be left out, giving it these `sizes` then.
    pub(crate) fn read_with_sizes(text: &str, sizes: &[u64]) -> Result<Self, ParseError> {
        require_readable!(text.len() <= MAX_INPUT, msg!("notation-text-limit"));
        let mut words = Tokens::new(text);
        let mut position = Self { parts: Vec::new(), ending: Ending::Normal };
        // The game whose name has been read, and what has followed it so far.
        let mut open: Option<(GameKind, GameArgs)> = None;
        let mut heaps = 0;
        loop {
            match (words.next(), &mut open) {
                (Some(Token::Word(word)), Some((_, args))) if is_numeric(word) => {
                    heaps += 1;
                    require_readable!(heaps <= MAX_ENTRIES, msg!("notation-heap-limit"));
                    args.numbers.push(words.number(word)?);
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
                    if args.numbers.is_empty() {
                        args.numbers.extend(sizes);
                    }
                    position.parts.push(game.read(args)?);
                    if end.is_none() {
                        return Ok(position);
                    }
                }
                (Some(Token::Sign(_)), _) => {}
            }
        }
    }

    /// Reads a typed move and checks it, giving it in the form that output uses.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, Message> {
        let mut typed: Move = text.parse().map_err(ParseError::cause)?;
        // The notation writes a cell as 2:3, which would otherwise name a part.
        if let (Some(_), Some(row), &[column]) =
            (self.chessboard(), typed.part, typed.numbers.as_slice())
        {
            typed = self.move_in(0, MoveArgs::new(&[row, column]));
        }
        self.check(typed).map_err(|error| error.cause())
    }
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

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = Tokens::new(text);
        let (mut part, mut numbers) = (None, Vec::new());
        while let Some(token) = words.next() {
            match token {
                Token::Word(word) => {
                    require_readable!(
                        numbers.len() < MoveArgs::MOST,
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
        Ok(Self { part, numbers: MoveArgs::new(&numbers) })
    }
}
