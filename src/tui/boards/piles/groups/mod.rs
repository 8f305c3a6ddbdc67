//! Small Nim heaps in groups of 16, 8, 4, 2 and 1, with a column for each size of group. A position
//! loses when the groups of every column pair off.

mod heap;
mod layout;
mod side;
mod splitting;

use layout::{Column, GAP, Layout, TRIM_HEIGHT};

use super::binary::parity;
use super::pile::Pile;
use super::row_layout::{BoardRow, LABEL_PADDING, largest_pile, rows_of};
use super::scroll::InView;
use crate::explain;
use crate::i18n::{centred, msg, width};
use crate::rules::Shape;
use crate::tui::boards::scene::{Picking, Scene};
use crate::tui::boards::view::View;
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::Tone;

/// What the columns say about the scene's subject.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// It is still a question.
    Hidden,
    /// The learner's answer to it so far.
    Picked(u64),
    NimSum(u64),
    /// At the end of misère play only single stones count: whether they are odd, once there are no
    /// others.
    Singles(Option<u64>),
}

impl Reading {
    fn of(scene: &Scene) -> Self {
        if let Some(Picking::Columns(picked)) = scene.picking {
            return Self::Picked(picked);
        }
        if !scene.nim_sum {
            return Self::Hidden;
        }
        let subject = scene.subject();
        match scene.strategy.and_then(|strategy| Some((strategy, strategy.nim_sum(subject)?))) {
            None => Self::Hidden,
            Some((strategy, sum)) if explain::nim_sum_misleads(strategy, subject) => {
                Self::Singles((largest_pile(subject) <= 1).then_some(sum))
            }
            Some((_, sum)) => Self::NimSum(sum),
        }
    }

    /// 1 if a column is odd and 0 if it is even, unless it does not count.
    fn parity(self, group: u64) -> Option<u64> {
        match self {
            Self::NimSum(sum) => Some(u64::from(sum & group != 0)),
            Self::Singles(odd) if group == 1 => odd,
            Self::Picked(picked) => (picked & group != 0).then_some(1),
            Self::Singles(_) | Self::Hidden => None,
        }
    }

    /// The groups that stand out, added up.
    fn unpaired(self) -> u64 {
        match self {
            Self::NimSum(sum) | Self::Singles(Some(sum)) => sum,
            _ => 0,
        }
    }
}

/// Says whether the scene has such heaps, and whether they fit.
pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) -> bool {
    let (Some(Shape::Piles(piles)), true) = (scene.position.shape(), scene.groups) else {
        return false;
    };
    if let Some(Picking::Groups(picked)) = scene.picking {
        return splitting::draw(pane, scene, picked);
    }
    let caption = usize::from(scene.nim_sum && scene.position.ending.is_misere());
    let (rows, room) =
        (rows_of(scene.position), pane.height().saturating_sub(TRIM_HEIGHT + caption));
    let Some(layout) = Layout::choose(scene, rows.len(), pane, room) else { return false };
    let (shown, reading) = (InView::new(scene, &rows, room, view), Reading::of(scene));
    let pitch = layout.height + layout.style.gap;
    let inside = (shown.rows.len() * pitch).saturating_sub(layout.style.gap) + shown.rest_height();
    // Large stones would touch the frames.
    let air = usize::from(reading != Reading::Hidden && layout.style.gap > 0 && inside + 2 <= room);
    let bottom = 1 + inside + 2 * air;

    let mut block = pane.middle(usize::MAX, bottom + 1 + caption);
    if let Reading::Singles(_) = reading {
        block.centre(bottom + 1, msg!("board-misere-ending"), Tone::Strong);
    } else if caption > 0 {
        block.centre(bottom + 1, msg!("board-misere-for-now"), Tone::Faint);
    }
    // The notes may use the right margin too.
    let mut pane = block.part((block.width() - layout.width()) / 2, 0, usize::MAX, usize::MAX);
    draw_columns(&mut pane, &layout, reading, bottom);
    for (y, &row) in (1 + air..).step_by(pitch).zip(shown.rows) {
        if let BoardRow::Pile(id) = row {
            let (pile, mut lines) =
                (Pile::new(scene, piles, id), pane.rows(y, pitch.min(bottom - y)));
            heap::draw(&mut lines, scene, &layout, &pile, reading.unpaired());
        }
    }
    shown.draw_rest(&mut pane, bottom - 1);
    if scene.picking.is_some() {
        for column in &layout.columns {
            pane.hit(
                column.x,
                0,
                column.width + 1,
                bottom + 1,
                Hit::Key(Key::of_digit(column.group)),
            );
        }
    }
    if layout.named && matches!(reading, Reading::NimSum(_)) {
        pane.put(LABEL_PADDING - 1, bottom, msg!("board-group-count"), Tone::Faint);
    }
    let end = layout.columns_end() + layout.binary;
    if layout.binary > 0 {
        pane.put_before(end, 0, msg!("board-binary"), Tone::Faint);
    }
    if let (Reading::NimSum(sum), true) = (reading, scene.binary) {
        if layout.binary > 0 {
            heap::draw_digits(&mut pane, &layout, bottom, sum, sum);
        }
        let text = msg!("board-nim-sum-is", sum);
        if end + GAP + width(&text) <= pane.width() {
            pane.put(end + GAP, bottom, text, scene.verdict_tone());
        }
    }
    true
}

/// Names each column at the top, says odd or even at the `bottom`, and frames the odd ones.
fn draw_columns(pane: &mut Pane, layout: &Layout, reading: Reading, bottom: usize) {
    let (frame_tone, label_tone) = match reading {
        Reading::Picked(_) => (Tone::Chosen, Tone::Chosen),
        _ => (Tone::Plain, Tone::Strong),
    };
    for &Column { group, ref name, x, width: inner } in &layout.columns {
        let digit = reading.parity(group);
        let labels = [(0, name.clone()), (bottom, digit.map(parity).unwrap_or_default())];
        if digit != Some(1) {
            for (y, label) in labels {
                pane.put(x + 1, y, centred(label, inner), Tone::Faint);
            }
            continue;
        }
        let joined = reading.parity(2 * group) == Some(1);
        let corners =
            [[if joined { "┬" } else { "╭" }, "╮"], [if joined { "┴" } else { "╰" }, "╯"]];
        for ((y, label), [left, right]) in labels.into_iter().zip(corners) {
            pane.put(x, y, [left, &"─".repeat(inner), right].concat(), frame_tone);
            let spare = inner - width(&label);
            let text = centred(&label, inner - spare + 2 * usize::from(spare >= 2));
            pane.put(x + 1 + (spare / 2).saturating_sub(1), y, text, label_tone);
        }
        for side in [x, x + inner + 1] {
            pane.stack(side, 1, bottom - 1, "│", frame_tone);
        }
    }
}
