//! Summarizes a learner's progress as sentences and tables, for both the progress screen and the
//! `progress` command.

use jiff::ZonedDateTime;

use super::ladder::{MAX_STARS, ladder};
use super::lesson::lessons;
use super::path::EXAM_GAMES;
use super::progress::Progress;
use super::records::ExamRecord;
use crate::i18n::{Message, msg};
use crate::play::Opponent;

impl Progress {
    pub fn lessons_summary(&self) -> Message {
        msg!("progress-lessons-done", done = self.lessons_done().count(), all = lessons().len())
    }

    pub fn exam_summary(&self) -> Message {
        match self.exam {
            None => msg!("progress-exam-not-taken"),
            Some(ExamRecord { passed, best, .. }) => {
                msg!("progress-exam", passed, best, games = EXAM_GAMES)
            }
        }
    }

    /// A row each for the ladder, the daily puzzle and the rush, with its name and the results.
    pub fn table_of_challenges(&self, now: &ZonedDateTime) -> [[Message; 2]; 3] {
        let (won, stars) = (self.ladder.levels_won(), self.ladder.all_stars());
        let (levels, most) = (ladder().len(), ladder().len() as u32 * MAX_STARS);
        let (days, best) = (self.daily.streak(now), self.daily.best_streak());
        [
            [msg!("ladder-title"), msg!("progress-ladder", won, levels, stars, most)],
            [msg!("daily-title"), msg!("progress-daily", days, best)],
            [msg!("rush-title"), msg!("progress-rush", best = self.best_rush)],
        ]
    }

    /// A row of headings, then the results against each computer opponent.
    pub fn table_of_games(&self) -> Vec<[Message; 4]> {
        let headings = [
            msg!("progress-games"),
            msg!("progress-won"),
            msg!("progress-won-with-help"),
            msg!("progress-lost"),
        ];
        let computers = Opponent::ALL.into_iter().filter(|&opponent| opponent != Opponent::Human);
        let rows = computers.map(|opponent| {
            let tally = self.against(opponent);
            [
                opponent.label().as_heading(),
                tally.won.into(),
                tally.won_with_help.into(),
                tally.lost.into(),
            ]
        });
        [headings].into_iter().chain(rows).collect()
    }

    /// A row of headings, then a row for each drill that has been tried, in the order of
    /// [`Self::each_skill`].
    pub fn table_of_drills(&self) -> Vec<[Message; 5]> {
        let headings = [
            msg!("progress-drills"),
            msg!("progress-level"),
            msg!("progress-right"),
            msg!("progress-streak"),
            msg!("progress-best"),
        ];
        let rows = self.each_skill().map(|(game, drill, skill)| {
            let accuracy = 100 * u64::from(skill.right) / u64::from(skill.tried.max(1));
            [
                msg!("progress-skill", game = game.title(), drill = drill.title()),
                skill.level.into(),
                format!("{accuracy}%").into(),
                skill.streak.into(),
                skill.best_streak.into(),
            ]
        });
        [headings].into_iter().chain(rows).collect()
    }
}
