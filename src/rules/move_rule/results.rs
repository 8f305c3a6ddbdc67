//! The results of one pile as a rule gives them: unsorted, and with any repeats.

#[inline]
pub(super) fn has_negative(numbers: &[u64]) -> bool {
    (numbers.iter().fold(0, |bits, number| bits | number) as i64) < 0
}

#[derive(Default)]
pub struct Results {
    /// While a result is being made, it may hold the cast of a negative number.
    pub(super) numbers: Vec<u64>,
    /// For each run of results with one length, that length in numbers and how many there are.
    runs: Vec<(usize, usize)>,
    count: usize,
}

impl Results {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.numbers.clear();
        self.runs.clear();
        self.count = 0;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// How many numbers they have in all.
    pub fn numbers(&self) -> usize {
        self.numbers.len()
    }

    /// Each run of results with one length, as that length and all their numbers.
    pub fn runs(&self) -> impl Iterator<Item = (usize, &[u64])> {
        self.runs.iter().scan(&self.numbers[..], |rest, &(length, count)| {
            Some((length, rest.split_off(..length * count)?))
        })
    }

    /// Drops the results from `start` on that have a negative number, and returns how many remain.
    pub(super) fn drop_negative(&mut self, start: usize, length: usize) -> usize {
        let mut end = start;
        for from in (start..self.numbers.len()).step_by(length) {
            if !has_negative(&self.numbers[from..from + length]) {
                self.numbers.copy_within(from..from + length, end);
                end += length;
            }
        }
        self.numbers.truncate(end);
        (end - start) / length
    }

    /// Records that the last numbers are `count` results of this length.
    #[inline]
    pub(super) fn close(&mut self, length: usize, count: usize) {
        self.count += count;
        match self.runs.last_mut() {
            Some((last, run)) if *last == length => *run += count,
            _ if count > 0 => self.runs.push((length, count)),
            _ => {}
        }
    }
}
