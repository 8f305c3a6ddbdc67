//! Takes winning moves as a theory finds them.

/// Counts every move, and lists those that there is room for. One heap may have 10^17.
pub struct Found<'a, M> {
    count: u128,
    list: &'a mut dyn FnMut(M) -> bool,
}

impl<M> Found<'_, M> {
    /// Runs `find` and gives the count. `list` is offered each move, and says whether it had room.
    pub fn gather(mut list: impl FnMut(M) -> bool, find: impl FnOnce(&mut Found<M>)) -> u128 {
        let mut found = Found { count: 0, list: &mut list };
        find(&mut found);
        found.count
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
        self.count += Found::gather(|win| (self.list)(convert(win)), find);
    }
}
