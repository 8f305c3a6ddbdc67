//! A position, with everything that is to be shown on it.

use std::collections::BTreeSet;

use super::extent::Extent;
use super::wins::Wins;
use crate::coach::{Trial, WrongCell};
use crate::explain::{self, Chart, fit_in_groups};
use crate::play::{Game, Player, Record};
use crate::position::{Move, PileId, Position};
use crate::rules::Cell;
use crate::solver::Strategy;
use crate::theory::Outcome;
use crate::tui::kit::Tone;

/// How many frames of an animation have been shown, out of all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub shown: u32,
    pub frames: u32,
}

impl Progress {
    pub const DONE: Self = Self { shown: 1, frames: 1 };

    pub fn is_done(self) -> bool {
        self.shown == self.frames
    }

    /// From 0 to 1.
    pub fn fraction(self) -> f32 {
        self.shown as f32 / self.frames as f32
    }

    /// That share of so many stones or cells: the whole ones, and the fraction of the next.
    pub(super) fn of(self, all: u64) -> (u64, f32) {
        let (part, frames) = (u128::from(all) * u128::from(self.shown), u128::from(self.frames));
        ((part / frames) as u64, (part % frames) as f32 / frames as f32)
    }
}

/// Sizes of group that a learner has picked, added up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picking {
    /// Those that the one heap is to be split into.
    Groups(u64),
    /// Those that are held to have a group with no partner.
    Columns(u64),
}

/// What the chosen move of a scene is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// It may be played next.
    Preview,
    /// It empties a heap only to keep that out of view.
    Covered,
    /// It is being looked back on.
    Played,
    /// The same, and it threw a win away.
    Mistake,
}

/// How hint mode explains piles that are small enough to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HintPicture {
    /// Two heaps of Nim are matched, and more are put in groups. Other games mark their moves.
    Stones,
    /// Values in binary, and their nim-sum.
    Binary,
}

/// What a screen wants a board to show. It is made afresh for each frame, from [`Scene::of`] or
/// [`Scene::of_game`], which show the bare position; the screen then turns on what it needs.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// Sets the scale, so that the board keeps its shape while the game goes on.
    pub start: &'a Position,
    /// Other positions that are to be drawn at the same scale.
    pub room_for: Extent,
    /// `None` while nothing is solved yet.
    pub strategy: Option<&'a Strategy>,
    /// Who plays, and the moves so far. `None` while a start is being set up.
    pub record: Option<&'a Record>,
    /// The move just made, and the position it was made in.
    pub last: Option<(&'a Position, Move)>,
    /// How much of that move has been shown.
    pub progress: Progress,
    /// The move that is picked out, and the position it would leave.
    pub chosen: Option<(Move, Position)>,
    pub choice: Choice,
    /// The pile that is pointed at.
    pub pile: Option<PileId>,
    pub cursor: Option<Cell>,
    /// The winning moves to mark.
    pub wins: Option<&'a Wins>,
    /// Every trap of a line or a grid, whether or not it is in reach.
    pub traps: bool,
    /// Each pile's value in binary.
    pub binary: bool,
    /// The nim-sum and its odd columns, with values that follow the previewed move. Without it the
    /// value of the whole is still a question, and is hidden everywhere.
    pub nim_sum: bool,
    /// The stones that two heaps have in common.
    pub matching: bool,
    /// Stones in ones, twos, fours, eights and sixteens.
    pub groups: bool,
    pub picking: Option<Picking>,
    /// Which smaller heaps lose, or their Grundy values.
    pub values: bool,
    /// What a learner has marked; the board is then a chart.
    pub marks: Option<&'a BTreeSet<Cell>>,
    /// Which cells have a move to a marked one.
    pub reach_of_marks: bool,
    pub fault: Option<WrongCell>,
    /// The moves that a learner is to try, and the replies so far.
    pub trials: &'a [Trial],
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            start: position,
            room_for: Extent::default(),
            strategy: None,
            record: None,
            last: None,
            progress: Progress::DONE,
            chosen: None,
            choice: Choice::Preview,
            pile: None,
            cursor: None,
            wins: None,
            traps: false,
            binary: false,
            nim_sum: false,
            matching: false,
            groups: false,
            picking: None,
            values: false,
            marks: None,
            reach_of_marks: false,
            fault: None,
            trials: &[],
        }
    }

    pub fn of_game(game: &'a Game) -> Self {
        Self {
            start: &game.record().start,
            strategy: Some(game.strategy()),
            record: Some(game.record()),
            last: game.last(),
            ..Self::of(game.position())
        }
    }

    /// Picks out a legal move.
    pub fn choose(&mut self, legal: Option<Move>) {
        self.chosen = legal.map(|legal| (legal, self.position.after(legal)));
        self.pile = legal.map(|legal| self.position.pile_of(legal));
        self.cursor = self.chosen.as_ref().and_then(|(_, after)| Some(Chart::of(after)?.corner));
    }

    /// Hint mode: the traps, the winning moves, and the picture that explains them.
    pub fn show_hints(&mut self, wins: &'a Wins, picture: HintPicture) {
        // Finished cells still show where the game was won, but empty piles show nothing.
        let is_cells =
            self.position.number_line().is_some() || self.position.chessboard().is_some();
        let (Some(strategy), false) = (self.strategy, self.position.is_over() && !is_cells) else {
            return;
        };
        let is_nim = self.position.is_nim() && !self.position.is_sum();
        // One picture lasts the whole game, so the start decides on it.
        let is_small = self.start.parts().iter().all(|part| fit_in_groups(part.shape().sizes()));
        let has_numbers = picture == HintPicture::Binary || !is_small;
        let as_stones = is_nim && !has_numbers;
        let heaps = self.start.sizes().len();
        (self.matching, self.groups) = (as_stones && heaps == 2, as_stones && heaps > 2);
        // Nim's ending can be read off its heaps, but other games need their values for that.
        let is_in_the_way =
            self.position.is_nim() && explain::nim_sum_misleads(strategy, self.position);
        let is_one_pile = self.start.is_one_whole_pile();
        self.binary = has_numbers && !is_in_the_way && !is_one_pile;
        (self.nim_sum, self.values) =
            (has_numbers || is_nim || is_one_pile, has_numbers || is_one_pile);
        (self.wins, self.traps) = (Some(wins), true);
    }

    /// What the picture and the sentence are about: what the chosen move leaves, if there is one.
    pub fn subject(&self) -> &Position {
        self.chosen.as_ref().map_or(self.position, |(_, after)| after)
    }

    /// Whether the subject is an ending of misère play, where pairing off no longer wins.
    pub fn nim_sum_misleads(&self) -> bool {
        self.strategy.is_some_and(|strategy| explain::nim_sum_misleads(strategy, self.subject()))
    }

    pub(super) fn extent(&self) -> Extent {
        let positions = [self.start, self.position].into_iter().chain(self.last.map(|last| last.0));
        positions.map(Extent::of).fold(self.room_for, Extent::union)
    }

    /// Who moves so many plies from now.
    fn player(&self, plies: usize) -> Option<Player> {
        self.record.map(|record| record.player(record.moves.len() + plies))
    }

    pub fn mover_tone(&self) -> Tone {
        self.player(0).map_or(Tone::You, Tone::from)
    }

    pub(super) fn chosen_tone(&self) -> Tone {
        if self.choice == Choice::Mistake { Tone::Bad } else { self.mover_tone() }
    }

    /// The tone of whoever made the last move.
    pub(super) fn last_tone(&self) -> Tone {
        self.last.and(self.player(1)).map_or(Tone::Stone, Tone::from)
    }

    /// The computer's winning moves are no good to the player, except as the better move that a
    /// review sets beside its mistake.
    pub fn win_tone(&self) -> Tone {
        let is_threat = self.player(0) == Some(Player::Computer) && self.traps;
        if is_threat { Tone::Rival } else { Tone::Good }
    }

    /// How good an outcome for the player to move is for you, or between two people for that one.
    fn tone_of(&self, outcome: Outcome) -> Tone {
        match (self.player(0), outcome) {
            (None, _) => Tone::Strong,
            (Some(Player::Computer), Outcome::Loss) => Tone::Good,
            (Some(Player::Computer), Outcome::Win) | (_, Outcome::Loss) => Tone::Bad,
            (_, Outcome::Win) => Tone::Good,
        }
    }

    /// How good the subject is for the person at the keyboard.
    pub fn verdict_tone(&self) -> Tone {
        let is_won = self.strategy.is_some_and(|strategy| strategy.is_won(self.subject()));
        self.tone_of(Outcome::win_if(is_won != self.chosen.is_some()))
    }

    pub(super) fn wins_in(&self, pile: PileId) -> impl Iterator<Item = Move> {
        self.wins.into_iter().flat_map(move |wins| wins.in_pile(pile))
    }
}
