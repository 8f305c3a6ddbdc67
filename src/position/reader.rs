//! Reads the notation of a position, in which every game goes by its one-word name.

use super::Position;
use super::kind::PositionKind;
use crate::games::GameKind;
use crate::i18n::{Message, folded, msg, near_miss, quote};
use crate::rules::{
    Ending, GameArgs, MAX_ENTRIES, MAX_NUMBER, OptionKind, ParseError, Rectangle, Token, Tokens,
    is_numeric, read_rectangle, require_readable, unclear_negation,
};

/// A text of a million heaps could earn as many warnings.
const MAX_WARNINGS: usize = 3;

pub struct Reading {
    pub position: Position,
    /// What was read in a way that the person may not have meant.
    pub warnings: Vec<Message>,
}

/// Counts the brackets that are open.
#[derive(Default)]
pub struct Brackets(usize);

impl Brackets {
    pub fn add(&mut self, bracket: char) -> Result<(), ParseError> {
        require_readable!(bracket == '[' || self.0 > 0, msg!("notation-never-opened"));
        self.0 = if bracket == '[' { self.0 + 1 } else { self.0 - 1 };
        Ok(())
    }

    pub fn require_closed(&self) -> Result<(), ParseError> {
        require_readable!(self.0 == 0, msg!("notation-never-closed"));
        Ok(())
    }
}

/// A game whose name has been read, with what has followed it so far.
struct OpenPart {
    game: GameKind,
    args: GameArgs,
    /// The list that has just been read, if heaps stood before it.
    list_after_heaps: Option<&'static str>,
}

struct Reader<'a> {
    words: Tokens<'a>,
    reading: Reading,
    brackets: Brackets,
    heaps: u64,
}

/// A game that is typed without any numbers is given `sizes`.
pub fn read(text: &str, sizes: &[u64]) -> Result<Reading, ParseError> {
    let position = Position { parts: Vec::new(), ending: Ending::Normal };
    let reading = Reading { position, warnings: Vec::new() };
    let mut reader =
        Reader { words: Tokens::new(text), reading, brackets: Brackets::default(), heaps: 0 };
    let mut open: Option<OpenPart> = None;
    while let Some(token) = reader.words.next() {
        match (token, &mut open) {
            (Token::Word(word), Some(part)) if is_numeric(word) => reader.numbers(word, part)?,
            (Token::Word(word), _) if folded(word) == "misere" => {
                reader.reading.position.ending = Ending::Misere
            }
            (Token::Word(word), Some(part)) => reader.option(word, part)?,
            (Token::Word(word), None) => {
                let game = read_game(word)?;
                open = Some(OpenPart {
                    game,
                    args: GameArgs::new(game.name()),
                    list_after_heaps: None,
                });
            }
            (Token::Sign('='), _) => return Err(ParseError::new(msg!("notation-stray-equals"))),
            (Token::Sign('+'), _) => {
                let part =
                    open.take().ok_or_else(|| ParseError::new(msg!("notation-stray-plus")))?;
                reader.close(part, sizes)?;
            }
            (Token::Sign(bracket @ ('[' | ']')), part) => {
                reader.brackets.add(bracket)?;
                if let Some(OpenPart { args, .. }) = part {
                    args.brackets.push((bracket, args.numbers.len()));
                }
            }
            (Token::Sign(_), _) => {}
        }
    }
    let Some(part) = open else {
        require_readable!(reader.reading.position.parts.is_empty(), msg!("notation-stray-plus"));
        return Err(ParseError::new(msg!("notation-empty")));
    };
    reader.close(part, sizes)?;
    reader.brackets.require_closed()?;
    Ok(reader.reading)
}

impl Reader<'_> {
    fn warn(&mut self, warning: Message) {
        if self.reading.warnings.len() < MAX_WARNINGS {
            self.reading.warnings.push(warning);
        }
    }

    /// Reads a number, or a rectangle such as `4x7` if the game has those.
    fn numbers(&mut self, word: &str, part: &mut OpenPart) -> Result<(), ParseError> {
        if let Some(name) = part.list_after_heaps.take() {
            self.warn(msg!("notation-heap-after-list", word = quote(word), name));
        }
        if let Some(whole) = self.words.with_thousands(word)
            && self.brackets.0 == 0
        {
            let (word, joined) = (quote(whole), quote(&whole.replace(',', "")));
            self.warn(msg!("notation-commas-separate", word, joined));
        }
        let rectangle = match part.game.rectangle() {
            Some(meaning) => read_rectangle(word, &mut self.words)?.map(|size| (meaning, size)),
            None => None,
        };
        match rectangle {
            Some((Rectangle::Piles, [count, size])) => self.add_heaps(count, size, part),
            Some((Rectangle::Sides, sides)) => {
                sides.into_iter().try_for_each(|side| self.add_heaps(1, side, part))
            }
            None => self.add_heaps(1, self.number(word, part.game)?, part),
        }
    }

    fn number(&self, word: &str, game: GameKind) -> Result<u64, ParseError> {
        // A rule's moves can make any number below 2^63, and a saved position must be read back.
        if game == GameKind::Rule
            && let Ok(number) = word.parse::<i64>()
            && number > MAX_NUMBER as i64
        {
            return Ok(number as u64);
        }
        self.words.number(word)
    }

    fn add_heaps(&mut self, count: u64, size: u64, part: &mut OpenPart) -> Result<(), ParseError> {
        self.heaps += count;
        require_readable!(self.heaps <= MAX_ENTRIES as u64, msg!("notation-heap-limit"));
        part.args.numbers.extend(std::iter::repeat_n(size, count as usize));
        Ok(())
    }

    fn option(&mut self, word: &str, part: &mut OpenPart) -> Result<(), ParseError> {
        let option = part.game.options().iter().find(|option| option.name == folded(word));
        let option = option.ok_or_else(|| stray_word(word, part.game))?;
        let follows_heaps = option.kind == OptionKind::List && !part.args.numbers.is_empty();
        part.list_after_heaps = follows_heaps.then_some(option.name);
        part.args.read_option(option, &mut self.words)
    }

    fn close(
        &mut self,
        OpenPart { game, mut args, .. }: OpenPart,
        sizes: &[u64],
    ) -> Result<(), ParseError> {
        if args.numbers.is_empty() && !sizes.is_empty() {
            args.is_for_a_table = true;
            args.numbers.extend(sizes);
        }
        args.ending = self.reading.position.ending;
        args.texts().filter_map(unclear_negation).for_each(|warning| self.warn(warning));
        self.reading.position.parts.push(game.read(args)?);
        Ok(())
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

/// The error for a word that is none of the game's options.
fn stray_word(typed: &str, kind: GameKind) -> ParseError {
    let (word, game, lower) = (quote(typed), kind.name(), folded(typed));
    let owner = GameKind::ALL.iter().find_map(|other| {
        Some((other.name(), other.options().iter().find(|option| option.name == lower)?))
    });
    let own = kind.options().iter().map(|option| (option.name, format!("{}=", option.name)));
    let own = Vec::from_iter(own.chain([("misere", "misere".into())]));
    let expected = own.iter().map(|(_, shown)| Message::from(shown.clone()));
    let expected = Message::one_of([msg!("notation-a-number")].into_iter().chain(expected));
    ParseError::new(if let Some((other, option)) = owner {
        msg!("notation-option-of-another", word, game, other, example = option.with_example())
    } else if PositionKind::named(typed).is_some() {
        msg!("notation-missing-plus", word, game, expected)
    } else if let Some(meant) = near_miss(&lower, own) {
        msg!("notation-misspelt-word", word, game, meant)
    } else {
        msg!("notation-stray-word", word, game, expected)
    })
}
