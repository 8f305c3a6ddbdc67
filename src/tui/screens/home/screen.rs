//! The home screen's layout, and where its keys lead.

use ratatui::layout::Constraint::{Fill, Length, Percentage};

use super::items::{Item, STOPS_IN_VIEW, TILES, TRACKS, TrackRow, track_rows};
use super::lead::Lead;
use crate::coach::Progress;
use crate::i18n::{Message, msg, width};
use crate::play::Preset;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Focus, Hit, Pane, Surface, Tile, Tone, glyphs};
use crate::tui::navigation::{Destination, Go, SetupFor};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::track::Track;

/// Around the name on a tile: if all the tiles fit one row that way, and if not.
const TILE_PADDINGS: [usize; 3] = [6, 4, 2];
/// A lower pane has tiles of one row.
const LEAST_HEIGHT_FOR_TALL_TILES: usize = 20;
const MAX_SIZE: (usize, usize) = (116, 32);
/// The item of the next thing to do. The tracks follow it, and then the tiles.
const LEAD: usize = 0;
const FIRST_TRACK: usize = 1;
const FIRST_TILE: usize = FIRST_TRACK + TRACKS.len();
const LAST_TILE: usize = FIRST_TILE + TILES.len() - 1;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Open,
}

#[derive(Default)]
pub struct HomeScreen {
    selected: usize,
    lead: Lead,
    progress: Progress,
    tracks: Vec<TrackRow>,
}

impl HomeScreen {
    /// `None` for the lead.
    fn item(&self) -> Option<Item> {
        TRACKS.into_iter().chain(TILES).nth(self.selected.checked_sub(FIRST_TRACK)?)
    }

    fn steer(&mut self, motion: Motion) {
        use Motion::{Down, Left, Right, Up};
        self.selected = match (self.selected, motion) {
            (LEAD, Down) | (LAST_TILE, Right) => FIRST_TILE,
            (LEAD, Left | Up) => FIRST_TRACK,
            (FIRST_TILE, Left) => LAST_TILE,
            (tile @ FIRST_TILE.., Left) => tile - 1,
            (tile @ FIRST_TILE.., Right) => tile + 1,
            (FIRST_TILE.., Up) | (_, Right) => LEAD,
            (track @ ..FIRST_TILE, Up) => track - 1,
            (track @ ..FIRST_TILE, Down) => track + 1,
            (same, _) => same,
        };
    }

    fn draw_tracks(&self, pane: &mut Pane) {
        let areas = pane.split_rows([Fill(1); TRACKS.len()]);
        for (index, (area, (item, row))) in
            (FIRST_TRACK..).zip(areas.into_iter().zip(TRACKS.iter().zip(&self.tracks)))
        {
            let (mut pane, is_selected) = (pane.at(area), self.selected == index);
            pane.hit_anywhere(Hit::Item(index));
            let mut x = 0;
            if is_selected {
                pane.focus(0, 0, Focus::Row);
                x = pane.put(0, 0, glyphs::POINTER, Tone::You) + 1;
            }
            x = pane.put(x, 0, item.name(), if is_selected { Tone::You } else { Tone::Strong }) + 2;
            if x + width(&row.note) <= pane.width() {
                pane.put(x, 0, &row.note, Tone::Faint);
            }
            let height = if pane.height() > 5 { 4 } else { 2 };
            Track { places: STOPS_IN_VIEW, ..Track::of(&row.stops) }
                .draw(&mut pane.rows(1, height));
        }
    }

    /// The tiles in as few rows as will hold them, each as its index and width.
    fn tile_rows(room: usize) -> Vec<Vec<(usize, usize)>> {
        let widths = |padding: usize| TILES.map(|tile| width(tile.name()) + padding);
        let fits =
            |&padding: &usize| widths(padding).iter().sum::<usize>() + TILES.len() <= room + 1;
        let padding = TILE_PADDINGS.into_iter().find(fits);
        let per_row = if padding.is_some() { TILES.len() } else { TILES.len() / 2 };
        let widths = padding.map_or([(room + 1) / per_row - 1; TILES.len()], widths);
        let tiles = Vec::from_iter(widths.into_iter().enumerate());
        tiles.chunks(per_row).map(<[_]>::to_vec).collect()
    }

    fn draw_tile_row(&self, pane: &mut Pane, tiles: &[(usize, usize)]) {
        let spare =
            (pane.width() + 1).saturating_sub(tiles.iter().map(|(_, width)| width + 1).sum());
        let widths =
            Vec::from_iter(tiles.iter().map(|(_, width)| width + spare / tiles.len() / 2 * 2));
        for (area, &(tile, _)) in pane.centre_columns(&widths, 1).into_iter().zip(tiles) {
            let (mut pane, is_selected) = (pane.at(area), self.selected == FIRST_TILE + tile);
            let surface = if is_selected { Surface::Solid(Tone::You) } else { Surface::Tile };
            Tile::new(TILES[tile].name(), surface, Tone::Plain).draw(&mut pane);
            pane.hit_anywhere(Hit::Item(FIRST_TILE + tile));
            if is_selected {
                let start = pane.width().saturating_sub(width(TILES[tile].name())) / 2;
                pane.focus(start, Tile::label_row(pane.height()), Focus::Item);
            }
        }
    }
}

impl Screen for HomeScreen {
    fn title(&self) -> Title {
        let stars = self.progress.ladder.all_stars();
        let earned = if stars > 0 { format!("{} {stars}", glyphs::STAR) } else { String::new() };
        Title::new(env!("CARGO_PKG_NAME").into()).with_detail(earned.into())
    }

    fn about(&self) -> Vec<Message> {
        vec![
            msg!("menu-about"),
            concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION")).into(),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        self.progress = context.saver.progress();
        self.lead.refresh(&self.progress, context);
        self.tracks = track_rows(&self.progress, context);
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut pane = pane.middle(MAX_SIZE.0, MAX_SIZE.1);
        let rows = Self::tile_rows(pane.width());
        let is_tall = pane.height() >= LEAST_HEIGHT_FOR_TALL_TILES + 3 * (rows.len() - 1);
        let tile_height = if is_tall { 3 } else { 2 };
        let [_, main, _, tiles, _] = pane.split_rows([
            Length(1),
            Fill(1),
            Length(1),
            Length((rows.len() * tile_height) as u16),
            Length(is_tall.into()),
        ]);
        let [tracks, side] = pane.at(main).split_columns([Fill(1), Percentage(46)], 2);
        self.draw_tracks(&mut pane.at(tracks));
        let mut side = pane.at(side);
        match self.item() {
            Some(item) => item.preview(&self.progress).draw(&mut side, Tone::Faint),
            None => {
                self.lead.preview.draw(&mut side, Tone::You);
                side.focus(2, 1, Focus::Row);
            }
        }
        side.hit_anywhere(Hit::Item(self.selected));
        for (y, row) in (0..).step_by(tile_height).zip(&rows) {
            self.draw_tile_row(&mut pane.at(tiles).rows(y, if is_tall { 3 } else { 1 }), row);
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let Hit::Item(index) = hit else { return Go::Stay };
        self.selected = index;
        self.act(Action::Open, context)
    }

    fn paste(&mut self, text: &str) -> Go {
        Preset::or_position(text)
            .map_or(Go::Stay, |position| Go::open(Destination::Setup(SetupFor::Position(position))))
    }
}

impl Actions for HomeScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        // The panel's heading names the action, and the footer has it without its capital.
        let heading = self.lead.preview.heading.to_string().to_lowercase().into();
        let open = if self.selected == LEAD { heading } else { msg!("key-open") };
        vec![
            on(Key::Enter, Action::Open, msg!("menu-open-help")).footer(open),
            on_motion(Keys::Arrows, Action::Move, msg!("menu-choose-help"))
                .footer(msg!("key-choose")),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        if let Action::Move(motion) = action {
            self.steer(motion);
            return Go::Stay;
        }
        // Whatever was opened, Enter next goes on with what is to be done then.
        let item = self.item();
        self.selected = LEAD;
        match item {
            Some(item) => Go::open(item.destination(context)),
            None => Go::open(self.lead.follow(context)),
        }
    }
}
