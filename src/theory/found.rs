//! Takes winning moves as a theory finds them.

use std::cell::Cell;

/// Counts every move, and lists those that there is room for. One heap may have 10^17.
pub struct Found<'a, M> {
    count: u128,
    list: &'a mut dyn FnMut(M) -> bool,
    enough: &'a Cell<bool>,
}

impl<M> Found<'_, M> {
    /// Runs `find` and gives the count. `list` is offered each move, and says whether it had room.
    /// Once it has set `enough`, the count may fall short.
    pub fn gather(
        mut list: impl FnMut(M) -> bool,
        enough: &Cell<bool>,
        find: impl FnOnce(&mut Found<M>),
    ) -> u128 {
        let mut found = Found { count: 0, list: &mut list, enough };
        find(&mut found);
        found.count
    }

    pub fn count(&self) -> u128 {
        self.count
    }

    /// Whether a theory may stop looking.
    pub fn has_enough(&self) -> bool {
        self.enough.get()
    }

    pub fn push(&mut self, win: M) {
        self.count += 1;
        (self.list)(win);
    }

    /// Counts `count` moves of one pile, drawing from `wins` only while there is room.
    pub fn push_all(&mut self, mut wins: impl Iterator<Item = M>, count: u128) {
        self.count += count;
        wins.all(&mut self.list);
    }

    /// Takes what `find` finds as moves of another type.
    pub fn convert<N>(&mut self, convert: impl Fn(N) -> M, find: impl FnOnce(&mut Found<N>)) {
        self.count += Found::gather(|win| (self.list)(convert(win)), self.enough, find);
    }
}
