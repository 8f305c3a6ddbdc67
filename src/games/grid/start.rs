//! Reading and dealing a grid.

use rand::RngExt;

use super::ground::Ground;
use super::rules::GridGame;
use super::steps::Moves;
use crate::rules::{
    Deal, Dice, Fields, Figure, Level, Listing, OptionKind, ParseError, pick, read_number,
};
use crate::words::{Message, msg, quote};

const TOP_LEFT: [u64; 2] = [1, 1];
/// One more comes into the deals every other level.
const DEALT_PIECES: [Figure; 4] = [Figure::King, Figure::Rook, Figure::Queen, Figure::Knight];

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

    fn read(mut fields: Fields) -> Result<Self, ParseError> {
        let moves =
            fields.entries("moves").map_or(Ok(Moves::of(Figure::King)), |all| Moves::read(&all))?;
        let blocked = fields.entries("blocked").unwrap_or_default();
        let blocked =
            blocked.iter().map(|entry| read_cell(entry)).collect::<Result<Vec<_>, _>>()?;
        let at = match fields.entries("at").as_deref() {
            None => TOP_LEFT,
            Some([cell]) => read_cell(cell)?,
            Some(_) => return Err(ParseError::new(msg!("grid-one-start"))),
        };
        let [rows, columns] = fields.exactly(msg!("grid-expected"))?;
        Self::new(Ground::new(rows, columns, moves, &blocked)?.into(), at)
    }
}

impl Deal for GridGame {
    fn deal(level: Level, dice: &mut Dice) -> Self {
        let rows = 3 + level / 2 + dice.random_range(0..=1);
        let columns = 4 + level / 2 + dice.random_range(0..=1 + level / 3);
        let pieces = &DEALT_PIECES[..DEALT_PIECES.len().min(level.div_ceil(2) as usize)];
        let moves = Moves::of(pick(pieces, dice).copied().unwrap_or(Figure::King));
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| [row, column]));
        let blocked = Vec::from_iter(cells.skip(1).filter(|_| dice.random_ratio(1, 7)));
        let ground = Ground::new(rows, columns, moves, &blocked);
        ground
            .and_then(|ground| Self::new(ground.into(), TOP_LEFT))
            .expect("the start is never blocked")
    }

    /// Every cell is to be judged, so it is the size of an easier deal.
    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        let Self { ground: smaller, .. } = Self::deal(level.div_ceil(2), dice);
        self.resized(smaller.rows, smaller.columns).unwrap_or(self)
    }
}
