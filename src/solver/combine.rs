//! Treats a sum such as `kayles 5 + kayles 3 4` as the one game `kayles 5 3 4`, so that the game's
//! own misère rule can solve it.

use std::borrow::Cow;

use crate::games::AnyGame;
use crate::position::{Move, Position};
use crate::rules::{MoveArgs, Rules};

/// All the parts' heaps in one game. Returns `None` unless they are independent heaps under one
/// rule.
pub fn combine(parts: &[AnyGame]) -> Option<AnyGame> {
    // Two parts have the same rule if they are equal once each is reduced to one empty heap.
    let emptied = |part: &AnyGame| part.pile_alone(0)?.with_sizes(vec![0]);
    let rule = emptied(&parts[0])?;
    if parts[1..].iter().any(|part| emptied(part).as_ref() != Some(&rule)) {
        return None;
    }
    rule.with_sizes(parts.iter().flat_map(|part| part.shape().sizes()).copied().collect())
}

/// Like [`combine`], for parts that follow from a start that could be combined.
pub fn as_one_game(parts: &[AnyGame]) -> Cow<'_, AnyGame> {
    match parts {
        [game] => Cow::Borrowed(game),
        _ => Cow::Owned(combine(parts).expect("no move changes a rule")),
    }
}

/// Returns a function that turns a move in the combined game back into a move in `position`.
pub fn move_in_its_part(position: &Position) -> impl Fn(MoveArgs) -> Move {
    let (mut first_heaps, mut heaps) = (Vec::new(), 0);
    for part in position.parts() {
        first_heaps.push(heaps);
        heaps += part.pile_count();
    }
    move |legal| {
        let part = first_heaps.partition_point(|&first| first <= legal.pile()) - 1;
        position.move_in(part, legal.with_pile(legal.pile() - first_heaps[part]))
    }
}
