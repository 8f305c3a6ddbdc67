//! The next thing to do, which Enter opens from the home screen.

use crate::coach::{Advice, Progress, Suggestion, ladder, lessons, level_of, level_title};
use crate::i18n::{Message, msg};
use crate::play::{Challenge, GameResult, Record};
use crate::position::Position;
use crate::store::LastGame;
use crate::tui::context::Context;
use crate::tui::navigation::Destination;
use crate::tui::widgets::{Picture, Preview};

#[derive(Default)]
pub struct Lead {
    /// The game that was played last, if it is unfinished.
    unfinished: Option<Preview>,
    has_looked_on_disk: bool,
    pub preview: Preview,
}

/// `None` for a game that has a result, or nothing to come back to.
fn unfinished(record: &Record, position: &Position) -> Option<Preview> {
    let title = match (level_of(record), &record.challenge) {
        (Some(level), _) => msg!("ladder-level", number = level + 1),
        (_, Some(Challenge::Daily(..))) => msg!("daily-title"),
        _ => record.name(),
    };
    let moves = record.moves.len();
    (record.result.is_none() && moves > 0).then(|| Preview {
        heading: msg!("menu-resume"),
        title,
        picture: Picture::Board(position.clone()),
        note: msg!("menu-resume-note", moves),
    })
}

fn unfinished_on_disk(context: &Context) -> Option<Preview> {
    match context.saver.store().last_game()? {
        LastGame::Read(saved) if saved.end.is_over() => None,
        LastGame::Read(saved) => unfinished(&saved.record, &saved.end),
        LastGame::TooLarge => Some(Preview {
            heading: msg!("menu-resume"),
            title: msg!("menu-resume-unread"),
            ..Preview::default()
        }),
    }
}

fn suggested(progress: &Progress, context: &Context) -> Preview {
    let heading =
        if progress.results.is_empty() { msg!("menu-start") } else { msg!("menu-continue") };
    let (title, picture, note) = match progress.suggestion(|| context.today()) {
        Suggestion::Daily => {
            let results = progress.daily.results(context.today());
            let left = results.iter().filter(|result| result.is_none()).count();
            let won =
                results.into_iter().flatten().filter(|&result| result != GameResult::Lost).count();
            (msg!("menu-daily"), Picture::Stars(won as u32), msg!("menu-daily-note", left))
        }
        Suggestion::Level(index) => {
            let level = &ladder()[index];
            let start = level.deal(context.peek_seed(), None).position().clone();
            let note = msg!("menu-against", opponent = level.opponent);
            (level_title(index), Picture::Board(start), note)
        }
        Suggestion::Advice(Advice::Lesson(index)) => {
            let lesson = &lessons()[index];
            let title = msg!("learn-lesson-title", number = index + 1, title = &lesson.title);
            (title, Picture::Board(lesson.steps[0].position.clone()), Message::default())
        }
        Suggestion::Advice(advice) => {
            (advice.words().as_heading(), Picture::Stars(3), Message::default())
        }
    };
    Preview { heading, title, picture, note }
}

impl Lead {
    pub fn refresh(&mut self, progress: &Progress, context: &Context) {
        if context.has_played {
            let parked = context.parked.as_ref().map(|session| session.game());
            self.unfinished = parked.and_then(|game| unfinished(game.record(), game.position()));
        } else if !std::mem::replace(&mut self.has_looked_on_disk, true) {
            self.unfinished = unfinished_on_disk(context);
        }
        self.preview = self.unfinished.clone().unwrap_or_else(|| suggested(progress, context));
    }

    pub fn follow(&mut self, context: &mut Context) -> Destination {
        if self.unfinished.is_some() {
            // Look again on coming back, in case the game turns out to be gone.
            self.has_looked_on_disk = false;
            return Destination::ResumeLatest;
        }
        match context.saver.progress().suggestion(|| context.today()) {
            Suggestion::Daily => Destination::Daily(context.today()),
            Suggestion::Level(level) => Destination::Level(level, None),
            Suggestion::Advice(advice) => Destination::advised(advice, context.next_seed()),
        }
    }
}
