//! Moves on a number line as people call them out: `1 2 3`, or `+2`.

use crate::i18n::{Message, msg};
use crate::rules::{NumberLineShape, ParseError, Token, Tokens};

/// The number that `text` ends on, or `None` if it is in neither of those forms.
pub(super) fn read(text: &str, line: NumberLineShape) -> Result<Option<u64>, Message> {
    let mut tokens = Tokens::new(text);
    let (mut is_adding, mut numbers) = (false, Vec::new());
    while let Some(token) = tokens.next() {
        match token {
            Token::Word(word) => numbers.push(tokens.number(word).map_err(ParseError::cause)?),
            Token::Sign('+') if numbers.is_empty() && !is_adding => is_adding = true,
            Token::Sign(',') => {}
            Token::Sign(_) => return Ok(None),
        }
    }
    match (is_adding, &numbers[..]) {
        (true, &[step]) => Ok(Some(line.at + step)),
        (false, &[number]) if (1..=line.step.min(line.at)).contains(&number) => {
            Err(msg!("count-meant-to-add", number, at = line.at))
        }
        (false, &[_, .., last]) if runs_on(&numbers, line) => Ok(Some(last)),
        (false, &[_, _, ..]) => Err(msg!("count-not-a-run", at = line.at)),
        _ => Ok(None),
    }
}

/// Whether the numbers count on from the last one said. Blocked ones may be left out.
fn runs_on(numbers: &[u64], line: NumberLineShape) -> bool {
    let before = [line.at].into_iter().chain(numbers.iter().copied());
    before.zip(numbers).all(|(before, &next)| {
        next > before
            && line.blocked.count_to(next - 1) - line.blocked.count_to(before) == next - 1 - before
    })
}
