//! What the card under the board says: the question, and then how the answer went.

use super::state::{ExerciseScreen, NO, TO_THE_LESSON, YES};
use crate::coach::{AnswerKind, ExerciseStage, Stop, Task};
use crate::i18n::{Message, msg};
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Prose, Tone, glyphs};

impl ExerciseScreen {
    pub(super) fn is_celebrating(&self) -> bool {
        self.celebration.as_ref().is_some_and(|animation| animation.has_begun())
    }

    pub(super) fn card(&self) -> Card {
        let (exercise, feedback) = (&self.exercise, &self.exercise.feedback);
        let mut card = match exercise.stage {
            ExerciseStage::Open => return self.question(),
            // What is celebrated is the lesson, and not the last move.
            _ if self.is_celebrating() => Card::new(glyphs::TICK, Tone::Good),
            ExerciseStage::Solved if exercise.task == Task::TryMoves => {
                let mut card = Card::new(glyphs::player(Tone::Rival), Tone::Rival).with(feedback);
                card.text.label(glyphs::TICK, Tone::Good);
                card
            }
            ExerciseStage::Solved => Card::new(format!("{} {feedback}", glyphs::TICK), Tone::Good),
            ExerciseStage::Shown => Card::new(feedback, Tone::Strong),
            ExerciseStage::Tried => {
                Card::new(glyphs::player(Tone::Rival), Tone::Rival).with(feedback)
            }
            _ => Card::new(format!("{} {feedback}", glyphs::CROSS), Tone::Bad),
        };
        let prose = &mut card.text;
        prose.add(self.activity.conclusion(exercise).unwrap_or_default(), Tone::Plain);
        let lesson = self.lesson_run().map(|run| Stop::Lesson(run.index()));
        if let (true, Some(next)) =
            (self.is_celebrating(), lesson.and_then(|it| self.progress.stop_after(it)))
        {
            prose.label(msg!("progress-next"), Tone::You).add(next.title(), Tone::Plain);
        }
        if self.lesson_to_take().is_some() {
            prose.line(msg!("drills-lesson-helps"), Tone::Strong);
            prose.button(TO_THE_LESSON, msg!("drills-lesson"));
        }
        card
    }

    fn question(&self) -> Card {
        let (exercise, mut prose) = (&self.exercise, Prose::default());
        let has_feedback = exercise.feedback != Message::default();
        let is_asking_why = exercise.task.answer_kind() == AnswerKind::Reason;
        // Once a mark has been accepted, the introduction has done its work.
        let is_under_way = exercise.task == Task::MarkBackwards && !exercise.marks.is_empty();
        match self.activity.introduction(exercise) {
            _ if is_under_way => {
                if has_feedback {
                    let tone = if exercise.fault.is_some() { Tone::Bad } else { Tone::Plain };
                    prose.line(&exercise.feedback, tone);
                }
                prose.line(exercise.prompt(), Tone::You)
            }
            Some(question) if is_asking_why => prose.line(question, Tone::Strong),
            Some(words) => prose.label(words, Tone::Plain).add(exercise.prompt(), Tone::You),
            None => prose.line(exercise.prompt(), Tone::You),
        };
        match exercise.task.answer_kind() {
            AnswerKind::YesOrNo => {
                prose.button(YES, msg!("learn-yes")).button(NO, msg!("learn-no"))
            }
            AnswerKind::Groups => self.add_groups(prose.line("", Tone::Plain)),
            AnswerKind::Reason => self.add_reasons(&mut prose),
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
            if self.picker.action_words(exercise.game.position()).is_some() {
                prose.add(format!(" {}", msg!("board-chosen")), Tone::Faint);
            }
            self.picker.describe(exercise.game.position(), prose.add(" ", Tone::Plain));
        }
        if has_feedback && !is_under_way {
            prose.line(
                &exercise.feedback,
                if exercise.fault.is_some() { Tone::Bad } else { Tone::Strong },
            );
        }
        Card { tone: Tone::You, text: prose }
    }

    fn add_reasons<'a>(&self, prose: &'a mut Prose) -> &'a mut Prose {
        for (number, reason) in (1..).zip(&self.exercise.reasons) {
            prose.choice(Key::of_digit(number), &reason.text, Key::of_digit(self.picked));
        }
        prose
    }

    fn add_groups<'a>(&self, prose: &'a mut Prose) -> &'a mut Prose {
        for size in self.groups_to_pick() {
            let is_splitting = self.exercise.start().sizes().len() == 1;
            let words =
                if is_splitting { msg!("shared-group", size) } else { msg!("shared-groups", size) };
            prose.button(Key::of_digit(size), words);
        }
        prose
    }
}
