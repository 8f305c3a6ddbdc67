//! The rush: find the winning move, in ever harder positions, until three are missed.

use rand::RngExt;

use crate::coach::drill::{Drill, Question};
use crate::coach::event::Event;
use crate::coach::exercise::{Exercise, ExerciseStage, WrongMove};
use crate::coach::progress::Progress;
use crate::games::nim::Nim;
use crate::games::number_line::NumberLine;
use crate::i18n::{Message, msg};
use crate::play::Dealer;
use crate::position::Position;
use crate::rules::{Ending, RangeSet, Rng, seeded_rng};
use crate::theory::Outcome;

pub const LIVES: usize = 3;
/// Limits on the size of a position, so that all of it fits on the screen.
const MAX_HEAPS: u64 = 7;
const MAX_LINE_END: u64 = 119;
const MAX_STEP: u64 = 9;
/// From this question on, a third of the lines are misère.
const FIRST_MISERE: u64 = 14;

pub struct Rush {
    /// The rush has its own random number generator, so that a seed gives the same questions
    /// however they are answered.
    rng: Rng,
    asked: Vec<Position>,
    pub report: RushReport,
}

#[derive(Clone)]
pub struct RushReport {
    pub score: u32,
    /// The personal best before this rush.
    pub old_best: u32,
    /// Each question that was missed, and what was wrong with the answer.
    pub misses: Vec<(Question, WrongMove)>,
}

impl RushReport {
    /// How the score compares with the best before it.
    pub fn verdict(&self) -> Message {
        match self.old_best {
            best if self.score > best => msg!("rush-new-best"),
            0 => msg!("rush-none-yet"),
            best => msg!("rush-old-best", best),
        }
    }

    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.misses.len())
    }
}

/// A random Nim position for the question with this `number`. Later ones are larger.
fn draw_heaps(number: u64, rng: &mut Rng) -> Position {
    let (heaps, most) = (MAX_HEAPS.min(2 + (number + 4) / 10), 3 + number / 2 + number.pow(2) / 60);
    let heaps = (0..heaps).map(|_| rng.random_range(1 + most / 8..=most + 1));
    Position::of(Nim::new(heaps.collect()), Ending::Normal)
}

/// A random number line for the question with this `number`. Later ones are longer.
fn draw_line(number: u64, rng: &mut Rng) -> Position {
    let end = MAX_LINE_END.min(6 + 2 * number) - rng.random_range(0..=3u64);
    let step = MAX_STEP.min(3 + number / 8);
    let blocked = RangeSet::of((0..(number / 4).min(end / 2)).map(|_| rng.random_range(1..=end)));
    let line =
        NumberLine::new(end, step, blocked, 0).expect("only cells up to the end are blocked");
    let is_misere = number >= FIRST_MISERE && rng.random_ratio(1, 3);
    Position::of(line, if is_misere { Ending::Misere } else { Ending::Normal })
}

impl Rush {
    pub fn new(seed: u64, progress: &Progress) -> Self {
        let report = RushReport { score: 0, old_best: progress.best_rush, misses: Vec::new() };
        Self { rng: seeded_rng(seed, 0), asked: Vec::new(), report }
    }

    /// Creates the next question. Nim and the number line alternate.
    pub(super) fn pose(&mut self, seed: u64) -> Exercise {
        let number = self.asked.len() as u64 + 1;
        let draw = if number.is_multiple_of(2) { draw_line } else { draw_heaps };
        loop {
            let mut dealer = Dealer::default();
            let position = dealer.deal(number, Some(Outcome::Win), &mut self.rng, draw);
            let strategy = dealer.solve(&position);
            // Skip a position in which every move wins, as when blocked cells leave only one move.
            let has_a_choice = strategy.wins(&position, 0).count < position.total_moves();
            if has_a_choice && !self.asked.contains(&position) {
                self.asked.push(position.clone());
                return Question { drill: Drill::FindTheMove, position, strategy }.exercise(seed);
            }
        }
    }

    /// Scores the current question, once only. A new best score is returned as an event at once, so
    /// that it is not lost if the player quits in the middle of the rush.
    pub(super) fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let RushReport { score, old_best, misses } = &mut self.report;
        if exercise.stage == ExerciseStage::Open
            || *score as usize + misses.len() == self.asked.len()
        {
            return None;
        }
        if let Some(wrong) = exercise.wrong_move.clone() {
            let (position, strategy) = (exercise.start().clone(), exercise.game.strategy().clone());
            let question = Question { drill: Drill::FindTheMove, position, strategy };
            misses.push((question, wrong));
            return None;
        }
        *score += 1;
        (score > old_best).then_some(Event::Rushed(*score))
    }
}
