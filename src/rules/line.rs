//! The number line: say a number a little above the last, never a blocked one.

use std::fmt;

use rand::RngExt;

use super::moves::require;
use super::notation::{Fields, ensure};
use super::part::wrong_form;
use super::{Action, Dice, IllegalMove, Kind, Level, ParseError, Rules, Spans};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Line {
    pub end: u64,
    pub step: u64,
    pub blocked: Spans,
    /// The last number said; never blocked.
    pub at: u64,
}

impl Line {
    pub fn new(end: u64, step: u64, blocked: Spans, at: u64) -> Result<Self, ParseError> {
        ensure!(step > 0, "\"step=0\" allows no move: the step is at least 1");
        ensure!(at <= end, "\"at={at}\" is past the end of the line, {end}");
        let last = blocked.largest().unwrap_or(0);
        ensure!(last <= end, "blocked cell \"{last}\" is past the end of the line, {end}");
        ensure!(!blocked.contains(at), "\"{at}\" cannot be blocked: the count stands on it");
        Ok(Self { end, step, blocked, at })
    }

    pub(super) fn read(mut fields: Fields) -> Result<Self, ParseError> {
        let [end] = fields.exactly("one number, its end, as in count 12 step=3 blocked=2,4,5")?;
        let step = fields.number("step").unwrap_or(3);
        let blocked = fields.list("blocked").unwrap_or_default();
        Self::new(end, step, blocked, fields.number("at").unwrap_or(0))
    }

    pub(super) fn deal(level: Level, dice: &mut Dice) -> Self {
        let end = 4 + 4 * level + dice.random_range(0..=2 + level);
        let step = dice.random_range(2 + level / 5..=3 + level / 3);
        let mut blocked = Vec::new();
        let mut run = 0;
        for cell in 1..=end {
            // A run as long as the step would be a wall, and end the game early.
            let block = level > 1 && run + 1 < step && dice.random_ratio(1, 4);
            run = if block { run + 1 } else { 0 };
            blocked.extend(block.then_some(cell));
        }
        Self { end, step, blocked: Spans::of(blocked), at: 0 }
    }

    /// The highest number in reach, blocked or not.
    pub fn reach(&self) -> u64 {
        self.end.min(self.at + self.step)
    }

    /// How many cells from 0 to `cell` are not blocked.
    fn free_to(&self, cell: u64) -> u64 {
        cell + 1 - self.blocked.count_to(cell)
    }
}

impl Rules for Line {
    fn kind(&self) -> Kind {
        Kind::Count
    }

    fn move_form(&self) -> &'static str {
        "NUMBER"
    }

    fn move_count(&self, _pile: usize) -> u128 {
        (self.free_to(self.reach()) - self.free_to(self.at)).into()
    }

    fn nth_move(&self, _pile: usize, index: u128) -> Action {
        Action::new(&[self.blocked.nth_outside(self.free_to(self.at) + index as u64)])
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let &[number] = action.numbers() else { return Err(wrong_form(self)) };
        let Self { end, at, .. } = *self;
        require!(number > at, "{number} is not above the last number, {at}");
        require!(number <= end, "{number} is past the end of the line, {end}");
        require!(
            number <= self.reach(),
            "{number} is too far: from {at} the most is {}",
            self.reach()
        );
        require!(!self.blocked.contains(number), "{number} is blocked");
        self.at = number;
        Ok(())
    }

    fn size(&self) -> u128 {
        (self.end - self.at).into()
    }

    fn spread(&self) -> u64 {
        self.end - self.at + 1
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "count {} step={}", self.end, self.step)?;
        if !self.blocked.is_empty() {
            write!(f, " blocked={}", self.blocked)?;
        }
        if self.at > 0 {
            write!(f, " at={}", self.at)?;
        }
        Ok(())
    }
}
