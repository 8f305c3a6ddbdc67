//! The moves that a learner is trying, each with what the reply left: `0 2 3 › ◎ 0 2 2`.

use super::wins::short_name;
use crate::coach::Trial;
use crate::i18n::{centred, msg, width};
use crate::position::Position;
use crate::tui::kit::{Pane, Tone, chip};

const LINK: &str = " › ";
const MOST_IN_A_ROW: usize = 3;
const GAP: usize = 2;
const WIDE_GAP: usize = 5;
/// The columns of the link.
const SPREAD: usize = 3;
const UNKNOWN: &str = "?";

/// The width of a position's name, and of a whole trial without its link.
fn widths(start: &Position) -> (usize, usize) {
    let name = width(short_name(start).unwrap_or_default());
    (name, 2 * (name + chip::PADDING) + width(chip::trap_text("")))
}

/// How many go in a row, in rows that are as even as can be.
fn per_row(room: usize, start: &Position, trials: &[Trial]) -> usize {
    let most = ((room + GAP) / (widths(start).1 + GAP)).clamp(1, MOST_IN_A_ROW);
    trials.len().div_ceil(trials.len().div_ceil(most).max(1)).max(1)
}

/// A heading, and a blank line above each row, which keeps the chips apart.
pub fn height(room: usize, start: &Position, trials: &[Trial]) -> usize {
    2 * trials.len().div_ceil(per_row(room, start, trials)) + usize::from(!trials.is_empty())
}

pub fn draw(pane: &mut Pane, start: &Position, trials: &[Trial]) {
    let (name_width, trial_width) = widths(start);
    let name = |position: &Option<Position>| position.as_ref().and_then(short_name);
    let tried = trials.iter().filter(|trial| trial.answered.is_some()).count();
    let (all, from) = (trials.len(), short_name(start).unwrap_or_default());
    pane.centre(0, msg!("board-trials", start = from, tried, all), Tone::Faint);
    for (y, row) in (2..).step_by(2).zip(trials.chunks(per_row(pane.width(), start, trials))) {
        let mut line = pane.rows(y, 1);
        // With room to spare, the two positions are chips of their own.
        let is_roomy = row.len() * (trial_width + SPREAD + WIDE_GAP) <= line.width();
        let (whole, gap) =
            if is_roomy { (trial_width + SPREAD, WIDE_GAP) } else { (trial_width, GAP) };
        let areas = line.centre_columns(&vec![whole; row.len()], gap as u16);
        for (area, trial) in areas.into_iter().zip(row) {
            let mut pane = line.at(area);
            let left = centred(name(&trial.left).unwrap_or_else(|| UNKNOWN.into()), name_width);
            let x = chip::quiet(&mut pane, 0, 0, left);
            let x = if is_roomy { pane.put(x, 0, LINK, Tone::Faint) } else { x };
            match name(&trial.answered) {
                Some(trap) => chip::solid(&mut pane, x, 0, chip::trap_text(trap), Tone::Rival),
                None => {
                    let width = whole - x - chip::PADDING;
                    chip::quiet(&mut pane, x, 0, centred(UNKNOWN, width))
                }
            };
        }
    }
}
