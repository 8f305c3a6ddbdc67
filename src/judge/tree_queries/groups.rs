//! Disjoint sets of the numbers from 1, with their sizes.

#[derive(Default)]
pub struct Groups {
    /// For a leader, minus the size of its group. For the others, a member nearer the leader.
    links: Vec<i32>,
}

impl Groups {
    /// Puts each number from 1 to `members` in a group of its own.
    pub fn reset(&mut self, members: usize) {
        self.links.clear();
        self.links.resize(members + 1, -1);
    }

    /// The smaller group always goes under the larger, so this takes at most log N steps.
    pub fn leader(&self, mut member: u32) -> u32 {
        while let Ok(next) = u32::try_from(self.links[member as usize]) {
            member = next;
        }
        member
    }

    /// Joins the groups of `a` and `b`, and gives how many pairs were apart until now.
    pub fn join(&mut self, a: u32, b: u32) -> u64 {
        let (a, b) = (self.leader(a) as usize, self.leader(b) as usize);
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
