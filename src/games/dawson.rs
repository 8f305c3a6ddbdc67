//! Dawson's Kayles: knock down two pins that stand side by side.

use std::sync::LazyLock;

use super::heaps::{HeapGame, Heaps, deal_rows};
use super::octal::HasCode;
use crate::rules::{Difficulty, GameArgs, OctalCode, ParseError, PileKind, Rng};

pub type Dawson = Heaps<TwoPins>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct TwoPins;

impl HasCode for TwoPins {
    fn code(&self) -> &OctalCode {
        static CODE: LazyLock<OctalCode> = LazyLock::new(|| OctalCode::of("0.07"));
        &CODE
    }
}

impl HeapGame for TwoPins {
    const NAME: &'static str = "dawson";
    const PILE: PileKind = PileKind::Row;

    fn read(_args: &mut GameArgs) -> Result<Self, ParseError> {
        Ok(Self)
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> (Self, Vec<u64>) {
        (Self, deal_rows(level, rng))
    }
}
