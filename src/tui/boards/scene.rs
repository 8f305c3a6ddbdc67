//! A position, with everything that is to be shown on it.

use std::collections::BTreeSet;

use super::stars::Stars;
use crate::coach::WrongCell;
use crate::explain::{self, Chart, fit_in_groups};
use crate::i18n::Message;
use crate::play::{Game, Player, Record};
use crate::position::{Move, PileId, Position};
use crate::rules::{Cell, ChessPiece, NumberLineShape, Place, Rules, Shape};
use crate::solver::Strategy;
use crate::theory::Outcome;
use crate::tui::theme::{self, Tone};

/// How much of the last move has been shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AnimationProgress(pub u32);

impl AnimationProgress {
    pub const DONE: Self = Self(8);

    /// That share of so many stones or cells.
    pub(super) fn of(self, all: u64) -> u64 {
        let steps = u128::from(Self::DONE.0);
        ((u128::from(all) * u128::from(self.0) + steps / 2) / steps) as u64
    }
}

/// Sizes of group that a learner has picked, added up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picking {
    /// Those that the one heap is to be split into.
    Groups(u64),
    /// Those whose columns are held to be odd.
    Columns(u64),
}

/// What a screen wants a board to show. It is made afresh for each frame, from [`Scene::of`] or
/// [`Scene::of_game`], which show the bare position; the screen then turns on what it needs.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// Sets the scale, so that the board keeps its shape while the game goes on.
    pub start: &'a Position,
    /// `None` while nothing is solved yet.
    pub strategy: Option<&'a Strategy>,
    /// Who plays, and the moves so far. `None` while a start is being set up.
    pub record: Option<&'a Record>,
    /// The move just made, and the position it was made in.
    pub last: Option<(&'a Position, Move)>,
    pub progress: AnimationProgress,
    /// The move being previewed, and the position it would leave.
    pub chosen: Option<(Move, Position)>,
    /// The pile that is pointed at.
    pub pile: Option<PileId>,
    pub cursor: Option<Cell>,
    /// The winning moves, if losing positions are to be shown.
    pub stars: Option<&'a Stars>,
    /// Each pile's value in binary.
    pub binary: bool,
    /// The nim-sum and its odd columns, with values that follow the previewed move. Without it the
    /// value of the whole is still a question, and is hidden everywhere.
    pub nim_sum: bool,
    /// Stones in ones, twos, fours, eights and sixteens.
    pub groups: bool,
    pub picking: Option<Picking>,
    /// Which smaller heaps lose, or their Grundy values.
    pub values: bool,
    /// What a learner has marked; the board is then a chart.
    pub marks: Option<&'a BTreeSet<Cell>>,
    pub fault: Option<WrongCell>,
    /// Announces the end of the game.
    pub banner: Option<(Message, Tone)>,
}

pub(super) fn cell_of(position: &Position) -> Option<Cell> {
    Chart::of(position).map(|chart| chart.corner)
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            start: position,
            strategy: None,
            record: None,
            last: None,
            progress: AnimationProgress::DONE,
            chosen: None,
            pile: None,
            cursor: None,
            stars: None,
            binary: false,
            nim_sum: false,
            groups: false,
            picking: None,
            values: false,
            marks: None,
            fault: None,
            banner: None,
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

    /// Previews a legal move.
    pub fn choose(&mut self, legal: Option<Move>) {
        self.chosen = legal.map(|legal| (legal, self.position.after(legal)));
        self.pile = legal.map(|legal| self.position.pile_of(legal));
        self.cursor = self.chosen.as_ref().and_then(|(_, after)| cell_of(after));
    }

    /// Hint mode: everything that there is to show.
    pub fn show_hints(&mut self, stars: &'a Stars) {
        // Finished cells still show where the game was won, but empty piles show nothing.
        let is_cells = self.position.shape().is_some_and(|shape| shape.piles().is_none());
        if self.position.is_over() && !is_cells {
            return;
        }
        let Some(strategy) = self.strategy else { return };
        let small = |shape: Shape| fit_in_groups(shape.sizes());
        self.groups = self.position.is_nim() && self.position.shape().is_some_and(small);
        // Nim's ending can be read off its heaps, but other games need their values for that.
        let is_in_the_way =
            self.position.is_nim() && explain::nim_sum_misleads(strategy, self.position);
        self.binary = self.groups || !self.start.is_one_whole_pile() && !is_in_the_way;
        (self.stars, self.nim_sum, self.values) = (Some(stars), true, true);
    }

    /// What the table and the sentence are about: what the chosen move leaves, if there is one.
    pub fn subject(&self) -> &Position {
        self.chosen.as_ref().map_or(self.position, |(_, after)| after)
    }

    /// Who moves so many plies from now.
    fn player(&self, plies: usize) -> Option<Player> {
        self.record.map(|record| record.player(record.moves.len() + plies))
    }

    pub fn mover_tone(&self) -> Tone {
        self.player(0).map_or(Tone::Chosen, theme::player_tone)
    }

    /// Who made the last move.
    pub(super) fn last_player(&self) -> Option<Player> {
        self.last.and(self.player(1))
    }

    pub(super) fn last_tone(&self) -> Tone {
        self.last_player().map_or(Tone::Stone, theme::player_tone)
    }

    /// The computer's winning moves are no good to the player.
    pub fn win_tone(&self) -> Tone {
        if self.player(0) == Some(Player::Computer) { Tone::Rival } else { Tone::Good }
    }

    /// How good an outcome for the player to move is for you, or between two people for that one.
    pub(super) fn tone_of(&self, outcome: Outcome) -> Tone {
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

    /// Whether the board is cells rather than pieces.
    pub(super) fn is_charted(&self) -> bool {
        self.marks.is_some()
            || matches!(self.position.shape(), Some(Shape::NumberLine(_) | Shape::Grid(_)))
    }

    pub fn has_legend(&self) -> bool {
        self.is_charted() || self.stars.is_some() || self.banner.is_some()
    }

    pub(super) fn chart(&self) -> Option<Chart> {
        self.is_charted().then(|| Chart::of(self.start))?
    }

    pub(super) fn number_line(&self) -> Option<NumberLineShape<'a>> {
        self.position.number_line()
    }

    /// The number line that the game is on. One that is being marked has no marker and no finish,
    /// since where the game ends is the first thing that a learner is to find.
    pub(super) fn number_line_in_play(&self) -> Option<NumberLineShape<'a>> {
        if self.marks.is_none() { self.number_line() } else { None }
    }

    /// What moves on a grid. On two piles that is a queen.
    pub(super) fn token(&self) -> &'static str {
        theme::token(
            self.position
                .chessboard()
                .map_or(Some(ChessPiece::Queen), |chessboard| chessboard.piece),
        )
    }

    /// The cell that the game stands on. A chart that is being marked has none.
    pub(super) fn now(&self) -> Option<Cell> {
        if self.marks.is_none() { cell_of(self.position) } else { None }
    }

    pub(super) fn can_move_to(&self, part: usize, cell: Cell) -> bool {
        let game = self.position.part(part);
        game.move_at(Place::Cell(cell)).is_some_and(|typed| game.check_move(typed).is_ok())
    }

    /// Where the chosen move lands, if it is in this part.
    pub(super) fn chosen_cell(&self, part: usize) -> Option<Cell> {
        let &(chosen, _) = self.chosen.as_ref().filter(|(chosen, _)| chosen.part() == part)?;
        self.position.part(part).cell_of(chosen.args)
    }

    /// Where the starred moves of a number line or a chessboard land.
    pub(super) fn winning_cells(&self, part: usize) -> impl Iterator<Item = Cell> {
        let wins = self.stars_in(PileId { part, pile: 0 });
        wins.filter_map(move |win| self.position.part(part).cell_of(win.args))
    }

    pub(super) fn stars_in(&self, pile: PileId) -> impl Iterator<Item = Move> {
        self.stars.into_iter().flat_map(move |stars| stars.in_pile(pile))
    }
}
