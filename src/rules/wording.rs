//! Which sentences a game is described with.

use super::ending::Ending;
use super::game::Rules;
use super::range_set::RangeSet;
use super::shape::Piles;
use crate::i18n::{Message, msg, shorten};

/// A word that hints use, and that the help then explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Term {
    GrundyValue,
    NimSum,
}

/// A game's choice of sentences. Their words are in `assets/en/games`.
pub trait Wording: Rules {
    /// What the title bar calls it.
    fn heading(&self) -> Message;

    /// A move in a few words: `take from one heap`.
    fn short_rule(&self) -> Message;

    /// A move for someone who has never played. It follows `On your turn,`.
    fn full_rule(&self) -> Message;

    /// What is on the table, for a reader without a board.
    fn state_in_words(&self) -> Message;

    /// The move as a phrase. The caller adds the variables `$tense` and `$sum_part`.
    fn move_phrase(&self, legal: Self::Move) -> Message;

    /// The terms that its reasons use.
    fn terms(&self, _ending: Ending) -> &'static [Term] {
        &[]
    }

    /// Who wins at the end, in a few words.
    fn ending_phrase(&self, ending: Ending) -> Message {
        msg!("rules-ending", ending)
    }

    /// What must be known to type a move, beyond its form.
    fn typing_note(&self) -> Option<Message> {
        None
    }
}

/// The state of a game that is no more than its piles.
pub fn piles_in_words(game: Message, piles: Piles) -> Message {
    let pile = piles.kind;
    match *piles.sizes {
        [size] => msg!("rules-setting-one", game, pile, size),
        [first, second] => msg!("rules-setting-two", game, pile, first, second),
        _ => msg!("rules-setting-many", game, pile, sizes = Message::some_of(piles.sizes, ", ")),
    }
}

/// A few numbers through `list`, or else the start of their notation.
pub fn members_in_words(spans: &RangeSet, list: fn(Vec<u64>) -> Message) -> Message {
    const MOST_LISTED: usize = 8;
    const WIDTH: usize = 40;
    if spans.members().nth(MOST_LISTED).is_none() {
        return list(spans.members().collect());
    }
    // A range takes two columns at least, so these are enough to fill the width.
    let first = RangeSet::new(spans.ranges().take(WIDTH / 2).map(|range| range.into_inner()));
    shorten(first, WIDTH).into()
}
