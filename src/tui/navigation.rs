//! How one screen asks for another. A destination is plain data, so no screen imports another.

use jiff::civil::Date;

use super::keys::Key;
use crate::coach::{Advice, ExamReport, Plan, Practice, RushReport, Stop, Trainer};
use crate::games::AnyGame;
use crate::play::{Game, Record};
use crate::position::{Position, PositionKind};
use crate::rules::Ending;
use crate::solver::Strategy;
use crate::store::SavedGame;

/// Where to go next.
pub enum Go {
    Stay,
    Back,
    /// Back, and give the screen underneath this position.
    BackWith(Position),
    /// Back, and press this key there.
    BackAndPress(Key),
    /// Stay, and put the text on the clipboard.
    Copy(String),
    Open(Box<Destination>),
    /// Open it in place of this screen, or go back if it cannot be opened.
    Replace(Box<Destination>),
    /// Close everything but the home screen, and open it.
    OverHome(Box<Destination>),
}

impl Go {
    pub fn open(destination: Destination) -> Self {
        Self::Open(destination.into())
    }

    pub fn over_home(destination: Destination) -> Self {
        Self::OverHome(destination.into())
    }

    /// Goes on along the path, or home if that is at its end.
    pub fn to_stop(stop: Option<Stop>) -> Self {
        stop.map_or(Self::Back, |stop| Self::over_home(stop.into()))
    }

    pub fn solve(purpose: Purpose) -> Self {
        Self::open(Destination::Solve(purpose))
    }
}

pub enum Destination {
    MoreGames,
    Setup(SetupFor),
    Editor(AnyGame, Ending),
    /// Solve the start, on a screen of its own if that takes long, and go on to [`Self::Solved`].
    Solve(Purpose),
    Solved(Purpose, Strategy),
    /// The game last left unfinished.
    ResumeLatest,
    /// A new game that starts with the moves of this one.
    PlayOn(Game),
    Review(Game),
    /// Moves for both sides from the end of this game, which are not kept.
    TryMoves(Game),
    PastGames,
    /// A game on the level with this index, from another start than the one given.
    Level(usize, Option<Position>),
    Daily(Date),
    /// By its index.
    DailyGame(Date, usize),
    Rush,
    RushReport(RushReport),
    /// What winning the match earns.
    MatchCard,
    /// By its index.
    Lesson(usize),
    Exam,
    ExamReport(ExamReport),
    ChooseDrills,
    Drills(Box<Practice>),
    Progress,
    Settings,
}

impl From<Stop> for Destination {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Level(level) => Self::Level(level, None),
            Stop::Lesson(lesson) => Self::Lesson(lesson),
            Stop::Exam => Self::Exam,
        }
    }
}

impl Destination {
    /// Where to follow the advice.
    pub fn advised(advice: Advice, seed: impl FnOnce() -> u64) -> Self {
        match advice {
            Advice::Stop(stop) => stop.into(),
            Advice::Practise(game, drill) => Trainer::new(Plan::of(&[game], &[drill]), seed())
                .map_or(Self::ChooseDrills, |trainer| Self::Drills(trainer.into())),
        }
    }

    /// The position that will have to be solved on the way.
    pub fn start_to_solve(&self) -> Option<&Position> {
        if let Self::Solve(purpose) = self { Some(&purpose.record().start) } else { None }
    }
}

/// What the setup screen opens with.
pub enum SetupFor {
    /// Against the opponent in the settings.
    Game(PositionKind),
    /// A fresh deal like this game.
    /// A position as it was pasted, so that the screen can warn of how it is read.
    Typed(String),
    Another(Record),
}

/// What a start is being solved for.
pub enum Purpose {
    Play(Record),
    Resume(SavedGame),
    Review(SavedGame),
}

impl Purpose {
    pub fn record(&self) -> &Record {
        match self {
            Self::Play(record)
            | Self::Resume(SavedGame { record, .. })
            | Self::Review(SavedGame { record, .. }) => record,
        }
    }
}
