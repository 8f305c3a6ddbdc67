//! Problem 25405: add 1 to each of the K lowest levels, M times over.
//!
//! The rounds are not simulated. They hand out M * K points, and no level can gain more than M,
//! which is its "cap". So the points raise the lowest levels to a common height, like water filling
//! a basin, and a binary search finds that water level.

mod cases;

use super::case::Cases;
use super::error::Result;
use super::problem::Problem;
use super::report::Report;
use super::statement::Statement;
use super::tokens::{MAX_ITEMS, TokenReader};
use crate::i18n::{Message, msg};
use crate::rules::MAX_NUMBER;

pub const PROBLEM: Problem = Problem {
    number: 25405,
    name: "level-up",
    summary: || msg!("judge-level-summary"),
    statement: || Statement {
        task: msg!("statement-level"),
        input: msg!("statement-level-input"),
        output: msg!("statement-level-output"),
        limits: msg!("statement-level-limits"),
        sample: "5\n5 1 7 5 4\n4 3\n",
        note: msg!("statement-level-note"),
    },
    solve,
    cases: Cases::of::<cases::LevelUpCase>(),
    game: None,
};

struct Training {
    /// The starting levels, in ascending order.
    levels: Vec<u64>,
    rounds: u64,
    /// The total number of points, M * K, which can exceed 64 bits.
    points: u128,
}

impl Training {
    fn read(tokens: &mut TokenReader) -> Result<Self> {
        let all = tokens.number(|| msg!("judge-level-levels"), 1..=MAX_ITEMS)?;
        let levels = (1..=all)
            .map(|index| tokens.number(|| msg!("judge-level-level", index, all), 0..=MAX_NUMBER));
        let mut levels = levels.collect::<Result<Vec<_>>>()?;
        let rounds = tokens.number(|| msg!("judge-level-rounds"), 0..=MAX_NUMBER)?;
        let raised = tokens.number(|| msg!("judge-level-raised"), 1..=all)?;
        levels.sort_unstable();
        Ok(Self { levels, rounds, points: u128::from(rounds) * u128::from(raised) })
    }

    /// Returns what `level` becomes when it is raised towards `water`, by at most M.
    fn filled(&self, level: u64, water: u64) -> u64 {
        water.clamp(level, level + self.rounds)
    }

    /// Returns the number of points needed to raise every level to `water` or to its cap.
    fn cost(&self, water: u64) -> u128 {
        let capped = self.levels.partition_point(|&level| level + self.rounds <= water);
        let under_water = self.levels[capped..].iter().take_while(|&&level| level < water);
        let gains: u128 = under_water.map(|&level| u128::from(water - level)).sum();
        capped as u128 * u128::from(self.rounds) + gains
    }

    /// Returns the highest water level that the points can pay for. The search stops at the highest
    /// cap, since raising the water beyond that changes nothing.
    fn water(&self) -> u64 {
        let (mut paid, mut high) = (0, self.levels[self.levels.len() - 1] + self.rounds);
        while paid < high {
            let middle = (paid + high).div_ceil(2);
            if self.cost(middle) <= self.points {
                paid = middle;
            } else {
                high = middle - 1;
            }
        }
        paid
    }

    /// The final levels, ascending.
    fn final_levels(&self, water: u64) -> Vec<u64> {
        let mut finals: Vec<_> = self.levels.iter().map(|&each| self.filled(each, water)).collect();
        // The spare points are too few to raise every level that is at the water, so give one each
        // to the last of those levels. They started highest, so they are not at their cap.
        let spare = (self.points - self.cost(water)) as usize;
        let above = finals.partition_point(|&level| level <= water);
        finals[above - spare..above].fill(water + 1);
        finals
    }
}

fn solve(tokens: &mut TokenReader, report: &mut Report) -> Result<()> {
    let training = Training::read(tokens)?;
    let water = training.water();
    let finals = training.final_levels(water);
    if report.explains() {
        explain(&training, water, &finals, report);
    }
    report.answer(finals, ' ');
    Ok(())
}

fn explain(training: &Training, water: u64, finals: &[u64], report: &mut Report) {
    let &Training { ref levels, rounds, points } = training;
    let (cost, next_cost) = (training.cost(water), training.cost(water + 1));
    report.say(msg!("judge-level-method", points, rounds));
    let filling = if next_cost > points {
        msg!("judge-level-filled", water, cost, next = water + 1, next_cost)
    } else {
        msg!("judge-level-all-capped", water, cost)
    };
    report.say(Message::sentences([filling, msg!("judge-level-spare", points = points - cost)]));
    if report.has_room_for(levels.len() as u64, "levels") {
        let rows = levels.iter().zip(finals).map(|(&start, &end)| {
            let why = if start > water {
                msg!("judge-level-above")
            } else if end > water {
                msg!("judge-level-spare-point")
            } else if end < water {
                msg!("judge-level-capped")
            } else {
                msg!("judge-level-at-water")
            };
            [start.into(), (start + rounds).into(), end.into(), why]
        });
        let heading = [
            msg!("judge-level-heading-start"),
            msg!("judge-level-heading-cap"),
            msg!("judge-level-heading-final"),
            msg!("judge-heading-why"),
        ];
        report.table(heading, rows);
    }
}
