//! Piles as they are written.

use crate::i18n::join;

/// Piles of `width` numbers side by side, such as `[4,7]` or `[3][5]`. No piles are written `[]`.
pub fn piles_text(numbers: &[u64], width: usize) -> String {
    format!("[{}]", join(numbers.chunks(width).map(|pile| join(pile, ",")), "]["))
}
