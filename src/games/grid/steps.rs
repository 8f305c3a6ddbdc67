//! How the token may move: like chess pieces, or by steps that the notation gives.

use std::fmt;

use crate::i18n::{Message, join, msg, quote};
use crate::rules::{ChessPiece, MAX_NUMBER, ParseError, read_number, require_readable};

/// Solving looks along every step from every cell, so the number of steps is limited.
const MAX_STEPS: usize = 100;
const STRAIGHT: [(i64, i64); 2] = [(0, 1), (1, 0)];
const STRAIGHT_AND_DIAGONAL: [(i64, i64); 3] = [(0, 1), (1, 0), (1, 1)];

/// A step that one move may repeat up to `times` times in a line. `down + right` is above 0, so
/// every move comes nearer to the far corner and the game ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub down: i64,
    pub right: i64,
    pub times: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mover {
    Piece(ChessPiece),
    Own(Step),
}

/// Each piece with its name, in the order that the editor goes through them.
const PIECES: [(ChessPiece, &str); 5] = [
    (ChessPiece::King, "king"),
    (ChessPiece::Rook, "rook"),
    (ChessPiece::Bishop, "bishop"),
    (ChessPiece::Queen, "queen"),
    (ChessPiece::Knight, "knight"),
];

/// The value of `moves=`. It has at least one entry, and they are sorted and without repeats.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Mover>);

impl Mover {
    fn read(entry: &str) -> Result<Self, ParseError> {
        if let Some(&(piece, _)) = PIECES.iter().find(|(_, name)| *name == entry) {
            return Ok(Self::Piece(piece));
        }
        let word = || quote(entry);
        let (step, times) = entry.split_once(['x', '×']).unwrap_or((entry, "1"));
        let Some((down, right)) =
            step.split_once(':').filter(|(_, right)| !right.is_empty() && !times.is_empty())
        else {
            let pieces = Message::one_of(PIECES.map(|(_, name)| name));
            return Err(ParseError::new(msg!("grid-unknown-move", word = word(), pieces)));
        };
        let signed = |text: &str| match text.strip_prefix('-') {
            Some(size) => read_number(size).map(|size| -(size as i64)),
            None => read_number(text).map(|size| size as i64),
        };
        let step = Step { down: signed(down)?, right: signed(right)?, times: read_number(times)? };
        require_readable!(step.down + step.right > 0, msg!("grid-endless-step", word = word()));
        require_readable!(step.times > 0, msg!("grid-no-times", word = word()));
        Ok(Self::Own(step))
    }

    fn steps(self) -> Vec<Step> {
        let (directions, times): (&[_], _) = match self {
            Self::Own(step) => return vec![step],
            Self::Piece(ChessPiece::King) => (&STRAIGHT_AND_DIAGONAL, 1),
            Self::Piece(ChessPiece::Rook) => (&STRAIGHT, MAX_NUMBER),
            Self::Piece(ChessPiece::Bishop) => (&[(1, 1)], MAX_NUMBER),
            Self::Piece(ChessPiece::Queen) => (&STRAIGHT_AND_DIAGONAL, MAX_NUMBER),
            Self::Piece(ChessPiece::Knight) => (&[(1, 2), (2, 1), (-1, 2), (2, -1)], 1),
        };
        directions.iter().map(|&(down, right)| Step { down, right, times }).collect()
    }
}

impl Moves {
    pub fn of(piece: ChessPiece) -> Self {
        Self(vec![Mover::Piece(piece)])
    }

    pub fn read(entries: &[String]) -> Result<Self, ParseError> {
        let mut movers =
            entries.iter().map(|entry| Mover::read(entry)).collect::<Result<Vec<_>, _>>()?;
        movers.sort_unstable();
        movers.dedup();
        require_readable!(!movers.is_empty(), msg!("grid-no-moves"));
        require_readable!(movers.len() <= MAX_STEPS, msg!("grid-too-many-steps", most = MAX_STEPS));
        Ok(Self(movers))
    }

    pub fn movers(&self) -> &[Mover] {
        &self.0
    }

    /// The chess piece, if the token moves like one piece and in no other way.
    pub fn piece(&self) -> Option<ChessPiece> {
        if let [Mover::Piece(piece)] = self.0[..] { Some(piece) } else { None }
    }

    pub fn next_piece(&self) -> Self {
        let index = PIECES.iter().position(|&(piece, _)| Some(piece) == self.piece());
        Self::of(PIECES[index.map_or(0, |index| (index + 1) % PIECES.len())].0)
    }

    /// All the steps, with each direction once and `times` cut down to fit a grid of this size.
    pub fn steps_within(&self, rows: u64, columns: u64) -> Vec<Step> {
        let fitting = |length: u64, step: i64| {
            (length - 1).checked_div(step.unsigned_abs()).unwrap_or(u64::MAX)
        };
        let cut_down = |step: Step| Step {
            times: step.times.min(fitting(rows, step.down)).min(fitting(columns, step.right)),
            ..step
        };
        let all = self.0.iter().flat_map(|mover| mover.steps()).map(cut_down);
        let mut steps = Vec::from_iter(all.filter(|step| step.times > 0));
        steps.sort_unstable_by(|a, b| b.cmp(a));
        steps.dedup_by_key(|step| (step.down, step.right));
        steps
    }
}

impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Piece(piece) => f.write_str(name_of(piece)),
            Self::Own(Step { down, right, times: 1 }) => write!(f, "{down}:{right}"),
            Self::Own(Step { down, right, times }) => write!(f, "{down}:{right}x{times}"),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(&self.0, ","))
    }
}

/// A piece's name in the notation, which is also the selector for it in messages.
pub fn name_of(piece: ChessPiece) -> &'static str {
    PIECES.iter().find(|&&(each, _)| each == piece).map_or("", |(_, name)| name)
}
