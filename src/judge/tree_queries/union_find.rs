//! A union-find (disjoint-set) structure over the numbers from 1, which tracks the size of each
//! set.

#[derive(Default)]
pub struct UnionFind {
    /// For a root, the negated size of its set. For any other member, its parent.
    links: Vec<i32>,
}

impl UnionFind {
    /// Puts each number from 1 to `members` in a set of its own.
    pub fn reset(&mut self, members: usize) {
        self.links.clear();
        self.links.resize(members + 1, -1);
    }

    /// Returns the root of the set that contains `member`. Union by size keeps this within log N
    /// steps.
    pub fn find(&self, mut member: u32) -> u32 {
        while let Ok(next) = u32::try_from(self.links[member as usize]) {
            member = next;
        }
        member
    }

    /// Merges the sets of `a` and `b`, and returns the number of pairs that this newly connects.
    pub fn union(&mut self, a: u32, b: u32) -> u64 {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a == b {
            return 0;
        }
        let (size_a, size_b) = (-self.links[a], -self.links[b]);
        let (larger, smaller) = if size_a >= size_b { (a, b) } else { (b, a) };
        self.links[larger] = -(size_a + size_b);
        self.links[smaller] = larger as i32;
        size_a as u64 * size_b as u64
    }
}
