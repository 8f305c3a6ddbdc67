//! A position, with everything that is to be shown on it.

use std::collections::BTreeSet;

use super::stars::Stars;
use crate::coach::Fault;
use crate::play::Game;
use crate::position::{Chart, Move, PileId, Position, Strategy};
use crate::rules::{Cell, Shape, Track};
use crate::tui::theme::Tone;
use crate::words::Message;

/// What a screen wants a board to show. It is made afresh for each frame, from [`Scene::of`] or
/// [`Scene::of_game`], which show the bare position; the screen then turns on what it needs.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// Sets the scale, so that the board keeps its shape while the game goes on.
    pub start: &'a Position,
    /// `None` while a start is being set up, when nothing is solved yet.
    pub strategy: Option<&'a Strategy>,
    /// The move just made, and the position it was made in.
    pub last: Option<(&'a Position, Move)>,
    /// The move being previewed, and the position it would leave.
    pub chosen: Option<(Move, Position)>,
    /// The pile that is pointed at.
    pub pile: Option<PileId>,
    pub cursor: Option<Cell>,
    /// The winning moves, if losing positions are to be shown.
    pub stars: Option<&'a Stars>,
    /// Each pile's value in binary.
    pub binary: bool,
    /// The nim-sum under those values, which then follow the previewed move. Without it the value
    /// of the whole is still a question, and is hidden everywhere.
    pub nim_sum: bool,
    /// Stones in ones, twos, fours and eights.
    pub groups: bool,
    /// The Grundy values of smaller heaps.
    pub values: bool,
    /// What a learner has marked; the board is then a chart.
    pub marks: Option<&'a BTreeSet<Cell>>,
    pub fault: Option<Fault>,
    /// Announces the end of the game.
    pub banner: Option<(Message, Tone)>,
}

/// How one cell of a chart is to look.
pub(super) struct Look {
    pub blocked: bool,
    pub star: bool,
    pub now: bool,
    /// The last move was made from here.
    pub came_from: bool,
    pub cursor: bool,
    pub fault: bool,
    /// The tone of a solid highlight, if it has one.
    pub fill: Option<Tone>,
}

fn cell_of(position: &Position) -> Option<Cell> {
    Chart::of(position).map(|chart| chart.corner)
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            start: position,
            strategy: None,
            last: None,
            chosen: None,
            pile: None,
            cursor: None,
            stars: None,
            binary: false,
            nim_sum: false,
            groups: false,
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
        self.binary =
            !self.strategy.is_some_and(|strategy| strategy.nim_sum_misleads(self.position));
        (self.stars, self.nim_sum, self.values) = (Some(stars), true, true);
    }

    /// Whether the board is cells rather than pieces.
    pub(super) fn is_charted(&self) -> bool {
        self.marks.is_some()
            || matches!(self.position.shape(), Some(Shape::Track(_) | Shape::Grid(_)))
    }

    pub(super) fn chart(&self) -> Option<Chart> {
        self.is_charted().then(|| Chart::of(self.start))?
    }

    pub(super) fn track(&self) -> Option<Track<'a>> {
        self.position.shape()?.track()
    }

    pub(super) fn stars_in(&self, pile: PileId) -> impl Iterator<Item = Move> {
        self.stars.into_iter().flat_map(move |stars| stars.in_pile(pile))
    }

    pub(super) fn now_tone(&self) -> Tone {
        if self.last.is_some() { Tone::Last } else { Tone::Stone }
    }

    /// The cell that the game stands on. A chart that is being marked has none.
    pub(super) fn now(&self) -> Option<Cell> {
        cell_of(self.position).filter(|_| self.marks.is_none())
    }

    pub(super) fn looks(&self, chart: &Chart) -> impl Fn(Cell) -> Look {
        let (now, came_from) = (self.now(), self.last.and_then(|(before, _)| cell_of(before)));
        let track = self.track();
        move |cell| {
            let losing = |strategy: &Strategy| {
                chart.position(cell).is_some_and(|here| !strategy.is_won(&here))
            };
            let (now, cursor) = (now == Some(cell), self.cursor == Some(cell));
            let fault = self.fault.is_some_and(|fault| fault.cell == cell);
            let answer = self.fault.is_some_and(|fault| fault.leads_to == Some(cell));
            let fills = [
                (fault, Tone::Bad),
                (answer, Tone::Good),
                (cursor, Tone::Chosen),
                (now, self.now_tone()),
            ];
            Look {
                blocked: track.is_some_and(|track| track.blocked.contains(cell.across)),
                star: self.marks.map_or_else(
                    || self.stars.and(self.strategy).is_some_and(losing),
                    |marks| marks.contains(&cell),
                ),
                now,
                came_from: came_from == Some(cell),
                cursor,
                fault,
                fill: fills.into_iter().find_map(|(applies, tone)| applies.then_some(tone)),
            }
        }
    }
}
