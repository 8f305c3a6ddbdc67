//! What a game on heaps must provide.

use std::fmt::Debug;
use std::hash::Hash;

use super::mix::HeapMix;
use crate::i18n::Message;
use crate::rules::{
    Cut, Difficulty, GameArgs, GameOption, IllegalMove, ParseError, PileKind, Rng, game_message,
};
use crate::theory::Recurrence;

/// Which numbers a move has after the number of its heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CutForm {
    /// How many stones to take from an end.
    Take,
    /// How many to take, and how many stay on their left. If the second is left out, it is 0.
    TakeAndLeft,
    /// How many go into the left one of two heaps. None are taken.
    Left,
}

/// The cuts that one heap allows.
pub trait HeapRule: Clone + Eq + Hash + Debug + 'static {
    const FORM: CutForm;

    /// How many cuts a heap of `size` allows. A cut and its mirror image count as one.
    fn cut_count(&self, size: u64) -> u128;

    /// One of those cuts, in numeric order. `index` is below [`Self::cut_count`].
    fn nth_cut(&self, size: u64, index: u128) -> Cut;

    /// Checks that the rule allows a cut. The heap is already known to be large enough for it.
    fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove>;

    /// The same rule in the form from which values are computed. Stating it twice lets the tests
    /// check those values against a brute-force search over the methods above.
    fn recurrence(&self) -> Recurrence;

    /// Refuses a heap whose cuts could not be counted in good time.
    fn check_size(&self, _size: u64) -> Result<(), ParseError> {
        Ok(())
    }

    /// The `to=` of a `rule` for the same game, if that could solve larger heaps.
    fn as_rule(&self) -> Option<String> {
        None
    }

    /// The positions whose winner in misère play differs from that in normal play, if a complete
    /// list of them is known.
    fn misere_exceptions(&self) -> Option<&'static [HeapMix]> {
        None
    }
}

/// The name, random starts and sentences of a game on heaps.
/// [`Definition`](crate::rules::Definition) documents the items of the same names.
pub trait HeapGame: HeapRule {
    const NAME: &'static str;
    const OPTIONS: &'static [GameOption] = &[];
    const PILE: PileKind = PileKind::Heap;
    /// Whether a single heap can be losing at any size but 0. If not, the drill in which losing
    /// positions are marked uses two heaps.
    const HAS_LOSING_SIZES: bool = true;

    /// Reads the rule from the options.
    fn read(args: &mut GameArgs) -> Result<Self, ParseError>;

    /// The options as they are written, if the rule has any.
    fn written_options(&self) -> Option<String> {
        None
    }

    /// A random rule, with random sizes for the heaps.
    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>);

    /// Varies a random rule for a drill whose largest heap is `largest`.
    fn for_drill(self, _largest: u64, _rng: &mut Rng) -> Self {
        self
    }

    fn heading(&self) -> Message {
        game_message(Self::NAME, "title")
    }

    fn short_rule(&self) -> Message {
        game_message(Self::NAME, "short-rule")
    }

    fn full_rule(&self) -> Message {
        game_message(Self::NAME, "full-rule")
    }

    /// What a table says when no number of rows could prove a period.
    fn period_note() -> Option<Message> {
        None
    }
}
