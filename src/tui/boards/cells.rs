//! What there is to show on each cell of a number line or a grid.

use super::scene::Scene;
use crate::explain::Chart;
use crate::position::{Move, PileId, Position};
use crate::rules::{Cell, ChessPiece, NumberLineShape, Place, Rules, Shape};
use crate::tui::kit::{Hit, Surface, Tone};

pub struct CellState {
    pub blocked: bool,
    pub trap: bool,
    /// The token is here.
    pub now: bool,
    /// The tone of the player who has been here: on a number line at any time, and on a grid last.
    pub footprint: Option<Tone>,
    /// The game ends here.
    pub finish: bool,
    /// A marked cell that a move from this one leads to.
    pub reaches: Option<Cell>,
    /// Behind the token, or behind a wall.
    pub out_of_play: bool,
    pub in_reach: bool,
    pub cursor: bool,
    /// A learner has got this one wrong.
    pub fault: bool,
}

/// One part of a scene, as a board of cells.
pub struct Cells<'a> {
    pub scene: &'a Scene<'a>,
    part: usize,
    pub chart: Chart,
    came_from: Option<Cell>,
    /// Where the token is drawn, which during a move is on its way. A chart to mark has none.
    pub now: Option<Cell>,
    /// How far the token is through its hop to the next cell, from 0 to 1.
    pub hop: f32,
    pub cursor: Option<Cell>,
    /// The cells that the marked winning moves land on, unless the scene shows every trap.
    winning: Option<Vec<Cell>>,
}

fn token_of(position: &Position, part: usize) -> Option<Cell> {
    match position.part(part).shape() {
        Shape::NumberLine(number_line) => Some(Cell::single(number_line.at)),
        Shape::Grid(grid) => Some(grid.token()),
        Shape::Piles(_) | Shape::Rule(_) => None,
    }
}

impl<'a> Cells<'a> {
    /// Returns `None` if the part is drawn as piles.
    pub fn of(scene: &'a Scene, part: usize) -> Option<Self> {
        let (position, is_sum) = (scene.position, scene.position.is_sum());
        let shape = position.part(part).shape();
        let is_piles =
            if is_sum { shape.piles().is_some() } else { matches!(shape, Shape::Piles(_)) };
        if is_piles && scene.marks.is_none() {
            return None;
        }
        let chart = Chart::of(&Position::of(scene.start.part(part).clone(), position.ending))?;
        let last = scene.last.filter(|(_, played)| played.part() == part);
        let came_from = last.and_then(|(before, _)| token_of(before, part));
        let landing = |legal: Move| position.part(part).cell_of(legal.args);
        let cursor = match &scene.chosen {
            Some((chosen, _)) if is_sum && chosen.part() == part => landing(*chosen),
            _ if is_sum => None,
            _ => scene.cursor,
        };
        let winning = (is_sum || !scene.traps).then(|| {
            let piles = (0..position.part(part).pile_count()).map(|pile| PileId { part, pile });
            piles.flat_map(|pile| scene.wins_in(pile)).filter_map(landing).collect()
        });
        let mut cells =
            Self { scene, part, chart, came_from, now: None, hop: 0.0, cursor, winning };
        if scene.marks.is_none() {
            cells.place_token(token_of(position, part)?);
        }
        Some(cells)
    }

    fn place_token(&mut self, to: Cell) {
        let (from, progress) = (self.came_from.unwrap_or(to), self.scene.progress);
        let between = |from: u64, to: u64| {
            let (gone, _) = progress.of(from.abs_diff(to));
            if from < to { from + gone } else { from - gone }
        };
        let second = from.second.zip(to.second).map(|(from, to)| between(from, to));
        self.now = Some(Cell { first: between(from.first, to.first), second });
        (_, self.hop) = progress.of(from.first.abs_diff(to.first));
    }

    pub fn shape(&self) -> Shape<'a> {
        self.scene.position.part(self.part).shape()
    }

    /// The number line that the game is on. One that is being marked has no token and no finish,
    /// since where the game ends is the first thing that a learner is to find.
    pub fn number_line_in_play(&self) -> Option<NumberLineShape<'a>> {
        self.now.and(self.shape().number_line())
    }

    /// What moves on a grid. On two piles that is a queen.
    pub fn chess_piece(&self) -> Option<ChessPiece> {
        self.shape().chessboard().map_or(Some(ChessPiece::Queen), |it| it.piece)
    }

    /// The token has the tone of whoever has just moved it.
    pub fn token_tone(&self) -> Tone {
        if self.came_from.is_some() { self.scene.last_tone() } else { Tone::Stone }
    }

    pub fn hit(&self, cell: Cell) -> Hit {
        Hit::Board { part: self.part, place: Place::Cell(cell) }
    }

    /// A trap that the last move went past still counts as ahead, since it shows the mistake.
    fn is_behind(&self, cell: Cell) -> bool {
        let was_missed = self.came_from.is_some_and(|from| from < cell) && self.is_trap(cell);
        Some(cell) < self.now && !was_missed
    }

    pub fn state(&self, cell: Cell) -> CellState {
        let (scene, number_line) = (self.scene, self.number_line_in_play());
        let walled_off = number_line.is_some_and(|number_line| cell.first > number_line.finish);
        CellState {
            blocked: self.is_blocked(cell),
            trap: !walled_off && self.is_trap(cell),
            reaches: match scene.marks {
                Some(marks) if scene.reach_of_marks => self.chart.reached_from(cell, marks),
                _ => None,
            },
            now: self.now == Some(cell),
            footprint: self.footprint(cell),
            finish: match number_line {
                // The end of one part is not the end of the game.
                _ if self.scene.position.is_sum() => false,
                Some(number_line) => number_line.finish == cell.first,
                None => self.now.is_some() && self.is_a_dead_end(cell),
            },
            out_of_play: walled_off || number_line.is_some() && self.is_behind(cell),
            in_reach: self.now.is_some() && scene.progress.is_done() && self.can_move_to(cell),
            cursor: self.cursor == Some(cell),
            fault: scene.fault.is_some_and(|fault| fault.cell == cell),
        }
    }

    /// The surface that a cell has for a reason, or `None` if it has only the board's own.
    pub fn surface(&self, state: &CellState) -> Option<Surface> {
        Some(if state.fault {
            Surface::Solid(Tone::Bad)
        } else if state.now {
            Surface::Solid(self.token_tone())
        } else if state.trap && !state.out_of_play {
            Surface::Solid(Tone::Good)
        } else if state.cursor && !(state.blocked && self.scene.reach_of_marks) {
            Surface::Solid(self.scene.chosen_tone())
        } else if state.blocked {
            Surface::Wall
        } else if state.reaches.is_some() {
            Surface::Tint(Tone::You)
        } else if state.in_reach {
            Surface::Tint(self.scene.mover_tone())
        } else if state.finish && self.scene.position.ending.is_misere() {
            Surface::Tint(Tone::Bad)
        } else {
            return None;
        })
    }

    fn is_trap(&self, cell: Cell) -> bool {
        match (self.scene.marks, &self.winning, self.scene.strategy) {
            (Some(marks), ..) => marks.contains(&cell),
            (_, Some(winning), _) => winning.contains(&cell),
            (.., Some(strategy)) => {
                self.chart.position(cell).is_some_and(|it| !strategy.is_won(&it))
            }
            _ => false,
        }
    }

    fn can_move_to(&self, cell: Cell) -> bool {
        let game = self.scene.position.part(self.part);
        game.move_at(Place::Cell(cell)).is_some_and(|typed| game.check_move(typed).is_ok())
    }

    /// A chart of piles may also have cells that are no position, such as a Chomp bar whose second
    /// row is longer than its first.
    fn is_blocked(&self, cell: Cell) -> bool {
        match self.shape() {
            Shape::Piles(_) => self.chart.position(cell).is_none(),
            shape => shape.is_blocked(cell),
        }
    }

    fn is_a_dead_end(&self, cell: Cell) -> bool {
        self.chart.position(cell).is_some_and(|here| here.is_over())
    }

    fn footprint(&self, cell: Cell) -> Option<Tone> {
        let (record, position) = (self.scene.record?, self.scene.position);
        if position.number_line().is_none() {
            return (self.came_from == Some(cell)).then(|| self.token_tone());
        }
        // Moves on a number line only go forwards, so they are in the order of their cells.
        let landing = |played: &Move| position.part(0).cell_of(played.args);
        let ply = record.moves.binary_search_by_key(&Some(cell), landing).ok()?;
        (Some(cell) < self.now).then(|| record.player(ply).into())
    }
}
