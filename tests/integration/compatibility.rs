//! What programs written against an earlier release rely on.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use nimsum::{Analysis, IllegalMove, Move, Outcome, ParseError, Position, Refusal};

/// Traits that a public type could lose unnoticed, if one of its private fields lost them.
trait Portable: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Portable for T {}

const fn portable<T: Portable>() {}
const fn notation<T: Portable + Eq + Hash + Display + FromStr<Err = ParseError>>() {}
const fn error<T: Portable + Eq + Error>() {}
const fn plain_value<T: Portable + Copy + Eq + Hash>() {}
const fn ordered<T: Ord>() {}
const fn copied<T: Copy>() {}

// The compiler checks these.
const _: () = {
    notation::<Position>();
    notation::<Move>();
    plain_value::<Move>();
    ordered::<Move>();
    plain_value::<Outcome>();
    portable::<Analysis>();
    error::<ParseError>();
    error::<IllegalMove>();
    error::<Refusal>();
    copied::<Refusal>();
};

#[test]
fn seeded_games_stay_the_same() {
    let games = include_str!("../fixtures/seeded-games.txt").lines();
    for game in games.filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = game.split('|').map(str::trim).collect();
        let [words, first_position, yours, replies] = fields[..] else { panic!("{game}") };
        let args: Vec<_> = ["play", "--no-save"].into_iter().chain(words.split(' ')).collect();
        let out = crate::support::run(&args, yours.replace(", ", "\n")).out;
        let after = |label| out.lines().filter_map(move |line| line.strip_prefix(label));
        let played: Vec<_> =
            after("Computer: ").filter_map(|line| line.split(" (").next()).collect();
        assert_eq!(after("Position: ").next(), Some(first_position), "{words}");
        assert_eq!(played.join(", "), replies, "{words}");
    }
}
