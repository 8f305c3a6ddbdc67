//! A move in words.

use crate::i18n::{Message, msg};
use crate::position::{Move, PileId, Position};
use crate::rules::{Labels, Shape};

/// What a move does, as a phrase to put into a sentence. The tense is chosen when it is used.
#[derive(Debug, Clone)]
pub struct MovePhrase(Message);

impl MovePhrase {
    /// `legal` must be a legal move in `position`.
    pub fn new(position: &Position, legal: Move) -> Self {
        let sum_part = if position.is_sum() { legal.part() + 1 } else { 0 };
        Self(position.part(legal.part()).move_phrase(legal.args).with("sum_part", sum_part))
    }

    /// Offers several moves, as in `take 2 from heap 1; or take 1 from heap 3`.
    pub fn any_of(position: &Position, legal: &[Move]) -> Message {
        let phrases = legal.iter().map(|&each| Self::new(position, each).plain());
        phrases.reduce(|first, second| msg!("rules-either-move", first, second)).unwrap_or_default()
    }

    /// A short form for lists with little room, such as `heap 1: 3→1`.
    pub fn in_brief(position: &Position, legal: Move) -> Message {
        let PileId { part, pile } = position.pile_of(legal);
        let (game, numbers) = (position.part(part), legal.args);
        let change = |from: Message, to: Message| msg!("rules-change", from, to);
        let brief = match (game.shape(), game.cut_of(numbers), game.cell_of(numbers)) {
            (Shape::NumberLine(number_line), _, Some(cell)) => {
                change(number_line.at.into(), cell.first.into())
            }
            (Shape::Grid(grid), _, Some(cell)) => change(
                Message::joined(grid.token().numbers(), ","),
                Message::joined(cell.numbers(), ","),
            ),
            (Shape::Piles(piles), Some(cut), _) => {
                let size = piles.sizes[pile];
                let (left, right) = cut.sides(size);
                let to = Message::joined([left].into_iter().chain(right), "+");
                let change = change(size.into(), to);
                match piles.labels {
                    Labels::Numbered => {
                        msg!("rules-change-in-pile", pile = piles.kind, number = pile + 1, change)
                    }
                    _ => change,
                }
            }
            (Shape::Rule(piles), ..) => change(
                piles.text(piles.pile(pile)).into(),
                piles.text(&piles.result(numbers)).into(),
            ),
            _ => numbers.to_string().into(),
        };
        if position.is_sum() { msg!("rules-change-in-part", part = part + 1, brief) } else { brief }
    }

    /// `take 2 from heap 1`
    pub fn plain(&self) -> Message {
        self.0.clone().with("tense", "plain")
    }

    /// `takes 2 from heap 1`
    pub fn present(&self) -> Message {
        self.0.clone().with("tense", "present")
    }

    /// `took 2 from heap 1`
    pub fn past(&self) -> Message {
        self.0.clone().with("tense", "past")
    }
}
