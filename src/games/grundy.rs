//! Grundy's game: split one heap into two unequal heaps.

use super::heaps::{CutForm, HeapGame, HeapRule, Heaps, deal_rows};
use crate::i18n::{Message, msg};
use crate::rules::{Cut, Difficulty, GameArgs, IllegalMove, ParseError, Rng, require_legal};
use crate::theory::Recurrence;

pub type Grundy = Heaps<UnequalSplit>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct UnequalSplit;

impl HeapRule for UnequalSplit {
    const FORM: CutForm = CutForm::Left;

    fn cut_count(&self, size: u64) -> u128 {
        (size.saturating_sub(1) / 2).into()
    }

    fn nth_cut(&self, _size: u64, index: u128) -> Cut {
        Cut { take: 0, left: index as u64 + 1 }
    }

    fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove> {
        require_legal!(cut.left > 0 && cut.left < size, msg!("grundy-empty-side"));
        require_legal!(cut.left != cut.right(size), msg!("grundy-equal-sides"));
        Ok(())
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::UnequalSplit
    }
}

impl HeapGame for UnequalSplit {
    const NAME: &'static str = "grundy";

    fn read(_args: &mut GameArgs) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>) {
        (Self, deal_rows(level, rng))
    }

    fn period_note() -> Option<Message> {
        Some(msg!("grundy-period-unknown"))
    }
}
