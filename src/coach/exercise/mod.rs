//! An exercise is one task on one position, from a lesson, a drill, the exam or a rush. It judges
//! the learner's answers and gives feedback.

mod help;
mod marks;
mod moves;
mod short_answers;
mod trials;

use std::collections::BTreeSet;

pub use moves::WrongMove;
pub use trials::Trial;

use crate::coach::lesson::Reason;
use crate::coach::marking::WrongCell;
use crate::coach::task::{AnswerKind, Task};
use crate::explain::{self, TipStep};
use crate::i18n::{Message, msg};
use crate::play::{First, Game, Opponent, Record};
use crate::position::{Move, Position};
use crate::rules::Cell;
use crate::solver::Strategy;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExerciseStage {
    /// The exercise is waiting for an answer, or for the computer's move in a game.
    Open,
    /// The board shows the move just made, and waits until the learner asks for the reply.
    Stopped,
    /// A move that was only tried has been answered, and is to be taken back for the next.
    Tried,
    /// The answer was wrong, and the learner has been shown why.
    Missed,
    /// The learner asked to see the answer.
    Shown,
    Solved,
}

/// The most that has counted against the learner in an exercise, ordered from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Penalty {
    None,
    /// The learner took a tip that did not reveal the answer.
    Tip,
    /// A wrong answer, or a look at the right one.
    Miss,
}

/// One task on one position, and the state of the learner's attempt at it.
///
/// There is a method for each kind of answer, which updates `stage` and `feedback`. Every exercise
/// has a [`Game`], so that a wrong move can be played and refuted on the board. That game is never
/// saved.
pub struct Exercise {
    pub task: Task,
    pub game: Game,
    pub stage: ExerciseStage,
    pub feedback: Message,
    pub penalty: Penalty,
    /// The cells that the learner has marked as losing.
    pub marks: BTreeSet<Cell>,
    pub fault: Option<WrongCell>,
    /// The winning moves found so far in [`Task::FindEveryMove`].
    pub found: Vec<Move>,
    /// The latest, if there has been one.
    pub(in crate::coach) wrong_move: Option<WrongMove>,
    /// The moves to try in [`Task::TryMoves`].
    pub trials: Vec<Trial>,
    /// Those to choose from in [`Task::PickTheReason`], in the order shown.
    pub reasons: Vec<Reason>,
    /// The last tip given. It starts at [`TipStep::WhoWins`] to skip that tip, because the task
    /// already implies that the position can be won.
    last_tip: TipStep,
}

impl Exercise {
    pub fn new(task: Task, position: Position, strategy: Strategy, seed: u64) -> Self {
        Self {
            task,
            game: Game::new(Record::new(position, Opponent::Tricky, First::You, seed), strategy),
            stage: ExerciseStage::Open,
            feedback: Message::default(),
            penalty: Penalty::None,
            marks: BTreeSet::new(),
            fault: None,
            found: Vec::new(),
            wrong_move: None,
            trials: Vec::new(),
            reasons: Vec::new(),
            last_tip: TipStep::WhoWins,
        }
    }

    pub fn start(&self) -> &Position {
        &self.game.record().start
    }

    pub fn prompt(&self) -> Message {
        match self.trials.len() {
            moves @ 1.. if moves < self.positions_to_try().len() => {
                msg!("coach-ask-try-some", moves)
            }
            _ => self.task.prompt(self.start(), self.game.strategy()),
        }
    }

    /// Whether the exercise is waiting for the learner to make a move.
    pub fn wants_move(&self) -> bool {
        self.task.answer_kind() == AnswerKind::Move
            && self.stage == ExerciseStage::Open
            && !self.game.is_computers_turn()
    }

    /// Whether the computer is about to play on, without being asked.
    pub fn awaits_reply(&self) -> bool {
        self.stage == ExerciseStage::Open && self.game.is_computers_turn()
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, ExerciseStage::Open | ExerciseStage::Stopped | ExerciseStage::Tried)
    }

    /// About how likely a blind guess is to be right.
    pub(super) fn chance_of_a_guess(&self) -> f64 {
        /// The groups 4, 2 and 1 can be picked in so many ways, and a number is seldom larger.
        const SMALL_NUMBERS: f64 = 7.0;
        let (start, strategy) = (self.start(), self.game.strategy());
        match self.task.answer_kind() {
            AnswerKind::YesOrNo | AnswerKind::Heap => 0.5,
            AnswerKind::Groups | AnswerKind::Number => 1.0 / SMALL_NUMBERS,
            _ if self.task == Task::FindTheMove => {
                strategy.wins(start, 0).count as f64 / start.total_moves() as f64
            }
            _ => 0.0,
        }
    }

    /// The explanation shown after the feedback. For a missed number task it is the solution.
    /// Otherwise it says why the position on the board is won or lost, and is `None` if the game is
    /// over or the task is to mark a chart.
    pub(super) fn explanation(&self) -> Option<Message> {
        let (position, strategy) = (self.game.position(), self.game.strategy());
        match self.task {
            Task::Number(task) => {
                (self.stage == ExerciseStage::Missed).then(|| task.solution(position, strategy))
            }
            task if position.is_over() || task.answer_kind() == AnswerKind::Cells => None,
            Task::PickTheReason | Task::TryMoves => None,
            _ => Some(explain::reason_under_board(strategy, position, None)),
        }
    }

    fn say(&mut self, stage: ExerciseStage, feedback: Message) {
        (self.stage, self.feedback, self.last_tip) = (stage, feedback, TipStep::WhoWins);
    }

    fn right(&mut self, feedback: Message) {
        self.say(ExerciseStage::Solved, Message::sentences([msg!("coach-right"), feedback]));
    }

    fn wrong(&mut self, stage: ExerciseStage, feedback: Message) {
        self.penalty = Penalty::Miss;
        self.say(stage, feedback);
    }
}
