//! A task on a position, and everything that has happened to it so far.

use std::collections::BTreeSet;

use crate::coach::marking::Fault;
use crate::coach::task::{AnswerKind, Task};
use crate::i18n::{Message, msg};
use crate::play::{First, Game, Opponent, Record};
use crate::position::{Move, Position, Strategy, TipStep};
use crate::rules::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExerciseStage {
    Open,
    /// The board stays on the learner's move, until they ask for the reply.
    Stopped,
    /// The answer was wrong, and they have seen why.
    Missed,
    /// They asked for the answer.
    Shown,
    Solved,
}

/// The worst that has happened on the way to the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    None,
    /// A tip that left the answer to the learner.
    Tip,
    /// A wrong answer, or a look at the right one.
    Miss,
}

/// Each kind of answer has a method, which moves the [`ExerciseStage`] on and leaves its `feedback`. A
/// wrong move is played on the board and answered there, so there is always a game, but it is never
/// saved.
pub struct Exercise {
    pub task: Task,
    pub game: Game,
    pub stage: ExerciseStage,
    pub feedback: Message,
    pub slip: Slip,
    pub marks: BTreeSet<Cell>,
    pub fault: Option<Fault>,
    /// The winning moves found so far, when all are wanted.
    pub found: Vec<Move>,
    /// The learner has three heaps before them, but has not heard of groups yet.
    pub(in crate::coach) before_groups: bool,
    /// That the position can be won goes without saying here, so that tip counts as given.
    pub(super) last_tip: TipStep,
}

impl Exercise {
    pub fn new(task: Task, position: Position, strategy: Strategy, seed: u64) -> Self {
        Self {
            task,
            game: Game::new(Record::new(position, Opponent::Tricky, First::You, seed), strategy),
            stage: ExerciseStage::Open,
            feedback: Message::default(),
            slip: Slip::None,
            marks: BTreeSet::new(),
            fault: None,
            found: Vec::new(),
            before_groups: false,
            last_tip: TipStep::WhoWins,
        }
    }

    pub fn start(&self) -> &Position {
        &self.game.record().start
    }

    pub fn prompt(&self) -> Message {
        self.task.prompt(self.start(), self.game.strategy())
    }

    /// Whether the next answer is a move.
    pub fn wants_move(&self) -> bool {
        self.task.input() == AnswerKind::Move
            && self.stage == ExerciseStage::Open
            && !self.game.is_computers_turn()
    }

    /// Whether the computer is about to play on, without being asked.
    pub fn awaits_reply(&self) -> bool {
        self.stage == ExerciseStage::Open && self.game.is_computers_turn()
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, ExerciseStage::Open | ExerciseStage::Stopped)
    }

    /// Whether groups are the way to explain it, and the learner has met them.
    pub fn rests_on_groups(&self) -> bool {
        !self.before_groups && self.game.strategy().rests_on_groups(self.start())
    }

    /// What follows the feedback: why the position on the board is won or lost, if the learner can
    /// follow that yet, or the number that they missed.
    pub fn reason(&self) -> Option<Message> {
        let (position, strategy) = (self.game.position(), self.game.strategy());
        match self.task {
            Task::Number(task) => {
                (self.stage == ExerciseStage::Missed).then(|| task.solution(position, strategy))
            }
            task if position.is_over() || task.input() == AnswerKind::Cells => None,
            _ if self.before_groups => {
                let sizes = |lost: &Position| Message::some_of(lost.sizes(), " ");
                Some(match strategy.win_to_teach(position, &[]) {
                    Some(win) => msg!("coach-known-target", sizes = sizes(&position.after(win))),
                    None => msg!("coach-known-loser", sizes = sizes(position)),
                })
            }
            _ => Some(strategy.why_under_the_picture(position)),
        }
    }

    pub(super) fn say(&mut self, stage: ExerciseStage, feedback: Message) {
        (self.stage, self.feedback, self.last_tip) = (stage, feedback, TipStep::WhoWins);
    }

    pub(super) fn right(&mut self, feedback: Message) {
        self.say(ExerciseStage::Solved, Message::sentences([msg!("coach-right"), feedback]));
    }

    pub(super) fn wrong(&mut self, stage: ExerciseStage, feedback: Message) {
        self.slip = Slip::Miss;
        self.say(stage, feedback);
    }
}
