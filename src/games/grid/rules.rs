//! The token on its grid, and its moves. A move is the row and the column to land on.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::spec::{GridSpec, Square};
use crate::i18n::msg;
use crate::rules::{
    Definition, IllegalMove, MoveArgs, ParseError, Rules, require_legal, require_readable,
};

/// A grid, and where the token stands on it. Cloning is cheap however much is blocked.
#[derive(Debug, Clone)]
pub struct GridGame {
    pub(super) spec: Arc<GridSpec>,
    /// The token's cell, which is never blocked.
    pub(super) at: Square,
    /// The cells that the token can move to, sorted. Different steps may reach the same cell, so
    /// the moves must be listed to be counted. That waits until needed, as a rook may have 10^6.
    landings: OnceLock<Arc<[Square]>>,
}

impl GridGame {
    pub(super) fn new(spec: Arc<GridSpec>, at: [u64; 2]) -> Result<Self, ParseError> {
        let ([row, column], at) = (at, spec.square(at).map_err(ParseError::new)?);
        require_readable!(!spec.is_blocked(at), msg!("grid-start-blocked", row, column));
        Ok(Self { spec, at, landings: OnceLock::new() })
    }

    /// The free cells that the token can move to, in no order and perhaps with repeats.
    fn free_in_reach(&self) -> impl Iterator<Item = Square> {
        let in_reach = self.spec.steps.iter().flat_map(|&step| self.spec.ray(self.at, step));
        in_reach.filter(|&square| !self.spec.is_blocked(square))
    }

    pub(super) fn landings(&self) -> &[Square] {
        self.landings.get_or_init(|| {
            let mut landings = Vec::from_iter(self.free_in_reach());
            landings.sort();
            landings.dedup();
            landings.into()
        })
    }

    fn is_in_reach(&self, to: Square) -> bool {
        let gone = i64::from(to.row + to.column) - i64::from(self.at.row + self.at.column);
        self.spec.steps.iter().any(|&step| {
            let times = gone / (step.down + step.right);
            (1..=step.times as i64).contains(&times)
                && self.spec.along(self.at, step, times) == Some(to)
        })
    }
}

impl Rules for GridGame {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let &[row, column] = typed.as_slice() else { return Err(self.wrong_form()) };
        let to = self.spec.square([row, column]).map_err(IllegalMove::new)?;
        require_legal!(to != self.at, msg!("grid-already-there", row, column));
        require_legal!(!self.spec.is_blocked(to), msg!("grid-blocked", row, column));
        require_legal!(self.is_in_reach(to), msg!("grid-out-of-reach", row, column));
        Ok(typed)
    }

    fn apply(&mut self, to: MoveArgs) {
        self.at = Square { row: to[0] as u32 - 1, column: to[1] as u32 - 1 };
        self.landings = OnceLock::new();
    }

    fn moves_in(&self, _pile: usize) -> u128 {
        self.landings().len() as u128
    }

    fn nth_move(&self, _pile: usize, index: u128) -> MoveArgs {
        self.landings()[index as usize].as_move()
    }

    fn has_move(&self) -> bool {
        self.free_in_reach().next().is_some()
    }

    /// The number of diagonals between the token and the far corner. Every move lowers it.
    fn size(&self) -> u128 {
        let [row, column] = self.at.numbers();
        (self.spec.rows - row + self.spec.columns - column).into()
    }

    fn estimated_positions(&self) -> u64 {
        let diagonals = self.size() as u64 + 1;
        (diagonals * (diagonals + 1) / 2).min(self.spec.cells() as u64)
    }
}

impl PartialEq for GridGame {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at && self.spec == other.spec
    }
}

impl Eq for GridGame {}

impl Hash for GridGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.at, &self.spec).hash(state);
    }
}

impl fmt::Display for GridGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let GridSpec { rows, columns, moves, .. } = &*self.spec;
        write!(f, "{} {rows} {columns} moves={moves}", Self::NAME)?;
        for (index, [row, column]) in self.spec.blocked_cells().enumerate() {
            write!(f, "{}{row}:{column}", if index == 0 { " blocked=" } else { "," })?;
        }
        match self.at.numbers() {
            [1, 1] => Ok(()),
            [row, column] => write!(f, " at={row}:{column}"),
        }
    }
}
