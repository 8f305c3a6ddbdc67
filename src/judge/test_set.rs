//! The inputs that a program is tested on.
//!
//! Nearly all of them are the same under every seed, so that what they catch is no matter of luck.
//! The seed only adds some more small inputs.

use std::collections::HashSet;
use std::iter::repeat_n;

use super::case::Cases;
use crate::i18n::{Message, msg};
use crate::rules::{Rng, seeded_rng};

/// Most bugs show up at these sizes, so many random inputs are generated for each.
const TINY_SIZES: std::ops::RangeInclusive<u64> = 1..=12;
const FIXED_PER_TINY_SIZE: usize = 10;
const SEEDED_PER_TINY_SIZE: usize = 4;
const MIDDLE_SIZES: [u64; 8] = [16, 24, 40, 64, 128, 250, 500, 1000];

pub struct Test {
    /// What kind of input it is, in words.
    pub kind: Message,
    pub input: String,
}

/// The samples, then the small inputs and the edge cases from the shortest to the longest, and then
/// the full-size inputs. Those take megabytes each, so they are only generated when they are due.
pub fn tests(cases: &Cases, seed: u64) -> impl ExactSizeIterator<Item = Test> {
    let tests_of = |kind: Message, inputs: Vec<String>| {
        inputs.into_iter().map(move |input| Test { kind: kind.clone(), input })
    };
    let mut fixed = seeded_rng(0, 3);
    let small = [
        vec![cases.smallest.into()],
        random_inputs(cases, FIXED_PER_TINY_SIZE, &mut fixed),
        random_inputs(cases, SEEDED_PER_TINY_SIZE, &mut seeded_rng(seed, 1)),
    ];
    let mut generated = Vec::from_iter(tests_of(msg!("judge-kind-small"), small.concat()));
    generated.extend(tests_of(msg!("judge-kind-edge"), (cases.edges)(&mut fixed)));
    generated.sort_by_key(|test| test.input.len());

    let samples = cases.samples.iter().map(|&input| input.into()).collect();
    let (mut short, mut seen) =
        (Vec::from_iter(tests_of(msg!("judge-kind-sample"), samples)), HashSet::new());
    short.extend(generated);
    short.retain(|test| seen.insert(test.input.clone()));

    let (count, mut short) = (short.len(), short.into_iter());
    (0..count + cases.largest_count).map(move |index| {
        short.next().unwrap_or_else(|| {
            let (kind, input) = (cases.largest)(index - count, 0);
            Test { kind, input }
        })
    })
}

fn random_inputs(cases: &Cases, per_tiny_size: usize, rng: &mut Rng) -> Vec<String> {
    let tiny = TINY_SIZES.flat_map(|size| repeat_n(size, per_tiny_size));
    tiny.chain(MIDDLE_SIZES).map(|size| (cases.small)(size, rng)).collect()
}
