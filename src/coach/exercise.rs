//! One task on the board, from a lesson or a drill: it takes answers and says what it thinks.

use std::collections::BTreeSet;

use super::marking::{AnswerKey, Fault};
use super::task::Task;
use crate::play::{First, Game, Opponent, Player, Record};
use crate::position::{Move, MovePhrase, Position, Strategy, TipStep};
use crate::rules::Cell;
use crate::theory::Outcome;
use crate::words::{Message, msg};

/// How many winning moves are named when the answer is asked for.
const MOVES_IN_AN_ANSWER: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// The board shows why the answer was wrong, until the learner tries again.
    Refuted,
    Solved,
    /// The learner asked for the answer.
    Shown,
}

/// A question and everything that has happened to it so far.
///
/// Each kind of answer has a method, which moves the [`Stage`] on and leaves its `feedback`. A
/// wrong move is played on the board and punished there, so there is always a game, but it is never
/// saved.
pub struct Exercise {
    pub task: Task,
    pub game: Game,
    pub stage: Stage,
    pub feedback: Message,
    /// Whether any answer was wrong or any help was asked for.
    pub slipped: bool,
    pub marks: BTreeSet<Cell>,
    pub fault: Option<Fault>,
    /// The winning moves found so far, when all are wanted.
    pub found: Vec<Move>,
    /// Whether the solver's reasons are given. A lesson has its own, and keeps the theory for
    /// later.
    pub reasons: bool,
    /// That the position can be won goes without saying here, so that tip counts as given.
    last_tip: TipStep,
}

impl Exercise {
    pub fn new(task: Task, position: Position, strategy: Strategy, seed: u64) -> Self {
        Self {
            task,
            game: Game::new(Record::new(position, Opponent::Perfect, First::You, seed), strategy),
            stage: Stage::Open,
            feedback: Message::default(),
            slipped: false,
            marks: BTreeSet::new(),
            fault: None,
            found: Vec::new(),
            reasons: true,
            last_tip: TipStep::WhoWins,
        }
    }

    pub fn start(&self) -> &Position {
        &self.game.record().start
    }

    /// The sentence, and after it the solver's reason if those are given.
    fn with_reason(&self, sentence: Message) -> Message {
        let why = self.reasons.then(|| self.game.strategy().why(self.start()));
        Message::sentences([sentence].into_iter().chain(why))
    }

    fn say(&mut self, stage: Stage, feedback: Message) {
        (self.stage, self.feedback, self.last_tip) = (stage, feedback, TipStep::WhoWins);
    }

    fn wrong(&mut self, stage: Stage, feedback: Message) {
        self.slipped = true;
        self.say(stage, feedback);
    }

    /// Whether the next answer is a move.
    pub fn wants_move(&self) -> bool {
        self.task.is_moving() && self.stage == Stage::Open && !self.game.is_computers_turn()
    }

    /// Whether the computer is about to play on, or to punish a wrong answer.
    pub fn awaits_reply(&self) -> bool {
        let punishing =
            self.stage == Stage::Refuted && self.game.strategy().is_won(self.game.position());
        self.game.is_computers_turn() && (punishing || self.stage == Stage::Open)
    }

    /// Answers with a legal move. Any winning move is right.
    pub fn play(&mut self, legal: Move) {
        let next = self.game.position().after(legal);
        let wins = !self.game.strategy().is_won(&next);
        if wins && self.task == Task::FindEveryMove {
            return self.collect(legal);
        }
        self.game.play(legal);
        match (wins, next.is_over()) {
            (false, true) => self.wrong(Stage::Refuted, msg!("coach-last-move-loses")),
            (false, false) => self.wrong(Stage::Refuted, msg!("coach-win-let-go")),
            (true, false) if self.task == Task::WinIt => self.say(Stage::Open, Message::default()),
            (true, true) => self.say(Stage::Solved, msg!("coach-won")),
            (true, false) => {
                let why = self.game.strategy().why(&next);
                self.say(Stage::Solved, Message::sentences([msg!("coach-right"), why]));
            }
        }
    }

    fn collect(&mut self, win: Move) {
        if self.found.contains(&win) {
            return self.say(Stage::Open, msg!("coach-found-already"));
        }
        self.found.push(win);
        let wins = self.found.len() as u128;
        if self.game.strategy().wins(self.start(), 0).count == wins {
            self.say(Stage::Solved, msg!("coach-found-all", wins));
        } else {
            self.say(Stage::Open, msg!("coach-found-some", wins));
        }
    }

    pub fn reply(&mut self) {
        if !self.awaits_reply() || self.game.reply().is_none() {
            return;
        }
        let phrase = self.game.phrase(self.game.plies() - 1).present();
        let punishment = match (self.stage, self.game.winner()) {
            (Stage::Refuted, Some(_)) => msg!("coach-reply-wins", phrase),
            (Stage::Refuted, None) => msg!("coach-reply-leads", phrase),
            (_, Some(Player::You)) => return self.say(Stage::Solved, msg!("coach-won")),
            _ => return self.feedback = msg!("coach-reply", phrase),
        };
        self.feedback = Message::sentences([self.feedback.clone(), punishment]);
    }

    /// Answers how the game ends for the player to move.
    pub fn name_outcome(&mut self, claimed: Outcome) {
        let (start, strategy) = (self.start(), self.game.strategy());
        if claimed == strategy.outcome(start) {
            return self.say(Stage::Solved, self.with_reason(msg!("coach-right")));
        }
        let win = strategy.quickest_wins(start).first().copied();
        let Some(shown) = win.or_else(|| start.moves().next()) else { return };
        let phrase = MovePhrase::new(start, shown).plain();
        let feedback = match win {
            Some(_) => msg!("coach-in-fact-won", phrase),
            None => msg!("coach-in-fact-lost", phrase),
        };
        self.game.play(shown);
        self.wrong(Stage::Refuted, feedback);
    }

    pub fn name_value(&mut self, value: u64) {
        if self.game.strategy().nim_sum(self.start()) == Some(value) {
            self.say(Stage::Solved, self.with_reason(msg!("coach-right")));
        } else {
            self.wrong(Stage::Open, msg!("coach-wrong-value", value));
        }
    }

    fn answer_key(&self) -> Option<AnswerKey<'_>> {
        AnswerKey::of(self.start(), self.game.strategy())
    }

    fn first_fault(&self) -> Option<(Cell, Position)> {
        self.answer_key()?.first_fault(&self.marks)
    }

    pub fn mark(&mut self, cell: Cell) {
        let Some(position) = self.answer_key().and_then(|key| key.chart.position(cell)) else {
            return self.say(Stage::Open, msg!("coach-mark-blocked", cell = cell.to_string()));
        };
        self.fault = None;
        if self.task == Task::MarkTheLosers {
            self.marks = &self.marks ^ &[cell].into();
            self.say(Stage::Open, Message::default());
        } else if self.game.strategy().is_won(&position) {
            self.refute(cell, &position);
        } else if self.first_fault().is_some_and(|(first, _)| first == cell) {
            self.marks.insert(cell);
            let stage = if self.first_fault().is_some() { Stage::Open } else { Stage::Solved };
            self.say(stage, msg!("coach-mark-right", cell = cell.to_string()));
        } else if !self.marks.contains(&cell) {
            self.say(Stage::Open, msg!("coach-mark-too-early"));
        }
    }

    pub fn check_marks(&mut self) {
        match self.first_fault() {
            Some((cell, position)) => self.refute(cell, &position),
            None => self.say(Stage::Solved, msg!("coach-marks-right")),
        }
    }

    fn refute(&mut self, cell: Cell, position: &Position) {
        if let Some((fault, reason)) = self.answer_key().map(|key| key.refute(cell, position)) {
            self.fault = Some(fault);
            self.wrong(Stage::Open, reason);
        }
    }

    /// Takes back a wrong answer, or puts away the one that was shown.
    pub fn retry(&mut self) {
        if self.stage == Stage::Shown {
            self.marks.clear();
        } else {
            self.game.undo();
        }
        self.say(Stage::Open, Message::default());
    }

    /// Helps one step further each time, where the answer is a move.
    pub fn tip(&mut self) {
        self.last_tip = self.last_tip.next();
        self.feedback = if self.last_tip == TipStep::TheMove && !self.reasons {
            self.winning_moves(1)
        } else {
            self.game.strategy().tip(self.game.position(), self.last_tip)
        };
        self.slipped = true;
    }

    fn winning_moves(&self, most: usize) -> Message {
        let position = self.game.position();
        let wins = self.game.strategy().wins(position, most).listed;
        msg!("coach-answer-moves", phrase = MovePhrase::any_of(position, &wins))
    }

    pub fn show_answer(&mut self) {
        if self.stage == Stage::Refuted || self.game.is_computers_turn() {
            self.retry();
        }
        let (position, strategy) = (self.game.position(), self.game.strategy());
        let answer = match self.task {
            Task::WhoWins if strategy.is_won(position) => {
                self.with_reason(msg!("coach-answer-won"))
            }
            Task::WhoWins => self.with_reason(msg!("coach-answer-lost")),
            Task::NameTheValue => self.with_reason(msg!(
                "coach-answer-value",
                value = strategy.nim_sum(position).unwrap_or(0)
            )),
            Task::MarkTheLosers | Task::MarkBackwards => {
                self.marks = self.answer_key().map(|key| key.losing_cells()).unwrap_or_default();
                msg!("coach-answer-marks")
            }
            Task::FindTheMove | Task::FindEveryMove | Task::WinIt => {
                self.winning_moves(MOVES_IN_AN_ANSWER)
            }
        };
        self.fault = None;
        self.wrong(Stage::Shown, answer);
    }
}
