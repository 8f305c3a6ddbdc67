//! A move in a lost position that cannot be answered by habit, found among heaps of any size.

use super::rules::{Nim, Take};
use super::theory::Bouton;
use crate::rules::Rules;

impl Bouton {
    /// A move after which neither taking one stone wins, nor taking as many as it took. It is found
    /// whenever there is one.
    ///
    /// A move flips some binary digits of its heap. Another heap can copy it exactly when that has
    /// the same digits there, so the more digits flip, the fewer heaps can. It is thus enough to
    /// try all the digits from some 1 down, and all of those but one: only a flip of all of them
    /// can be answered by one stone.
    pub(super) fn regrouping_take(&self, game: &Nim) -> Option<Take> {
        let heaps = game.heaps();
        let has_no_easy_answer = |take: &Take| {
            let next = game.after(*take);
            self.winning_takes(&next).all(|reply| ![1, take.stones].contains(&reply.stones))
        };
        // A heap that has a twin is copied whatever it does.
        let digits = unique_in(heaps, u64::MAX, u64::MAX).fold(0, |all, heap| all | heaps[heap]);
        let tops = (0..u64::BITS).rev().filter(|top| digits >> top & 1 == 1);
        let flips = tops.flat_map(|top| {
            let all = u64::MAX >> (u64::BITS - 1 - top);
            [all].into_iter().chain((0..top).map(move |kept| all ^ 1 << kept))
        });
        let regroupings = flips.flat_map(|flip| {
            let take = move |heap: usize| Take { heap, stones: heaps[heap] - (heaps[heap] ^ flip) };
            // If one heap can answer the others with one stone, it comes first. Only misère play
            // can spoil its own move, and then there are just two.
            unique_in(heaps, 1 << flip.ilog2(), flip).take(2).map(take)
        });
        // In misère play, a move that leaves one large heap has other answers.
        let large = (0..heaps.len()).filter(|&heap| heaps[heap] > 1).take(2);
        let endings =
            large.flat_map(|heap| [0, 1].map(|left| Take { heap, stones: heaps[heap] - left }));
        regroupings.chain(endings).find(has_no_easy_answer)
    }
}

/// Of the heaps that have a digit in `needed`, those whose digits in `compared` are like no
/// other's, the least such first.
fn unique_in(heaps: &[u64], needed: u64, compared: u64) -> impl Iterator<Item = usize> + use<> {
    let having = heaps.iter().zip(0..).filter(|&(size, _)| size & needed != 0);
    let mut digits: Vec<_> = having.map(|(size, heap)| (size & compared, heap)).collect();
    digits.sort_unstable();
    let alike = digits.chunk_by(|one, other| one.0 == other.0);
    Vec::from_iter(alike.filter(|alike| alike.len() == 1).map(|alone| alone[0].1)).into_iter()
}
