//! Subtraction games: take one of the listed amounts from one heap.

use rand::RngExt;

use super::heaps::{CutForm, HeapGame, HeapRule, Heaps};
use crate::rules::{
    Cut, Dice, Fields, IllegalMove, Level, OptionKind, ParseError, Spans, members_in_words,
    require_legal, require_readable,
};
use crate::theory::Recurrence;
use crate::words::{Message, msg, shorten};

/// The most columns that an error spends on the amounts.
const LISTED_WIDTH: usize = 40;

pub type Subtract = Heaps<Amounts>;

/// What may be taken: at least one amount, and never 0.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Amounts(Spans);

impl HeapRule for Amounts {
    const FORM: CutForm = CutForm::Take;

    fn cut_count(&self, size: u64) -> u128 {
        self.0.count_to(size).into()
    }

    fn nth_cut(&self, _size: u64, index: u128) -> Cut {
        Cut { take: self.0.nth(index as u64), left: 0 }
    }

    fn check(&self, _size: u64, Cut { take, .. }: Cut) -> Result<(), IllegalMove> {
        require_legal!(
            self.0.contains(take),
            msg!("subtract-not-listed", take, amounts = shorten(&self.0, LISTED_WIDTH))
        );
        Ok(())
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::Amounts(self.0.clone())
    }
}

impl HeapGame for Amounts {
    const NAME: &'static str = "subtract";
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[("take", OptionKind::List)];

    fn title() -> Message {
        msg!("subtract-title")
    }

    fn blurb() -> Message {
        msg!("subtract-blurb")
    }

    fn read(fields: &mut Fields) -> Result<Self, ParseError> {
        let amounts =
            fields.list("take").ok_or_else(|| ParseError::new(msg!("subtract-no-amounts")))?;
        require_readable!(!amounts.is_empty(), msg!("subtract-empty-list"));
        require_readable!(!amounts.contains(0), msg!("subtract-zero"));
        Ok(Self(amounts))
    }

    fn written_options(&self) -> Option<String> {
        Some(format!("take={}", self.0))
    }

    fn deal(level: Level, dice: &mut Dice) -> (Self, Vec<u64>) {
        let mut amounts = vec![1, dice.random_range(2..=3 + level / 3)];
        if level > 1 {
            amounts.push(dice.random_range(3..=4 + level / 2));
        }
        let sizes = (0..=level / 4).map(|_| dice.random_range(5 + level / 2..=9 + level));
        (Self(Spans::of(amounts)), sizes.collect())
    }

    fn short_rule(&self) -> Message {
        msg!("subtract-short-rule", amounts = members_in_words(&self.0, Message::one_of))
    }

    fn full_rule(&self) -> Message {
        msg!("subtract-full-rule", amounts = members_in_words(&self.0, Message::one_of))
    }
}
