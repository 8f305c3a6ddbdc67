//! What a coach says of Nim: how to find a move, and what was wrong with one.

use super::rules::{Nim, Take};
use super::theory::{Bouton, Endgame};
use crate::i18n::{Message, msg};
use crate::rules::Rules;
use crate::theory::{Mistake, MistakeKind, fit_in_groups, group_names, largest_group, nim_sum};

/// The simplest way to think about some heaps.
enum Idea {
    MisereEnding,
    OneHeap,
    TwoHeaps,
    Groups,
    Binary,
}

fn sum_of(game: &Nim) -> u64 {
    nim_sum(game.heaps().iter().copied())
}

impl Bouton {
    fn idea(&self, game: &Nim) -> Idea {
        match game.standing().take(3).count() {
            _ if self.endgame(game.heaps()).is_some() => Idea::MisereEnding,
            1 => Idea::OneHeap,
            2 => Idea::TwoHeaps,
            _ if fit_in_groups(game.heaps()) => Idea::Groups,
            _ => Idea::Binary,
        }
    }

    pub(super) fn heap_to_look_at(&self, game: &Nim, win: Take) -> Message {
        let heap = win.heap + 1;
        match self.idea(game) {
            Idea::MisereEnding => msg!("nim-tip-singles"),
            Idea::OneHeap => msg!("nim-tip-one-heap"),
            Idea::TwoHeaps => msg!("nim-tip-larger", heap),
            Idea::Groups => msg!("nim-tip-group", size = largest_group(sum_of(game)), heap),
            Idea::Binary => msg!("nim-tip-column", heap),
        }
    }

    pub(super) fn what_to_leave(&self, game: &Nim, win: Take) -> Message {
        let (heap, left) = (win.heap + 1, game.heaps()[win.heap] - win.stones);
        match self.idea(game) {
            Idea::MisereEnding => msg!("nim-method-singles"),
            Idea::OneHeap => msg!("nim-method-one-heap"),
            Idea::TwoHeaps => msg!("nim-method-equal"),
            Idea::Groups if left == 0 => msg!("nim-method-paired", heap),
            Idea::Groups => msg!("nim-method-groups", heap, groups = group_names(left)),
            Idea::Binary => msg!("nim-method-xor", heap),
        }
    }

    pub(super) fn wrong_take(&self, game: &Nim, played: Take) -> Mistake {
        let right = self.winning_takes(game).find(|win| win.heap == played.heap);
        let (cause, words) = match right {
            Some(win) if played.stones + win.stones == game.heaps()[win.heap] => {
                (MistakeKind::TookTheRest, msg!("nim-mistake-took-the-rest", take = played.stones))
            }
            Some(_) => (MistakeKind::WrongAmount, self.wrong_amount(game, &game.after(played))),
            None => (MistakeKind::WrongHeap, self.wrong_heap(game, played.heap + 1)),
        };
        Mistake { cause, words }
    }

    fn wrong_amount(&self, game: &Nim, next: &Nim) -> Message {
        let sum = sum_of(next);
        match (self.endgame(next.heaps()), self.idea(game)) {
            (Some(Endgame { big_heap: None, singles }), _) => msg!("nim-mistake-singles", singles),
            (Some(_), _) => msg!("nim-mistake-one-big-heap"),
            (_, Idea::OneHeap) => msg!("nim-mistake-not-all"),
            (_, Idea::TwoHeaps) => msg!("nim-mistake-unequal"),
            (_, Idea::Groups) if sum & !sum_of(game) == 0 => {
                msg!("nim-mistake-still-unpaired", groups = group_names(sum))
            }
            (_, Idea::Groups) => msg!("nim-mistake-unpaired", groups = group_names(sum)),
            _ => msg!("nim-mistake-nim-sum", sum),
        }
    }

    fn wrong_heap(&self, game: &Nim, heap: usize) -> Message {
        match self.idea(game) {
            Idea::MisereEnding => msg!("nim-mistake-single-stone"),
            Idea::OneHeap | Idea::TwoHeaps => msg!("nim-mistake-smaller-heap"),
            Idea::Groups => msg!("nim-mistake-no-group", size = largest_group(sum_of(game)), heap),
            Idea::Binary => msg!("nim-mistake-no-digit", heap),
        }
    }
}
