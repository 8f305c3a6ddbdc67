//! What the board shows of an exercise: a lesson's aid, the answer being made, and afterwards why.

use super::state::ExerciseScreen;
use crate::coach::{AnswerKind, Exercise, ExerciseStage, NumberTask, Task, VisualAid};
use crate::explain;
use crate::position::{Move, PileId};
use crate::tui::boards::{Choice, HintPicture, Picking, Scene};

/// The move that empties the heap of the winning one.
fn emptying(exercise: &Exercise, win: Move) -> Move {
    let (start, pile) = (exercise.start(), exercise.start().pile_of(win));
    start.nth_move(pile, start.moves_in(pile) - 1)
}

impl ExerciseScreen {
    pub(super) fn scene(&self) -> Scene<'_> {
        let exercise = &self.exercise;
        let mut scene = Scene {
            wins: self.wins.as_ref(),
            progress: self.animation.clock.progress,
            fault: exercise.fault,
            room_for: self.extent,
            trials: &exercise.trials,
            ..Scene::of_game(&exercise.game)
        };
        let (aid, is_open) = (self.aid(), exercise.stage == ExerciseStage::Open);
        let explains_by_groups = !is_open
            && explain::rests_on_groups(exercise.start())
            && exercise.task != Task::TryMoves
            && !scene.position.is_over()
            && !self.is_rushing_on();
        match scene.wins {
            Some(wins) if !scene.position.is_nim() => scene.show_hints(wins, HintPicture::Binary),
            _ if aid == Some(VisualAid::Binary) => (scene.binary, scene.nim_sum) = (true, !is_open),
            _ if aid == Some(VisualAid::NimSum) => (scene.binary, scene.nim_sum) = (true, true),
            _ if aid == Some(VisualAid::Values) => (scene.values, scene.nim_sum) = (true, !is_open),
            _ => {
                scene.nim_sum = explains_by_groups || aid == Some(VisualAid::Partners);
                scene.groups = scene.nim_sum || aid == Some(VisualAid::Groups);
                let is_a_pair = scene.position.is_nim() && scene.position.sizes().len() == 2;
                let explains_by_matching = !is_open && exercise.task == Task::FindTheMove;
                scene.matching = is_a_pair
                    && explain::fit_in_groups(scene.start.sizes())
                    && (aid == Some(VisualAid::Matching)
                        || explains_by_matching && !self.is_rushing_on());
            }
        }
        let win = || explain::win_to_teach(exercise.game.strategy(), exercise.start(), &[]);
        match (exercise.task, exercise.task.answer_kind()) {
            (_, AnswerKind::Cells) => {
                scene.marks = Some(&exercise.marks);
                scene.reach_of_marks = exercise.task == Task::MarkBackwards;
                scene.cursor = is_open.then_some(self.cursor);
            }
            (Task::Number(NumberTask::SplitTheHeap), _) => {
                let all = exercise.start().size() as u64;
                scene.groups = true;
                scene.picking = Some(Picking::Groups(if is_open { self.picked } else { all }));
            }
            (_, AnswerKind::Groups) if is_open => {
                scene.picking = Some(Picking::Columns(self.picked))
            }
            (_, AnswerKind::Heap) if is_open => {
                let heap = self.typed.parse::<usize>().ok().and_then(|heap| heap.checked_sub(1));
                scene.pile = heap
                    .map(PileId::in_single_game)
                    .filter(|&id| scene.position.piles().any(|it| it == id));
            }
            (_, AnswerKind::Heap) => scene.pile = win().map(|win| scene.position.pile_of(win)),
            (Task::Number(NumberTask::NameWhatToLeave), _) => {
                scene.choose(win().map(|win| if is_open { emptying(exercise, win) } else { win }));
                scene.choice = if is_open { Choice::Covered } else { Choice::Preview };
            }
            _ if exercise.wants_move() => self.picker.preview(&mut scene),
            _ => {}
        }
        scene
    }
}
