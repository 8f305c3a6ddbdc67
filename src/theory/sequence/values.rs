//! Stores Grundy values in the narrowest integer type that holds them, so that more of them fit in
//! a SIMD register and in the cache.

use std::ops::BitXor;

/// A heap's value, and how many steps it took to find.
pub struct Mex {
    pub value: u32,
    pub steps: u64,
}

/// An integer type in which a table can store its values: `u8`, `u16` or `u32`.
pub trait StoredValue: Copy + Eq + BitXor<Output = Self> + Into<u32> {
    /// How many values the type has, if few enough to give each a place in an array.
    const COUNT: Option<usize>;

    /// Converts `value` to this type, dropping any high bits that do not fit.
    fn narrow(value: u32) -> Self;

    fn index(self) -> usize {
        self.into() as usize
    }
}

impl StoredValue for u8 {
    const COUNT: Option<usize> = Some(1 << 8);

    fn narrow(value: u32) -> Self {
        value as Self
    }
}

impl StoredValue for u16 {
    const COUNT: Option<usize> = Some(1 << 16);

    fn narrow(value: u32) -> Self {
        value as Self
    }
}

impl StoredValue for u32 {
    const COUNT: Option<usize> = None;

    fn narrow(value: u32) -> Self {
        value
    }
}

/// The values of the heaps from 0 upwards, all stored at the width that the largest one needs.
#[derive(Clone)]
pub enum ValueVec {
    Narrow(Vec<u8>),
    Medium(Vec<u16>),
    Wide(Vec<u32>),
}

/// Runs code that is generic over [`StoredValue`] on the vector inside [`ValueVec`].
macro_rules! at_any_width {
    ($values:expr, $name:ident => $body:expr) => {
        match $values {
            ValueVec::Narrow($name) => $body,
            ValueVec::Medium($name) => $body,
            ValueVec::Wide($name) => $body,
        }
    };
}
pub(super) use at_any_width;

impl Default for ValueVec {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl ValueVec {
    pub fn count(&self) -> u64 {
        at_any_width!(self, values => values.len() as u64)
    }

    /// The bytes that one value takes.
    pub fn width(&self) -> u64 {
        match self {
            Self::Narrow(_) => 1,
            Self::Medium(_) => 2,
            Self::Wide(_) => 4,
        }
    }

    pub fn get(&self, heap: usize) -> Option<u32> {
        at_any_width!(self, values => values.get(heap).map(|value| value.index() as u32))
    }

    /// Appends a value, first converting the vector to a wider type if the value does not fit.
    pub fn push(&mut self, value: u32) {
        while !at_any_width!(self, values => push_if_it_fits(values, value)) {
            *self = match self {
                Self::Narrow(values) => {
                    Self::Medium(values.iter().copied().map(u16::from).collect())
                }
                Self::Medium(values) => Self::Wide(values.iter().copied().map(u32::from).collect()),
                Self::Wide(_) => unreachable!("every value fits the widest type"),
            };
        }
    }
}

fn push_if_it_fits<V: StoredValue>(values: &mut Vec<V>, value: u32) -> bool {
    let fits = V::narrow(value).into() == value;
    if fits {
        values.push(V::narrow(value));
    }
    fits
}
