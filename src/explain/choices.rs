//! The moves of a `rule` in words. They are typed by their places in a list, so a player without a
//! board has to be given that list.

use crate::i18n::{Message, msg};
use crate::position::{PileId, Position};
use crate::rules::MoveArgs;

/// The most piles that get a line, and the most choices on one.
const MAX_PILES: usize = 50;
const MAX_CHOICES: usize = 200;

/// A line for each pile of a `rule` that has a move. Any other game has none.
pub fn choices_in_words(position: &Position) -> Vec<Message> {
    let line = |PileId { part, pile }| {
        let game = position.part(part).shape().rule()?;
        let choices = Some(game.choices(pile)).filter(|choices| choices.count() > 0)?;
        let listed = (1..).zip(choices.iter().take(MAX_CHOICES)).map(|(choice, result)| {
            let typed = position.move_in(part, MoveArgs::in_pile(pile, choice)).to_string();
            msg!("rule-choice", typed, to = game.text(result))
        });
        let more = choices.count().saturating_sub(MAX_CHOICES);
        let rest = (more > 0).then(|| msg!("rule-more-choices", more));
        let choices = Message::joined(listed.chain(rest), ", ");
        Some(msg!("rule-choices", pile = game.text(game.pile(pile)), choices))
    };
    let mut lines = Vec::from_iter(position.piles().filter_map(line).take(MAX_PILES + 1));
    if let Some(one_too_many) = lines.get_mut(MAX_PILES) {
        *one_too_many = msg!("rule-more-piles");
    }
    lines
}
