//! A family of positions, described by how many heaps of some sizes they have.

/// Every heap in a mix is smaller than this, so larger heaps need not be told apart.
pub(super) const TOO_LARGE_FOR_A_MIX: u64 = 32;

#[derive(Debug, Clone, Copy)]
pub enum HowMany {
    One,
    Odd,
    Even,
}

/// The positions that have, for each group of sizes, that many heaps with one of those sizes, and
/// no other heaps. `[(Odd, &[9]), (Even, &[1, 4])]` is an odd number of 9s with an even number of
/// heaps that are 1 or 4.
pub struct HeapMix(pub &'static [(HowMany, &'static [u64])]);

/// How many heaps a position has of each size. All that are too large for a mix count as one size.
#[derive(Clone)]
pub(super) struct SizeCounts([u64; TOO_LARGE_FOR_A_MIX as usize + 1]);

impl SizeCounts {
    pub fn of(sizes: &[u64]) -> Self {
        let mut counts = Self([0; TOO_LARGE_FOR_A_MIX as usize + 1]);
        sizes.iter().for_each(|&size| *counts.count_of(size) += 1);
        counts
    }

    fn count_of(&mut self, size: u64) -> &mut u64 {
        &mut self.0[size.min(TOO_LARGE_FOR_A_MIX) as usize]
    }

    /// The counts after a heap of `size` is replaced by the two `sides`.
    pub fn after(&self, size: u64, sides: [u64; 2]) -> Self {
        let mut next = self.clone();
        *next.count_of(size) -= 1;
        sides.into_iter().for_each(|side| *next.count_of(side) += 1);
        next
    }

    fn count(&self, sizes: &[u64]) -> u64 {
        sizes.iter().map(|&size| self.0[size as usize]).sum()
    }
}

impl HeapMix {
    pub(super) fn has(&self, counts: &SizeCounts) -> bool {
        let fits = |&(how_many, sizes): &(HowMany, &[u64])| match how_many {
            HowMany::One => counts.count(sizes) == 1,
            HowMany::Odd => counts.count(sizes) % 2 == 1,
            HowMany::Even => counts.count(sizes).is_multiple_of(2),
        };
        let covered = || self.0.iter().map(|(_, sizes)| counts.count(sizes)).sum::<u64>();
        self.0.iter().all(fits) && covered() == counts.0[1..].iter().sum::<u64>()
    }
}
