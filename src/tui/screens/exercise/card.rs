//! What the card under the board says: the question, and then how the answer went.

use super::state::{ExerciseScreen, NO, TO_THE_LESSON, YES};
use crate::coach::{Activity, AnswerKind, Exam, ExerciseStage, LessonStep, Penalty, Task};
use crate::i18n::{Message, msg};
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Prose, Tone, glyphs};

impl ExerciseScreen {
    fn about_this_position(&self, text: &Message) -> Message {
        LessonStep::about(text, self.exercise.start(), self.exercise.game.strategy())
    }

    pub(super) fn card(&self) -> Card {
        let (exercise, feedback) = (&self.exercise, &self.exercise.feedback);
        let mut card = match exercise.stage {
            ExerciseStage::Open => return self.question(),
            ExerciseStage::Solved => Card::new(format!("{} {feedback}", glyphs::TICK), Tone::Good),
            ExerciseStage::Shown => Card::new(feedback, Tone::Strong),
            _ if exercise.task == Task::BreakThePairs => Card::new(feedback, Tone::Strong),
            _ => Card::new(format!("{} {feedback}", glyphs::CROSS), Tone::Bad),
        };
        let prose = &mut card.text;
        match (exercise.stage, self.course()) {
            (ExerciseStage::Stopped, _) => &mut *prose,
            _ if self.is_rushing_on() => &mut *prose,
            (_, Some(course)) if course.is_step_done() => {
                prose.add(self.about_this_position(&course.step().then), Tone::Plain)
            }
            (ExerciseStage::Solved, Some(_)) => prose.add(msg!("learn-once-more"), Tone::Plain),
            (ExerciseStage::Solved, None) if exercise.penalty != Penalty::None => {
                prose.add(msg!("drills-does-not-count"), Tone::Plain)
            }
            _ => prose.add(exercise.reason().unwrap_or_default(), Tone::Plain),
        };
        if let Some(index) = self.lesson_to_take() {
            prose.line(msg!("drills-lesson-helps", number = index + 1), Tone::Strong);
            prose.button(TO_THE_LESSON, msg!("drills-lesson"));
        }
        card
    }

    fn question(&self) -> Card {
        let (exercise, mut prose) = (&self.exercise, Prose::default());
        let has_feedback = exercise.feedback != Message::default();
        match &self.activity {
            Activity::Lesson(course) => {
                prose.line(self.about_this_position(&course.step().say), Tone::Plain)
            }
            Activity::Exam(exam) if exam.number == 1 && exercise.game.plies() == 0 => {
                prose.line(Exam::rules(), Tone::Plain)
            }
            _ => &mut prose,
        };
        prose.line(exercise.prompt(), Tone::You);
        match exercise.task.answer_kind() {
            AnswerKind::YesOrNo => {
                prose.button(YES, msg!("learn-yes")).button(NO, msg!("learn-no"))
            }
            AnswerKind::Groups => self.add_groups(&mut prose),
            AnswerKind::Cells if self.typed.is_empty() => &mut prose,
            AnswerKind::Cells | AnswerKind::Heap | AnswerKind::Number => {
                prose.add("  ", Tone::Plain).typed(&self.typed)
            }
            AnswerKind::Move if exercise.found.is_empty() => &mut prose,
            AnswerKind::Move => {
                let heaps =
                    exercise.found.iter().map(|&win| exercise.start().pile_of(win).pile + 1);
                let found =
                    msg!("learn-found", count = heaps.len(), heaps = Message::all_of(heaps));
                prose.add(format!("  {found}"), Tone::Good)
            }
        };
        if exercise.wants_move() {
            self.picker.describe(exercise.game.position(), prose.add(" ", Tone::Plain));
        }
        if has_feedback {
            prose.line(
                &exercise.feedback,
                if exercise.fault.is_some() { Tone::Bad } else { Tone::Plain },
            );
        }
        Card { tone: Tone::You, text: prose }
    }

    fn add_groups<'a>(&self, prose: &'a mut Prose) -> &'a mut Prose {
        for size in self.groups_to_pick() {
            prose.button(Key::of_digit(size), msg!("shared-groups", size));
        }
        prose
    }
}
