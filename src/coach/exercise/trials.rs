//! Trying the moves of a trap one after another, to see each answered.

use super::{Exercise, ExerciseStage};
use crate::explain;
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};

/// One move to try.
pub struct Trial {
    /// What the move leaves. Until then this is `None` if the learner may try any move.
    pub left: Option<Position>,
    /// What the reply leaves, once it has been seen.
    pub answered: Option<Position>,
}

/// Heaps in another order are the same position to a learner.
fn are_alike(one: &Position, other: &Position) -> bool {
    let sorted = |position: &Position| {
        let mut sizes = position.sizes().to_vec();
        sizes.sort_unstable();
        sizes
    };
    if one.is_nim() { sorted(one) == sorted(other) } else { one == other }
}

impl Exercise {
    /// What the moves leave, without those that are alike.
    pub(super) fn positions_to_try(&self) -> Vec<Position> {
        let mut all: Vec<Position> = Vec::new();
        for left in self.start().moves().map(|each| self.start().after(each)) {
            if !all.iter().any(|other| are_alike(other, &left)) {
                all.push(left);
            }
        }
        all
    }

    /// Asks for any `count` moves to be tried, or without a count for all that differ.
    pub(in crate::coach) fn set_trials(&mut self, count: Option<usize>) {
        let lefts = match count {
            Some(count) => vec![None; count],
            None => self.positions_to_try().into_iter().map(Some).collect(),
        };
        self.trials = lefts.into_iter().map(|left| Trial { left, answered: None }).collect();
    }

    /// The trial that a move to `left` belongs to.
    fn trial_for(&mut self, left: &Position) -> Option<&mut Trial> {
        let is_for_it =
            |trial: &&mut Trial| trial.left.as_ref().is_none_or(|it| are_alike(it, left));
        self.trials.iter_mut().find(is_for_it)
    }

    pub(super) fn try_move(&mut self, legal: Move) {
        let left = self.start().after(legal);
        match self.trial_for(&left) {
            Some(trial @ Trial { answered: None, .. }) => trial.left = Some(left),
            _ => return self.say(ExerciseStage::Open, msg!("coach-tried-already")),
        }
        self.game.play(legal);
        self.say(ExerciseStage::Open, Message::default());
    }

    /// Notes the reply that the computer has just made, which `phrase` describes.
    pub(super) fn finish_trial(&mut self, phrase: Message) {
        let Some((left, _)) = self.game.last() else { return };
        let (left, answered) = (left.clone(), self.game.position().clone());
        let feedback = if answered.is_over() {
            msg!("coach-reply-wins", phrase)
        } else if explain::is_two_equal_piles(&answered) {
            msg!("coach-reply-equal", phrase)
        } else {
            msg!("coach-reply-pairs", phrase)
        };
        if let Some(trial) = self.trial_for(&left) {
            trial.answered = Some(answered);
        }
        let is_enough = self.trials.iter().all(|trial| trial.answered.is_some());
        self.say(if is_enough { ExerciseStage::Solved } else { ExerciseStage::Tried }, feedback);
    }
}
