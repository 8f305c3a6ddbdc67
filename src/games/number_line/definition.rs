//! The number line's notation, random starts, sentences and board.

use rand::RngExt;

use super::rules::NumberLine;
use crate::i18n::{Message, msg};
use crate::rules::{
    Board, Cell, Definition, Difficulty, Edit, Ending, GameArgs, GameOption, MAX_NUMBER, MoveArgs,
    NumberLineShape, OptionKind, ParseError, RangeSet, Rng, Shape, members_in_words,
};

const DEFAULT_STEP: u64 = 3;

impl Definition for NumberLine {
    const NAME: &'static str = "count";
    const OPTIONS: &'static [GameOption] = &[
        GameOption { name: "step", kind: OptionKind::Number, example: "3" },
        GameOption { name: "blocked", kind: OptionKind::List, example: "2,4-5" },
        GameOption { name: "at", kind: OptionKind::Number, example: "1" },
    ];

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let [end] = args.exactly(msg!("count-expected"))?;
        let step = args.number("step").unwrap_or(DEFAULT_STEP);
        let blocked = args.list("blocked").unwrap_or_default();
        Self::new(end, step, blocked, args.number("at").unwrap_or(0))
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let end = 4 + 4 * level + rng.random_range(0..=2 + level);
        let step = rng.random_range(2 + level / 5..=3 + level / 3);
        let mut blocked = Vec::new();
        let mut run = 0;
        for cell in 1..=end {
            // A run of blocked cells as long as the step would be a wall, and end the game early.
            if level > 1 && run + 1 < step && rng.random_ratio(1, 4) {
                blocked.push(cell);
                run += 1;
            } else {
                run = 0;
            }
        }
        Self::new(end, step, RangeSet::of(blocked), 0)
            .expect("only cells from 1 to the end are blocked")
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        msg!("count-move", number = legal[0])
    }

    fn heading(&self) -> Message {
        msg!("count-heading", end = self.end())
    }

    fn short_rule(&self) -> Message {
        msg!("count-short-rule", step = self.step())
    }

    fn full_rule(&self) -> Message {
        msg!("count-full-rule", step = self.step())
    }

    /// Naming the finish in front of a wall would give away what drills ask for.
    fn ending_phrase(&self, ending: Ending) -> Message {
        if self.finish() == self.end() {
            msg!("count-ending", end = self.end(), ending)
        } else {
            msg!("count-ending-early", ending)
        }
    }

    fn state_in_words(&self) -> Message {
        let (end, at) = (self.end(), self.at());
        if self.blocked().is_empty() {
            return msg!("count-setting", end, at);
        }
        let blocked = members_in_words(self.blocked(), Message::all_of);
        msg!("count-setting-blocked", end, at, blocked)
    }
}

impl Board for NumberLine {
    fn shape(&self) -> Shape<'_> {
        Shape::NumberLine(NumberLineShape {
            end: self.end(),
            at: self.at(),
            step: self.step(),
            reach: self.reach(),
            finish: self.finish(),
            blocked: self.blocked(),
        })
    }

    fn at_cell(&self, cell: Cell) -> Option<Self> {
        self.standing_on(cell.first)
    }

    fn edited(&self, edit: Edit) -> Option<Self> {
        let (mut end, mut step, mut blocked) = (self.end(), self.step(), self.blocked().clone());
        match edit {
            Edit::ToggleBlocked(cell) => blocked = blocked.toggled(cell.first),
            Edit::Lengthen => end = MAX_NUMBER.min(end + 1),
            Edit::Shorten => (blocked, end) = (blocked.without(end..=end), end.checked_sub(1)?),
            Edit::LongerStep => step = MAX_NUMBER.min(step + 1),
            Edit::ShorterStep => step -= 1,
            Edit::StartAt(_) | Edit::AddRow | Edit::RemoveRow | Edit::NextChessPiece => {
                return None;
            }
        }
        Self::new(end, step, blocked, self.at()).ok()
    }
}
