//! A bit set of Grundy values, with a quick mex.

#[derive(Clone, Default)]
pub struct ValueSet {
    words: Vec<u64>,
    /// The index of the first word that has a clear bit. The mex is looked for from there.
    first_open: usize,
}

impl ValueSet {
    /// Adds a value, and returns how many words that read, for the budget.
    #[inline]
    pub fn add(&mut self, value: u32) -> u64 {
        let (word, before) = (value as usize / 64, self.first_open);
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        self.words[word] |= 1 << (value % 64);
        while self.word(self.first_open) == u64::MAX {
            self.first_open += 1;
        }
        (self.first_open - before) as u64
    }

    #[inline]
    pub fn remove(&mut self, value: u32) {
        self.words[value as usize / 64] &= !(1 << (value % 64));
        self.first_open = self.first_open.min(value as usize / 64);
    }

    pub fn bytes(&self) -> usize {
        8 * self.words.capacity()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    /// The least value that none of the sets has, and how many words were read to find it.
    #[inline]
    pub fn mex<'a>(sets: impl Iterator<Item = &'a Self> + Clone) -> (u32, u64) {
        let (mut index, mut read) = (sets.clone().map(|set| set.first_open).max().unwrap_or(0), 0);
        loop {
            let seen =
                sets.clone().inspect(|_| read += 1).fold(0, |seen, set| seen | set.word(index));
            if seen != u64::MAX {
                return (index as u32 * 64 + seen.trailing_ones(), read);
            }
            index += 1;
        }
    }
}
