//! How each cell of a number line or a grid is to look.

use super::scene::{Scene, cell_of};
use crate::explain::Chart;
use crate::play::Player;
use crate::rules::{Cell, Shape};
use crate::solver::Strategy;
use crate::theory::Outcome;
use crate::tui::theme::Tone;

pub struct Look {
    pub blocked: bool,
    pub star: bool,
    pub now: bool,
    /// Who has moved here: on a number line at any time, and on a grid last.
    pub visitor: Option<Player>,
    /// The last move was made from here.
    pub came_from: bool,
    /// The game ends here.
    pub finish: bool,
    /// Behind the marker, or behind a wall.
    pub out_of_play: bool,
    pub in_reach: bool,
    pub cursor: bool,
    pub fault: bool,
    /// The tone of a solid highlight, if it has one.
    pub fill: Option<Tone>,
}

/// What all the cells of one frame share.
pub struct Looks<'a> {
    scene: &'a Scene<'a>,
    chart: &'a Chart,
    came_from: Option<Cell>,
    /// Where the marker is drawn, which during a move is on its way.
    now: Option<Cell>,
}

impl<'a> Looks<'a> {
    pub fn new(scene: &'a Scene, chart: &'a Chart) -> Self {
        let came_from = scene.last.and_then(|(before, _)| cell_of(before));
        let now = scene.now().map(|to| {
            let from = came_from.unwrap_or(to);
            let between = |from: u64, to: u64| {
                let gone = scene.progress.of(from.abs_diff(to));
                if from < to { from + gone } else { from - gone }
            };
            let second = from.second.zip(to.second).map(|(from, to)| between(from, to));
            Cell { first: between(from.first, to.first), second }
        });
        Self { scene, chart, came_from, now }
    }

    pub fn of(&self, cell: Cell) -> Look {
        let Self { scene, chart, .. } = *self;
        let number_line = scene.number_line_in_play();
        let walled_off = number_line.is_some_and(|number_line| cell.first > number_line.finish);
        let losing =
            |strategy: &Strategy| chart.position(cell).is_some_and(|here| !strategy.is_won(&here));
        let now = self.now == Some(cell);
        let mut look = Look {
            blocked: self.is_blocked(cell),
            star: scene.marks.map_or_else(
                || !walled_off && scene.stars.and(scene.strategy).is_some_and(losing),
                |marks| marks.contains(&cell),
            ),
            now,
            visitor: if now { scene.last_player() } else { self.earlier_visitor(cell) },
            came_from: self.came_from == Some(cell),
            finish: match number_line {
                Some(number_line) => number_line.finish == cell.first,
                None => scene.marks.is_none() && self.is_a_dead_end(cell),
            },
            out_of_play: walled_off
                || number_line.is_some_and(|number_line| cell.first < number_line.at),
            in_reach: scene.marks.is_none() && scene.can_move_to(0, cell),
            cursor: scene.cursor == Some(cell),
            fault: scene.fault.is_some_and(|fault| fault.cell == cell),
            fill: None,
        };
        look.fill = self.fill(cell, &look);
        look
    }

    /// A chart of piles may also have cells that are no position, such as a Chomp bar whose second
    /// row is longer than its first.
    fn is_blocked(&self, cell: Cell) -> bool {
        match self.scene.position.shape() {
            Some(Shape::Piles(_)) => self.chart.position(cell).is_none(),
            shape => shape.is_some_and(|shape| shape.is_blocked(cell)),
        }
    }

    fn is_a_dead_end(&self, cell: Cell) -> bool {
        self.chart.is_chessboard() && self.chart.position(cell).is_some_and(|here| here.is_over())
    }

    /// Moves on a number line only go forwards, so they are in the order of their cells.
    fn earlier_visitor(&self, cell: Cell) -> Option<Player> {
        if self.scene.number_line().is_none() || Some(cell) >= self.now {
            return None;
        }
        let record = self.scene.record?;
        let game = self.scene.position.part(0);
        let ply = record.moves.binary_search_by_key(&Some(cell), |each| game.cell_of(each.args));
        Some(record.player(ply.ok()?))
    }

    fn fill(&self, cell: Cell, look: &Look) -> Option<Tone> {
        let (scene, on_grid) = (self.scene, cell.second.is_some());
        // On a number line in hint mode nothing else is filled, so that the losing cells stand out
        // most.
        let stars_alone = scene.stars.is_some() && !on_grid;
        Some(match () {
            _ if look.fault => Tone::Bad,
            _ if scene.fault.is_some_and(|fault| fault.leads_to == Some(cell)) => Tone::Good,
            _ if look.cursor && !stars_alone => scene.mover_tone(),
            _ if look.now && !stars_alone => scene.last_tone(),
            _ if !look.star || look.out_of_play => return None,
            _ if on_grid => look.in_reach.then(|| scene.win_tone())?,
            _ if look.now && scene.record.is_some() => scene.tone_of(Outcome::Loss),
            _ => Tone::Good,
        })
    }
}
