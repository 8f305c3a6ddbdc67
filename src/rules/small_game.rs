//! The one trait that a small game implements. `games/chomp.rs` is the example to copy.

use std::fmt::Debug;
use std::hash::Hash;

use super::errors::ParseError;
use super::move_args::MoveArgs;
use super::notation::{GameArgs, GameOption};
use super::shape::Piles;
use crate::i18n::{Message, msg};

/// A position of a game that is played on piles, and is small enough to list its moves.
///
/// The solver works out everything else from that list, so nothing here says who wins. The game
/// must always end: no sequence of moves may lead back to an earlier position.
///
/// The first seven items are required. The rest are optional.
pub trait SmallGame: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// The word that starts the game's notation, as in `chomp 5 5 3`. It also names the game's
    /// sentences: `NAME.ftl` must have `NAME-title`, `NAME-blurb`, `NAME-short-rule`,
    /// `NAME-full-rule` and `NAME-form`.
    const NAME: &'static str;

    /// The pile sizes of a start for an expert. Random starts are made by playing random moves from
    /// it, so no more than a few thousand positions should follow from it.
    const EXAMPLE: &'static [u64];

    /// Makes a position from the numbers that follow the name, or says why they are not one. There
    /// is at least one number. Any position that a move can lead to must be accepted.
    fn new(sizes: Vec<u64>) -> Result<Self, ParseError>;

    /// The piles to draw. Their sizes are also what the notation writes after the name.
    /// [`Piles::heaps`] gives heaps of stones. Set its `kind` for pins, stairs or chocolate, and
    /// `cut_anywhere` if a move can split a pile.
    fn board(&self) -> Piles<'_>;

    /// Every legal move once, as the one to three numbers that a player types for it. Moves need
    /// not all have the same count of numbers. If a move and its mirror image are both listed,
    /// both can be played, and both count among the winning moves.
    fn legal_moves(&self) -> impl Iterator<Item = MoveArgs>;

    /// Makes one of the legal moves. Leave an emptied pile in place, so that the others keep their
    /// numbers. A pile that splits is replaced by its pieces, side by side.
    fn apply(&mut self, legal: MoveArgs);

    /// Describes a legal move, as in "take 2 from heap 1". As `chomp-move` shows, the message
    /// picks its verb by `$tense`, and uses `{ shared-of-part }` to add "of part 2" in a sum.
    fn move_phrase(&self, legal: MoveArgs) -> Message;

    /// Set this if every move is made in one pile and depends on that pile alone. Each pile then
    /// gets a Grundy value of its own, which is far quicker than solving the piles together.
    const INDEPENDENT_PILES: bool = false;

    /// Set this to have `nimsum table` show pairs of piles and not single ones. It is for games
    /// that need two piles, or are trivial with one.
    const TABLE_OF_PAIRS: bool = false;

    /// Set this to accept `4x7` as short for four piles of seven.
    const READS_RECTANGLES: bool = false;

    /// Explains why the numbers are not a legal move, if there is more to say than that.
    fn why_illegal(&self, _typed: MoveArgs) -> Option<Message> {
        None
    }

    /// How many positions can follow from this one, if that is easy to count. With the count, a
    /// position that is too large is refused at once and not after the whole budget is spent.
    fn count_positions(&self) -> Option<f64> {
        None
    }

    /// The options that may follow the sizes, such as `limit=3`. A game needs them if a position is
    /// more than its piles, and must then override the three functions below as well.
    const OPTIONS: &'static [GameOption] = &[];

    /// Makes a position from everything that followed the name.
    fn read(args: GameArgs) -> Result<Self, ParseError> {
        let example = Message::first_few(Self::EXAMPLE, " ");
        Self::new(args.at_least_one(msg!("notation-some-sizes", game = Self::NAME, example))?)
    }

    /// The options in the form that [`Self::read`] reads back.
    fn written_options(&self) -> Option<String> {
        None
    }

    /// The position with the same options and other piles, if it is a legal one.
    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        Self::new(sizes).ok()
    }
}
