//! What hint mode says under a board: a verdict, and one sentence on the picture above it.

use crate::explain::{self, MovePhrase, PileValues};
use crate::i18n::{Message, msg};
use crate::play::Game;
use crate::position::Move;
use crate::rules::{PileKind, Shape};
use crate::solver::Strategy;
use crate::tui::boards::Scene;
use crate::tui::kit::{Card, Tone, glyphs};

/// The strip under a single heap shows the sizes up to this in a window of 80 columns. For a larger
/// heap, the pattern has to be told.
const LARGEST_WITH_EVERY_TRAP_IN_VIEW: u64 = 15;

/// Who can win and why, or else what the chosen move would do.
pub fn card(game: &Game, scene: &Scene) -> Card {
    let tone = scene.verdict_tone();
    let Some((chosen, after)) = &scene.chosen else {
        return Card::new(game.verdict(), tone).with(reason(game.strategy(), scene, None));
    };
    let phrase = MovePhrase::new(scene.position, *chosen).plain().as_sentence();
    let mut card = Card { tone, ..Card::new(phrase, Tone::Strong) };
    if game.strategy().is_won(after) {
        card.text.add(format!("{} {}", glyphs::CROSS, game.verdict_after(after)), tone);
    } else if after.is_over() {
        card.text.add(format!("{} {}", glyphs::TICK, msg!("hint-last-move")), tone);
    } else {
        card.text.add(format!("{} {}", glyphs::TRAP, msg!("hint-leaves-trap")), tone);
    }
    card
}

/// Where the picture shows the working, the sentence need only say what to look for in it. The last
/// tip has the whole reason. `marked` is the winning move that the board points out, if it is only one.
pub fn reason(strategy: &Strategy, scene: &Scene, marked: Option<Move>) -> Message {
    let (position, ending) = (scene.subject(), scene.position.ending);
    let outcome = strategy.outcome(position).id();
    let heaps_left = position.sizes().iter().filter(|&&size| size > 0).take(2).count();
    let is_grid = matches!(position.shape(), Some(Shape::Grid(_)));
    let has_values = scene.binary && position.number_line().is_none();
    let has_every_trap_in_view = scene.start.is_one_whole_pile()
        && explain::pile_values(strategy, position) == PileValues::Tabled
        && position.sizes().iter().all(|&size| size <= LARGEST_WITH_EVERY_TRAP_IN_VIEW);
    match (explain::nim_sum_exception(strategy, position, marked), strategy.nim_sum(position)) {
        _ if position.is_over() => explain::reason_under_board(strategy, position, marked),
        _ if is_grid => msg!("hint-grid", outcome),
        _ if has_every_trap_in_view => msg!("hint-heap", outcome),
        _ if hides_values(strategy, scene) => match position.pile_kind() {
            PileKind::Stair => msg!("staircase-only-odd"),
            _ => msg!("hint-marks", outcome),
        },
        (Some(rule), _) if strategy.is_won(position) => rule,
        (None, _) if scene.matching && heaps_left == 2 => msg!("hint-match", outcome, ending),
        (None, _) if scene.groups && heaps_left == 2 => msg!("hint-groups", outcome),
        (None, Some(_)) if has_values => msg!("hint-values", outcome),
        _ if matches!(position.shape(), Some(Shape::Rule(_))) => msg!("hint-marks", outcome),
        _ => explain::reason_under_board(strategy, position, marked),
    }
}

/// Whether the reason rests on values that the picture leaves out until they are asked for.
pub fn hides_values(strategy: &Strategy, scene: &Scene) -> bool {
    let has_piles = scene
        .position
        .shape()
        .is_none_or(|shape| matches!(shape, Shape::Piles(_) | Shape::Rule(_)));
    has_piles && !scene.nim_sum && strategy.nim_sum(scene.position).is_some()
}
