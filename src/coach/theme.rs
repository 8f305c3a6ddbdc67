//! Themes: the ideas needed to win at Nim and the number line, and how to generate a position that
//! needs a given one.

use rand::RngExt;
use serde::Deserialize;

use super::task::Task;
use crate::games::AnyGame;
use crate::games::nim::Nim;
use crate::games::number_line::{LosingCells, NumberLine};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position, PositionKind};
use crate::rules::{Difficulty, Ending, RangeSet, Rng};
use crate::solver::Strategy;

/// The largest heap that is drawn. It fits in four binary digits: groups of 8, 4, 2 and 1.
const MAX_HEAP_SIZE: u64 = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    PlainLine,
    BlockedTarget,
    Wall,
    MisereLine,
    TwoHeaps,
    Regroup,
    MisereEnding,
}

/// Whether a run of blocked cells is too long to jump, so that the game ends before the last free
/// cell.
fn has_wall(line: &NumberLine) -> bool {
    line.blocked().count_to(line.end()) - line.blocked().count_to(line.finish())
        < line.end() - line.finish()
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::PlainLine,
        Self::BlockedTarget,
        Self::Wall,
        Self::MisereLine,
        Self::TwoHeaps,
        Self::Regroup,
        Self::MisereEnding,
    ];

    pub fn title(self) -> Message {
        self.messages().0
    }

    pub fn about(self) -> Message {
        self.messages().1
    }

    fn messages(self) -> (Message, Message) {
        match self {
            Self::PlainLine => (msg!("theme-plain-line"), msg!("theme-plain-line-about")),
            Self::BlockedTarget => (msg!("theme-blocked"), msg!("theme-blocked-about")),
            Self::Wall => (msg!("theme-wall"), msg!("theme-wall-about")),
            Self::MisereLine => (msg!("theme-misere-line"), msg!("theme-misere-line-about")),
            Self::TwoHeaps => (msg!("theme-two-heaps"), msg!("theme-two-heaps-about")),
            Self::Regroup => (msg!("theme-regroup"), msg!("theme-regroup-about")),
            Self::MisereEnding => (msg!("theme-misere-ending"), msg!("theme-misere-ending-about")),
        }
    }

    pub fn game(self) -> PositionKind {
        match self {
            Self::TwoHeaps | Self::Regroup | Self::MisereEnding => PositionKind::NIM,
            _ => PositionKind::NUMBER_LINE,
        }
    }

    pub fn is_misere(self) -> bool {
        matches!(self, Self::MisereLine | Self::MisereEnding)
    }

    /// The level from which the theme is asked when the learner's lessons are not considered, as on
    /// a worksheet. Themes of level 1 are asked even before their lesson is done.
    pub(super) fn first_level(self) -> Difficulty {
        match self {
            Self::PlainLine | Self::TwoHeaps => 1,
            Self::BlockedTarget | Self::Regroup => 2,
            Self::MisereLine | Self::MisereEnding => 3,
            Self::Wall => 4,
        }
    }

    /// Whether `task` can be set with this theme. `Regroup` has three heaps or more, and so no
    /// chart to mark.
    pub(super) fn suits(self, task: Task) -> bool {
        self != Self::Regroup || task != Task::MarkTheLosers
    }

    /// The most advanced theme that applies to `position`. Returns `None` unless the position is a
    /// single game of Nim or the number line.
    pub fn of(position: &Position) -> Option<Self> {
        let (game, is_misere) = (position.single_game()?, position.ending.is_misere());
        Some(match (game.downcast::<Nim>(), game.downcast::<NumberLine>()) {
            (Some(_), _) if is_misere => Self::MisereEnding,
            (Some(nim), _) if nim.heaps().iter().filter(|&&size| size > 0).count() > 2 => {
                Self::Regroup
            }
            (Some(_), _) => Self::TwoHeaps,
            (_, Some(_)) if is_misere => Self::MisereLine,
            (_, Some(line)) if has_wall(line) => Self::Wall,
            (_, Some(line)) if line.blocked().is_empty() => Self::PlainLine,
            (_, Some(_)) => Self::BlockedTarget,
            (None, None) => return None,
        })
    }

    /// Whether a position that was drawn for this theme really needs the theme's idea, so that a
    /// simpler method would not find the winning move.
    pub(super) fn is_needed_for(self, position: &Position, strategy: &Strategy) -> bool {
        let game = position.part(0);
        let wins = strategy.wins_in_every_pile(position).listed;
        match (self, game.downcast::<Nim>(), game.downcast::<NumberLine>()) {
            (Self::Regroup, Some(nim), _) => {
                let heaps = nim.heaps();
                // The move leaves a group that the heap did not have, so a larger one is split.
                let makes_a_group = |&win: &Move| {
                    let size = heaps[position.pile_of(win).pile];
                    (size - position.amount(win) as u64) & !size != 0
                };
                // Two equal heaps cancel out at a glance, which would make the question too easy.
                let differ = (0..heaps.len()).all(|heap| !heaps[..heap].contains(&heaps[heap]));
                differ && !heaps.contains(&0) && wins.iter().all(makes_a_group)
            }
            (Self::BlockedTarget | Self::Wall, _, Some(line)) => {
                let plain = line.unblocked();
                let plain_win = LosingCells::new(&plain, position.ending).in_reach(&plain);
                has_wall(line) == (self == Self::Wall)
                    && plain_win != wins.first().map(|win| win.args[0])
            }
            _ => true,
        }
    }

    /// Draws a random position for this theme. Check it with [`Self::is_needed_for`], since it may
    /// turn out not to need the theme's idea.
    pub(super) fn draw(
        self,
        task: Task,
        level: Difficulty,
        ending: Ending,
        rng: &mut Rng,
    ) -> Position {
        let game: AnyGame = match self.game() {
            PositionKind::NIM => Nim::new(self.draw_heaps(task, level, rng)).into(),
            _ => self.draw_line(level, rng).into(),
        };
        Position::of(game, ending)
    }

    fn draw_heaps(self, task: Task, level: Difficulty, rng: &mut Rng) -> Vec<u64> {
        let most = (3 + 3 * level).clamp(7, MAX_HEAP_SIZE);
        // How many heaps get a random size, their least size, and how many single stones to add.
        let (large, least, singles) = match (self, task) {
            (Self::Regroup, _) => (3 + level / 5 + level / 8, 1, 0),
            // With two large heaps, the learner has to play on to reach the misère ending.
            (Self::MisereEnding, Task::WinIt) => (2, 2, rng.random_range(0..=1 + level / 3)),
            // With one large heap the position is always won, so half of the who-wins questions get
            // none.
            (Self::MisereEnding, _) => {
                let large = u64::from(task != Task::WhoWins || rng.random());
                (large, 2, rng.random_range(1..=4 + level / 2))
            }
            _ => (2, 1, 0),
        };
        let mut heaps = vec![1; singles as usize];
        for _ in 0..large {
            let place = rng.random_range(0..=heaps.len() as u64) as usize;
            heaps.insert(place, rng.random_range(least..=most));
        }
        heaps
    }

    fn draw_line(self, level: Difficulty, rng: &mut Rng) -> NumberLine {
        let step = rng.random_range(2 + level / 5..=3 + level / 3);
        let end = rng.random_range(7 + 2 * level..=12 + 4 * level);
        let (end, blocked) = match self {
            Self::BlockedTarget => {
                (end, RangeSet::of((0..=level / 2).map(|_| rng.random_range(1..=end))))
            }
            Self::Wall => {
                let last_free = rng.random_range(end / 2 + 2..=end - 2);
                (end + step, RangeSet::of(last_free + 1..=last_free + step))
            }
            _ => (end, RangeSet::default()),
        };
        NumberLine::new(end, step, blocked, 0).expect("only cells from 1 to the end are blocked")
    }
}
