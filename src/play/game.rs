//! A game in progress: who plays, what has been played, undo and redo.

use std::sync::{Arc, OnceLock};

use super::player::{First, Player};
use super::record::{GameResult, Record};
use crate::explain::{Mistake, MovePhrase, name_mistake};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::rules::{Ending, seeded_rng};
use crate::solver::{Replayer, Solver, Strategy};
use crate::theory::Budget;

/// A record being played: the position that its moves lead to, and the strategy that judges it.
///
/// It knows nothing of saving, so drills and reviews use it as it is. Moves are counted in plies,
/// from 0, whichever side makes them.
#[derive(Clone)]
pub struct Game {
    record: Record,
    strategy: Strategy,
    /// The strategy for the same start in normal play, solved when first needed. In a misère game
    /// it tells whether a mistake would have been the right move under the normal rule.
    normal_play: Arc<OnceLock<Option<Strategy>>>,
    position: Position,
    /// The position before the last move. Earlier ones are replayed when needed, since each may
    /// hold a million heaps.
    before: Option<Position>,
    /// Each move so far in words, both in full and in brief.
    phrases: Vec<(MovePhrase, Message)>,
    /// The moves that have been taken back. The last is the next to redo.
    undone: Vec<Move>,
}

fn phrases(position: &Position, legal: Move) -> (MovePhrase, Message) {
    (MovePhrase::new(position, legal), MovePhrase::in_brief(position, legal))
}

impl Game {
    /// Replays a record whose moves are legal, with the strategy for its start.
    pub fn new(record: Record, strategy: Strategy) -> Self {
        let position = (*record.start).clone();
        let mut game = Self {
            record,
            strategy,
            normal_play: Arc::default(),
            position,
            before: None,
            phrases: Vec::new(),
            undone: Vec::new(),
        };
        game.replay();
        game
    }

    fn replay(&mut self) {
        self.position.clone_from(&self.record.start);
        self.before = None;
        self.phrases.truncate(self.record.moves.len());
        for (ply, &played) in self.record.moves.iter().enumerate() {
            if ply == self.phrases.len() {
                self.phrases.push(phrases(&self.position, played));
            }
            if ply + 1 == self.record.moves.len() {
                self.before = Some(self.position.clone());
            }
            self.position.apply_legal(played);
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        self.record.moves.len()
    }

    /// What the move at `ply` did.
    pub fn phrase(&self, ply: usize) -> &MovePhrase {
        &self.phrases[ply].0
    }

    pub fn brief(&self, ply: usize) -> &Message {
        &self.phrases[ply].1
    }

    /// The last move, with the position it was played in.
    pub fn last(&self) -> Option<(&Position, Move)> {
        self.before.as_ref().zip(self.record.moves.last().copied())
    }

    pub fn to_move(&self) -> Player {
        self.record.player(self.plies())
    }

    pub fn waiting(&self) -> Player {
        self.record.player(self.plies() + 1)
    }

    pub fn winner(&self) -> Option<Player> {
        self.record.winner(&self.position)
    }

    /// Who can force a win from here.
    pub fn leader(&self) -> Player {
        if self.strategy.is_won(&self.position) { self.to_move() } else { self.waiting() }
    }

    /// A sentence that says who can force a win, and in how many of their own moves.
    pub fn verdict(&self) -> Message {
        self.verdict_on(&self.position, self.plies())
    }

    /// Like [`Self::verdict`], for the position `next` that one move would leave.
    pub fn verdict_after(&self, next: &Position) -> Message {
        self.verdict_on(next, self.plies() + 1)
    }

    fn verdict_on(&self, position: &Position, ply: usize) -> Message {
        let is_won = self.strategy.is_won(position);
        let player = self.record.player(ply + usize::from(!is_won));
        let own = |moves: u128| (moves + u128::from(is_won)) / 2;
        match self.strategy.moves_left(position).map(own) {
            Some(moves) => msg!("play-can-win-in", player, moves),
            None => msg!("play-can-win", player),
        }
    }

    /// What was wrong with a move in a position of this game, if it threw a win away.
    pub fn mistake(&self, position: &Position, played: Move) -> Option<Mistake> {
        let before = Replayer::new(position.clone(), &self.strategy);
        let mut after = before.clone();
        after.play(played);
        name_mistake(&before, played, &after, || self.normal_play())
    }

    pub(super) fn normal_play(&self) -> Option<&Strategy> {
        let start = || self.record.start.with_ending(Ending::Normal);
        let solve = || Solver::default().solve(&start(), &mut Budget::brief()).ok();
        self.normal_play.get_or_init(solve).as_ref()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.to_move() == Player::Computer && !self.position.is_over()
    }

    pub fn finish(&self) -> Option<GameResult> {
        self.record.finish(&self.position)
    }

    /// Whether no move has been made and the computer could force a win.
    pub fn starts_lost(&self) -> bool {
        self.plies() == 0 && self.leader() == Player::Computer && !self.position.is_over()
    }

    /// Plays a legal move for whoever is to move.
    pub fn play(&mut self, legal: Move) {
        self.undone.clear();
        self.push(legal);
    }

    fn push(&mut self, legal: Move) {
        let next = self.position.after(legal);
        self.phrases.push(phrases(&self.position, legal));
        self.before = Some(std::mem::replace(&mut self.position, next));
        self.record.moves.push(legal);
    }

    /// Lets the computer move, if it is its turn.
    pub fn reply(&mut self) -> Option<Move> {
        if !self.is_computers_turn() {
            return None;
        }
        // Each move gets a random stream of its own, so that a game which is saved and resumed goes
        // on exactly as it would have without the break.
        let mut rng = seeded_rng(self.record.seed, 1 + self.plies() as u64);
        let opponent = self.record.opponent;
        let reply = opponent.choose(&self.position, self.last(), &self.strategy, &mut rng)?;
        self.play(reply);
        Some(reply)
    }

    /// Takes back a person's last move and the reply to it. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let by_a_person = |&ply: &usize| self.record.player(ply) != Player::Computer;
        let Some(ply) = (0..self.plies()).rev().find(by_a_person) else { return false };
        self.undone.extend(self.record.moves.drain(ply..).rev());
        self.record.undo = true;
        self.replay();
        true
    }

    /// Plays again what the last undo took back. Returns `false` if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let Some(again) = self.undone.pop() else { return false };
        self.push(again);
        if self.is_computers_turn() {
            self.redo();
        }
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Records that a hint was shown. A hint after the end of the game does not count.
    pub fn note_hint(&mut self) {
        self.record.hints |= !self.position.is_over();
    }

    /// Records a hint even though the game is over. This is for help that was had in another window
    /// during the game, and is only discovered at its end.
    pub(super) fn note_late_hint(&mut self) {
        self.record.hints = true;
    }

    /// Stores the result if the game is over. An earlier result is never replaced.
    pub(super) fn settle(&mut self) {
        self.record.result = self.record.result.or(self.finish());
    }

    /// A new game that goes on from this position, as when playing on from a review. It counts as
    /// helped, and not for any level or puzzle.
    pub fn branched(mut self) -> Self {
        (self.record.result, self.record.challenge) = (None, None);
        self.note_hint();
        self
    }

    /// A new game from the same start.
    pub fn rematch(&self, first: First) -> Self {
        let Record { start, opponent, seed, .. } = self.record.clone();
        Self::new(Record::new(start, opponent, first, seed.wrapping_add(1)), self.strategy.clone())
    }

    /// This game as it stood after `plies` moves. To play on from there counts as an undo.
    pub fn rewound(&self, plies: usize) -> Self {
        let mut game = Self { undone: Vec::new(), ..self.clone() };
        game.record.undo |= plies < self.plies();
        game.record.moves.truncate(plies);
        game.replay();
        game
    }
}
