//! A row of stops joined by a line: levels, lessons, or the games of a day.

use super::stars;
use crate::coach::{Chapter, Progress, Stop};
use crate::i18n;
use crate::tui::kit::{Focus, Hit, Pane, Surface, Tile, Tone, glyphs};

const WIDEST_TILE: usize = 7;
const LONGEST_LINK: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    Done,
    Failed,
    /// The one to take next.
    Next,
    Ahead,
}

/// One stop as it is drawn.
pub struct Marker {
    /// Such as its number. If this is empty, its tile has just a sign of how it stands.
    pub name: String,
    pub standing: Standing,
    pub stars: Option<u32>,
}

impl Marker {
    pub fn new(name: impl ToString, standing: Standing) -> Self {
        Self { name: name.to_string(), standing, stars: None }
    }

    /// The stops of a chapter. A game of the match has a crown until it is next.
    pub fn of_chapter(chapter: &Chapter, progress: &Progress, next: Option<Stop>) -> Vec<Self> {
        let marker = |&stop: &Stop| {
            let (sign, standing) = match stop {
                _ if progress.has_passed(stop) => ("", Standing::Done),
                _ if next == Some(stop) => ("", Standing::Next),
                _ if stop.is_match() => (glyphs::CROWN, Standing::Ahead),
                _ => ("", Standing::Ahead),
            };
            let stars = match stop {
                Stop::Level(level) if !stop.is_match() => progress.ladder.stars(level),
                _ => 0,
            };
            Self { stars: (stars > 0).then_some(stars), ..Self::new(sign, standing) }
        };
        chapter.stops.iter().map(marker).collect()
    }

    fn tile(&self, width: usize, index: usize, selected: Option<usize>) -> Tile {
        let (is_selected, has_selection) = (selected == Some(index), selected.is_some());
        let (sign, surface) = match self.standing {
            Standing::Done => (glyphs::TICK, Surface::Solid(Tone::Good)),
            Standing::Failed if has_selection && !is_selected => {
                (glyphs::CROSS, Surface::Tint(Tone::Bad))
            }
            Standing::Failed => (glyphs::CROSS, Surface::Solid(Tone::Bad)),
            // Amber is for the selected stop, if there is one.
            Standing::Next if has_selection => ("▶", Surface::Tint(Tone::You)),
            Standing::Next => ("▶", Surface::Solid(Tone::You)),
            Standing::Ahead => (glyphs::DOT, Surface::Tile),
        };
        let (sign, name) = (if is_selected { "▶" } else { sign }, &self.name);
        let label = match width.saturating_sub(i18n::width(name)) {
            _ if name.is_empty() => sign.into(),
            _ if sign == glyphs::DOT => name.clone(),
            0 => name.clone(),
            1..=3 => format!("{sign}{name}"),
            _ => format!("{sign} {name}"),
        };
        let is_highlighted = is_selected && self.standing != Standing::Failed;
        Tile::new(
            label,
            if is_highlighted { Surface::Solid(Tone::You) } else { surface },
            if name.is_empty() { Tone::Backdrop } else { Tone::Faint },
        )
    }
}

/// Stops that share a row, spaced as if there were at least `places` of them.
pub struct Track<'a> {
    pub stops: &'a [Marker],
    pub places: usize,
    pub selected: Option<usize>,
    /// The item that a click on the first stop gives, if each stop is one.
    pub first_item: Option<usize>,
}

impl<'a> Track<'a> {
    pub fn of(stops: &'a [Marker]) -> Self {
        Self { stops, places: stops.len(), selected: None, first_item: None }
    }

    /// The widths of a tile and of the link after it, in a pane of this width.
    fn widths(&self, room: usize) -> (usize, usize) {
        let pitch = ((room + 1) / self.places.max(1)).clamp(2, WIDEST_TILE + LONGEST_LINK);
        let tile = ((pitch - 1 - pitch / 5) | 1).min(pitch - 1);
        (tile, pitch - tile)
    }

    pub fn width(&self, room: usize) -> usize {
        let (tile, link) = self.widths(room);
        (self.places * (tile + link)).saturating_sub(link)
    }

    /// The tiles are tall in a pane of three rows or more, and the stars go under them.
    pub fn draw(&self, pane: &mut Pane) {
        self.draw_from(pane, 0);
    }

    pub fn draw_centred(&self, pane: &mut Pane) {
        self.draw_from(pane, pane.width().saturating_sub(self.width(pane.width())) / 2);
    }

    fn draw_from(&self, pane: &mut Pane, left: usize) {
        let ((width, link), height) =
            (self.widths(pane.width()), if pane.height() >= 3 { 3 } else { 1 });
        for (x, (index, stop)) in (left..).step_by(width + link).zip(self.stops.iter().enumerate())
        {
            let (is_selected, y) = (self.selected == Some(index), Tile::label_row(height));
            if index > 0 {
                let is_walked = self.stops[index - 1].standing == Standing::Done
                    && stop.standing != Standing::Ahead;
                let (line, tone) =
                    if is_walked { (glyphs::BAR, Tone::Good) } else { ("─", Tone::Backdrop) };
                pane.put(x - link, y, line.repeat(link), tone);
            }
            let mut tile = stop.tile(width, index, self.selected);
            // Without paint, a low tile has nothing else to show where it begins and ends.
            if height == 1 && !pane.palette.blends() && i18n::width(&tile.label) + 2 <= width {
                tile.label = format!("[{}]", i18n::centred(&tile.label, width - 2));
            }
            tile.draw(&mut pane.part(x, 0, width, height));
            if let Some(earned) = stop.stars {
                stars::draw(&mut pane.part(x, height, width, 1), earned);
            }
            if is_selected {
                pane.focus(x + width / 2, y, Focus::Item);
            }
            if let Some(first) = self.first_item {
                pane.hit(x, 0, width, usize::MAX, Hit::Item(first + index));
            }
        }
    }
}
