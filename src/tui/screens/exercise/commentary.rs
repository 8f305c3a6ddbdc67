//! What is said above and under the board.

use super::state::{ExerciseScreen, NO, TO_THE_LESSON, YES};
use crate::coach::{Activity, AnswerKind, Exam, ExerciseStage, LIVES, LessonStep, Penalty, Task};
use crate::explain::groups_of;
use crate::i18n::{Message, join, msg};
use crate::play::Player;
use crate::tui::boards::Scene;
use crate::tui::keys::Key;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;

impl ExerciseScreen {
    fn about_this_position(&self, text: &Message) -> Message {
        LessonStep::about(text, self.exercise.start(), self.exercise.game.strategy())
    }

    pub(super) fn introduction(&self) -> Prose {
        match &self.activity {
            Activity::Lesson(course) => {
                Prose::of(self.about_this_position(&course.step().say), Tone::Plain)
            }
            Activity::Practice(_) => Prose::default(),
            Activity::Exam(_) => Prose::of(Exam::rules(), Tone::Plain),
            Activity::Rush(rush) => {
                let (lives, score) = (rush.report.lives(), rush.report.score);
                let mut prose = Prose::of(format!("{} ", theme::LIFE).repeat(lives), Tone::Own);
                prose.add(format!("{} ", theme::NO_LIFE).repeat(LIVES - lives), Tone::Faint);
                prose.add(format!("  {}", msg!("rush-score", score)), Tone::Strong);
                prose
            }
        }
    }

    pub(super) fn commentary(&self, scene: &Scene) -> Prose {
        let (exercise, mut prose) = (&self.exercise, Prose::default());
        let feedback = &exercise.feedback;
        match exercise.stage {
            ExerciseStage::Open => return self.question(scene),
            ExerciseStage::Solved => prose.label(format!("{} {feedback}", theme::TICK), Tone::Good),
            ExerciseStage::Shown => prose.label(feedback, Tone::Strong),
            _ if exercise.task == Task::BreakThePairs => prose.label(feedback, Tone::Strong),
            _ => prose.label(format!("{} {feedback}", theme::CROSS), Tone::Bad),
        };
        match (exercise.stage, self.course()) {
            (ExerciseStage::Stopped, _) => &mut prose,
            _ if self.is_rushing_on() => &mut prose,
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
        prose
    }

    fn question(&self, scene: &Scene) -> Prose {
        let exercise = &self.exercise;
        let mut prose = Prose::of(exercise.prompt(), Tone::Strong);
        match exercise.task.answer_kind() {
            AnswerKind::YesOrNo => {
                prose.button(YES, msg!("learn-yes")).button(NO, msg!("learn-no"))
            }
            AnswerKind::Groups => self.add_groups(&mut prose),
            AnswerKind::Cells if self.typed.is_empty() => &mut prose,
            AnswerKind::Cells | AnswerKind::Heap | AnswerKind::Number => {
                prose.add(format!("  {}_", self.typed), Tone::Chosen)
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
            prose.label(msg!("game-to-move", player = Player::You), Tone::Strong);
            self.chooser.describe(scene, &mut prose);
        }
        let tone = if exercise.fault.is_some() { Tone::Bad } else { Tone::Plain };
        prose.line(&exercise.feedback, tone);
        prose
    }

    fn add_groups<'a>(&self, prose: &'a mut Prose) -> &'a mut Prose {
        for size in self.groups_to_pick() {
            prose.button(Key::of_digit(size), msg!("shared-groups", size));
        }
        match self.picked {
            0 => prose.line(msg!("learn-pick-how"), Tone::Faint),
            picked => prose
                .line(msg!("learn-picked", groups = join(groups_of(picked), ", ")), Tone::Chosen),
        }
    }
}
