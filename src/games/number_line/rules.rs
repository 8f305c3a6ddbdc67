//! The number line and its moves. Players take turns to count upwards, and a move is the number
//! that the count stops on.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::i18n::msg;
use crate::rules::{
    Definition, IllegalMove, MoveArgs, ParseError, RangeSet, Rules, require_legal, require_readable,
};

/// A number line, and how far along it the game has got. Cloning is cheap however much is blocked.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct NumberLine {
    spec: Arc<NumberLineSpec>,
    /// The last number said. It is never blocked or past the end.
    at: u64,
}

/// The part of a position that no move changes.
#[derive(Debug, PartialEq, Eq)]
struct NumberLineSpec {
    end: u64,
    step: u64,
    blocked: RangeSet,
    /// The free cells from which there is no move, highest first. These are the last free cell, and
    /// each one before a *wall*: a run of blocked cells that is too long to jump.
    dead_ends: Vec<u64>,
}

/// The dead ends are not hashed, since they follow from the rest and there may be a million.
impl Hash for NumberLineSpec {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.end, self.step, &self.blocked).hash(state);
    }
}

/// A run of free cells, as long as it can be.
pub(super) struct Stretch {
    pub first: u64,
    pub last: u64,
    /// Whether there is no move from the last one.
    pub is_dead_end: bool,
}

impl NumberLineSpec {
    fn stretches(&self) -> impl Iterator<Item = Stretch> {
        let lasts = self.blocked.ranges().rev().map(|range| range.start().checked_sub(1));
        let firsts = self.blocked.ranges().rev().map(|range| range.end() + 1);
        let mut next_free = u64::MAX;
        let bounds = firsts.chain([0]).zip([Some(self.end)].into_iter().chain(lasts));
        bounds.filter_map(move |(first, last)| {
            let last = last.filter(|&last| last >= first)?;
            let gap = std::mem::replace(&mut next_free, first) - last;
            Some(Stretch { first, last, is_dead_end: gap > self.step })
        })
    }
}

impl NumberLine {
    pub fn new(end: u64, step: u64, blocked: RangeSet, at: u64) -> Result<Self, ParseError> {
        require_readable!(step > 0, msg!("count-step-zero"));
        require_readable!(at <= end, msg!("count-start-past-end", at, end));
        let cell = blocked.largest().unwrap_or(0);
        require_readable!(cell <= end, msg!("count-blocked-past-end", cell, end));
        require_readable!(!blocked.contains(at), msg!("count-start-blocked", at));
        let mut spec = NumberLineSpec { end, step, blocked, dead_ends: Vec::new() };
        let dead_ends = spec.stretches().filter(|stretch| stretch.is_dead_end);
        spec.dead_ends = dead_ends.map(|stretch| stretch.last).collect();
        Ok(Self { spec: Arc::new(spec), at })
    }

    pub fn end(&self) -> u64 {
        self.spec.end
    }

    pub fn step(&self) -> u64 {
        self.spec.step
    }

    pub fn blocked(&self) -> &RangeSet {
        &self.spec.blocked
    }

    pub fn at(&self) -> u64 {
        self.at
    }

    /// The same line with `cell` as the last number said, unless that is blocked or past the end.
    pub fn standing_on(&self, cell: u64) -> Option<Self> {
        (cell <= self.end() && !self.blocked().contains(cell))
            .then(|| self.after(MoveArgs::new(&[cell])))
    }

    /// The same line with nothing blocked.
    pub fn unblocked(&self) -> Self {
        Self::new(self.end(), self.step(), RangeSet::default(), self.at)
            .expect("it was a line before")
    }

    /// The highest number in reach, blocked or not.
    pub fn reach(&self) -> u64 {
        self.end().min(self.at + self.step())
    }

    /// Where the game must end: on the last free cell, or in front of the first wall ahead.
    pub fn finish(&self) -> u64 {
        let dead_ends = &self.spec.dead_ends;
        dead_ends[dead_ends.partition_point(|&cell| cell >= self.at) - 1]
    }

    /// The runs of free cells, from the end of the line backwards.
    pub(super) fn stretches(&self) -> impl Iterator<Item = Stretch> {
        self.spec.stretches()
    }

    /// How many cells from 0 to `cell` are not blocked.
    pub(super) fn free_to(&self, cell: u64) -> u64 {
        cell + 1 - self.blocked().count_to(cell)
    }
}

impl Rules for NumberLine {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let &[number] = typed.as_slice() else { return Err(self.wrong_form()) };
        let (at, end, reach) = (self.at, self.end(), self.reach());
        require_legal!(number > at, msg!("count-not-above", number, at));
        require_legal!(number <= end, msg!("count-past-end", number, end));
        require_legal!(number <= reach, msg!("count-too-far", number, at, reach));
        require_legal!(!self.blocked().contains(number), msg!("count-blocked", number));
        Ok(typed)
    }

    fn apply(&mut self, legal: MoveArgs) {
        self.at = legal[0];
    }

    fn moves_in(&self, _pile: usize) -> u128 {
        (self.free_to(self.reach()) - self.free_to(self.at)).into()
    }

    fn nth_move(&self, _pile: usize, index: u128) -> MoveArgs {
        MoveArgs::new(&[self.blocked().nth_outside(self.free_to(self.at) + index as u64)])
    }

    fn size(&self) -> u128 {
        (self.end() - self.at).into()
    }

    fn estimated_positions(&self) -> u64 {
        self.end() - self.at + 1
    }
}

impl fmt::Display for NumberLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} step={}", Self::NAME, self.end(), self.step())?;
        if !self.blocked().is_empty() {
            write!(f, " blocked={}", self.blocked())?;
        }
        if self.at > 0 {
            write!(f, " at={}", self.at)?;
        }
        Ok(())
    }
}
