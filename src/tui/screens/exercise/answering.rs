//! The keys that give an answer, for each way of giving one.

use super::state::{ExerciseScreen, NO, YES};
use crate::coach::{AnswerKind, Task};
use crate::explain::Chart;
use crate::i18n::{Message, fold, msg};
use crate::rules::{Cell, Motion};
use crate::theory::Outcome;
use crate::tui::bindings::{Binding, Keys, on, on_motion, on_typing};
use crate::tui::keys::{Key, Keystroke};
use crate::tui::widgets::{MovePicker, turn};

/// Two numbers of three digits, and a space.
const LONGEST_TYPED: usize = 7;
/// Each is picked with its own digit.
const GROUPS: [u64; 3] = [4, 2, 1];

#[derive(Clone, Copy)]
pub enum Answering {
    Steer(Motion),
    Type(Keystroke),
    Pick(u64),
    Mark,
    Confirm,
    NameOutcome(Outcome),
    NameReason(u64),
}

impl ExerciseScreen {
    /// The sizes that the board has a column for.
    pub(super) fn groups_to_pick(&self) -> impl Iterator<Item = u64> {
        let heaps = self.exercise.start().sizes();
        let is_offered =
            move |&group: &u64| heaps.len() == 1 || heaps.iter().any(|&size| size >= group);
        GROUPS.into_iter().filter(is_offered)
    }

    pub(super) fn answer_bindings(&self) -> Vec<Binding<Answering>> {
        use Answering::{Confirm, Mark, NameOutcome, NameReason, Pick, Steer, Type};
        let check = on(Key::Enter, Confirm, msg!("learn-check-help")).footer(msg!("learn-check"));
        let number = on_typing(Type, msg!("learn-type-help")).footer(msg!("learn-type"));
        match self.exercise.task.answer_kind() {
            AnswerKind::YesOrNo => vec![
                on(YES, NameOutcome(Outcome::Win), msg!("learn-yes-help"))
                    .footer(msg!("learn-yes")),
                on(NO, NameOutcome(Outcome::Loss), msg!("learn-no-help")).footer(msg!("learn-no")),
            ],
            AnswerKind::Cells => vec![
                on_motion(Keys::Arrows, Steer, msg!("key-choose-cell-help"))
                    .footer(msg!("key-choose")),
                on(Key::Space, Mark, msg!("learn-mark-help")).footer(msg!("learn-mark")),
                match self.exercise.task {
                    Task::MarkBackwards => on(Key::Enter, Confirm, msg!("learn-mark-too-help")),
                    _ => check,
                },
                on_typing(Type, msg!("learn-type-cell-help")),
            ],
            AnswerKind::Groups => {
                let pick =
                    |size| on(Key::of_digit(size), Pick(size), msg!("learn-pick-help", size));
                self.groups_to_pick().map(pick).chain([check]).collect()
            }
            AnswerKind::Heap => {
                let steer = on_motion(Keys::UpDown, Steer, msg!("learn-choose-heap-help"));
                vec![steer.footer(msg!("key-choose")), number, check]
            }
            AnswerKind::Reason => {
                let steer = on_motion(Keys::UpDown, Steer, msg!("learn-choose-reason-help"));
                let numbers = 1..=self.exercise.reasons.len() as u64;
                let name = |it| on(Key::of_digit(it), NameReason(it), msg!("learn-reason-help"));
                [steer.footer(msg!("key-choose")), check]
                    .into_iter()
                    .chain(numbers.map(name))
                    .collect()
            }
            AnswerKind::Number => vec![number, check],
            AnswerKind::Move => {
                let words = self.picker.action_words(self.exercise.game.position());
                let play = on(Key::Enter, Confirm, msg!("learn-play-help")).footer(words);
                let first = [play, MovePicker::choose_binding(Steer)];
                first.into_iter().chain(MovePicker::more_bindings(Steer, Type)).collect()
            }
        }
    }

    /// Says whether the exercise was given an answer.
    pub(super) fn answer(&mut self, action: Answering) -> bool {
        let (input, position) = (self.exercise.task.answer_kind(), self.exercise.game.position());
        // With a cell typed, Enter only marks it.
        let is_confirming = matches!(action, Answering::Confirm) && self.typed.is_empty();
        let has_chosen = std::mem::replace(&mut self.has_chosen, !is_confirming);
        match (action, input) {
            (Answering::Confirm, _) if self.reply_at.is_some() => self.exercise.reply(),
            _ if self.reply_at.is_some() => return false,
            (Answering::NameOutcome(outcome), _) => self.exercise.answer_outcome(outcome),
            // As on a board, a first click or digit only chooses. If it answered, the Enter that
            // people press next would skip the feedback.
            (Answering::NameReason(number), _) if number != self.picked => {
                self.picked = number;
                return false;
            }
            (Answering::NameReason(number), _) => self.exercise.answer_reason(number),
            (Answering::Confirm, AnswerKind::Reason) if self.picked == 0 => {
                self.exercise.feedback = msg!("learn-choose-first");
                return false;
            }
            (Answering::Confirm, AnswerKind::Reason) => self.exercise.answer_reason(self.picked),
            (Answering::Confirm, AnswerKind::Move) => {
                let chosen = self.picker.confirm(position);
                return chosen.map(|chosen| self.exercise.play(chosen)).is_some();
            }
            // An Enter too many must not give the empty answer to a question that is still unread.
            (_, AnswerKind::Groups | AnswerKind::Cells) if is_confirming && !has_chosen => {
                self.prompt(msg!("learn-choose-first"));
                return false;
            }
            (Answering::Confirm, AnswerKind::Groups) => self.exercise.answer_number(self.picked),
            (Answering::Confirm, AnswerKind::Cells)
                if self.typed.is_empty() && self.exercise.task == Task::MarkTheLosers =>
            {
                self.exercise.check_marks()
            }
            (Answering::Mark | Answering::Confirm, AnswerKind::Cells) => return self.mark(),
            (Answering::Type(Keystroke::Char(',' | ' ')), AnswerKind::Cells) => {
                return !self.typed.is_empty() && self.mark();
            }
            (Answering::Confirm, _) if self.typed.is_empty() => {
                self.prompt(msg!("learn-type-first"));
                return false;
            }
            (Answering::Confirm, _) => {
                return self
                    .typed
                    .parse()
                    .map(|number| self.exercise.answer_number(number))
                    .is_ok();
            }
            (other, _) => {
                self.prepare(other);
                return false;
            }
        }
        true
    }

    /// Asks for an answer, unless that would replace feedback that may still be unread.
    fn prompt(&mut self, request: Message) {
        if self.exercise.feedback == Message::default() {
            self.exercise.feedback = request;
        }
    }

    /// Changes the answer that is being made.
    fn prepare(&mut self, action: Answering) {
        match (action, self.exercise.task.answer_kind()) {
            (Answering::Steer(motion), AnswerKind::Move) => {
                self.picker.steer(motion, self.exercise.game.position())
            }
            (Answering::Steer(motion), AnswerKind::Heap) => self.steer_heap(motion),
            (Answering::Steer(motion), AnswerKind::Reason) => {
                let last = self.exercise.reasons.len() as u64;
                let from =
                    if self.picked == 0 && !motion.is_backwards() { last } else { self.picked };
                self.picked = turn(1..=last, from, motion)
            }
            (Answering::Steer(motion), _) => self.steer_cursor(motion),
            (Answering::Type(keystroke), AnswerKind::Move) => self.picker.type_key(keystroke),
            (Answering::Type(keystroke), _) => self.type_key(keystroke),
            (Answering::Pick(group), _) => self.picked ^= group,
            _ => {}
        }
    }

    fn type_key(&mut self, keystroke: Keystroke) {
        match keystroke {
            Keystroke::Char(digit @ '0'..='9') if self.typed.len() < LONGEST_TYPED => {
                self.typed.push(digit)
            }
            Keystroke::Char(_) => {}
            Keystroke::Erase => drop(self.typed.pop()),
        }
        let is_on_the_chart = |&cell: &Cell| {
            Chart::to_mark(self.exercise.start()).is_some_and(|it| it.contains(cell))
        };
        self.cursor = self.typed_cell().filter(is_on_the_chart).unwrap_or(self.cursor);
    }

    /// Takes a pasted number or cell, and nothing else.
    pub(super) fn type_text(&mut self, text: &str) {
        let text: String = text.chars().take(LONGEST_TYPED + 1).filter_map(fold).collect();
        let most = 1 + usize::from(self.cursor.second.is_some());
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        if text.len() <= LONGEST_TYPED && text.splitn(most, ' ').all(is_number) {
            self.typed = text;
        }
    }

    /// On a grid it takes two numbers.
    fn typed_cell(&self) -> Option<Cell> {
        let mut numbers = self.typed.split(' ').map(|number| number.parse().ok());
        let first = numbers.next()??;
        Some(match self.cursor.second {
            Some(_) => Cell::pair(first, numbers.next()??),
            None => Cell::single(first),
        })
    }

    /// Marks the cell that is typed, or else the cursor's. Half of one gets its space.
    fn mark(&mut self) -> bool {
        let cell = if self.typed.is_empty() { Some(self.cursor) } else { self.typed_cell() };
        if cell.is_none() && !self.typed.contains(' ') {
            self.typed.push(' ');
        }
        cell.map(|cell| self.exercise.mark(cell)).is_some()
    }

    fn steer_heap(&mut self, motion: Motion) {
        let heaps = self.exercise.start().piles().count();
        let heap = match (self.typed.parse::<usize>(), motion) {
            (Ok(heap), Motion::Up) => heap.saturating_sub(1),
            (Ok(heap), _) => heap + 1,
            (Err(_), _) => 1,
        };
        self.typed = heap.clamp(1, heaps).to_string();
    }

    fn steer_cursor(&mut self, motion: Motion) {
        let Some(chart) = Chart::to_mark(self.exercise.start()) else { return };
        self.cursor = match chart.width_and_height() {
            Some([width, height]) => {
                let [x, y] = chart.place_of(self.cursor);
                chart.cell_at(match motion {
                    Motion::Left => [x.saturating_sub(1), y],
                    Motion::Right => [(x + 1).min(width - 1), y],
                    Motion::Up => [x, y.saturating_sub(1)],
                    _ => [x, (y + 1).min(height - 1)],
                })
            }
            None => {
                let (cell, row) = (self.cursor.first, self.picker.view.columns);
                let cell = match motion {
                    Motion::Left => cell.saturating_sub(1),
                    Motion::Right => cell + 1,
                    Motion::Up => cell.checked_sub(row).unwrap_or(cell),
                    _ => cell + row,
                };
                Cell::single(cell.clamp(*chart.firsts.start(), *chart.firsts.end()))
            }
        };
        self.typed.clear();
    }
}
