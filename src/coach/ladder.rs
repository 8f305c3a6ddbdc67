//! The levels: whole games with one new idea each. They are defined in `assets/ladder.toml`, and
//! their texts are in the message catalogue.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::lesson::lessons;
use super::start_generator::StartGenerator;
use super::theme::Theme;
use crate::i18n::Message;
use crate::play::{Challenge, Game, GameResult, Opponent, Record, Score};
use crate::position::Position;
use crate::rules::seeded_rng;

pub const MAX_STARS: u32 = 3;
pub(super) const STARS_WITHOUT_HELP: u32 = 2;
/// A level's lesson is recommended after this many losses in a row.
const LOSSES_FOR_THE_LESSON: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LadderLevel {
    /// Stored in users' progress and games, so it never changes.
    pub name: String,
    pub opponent: Opponent,
    /// The name of the lesson that teaches how to win this level.
    lesson: String,
    /// The themes that drills leave out until it is won.
    #[serde(default)]
    pub(super) teaches: Vec<Theme>,
    starts: StartGenerator,
}

/// All the levels, and how many of them come before the games of the match.
static LEVELS: LazyLock<(Vec<LadderLevel>, usize)> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        level: Vec<LadderLevel>,
        r#match: Vec<LadderLevel>,
    }
    let mut file: File =
        toml::from_str(include_str!("../../assets/ladder.toml")).expect("a test reads the ladder");
    let numbered = file.level.len();
    file.level.append(&mut file.r#match);
    (file.level, numbered)
});

/// The numbered levels, and after them the games of the match.
pub fn levels() -> &'static [LadderLevel] {
    &LEVELS.0
}

/// The numbered levels, which earn stars.
pub fn ladder() -> &'static [LadderLevel] {
    &levels()[..LEVELS.1]
}

/// The index of the level that a game belongs to, if it belongs to one.
pub fn level_of(record: &Record) -> Option<usize> {
    let Some(Challenge::Level(name)) = &record.challenge else { return None };
    levels().iter().position(|level| level.name == *name)
}

impl LadderLevel {
    pub fn title(&self) -> Message {
        Message::named(format!("level-{}", self.name))
    }

    pub fn idea(&self) -> Message {
        Message::named(format!("level-{}-idea", self.name))
    }

    /// The index of the lesson that teaches how to win this level.
    pub fn lesson(&self) -> usize {
        let index = lessons().iter().position(|lesson| lesson.name == self.lesson);
        index.expect("a test finds every level's lesson")
    }

    /// Starts a random game of this level that the player can win. Its start differs from `last`,
    /// so that a second try is not the same game again.
    pub fn deal(&self, seed: u64, last: Option<&Position>) -> Game {
        let mut rng = seeded_rng(seed, 0);
        let (start, strategy) = std::iter::repeat_with(|| self.starts.deal(&mut rng))
            .find(|(start, _)| Some(start) != last)
            .expect("the deals never run out");
        let record = Record::new(start, self.opponent, self.starts.first, seed);
        Game::new(
            Record { challenge: Some(Challenge::Level(self.name.clone())), ..record },
            strategy,
        )
    }
}

/// The stars that a game earns: one for a win, two for a win without help, and three if that win
/// also had no mistake. The third needs the second because undo can hide a mistake.
pub fn stars_for(score: &Score) -> u32 {
    match score.finish {
        GameResult::Lost => 0,
        GameResult::WonWithHelp => 1,
        GameResult::Won => STARS_WITHOUT_HELP + u32::from(score.flawless),
    }
}

/// The player's results on one level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tries {
    /// The most stars earned in a single game.
    stars: u32,
    /// The number of losses since the last win.
    losses: u32,
}

/// The player's results on the ladder. They are stored under each level's name, but the methods
/// that read them take a level's index.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LadderProgress(BTreeMap<String, Tries>);

impl LadderProgress {
    pub(super) fn note(&mut self, name: &str, score: &Score) {
        let (tries, stars) = (self.0.entry(name.into()).or_default(), stars_for(score));
        tries.stars = tries.stars.max(stars);
        tries.losses = if stars == 0 { tries.losses.saturating_add(1) } else { 0 };
    }

    pub fn is_untried(&self) -> bool {
        self.0.is_empty()
    }

    fn tries(&self, level: usize) -> Tries {
        self.0.get(&levels()[level].name).copied().unwrap_or_default()
    }

    pub fn stars(&self, level: usize) -> u32 {
        self.tries(level).stars.min(MAX_STARS)
    }

    pub fn all_stars(&self) -> u32 {
        (0..ladder().len()).map(|level| self.stars(level)).sum()
    }

    pub fn levels_won(&self) -> usize {
        (0..ladder().len()).filter(|&level| self.stars(level) > 0).count()
    }

    /// Whether `nimsum ladder` plays the level. The path opens any stop, but that command climbs in
    /// order, and scripts may rely on its refusal.
    pub fn is_open(&self, level: usize) -> bool {
        level == 0 || self.stars(level - 1) > 0 || self.stars(level) > 0
    }

    /// The lowest level that is not won yet.
    pub fn next(&self) -> Option<usize> {
        (0..ladder().len()).find(|&level| self.stars(level) == 0)
    }

    /// Whether the last game on the level was lost, after which its idea is no longer kept back.
    pub fn has_just_lost(&self, level: usize) -> bool {
        self.tries(level).losses > 0
    }

    /// The index of the level's lesson, if the player has lost often enough in a row to need it.
    pub fn lesson_to_take(&self, level: usize) -> Option<usize> {
        (self.tries(level).losses >= LOSSES_FOR_THE_LESSON).then(|| levels()[level].lesson())
    }
}
