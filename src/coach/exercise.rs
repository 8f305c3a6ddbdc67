//! One task on the board, from a lesson or a drill: it takes answers and says what it thinks.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::explain::{self, Words};
use crate::game::{First, Game, Opponent, Player, Record};
use crate::rules::{Cell, Chart, Move, Position};
use crate::solver::Strategy;
use crate::text::count;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    WhoWins,
    FindTheMove,
    FindEveryMove,
    /// Mark them all, then have them checked.
    MarkTheLosers,
    /// From the end, each checked as it is marked.
    MarkBackwards,
    WinIt,
    /// The nim-sum, or Grundy value.
    NameTheValue,
}

impl Task {
    pub fn is_moving(self) -> bool {
        matches!(self, Self::FindTheMove | Self::FindEveryMove | Self::WinIt)
    }

    pub fn is_marking(self) -> bool {
        matches!(self, Self::MarkTheLosers | Self::MarkBackwards)
    }

    pub fn prompt(self) -> &'static str {
        match self {
            Self::WhoWins => "It is your move. Can you force a win?",
            Self::FindTheMove => "Find a winning move.",
            Self::FindEveryMove => "Find every winning move, one after another.",
            Self::MarkTheLosers => {
                "Mark every position that is lost for whoever must move from it."
            }
            Self::MarkBackwards => {
                "Mark the losing positions one at a time, starting from the end."
            }
            Self::WinIt => "Win the game against perfect play.",
            Self::NameTheValue => "Type the number.",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// The board shows why the answer was wrong, until the learner tries again.
    Refuted,
    Solved,
    /// The learner asked for the answer.
    Shown,
}

pub struct Exercise {
    pub task: Task,
    pub game: Game,
    pub stage: Stage,
    pub feedback: String,
    /// Whether any answer was wrong or any help was asked for.
    pub slipped: bool,
    pub marks: BTreeSet<Cell>,
    /// A cell that was judged wrongly, and the one that its winning move leads to.
    pub fault: Option<(Cell, Option<Cell>)>,
    /// The winning moves found so far, when all are wanted.
    pub found: Vec<Move>,
    /// Whether the solver's reasons are given. A lesson has its own, and keeps the theory for later.
    pub reasons: bool,
    tips: usize,
}

impl Exercise {
    pub fn new(task: Task, position: Position, strategy: Strategy, seed: u64) -> Self {
        Self {
            task,
            game: Game::new(Record::new(position, Opponent::Perfect, First::You, seed), strategy),
            stage: Stage::Open,
            feedback: String::new(),
            slipped: false,
            marks: BTreeSet::new(),
            fault: None,
            found: Vec::new(),
            reasons: true,
            tips: 0,
        }
    }

    pub fn start(&self) -> &Position {
        &self.game.record().start
    }

    fn why(&self) -> String {
        if self.reasons { explain::why(self.start(), self.game.strategy()) } else { String::new() }
    }

    fn say(&mut self, stage: Stage, feedback: String) {
        (self.stage, self.feedback, self.tips) = (stage, feedback, 0);
    }

    fn wrong(&mut self, stage: Stage, feedback: String) {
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
            (false, true) => self.wrong(
                Stage::Refuted,
                "That was the last move, and here the last move loses.".into(),
            ),
            (false, false) => self.wrong(Stage::Refuted, "That move lets the win go.".into()),
            (true, false) if self.task == Task::WinIt => self.say(Stage::Open, String::new()),
            (true, true) => self.say(Stage::Solved, "You win.".into()),
            (true, false) => self.say(
                Stage::Solved,
                format!("Right. {}", explain::why(&next, self.game.strategy())),
            ),
        }
    }

    fn collect(&mut self, win: Move) {
        if self.found.contains(&win) {
            return self.say(Stage::Open, "You have that one already. There is another.".into());
        }
        self.found.push(win);
        let found = count(self.found.len() as u64, "winning move");
        if self.game.strategy().wins(self.start(), 0).count == self.found.len() as u128 {
            self.say(Stage::Solved, format!("Right: {found}, and there is no other."));
        } else {
            self.say(Stage::Open, format!("That is {found} so far. Find another."));
        }
    }

    pub fn reply(&mut self) {
        if !self.awaits_reply() || self.game.reply().is_none() {
            return;
        }
        let words = self.game.told(self.game.plies() - 1).1.present();
        match (self.stage, self.game.winner()) {
            (Stage::Refuted, Some(_)) => {
                self.feedback += &format!(" The computer {words}, and wins.")
            }
            (Stage::Refuted, None) => {
                self.feedback += &format!(" The computer {words}, and now you are lost.")
            }
            (_, Some(Player::You)) => self.say(Stage::Solved, "You win.".into()),
            _ => self.feedback = format!("The computer {words}."),
        }
    }

    /// Answers whether the player to move wins.
    pub fn judge(&mut self, wins: bool) {
        let (start, strategy) = (self.start(), self.game.strategy());
        if wins == strategy.is_won(start) {
            return self.say(Stage::Solved, format!("Right. {}", self.why()));
        }
        let win = strategy.quickest_wins(start).first().copied();
        let Some(shown) = win.or_else(|| start.moves().next()) else { return };
        let words = Words::new(start, shown).plain();
        let feedback = match win {
            Some(_) => format!("In fact you can: {words}, and the computer is lost."),
            None => format!("In fact every move loses. Suppose you {words}."),
        };
        self.game.play(shown);
        self.wrong(Stage::Refuted, feedback);
    }

    pub fn name_value(&mut self, value: u64) {
        if self.game.strategy().nim_sum(self.start()) == Some(value) {
            self.say(Stage::Solved, format!("Right. {}", self.why()));
        } else {
            self.wrong(Stage::Open, format!("It is not {value}. Try again."));
        }
    }

    /// The chart's cells, from the end of the game backwards, and whether each is losing.
    fn cells(&self) -> Vec<(Cell, bool)> {
        let mut cells: Vec<_> = Chart::of(self.start()).iter().flat_map(Chart::cells).collect();
        cells.sort_by_key(|(_, position)| position.size());
        cells
            .into_iter()
            .map(|(cell, position)| (cell, !self.game.strategy().is_won(&position)))
            .collect()
    }

    fn first_fault(&self) -> Option<Cell> {
        let fault =
            self.cells().into_iter().find(|(cell, losing)| self.marks.contains(cell) != *losing);
        fault.map(|(cell, _)| cell)
    }

    pub fn mark(&mut self, cell: Cell) {
        let Some(position) = Chart::of(self.start()).and_then(|chart| chart.position(cell)) else {
            return self
                .say(Stage::Open, format!("{cell} is blocked, so nobody ever stands there."));
        };
        self.fault = None;
        if self.task == Task::MarkTheLosers {
            self.marks = &self.marks ^ &[cell].into();
            self.say(Stage::Open, String::new());
        } else if self.game.strategy().is_won(&position) {
            self.refute(cell);
        } else if self.first_fault() == Some(cell) {
            self.marks.insert(cell);
            let stage = if self.first_fault().is_some() { Stage::Open } else { Stage::Solved };
            self.say(stage, format!("Right: whoever must move from {cell} loses."));
        } else if !self.marks.contains(&cell) {
            self.say(
                Stage::Open,
                "One at a time: a losing position nearer the end comes first.".into(),
            );
        }
    }

    pub fn check_marks(&mut self) {
        match self.first_fault() {
            Some(cell) => self.refute(cell),
            None => self.say(
                Stage::Solved,
                "Right: from these, every move hands the opponent a win.".into(),
            ),
        }
    }

    fn refute(&mut self, cell: Cell) {
        let Some(chart) = Chart::of(self.start()) else { return };
        let Some(position) = chart.position(cell) else { return };
        let win = self.game.strategy().wins(&position, 1).listed.first().copied();
        let name = cell.up.map_or(cell.to_string(), |up| format!("({}, {up})", cell.across));
        let feedback = match win {
            Some(win) => format!(
                "{name} is not losing: from there, {} and your opponent is lost.",
                Words::new(&position, win).plain()
            ),
            None if self.game.strategy().is_won(&position) => {
                format!("{name} is not losing: your opponent has made the last move, which loses.")
            }
            None if position.is_over() => {
                format!("You left out {name}: whoever must move from there has no move.")
            }
            None => format!("You left out {name}: every move from there hands the opponent a win."),
        };
        // A move may lead off the chart: to a split heap, or to another limit in Fibonacci Nim.
        let next = win.map(|win| position.after(win));
        let target = chart.cells().find(|(_, there)| Some(there) == next.as_ref());
        self.fault = Some((cell, target.map(|(target, _)| target)));
        self.wrong(Stage::Open, feedback);
    }

    /// Takes back a wrong answer, or puts away the one that was shown.
    pub fn retry(&mut self) {
        if self.stage == Stage::Shown {
            self.marks.clear();
        } else {
            self.game.undo();
        }
        self.say(Stage::Open, String::new());
    }

    /// Helps one step further each time, where the answer is a move.
    pub fn tip(&mut self) {
        // That the position can be won goes without saying here.
        self.tips += 1;
        self.feedback = if self.tips > 1 && !self.reasons {
            self.winning_moves(1)
        } else {
            explain::tip(self.game.position(), self.game.strategy(), self.tips)
        };
        self.slipped = true;
    }

    fn winning_moves(&self, most: usize) -> String {
        let position = self.game.position();
        let wins = self.game.strategy().wins(position, most).listed;
        format!("To win, {}.", Words::any_of(position, &wins))
    }

    pub fn show_answer(&mut self) {
        if self.stage == Stage::Refuted || self.game.is_computers_turn() {
            self.retry();
        }
        let (position, strategy) = (self.game.position(), self.game.strategy());

        let answer = match self.task {
            Task::WhoWins if strategy.is_won(position) => format!("Yes, you can. {}", self.why()),
            Task::WhoWins => format!("No, you cannot. {}", self.why()),
            Task::NameTheValue => {
                format!("It is {}. {}", strategy.nim_sum(position).unwrap_or(0), self.why())
            }
            Task::MarkTheLosers | Task::MarkBackwards => {
                self.marks = self
                    .cells()
                    .into_iter()
                    .filter_map(|(cell, losing)| losing.then_some(cell))
                    .collect();
                "These are the losing positions: every move from one hands the opponent a win."
                    .into()
            }
            _ => self.winning_moves(3),
        };
        self.fault = None;
        self.wrong(Stage::Shown, answer);
    }
}
