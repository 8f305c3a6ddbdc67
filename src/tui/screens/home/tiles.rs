//! What there is to choose on the home screen, besides the path.

use crate::coach::Progress;
use crate::i18n::{Message, msg, width};
use crate::play::{DAILY_GAMES, Preset, Record};
use crate::position::PositionKind;
use crate::tui::context::Context;
use crate::tui::kit::{Focus, Hit, Pane, Surface, Tile, Tone, chip};
use crate::tui::navigation::{Destination, Purpose};
use crate::tui::widgets::{Picture, Preview};

/// Around the name on a tile, the roomiest first.
const PADDINGS: [usize; 3] = [6, 4, 2];
/// Between the names of the small tiles, if there is room.
const WORD_GAP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum HomeTile {
    Nim,
    ThirtyOne,
    BlockedLine,
    MoreGames,
    Practice,
    Daily,
    Rush,
    Progress,
    Settings,
}

impl HomeTile {
    pub const ALL: [Self; 9] = [
        Self::Nim,
        Self::ThirtyOne,
        Self::BlockedLine,
        Self::MoreGames,
        Self::Practice,
        Self::Daily,
        Self::Rush,
        Self::Progress,
        Self::Settings,
    ];
    /// This one and those after it are small, and stand on the title line.
    pub const FIRST_SMALL: Self = Self::Rush;

    pub fn is_small(self) -> bool {
        self as usize >= Self::FIRST_SMALL as usize
    }

    fn name(self) -> Message {
        match self {
            Self::Nim => PositionKind::NIM.title(),
            Self::ThirtyOne => "31".into(),
            Self::BlockedLine => msg!("menu-blocked-line"),
            Self::MoreGames => msg!("menu-more"),
            Self::Practice => msg!("menu-practice"),
            Self::Daily => msg!("menu-daily-short"),
            Self::Rush => msg!("rush-title"),
            Self::Progress => msg!("menu-progress"),
            Self::Settings => msg!("menu-settings"),
        }
    }

    /// For a window in which the whole names do not fit one row.
    fn short_name(self) -> Message {
        match self {
            Self::BlockedLine => msg!("menu-blocked-short"),
            Self::MoreGames => msg!("menu-more-short"),
            _ => self.name(),
        }
    }

    /// The game that it starts at once, if it is one of those.
    fn preset(self) -> Option<&'static Preset> {
        match self {
            Self::Nim => Preset::default_of(PositionKind::NIM),
            Self::ThirtyOne => Preset::named("31"),
            Self::BlockedLine => Preset::default_of(PositionKind::NUMBER_LINE),
            _ => None,
        }
    }

    pub fn destination(self, context: &mut Context) -> Destination {
        if let Some(Preset { position, first, .. }) = self.preset() {
            let (opponent, seed) = (context.settings.opponent_on_screen(), context.next_seed());
            let record = Record::new(position.clone(), opponent, *first, seed);
            return Destination::Solve(Purpose::Play(record));
        }
        match self {
            Self::Practice => Destination::ChooseDrills,
            Self::Daily => Destination::Daily(context.today()),
            Self::Rush => Destination::Rush,
            Self::Progress => Destination::Progress,
            Self::Settings => Destination::Settings,
            _ => Destination::MoreGames,
        }
    }

    pub fn preview(self, progress: &Progress) -> Preview {
        let board = |text: &str| text.parse().map_or(Picture::None, Picture::Board);
        let start = self.preset().map_or(Picture::None, |it| Picture::Board(it.position.clone()));
        let (picture, note) = match self {
            Self::Nim => (start, msg!("menu-nim-note")),
            Self::ThirtyOne => (start, msg!("menu-31-note")),
            Self::BlockedLine => (start, msg!("menu-line-note")),
            Self::MoreGames => (board("chomp 3x5"), msg!("menu-more-note")),
            Self::Practice => (board("nim 1 2 3"), msg!("menu-practice-note")),
            Self::Daily => (board("kayles 3 4"), msg!("menu-daily-note", left = DAILY_GAMES)),
            Self::Rush => (Picture::Number(progress.best_rush), msg!("menu-rush-note")),
            Self::Progress => (Picture::Stars(2), msg!("menu-progress-note")),
            Self::Settings => (board("nim 4"), msg!("menu-settings-note")),
        };
        Preview { heading: self.name(), title: Message::default(), picture, note }
    }
}

/// The large tiles in one row if they fit and else in two.
pub fn rows(room: usize) -> Vec<&'static [HomeTile]> {
    let all: &[HomeTile] = &HomeTile::ALL;
    let large = &all[..HomeTile::FIRST_SMALL as usize];
    let per_row = if labels(large, room).is_some() { large.len() } else { large.len() / 2 };
    large.chunks(per_row).collect()
}

/// The longest names and the widest padding with which the tiles fit, if any do.
fn labels(row: &[HomeTile], room: usize) -> Option<(Vec<Message>, usize)> {
    [HomeTile::name, HomeTile::short_name].into_iter().find_map(|name| {
        let names = Vec::from_iter(row.iter().map(|&tile| name(tile)));
        let letters: usize = names.iter().map(width).sum();
        let fits = |padding: &usize| letters + row.len() * (padding + 1) <= room + 1;
        Some((names, PADDINGS.into_iter().find(fits)?))
    })
}

/// A click on a tile gives the item `first_item` plus its place among all the tiles.
pub fn draw_row(pane: &mut Pane, row: &[HomeTile], selected: Option<HomeTile>, first_item: usize) {
    let Some((names, padding)) = labels(row, pane.width()) else { return };
    let widths = Vec::from_iter(names.iter().map(|name| width(name) + padding));
    for ((area, name), &tile) in pane.centre_columns(&widths, 1).into_iter().zip(names).zip(row) {
        let mut pane = pane.at(area);
        let (surface, tone) = match tile {
            _ if selected == Some(tile) => (Surface::Solid(Tone::You), Tone::You),
            // Low tiles in two rows would run together.
            _ if pane.height() == 1 && row.len() < HomeTile::FIRST_SMALL as usize => {
                (Surface::Page, Tone::Plain)
            }
            _ => (Surface::Tile, Tone::Plain),
        };
        Tile::new(name, surface, tone).draw(&mut pane);
        pane.hit_anywhere(Hit::Item(first_item + tile as usize));
        if selected == Some(tile) {
            pane.focus(padding / 2, Tile::label_row(pane.height()), Focus::Item);
        }
    }
}

/// The small tiles, as words at the right end of a line. A click is as for [`draw_row`].
pub fn draw_small(pane: &mut Pane, selected: Option<HomeTile>, first_item: usize) {
    let small = &HomeTile::ALL[HomeTile::FIRST_SMALL as usize..];
    let letters: usize = small.iter().map(|tile| width(tile.name())).sum();
    let gap = if letters + WORD_GAP * small.len() < pane.width() { WORD_GAP } else { 1 };
    // The last word keeps a column after it, for the chip that it is when selected.
    let mut x = pane.width().saturating_sub(letters + gap * (small.len() - 1) + 1);
    for &tile in small {
        let name = tile.name();
        pane.hit(x, 0, width(&name), 1, Hit::Item(first_item + tile as usize));
        if selected == Some(tile) {
            chip::solid(pane, x.saturating_sub(1), 0, &name, Tone::You);
            pane.focus(x, 0, Focus::Item);
        } else {
            pane.put(x, 0, &name, Tone::Faint);
        }
        x += width(name) + gap;
    }
}
