//! The notation, random starts and sentences that games on heaps share.

use rand::RngExt;

use super::heap_game::{CutForm, HeapGame};
use super::rules::{HeapCut, Heaps};
use crate::i18n::{Message, msg};
use crate::rules::{
    Cut, Definition, Difficulty, Ending, GameArgs, GameOption, MoveArgs, MoveRule, ParseError, Rng,
    RulePiles, Term, one_pile_to_mark, two_piles_to_mark,
};

/// The most heaps that a message restates as the piles of a rule.
const MAX_HEAPS_RESTATED: usize = 100;

impl<R: HeapGame> Heaps<R> {
    /// The notation of the same position as a `rule`, if that could solve larger heaps.
    pub fn as_rule(&self) -> Option<String> {
        let rule = MoveRule::parse(&self.rule.as_rule()?, Some(1)).ok()?;
        let is_short = self.sizes.len() <= MAX_HEAPS_RESTATED;
        is_short.then(|| RulePiles { rule, numbers: self.sizes.clone() }.to_string())
    }
}

impl<R: HeapGame> Definition for Heaps<R> {
    const NAME: &'static str = R::NAME;
    const OPTIONS: &'static [GameOption] = R::OPTIONS;

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let ending = args.ending;
        let rule = R::read(&mut args)?;
        let example = R::OPTIONS.first().map(GameOption::with_example);
        let game = Self { rule, sizes: args.heaps(example)? };
        let Err(too_large) = game.rule.check_size(game.largest_heap()) else { return Ok(game) };
        let Some(rule) = game.as_rule() else { return Err(too_large) };
        let (cause, game) = (too_large.cause(), rule + ending.suffix());
        Err(ParseError::new(msg!("subtract-try-a-rule", cause, game)))
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let (rule, sizes) = R::deal(level, rng);
        Self { rule, sizes }
    }

    fn for_drill(self, rng: &mut Rng) -> Self {
        let largest = self.largest_heap();
        Self { rule: self.rule.for_drill(largest, rng), sizes: self.sizes }
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        let to_mark = if R::HAS_LOSING_SIZES { one_pile_to_mark } else { two_piles_to_mark };
        to_mark(self, level, rng).for_drill(rng)
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        let HeapCut { heap, cut } = HeapCut::decode(legal, R::FORM);
        let (Cut { take, left }, right) = (cut, cut.right(self.sizes[heap]));
        let (pile, number) = (R::PILE, heap + 1);
        // In a game where heaps split, the phrase must say where the stones are taken from.
        match (left, right) {
            _ if take == 0 => msg!("heaps-move-split", pile, number, left, right),
            (1.., 1..) => msg!("heaps-move-middle", take, pile, number, left, right),
            _ if Self::CUTS_ANYWHERE && left + right > 0 => {
                msg!("heaps-move-end", take, pile, number)
            }
            _ => msg!("heaps-move", take, pile, number),
        }
    }

    fn heading(&self) -> Message {
        self.rule.heading()
    }

    fn short_rule(&self) -> Message {
        self.rule.short_rule()
    }

    fn full_rule(&self) -> Message {
        self.rule.full_rule()
    }

    fn move_form(&self) -> Message {
        match R::FORM {
            CutForm::Take => msg!("heaps-form-take"),
            CutForm::TakeAndLeft => msg!("heaps-form-take-and-left"),
            CutForm::Left => msg!("heaps-form-left"),
        }
    }

    fn terms(&self, ending: Ending) -> &'static [Term] {
        // One heap that cannot split is explained in misère play by its losing sizes alone.
        let is_by_sizes = ending.is_misere() && !Self::CUTS_ANYWHERE && self.sizes.len() == 1;
        if is_by_sizes { &[] } else { &[Term::GrundyValue, Term::NimSum] }
    }

    fn typing_note(&self) -> Option<Message> {
        Self::CUTS_ANYWHERE.then(|| msg!("heaps-typing-note"))
    }
}

/// The heaps of a random start for a game in which heaps split. There are few, since play makes
/// more of them.
pub fn deal_rows(level: Difficulty, rng: &mut Rng) -> Vec<u64> {
    let rows = 1 + level / 4;
    let longest = 6 + 2 * level / rows + level / 2;
    (0..rows).map(|_| rng.random_range(4..=longest)).collect()
}
