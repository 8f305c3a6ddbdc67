//! What a lesson's board shows to help with a step, and the same in words for plain play.

use serde::Deserialize;

use super::marking::AnswerKey;
use crate::explain::groups_as_a_sum;
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::solver::Strategy;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VisualAid {
    /// The traps, as hint mode marks them.
    Traps,
    /// The stones that two heaps have in common.
    Matching,
    /// Stones in ones, twos, fours and eights.
    Groups,
    /// The groups with their partners joined, updated to preview the chosen move.
    Partners,
    /// Each heap's value in binary, without the nim-sum.
    Binary,
    /// The values in binary with their nim-sum, updated to preview the chosen move.
    NimSum,
    /// The Grundy values of smaller heaps.
    Values,
}

impl VisualAid {
    /// Returns `None` if the picture tells nothing that the position does not.
    pub fn in_words(self, position: &Position, strategy: &Strategy) -> Option<Message> {
        let value_of = |game| strategy.nim_sum(&Position::of(game, position.ending));
        let heaps = position.sizes().iter().copied();
        Some(match self {
            Self::Matching => return None,
            Self::Traps => {
                let cells = AnswerKey::of(position, strategy)?.losing_cells_message();
                msg!("coach-aid-traps", cells)
            }
            Self::Groups | Self::Partners => {
                let groups = heaps.filter(|&size| size > 0).map(groups_as_a_sum);
                msg!("coach-aid-groups", groups = Message::joined(groups, "; "))
            }
            Self::Binary | Self::NimSum if position.is_sum() => {
                let values =
                    position.piles().filter_map(|pile| strategy.pile_value(position, pile));
                msg!("coach-aid-parts", values = Message::all_of(values))
            }
            Self::Binary | Self::NimSum => {
                let digits = heaps.map(|size| format!("{size:b}"));
                msg!("coach-aid-binary", digits = Message::all_of(digits))
            }
            Self::Values => {
                let smaller =
                    (0..heaps.max()?).filter_map(|size| position.part(0).with_sizes(vec![size]));
                msg!(
                    "coach-aid-values",
                    values = Message::joined(smaller.filter_map(value_of), ", ")
                )
            }
        })
    }
}
