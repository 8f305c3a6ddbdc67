//! A family of positions, described by how many heaps of some sizes they have.

use crate::i18n::{Message, msg};
use crate::rules::PileKind;

/// No mix has a heap this large.
pub(super) const TOO_LARGE_FOR_A_MIX: u64 = 32;

#[derive(Debug, Clone, Copy)]
pub enum HowMany {
    One,
    Odd,
    Even,
}

/// So many heaps in all of each group of sizes, and no other heap.
pub struct Mix(pub &'static [(HowMany, &'static [u64])]);

/// How many heaps a position has of each size. All that are too large for a mix count as one size.
#[derive(Clone)]
pub(super) struct Census([u64; TOO_LARGE_FOR_A_MIX as usize + 1]);

impl Census {
    pub fn of(sizes: &[u64]) -> Self {
        let mut census = Self([0; TOO_LARGE_FOR_A_MIX as usize + 1]);
        sizes.iter().for_each(|&size| *census.count_of(size) += 1);
        census
    }

    fn count_of(&mut self, size: u64) -> &mut u64 {
        &mut self.0[size.min(TOO_LARGE_FOR_A_MIX) as usize]
    }

    /// With two heaps in the place of one.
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

impl Mix {
    pub(super) fn has(&self, census: &Census) -> bool {
        let fits = |&(how_many, sizes): &(HowMany, &[u64])| match how_many {
            HowMany::One => census.count(sizes) == 1,
            HowMany::Odd => census.count(sizes) % 2 == 1,
            HowMany::Even => census.count(sizes).is_multiple_of(2),
        };
        let covered = || self.0.iter().map(|(_, sizes)| census.count(sizes)).sum::<u64>();
        self.0.iter().all(fits) && covered() == census.0[1..].iter().sum::<u64>()
    }

    /// It leaves out the groups that the position has none of.
    pub(super) fn in_words(&self, census: &Census, pile: PileKind) -> Message {
        let present = self.0.iter().filter(|(_, sizes)| census.count(sizes) > 0);
        Message::all_of(present.map(|&(how_many, sizes)| {
            let sizes = Message::one_of(sizes.iter().copied());
            match how_many {
                HowMany::One => msg!("heaps-mix-one", pile, sizes),
                HowMany::Odd => msg!("heaps-mix-odd", pile, sizes),
                HowMany::Even => msg!("heaps-mix-even", pile, sizes),
            }
        }))
    }
}
