//! Lesson tasks whose answer is a number, such as naming the nim-sum, and the feedback on them.
//!
//! The lessons teach binary as "groups": a heap of 13 is a group of 8, one of 4 and one of 1. One
//! group of a size is left without a partner if that bit is set in the nim-sum.

use serde::Deserialize;

use crate::explain::{self, group_names, groups_as_a_sum, groups_of, largest_group};
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::solver::Strategy;
use crate::theory::nim_sum;

/// The feedback on a wrong answer explains at most this many sizes of group.
const MAX_SIZES_EXPLAINED: usize = 2;

/// A task whose answer is a number. Only lessons set these, and only on small heaps. `NameTheValue`
/// asks for the Grundy value of one heap of any game; the others are about Nim.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NumberTask {
    SplitTheHeap,
    PickUnpaired,
    NameTheNimSum,
    PickTheHeap,
    NameWhatToLeave,
    NameTheValue,
}

/// The heap that a step's text and task refer to: its number counted from 1, its size, and how many
/// stones the winning move leaves in it.
#[derive(Clone, Copy)]
pub struct TargetHeap {
    pub heap: usize,
    pub size: u64,
    pub leave: u64,
}

impl TargetHeap {
    /// The heap of the winning move that tips lead to. In a lost position this is the first heap,
    /// and `leave` is 0.
    pub fn of(position: &Position, strategy: &Strategy) -> Self {
        let win = explain::win_to_teach(strategy, position, &[]);
        let pile = win.map_or(0, |win| position.pile_of(win).pile);
        let size_in = |position: &Position| position.sizes().get(pile).copied().unwrap_or(0);
        let leave = win.map_or(0, |win| size_in(&position.after(win)));
        Self { heap: pile + 1, size: size_in(position), leave }
    }
}

/// The size and the Grundy value of each position that is one move away.
fn successors(position: &Position, strategy: &Strategy) -> Vec<(u128, u64)> {
    let left = position.moves().map(|each| position.after(each));
    left.map(|next| (next.size(), strategy.nim_sum(&next).unwrap_or(0))).collect()
}

impl NumberTask {
    /// Every number that is accepted as a right answer.
    pub fn answers(self, position: &Position, strategy: &Strategy) -> Vec<u64> {
        match self {
            Self::PickTheHeap => {
                let wins = strategy.wins_in_every_pile(position).listed;
                wins.iter().map(|&win| position.pile_of(win).pile as u64 + 1).collect()
            }
            Self::NameWhatToLeave => vec![TargetHeap::of(position, strategy).leave],
            _ => Vec::from_iter(strategy.nim_sum(position)),
        }
    }

    pub(super) fn prompt(self, position: &Position, strategy: &Strategy) -> Message {
        let TargetHeap { heap, size, .. } = TargetHeap::of(position, strategy);
        match self {
            Self::SplitTheHeap => msg!("coach-ask-split", size),
            Self::PickUnpaired => msg!("coach-ask-columns"),
            Self::NameTheNimSum => msg!("coach-ask-nim-sum"),
            Self::PickTheHeap => msg!("coach-ask-heap"),
            Self::NameWhatToLeave => msg!("coach-ask-leave", heap),
            Self::NameTheValue => {
                let left = successors(position, strategy).into_iter().map(|(size, _)| size);
                msg!(
                    "coach-ask-value",
                    size,
                    rule = position.short_rule(),
                    left = Message::one_of(left)
                )
            }
        }
    }

    /// The right answer, and how it is worked out.
    pub(super) fn solution(self, position: &Position, strategy: &Strategy) -> Message {
        let (TargetHeap { heap, size, leave }, sum) =
            (TargetHeap::of(position, strategy), strategy.nim_sum(position).unwrap_or(0));
        match self {
            Self::SplitTheHeap => {
                msg!("coach-solution-split", size, groups = groups_as_a_sum(size))
            }
            Self::PickUnpaired => msg!("coach-solution-columns", groups = group_names(sum)),
            Self::NameTheNimSum => msg!("coach-solution-nim-sum", groups = group_names(sum), sum),
            Self::PickTheHeap => {
                msg!("coach-solution-heap", heap, size = largest_group(sum))
            }
            Self::NameWhatToLeave => {
                msg!("coach-solution-leave", heap, leave, groups = group_names(leave))
            }
            Self::NameTheValue => {
                let values = successors(position, strategy).into_iter().map(|(_, value)| value);
                msg!(
                    "coach-solution-value",
                    moves = values.len(),
                    values = Message::all_of(values),
                    value = sum
                )
            }
        }
    }

    /// A note for an answer that shows the question was misunderstood: nothing picked, a heap that
    /// does not exist, or the right number written in binary. Such an answer is not a miss.
    pub(super) fn misunderstanding(
        self,
        given: u64,
        position: &Position,
        strategy: &Strategy,
    ) -> Option<Message> {
        let in_binary = u64::from_str_radix(&given.to_string(), 2).ok();
        let is_right_in_binary =
            in_binary.is_some_and(|it| self.answers(position, strategy) == [it]);
        match (self, position.sizes().len()) {
            (Self::SplitTheHeap | Self::PickUnpaired, _) if given == 0 => {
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

    /// Explains why `given` is the wrong answer.
    pub(super) fn explain_wrong(
        self,
        given: u64,
        position: &Position,
        strategy: &Strategy,
    ) -> Message {
        let (heaps, TargetHeap { size, leave, .. }) =
            (position.sizes(), TargetHeap::of(position, strategy));
        let sum = nim_sum(heaps.iter().copied());
        match self {
            Self::SplitTheHeap => msg!("coach-wrong-split", given, size),
            Self::NameTheNimSum if u128::from(given) == position.size() => {
                msg!("coach-wrong-total", given)
            }
            Self::NameTheNimSum if given & !heaps.iter().fold(0, |all, heap| all | heap) != 0 => {
                msg!("coach-wrong-sum", given)
            }
            Self::PickUnpaired | Self::NameTheNimSum => {
                Message::sentences(groups_of(given ^ sum).take(MAX_SIZES_EXPLAINED).map(|size| {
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
                match successors(position, strategy).into_iter().find(|&(_, value)| value == given)
                {
                    Some((size, _)) => msg!("coach-wrong-reached", given, size),
                    None => msg!("coach-wrong-not-least", given),
                }
            }
        }
    }
}
