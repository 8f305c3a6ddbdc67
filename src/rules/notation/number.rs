//! Reads a number, however it is written.

use crate::i18n::{fold, folded, msg, quote};
use crate::rules::errors::{ParseError, require_readable};

pub const MAX_NUMBER: u64 = 10u64.pow(18);

/// Whether the word starts like a number. It may still be a malformed one.
pub fn is_numeric(word: &str) -> bool {
    matches!(word.chars().find_map(fold), Some('0'..='9' | '-' | '.'))
}

/// Reads a whole number up to 10^18, written as `1000`, `1_000`, `1e3`, `10^3` or `10**3`.
pub fn read_number(word: &str) -> Result<u64, ParseError> {
    let text = folded(word);
    let negative = text.strip_prefix('-').and_then(value).is_some();
    require_readable!(!negative, msg!("notation-negative", word = quote(word)));
    let Some(number) = value(&text) else {
        return Err(ParseError::new(msg!("notation-not-whole", word = quote(word))));
    };
    require_readable!(
        !matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]),
        msg!("notation-leading-zero", word = quote(word))
    );
    require_readable!(number <= MAX_NUMBER, msg!("notation-too-large", word = quote(word)));
    Ok(number)
}

/// The value of the text. It saturates at `u64::MAX`, so that a huge number is reported as too
/// large and not as malformed.
fn value(text: &str) -> Option<u64> {
    let power = |base: u64, exponent| Some(base.saturating_pow(digits(exponent)?.min(64) as u32));
    digits(text).or_else(|| {
        if let Some((base, exponent)) = text.split_once('^').or(text.split_once("**")) {
            return power(digits(base)?, exponent);
        }
        let (mantissa, exponent) = text.split_once('e')?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?;
        let zeros = exponent.checked_sub(fraction.len() as u64)?.min(64) as u32;
        Some(digits(&format!("{whole}{fraction}"))?.saturating_mul(10u64.saturating_pow(zeros)))
    })
}

fn digits(text: &str) -> Option<u64> {
    text.as_bytes().first().filter(|first| first.is_ascii_digit())?;
    text.bytes().filter(|&byte| byte != b'_').try_fold(0u64, |number, byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(number.saturating_mul(10).saturating_add(digit.into()))
    })
}
