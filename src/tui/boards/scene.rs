//! A position, with everything that is to be shown on it.

use std::collections::BTreeSet;

use crate::game::Game;
use crate::rules::{Cell, Chart, Line, Move, Part, Position};
use crate::solver::{Reason, Strategy};
use crate::tui::theme::Tone;

pub struct Scene<'a> {
    pub position: &'a Position,
    /// Sets the scale, so that the board keeps its shape while the game goes on.
    pub start: &'a Position,
    pub strategy: Option<&'a Strategy>,
    /// The move just made, and the position it was made in.
    pub last: Option<(&'a Position, Move)>,
    /// The move being previewed, and the position it would leave.
    pub chosen: Option<(Move, Position)>,
    /// The pile that is pointed at, as `(part, pile)`.
    pub pile: Option<(usize, usize)>,
    pub cursor: Option<Cell>,
    /// The winning moves in numeric order, if losing positions are to be shown.
    pub wins: Option<&'a [Move]>,
    /// Each pile's value in binary.
    pub table: bool,
    /// The nim-sum under the table, which then follows the previewed move.
    pub nim_sum: bool,
    /// Stones in ones, twos, fours and eights.
    pub groups: bool,
    /// The Grundy values of smaller heaps.
    pub values: bool,
    /// What a learner has marked; the board is then a chart.
    pub marks: Option<&'a BTreeSet<Cell>>,
    /// A cell that was judged wrongly, and where its winning move leads.
    pub fault: Option<(Cell, Option<Cell>)>,
    /// Announces the end of the game.
    pub banner: Option<(String, Tone)>,
}

/// How one cell of a chart is to look.
pub(super) struct Look {
    pub blocked: bool,
    pub star: bool,
    pub now: bool,
    /// The last move was made from here.
    pub left: bool,
    pub cursor: bool,
    pub fault: bool,
    /// The tone of a solid highlight, if it has one.
    pub fill: Option<Tone>,
}

fn corner(position: &Position) -> Option<Cell> {
    Chart::of(position).map(|chart| chart.corner())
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
            wins: None,
            table: false,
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
        self.cursor = self.chosen.as_ref().and_then(|(_, after)| corner(after));
    }

    /// Hint mode: everything that there is to show.
    pub fn show_hints(&mut self, wins: &'a [Move]) {
        // At the end of misère Nim, the nim-sum points the wrong way.
        let singles =
            |strategy: &Strategy| matches!(strategy.reason(self.position), Reason::Singles { .. });
        self.table = !(self.position.misere && self.strategy.is_some_and(singles));
        (self.wins, self.nim_sum, self.values) = (Some(wins), true, true);
    }

    pub(super) fn line(&self) -> Option<&'a Line> {
        if let Some(Part::Line(line)) = self.position.lone() { Some(line) } else { None }
    }

    pub(super) fn now_tone(&self) -> Tone {
        if self.last.is_some() { Tone::Last } else { Tone::Stone }
    }

    /// The cell that the game stands on. A chart that is being marked has none.
    pub(super) fn now(&self) -> Option<Cell> {
        corner(self.position).filter(|_| self.marks.is_none())
    }

    pub(super) fn looks(&self, chart: &Chart) -> impl Fn(Cell) -> Look {
        let (now, left) = (self.now(), self.last.and_then(|(before, _)| corner(before)));
        move |cell| {
            let losing = |strategy: &Strategy| {
                chart.position(cell).is_some_and(|here| !strategy.is_won(&here))
            };
            let (now, cursor) = (now == Some(cell), self.cursor == Some(cell));
            let fault = self.fault.is_some_and(|(fault, _)| fault == cell);
            let answer = self.fault.is_some_and(|(_, answer)| answer == Some(cell));
            let fills = [
                (fault, Tone::Bad),
                (answer, Tone::Good),
                (cursor, Tone::Chosen),
                (now, self.now_tone()),
            ];
            Look {
                blocked: self.line().is_some_and(|line| line.blocked.contains(cell.across)),
                star: self.marks.map_or_else(
                    || self.wins.and(self.strategy).is_some_and(losing),
                    |marks| marks.contains(&cell),
                ),
                now,
                left: left == Some(cell),
                cursor,
                fault,
                fill: fills.into_iter().find_map(|(applies, tone)| applies.then_some(tone)),
            }
        }
    }
}
