//! The grid's notation, random starts and sentences.

use rand::RngExt;

use super::rules::GridGame;
use super::spec::GridSpec;
use super::steps::{Mover, Moves, name_of};
use crate::i18n::{Message, msg, quote};
use crate::rules::{
    ChessPiece, Definition, Difficulty, GameArgs, GameOption, MoveArgs, OptionKind, ParseError,
    Rectangle, Rng, game_message, pick, read_number,
};

const TOP_LEFT: [u64; 2] = [1, 1];
/// Levels 1 and 2 deal only the first of these, and every second level adds the next.
const DEALT_PIECES: [ChessPiece; 4] =
    [ChessPiece::King, ChessPiece::Rook, ChessPiece::Queen, ChessPiece::Knight];

fn read_cell(entry: &str) -> Result<[u64; 2], ParseError> {
    match entry.split_once(':').filter(|(_, column)| !column.is_empty()) {
        Some((row, column)) => Ok([read_number(row)?, read_number(column)?]),
        None => Err(ParseError::new(msg!("grid-not-a-cell", word = quote(entry)))),
    }
}

impl Definition for GridGame {
    const NAME: &'static str = "grid";
    const OPTIONS: &'static [GameOption] = &[
        GameOption { name: "moves", kind: OptionKind::Entries, example: "king" },
        GameOption { name: "blocked", kind: OptionKind::Entries, example: "2:3" },
        GameOption { name: "at", kind: OptionKind::Entries, example: "2:2" },
    ];
    const RECTANGLE: Option<Rectangle> = Some(Rectangle::Sides);

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let moves = args
            .entries("moves")
            .map_or(Ok(Moves::of(ChessPiece::King)), |all| Moves::read(&all))?;
        let blocked = args.entries("blocked").unwrap_or_default();
        let blocked =
            blocked.iter().map(|entry| read_cell(entry)).collect::<Result<Vec<_>, _>>()?;
        let at = match args.entries("at").as_deref() {
            None => TOP_LEFT,
            Some([cell]) => read_cell(cell)?,
            Some(_) => return Err(ParseError::new(msg!("grid-one-start"))),
        };
        let [rows, columns] = args.exactly(msg!("grid-expected"))?;
        Self::new(GridSpec::new(rows, columns, moves, &blocked)?.into(), at)
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let rows = 3 + level / 2 + rng.random_range(0..=1);
        let columns = 4 + level / 2 + rng.random_range(0..=1 + level / 3);
        let pieces = &DEALT_PIECES[..DEALT_PIECES.len().min(level.div_ceil(2) as usize)];
        let moves = Moves::of(pick(pieces, rng).copied().unwrap_or(ChessPiece::King));
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| [row, column]));
        let mut blocked = Vec::new();
        for cell in cells.skip(1) {
            if rng.random_ratio(1, 7) {
                blocked.push(cell);
            }
        }
        let spec = GridSpec::new(rows, columns, moves, &blocked);
        spec.and_then(|spec| Self::new(spec.into(), TOP_LEFT)).expect("the start is never blocked")
    }

    /// The learner must judge every cell, so the grid is cut down to the size of an easier level.
    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        let Self { spec: smaller, .. } = Self::deal(level.div_ceil(2), rng);
        self.resized(smaller.rows, smaller.columns).unwrap_or(self)
    }

    fn heading(&self) -> Message {
        self.spec.moves.piece().map_or_else(
            || game_message(Self::NAME, "title"),
            |piece| msg!("grid-heading", piece = name_of(piece)),
        )
    }

    fn short_rule(&self) -> Message {
        msg!("grid-short-rule", ways = self.ways())
    }

    fn full_rule(&self) -> Message {
        msg!("grid-full-rule", ways = self.ways())
    }

    fn state_in_words(&self) -> Message {
        let (rows, columns, at) = (self.spec.rows, self.spec.columns, cell(self.at.numbers()));
        let mut blocked =
            Vec::from_iter(self.spec.blocked_cells().take(MAX_BLOCKED_NAMED + 1).map(cell));
        let blocked = match blocked.len() {
            0 => return msg!("grid-setting", rows, columns, at),
            1..=MAX_BLOCKED_NAMED => Message::all_of(blocked),
            _ => {
                blocked[MAX_BLOCKED_NAMED] = "...".into();
                Message::joined(blocked, ", ")
            }
        };
        msg!("grid-setting-blocked", rows, columns, at, blocked)
    }

    fn move_phrase(&self, to: MoveArgs) -> Message {
        msg!("grid-move", row = to[0], column = to[1])
    }
}

const MAX_BLOCKED_NAMED: usize = 8;

fn cell([row, column]: [u64; 2]) -> Message {
    msg!("grid-cell", row, column)
}

impl Mover {
    fn in_words(self) -> Message {
        let step = match self {
            Self::Piece(piece) => return msg!("grid-way-of-piece", piece = name_of(piece)),
            Self::Own(step) => step,
        };
        let (rows, columns) = (step.down.unsigned_abs(), step.right.unsigned_abs());
        let way = match (step.down, step.right) {
            (0, _) => msg!("grid-way-right", columns),
            (_, 0) => msg!("grid-way-down", rows),
            (..0, _) => msg!("grid-way-up-right", rows, columns),
            (_, ..0) => msg!("grid-way-down-left", rows, columns),
            _ => msg!("grid-way-down-right", rows, columns),
        };
        if step.times > 1 { msg!("grid-way-repeated", way, times = step.times) } else { way }
    }
}

impl GridGame {
    fn ways(&self) -> Message {
        let ways = self.spec.moves.movers().iter().map(|mover| mover.in_words());
        ways.reduce(|first, second| msg!("rules-either-move", first, second)).unwrap_or_default()
    }
}
