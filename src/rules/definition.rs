//! A game's name, notation, random starts and sentences.

use rand::RngExt;

use super::board::Board;
use super::ending::Ending;
use super::errors::{IllegalMove, ParseError};
use super::move_args::MoveArgs;
use super::notation::{GameArgs, GameOption, Rectangle};
use super::random::Rng;
use super::range_set::RangeSet;
use crate::i18n::{Message, msg, shorten};

/// How large and hard a random start is, from 1 to 9.
pub type Difficulty = u64;

/// A technical term that a game's hints use, and that the help page therefore explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Term {
    GrundyValue,
    NimSum,
}

/// Everything about a game but its moves and its board: how it is read, dealt and described.
///
/// The sentences are in `assets/en/games/NAME.ftl`. Menus use `NAME-title` and `NAME-blurb`, and
/// the defaults below name the rest. Override one when its message needs variables.
pub trait Definition: Board {
    /// The word that starts the notation. Saved files hold it, so it must never change.
    const NAME: &'static str;

    /// The options that may follow the name, such as `step=`.
    const OPTIONS: &'static [GameOption] = &[];

    /// What `4x7` means, if the notation accepts it.
    const RECTANGLE: Option<Rectangle> = None;

    /// Makes a position from what followed the name, or says why that is not one.
    fn read(args: GameArgs) -> Result<Self, ParseError>;

    /// A random start, which may be won or lost. A seed must keep its game, so a released game may
    /// never change which random numbers this draws or what it makes of them.
    fn deal(level: Difficulty, rng: &mut Rng) -> Self;

    /// Describes a move, as in "take 2 from heap 1". The caller adds the variables `$tense` and
    /// `$sum_part`.
    fn move_phrase(&self, legal: MoveArgs) -> Message;

    /// Varies a random start for use in a drill. Unlike [`Self::deal`], this is free to change.
    fn for_drill(self, _rng: &mut Rng) -> Self {
        self
    }

    /// Shrinks a random start for the drill in which the learner marks every losing position, so
    /// that all of them fit on the screen.
    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        one_pile_to_mark(self, level, rng)
    }

    /// What the title bar calls this position.
    fn heading(&self) -> Message {
        game_message(Self::NAME, "title")
    }

    /// The rule in a few words, such as "take from one heap".
    fn short_rule(&self) -> Message {
        game_message(Self::NAME, "short-rule")
    }

    /// The rule for someone who has never played. It completes the sentence "On your turn, ...".
    fn full_rule(&self) -> Message {
        game_message(Self::NAME, "full-rule")
    }

    /// The names of the numbers that are typed for a move, such as `HEAP TAKE`.
    fn move_form(&self) -> Message {
        game_message(Self::NAME, "form")
    }

    /// Describes the position to a reader who has no board. The default lists the piles.
    fn state_in_words(&self) -> Message {
        let (game, pile) = (self.heading(), self.shape().pile_kind());
        match self.shape().sizes() {
            &[size] => msg!("rules-setting-one", game, pile, size),
            &[first, second] => msg!("rules-setting-two", game, pile, first, second),
            sizes => {
                msg!("rules-setting-many", game, pile, sizes = Message::first_few(sizes, ", "))
            }
        }
    }

    /// The technical terms that this game's hints use.
    fn terms(&self, _ending: Ending) -> &'static [Term] {
        &[]
    }

    /// Who wins at the end, in a few words, such as "last move wins".
    fn ending_phrase(&self, ending: Ending) -> Message {
        msg!("rules-ending", ending)
    }

    /// Anything that a player needs to know to type a move, apart from [`Self::move_form`].
    fn typing_note(&self) -> Option<Message> {
        None
    }

    /// The error for a move that has too many or too few numbers.
    fn wrong_form(&self) -> IllegalMove {
        IllegalMove::new(msg!("rules-wrong-form", form = self.move_form()))
    }
}

/// One of the messages that every game has, such as `nim-title`.
pub fn game_message(game: &str, suffix: &str) -> Message {
    Message::named(format!("{game}-{suffix}"))
}

/// The same game on one small pile. A game that cannot have such a pile is returned as it is.
pub fn one_pile_to_mark<G: Board>(game: G, level: Difficulty, rng: &mut Rng) -> G {
    game.with_sizes(vec![6 + 2 * level + rng.random_range(0..=2)]).unwrap_or(game)
}

/// The same game on two small piles, for games in which one pile leaves nothing to find.
pub fn two_piles_to_mark<G: Board>(game: G, level: Difficulty, rng: &mut Rng) -> G {
    let sizes = [3 + level, 3 + level / 2].map(|least| least + rng.random_range(0..=1));
    game.with_sizes(sizes.into()).unwrap_or(game)
}

/// Puts a set of numbers into words. A few are handed to `list`, which joins them with "and" or
/// "or". A longer set is given as the start of its notation.
pub fn members_in_words(set: &RangeSet, list: fn(Vec<u64>) -> Message) -> Message {
    const MAX_LISTED: usize = 8;
    const WIDTH: usize = 40;
    if set.members().nth(MAX_LISTED).is_none() {
        return list(set.members().collect());
    }
    // Each range takes at least two columns, so there is no need to format any more than these.
    let first = RangeSet::new(set.ranges().take(WIDTH / 2).map(|range| range.into_inner()));
    shorten(first, WIDTH).into()
}
