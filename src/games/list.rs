//! Turns the list of games into the types that stand for any of them.

/// Defines [`AnyGame`](super::Part) and [`GameKind`](super::GameKind), and two macros that run the
/// same code for whichever game one of those holds. This is the only place where games lose their
/// types.
///
/// An enum rather than a trait object keeps `Clone`, `Eq`, `Hash`, `Send` and the rest derived.
macro_rules! list_games {
    ($($name:ident: $game:ty,)+) => {
        /// The state of any game, on its own or as a part of a sum.
        ///
        /// It implements the same traits as the games do, by handing each call on. Its moves are
        /// the numbers that are typed for them.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub struct AnyGame(AnyState);

        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        enum AnyState {
            $($name($game),)+
        }

        /// One of the games, without a state. They sort in the order of the list.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct GameKind(AnyKind);

        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        enum AnyKind {
            $($name,)+
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self(AnyKind::$name),)+];
        }

        /// A game that is in the list.
        pub trait Listed: Sized {
            const KIND: GameKind;

            fn into_part(self) -> AnyGame;

            /// The part's state, if it is this game.
            fn in_part(part: &AnyGame) -> Option<&Self>;
        }

        $(impl Listed for $game {
            const KIND: GameKind = GameKind(AnyKind::$name);

            fn into_part(self) -> AnyGame {
                AnyGame(AnyState::$name(self))
            }

            fn in_part(part: &AnyGame) -> Option<&Self> {
                if let AnyState::$name(game) = &part.0 { Some(game) } else { None }
            }
        })+

        /// `with_state!(&part.0, game => game.piles())` gives `game` its own type.
        macro_rules! with_state {
            ($state:expr, $typed:ident => $body:expr) => {
                match $state {
                    $($crate::games::AnyState::$name($typed) => $body,)+
                }
            };
        }

        /// `with_type!(kind, G => G::NAME)` makes `G` the type of the game.
        macro_rules! with_type {
            ($kind:expr, $typed:ident => $body:expr) => {
                match $kind.0 {
                    $($crate::games::AnyKind::$name => {
                        use $crate::games::*;
                        type $typed = $game;
                        $body
                    })+
                }
            };
        }
    };
}
