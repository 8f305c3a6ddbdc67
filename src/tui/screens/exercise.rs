//! A lesson's steps, or drills without end, on the board.

use std::time::Instant;

use super::setup::Setup;
use super::{Go, Screen};
use crate::coach::{Aid, Answer, Drill, Event, Exercise, Stage, Step, Task, Trainer, lessons};
use crate::play::Opponent;
use crate::position::Chart;
use crate::rules::{Cell, Place, read_number};
use crate::text::join;
use crate::theory::Outcome;
use crate::tui::boards::{Scene, Stars};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, bind, letter, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{BoardPage, Chooser, Prose};

enum Source {
    Lesson {
        lesson: usize,
        step: usize,
    },
    /// `score` is right answers out of all; `unscored` is the drill whose answer is still to come.
    Drills {
        trainer: Box<Trainer>,
        score: (u32, u32),
        unscored: Option<Drill>,
    },
}

pub struct Desk {
    source: Source,
    exercise: Exercise,
    chooser: Chooser,
    /// On a chart that is being marked.
    cursor: Cell,
    /// A value being typed.
    number: String,
    reply_at: Option<Instant>,
}

impl Source {
    fn pose(&mut self, context: &mut Context) -> Exercise {
        let seed = context.next_seed();
        match self {
            Self::Lesson { lesson, step } => lessons()[*lesson].steps[*step].exercise(seed),
            Self::Drills { trainer, unscored, .. } => {
                let question = trainer.next(context.progress());
                *unscored = Some(question.drill);
                question.exercise(seed)
            }
        }
    }
}

impl Desk {
    pub fn lesson(lesson: usize, context: &mut Context) -> Self {
        Self::new(Source::Lesson { lesson, step: 0 }, context)
    }

    pub fn drills(trainer: Trainer, context: &mut Context) -> Self {
        Self::new(
            Source::Drills { trainer: Box::new(trainer), score: (0, 0), unscored: None },
            context,
        )
    }

    fn new(mut source: Source, context: &mut Context) -> Self {
        let exercise = source.pose(context);
        let (chooser, cursor) = (Chooser::default(), Cell { across: 0, up: None });
        let mut desk =
            Self { source, exercise, chooser, cursor, number: String::new(), reply_at: None };
        desk.begin(context);
        desk
    }

    fn begin(&mut self, context: &mut Context) {
        // Marking starts where the game ends, which is known before any thought.
        if let Some(chart) = Chart::of(self.exercise.start()) {
            self.cursor = chart.last_cell();
        }
        self.changed(context);
    }

    fn step(&self) -> Option<&'static Step> {
        if let Source::Lesson { lesson, step } = self.source {
            Some(&lessons()[lesson].steps[step])
        } else {
            None
        }
    }

    /// A lesson's step is done only by the learner, even after a look at the answer.
    fn is_done(&self) -> bool {
        self.exercise.stage == Stage::Solved
            || self.exercise.stage == Stage::Shown && self.step().is_none()
    }

    /// After any answer: readies the board, and records what there is to record.
    fn changed(&mut self, context: &mut Context) {
        let (exercise, done) = (&self.exercise, self.is_done());
        self.chooser.reset(exercise.game.position(), exercise.game.last());
        self.number.clear();
        self.reply_at = exercise.awaits_reply().then(|| context.after_a_pause());
        match &mut self.source {
            &mut Source::Lesson { lesson, step }
                if done && step + 1 == lessons()[lesson].steps.len() =>
            {
                context.note(Event::LessonDone(&lessons()[lesson].name));
            }
            Source::Drills { score, unscored, .. } if done || exercise.slipped => {
                if let Some(drill) = unscored.take() {
                    *score = (score.0 + u32::from(!exercise.slipped), score.1 + 1);
                    context.note(Event::Answered {
                        drill,
                        position: exercise.start().clone(),
                        answer: if exercise.slipped { Answer::Wrong } else { Answer::Right },
                    });
                }
            }
            _ => {}
        }
    }

    fn next(&mut self, context: &mut Context) -> Go {
        match &mut self.source {
            Source::Lesson { lesson, step } if *step + 1 < lessons()[*lesson].steps.len() => {
                *step += 1
            }
            Source::Lesson { lesson, step } if *lesson + 1 < lessons().len() => {
                (*lesson, *step) = (*lesson + 1, 0)
            }
            Source::Lesson { .. } => return Go::Back,
            Source::Drills { trainer, unscored, .. } => {
                if unscored.is_some() {
                    trainer.skip(self.exercise.start());
                }
            }
        }
        self.exercise = self.source.pose(context);
        self.begin(context);
        Go::Stay
    }

    fn move_cursor(&mut self, command: Command) {
        let Some(chart) = Chart::of(self.exercise.start()) else { return };
        let (Cell { across, up }, row) = (self.cursor, self.chooser.view.columns);
        let (across, up) = match (command, up) {
            (Command::Left, _) => (across.saturating_sub(1), up),
            (Command::Right, _) => (across + 1, up),
            (Command::Up, Some(up)) => (across, chart.top().min(Some(up + 1))),
            (_, Some(up)) => (across, Some(up.saturating_sub(1))),
            (Command::Up, None) => (across.checked_sub(row).unwrap_or(across), None),
            (_, None) => (across + row, None),
        };
        self.cursor = Cell { across: across.clamp(*chart.across.start(), *chart.across.end()), up };
    }

    /// Takes a key that is part of an answer. Says whether the exercise may have changed.
    fn answer(&mut self, command: Command) -> bool {
        let exercise = &mut self.exercise;
        match (exercise.task, command) {
            (Task::WhoWins, _) => {
                exercise.name_outcome(Outcome::win_if(command == Command::Key('y')))
            }
            (Task::MarkTheLosers, Command::Enter) => exercise.check_marks(),
            (task, Command::Enter | Command::Space) if task.is_marking() => {
                exercise.mark(self.cursor)
            }
            (task, _) if task.is_marking() => self.move_cursor(command),
            (Task::NameTheValue, Command::Enter) => {
                read_number(&self.number).into_iter().for_each(|value| exercise.name_value(value))
            }
            (Task::NameTheValue, _) => {
                match command {
                    Command::Type(digit @ '0'..='9') if self.number.len() < 6 => {
                        self.number.push(digit)
                    }
                    Command::Erase => drop(self.number.pop()),
                    _ => {}
                }
                return false;
            }
            _ => {
                return self
                    .chooser
                    .act(command, exercise.game.position())
                    .map(|chosen| exercise.play(chosen))
                    .is_some();
            }
        }
        true
    }

    fn prose(&self) -> Prose {
        let (exercise, mut prose) = (&self.exercise, Prose::default());
        let feedback = &exercise.feedback;
        match (exercise.stage, self.step()) {
            (Stage::Solved, Some(step)) => prose
                .line(format!("{} Right. ", theme::TICK), Tone::Good)
                .add(&step.then, Tone::Plain),
            (Stage::Solved, None) => prose.line(format!("{} {feedback}", theme::TICK), Tone::Good),
            (Stage::Shown, _) => prose.line(feedback, Tone::Plain),
            (Stage::Refuted, _) => prose.line(format!("{} {feedback}", theme::CROSS), Tone::Bad),
            (Stage::Open, _) => prose.line(exercise.task.prompt(), Tone::Strong),
        };
        if exercise.stage != Stage::Open {
            return prose;
        }
        match exercise.task {
            Task::WhoWins => prose
                .add("  ", Tone::Plain)
                .button("[y] yes", Command::Key('y'))
                .add("  ", Tone::Plain)
                .button("[n] no", Command::Key('n')),
            Task::NameTheValue => prose.add(format!("  {}_", self.number), Tone::Chosen),
            _ if !exercise.found.is_empty() => {
                prose.add(format!("  Found: {}", join(&exercise.found, ", ")), Tone::Good)
            }
            _ => &mut prose,
        };
        if exercise.wants_move() {
            self.chooser
                .describe(exercise.game.position(), prose.line("Your move: ", Tone::Strong));
        }
        prose.line(feedback, if exercise.fault.is_some() { Tone::Bad } else { Tone::Last });
        prose
    }

    fn is_lesson_over(&self) -> bool {
        self.is_done()
            && matches!(self.source, Source::Lesson { lesson, step } if step + 1 == lessons()[lesson].steps.len())
    }
}

impl Screen for Desk {
    fn title(&self) -> [String; 2] {
        match self.source {
            Source::Lesson { lesson, step } => {
                let steps = lessons()[lesson].steps.len();
                let aside = if self.is_lesson_over() {
                    "Lesson done".into()
                } else {
                    format!("Step {} of {steps}", step + 1)
                };
                [format!("Lesson {} · {}", lesson + 1, lessons()[lesson].title), aside]
            }
            Source::Drills { score: (right, all), .. } => [
                format!("Practice · {}", self.exercise.start().heading().to_string()),
                format!("{right} of {all} right"),
            ],
        }
    }

    fn about(&self) -> Option<String> {
        let start = self.exercise.start();
        let typing = if self.exercise.wants_move() {
            start.how_to_type().to_string()
        } else {
            String::new()
        };
        // A lesson explains its terms in its own time.
        let terms =
            if self.exercise.reasons { start.glossary().to_string() } else { String::new() };
        Some(format!("{} {typing}\n{terms}", start.full_rules().to_string()))
    }

    fn bindings(&self) -> Vec<Binding> {
        let cells = bind(Keys::Arrows, "choose", "Choose a cell");
        let mark = on(Command::Space, "mark", "Mark it; a click does too");
        let mut bindings = match (self.exercise.stage, self.exercise.task) {
            _ if self.is_lesson_over() => {
                return vec![
                    on(Command::Enter, "go on", "The next lesson"),
                    letter('p', "play this game", "Play this game against the perfect computer"),
                ];
            }
            _ if self.is_done() => return vec![on(Command::Enter, "next", "The next question")],
            (Stage::Shown, _) => {
                return vec![on(
                    Command::Enter,
                    "now you",
                    "Put the answer away, and do it yourself",
                )];
            }
            (Stage::Refuted, _) => {
                vec![on(Command::Enter, "try again", "Take the answer back and try again")]
            }
            (_, Task::WhoWins) => vec![
                letter('y', "yes", "I can force a win"),
                letter('n', "no", "I lose against perfect play"),
            ],
            (_, Task::MarkTheLosers) => {
                vec![cells, mark, on(Command::Enter, "check", "Check the marks")]
            }
            (_, Task::MarkBackwards) => vec![cells, mark, on(Command::Enter, "", "Mark it too")],
            (_, Task::NameTheValue) => vec![
                bind(Keys::Typing, "type", "Type the number"),
                on(Command::Enter, "check", "Check it"),
            ],
            _ => [
                &[
                    Chooser::CHOOSE,
                    on(Command::Enter, "play", "Play it"),
                    letter('t', "tip", "A tip, one step further each time"),
                ],
                &Chooser::MORE[..],
            ]
            .concat(),
        };
        bindings.push(letter('a', "answer", "Show the answer"));
        bindings.extend(self.step().is_none().then_some(letter(
            's',
            "skip",
            "Go on to another question",
        )));
        bindings
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (exercise, aid) = (&self.exercise, self.step().and_then(|step| step.aid));
        let mut scene = Scene::of_game(&exercise.game);
        (scene.groups, scene.binary, scene.values) =
            (aid == Some(Aid::Groups), aid == Some(Aid::Binary), aid == Some(Aid::Values));
        scene.nim_sum = self.is_done() && (scene.binary || scene.values);
        let starred =
            aid == Some(Aid::Losers) || exercise.stage == Stage::Shown && exercise.task.is_moving();
        let wins = starred.then(|| {
            Stars::new(
                exercise.game.position(),
                exercise.game.strategy().wins_in_every_pile(exercise.game.position()),
            )
        });
        scene.stars = wins.as_ref();
        if exercise.task.is_marking() {
            (scene.marks, scene.fault) = (Some(&exercise.marks), exercise.fault);
            scene.cursor = (exercise.stage == Stage::Open).then_some(self.cursor);
        } else if exercise.wants_move() {
            self.chooser.preview(&mut scene);
        }
        let above = self.step().map(|step| Prose::of(&step.say, Tone::Plain)).unwrap_or_default();
        BoardPage { above, below: self.prose(), room: 3, moves: None }.draw(
            pane,
            &scene,
            &mut self.chooser.view,
        );
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        match command {
            Command::Back if !self.chooser.clear() => return Go::Back,
            Command::Back => {}
            Command::Key('p') => {
                return Go::afresh(Setup::against(
                    Opponent::Perfect,
                    self.exercise.start().kind(),
                    context,
                ));
            }
            Command::Key('s') => return self.next(context),
            Command::Enter if self.is_done() => return self.next(context),
            Command::Key('a') => self.exercise.show_answer(),
            Command::Enter if self.reply_at.is_some() => self.exercise.reply(),
            _ if self.reply_at.is_some() => return Go::Stay,
            Command::Enter if self.exercise.stage != Stage::Open => self.exercise.retry(),
            Command::Key('t') => self.exercise.tip(),
            _ if !self.answer(command) => return Go::Stay,
            _ => {}
        }
        self.changed(context);
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        match hit {
            Hit::Board { place: Place::Cell(cell), .. }
                if self.exercise.task.is_marking() && self.exercise.stage == Stage::Open =>
            {
                self.cursor = cell;
                self.exercise.mark(cell);
            }
            _ if self.exercise.wants_move() => {
                match self.chooser.click(hit, self.exercise.game.position()) {
                    Some(chosen) => self.exercise.play(chosen),
                    None => return Go::Stay,
                }
            }
            _ => return Go::Stay,
        }
        self.changed(context);
        Go::Stay
    }

    fn paste(&mut self, text: &str, _context: &mut Context) -> Go {
        if self.exercise.wants_move() {
            self.chooser.type_text(text.trim());
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.reply_at
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.exercise.reply();
        self.changed(context);
        Go::Stay
    }

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        Some(&self.exercise.game)
    }
}
