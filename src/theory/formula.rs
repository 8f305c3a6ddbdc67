//! A game's own way to be solved when it is played alone.

use super::mistake::Mistake;
use super::move_sink::MoveSink;
use crate::i18n::Message;
use crate::rules::Rules;

/// How a single pile gets its value, which decides what hint mode shows beside the piles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PileWorth {
    /// Where it counts at all, it counts as its size, so the value needs no column of its own.
    Size,
    /// From a table. This promises a quick answer for one pile of any smaller size, since the board
    /// lists those.
    Tabled,
    /// Piles are not judged one by one.
    Unknown,
}

/// Answers at once, for one ending, about a start and every state that can follow it.
pub trait Formula<G: Rules>: Send + Sync {
    /// Whether the player to move can force a win.
    fn is_won(&self, game: &G) -> bool;

    /// Gives every winning move, in numeric order.
    fn find_wins(&self, game: &G, sink: &mut MoveSink<G::Move>);

    /// Why it is won or lost, in a sentence. Asked only while there is a move.
    fn reason(&self, game: &G) -> Message;

    /// What that reason takes for granted, because hint mode draws it.
    fn picture_in_words(&self, _game: &G) -> Option<Message> {
        None
    }

    /// A tip towards the move, if there is a better one than naming its pile.
    fn where_to_look(&self, _game: &G, _win: G::Move) -> Option<Message> {
        None
    }

    /// The next tip: how to work the move out.
    fn method(&self, _game: &G, _win: G::Move) -> Option<Message> {
        None
    }

    /// What was wrong with a move that threw a win away.
    fn mistake(&self, _game: &G, _played: G::Move) -> Option<Mistake> {
        None
    }

    /// In a lost state: a move that is hard to answer, which a sample of the moves might miss.
    fn trap(&self, _game: &G) -> Option<G::Move> {
        None
    }

    /// Both sides' moves to the end, when the winner hurries and the loser stalls.
    fn moves_left(&self, _game: &G) -> Option<u128> {
        None
    }

    /// The winning moves that end the game soonest, if they are known without trying each.
    fn quickest_wins(&self, _game: &G) -> Option<Vec<G::Move>> {
        None
    }

    /// What a pile adds to the nim-sum, where the formula rests on one.
    fn pile_value(&self, _game: &G, _pile: usize) -> Option<u64> {
        None
    }

    /// What counts in this state, if that nim-sum would point the wrong way.
    fn instead_of_the_nim_sum(&self, _game: &G) -> Option<Message> {
        None
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Unknown
    }

    /// Roughly how many steps [`Self::find_wins`] takes.
    fn effort(&self, game: &G) -> u128 {
        game.piles() as u128
    }

    /// The nim-sum of the piles' values, where the formula rests on one.
    fn nim_sum(&self, _game: &G) -> Option<u64> {
        None
    }
}
