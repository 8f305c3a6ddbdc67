//! The macro that turns the list of games into the types that stand for any of them.

/// Defines [`AnyGame`](super::AnyGame) and [`GameKind`](super::GameKind), and two more macros that
/// run the same code for whichever game one of those holds.
///
/// They are enums and not trait objects so that `Clone`, `Eq` and `Hash` can be derived.
macro_rules! list_games {
    ($($name:ident: $game:ty,)+) => {
        /// A position of any one game, on its own or as a part of a sum.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub enum AnyGame {
            $($name($game),)+
        }

        /// One of the games, without a position. They sort in the order of the list.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum GameKind {
            $($name,)+
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$name,)+];
        }

        impl AnyGame {
            pub fn kind(&self) -> GameKind {
                match self {
                    $(Self::$name(_) => GameKind::$name,)+
                }
            }
        }

        $(impl From<$game> for AnyGame {
            fn from(game: $game) -> Self {
                Self::$name(game)
            }
        })+

        /// `with_game!(any_game, game => game.size())` gives `game` its own type.
        macro_rules! with_game {
            ($any:expr, $typed:ident => $body:expr) => {
                match $any {
                    $($crate::games::AnyGame::$name($typed) => $body,)+
                }
            };
        }

        /// `with_type!(kind, G => G::NAME)` makes `G` the type of the game.
        macro_rules! with_type {
            ($kind:expr, $typed:ident => $body:expr) => {
                match $kind {
                    $($crate::games::GameKind::$name => {
                        use $crate::games::*;
                        type $typed = $game;
                        $body
                    })+
                }
            };
        }
    };
}
