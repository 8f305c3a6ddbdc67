//! A stop of the path, drills or a rush in plain play: one game or question after another.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use super::questions::Asking;
use super::{game, input, say};
use crate::cli::console;
use crate::cli::failure::Failure;
use crate::cli::flags::Flags;
use crate::coach::{
    Activity, AfterExercise, EXAM_GAMES, Exam, ExamReport, LessonRun, Practice, Rush, Stop, levels,
};
use crate::i18n::{Message, msg};
use crate::play::{GameResult, Session};
use crate::store::{Autosave, Saver};
use crate::tui::Options;

/// Breaks if the player has quit, and else gives the stop to go on to, if there is one.
pub type AfterStop = ControlFlow<(), Option<Stop>>;

pub struct Dialogue {
    saver: Saver,
    lines: Box<dyn Iterator<Item = io::Result<String>>>,
    seed: u64,
    /// The instructions given last, which are not repeated while they hold.
    instructions: [Message; 2],
}

impl Dialogue {
    pub fn new(options: &Options, flags: &Flags) -> Self {
        console::warn(&options.file_errors);
        let (saver, lines) = (flags.saver(), Box::new(input()));
        Self { saver, lines, seed: options.seed, instructions: Default::default() }
    }

    /// Seeds are used in the same order as on the screen.
    fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    pub fn take(&mut self, stop: Stop) -> Result<AfterStop, Failure> {
        let mut activity = match stop {
            Stop::Level(level) => return self.play_level(level),
            Stop::Lesson(lesson) => Activity::Lesson(LessonRun::at(lesson, &self.saver.progress())),
            Stop::Exam => Activity::Exam(Exam::default()),
        };
        let Some(end) = self.run(&mut activity)? else { return Ok(Break(())) };
        let AfterExercise::Report(report) = end else {
            say(msg!("learn-lesson-done").as_sentence())?;
            return Ok(Continue(self.saver.progress().stop_after(stop)));
        };
        let (won, games, needed) = (report.won(), EXAM_GAMES, ExamReport::WINS_TO_PASS);
        let progress = self.saver.progress();
        if report.is_pass() {
            say(msg!("exam-passed", won, games))?;
            return Ok(Continue(progress.stop_after(stop)));
        }
        say(msg!("exam-failed", won, games, needed))?;
        Ok(Continue(report.lesson_to_take().or(Some(stop))))
    }

    fn play_level(&mut self, level: usize) -> Result<AfterStop, Failure> {
        let dealt = levels()[level].deal(self.next_seed(), None);
        let mut session = Session::start(dealt, Autosave::new(&self.saver));
        self.instructions = Default::default();
        game::play(&mut session, &self.saver, &mut self.lines)?;
        if !session.game().position().is_over() {
            return Ok(Break(()));
        }
        let (progress, result) = (self.saver.progress(), session.game().record().result);
        match result {
            _ if !Stop::Level(level).is_match() => {}
            Some(GameResult::WonWithHelp) => say(msg!("path-needs-no-help"))?,
            Some(GameResult::Won) if progress.has_won_the_match() => {
                let card = progress.match_card().map(console::with_symbols);
                card.into_iter().map(Message::from).try_for_each(say)?
            }
            _ => {}
        }
        Ok(Continue(progress.stop_after_game(level, result)))
    }

    pub fn practise(&mut self, practice: Box<Practice>) -> Result<(), Failure> {
        let mut activity = Activity::Practice(practice);
        self.run(&mut activity)?;
        let Activity::Practice(practice) = activity else { return Ok(()) };
        let (right, answered) = (practice.right, practice.answered);
        Ok(say(msg!("drills-score", right, answered).as_sentence())?)
    }

    pub fn rush(&mut self) -> Result<(), Failure> {
        let rush = Rush::new(self.next_seed(), &self.saver.progress());
        say(msg!("rush-about"))?;
        if let Some(AfterExercise::RushReport(report)) =
            self.run(&mut Activity::Rush(rush.into()))?
        {
            let score = msg!("rush-score", score = report.score).as_sentence();
            say(Message::sentences([score, report.verdict()]))?;
        }
        Ok(())
    }

    /// Asks until the activity ends. Returns how it did, or `None` if the player has quit.
    fn run(&mut self, activity: &mut Activity) -> Result<Option<AfterExercise>, Failure> {
        loop {
            let exercise = activity.pose(self.next_seed(), &self.saver.progress());
            self.saver.warnings().iter().for_each(console::report);
            say(standing(activity))?;
            let mut asking = Asking { activity, exercise, saver: &self.saver };
            for (words, before) in asking.instructions().into_iter().zip(&mut self.instructions) {
                if std::mem::replace(before, words.clone()) != words {
                    say(words)?;
                }
            }
            asking.ask()?;
            if !asking.finish(&mut self.lines)? {
                return Ok(None);
            }
            match activity.advance() {
                AfterExercise::Exercise => {}
                end => return Ok(Some(end)),
            }
        }
    }
}

/// How far the activity has got, as the screen's title line has it.
fn standing(activity: &Activity) -> Message {
    let words = match activity {
        Activity::Lesson(run) => {
            msg!("learn-step", step = run.step_number(), steps = run.lesson().steps.len())
        }
        Activity::Practice(it) => msg!("drills-score", right = it.right, answered = it.answered),
        Activity::Exam(exam) => msg!("exam-game", number = exam.number, games = EXAM_GAMES),
        Activity::Rush(rush) => {
            msg!("plain-rush", score = rush.report.score, lives = rush.report.lives())
        }
    };
    words.as_sentence()
}
