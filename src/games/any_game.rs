//! [`GameKind`] and [`AnyGame`] pass each call on to the game that they stand for. The methods are
//! documented on the traits in `rules`.

use std::any::Any;
use std::fmt;

use super::{AnyGame, GameKind};
use crate::i18n::Message;
use crate::rules::{
    Board, Cell, Cut, Definition, Difficulty, Edit, Ending, GameArgs, GameOption, IllegalMove,
    Motion, MoveArgs, ParseError, Place, Rectangle, Rng, Rules, Shape, Term, game_message,
};

/// Writes methods of [`AnyGame`] that call the game's own method of the same name.
macro_rules! forward {
    ($($vis:vis fn $name:ident(&self $(, $arg:ident: $type:ty)*) -> $result:ty;)+) => {$(
        $vis fn $name(&self $(, $arg: $type)*) -> $result {
            with_game!(self, game => game.$name($($arg),*))
        }
    )+};
}

impl GameKind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        with_type!(self, G => G::NAME)
    }

    pub fn options(self) -> &'static [GameOption] {
        with_type!(self, G => G::OPTIONS)
    }

    pub fn rectangle(self) -> Option<Rectangle> {
        with_type!(self, G => G::RECTANGLE)
    }

    pub fn title(self) -> Message {
        game_message(self.name(), "title")
    }

    /// The game in one line, for menus.
    pub fn blurb(self) -> Message {
        game_message(self.name(), "blurb")
    }

    pub fn read(self, args: GameArgs) -> Result<AnyGame, ParseError> {
        with_type!(self, G => G::read(args).map(AnyGame::from))
    }

    pub fn deal(self, level: Difficulty, rng: &mut Rng) -> AnyGame {
        with_type!(self, G => G::deal(level, rng).into())
    }
}

impl AnyGame {
    forward! {
        pub fn shape(&self) -> Shape<'_>;
        pub fn move_at(&self, place: Place) -> Option<MoveArgs>;
        pub fn cut_of(&self, legal: MoveArgs) -> Option<Cut>;
        pub fn mirror_of(&self, legal: MoveArgs) -> Option<MoveArgs>;
        pub fn cell_of(&self, typed: MoveArgs) -> Option<Cell>;
        pub fn sideways(&self, from: MoveArgs, motion: Motion) -> MoveArgs;
        pub fn move_cursor(&self, from: MoveArgs, motion: Motion) -> MoveArgs;
        pub fn heading(&self) -> Message;
        pub fn short_rule(&self) -> Message;
        pub fn full_rule(&self) -> Message;
        pub fn move_form(&self) -> Message;
        pub fn state_in_words(&self) -> Message;
        pub fn move_phrase(&self, legal: MoveArgs) -> Message;
        pub fn terms(&self, ending: Ending) -> &'static [Term];
        pub fn ending_phrase(&self, ending: Ending) -> Message;
        pub fn typing_note(&self) -> Option<Message>;
    }

    pub fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        with_game!(self, game => game.with_sizes(sizes).map(Self::from))
    }

    pub fn at_cell(&self, cell: Cell) -> Option<Self> {
        with_game!(self, game => game.at_cell(cell).map(Self::from))
    }

    pub fn edited(&self, edit: Edit) -> Option<Self> {
        with_game!(self, game => game.edited(edit).map(Self::from))
    }

    pub fn for_drill(self, rng: &mut Rng) -> Self {
        with_game!(self, game => game.for_drill(rng).into())
    }

    pub fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        with_game!(self, game => game.for_marking(level, rng).into())
    }

    /// The game as its own type, if that is `G`.
    pub fn downcast<G: Any>(&self) -> Option<&G> {
        with_game!(self, game => (game as &dyn Any).downcast_ref())
    }
}

impl Rules for AnyGame {
    forward! {
        fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove>;
        fn moves_in(&self, pile: usize) -> u128;
        fn nth_move(&self, pile: usize, index: u128) -> MoveArgs;
        fn size(&self) -> u128;
        fn estimated_positions(&self) -> u64;
        fn pile_count(&self) -> usize;
        fn pile_of(&self, legal: MoveArgs) -> usize;
        fn has_move(&self) -> bool;
        fn moves_before(&self, pile: usize, args: MoveArgs) -> u128;
    }

    fn apply(&mut self, legal: MoveArgs) {
        with_game!(self, game => game.apply(legal))
    }

    fn pile_alone(&self, pile: usize) -> Option<Self> {
        with_game!(self, game => game.pile_alone(pile).map(Self::from))
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_game!(self, game => game.fmt(f))
    }
}
