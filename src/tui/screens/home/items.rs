//! What there is to choose on the home screen, besides the next thing to do.

use crate::coach::{LIVES, Progress, ladder, lessons};
use crate::i18n::{Message, msg};
use crate::play::DAILY_GAMES;
use crate::position::PositionKind;
use crate::tui::context::Context;
use crate::tui::kit::glyphs;
use crate::tui::navigation::{Destination, SetupFor};
use crate::tui::widgets::track::{Standing, Stop};
use crate::tui::widgets::{Picture, Preview};

/// How many stops of a track are in view.
pub const STOPS_IN_VIEW: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Ladder,
    Lessons,
    Daily,
    Rush,
    Nim,
    NumberLine,
    MoreGames,
    Practice,
    Progress,
    Settings,
}

pub const TRACKS: [Item; 4] = [Item::Ladder, Item::Lessons, Item::Daily, Item::Rush];
pub const TILES: [Item; 6] =
    [Item::Nim, Item::NumberLine, Item::MoreGames, Item::Practice, Item::Progress, Item::Settings];

/// The stops around the `next` of `all`, with two that are behind it.
fn around(next: Option<usize>, all: usize, stop: impl Fn(usize) -> Stop) -> Vec<Stop> {
    let first = next.unwrap_or(all).saturating_sub(2).min(all - STOPS_IN_VIEW);
    (first..first + STOPS_IN_VIEW).map(stop).collect()
}

impl Item {
    pub fn name(self) -> Message {
        match self {
            Self::Ladder => msg!("ladder-title"),
            Self::Lessons => msg!("menu-learn"),
            Self::Daily => msg!("daily-title"),
            Self::Rush => msg!("rush-title"),
            Self::Nim => PositionKind::NIM.title(),
            Self::NumberLine => PositionKind::NUMBER_LINE.title(),
            Self::MoreGames => msg!("menu-more"),
            Self::Practice => msg!("menu-practice"),
            Self::Progress => msg!("menu-progress"),
            Self::Settings => msg!("menu-settings"),
        }
    }

    pub fn destination(self, context: &Context) -> Destination {
        match self {
            Self::Ladder => Destination::Ladder(None),
            Self::Lessons => Destination::Course,
            Self::Daily => Destination::Daily(context.today()),
            Self::Rush => Destination::Rush,
            Self::Nim => Destination::Setup(SetupFor::Game(PositionKind::NIM)),
            Self::NumberLine => Destination::Setup(SetupFor::Game(PositionKind::NUMBER_LINE)),
            Self::MoreGames => Destination::MoreGames,
            Self::Practice => Destination::ChooseDrills,
            Self::Progress => Destination::Progress,
            Self::Settings => Destination::Settings,
        }
    }

    pub fn preview(self, progress: &Progress) -> Preview {
        let board = |text: &str| text.parse().map_or(Picture::None, Picture::Board);
        let (picture, note) = match self {
            Self::Ladder => {
                let levels_won = Picture::Number(progress.ladder.levels_won() as u32);
                (levels_won, msg!("menu-ladder-note", levels = ladder().len()))
            }
            Self::Lessons => (board("count 5 step=2"), msg!("menu-learn-note")),
            Self::Daily => (Picture::Stars(3), msg!("menu-daily-note", left = DAILY_GAMES)),
            Self::Rush => (Picture::Number(progress.best_rush), msg!("menu-rush-note")),
            Self::Nim => (Picture::of_game(PositionKind::NIM), msg!("menu-nim-note")),
            Self::NumberLine => {
                (Picture::of_game(PositionKind::NUMBER_LINE), msg!("menu-line-note"))
            }
            Self::MoreGames => (board("chomp 3x5"), msg!("menu-more-note")),
            Self::Practice => (board("nim 1 2 3"), msg!("menu-practice-note")),
            Self::Progress => (Picture::Stars(2), msg!("menu-progress-note")),
            Self::Settings => (board("nim 4"), msg!("menu-settings-note")),
        };
        Preview { heading: self.name(), title: Message::default(), picture, note }
    }
}

/// How one of the [`TRACKS`] stands.
pub struct TrackRow {
    pub stops: Vec<Stop>,
    /// A few words after its name.
    pub note: Message,
}

/// The rows of the [`TRACKS`].
pub fn track_rows(progress: &Progress, context: &Context) -> Vec<TrackRow> {
    let standing = |is_done: bool, is_next| match (is_done, is_next) {
        (true, _) => Standing::Done,
        (_, true) => Standing::Next,
        _ => Standing::Ahead,
    };
    let next_level = progress.ladder.next();
    let levels = around(next_level, ladder().len(), |level| {
        let stars = progress.ladder.stars(level);
        let stop = Stop::new(level + 1, standing(stars > 0, next_level == Some(level)));
        Stop { stars: (stars > 0).then_some(stars), ..stop }
    });
    let next_lesson = lessons().iter().position(|lesson| !progress.has_done(lesson));
    let course = around(next_lesson, lessons().len(), |index| {
        Stop::new(
            index + 1,
            standing(progress.has_done(&lessons()[index]), next_lesson == Some(index)),
        )
    });
    // Looking up the time zone slows the start, so a player without a puzzle is spared it.
    let now = (!progress.daily.is_untried()).then(context.calendar);
    let results =
        now.as_ref().map_or([None; DAILY_GAMES], |now| progress.daily.results(now.date()));
    let (days, best) = (now.map_or(0, |now| progress.daily.streak(&now)), progress.best_rush);
    let note_if = |is_earned: bool, note| if is_earned { note } else { Message::default() };
    let lives = (0..LIVES).map(|_| Stop::new(glyphs::LIFE, Standing::Ahead));
    vec![
        TrackRow { stops: levels, note: Message::default() },
        TrackRow { stops: course, note: Message::default() },
        TrackRow {
            stops: results.map(Stop::of_result).into(),
            note: note_if(days > 0, msg!("daily-streak", days)),
        },
        TrackRow { stops: lives.collect(), note: note_if(best > 0, msg!("rush-best", best)) },
    ]
}
