//! Guesses the pattern of a table: values that repeat, perhaps with a constant added.
//!
//! Values repeat with a constant added exactly where their differences repeat. A pattern must cover
//! half of the table and three of its own lengths, so the differences of the last third of the table
//! must occur again further back. Only the nearest such place can be the pattern: a further one
//! would be a multiple of it, by the theorem of Fine and Wilf, and would break at the same row. A
//! rolling hash finds that place in one pass and with no memory, since a table may have 10^8 rows.

/// The hash is a polynomial in this base, modulo this prime.
const BASE: u64 = 0x0123_4567_89ab_cdef;
const PRIME: u64 = (1 << 61) - 1;

/// From `start` to the table's end, value(n + `length`) = value(n) + `saltus`. Nothing is proved
/// about the rows beyond.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Guess {
    pub start: u64,
    pub length: u64,
    pub saltus: i64,
}

/// `a * b + c`, modulo the prime.
#[inline]
fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let whole = u128::from(a) * u128::from(b) + u128::from(c);
    let folded = (whole as u64 & PRIME) + (whole >> 61) as u64;
    let folded = (folded & PRIME) + (folded >> 61);
    if folded >= PRIME { folded - PRIME } else { folded }
}

impl Guess {
    /// The least length, with its least start, that covers enough of so many `rows`.
    pub fn find(rows: u64, value: impl Fn(u64) -> i64) -> Option<Self> {
        let (last, longest) = (rows.checked_sub(1)?, rows / 3);
        // Differences are counted backwards from the end.
        let difference = |back: u64| (value(last - back) - value(last - back - 1)) as u64 & PRIME;
        let window = rows.div_ceil(3) - 1;
        let (mut wanted, mut weight) = (0, 1);
        for back in 0..window {
            (wanted, weight) =
                (multiply_add(wanted, BASE, difference(back)), multiply_add(weight, BASE, 0));
        }
        let mut hash = wanted;
        for length in 1..=longest {
            let dropped = multiply_add(weight, difference(length - 1), 0);
            hash = multiply_add(hash, BASE, difference(length - 1 + window) + PRIME - dropped);
            if hash != wanted {
                continue;
            }
            let saltus = value(last) - value(last - length);
            let breaks = |&row: &u64| value(row + length) - value(row) != saltus;
            let start = (0..=last - length).rev().find(breaks).map_or(0, |row| row + 1);
            let covered = rows - start;
            if 2 * covered >= rows && covered >= 3 * length {
                return Some(Self { start, length, saltus });
            } else if covered > length + window && covered > 2 * length {
                return None;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::proptest;

    use super::Guess;
    use crate::testing::seeded;

    /// The definition, tried on every length and every start.
    fn by_definition(values: &[i64]) -> Option<Guess> {
        let rows = values.len();
        let pairs =
            (1..rows).flat_map(|length| (0..rows - length).map(move |start| (length, start)));
        let mut enough = pairs
            .filter(|(length, start)| 2 * (rows - start) >= rows && rows - start >= 3 * length);
        enough.find_map(|(length, start)| {
            let saltus = values[start + length] - values[start];
            let holds = (start..rows - length).all(|n| values[n + length] == values[n] + saltus);
            holds.then_some(Guess { start: start as u64, length: length as u64, saltus })
        })
    }

    fn check(values: &[i64]) {
        let guess = Guess::find(values.len() as u64, |row| values[row as usize]);
        assert_eq!(guess, by_definition(values), "{values:?}");
    }

    #[test]
    fn every_short_table_of_two_values_gets_the_guess_of_the_definition() {
        for rows in 0..=14 {
            (0..1 << rows)
                .for_each(|bits| check(&Vec::from_iter((0..rows).map(|row| bits >> row & 1))));
        }
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_pattern_after_any_beginning_gets_the_guess_of_the_definition(
            beginning in vec(0..3i64, 0..30),
            pattern in vec(0..2i64, 1..12),
            saltus in -1..3i64,
            rows in 0..50usize,
        ) {
            let repeats = (0..).flat_map(|round| pattern.iter().map(move |it| it + round * saltus));
            check(&Vec::from_iter(beginning.into_iter().chain(repeats.take(rows))));
        }
    }
}
