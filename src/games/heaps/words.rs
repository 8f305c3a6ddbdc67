//! The sentences that games on heaps share.

use super::game::HeapGame;
use super::rules::{HeapCut, Heaps};
use crate::i18n::{Message, msg};
use crate::rules::{Cut, Ending, Term, Wording, piles_in_words};

impl<R: HeapGame> Wording for Heaps<R> {
    fn heading(&self) -> Message {
        self.rule.heading()
    }

    fn short_rule(&self) -> Message {
        self.rule.short_rule()
    }

    fn full_rule(&self) -> Message {
        self.rule.full_rule()
    }

    fn state_in_words(&self) -> Message {
        piles_in_words(self.heading(), self.as_piles())
    }

    fn move_phrase(&self, HeapCut { heap, cut }: HeapCut) -> Message {
        let (Cut { take, left }, right) = (cut, cut.right(self.sizes[heap]));
        let (pile, number) = (R::PILE, heap + 1);
        // Where a heap can be split, the place matters as much as the amount.
        match (left, right) {
            _ if take == 0 => msg!("heaps-move-split", pile, number, left, right),
            (1.., 1..) => msg!("heaps-move-middle", take, pile, number, left, right),
            _ if Self::CUTS_ANYWHERE && left + right > 0 => {
                msg!("heaps-move-end", take, pile, number)
            }
            _ => msg!("heaps-move", take, pile, number),
        }
    }

    fn terms(&self, ending: Ending) -> &'static [Term] {
        let is_by_sizes = ending.is_misere() && !Self::CUTS_ANYWHERE && self.sizes.len() == 1;
        if is_by_sizes { &[] } else { &[Term::GrundyValue, Term::NimSum] }
    }

    fn typing_note(&self) -> Option<Message> {
        Self::CUTS_ANYWHERE.then(|| msg!("heaps-typing-note"))
    }
}
