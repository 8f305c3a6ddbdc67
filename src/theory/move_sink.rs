//! Takes winning moves as a theory finds them.

use std::cell::Cell;

/// What is still wanted from a theory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Moves,
    OnlyTheCount,
    Nothing,
}

/// Counts every move, and lists those that there is room for. One heap may have 10^17.
pub struct MoveSink<'a, M> {
    count: u128,
    list: &'a mut dyn FnMut(M) -> bool,
    need: &'a Cell<Demand>,
}

impl<M> MoveSink<'_, M> {
    /// Runs `find` and gives the count. `list` is offered each move, and says whether it had room.
    /// Once it has set the `need` to nothing, the count may fall short.
    pub fn gather(
        mut list: impl FnMut(M) -> bool,
        need: &Cell<Demand>,
        find: impl FnOnce(&mut MoveSink<M>),
    ) -> u128 {
        let mut sink = MoveSink { count: 0, list: &mut list, need };
        find(&mut sink);
        sink.count
    }

    /// The first move that `find` gives.
    pub fn first(find: impl FnOnce(&mut MoveSink<M>)) -> Option<M> {
        let (mut first, need) = (None, Cell::new(Demand::Moves));
        let list = |win| {
            first.get_or_insert(win);
            need.set(Demand::Nothing);
            false
        };
        MoveSink::gather(list, &need, find);
        first
    }

    pub fn count(&self) -> u128 {
        self.count
    }

    /// Whether a theory may stop looking.
    pub fn has_enough(&self) -> bool {
        self.need.get() == Demand::Nothing
    }

    pub fn push(&mut self, win: M) {
        self.count += 1;
        (self.list)(win);
    }

    /// Counts `count` moves of one pile, drawing from `wins` only while there is room.
    pub fn push_all(&mut self, wins: impl Iterator<Item = M>, count: u128) {
        self.count += count;
        if self.need.get() == Demand::Moves {
            wins.take(count.try_into().unwrap_or(usize::MAX)).all(&mut self.list);
        }
    }

    /// Takes what `find` finds as moves of another type.
    pub fn convert<N>(&mut self, convert: impl Fn(N) -> M, find: impl FnOnce(&mut MoveSink<N>)) {
        self.count += MoveSink::gather(|win| (self.list)(convert(win)), self.need, find);
    }
}
