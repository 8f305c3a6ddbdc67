//! What is known of each pile that has been visited.
//!
//! Piles start out in a hash table. Once they fill a fair share of the box that their largest
//! numbers span, they move to an array, which is several times quicker. So memory follows the piles
//! that are visited, and not the size of their numbers.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

/// The array has at most this many places for each visited pile, beyond the few that any may have.
const PLACES_PER_PILE: usize = 16;
const FEW_PLACES: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub value: u32,
    /// How many moves both sides make in all, when the winner hurries and the loser stalls. It has
    /// no meaning if piles can split, since the lengths of games do not add up.
    pub length: u32,
}

impl Entry {
    pub const UNVISITED: Self = Self { value: u32::MAX, length: 0 };
    /// The pile is waiting for the values of those that it leads to.
    pub const WAITING: Self = Self { value: u32::MAX - 1, length: 0 };

    #[inline]
    pub fn is_solved(self) -> bool {
        self.value < Self::WAITING.value
    }
}

#[derive(PartialEq, Eq)]
struct Key<const W: usize>([u64; W]);

/// An array would be hashed as its length and its bytes, which is slower.
impl<const W: usize> Hash for Key<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&number| state.write_u64(number));
    }
}

/// A map from piles of `W` numbers.
pub struct PileMap<const W: usize> {
    /// The array has a place for each pile whose numbers are all below these.
    bounds: [u64; W],
    dense: Vec<Entry>,
    sparse: FxHashMap<Key<W>, Entry>,
    /// The bounds that would hold every pile so far.
    needed: [u64; W],
    count: usize,
    /// The count at which to see again whether the array can take over.
    next_check: usize,
}

impl<const W: usize> Default for PileMap<W> {
    fn default() -> Self {
        let (dense, sparse) = Default::default();
        Self { bounds: [0; W], dense, sparse, needed: [0; W], count: 0, next_check: 0 }
    }
}

impl<const W: usize> PileMap<W> {
    #[inline(always)]
    fn place(&self, pile: &[u64; W]) -> Option<usize> {
        let step = |place, (&number, &bound)| (number < bound).then(|| place * bound + number);
        pile.iter().zip(&self.bounds).try_fold(0u64, step).map(|place| place as usize)
    }

    #[inline(always)]
    pub fn get(&self, pile: &[u64; W]) -> Entry {
        match self.place(pile) {
            Some(place) => self.dense[place],
            None => self.sparse.get(&Key(*pile)).copied().unwrap_or(Entry::UNVISITED),
        }
    }

    #[inline]
    pub fn insert(&mut self, pile: [u64; W], entry: Entry) {
        if let Some(place) = self.place(&pile) {
            let was = std::mem::replace(&mut self.dense[place], entry);
            self.count += usize::from(was == Entry::UNVISITED);
        } else if self.sparse.insert(Key(pile), entry).is_none() {
            self.count += 1;
            self.needed = std::array::from_fn(|axis| self.needed[axis].max(pile[axis] + 1));
            if self.count > self.next_check {
                self.next_check = self.count + self.count / 2;
                self.grow_if_within(FEW_PLACES + PLACES_PER_PILE * self.count);
            }
        }
    }

    /// Makes the array hold all the piles up to `last`, every one of which is going to be visited.
    pub fn reserve(&mut self, last: u64) {
        self.needed = self.needed.map(|bound| bound.max(last + 1));
        self.grow_if_within(usize::MAX);
    }

    fn grow_if_within(&mut self, most_places: usize) {
        let places = self.needed.into_iter().try_fold(1, u64::checked_mul);
        let Some(places) = places.filter(|&places| places <= most_places as u64) else { return };
        let old_bounds = std::mem::replace(&mut self.bounds, self.needed);
        let old = std::mem::replace(&mut self.dense, vec![Entry::UNVISITED; places as usize]);
        let pile_at = |mut place: u64| {
            let mut pile = [0; W];
            for (number, bound) in pile.iter_mut().zip(old_bounds).rev() {
                (*number, place) = (place % bound, place / bound);
            }
            pile
        };
        let visited = (0..).zip(old).filter(|&(_, entry)| entry != Entry::UNVISITED);
        let visited = visited.map(|(place, entry)| (pile_at(place), entry));
        let hashed = std::mem::take(&mut self.sparse).into_iter();
        for (pile, entry) in visited.chain(hashed.map(|(Key(pile), entry)| (pile, entry))) {
            let place = self.place(&pile).expect("the new bounds hold every pile");
            self.dense[place] = entry;
        }
    }

    /// Whether most piles are in the array.
    pub fn is_dense(&self) -> bool {
        4 * self.sparse.len() <= self.count
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.dense[..]) + self.sparse.capacity() * (size_of::<([u64; W], Entry)>() + 2)
    }
}
