//! Kayles: knock down one pin, or two that stand side by side.

use std::sync::LazyLock;

use super::heaps::{HeapGame, Heaps, deal_rows};
use super::octal::HasCode;
use crate::rules::{Difficulty, GameArgs, OctalCode, ParseError, PileKind, Rng};

pub type Kayles = Heaps<OneOrTwoPins>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct OneOrTwoPins;

impl HasCode for OneOrTwoPins {
    fn code(&self) -> &OctalCode {
        static CODE: LazyLock<OctalCode> = LazyLock::new(|| OctalCode::of("0.77"));
        &CODE
    }
}

impl HeapGame for OneOrTwoPins {
    const NAME: &'static str = "kayles";
    const PILE: PileKind = PileKind::Row;
    const HAS_LOSING_SIZES: bool = false;

    fn read(_args: &mut GameArgs) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>) {
        (Self, deal_rows(level, rng))
    }
}
