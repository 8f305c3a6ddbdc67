//! The first screen. It leads with the next thing to do.

use crate::coach::{Advice, Progress, Suggestion, ladder, lessons, level_of};
use crate::i18n::{Message, msg, shorten_phrase};
use crate::play::{Challenge, Preset, Record};
use crate::position::PositionKind;
use crate::store::LastGame;
use crate::tui::bindings::Binding;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go, SetupFor};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, ListAction, Row, trophies};

/// The logo, a row of stones or of what has been earned, and a blank line after each.
const HEAD_HEIGHT: usize = 6;
/// Blank lines that the head and the list must leave.
const SPARE_LINES: usize = 2;
const STONES: &str = "●   ● ● ●   ● ● ● ● ●   ● ● ● ○ ○ ○ ○";
/// That of the longest note that is always there, so that the list keeps its place.
const NOTE_WIDTH: usize = 43;

#[derive(Default)]
pub struct MenuScreen {
    list: List,
    ascii: bool,
    /// The note on the game that was played last, if it is unfinished.
    unfinished: Option<Message>,
    has_looked_on_disk: bool,
    lead: Row,
    lessons_done: usize,
    earned: Option<Message>,
}

/// `None` for a game that has a result, or nothing to come back to.
fn note_on_unfinished(record: &Record) -> Option<Message> {
    let game = match (level_of(record), &record.challenge) {
        (Some(level), _) => msg!("ladder-level", number = level + 1),
        (_, Some(Challenge::Daily(..))) => msg!("daily-title"),
        _ => record.name(),
    };
    let moves = record.moves.len();
    (record.result.is_none() && moves > 0).then(|| msg!("menu-resume-note", game, moves))
}

fn unfinished_on_disk(context: &Context) -> Option<Message> {
    match context.saver.store().last_game()? {
        LastGame::Read(saved) if saved.end.is_over() => None,
        LastGame::Read(saved) => note_on_unfinished(&saved.record),
        LastGame::TooLarge => Some(msg!("menu-resume-unread-note")),
    }
}

fn lead_row(progress: &Progress, context: &Context) -> (Message, Message) {
    match progress.suggestion(|| context.today()) {
        Suggestion::Daily => {
            let results = progress.daily.results(context.today());
            let left = results.iter().filter(|result| result.is_none()).count();
            (msg!("menu-daily"), msg!("menu-daily-note", left))
        }
        Suggestion::Level(_) if progress.results.is_empty() => {
            (msg!("menu-start"), msg!("menu-start-note"))
        }
        Suggestion::Level(level) => {
            (msg!("ladder-level", number = level + 1), ladder()[level].title())
        }
        Suggestion::Advice(Advice::Lesson(index)) => {
            (msg!("menu-lesson", number = index + 1), lessons()[index].title.clone())
        }
        Suggestion::Advice(advice) => (msg!("menu-suggested"), advice.words().as_heading()),
    }
}

/// `None` until there is something.
fn earned(
    Progress { ladder, daily, best_rush, .. }: &Progress,
    context: &Context,
) -> Option<Message> {
    let stars = ladder.all_stars();
    let days = if daily.is_untried() { 0 } else { daily.streak(&(context.calendar)()) };
    let earned = [
        (stars > 0).then(|| format!("{} {stars}", theme::STAR).into()),
        (days > 0).then(|| msg!("daily-streak", days)),
        (*best_rush > 0).then(|| msg!("menu-rush-best", best = *best_rush)),
    ];
    earned.iter().any(Option::is_some).then(|| Message::joined(earned.iter().flatten(), "  ·  "))
}

impl MenuScreen {
    fn follow_the_lead(&mut self, context: &mut Context) -> Destination {
        if self.unfinished.is_some() {
            // The menu looks again when it comes back, in case the game turns out to be gone.
            self.has_looked_on_disk = false;
            return Destination::ResumeLatest;
        }
        match context.saver.progress().suggestion(|| context.today()) {
            Suggestion::Daily => Destination::Daily(context.today()),
            Suggestion::Level(level) => Destination::Ladder(Some(level)),
            Suggestion::Advice(advice) => Destination::advised(advice, context.next_seed()),
        }
    }

    /// The lead has no destination until it is followed.
    fn items(&self) -> [(Row, Option<Destination>); 9] {
        let play = |kind| Destination::Setup(SetupFor::Game(kind));
        let item = |label, note, destination| (Row::item(label, note), Some(destination));
        let lessons = match self.lessons_done {
            0 => msg!("menu-learn-note"),
            done => msg!("menu-lessons-done", done, all = lessons().len()),
        };
        [
            (self.lead.clone(), None),
            item(msg!("menu-nim"), msg!("menu-nim-note"), play(PositionKind::NIM)),
            item(msg!("menu-line"), msg!("menu-line-note"), play(PositionKind::NUMBER_LINE)),
            item(msg!("menu-more"), msg!("menu-more-note"), Destination::MoreGames),
            item(msg!("menu-challenges"), msg!("menu-challenges-note"), Destination::Challenges),
            item(msg!("menu-learn"), lessons, Destination::Course),
            item(msg!("menu-practice"), msg!("menu-practice-note"), Destination::ChooseDrills),
            item(msg!("menu-progress"), msg!("menu-progress-note"), Destination::Progress),
            item(msg!("menu-settings"), msg!("menu-settings-note"), Destination::Settings),
        ]
    }
}

impl Screen for MenuScreen {
    fn title(&self) -> Title {
        Title { left: env!("CARGO_PKG_NAME").into(), right: env!("CARGO_PKG_VERSION").into() }
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("menu-about")]
    }

    fn show(&mut self, context: &mut Context) {
        (self.ascii, self.list.has_lead) = (context.settings.ascii, true);
        if context.has_played {
            let parked = context.parked.as_ref();
            self.unfinished =
                parked.and_then(|session| note_on_unfinished(session.game().record()));
        } else if !std::mem::replace(&mut self.has_looked_on_disk, true) {
            self.unfinished = unfinished_on_disk(context);
        }
        let progress = context.saver.progress();
        let resume = self.unfinished.clone().map(|note| (msg!("menu-resume"), note));
        let (label, note) = resume.unwrap_or_else(|| lead_row(&progress, context));
        self.lead = Row::item(label, shorten_phrase(note, NOTE_WIDTH).into());
        (self.lessons_done, self.earned) =
            (progress.lessons_done().count(), earned(&progress, context));
    }

    fn draw(&mut self, pane: &mut Pane) {
        let rows = self.items().map(|(row, _)| row);
        let head =
            if pane.height() > HEAD_HEIGHT + rows.len() + SPARE_LINES { HEAD_HEIGHT } else { 0 };
        let spaced = 2 * rows.len() + 1;
        let list =
            if pane.height() >= head + spaced + SPARE_LINES { spaced } else { rows.len() + 1 };
        let mut pane = pane.middle(usize::MAX, head + list);
        let mut top = pane.rows(0, head);
        let logo = if self.ascii { theme::ASCII_LOGO } else { theme::LOGO };
        logo.iter().enumerate().for_each(|(y, line)| top.centre(y, line, Tone::Stone));
        match &self.earned {
            Some(earned) => top.centre(logo.len() + 1, earned, trophies::STAR_TONE),
            None => top.centre(logo.len() + 1, STONES, Tone::Faint),
        }
        self.list.draw_centred(&mut pane.below(head), &rows);
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |_| self.act(ListAction::Open, context))
    }

    fn paste(&mut self, text: &str) -> Go {
        Preset::or_position(text)
            .map_or(Go::Stay, |position| Go::open(Destination::Setup(SetupFor::Position(position))))
    }
}

impl Actions for MenuScreen {
    type Action = ListAction;

    fn bindings(&self) -> Vec<Binding<ListAction>> {
        List::bindings(ListAction::Move, ListAction::Open, msg!("key-open"), msg!("menu-open-help"))
    }

    fn act(&mut self, action: ListAction, context: &mut Context) -> Go {
        let Some((_, opened)) = self.list.pick(action, self.items().into()) else {
            return Go::Stay;
        };
        Go::open(opened.unwrap_or_else(|| self.follow_the_lead(context)))
    }
}
