//! Finds the name that a misspelt word was meant to be.

/// The nearest of the `names`, if one is within a slip of the finger for every five letters. Each
/// comes with what to return for it.
pub fn near_miss<'a, T>(typed: &str, names: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let length = typed.chars().count();
    if !(3..=60).contains(&length) {
        return None;
    }
    let distances = names.into_iter().map(|(name, it)| (strsim::osa_distance(typed, name), it));
    let (distance, nearest) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= length.div_ceil(5)).then_some(nearest)
}
