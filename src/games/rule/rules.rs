//! The moves of a rule. One is typed as `PILE CHOICE`.

use rustc_hash::FxHashSet;

use crate::i18n::msg;
use crate::rules::{
    Board, Cell, Definition, IllegalMove, Motion, MoveArgs, MoveRule, Place, RulePiles, Rules,
    Shape, index_of, require_legal, step_through_pile, total,
};

/// Counting the positions that follow a pile is given up after this many moves. It is not begun if
/// the piles add up to more than the size below.
const MAX_MOVES_COUNTED: usize = 20_000;
const LARGEST_COUNTED: u128 = 100;

/// How many positions can follow from one pile, or `u64::MAX` if that is not quick to count. Piles
/// without a move make no difference to a position.
fn count_positions(rule: &MoveRule, pile: &[u64]) -> u64 {
    let (width, mut moves) = (rule.width(), 0);
    let (mut seen, mut open) = (FxHashSet::from_iter([pile.to_vec()]), vec![pile.to_vec()]);
    while let Some(position) = open.pop() {
        for (index, pile) in position.chunks(width).enumerate() {
            for result in rule.choices(pile).iter() {
                let mut next = Vec::from_iter(position.chunks(width));
                let live = result.chunks(width).filter(|pile| rule.choices(pile).count() > 0);
                next.splice(index..=index, live);
                next.sort_unstable();
                moves += next.len() + result.len() / width + 1;
                if moves > MAX_MOVES_COUNTED {
                    return u64::MAX;
                } else if seen.insert(next.concat()) {
                    open.push(next.concat());
                }
            }
        }
    }
    seen.len() as u64
}

impl Rules for RulePiles {
    /// With only one pile, its number may be left out.
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let (number, choice) = match *typed.as_slice() {
            [number, choice] => (number, choice),
            [choice] if self.pile_count() == 1 => (1, choice),
            _ => return Err(self.wrong_form()),
        };
        let pile = index_of(number, self.pile_count(), self.shape().pile_kind())?;
        let choices = self.choices(pile);
        if let Some(fault) = &choices.fault {
            return Err(IllegalMove::new(fault.cause()));
        }
        require_legal!(
            (1..=choices.count() as u64).contains(&choice),
            msg!("rule-no-such-choice", number, choice, count = choices.count())
        );
        Ok(MoveArgs::in_pile(pile, choice))
    }

    fn apply(&mut self, legal: MoveArgs) {
        let (start, result) = (legal.pile() * self.rule.width(), self.result(legal));
        self.numbers.splice(start..start + self.rule.width(), result);
    }

    fn moves_in(&self, pile: usize) -> u128 {
        self.choices(pile).count() as u128
    }

    fn nth_move(&self, pile: usize, index: u128) -> MoveArgs {
        MoveArgs::in_pile(pile, index as u64 + 1)
    }

    fn size(&self) -> u128 {
        total(&self.numbers)
    }

    /// Small numbers say nothing here, since a rule may make them grow. So they are counted.
    fn estimated_positions(&self) -> u64 {
        if self.size().max(self.numbers.len() as u128) > LARGEST_COUNTED {
            return u64::MAX;
        }
        let count = |pile| {
            *self.rule.choices(pile).positions.get_or_init(|| count_positions(&self.rule, pile))
        };
        self.piles().map(count).fold(1, u64::saturating_mul)
    }

    /// When no pile is left, one without numbers stands in for them.
    fn pile_count(&self) -> usize {
        self.piles().len().max(1)
    }

    fn pile_of(&self, legal: MoveArgs) -> usize {
        legal.pile()
    }

    fn pile_alone(&self, pile: usize) -> Option<Self> {
        Some(Self { rule: self.rule.clone(), numbers: self.pile(pile).into() })
    }

    /// A pile whose moves cannot be listed must not pass for the end of the game.
    fn has_move(&self) -> bool {
        let mut choices = self.piles().map(|pile| self.rule.choices(pile));
        choices.any(|choices| choices.count() > 0 || choices.fault.is_some())
    }
}

impl Board for RulePiles {
    fn shape(&self) -> Shape<'_> {
        Shape::Rule(self)
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        if let Place::Listed(args) = place { Some(args) } else { None }
    }

    fn cell_of(&self, _typed: MoveArgs) -> Option<Cell> {
        None
    }

    /// Up and Down go through the list, so Left and Right go to the next pile that has a move. With
    /// no such pile, or in large steps, they go through the list too.
    fn sideways(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        let (count, pile) = (self.pile_count(), from.pile());
        let step = if motion.is_backwards() { count - 1 } else { 1 };
        let mut others = (1..count).map(|steps| (pile + steps * step) % count);
        match others.find(|&other| self.moves_in(other) > 0) {
            Some(other) if !motion.is_far() => self.nth_move(other, 0),
            _ => step_through_pile(self, from, motion),
        }
    }
}
