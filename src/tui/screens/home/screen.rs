//! The home screen's layout, and where its keys lead.

use ratatui::layout::Constraint::{Fill, Length, Percentage};

use super::lead::{Lead, preview_of};
use super::tiles::{self, HomeTile};
use crate::coach::{Chapter, Progress, Stop, chapters, path};
use crate::i18n::{Message, msg};
use crate::play::Preset;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Focus, Hit, Pane, Tone, glyphs};
use crate::tui::navigation::{Destination, Go, SetupFor};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::track::{Marker, Track};
use crate::tui::widgets::{Preview, turn};

/// The first page has just the core.
const CHAPTERS_IN_VIEW: usize = 4;
const MOST_STOPS_IN_A_CHAPTER: usize = 6;
/// A lower pane has tiles of one row.
const LEAST_HEIGHT_FOR_TALL_TILES: usize = 22;
const MAX_SIZE: (usize, usize) = (116, 33);
/// What a click gives is 0 for the panel, a stop's number, or this and more for a tile.
const FIRST_TILE_ITEM: usize = 1000;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    TurnPage,
    Open,
    Resume,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Selected {
    #[default]
    Lead,
    Stop(Stop),
    Tile(HomeTile),
}

#[derive(Default)]
pub struct HomeScreen {
    selected: Selected,
    page: usize,
    lead: Lead,
    /// Of what is selected.
    preview: Preview,
    progress: Progress,
}

fn page(index: usize) -> &'static [Chapter] {
    chapters().chunks(CHAPTERS_IN_VIEW).nth(index).unwrap_or_default()
}

fn page_of(stop: Stop) -> usize {
    chapters().iter().take_while(|it| !it.stops.contains(&stop)).count() / CHAPTERS_IN_VIEW
}

impl HomeScreen {
    fn select(&mut self, selected: Selected, context: &Context) {
        self.selected = match selected {
            Selected::Stop(stop) if self.lead.stop() == Some(stop) => Selected::Lead,
            other => other,
        };
        self.preview = match self.selected {
            Selected::Lead => self.lead.preview.clone(),
            Selected::Stop(stop) => preview_of(stop, context),
            Selected::Tile(tile) => tile.preview(&self.progress),
        };
        self.page = self.stop().map_or(self.page, page_of);
    }

    /// The stop that Enter would open.
    fn stop(&self) -> Option<Stop> {
        match self.selected {
            Selected::Lead => self.lead.stop(),
            Selected::Stop(stop) => Some(stop),
            Selected::Tile(_) => None,
        }
    }

    fn tile(&self) -> Option<HomeTile> {
        if let Selected::Tile(tile) = self.selected { Some(tile) } else { None }
    }

    /// Left and right go along the path, or round the tiles. Up and down go round the chapters in
    /// view and the two kinds of tile.
    fn neighbour(&self, motion: Motion) -> Selected {
        use Motion::{Down, Up};
        let in_view = page(self.page);
        let stop_in = |chapter: &Chapter, column: usize| {
            Selected::Stop(chapter.stops[column.min(chapter.stops.len() - 1)])
        };
        let (large, small) = (Selected::Tile(HomeTile::Nim), Selected::Tile(HomeTile::FIRST_SMALL));
        match (self.selected, self.stop(), motion) {
            (Selected::Tile(tile), _, Down) if tile.is_small() => stop_in(&in_view[0], 0),
            (Selected::Tile(tile), _, Up) if tile.is_small() => large,
            (Selected::Tile(_), _, Down) => small,
            (Selected::Tile(_), _, Up) => stop_in(&in_view[in_view.len() - 1], 0),
            (Selected::Tile(tile), ..) => Selected::Tile(turn(HomeTile::ALL, tile, motion)),
            (_, Some(stop), Up | Down) => {
                let row = in_view.iter().take_while(|it| !it.stops.contains(&stop)).count();
                let column = stop.number() - stop.chapter().stops[0].number();
                let next_row = if motion == Up { row.checked_sub(1) } else { Some(row + 1) };
                let chapter = next_row.and_then(|row| in_view.get(row));
                let beyond = if motion == Up { small } else { large };
                chapter.map_or(beyond, |chapter| stop_in(chapter, column))
            }
            (_, Some(stop), _) => {
                let index = stop.number() - 1;
                let next = if motion.is_backwards() { index.saturating_sub(1) } else { index + 1 };
                Selected::Stop(path().nth(next).unwrap_or(stop))
            }
            (_, None, Down) => large,
            (_, None, _) => {
                Selected::Stop(self.progress.next_stop().unwrap_or(in_view[0].stops[0]))
            }
        }
    }

    fn draw_chapters(&self, pane: &mut Pane) {
        // The last chapter needs no blank line under it.
        let pitch = (pane.height() + usize::from(pane.palette.blends())) / CHAPTERS_IN_VIEW;
        let next = self.progress.next_stop();
        for (y, chapter) in (0..).step_by(pitch.max(1)).zip(page(self.page)) {
            let selected = chapter.stops.iter().position(|&stop| Some(stop) == self.stop());
            let tone = if selected.is_some() { Tone::Strong } else { Tone::Plain };
            let after_title = pane.put(0, y, chapter.title(), tone);
            // Only what Enter opens is amber.
            let next = if self.stop() == next { next } else { None };
            let markers = Marker::of_chapter(chapter, &self.progress, next);
            let height = match pitch {
                6.. => 4,
                // Without paint, a tile needs three rows for its outline.
                4.. if !pane.palette.blends() => 3,
                _ => pitch.saturating_sub(2).clamp(1, 2),
            };
            // With no row for the stars under the tiles, the chapter's total goes by its title.
            let stars: u32 = markers.iter().filter_map(|marker| marker.stars).sum();
            if height % 2 == 1 && stars > 0 {
                pane.put(after_title + 2, y, format!("{} {stars}", glyphs::STAR), Tone::You);
            }
            let track = Track {
                places: MOST_STOPS_IN_A_CHAPTER,
                selected,
                first_item: Some(chapter.stops[0].number()),
                ..Track::of(&markers)
            };
            track.draw(&mut pane.rows(y + 1, height));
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
            msg!("ladder-about"),
            concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION")).into(),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        self.progress = context.saver.progress();
        self.lead.refresh(&self.progress, context);
        if self.selected == Selected::Lead {
            self.page = self.progress.next_stop().map_or(0, page_of);
        }
        self.select(self.selected, context);
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut pane = pane.middle(MAX_SIZE.0, MAX_SIZE.1);
        let rows = tiles::rows(pane.width());
        let is_tall = pane.height() >= LEAST_HEIGHT_FOR_TALL_TILES + 3 * (rows.len() - 1);
        let row_height = if is_tall { 3 } else { 1 };
        let air = u16::from(pane.height() > 16);
        let [_, main, _, below, _] = pane.split_rows([
            Length(air),
            Fill(1),
            Length(1),
            Length((rows.len() * row_height) as u16),
            Length(air),
        ]);
        let [left, side] = pane.at(main).split_columns([Fill(1), Percentage(46)], 2);
        self.draw_chapters(&mut pane.at(left));
        let (mut side, is_lead) = (pane.at(side), self.selected == Selected::Lead);
        self.preview.draw(&mut side, if is_lead { Tone::You } else { Tone::Faint });
        side.focus(2, 1, Focus::Fallback);
        side.hit_anywhere(Hit::Item(0));
        for (y, row) in (0..).step_by(row_height).zip(rows) {
            let mut below = pane.at(below);
            tiles::draw_row(&mut below.rows(y, row_height), row, self.tile(), FIRST_TILE_ITEM);
        }
    }

    fn draw_beside_title(&self, pane: &mut Pane) {
        tiles::draw_small(pane, self.tile(), FIRST_TILE_ITEM);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let clicked = match hit {
            Hit::Item(0) => Some(self.selected),
            Hit::Item(item @ FIRST_TILE_ITEM..) => {
                Some(Selected::Tile(HomeTile::ALL[item - FIRST_TILE_ITEM]))
            }
            Hit::Item(number) => path().nth(number - 1).map(Selected::Stop),
            _ => None,
        };
        let Some(clicked) = clicked else { return Go::Stay };
        self.select(clicked, context);
        self.act(Action::Open, context)
    }

    fn paste(&mut self, text: &str) -> Go {
        let open = |_| Go::open(Destination::Setup(SetupFor::Typed(text.trim().into())));
        Preset::read(text).map_or(Go::Stay, open)
    }
}

impl Actions for HomeScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        // The panel's heading names the action, and the footer has it without its capital.
        let heading = self.lead.preview.heading.to_string().to_lowercase().into();
        let open = if self.selected == Selected::Lead { heading } else { msg!("key-open") };
        let resume = on(Key::Letter('r'), Action::Resume, msg!("menu-resume-help"));
        let choose = on_motion(Keys::Arrows, Action::Move, msg!("menu-choose-help"));
        let bindings = [
            Some(on(Key::Enter, Action::Open, msg!("menu-open-help")).footer(open)),
            Some(choose.footer(msg!("key-choose"))),
            self.lead.passes_over_a_game().then(|| resume.footer(msg!("menu-resume-key"))),
            Some(on(Key::Tab, Action::TurnPage, msg!("menu-page-help")).footer(msg!("menu-page"))),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => self.select(self.neighbour(motion), context),
            Action::TurnPage => {
                let first = page(self.page + 1).first().unwrap_or(&chapters()[0]);
                self.select(Selected::Stop(first.stops[0]), context);
            }
            Action::Resume => return Go::open(self.lead.resume()),
            // Whatever was opened, Enter next goes on with what is to be done then.
            Action::Open => {
                return Go::open(match std::mem::take(&mut self.selected) {
                    Selected::Lead => self.lead.follow(context),
                    Selected::Stop(stop) => stop.into(),
                    Selected::Tile(tile) => tile.destination(context),
                });
            }
        }
        Go::Stay
    }
}
