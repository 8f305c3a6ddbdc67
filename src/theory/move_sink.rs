//! Receives winning moves as a solution finds them.

use std::cell::Cell;

use crate::rules::MoveArgs;

/// What the caller still wants from the solution that is finding moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Moves,
    OnlyTheCount,
    Nothing,
}

/// Counts every move that is pushed, and keeps only as many as the caller wants.
///
/// Solutions push into this and do not return a `Vec`, because one heap may have 10^17 winning
/// moves and the caller usually wants the first few and the count.
pub struct MoveSink<'a, M = MoveArgs> {
    count: u128,
    keep: &'a mut dyn FnMut(M) -> bool,
    demand: &'a Cell<Demand>,
}

impl<M> MoveSink<'_, M> {
    /// Runs `find` and returns how many moves it pushed.
    ///
    /// `keep` is offered each move and returns whether it had room for it. It may lower `demand`.
    /// Once that is [`Demand::Nothing`], `find` may stop early, and the count is then too low.
    pub fn run(
        mut keep: impl FnMut(M) -> bool,
        demand: &Cell<Demand>,
        find: impl FnOnce(&mut MoveSink<M>),
    ) -> u128 {
        let mut sink = MoveSink { count: 0, keep: &mut keep, demand };
        find(&mut sink);
        sink.count
    }

    /// Every move that `find` pushes. Use this only where there cannot be very many.
    pub fn all(find: impl FnOnce(&mut MoveSink<M>)) -> Vec<M> {
        let mut moves = Vec::new();
        let keep = |each| {
            moves.push(each);
            true
        };
        MoveSink::run(keep, &Cell::new(Demand::Moves), find);
        moves
    }

    /// How many moves have been pushed so far.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// Whether the caller has all that it wants, so that a solution may stop looking.
    pub fn has_enough(&self) -> bool {
        self.demand.get() == Demand::Nothing
    }

    pub fn push(&mut self, win: M) {
        self.count += 1;
        (self.keep)(win);
    }

    /// Sorts the moves into numeric order and pushes them.
    pub fn push_sorted(&mut self, mut wins: Vec<M>)
    where
        M: Ord,
    {
        wins.sort_unstable();
        self.extend(wins);
    }

    /// Pushes `count` moves of one pile without visiting them all. Moves are taken from `wins` only
    /// for as long as the caller has room, so it may be very long or even endless.
    pub fn push_counted(&mut self, wins: impl Iterator<Item = M>, count: u128) {
        self.count += count;
        if self.demand.get() == Demand::Moves {
            wins.take(count.try_into().unwrap_or(usize::MAX)).all(&mut self.keep);
        }
    }

    /// Runs `find` with a sink for another type of move, and pushes each of those here after
    /// passing it through `convert`.
    pub fn map<N>(&mut self, convert: impl Fn(N) -> M, find: impl FnOnce(&mut MoveSink<N>)) {
        self.count += MoveSink::run(|win| (self.keep)(convert(win)), self.demand, find);
    }
}

impl<M> Extend<M> for MoveSink<'_, M> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, wins: I) {
        wins.into_iter().for_each(|win| self.push(win));
    }
}
