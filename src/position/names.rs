//! The names that people know a game by, such as "Wythoff's game" and "님", which are the titles that
//! the screens show in any language. They are turned into notation before a position is read.

use std::sync::LazyLock;

use super::Position;
use super::kind::PositionKind;
use crate::i18n::{Language, Message, folded, msg, near_miss, quote, unspaced};
use crate::rules::{ParseError, Token, Tokens, is_numeric, require_readable};

/// No name has more characters, even with its Hangul in separate letters.
const LONGEST: usize = 60;

/// Titles that say more than the game does, with the notation for each. The numbers in a title
/// stand for any that are typed in their place.
fn headings() -> Vec<(Message, String)> {
    let pieces = ["king", "rook", "bishop", "queen", "knight"];
    let grids = pieces.map(|piece| (msg!("grid-heading", piece), format!("grid moves={piece}")));
    let numbered = [
        (msg!("count-heading", end = "0"), "count #".into()),
        (msg!("octal-heading", code = "0.0"), "octal code=#".into()),
    ];
    grids.into_iter().chain(numbered).collect()
}

pub struct Name {
    key: String,
    /// The word to suggest to someone who has nearly typed it.
    word: String,
    /// What it stands for. A `#` is the number that was typed in the name.
    notation: String,
    /// Whether that is a whole position, so that no numbers may follow.
    is_whole: bool,
}

impl Name {
    /// `word` is the name that scripts use for the position.
    pub fn of_position(name: &str, word: &str, position: &Position) -> Self {
        Self { key: key(name), word: word.into(), notation: position.to_string(), is_whole: true }
    }

    fn of_game(key: String, notation: &str) -> Self {
        let word = notation.split(' ').next().unwrap_or_default().into();
        Self { key, word, notation: notation.into(), is_whole: false }
    }
}

/// A name without its case, spaces and punctuation.
fn key(name: &str) -> String {
    unspaced(name.chars()).replace(|c: char| !c.is_alphanumeric(), "")
}

/// The key of a name with a sign in the place of its last number, and that number. A code has a sign
/// of its own, so that the heap in `octal 10` is not taken for one.
fn key_around_number(name: &str) -> Option<(String, &str)> {
    let head = name.trim_end_matches(|c: char| !c.is_ascii_digit());
    let before = head.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let (number, after) = (&head[before.len()..], &name[head.len()..]);
    let sign = if number.contains('.') { '.' } else { '#' };
    (!number.is_empty()).then(|| (format!("{}{sign}{}", key(before), key(after)), number))
}

fn game_names() -> &'static [Name] {
    static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
        Language::all().flat_map(|language| language.with_current(names_in_this_language)).collect()
    });
    &NAMES
}

/// A game goes by its name and by its title, each with or without a word for "game" after it.
fn names_in_this_language() -> Vec<Name> {
    let endings = Vec::from_iter(msg!("notation-words-game").to_string().split(',').map(key));
    let mut names = Vec::new();
    for kind in PositionKind::all() {
        let title = key(&kind.title().to_string());
        let stem = endings.iter().find_map(|ending| title.strip_suffix(ending)).unwrap_or(&title);
        for start in [kind.name(), stem] {
            let endings = [""].into_iter().chain(endings.iter().map(String::as_str));
            names
                .extend(endings.map(|ending| Name::of_game([start, ending].concat(), kind.name())));
        }
    }
    for (heading, notation) in headings() {
        let heading = heading.to_string();
        let key = key_around_number(&heading).map_or_else(|| key(&heading), |(key, _)| key);
        names.push(Name::of_game(key, &notation));
    }
    names
}

impl PositionKind {
    /// Like [`Self::named`], but a title in any language will do.
    pub fn called(name: &str) -> Option<Self> {
        Self::named(name).or_else(|| {
            let key = key(name.get(..LONGEST * 4).unwrap_or(name));
            Self::named(&game_names().iter().find(|known| known.key == key)?.notation)
        })
    }
}

/// Each start of the text that could be a name, the longest first. A name ends with a word, or
/// where a number follows it without a space.
fn starts(text: &str) -> Vec<&str> {
    let chars = text.char_indices().take(LONGEST).take_while(|&(_, c)| !"+=".contains(c));
    let ends = chars.filter(|(_, c)| c.is_alphanumeric()).filter_map(|(at, c)| {
        let (start, rest) = text.split_at(at + c.len_utf8());
        let goes_on = |next: char| {
            next.is_alphabetic() || c.is_numeric() && (next.is_numeric() || next == '.')
        };
        (!rest.starts_with(goes_on)).then_some(start)
    });
    let mut starts = Vec::from_iter(ends);
    starts.reverse();
    starts
}

/// The longest name at the start of the text, as it was typed and as notation.
fn find<'a>(text: &'a str, others: &'static [Name]) -> Option<(&'a str, &'static Name, String)> {
    let with_key = |key: &str| game_names().iter().chain(others).find(|name| name.key == key);
    starts(text).into_iter().find_map(|start| {
        let plain = key(start);
        // The game 31 is not to be found in the heaps 3 and 1.
        let is_one_name = plain.contains(char::is_alphabetic) || plain == start;
        if is_one_name && let Some(name) = with_key(&plain) {
            return Some((start, name, name.notation.clone()));
        }
        let (key, number) = key_around_number(start)?;
        with_key(&key).map(|name| (start, name, name.notation.replace('#', number)))
    })
}

/// The text with the name at the start of each part turned into notation, or `None` if that changes
/// nothing. It fails on a name that is nearly right, to say which was meant.
pub fn in_notation(text: &str, others: &'static [Name]) -> Result<Option<String>, ParseError> {
    let (mut notation, mut rest) = (String::new(), text);
    while let Some((start, word)) = first_word(rest) {
        notation += &rest[..start];
        rest = &rest[start..];
        let Some((typed, name, spelt_out)) = find(rest, others) else {
            suggest(word, rest, others)?;
            break;
        };
        notation += &spelt_out;
        rest = &rest[typed.len()..];
        let (part, later) = rest.split_at(end_of_part(rest));
        require_readable!(
            !name.is_whole || first_word(part).is_none(),
            msg!("notation-whole-position", word = quote(typed), position = spelt_out)
        );
        // A number may have touched the name, as in "님3".
        notation += if part.starts_with(char::is_numeric) { " " } else { "" };
        notation += part;
        rest = later;
    }
    notation += rest;
    Ok((notation != text).then_some(notation))
}

/// The first word that is not `misere`, with its offset.
fn first_word(text: &str) -> Option<(usize, &str)> {
    let mut words = Tokens::new(text);
    loop {
        match words.next()? {
            Token::Word(word) if folded(word) != "misere" => {
                return Some((words.offset() - word.len(), word));
            }
            _ => {}
        }
    }
}

/// The offset after the `+` that ends this part of a sum, or else the length of the text.
fn end_of_part(text: &str) -> usize {
    let mut words = Tokens::new(text);
    while let Some(token) = words.next() {
        if token == Token::Sign('+') {
            return words.offset();
        } else if token == Token::Sign('=')
            && Tokens::skip(&mut words, '[')
            && words.up_to_closing_bracket("").is_err()
        {
            break;
        }
    }
    text.len()
}

/// Fails with the name that `text`, whose first word is `word`, nearly starts with, if there is one.
fn suggest(word: &str, text: &str, others: &'static [Name]) -> Result<(), ParseError> {
    let names = || game_names().iter().chain(others).map(|name| (&*name.key, &name.word));
    let worded = starts(text).into_iter().filter(|start| !start.ends_with(char::is_numeric));
    let mut misses = worded.filter_map(|start| Some((start, near_miss(&key(start), names())?)));
    match misses.next_back() {
        Some((typed, meant)) if !is_numeric(word) => Err(ParseError::new(msg!(
            "notation-misspelt-game",
            word = quote(typed),
            meant = meant.clone()
        ))),
        _ => Ok(()),
    }
}
