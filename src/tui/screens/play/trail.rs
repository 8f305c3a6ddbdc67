//! The last positions of a game as a row of chips, with the traps among them in green.

use crate::i18n::{Message, centred, width};
use crate::play::{Game, Player, Review};
use crate::tui::boards::short_name;
use crate::tui::kit::{Pane, Tone, chip};

/// The chips, and the names of the players under them.
pub const HEIGHT: usize = 2;
/// More would not fit in any window.
const MAX_MOVES: usize = 12;
const LINK: &str = " › ";

struct Step {
    text: Message,
    /// Who moved there. Nobody did to the start.
    by: Option<Player>,
    is_trap: bool,
}

impl Step {
    fn chip_text(&self) -> String {
        if self.is_trap { chip::trap_text(&self.text) } else { self.text.to_string() }
    }

    fn width(&self) -> usize {
        let name = self.by.map_or(0, |player| width(player.label()));
        (width(self.chip_text()) + chip::PADDING).max(name.saturating_sub(2))
    }
}

pub struct Trail(Vec<Step>);

impl Trail {
    pub fn of(game: &Game, review: &Review) -> Self {
        let (record, first) = (game.record(), game.plies().saturating_sub(MAX_MOVES));
        // A position that has no short name is not replayed, since it may be huge.
        let mut position =
            short_name(&record.start).map(|_| game.rewound(first).position().clone());
        let start = if first == 0 { short_name(&record.start) } else { None };
        let mut steps =
            Vec::from_iter(start.map(|text| Step { text: text.into(), by: None, is_trap: false }));
        for (ply, played) in review.plies.iter().enumerate().skip(first) {
            position = position.map(|position| position.after(played.played));
            let name = position.as_ref().and_then(short_name);
            steps.push(Step {
                text: name.map_or_else(|| game.brief(ply).clone(), Message::from),
                by: Some(played.by),
                is_trap: review.leaders[ply + 1] == played.by,
            });
        }
        Self(steps)
    }

    /// The last steps that fit, and their width.
    fn fitting(&self, room: usize) -> (&[Step], usize) {
        let needed = |steps: &[Step]| {
            steps
                .iter()
                .map(|step| step.width() + width(LINK))
                .sum::<usize>()
                .saturating_sub(width(LINK))
        };
        let mut endings = (0..=self.0.len()).map(|first| &self.0[first..]);
        let steps = endings.find(|steps| needed(steps) + 2 <= room).unwrap_or_default();
        (steps, needed(steps))
    }

    pub fn width(&self, room: usize) -> usize {
        self.fitting(room).1
    }

    pub fn draw(&self, pane: &mut Pane) {
        let (steps, needed) = self.fitting(pane.width());
        let mut x = (pane.width() - needed) / 2;
        for (index, step) in steps.iter().enumerate() {
            if index > 0 {
                x = pane.put(x, 0, LINK, Tone::Faint);
            }
            let text = centred(step.chip_text(), step.width() - chip::PADDING);
            match step.by {
                Some(Player::Computer) if step.is_trap => {
                    chip::solid(pane, x, 0, text, Tone::Rival)
                }
                _ if step.is_trap => chip::solid(pane, x, 0, text, Tone::Good),
                _ => chip::quiet(pane, x, 0, text),
            };
            if let Some(player) = step.by {
                pane.put_around(x + step.width() / 2, 1, player.label(), player.into());
            }
            x += step.width();
        }
    }
}
