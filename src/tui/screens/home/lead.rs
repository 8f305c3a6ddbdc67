//! The next thing to do, which Enter opens from the home screen.

use jiff::civil::Date;

use crate::coach::{Advice, Progress, Stop, lessons, level_of, levels};
use crate::i18n::{Message, msg};
use crate::play::{Challenge, Record};
use crate::position::{Position, PositionKind};
use crate::store::LastGame;
use crate::tui::context::Context;
use crate::tui::navigation::Destination;
use crate::tui::widgets::{Picture, Preview};

/// The game that was played last, if it is unfinished.
#[derive(Clone, Default)]
struct Unfinished {
    preview: Preview,
    stop: Option<Stop>,
}

#[derive(Clone, Copy, Default)]
enum Next {
    #[default]
    Resume,
    Daily(Date),
    Advice(Advice),
}

#[derive(Default)]
pub struct Lead {
    unfinished: Option<Unfinished>,
    has_looked_on_disk: bool,
    next: Next,
    pub preview: Preview,
}

/// `None` for a game that has a result, or nothing to come back to.
fn unfinished(record: &Record, position: &Position) -> Option<Unfinished> {
    let (stop, moves) = (level_of(record).map(Stop::Level), record.moves.len());
    let title = match (stop, &record.challenge) {
        (Some(stop), _) => stop.title(),
        (_, Some(Challenge::Daily(..))) => msg!("daily-title"),
        _ => record.name(),
    };
    let (heading, note) = (msg!("menu-resume"), msg!("menu-resume-note", moves));
    (record.result.is_none() && moves > 0).then(|| Unfinished {
        preview: Preview { heading, title, picture: Picture::Board(position.clone()), note },
        stop,
    })
}

fn unfinished_on_disk(context: &Context) -> Option<Unfinished> {
    match context.saver.store().last_game()? {
        LastGame::Read(saved) if saved.end.is_over() => None,
        LastGame::Read(saved) => unfinished(&saved.record, &saved.end),
        LastGame::TooLarge => {
            let (heading, title) = (msg!("menu-resume"), msg!("menu-resume-unread"));
            let preview = Preview { heading, title, ..Preview::default() };
            Some(Unfinished { preview, stop: None })
        }
    }
}

/// A level shows the very start that opening it will deal.
pub fn preview_of(stop: Stop, context: &Context) -> Preview {
    let questions = msg!("menu-questions", questions = stop.questions());
    let (heading, picture, note) = match stop {
        Stop::Level(index) => {
            let level = &levels()[index];
            let start = level.deal(context.peek_seed(), None).position().clone();
            let note = msg!("menu-against", opponent = level.opponent);
            (msg!("menu-game"), Picture::Board(start), note)
        }
        Stop::Lesson(index) => {
            let start = lessons()[index].steps[0].position.clone();
            (msg!("menu-lesson"), Picture::Board(start), questions)
        }
        Stop::Exam => {
            let note = msg!("exam-games", games = stop.questions());
            (msg!("menu-lesson"), Picture::of_game(PositionKind::NIM), note)
        }
    };
    Preview { heading, title: stop.title(), picture, note }
}

impl Lead {
    pub fn refresh(&mut self, progress: &Progress, context: &Context) {
        if context.has_played {
            let parked = context.parked.as_ref().map(|session| session.game());
            self.unfinished = parked.and_then(|game| unfinished(game.record(), game.position()));
        } else if !std::mem::replace(&mut self.has_looked_on_disk, true) {
            self.unfinished = unfinished_on_disk(context);
        }
        // Until the match is won, nothing leads away from the path.
        let is_free = progress.has_won_the_match();
        self.next = match &self.unfinished {
            Some(game) if is_free || game.stop.is_some() => Next::Resume,
            _ if is_free && !progress.daily.is_done(context.today()) => {
                Next::Daily(context.today())
            }
            _ => Next::Advice(progress.next_stop().map_or_else(|| progress.advice(), Advice::Stop)),
        };
        self.preview = self.preview_of_next(progress, context);
    }

    fn preview_of_next(&self, progress: &Progress, context: &Context) -> Preview {
        let (heading, nim) = (msg!("menu-continue"), Picture::of_game(PositionKind::NIM));
        match self.next {
            Next::Resume => self.unfinished.clone().unwrap_or_default().preview,
            Next::Daily(date) => {
                let results = progress.daily.results(date);
                let left = results.iter().filter(|result| result.is_none()).count();
                let note = msg!("menu-daily-note", left);
                Preview { heading, title: msg!("menu-daily"), picture: nim, note }
            }
            Next::Advice(Advice::Stop(stop)) => {
                let heading = if stop.number() == 1 { msg!("menu-start") } else { heading };
                Preview { heading, ..preview_of(stop, context) }
            }
            Next::Advice(advice) => {
                let title = advice.words().as_heading();
                Preview { heading, title, picture: nim, note: Message::default() }
            }
        }
    }

    /// The stop that it opens, if it is on the path.
    pub fn stop(&self) -> Option<Stop> {
        match self.next {
            Next::Resume => self.unfinished.as_ref()?.stop,
            Next::Advice(Advice::Stop(stop)) => Some(stop),
            _ => None,
        }
    }

    /// Whether there is an unfinished game that it does not lead to.
    pub fn passes_over_a_game(&self) -> bool {
        self.unfinished.is_some() && !matches!(self.next, Next::Resume)
    }

    pub fn resume(&mut self) -> Destination {
        // Look again on coming back, in case the game turns out to be gone.
        self.has_looked_on_disk = false;
        Destination::ResumeLatest
    }

    pub fn follow(&mut self, context: &mut Context) -> Destination {
        match self.next {
            Next::Resume => self.resume(),
            Next::Daily(date) => Destination::Daily(date),
            Next::Advice(advice) => Destination::advised(advice, || context.next_seed()),
        }
    }
}
