//! Turns the solver's answers into teaching. Nothing here decides who wins.
//!
//! | File | Says |
//! |---|---|
//! | `reasons.rs` | Why a position is won or lost. |
//! | `tips.rs` | How to find the move, one step at a time. |
//! | `simplest_win.rs` | Which winning move those two speak of. |
//! | `mistakes.rs` | What was wrong with a move. |
//! | `games/` | Reasons, tips and mistakes in a game's own words, for the games that have any. |
//! | `chart.rs`, `ahead.rs`, `groups.rs` | What the pictures in hint mode show. |
//! | `phrases.rs`, `rules_in_words.rs` | Moves and rules in words. |
//! | `analysis.rs` | All that `analyze` reports of one position. |

mod ahead;
mod analysis;
mod chart;
mod choices;
mod games;
mod groups;
mod mistake_kinds;
mod mistakes;
mod phrases;
mod reasons;
mod refusal;
mod rules_in_words;
mod simplest_win;
#[cfg(test)]
mod tests;
mod tips;

pub use ahead::losing_ahead;
pub use analysis::{Analysis, analyze};
pub use chart::Chart;
pub use choices::choices_in_words;
pub use groups::{
    MAX_IN_GROUPS, fit_in_groups, group_names, groups_as_a_sum, groups_of, largest_group,
    rests_on_groups,
};
pub use mistake_kinds::{Mistake, MistakeKind};
pub use mistakes::name_mistake;
pub use phrases::MovePhrase;
pub use reasons::{
    PileValues, nim_sum_exception, nim_sum_misleads, pile_values, reason, reason_under_board,
};
pub use refusal::{Refusal, refusal_with_advice};
pub use simplest_win::{is_two_equal_piles, win_to_teach, wins_to_name};
pub use tips::{TipStep, tip, tip_towards};
