//! Kayles: knock down one pin, or two that stand side by side.

use std::sync::LazyLock;

use super::heaps::{HeapGame, Heaps, deal_rows};
use super::octal::HasCode;
use crate::rules::{Code, Dice, Fields, Level, ParseError, PileKind};
use crate::words::{Message, msg};

pub type Kayles = Heaps<OneOrTwoPins>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct OneOrTwoPins;

impl HasCode for OneOrTwoPins {
    fn code(&self) -> &Code {
        static CODE: LazyLock<Code> = LazyLock::new(|| Code::of("0.77"));
        &CODE
    }
}

impl HeapGame for OneOrTwoPins {
    const NAME: &'static str = "kayles";
    const PILE: PileKind = PileKind::Row;
    const HAS_LOSING_SIZES: bool = false;

    fn title() -> Message {
        msg!("kayles-title")
    }

    fn blurb() -> Message {
        msg!("kayles-blurb")
    }

    fn read(_fields: &mut Fields) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn deal(level: Level, dice: &mut Dice) -> (Self, Vec<u64>) {
        (Self, deal_rows(level, dice))
    }

    fn short_rule(&self) -> Message {
        msg!("kayles-short-rule")
    }

    fn full_rule(&self) -> Message {
        msg!("kayles-full-rule")
    }
}
