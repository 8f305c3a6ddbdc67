//! The cuts that a code allows.

use std::fmt::Debug;
use std::hash::Hash;

use super::kayles_in_misere;
use crate::games::heaps::{CutForm, HeapMix, HeapRule};
use crate::i18n::{Message, msg};
use crate::rules::{Cut, IllegalMove, OctalCode, require_legal};
use crate::theory::Recurrence;

/// A rule that is given by an octal code. Kayles and Dawson's Kayles are such rules too, each with
/// a fixed code.
pub trait HasCode: Clone + Eq + Hash + Debug + 'static {
    fn code(&self) -> &OctalCode;
}

impl<R: HasCode> HeapRule for R {
    const FORM: CutForm = CutForm::TakeAndLeft;

    fn cut_count(&self, size: u64) -> u128 {
        self.code().lefts(size).map(|(_, lefts)| u128::from(lefts.end - lefts.start)).sum()
    }

    fn nth_cut(&self, size: u64, mut index: u128) -> Cut {
        let cut = self.code().lefts(size).find_map(|(take, lefts)| {
            let Some(later) = index.checked_sub((lefts.end - lefts.start).into()) else {
                return Some(Cut { take, left: lefts.start + index as u64 });
            };
            index = later;
            None
        });
        cut.expect("the index is below the count of cuts")
    }

    fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove> {
        let (code, take) = (self.code(), cut.take);
        let digit = code.takes().find(|&(each, _)| each == take).map_or(0, |(_, digit)| digit);
        let allowed = || Message::one_of(code.takes().map(|(take, _)| take));
        require_legal!(digit > 0, msg!("octal-not-allowed", take, allowed = allowed()));
        match (cut.left, cut.right(size)) {
            (0, 0) => {
                require_legal!(digit & OctalCode::WHOLE > 0, msg!("octal-may-not-empty", take))
            }
            (0, _) | (_, 0) => {
                require_legal!(digit & OctalCode::SHORTEN > 0, msg!("octal-may-not-shorten", take))
            }
            _ => require_legal!(digit & OctalCode::SPLIT > 0, msg!("octal-may-not-split", take)),
        }
        Ok(())
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::Code(self.code().clone())
    }

    fn misere_exceptions(&self) -> Option<&'static [HeapMix]> {
        (*self.code() == OctalCode::of(kayles_in_misere::CODE))
            .then_some(kayles_in_misere::EXCEPTIONS)
    }
}
