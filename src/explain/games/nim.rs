//! Nim's reasons, tips and mistakes. Each uses the simplest idea that fits the heaps.

use super::Explainer;
use crate::explain::groups::{fit_in_groups, group_names, groups_of, largest_group};
use crate::explain::mistake_kinds::{Mistake, MistakeKind};
use crate::games::nim::{Bouton, Endgame, Nim};
use crate::i18n::{Message, msg};
use crate::position::Move;
use crate::rules::{MoveArgs, Rules};

pub struct NimExplainer<'a> {
    pub game: &'a Nim,
    pub bouton: &'a Bouton,
}

/// The ways to think about a position, from the simplest up.
enum Idea {
    MisereEnding,
    OneHeap,
    TwoHeaps,
    /// The heaps are split into groups of 1, 2, 4 and so on, which must pair off.
    Groups,
    /// The same, for heaps whose groups are too large to draw.
    Binary,
}

impl NimExplainer<'_> {
    fn endgame(&self) -> Option<Endgame> {
        self.bouton.endgame(self.game.heaps())
    }

    fn idea(&self) -> Idea {
        if self.endgame().is_some() {
            return Idea::MisereEnding;
        }
        match self.nonempty_heaps() {
            1 => Idea::OneHeap,
            2 => Idea::TwoHeaps,
            _ if fit_in_groups(self.game.heaps()) => Idea::Groups,
            _ => Idea::Binary,
        }
    }

    /// How many heaps are not empty. Counting stops at three.
    fn nonempty_heaps(&self) -> usize {
        self.game.heaps().iter().filter(|&&size| size > 0).take(3).count()
    }

    /// Whether the position can be explained without groups. Two heaps can be in normal play, by
    /// copying every move. In misère play, copying to the very end would lose.
    fn needs_no_groups(&self) -> bool {
        self.endgame().is_some() || !self.bouton.0.is_misere() && self.nonempty_heaps() <= 2
    }

    fn wrong_amount(&self, next: &Nim) -> Message {
        let sum = next.nim_sum();
        match (self.bouton.endgame(next.heaps()), self.idea()) {
            (Some(Endgame { big_heap: None, singles }), _) => msg!("nim-mistake-singles", singles),
            (Some(_), _) => msg!("nim-mistake-one-big-heap"),
            (_, Idea::OneHeap) => msg!("nim-mistake-not-all"),
            (_, Idea::TwoHeaps) => msg!("nim-mistake-unequal"),
            (_, Idea::Groups) if sum & !self.game.nim_sum() == 0 => {
                msg!("nim-mistake-still-unpaired", groups = group_names(sum))
            }
            (_, Idea::Groups) => msg!("nim-mistake-unpaired", groups = group_names(sum)),
            _ => msg!("nim-mistake-nim-sum", sum),
        }
    }

    fn wrong_heap(&self, heap: usize) -> Message {
        match self.idea() {
            Idea::MisereEnding => msg!("nim-mistake-single-stone"),
            Idea::OneHeap | Idea::TwoHeaps => msg!("nim-mistake-smaller-heap"),
            Idea::Groups => {
                msg!("nim-mistake-no-group", size = largest_group(self.game.nim_sum()), heap)
            }
            Idea::Binary => msg!("nim-mistake-no-digit", heap),
        }
    }
}

impl Explainer for NimExplainer<'_> {
    fn reason(&self, _named: Option<Move>) -> Option<Message> {
        let sum = self.game.nim_sum();
        Some(match self.endgame() {
            Some(Endgame { big_heap: Some(heap), .. }) => msg!("nim-why-big-heap", heap = heap + 1),
            Some(Endgame { singles, .. }) if singles % 2 == 0 => {
                msg!("nim-why-even-singles", singles)
            }
            Some(Endgame { singles, .. }) => msg!("nim-why-odd-singles", singles),
            None if self.nonempty_heaps() == 1 => msg!("nim-why-one-heap"),
            None if self.needs_no_groups() => msg!("nim-why-two-heaps", sum),
            None if !fit_in_groups(self.game.heaps()) => msg!("nim-why-columns", sum),
            None if sum == 0 => msg!("nim-why-paired"),
            None => msg!("nim-why-unpaired", groups = Message::all_of(groups_of(sum))),
        })
    }

    fn textbook_note(&self) -> Option<Message> {
        self.picture_in_words().map(|_| msg!("nim-why-nim-sum", sum = self.game.nim_sum()))
    }

    fn picture_in_words(&self) -> Option<Message> {
        let shows_groups = !self.needs_no_groups() && fit_in_groups(self.game.heaps());
        shows_groups.then(|| msg!("nim-why-split"))
    }

    fn where_to_look(&self, win: MoveArgs) -> Option<Message> {
        let heap = win[0];
        Some(match self.idea() {
            Idea::MisereEnding => msg!("nim-tip-singles"),
            Idea::OneHeap => msg!("nim-tip-one-heap"),
            Idea::TwoHeaps => msg!("nim-tip-larger", heap),
            Idea::Groups => msg!("nim-tip-group", size = largest_group(self.game.nim_sum()), heap),
            Idea::Binary => msg!("nim-tip-column", heap),
        })
    }

    fn how_to_find(&self, win: MoveArgs) -> Option<Message> {
        let (heap, left) = (win[0], self.game.heaps()[win.pile()] - win[1]);
        Some(match self.idea() {
            Idea::MisereEnding => msg!("nim-method-singles"),
            Idea::OneHeap => msg!("nim-method-one-heap"),
            Idea::TwoHeaps => msg!("nim-method-equal"),
            Idea::Groups if left == 0 => msg!("nim-method-paired", heap),
            Idea::Groups => msg!("nim-method-groups", heap, groups = group_names(left)),
            Idea::Binary => msg!("nim-method-xor", heap),
        })
    }

    fn mistake(&self, played: MoveArgs) -> Option<Mistake> {
        let (index, take) = (played.pile(), played[1]);
        let win_in_that_heap = self.bouton.winning_moves(self.game).find(|win| win.pile() == index);
        let (kind, message) = match win_in_that_heap {
            Some(win) if take + win[1] == self.game.heaps()[index] => {
                (MistakeKind::TookTheRest, msg!("nim-mistake-took-the-rest", take))
            }
            Some(_) => (MistakeKind::WrongAmount, self.wrong_amount(&self.game.after(played))),
            None => (MistakeKind::WrongHeap, self.wrong_heap(index + 1)),
        };
        Some(Mistake { kind, message })
    }

    fn nim_sum_exception(&self, _named: Option<Move>) -> Option<Message> {
        self.endgame().map(|_| msg!("board-misere-ending"))
    }
}
