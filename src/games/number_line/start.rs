//! Reading and dealing a number line.

use rand::RngExt;

use super::rules::NumberLine;
use crate::i18n::{Message, msg};
use crate::rules::{Deal, Difficulty, GameArgs, Listing, OptionKind, ParseError, RangeSet, Rng};

const USUAL_STEP: u64 = 3;

impl Listing for NumberLine {
    const NAME: &'static str = "count";
    const OPTIONS: &'static [(&'static str, OptionKind)] =
        &[("step", OptionKind::Number), ("blocked", OptionKind::List), ("at", OptionKind::Number)];

    fn title() -> Message {
        msg!("count-title")
    }

    fn blurb() -> Message {
        msg!("count-blurb")
    }

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let [end] = args.exactly(msg!("count-expected"))?;
        let step = args.number("step").unwrap_or(USUAL_STEP);
        let blocked = args.list("blocked").unwrap_or_default();
        Self::new(end, step, blocked, args.number("at").unwrap_or(0))
    }
}

impl Deal for NumberLine {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let end = 4 + 4 * level + rng.random_range(0..=2 + level);
        let step = rng.random_range(2 + level / 5..=3 + level / 3);
        let mut blocked = Vec::new();
        let mut run = 0;
        for cell in 1..=end {
            // A run as long as the step would be a wall, and end the game early.
            let block = level > 1 && run + 1 < step && rng.random_ratio(1, 4);
            run = if block { run + 1 } else { 0 };
            blocked.extend(block.then_some(cell));
        }
        Self::new(end, step, RangeSet::of(blocked), 0)
            .expect("only cells from 1 to the end are blocked")
    }
}
