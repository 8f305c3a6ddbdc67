//! Shows what the tested program wrote to standard error, in the text report and in JSON.

use super::excerpt;
use crate::i18n::{Language, join, msg};
use crate::judge::{Stderr, StderrLine};

/// How many lines are shown of each end.
const LINES_IN_TEXT: usize = 10;
const LINES_IN_JSON: usize = 40;
/// JSON gives messages of up to this many bytes just as they were written.
const VERBATIM_BYTES: usize = 4096;
/// A longer line keeps half of this many bytes of each end.
const LINE_BYTES: usize = 240;

pub fn for_text(stderr: &Stderr) -> Vec<String> {
    lines(stderr, LINES_IN_TEXT, excerpt::visible)
}

pub fn for_json(stderr: &Stderr) -> String {
    let decode = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let bytes = stderr.bytes();
    if bytes.len() <= VERBATIM_BYTES {
        return decode(&bytes);
    }
    Language::ENGLISH.with_current(|| join(lines(stderr, LINES_IN_JSON, decode), "\n") + "\n")
}

fn lines(stderr: &Stderr, each_end: usize, decode: fn(&[u8]) -> String) -> Vec<String> {
    let shown = |line| match line {
        StderrLine::Text(text) if text.len() <= LINE_BYTES => decode(&text),
        StderrLine::Text(text) => {
            let [head, tail] =
                [LINE_BYTES / 2, text.len() - LINE_BYTES / 2].map(|at| character_start(&text, at));
            format!("{}...{}", decode(&text[..head]), decode(&text[tail..]))
        }
        StderrLine::Repeated { lines, times } => msg!("tested-repeated", lines, times).to_string(),
        StderrLine::LeftOut { lines } => msg!("tested-left-out", lines).to_string(),
    };
    stderr.summary(each_end).into_iter().map(shown).collect()
}

/// Steps back from the middle of a character, whose halves would show as invalid UTF-8.
fn character_start(text: &[u8], at: usize) -> usize {
    at - text[..=at].iter().rev().take(3).take_while(|&&byte| byte >> 6 == 0b10).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_keeps_whole_characters_of_both_ends() {
        let mut stderr = Stderr::default();
        stderr.push(format!("a{}boom", "값".repeat(9999)).as_bytes());
        let shown = format!("a{}...{}boom", "값".repeat(39), "값".repeat(39));
        assert_eq!(for_json(&stderr), format!("{shown}\n"));
        assert_eq!(for_text(&stderr), [shown]);
    }
}
