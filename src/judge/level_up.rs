//! 25405: M times over, add 1 to the K lowest levels. Nobody gains more than M, so the M * K
//! points fill the levels from below like water, and no round is played out.

use super::{MAX_ITEMS, Problem, Report, Result, Tokens};
use crate::rules::MAX_NUMBER;
use crate::text::count;

pub const PROBLEM: Problem = Problem {
    number: 25405,
    name: "level-up",
    summary: "What are the levels after raising the K lowest M times?",
    solve,
    game: None,
};

struct Training {
    /// Ascending.
    levels: Vec<u64>,
    rounds: u64,
    /// M * K, which can pass 64 bits.
    points: u128,
}

impl Training {
    fn read(tokens: &mut Tokens) -> Result<Self> {
        let all = tokens.number("the number of levels N", 1..=MAX_ITEMS)?;
        let levels =
            (1..=all).map(|at| tokens.number(format_args!("level {at} of {all}"), 0..=MAX_NUMBER));
        let mut levels = levels.collect::<Result<Vec<_>>>()?;
        let rounds = tokens.number("the number of rounds M", 0..=MAX_NUMBER)?;
        let raised = tokens.number("the number K raised in a round", 1..=all)?;
        levels.sort_unstable();
        Ok(Self { levels, rounds, points: u128::from(rounds) * u128::from(raised) })
    }

    fn filled(&self, level: u64, water: u64) -> u64 {
        water.clamp(level, level + self.rounds)
    }

    /// The points that it takes to fill up to `water`.
    fn cost(&self, water: u64) -> u128 {
        let capped = self.levels.partition_point(|&level| level + self.rounds <= water);
        let under_water = self.levels[capped..].iter().take_while(|&&level| level < water);
        let gains: u128 = under_water.map(|&level| u128::from(water - level)).sum();
        capped as u128 * u128::from(self.rounds) + gains
    }

    /// The highest that the points pay for, up to where everybody is at their cap.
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
    fn outcome(&self, water: u64) -> Vec<u64> {
        let mut finals: Vec<_> = self.levels.iter().map(|&each| self.filled(each, water)).collect();
        // Too few to lift all who stand at the water. The last of those are never at their cap.
        let spare = (self.points - self.cost(water)) as usize;
        let above = finals.partition_point(|&level| level <= water);
        finals[above - spare..above].fill(water + 1);
        finals
    }
}

fn solve(tokens: &mut Tokens, report: &mut Report) -> Result<()> {
    let training = Training::read(tokens)?;
    let water = training.water();
    let finals = training.outcome(water);
    if report.explains() {
        explain(&training, water, &finals, report);
    }
    report.answer(finals, ' ');
    Ok(())
}

fn explain(training: &Training, water: u64, finals: &[u64], report: &mut Report) {
    let &Training { ref levels, rounds, points } = training;
    let (cost, higher) = (training.cost(water), training.cost(water + 1));
    report.say(format!(
        "The rounds hand out M x K = {}, and nobody gains more than M = {rounds}. So the points \
         fill the levels from below like water, each up to its cap of start + M.",
        count(points, "point")
    ));
    let beyond = if higher > points {
        format!("level {} would take {higher}", water + 1)
    } else {
        "everybody is then at their cap".into()
    };
    let spare = match points - cost {
        0 => "No point is spare".into(),
        spare => format!("That leaves {} to hand out singly at the water", count(spare, "point")),
    };
    report.say(format!("Filling to level {water} takes {cost}, and {beyond}. {spare}."));
    if report.has_room_for(levels.len() as u64, "levels") {
        let rows = levels.iter().zip(finals).map(|(&start, &end)| {
            let why = match start {
                _ if start > water => "above the water",
                _ if end > water => "at the water, and a spare point",
                _ if end < water => "stopped by the cap",
                _ => "at the water",
            };
            [start.to_string(), (start + rounds).to_string(), end.to_string(), why.into()]
        });
        report.table(["start", "cap", "final", "why"], rows);
    }
}
