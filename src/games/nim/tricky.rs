//! Finds a move in lost Nim that a person cannot answer by habit, among heaps of any size.

use super::Nim;
use super::solution::Bouton;
use crate::rules::{MoveArgs, Rules};

impl Bouton {
    /// Finds a move after which the opponent wins neither by taking one stone nor by taking as many
    /// as this move took. If there is such a move, one is always found.
    ///
    /// A move flips some binary digits of its heap. Another heap can copy the move exactly when it
    /// has the same digits in those places, so the more digits flip, the fewer heaps can copy. It
    /// is therefore enough to try flipping every digit from some 1 down. Such a flip may be
    /// answered by taking one stone, though, so the flips that keep one of those digits are tried
    /// too.
    pub(super) fn move_without_an_easy_reply(&self, game: &Nim) -> Option<MoveArgs> {
        let heaps = game.heaps();
        let leaving = |heap: usize, left: u64| MoveArgs::in_pile(heap, heaps[heap] - left);
        let has_no_easy_reply = |&take: &MoveArgs| {
            self.winning_moves(&game.after(take)).all(|reply| reply[1] != 1 && reply[1] != take[1])
        };
        // Any move in one of two equal heaps can be copied, so only unique heaps are worth trying.
        let digits = unique_in(heaps, u64::MAX, u64::MAX).fold(0, |all, heap| all | heaps[heap]);
        let tops = (0..u64::BITS).rev().filter(|top| digits >> top & 1 == 1);
        let flips = tops.flat_map(|top| {
            let all = u64::MAX >> (u64::BITS - 1 - top);
            [all].into_iter().chain((0..top).map(move |kept| all ^ 1 << kept))
        });
        let flipping_moves = flips.flat_map(|flip| {
            // Two candidates are enough. A heap that could answer the flip by taking one stone
            // sorts first, and moving in that heap removes the answer. That move can still fail
            // in the misère endgame, but then only one other heap is large enough to try.
            let candidates = unique_in(heaps, 1 << flip.ilog2(), flip).take(2);
            candidates.map(move |heap| leaving(heap, heaps[heap] ^ flip))
        });
        // In misère play, a move that leaves only one large heap is answered by the endgame's
        // rule and not by the nim-sum, so those moves are tried as well.
        let large = (0..heaps.len()).filter(|&heap| heaps[heap] > 1).take(2);
        let endgame_moves = large.flat_map(|heap| [0, 1].map(|left| leaving(heap, left)));
        flipping_moves.chain(endgame_moves).find(has_no_easy_reply)
    }
}

/// Among the heaps that have one of the bits in `needed`, yields the indices of those whose bits in
/// `compared` differ from every other's. They come in rising order of those bits.
fn unique_in(heaps: &[u64], needed: u64, compared: u64) -> impl Iterator<Item = usize> + use<> {
    let having = heaps.iter().zip(0..).filter(|&(size, _)| size & needed != 0);
    let mut digits: Vec<_> = having.map(|(size, heap)| (size & compared, heap)).collect();
    digits.sort_unstable();
    let alike = digits.chunk_by(|one, other| one.0 == other.0);
    Vec::from_iter(alike.filter(|alike| alike.len() == 1).map(|alone| alone[0].1)).into_iter()
}
