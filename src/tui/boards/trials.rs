//! The moves that a learner is trying, each with what the reply left: `0 2 3 › ◎ 0 2 2`.

use super::wins::short_name;
use crate::coach::Trial;
use crate::i18n::{centred, msg, width};
use crate::position::Position;
use crate::tui::kit::{Pane, Tone, chip};

const LINK: &str = " › ";
const GAP: usize = 3;
const UNKNOWN: &str = "?";

/// The width of a position's name, and of a whole trial.
fn widths(start: &Position) -> (usize, usize) {
    let name = width(short_name(start).unwrap_or_default());
    (name, 2 * (name + chip::PADDING) + width(LINK) + width(chip::trap_text("")))
}

/// How many go in a row, in rows that are as even as can be.
fn per_row(room: usize, start: &Position, trials: &[Trial]) -> usize {
    let most = ((room + GAP) / (widths(start).1 + GAP)).max(1);
    trials.len().div_ceil(trials.len().div_ceil(most).max(1)).max(1)
}

/// Each row has a line above it: the first for the heading, and the others to keep chips apart.
pub fn height(room: usize, start: &Position, trials: &[Trial]) -> usize {
    2 * trials.len().div_ceil(per_row(room, start, trials))
}

pub fn draw(pane: &mut Pane, start: &Position, trials: &[Trial]) {
    let (name_width, trial_width) = widths(start);
    let name = |position: &Option<Position>| position.as_ref().and_then(short_name);
    let tried = trials.iter().filter(|trial| trial.answered.is_some()).count();
    let heading = msg!(
        "board-trials",
        start = short_name(start).unwrap_or_default(),
        tried,
        all = trials.len()
    );
    pane.centre(0, heading, Tone::Faint);
    for (y, row) in (1..).step_by(2).zip(trials.chunks(per_row(pane.width(), start, trials))) {
        let mut line = pane.rows(y, 1);
        let areas = line.centre_columns(&vec![trial_width; row.len()], GAP as u16);
        for (area, trial) in areas.into_iter().zip(row) {
            let mut pane = line.at(area);
            let left = name(&trial.left).unwrap_or_else(|| UNKNOWN.into());
            let x = chip::quiet(&mut pane, 0, 0, centred(left, name_width));
            let x = pane.put(x, 0, LINK, Tone::Faint);
            match name(&trial.answered) {
                Some(trap) => chip::solid(&mut pane, x, 0, chip::trap_text(trap), Tone::Rival),
                None => pane.put(x, 0, UNKNOWN, Tone::You),
            };
        }
    }
}
