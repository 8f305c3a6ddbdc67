//! The small steps of the method, whose answers are numbers, and why a wrong number is wrong.

use serde::Deserialize;

use crate::i18n::{Message, msg};
use crate::position::{Position, Strategy};
use crate::theory::{group_names, groups_as_a_sum, groups_of, largest_group, nim_sum};

/// How many wrong columns are explained.
const MOST_COLUMNS_TOLD: usize = 2;

/// Only lessons set these, on small heaps. The last is about one heap of any game, and the others
/// are about Nim.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NumberTask {
    SplitTheHeap,
    PickOddColumns,
    NameTheNimSum,
    PickTheHeap,
    NameWhatToLeave,
    NameTheValue,
}

/// The heap of a winning move: its number, its size, and what the move leaves of it.
#[derive(Clone, Copy)]
pub struct Focus {
    pub heap: usize,
    pub size: u64,
    pub leave: u64,
}

impl Focus {
    /// That of the move that tips lead to, or else the first heap.
    pub fn of(position: &Position, strategy: &Strategy) -> Self {
        let win = strategy.win_to_teach(position, &[]);
        let pile = win.map_or(0, |win| position.pile_of(win).pile);
        let size_in = |position: &Position| position.sizes().get(pile).copied().unwrap_or(0);
        let leave = win.map_or(0, |win| size_in(&position.after(win)));
        Self { heap: pile + 1, size: size_in(position), leave }
    }
}

/// The size and the Grundy value of what each move leaves.
fn reached(position: &Position, strategy: &Strategy) -> Vec<(u128, u64)> {
    let left = position.moves().map(|each| position.after(each));
    left.map(|next| (next.size(), strategy.nim_sum(&next).unwrap_or(0))).collect()
}

impl NumberTask {
    /// Any of them is right.
    pub fn answers(self, position: &Position, strategy: &Strategy) -> Vec<u64> {
        match self {
            Self::PickTheHeap => {
                let wins = strategy.wins_in_every_pile(position).listed;
                wins.iter().map(|&win| position.pile_of(win).pile as u64 + 1).collect()
            }
            Self::NameWhatToLeave => vec![Focus::of(position, strategy).leave],
            _ => Vec::from_iter(strategy.nim_sum(position)),
        }
    }

    pub(super) fn prompt(self, position: &Position, strategy: &Strategy) -> Message {
        let Focus { heap, size, .. } = Focus::of(position, strategy);
        match self {
            Self::SplitTheHeap => msg!("coach-ask-split", size),
            Self::PickOddColumns => msg!("coach-ask-columns"),
            Self::NameTheNimSum => msg!("coach-ask-nim-sum"),
            Self::PickTheHeap => msg!("coach-ask-heap"),
            Self::NameWhatToLeave => msg!("coach-ask-leave", heap),
            Self::NameTheValue => {
                let left = reached(position, strategy).into_iter().map(|(size, _)| size);
                msg!(
                    "coach-ask-value",
                    size,
                    rule = position.short_rule(),
                    left = Message::one_of(left)
                )
            }
        }
    }

    /// The answer, with its working.
    pub(super) fn solution(self, position: &Position, strategy: &Strategy) -> Message {
        let (Focus { heap, size, leave }, sum) =
            (Focus::of(position, strategy), strategy.nim_sum(position).unwrap_or(0));
        match self {
            Self::SplitTheHeap => {
                msg!("coach-solution-split", size, groups = groups_as_a_sum(size))
            }
            Self::PickOddColumns => msg!("coach-solution-columns", groups = group_names(sum)),
            Self::NameTheNimSum => msg!("coach-solution-nim-sum", groups = group_names(sum), sum),
            Self::PickTheHeap => {
                msg!("coach-solution-heap", heap, size = largest_group(sum))
            }
            Self::NameWhatToLeave => {
                msg!("coach-solution-leave", heap, leave, groups = group_names(leave))
            }
            Self::NameTheValue => {
                let values = reached(position, strategy).into_iter().map(|(_, value)| value);
                msg!(
                    "coach-solution-value",
                    moves = values.len(),
                    values = Message::all_of(values),
                    value = sum
                )
            }
        }
    }

    /// What is said to a number that is no answer, and no mistake in the method either.
    pub(super) fn misreading(
        self,
        given: u64,
        position: &Position,
        strategy: &Strategy,
    ) -> Option<Message> {
        let in_binary = u64::from_str_radix(&given.to_string(), 2).ok();
        let is_right_in_binary =
            in_binary.is_some_and(|it| self.answers(position, strategy) == [it]);
        match (self, position.sizes().len()) {
            (Self::SplitTheHeap | Self::PickOddColumns, _) if given == 0 => {
                Some(msg!("coach-pick-first"))
            }
            (Self::PickTheHeap, heaps) if !(1..=heaps as u64).contains(&given) => {
                Some(msg!("coach-no-such-heap", heaps))
            }
            (Self::NameTheNimSum | Self::NameWhatToLeave, _) if is_right_in_binary => {
                Some(msg!("coach-binary-digits", given))
            }
            _ => None,
        }
    }

    pub(super) fn why_not(self, given: u64, position: &Position, strategy: &Strategy) -> Message {
        let (heaps, Focus { size, leave, .. }) = (position.sizes(), Focus::of(position, strategy));
        let sum = nim_sum(heaps.iter().copied());
        match self {
            Self::SplitTheHeap => msg!("coach-wrong-split", given, size),
            Self::NameTheNimSum if u128::from(given) == position.size() => {
                msg!("coach-wrong-total", given)
            }
            Self::NameTheNimSum if given & !heaps.iter().fold(0, |all, heap| all | heap) != 0 => {
                msg!("coach-wrong-sum", given)
            }
            Self::PickOddColumns | Self::NameTheNimSum => {
                Message::sentences(groups_of(given ^ sum).take(MOST_COLUMNS_TOLD).map(|size| {
                    let count = heaps.iter().filter(|&heap| heap & size != 0).count();
                    msg!("coach-wrong-column", size, count, odd = count % 2)
                }))
            }
            Self::PickTheHeap => {
                msg!("coach-wrong-heap", heap = given, size = largest_group(sum))
            }
            Self::NameWhatToLeave if given == size - leave => msg!("coach-wrong-take", given),
            Self::NameWhatToLeave if given >= size => msg!("coach-wrong-more", size),
            Self::NameWhatToLeave => {
                msg!("coach-wrong-leave", given, groups = group_names(given ^ leave))
            }
            Self::NameTheValue => {
                match reached(position, strategy).into_iter().find(|&(_, value)| value == given) {
                    Some((size, _)) => msg!("coach-wrong-reached", given, size),
                    None => msg!("coach-wrong-not-least", given),
                }
            }
        }
    }
}
