//! What a game on heaps must provide.

use std::fmt::Debug;
use std::hash::Hash;

use super::mix::Mix;
use crate::i18n::Message;
use crate::rules::{Cut, Difficulty, GameArgs, IllegalMove, OptionKind, ParseError, PileKind, Rng};
use crate::theory::Recurrence;

/// What is typed after the number of the heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CutForm {
    /// How many stones go, from an end.
    Take,
    /// How many go, and how many stay on their left, which is none unless it is given.
    TakeAndLeft,
    /// How many stay on the left. None go.
    Left,
}

/// The cuts that one heap allows.
pub trait HeapRule: Clone + Eq + Hash + Debug + 'static {
    const FORM: CutForm;

    /// Counts a cut and its mirror image once.
    fn cut_count(&self, size: u64) -> u128;

    /// In numeric order, for `index` below [`Self::cut_count`].
    fn nth_cut(&self, size: u64, index: u128) -> Cut;

    /// Checks a cut that fits the heap.
    fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove>;

    /// The same cuts, in one of the forms that the theory can compute with. They are stated twice
    /// so that brute force over the methods above is a check on it.
    fn recurrence(&self) -> Recurrence;

    /// Refuses a heap whose cuts could not be counted in good time.
    fn check_size(&self, _size: u64) -> Result<(), ParseError> {
        Ok(())
    }

    /// The heaps whose outcome misère play turns round, if it is known to keep that of all others.
    fn misere_exceptions(&self) -> Option<&'static [Mix]> {
        None
    }
}

/// The name, deals and sentences of a game on heaps. Each item serves the one of the same name in
/// [`Listing`](crate::rules::Listing), [`Deal`](crate::rules::Deal) or
/// [`Wording`](crate::rules::Wording).
pub trait HeapGame: HeapRule {
    const NAME: &'static str;
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[];
    const PILE: PileKind = PileKind::Heap;
    /// Whether a single heap has losing sizes to mark, besides 0.
    const HAS_LOSING_SIZES: bool = true;

    fn title() -> Message;

    fn blurb() -> Message;

    /// Reads the rule from the options.
    fn read(args: &mut GameArgs) -> Result<Self, ParseError>;

    /// The options as they are written, if the rule has any.
    fn written_options(&self) -> Option<String> {
        None
    }

    /// The rule, and the sizes of the heaps.
    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>);

    /// The dealt rule, as a drill should ask it of heaps up to `largest`.
    fn for_drill(self, _largest: u64, _rng: &mut Rng) -> Self {
        self
    }

    fn heading(&self) -> Message {
        Self::title()
    }

    fn short_rule(&self) -> Message;

    fn full_rule(&self) -> Message;

    /// What a table says when no number of rows could prove a period.
    fn period_note() -> Option<Message> {
        None
    }
}
