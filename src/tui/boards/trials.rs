//! The moves that a learner is trying, each with what the reply left: `0 2 3 › ◎ 0 2 2`.

use super::wins::short_name;
use crate::coach::Trial;
use crate::i18n::{centred, msg, width};
use crate::position::Position;
use crate::tui::kit::{Pane, Surface, Tone, chip};

const LINK: &str = " ›";
const MOST_IN_A_ROW: usize = 3;
const GAP: usize = 2;
const WIDE_GAP: usize = 5;
const UNKNOWN: &str = "?";

/// The width of a position's name, and of a whole trial.
fn widths(start: &Position) -> (usize, usize) {
    let name = width(short_name(start).unwrap_or_default());
    (name, 1 + 2 * name + chip::PADDING + width(LINK) + width(chip::trap_text("")))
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
    pane.centre(0, msg!("board-trials", tried, all = trials.len()), Tone::Faint);
    for (y, row) in (2..).step_by(2).zip(trials.chunks(per_row(pane.width(), start, trials))) {
        let mut line = pane.rows(y, 1);
        let gap = if row.len() * (trial_width + WIDE_GAP) <= line.width() { WIDE_GAP } else { GAP };
        let areas = line.centre_columns(&vec![trial_width; row.len()], gap as u16);
        for (area, trial) in areas.into_iter().zip(row) {
            let mut pane = line.at(area);
            let left = name(&trial.left).unwrap_or_else(|| UNKNOWN.into());
            let left = format!("{}{LINK}", centred(left, name_width));
            let x = pane.put_on(0, 0, format!(" {left}"), Surface::Tile, Tone::Strong);
            match name(&trial.answered) {
                Some(trap) => chip::solid(&mut pane, x, 0, chip::trap_text(trap), Tone::Rival),
                None => {
                    let width = trial_width - x - chip::PADDING;
                    chip::quiet(&mut pane, x, 0, centred(UNKNOWN, width))
                }
            };
        }
    }
}
