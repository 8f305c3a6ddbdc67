//! Reading and dealing a grid.

use rand::RngExt;

use super::rules::GridGame;
use super::spec::GridSpec;
use super::steps::Moves;
use crate::i18n::{Message, msg, quote};
use crate::rules::{
    ChessPiece, Deal, Difficulty, GameArgs, Listing, OptionKind, ParseError, Rng, pick, read_number,
};

const TOP_LEFT: [u64; 2] = [1, 1];
/// One more comes into the deals every other level.
const DEALT_PIECES: [ChessPiece; 4] =
    [ChessPiece::King, ChessPiece::Rook, ChessPiece::Queen, ChessPiece::Knight];

fn read_cell(entry: &str) -> Result<[u64; 2], ParseError> {
    match entry.split_once(':').filter(|(_, column)| !column.is_empty()) {
        Some((row, column)) => Ok([read_number(row)?, read_number(column)?]),
        None => Err(ParseError::new(msg!("grid-not-a-cell", word = quote(entry)))),
    }
}

impl Listing for GridGame {
    const NAME: &'static str = "grid";
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[
        ("moves", OptionKind::Entries),
        ("blocked", OptionKind::Entries),
        ("at", OptionKind::Entries),
    ];

    fn title() -> Message {
        msg!("grid-title")
    }

    fn blurb() -> Message {
        msg!("grid-blurb")
    }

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
}

impl Deal for GridGame {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let rows = 3 + level / 2 + rng.random_range(0..=1);
        let columns = 4 + level / 2 + rng.random_range(0..=1 + level / 3);
        let pieces = &DEALT_PIECES[..DEALT_PIECES.len().min(level.div_ceil(2) as usize)];
        let moves = Moves::of(pick(pieces, rng).copied().unwrap_or(ChessPiece::King));
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| [row, column]));
        let blocked = Vec::from_iter(cells.skip(1).filter(|_| rng.random_ratio(1, 7)));
        let spec = GridSpec::new(rows, columns, moves, &blocked);
        spec.and_then(|spec| Self::new(spec.into(), TOP_LEFT)).expect("the start is never blocked")
    }

    /// Every cell is to be judged, so it is the size of an easier deal.
    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        let Self { spec: smaller, .. } = Self::deal(level.div_ceil(2), rng);
        self.resized(smaller.rows, smaller.columns).unwrap_or(self)
    }
}
