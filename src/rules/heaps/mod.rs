//! Games on any number of heaps, where a move changes one heap by a rule of its size alone.

mod grundy;
mod nim;
mod octal;
mod subtract;

use std::fmt;

pub use octal::Code;

use super::moves::{index_of, require};
use super::notation::Fields;
use super::part::wrong_form;
use super::{Action, Dice, IllegalMove, Kind, Level, ParseError, Rules, Spans};
use crate::text::count;

/// A move on one heap: `left` stones stay, the next `take` go, and the rest stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cut {
    pub take: u64,
    pub left: u64,
}

impl Cut {
    /// The middle of the gap that it makes, in half stones from the left.
    pub fn middle(self) -> u64 {
        2 * self.left + self.take
    }

    pub fn right(self, size: u64) -> u64 {
        size - self.take - self.left
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum HeapRule {
    Nim,
    /// The amounts that may be taken: at least one, and never 0.
    Subtract(Spans),
    Octal(Code),
    Grundy,
}

impl HeapRule {
    /// How many cuts a heap allows, counting mirror images once.
    pub fn cut_count(&self, size: u64) -> u128 {
        match self {
            Self::Nim => size.into(),
            Self::Subtract(amounts) => amounts.count_to(size).into(),
            Self::Octal(code) => code.cut_count(size),
            Self::Grundy => grundy::cut_count(size).into(),
        }
    }

    fn nth_cut(&self, size: u64, index: u128) -> Cut {
        match self {
            Self::Nim => Cut { take: index as u64 + 1, left: 0 },
            Self::Subtract(amounts) => Cut { take: amounts.nth(index as u64), left: 0 },
            Self::Octal(code) => code.nth_cut(size, index),
            Self::Grundy => Cut { take: 0, left: index as u64 + 1 },
        }
    }

    /// Checks a cut that fits the heap.
    pub fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove> {
        match self {
            Self::Nim => nim::check(cut),
            Self::Subtract(amounts) => subtract::check(amounts, cut),
            Self::Octal(code) => code.check(size, cut),
            Self::Grundy => grundy::check(size, cut),
        }
    }

    /// Whether a move says where in the heap it is made.
    pub fn splits(&self) -> bool {
        matches!(self, Self::Octal(_) | Self::Grundy)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Heaps {
    /// Kept beside the rule so that `kayles` is not written back as `octal`.
    kind: Kind,
    pub rule: HeapRule,
    pub sizes: Vec<u64>,
}

impl Heaps {
    pub fn nim(sizes: Vec<u64>) -> Self {
        Self { kind: Kind::Nim, rule: HeapRule::Nim, sizes }
    }

    pub fn with_sizes(&self, sizes: Vec<u64>) -> Self {
        Self { kind: self.kind, rule: self.rule.clone(), sizes }
    }

    pub(super) fn read(mut fields: Fields) -> Result<Self, ParseError> {
        let kind = fields.kind;
        let rule = match kind {
            Kind::Nim => HeapRule::Nim,
            Kind::Subtract => HeapRule::Subtract(subtract::read(&mut fields)?),
            Kind::Grundy => HeapRule::Grundy,
            _ => HeapRule::Octal(Code::read(&mut fields)?),
        };
        let sizes = fields.heaps(&format!("at least one heap, as in {} 3 4 5", kind.name()))?;
        Ok(Self { kind, rule, sizes })
    }

    pub(super) fn deal(kind: Kind, level: Level, dice: &mut Dice) -> Self {
        let (rule, sizes) = match kind {
            Kind::Nim => (HeapRule::Nim, nim::deal(level, dice)),
            Kind::Subtract => subtract::deal(level, dice),
            Kind::Grundy => (HeapRule::Grundy, deal_rows(level, dice)),
            _ => (HeapRule::Octal(Code::deal(kind, dice)), deal_rows(level, dice)),
        };
        Self { kind, rule, sizes }
    }

    pub fn action(&self, heap: usize, Cut { take, left }: Cut) -> Action {
        let heap = heap as u64 + 1;
        match self.rule {
            HeapRule::Octal(_) => Action::new(&[heap, take, left]),
            HeapRule::Grundy => Action::new(&[heap, left]),
            _ => Action::new(&[heap, take]),
        }
    }

    pub fn heap_of(&self, legal: Action) -> usize {
        legal.number(0) as usize - 1
    }

    pub fn cut_of(&self, action: Action) -> Cut {
        match self.rule {
            HeapRule::Grundy => Cut { take: 0, left: action.number(1) },
            _ => Cut { take: action.number(1), left: action.number(2) },
        }
    }
}

/// Few heaps, for games whose moves make more of them.
fn deal_rows(level: Level, dice: &mut Dice) -> Vec<u64> {
    let rows = 1 + level / 4;
    let longest = 6 + 2 * level / rows + level / 2;
    (0..rows).map(|_| rand::RngExt::random_range(dice, 4..=longest)).collect()
}

impl Rules for Heaps {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn move_form(&self) -> &'static str {
        match self.rule {
            HeapRule::Octal(_) => "HEAP TAKE LEFT",
            HeapRule::Grundy => "HEAP LEFT",
            _ => "HEAP TAKE",
        }
    }

    fn piles(&self) -> usize {
        self.sizes.len()
    }

    fn pile_of(&self, action: Action) -> usize {
        self.heap_of(action)
    }

    fn move_count(&self, pile: usize) -> u128 {
        self.rule.cut_count(self.sizes[pile])
    }

    fn nth_move(&self, pile: usize, index: u128) -> Action {
        self.action(pile, self.rule.nth_cut(self.sizes[pile], index))
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let number = match (action.numbers(), &self.rule) {
            (&[heap, _], _) | (&[heap, _, _], HeapRule::Octal(_)) => heap,
            _ => return Err(wrong_form(self)),
        };
        let heap = index_of(number, self.sizes.len(), "heap")?;
        let (size, cut) = (self.sizes[heap], self.cut_of(action));
        require!(size > 0, "heap {number} is empty");
        require!(cut.take + cut.left <= size, "heap {number} has only {}", count(size, "stone"));
        self.rule.check(size, cut)?;
        self.sizes[heap] = size - cut.take;
        if cut.left > 0 && cut.right(size) > 0 {
            self.sizes.splice(heap..=heap, [cut.left, cut.right(size)]);
        }
        Ok(())
    }

    fn size(&self) -> u128 {
        self.sizes.iter().map(|&size| u128::from(size)).sum()
    }

    fn spread(&self) -> u64 {
        if self.rule.splits() {
            // Partitions of the stones, which near the sizes that can be searched double every third stone.
            return 2u64.saturating_pow((self.size() / 3).min(64) as u32 + 4);
        }
        self.sizes.iter().fold(1, |spread, size| spread.saturating_mul(size + 1))
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.sizes.iter().try_for_each(|size| write!(f, " {size}"))?;
        match (&self.rule, self.kind) {
            (HeapRule::Subtract(amounts), _) => write!(f, " take={amounts}"),
            (HeapRule::Octal(code), Kind::Octal) => write!(f, " code={code}"),
            _ => Ok(()),
        }
    }
}
