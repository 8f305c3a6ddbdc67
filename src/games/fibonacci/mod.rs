//! Fibonacci Nim: one heap, and each take is at most twice the one before. A move is the number of
//! stones to take.

mod solution;
mod values;

pub use solution::Zeckendorf;

use std::fmt;

use rand::RngExt;

use crate::i18n::{Message, msg};
use crate::rules::{
    Board, Cell, Definition, Difficulty, GameArgs, GameOption, IllegalMove, Labels, MoveArgs,
    OptionKind, ParseError, Piles, Rng, Rules, Shape, one_pile_to_mark, pick, require_legal,
    require_readable,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fibonacci {
    stones: u64,
    /// The largest take that is allowed now. It is never above `stones`.
    limit: u64,
}

impl Fibonacci {
    /// The usual start, in which the first move may take all but one stone.
    fn new(stones: u64) -> Self {
        Self { stones, limit: stones.saturating_sub(1) }
    }

    /// A position with this limit, or with the number of stones as its limit if that is less.
    fn limited(stones: u64, limit: u64) -> Self {
        Self { stones, limit: limit.min(stones) }
    }

    /// The limit, or `None` if it is that of the usual start.
    fn custom_limit(&self) -> Option<u64> {
        (*self != Self::new(self.stones)).then_some(self.limit)
    }

    /// A start with another number of stones. A custom limit is kept.
    fn with_stones(&self, stones: u64) -> Self {
        self.custom_limit().map_or(Self::new(stones), |limit| Self::limited(stones, limit))
    }
}

impl Rules for Fibonacci {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let &[take] = typed.as_slice() else { return Err(self.wrong_form()) };
        require_legal!(take > 0, msg!("fibonacci-take-none"));
        require_legal!(take <= self.limit, msg!("fibonacci-too-many", take, limit = self.limit));
        Ok(typed)
    }

    fn apply(&mut self, take: MoveArgs) {
        *self = Self::limited(self.stones - take[0], 2 * take[0]);
    }

    fn moves_in(&self, _pile: usize) -> u128 {
        self.limit.into()
    }

    fn nth_move(&self, _pile: usize, index: u128) -> MoveArgs {
        MoveArgs::new(&[index as u64 + 1])
    }

    fn size(&self) -> u128 {
        self.stones.into()
    }

    fn estimated_positions(&self) -> u64 {
        (self.stones + 1).saturating_mul(self.stones / 4 + 1)
    }
}

impl Board for Fibonacci {
    fn shape(&self) -> Shape<'_> {
        let heap = Piles::heaps(std::slice::from_ref(&self.stones));
        let out_of_reach = self.stones - self.limit;
        Shape::Piles(Piles { labels: Labels::Single, out_of_reach, ..heap })
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        if let [stones] = sizes[..] { Some(self.with_stones(stones)) } else { None }
    }

    /// Every cell of the chart has the limit of this position, even if that is the usual one.
    fn at_cell(&self, cell: Cell) -> Option<Self> {
        Some(Self::limited(cell.first, self.limit))
    }
}

impl Definition for Fibonacci {
    const NAME: &'static str = "fibonacci";
    const OPTIONS: &'static [GameOption] =
        &[GameOption { name: "limit", kind: OptionKind::Number, example: "3" }];

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let [stones] = args.exactly(msg!("fibonacci-expected"))?;
        let Some(limit) = args.number("limit") else { return Ok(Self::new(stones)) };
        require_readable!(limit > 0 || stones < 2, msg!("fibonacci-limit-zero"));
        Ok(Self::limited(stones, limit))
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        Self::new(rng.random_range(2 + 2 * level..=4 + 5 * level))
    }

    /// Half of the drills begin one small move into the game. There are few different starts, and
    /// in none of them does the learner meet a low limit.
    fn for_drill(self, rng: &mut Rng) -> Self {
        let small_takes = if rng.random() { self.moves().take(3).collect() } else { Vec::new() };
        pick(&small_takes, rng).map_or(self, |&take| self.after(take))
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        Self::limited(one_pile_to_mark(self, level, rng).stones, rng.random_range(1..=2))
    }

    fn move_phrase(&self, take: MoveArgs) -> Message {
        msg!("fibonacci-move", stones = take[0])
    }

    fn short_rule(&self) -> Message {
        msg!("fibonacci-short-rule", limit = self.limit)
    }

    fn full_rule(&self) -> Message {
        match self.custom_limit() {
            Some(limit) => msg!("fibonacci-full-rule-with-limit", limit),
            None => msg!("fibonacci-full-rule"),
        }
    }

    fn state_in_words(&self) -> Message {
        msg!("fibonacci-setting", stones = self.stones, limit = self.limit)
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} limit={}", Self::NAME, self.stones, self.limit)
    }
}
