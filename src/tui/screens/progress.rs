//! How the learner is doing, and what to do next.

use crate::coach::{Advice, Progress, Skill, Trainer, lessons};
use crate::play::Opponent;
use crate::position::Kind;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go, SetupFor};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;
use crate::words::{Message, align_left, align_right, msg, width};

/// From this width on, a skill's name shares a line with its figures.
const WIDE: usize = 77;
const OPPONENT_WIDTH: usize = 8;
const SKILL_WIDTH: usize = 32;
/// Where the figures start under a skill's name, when it has a line of its own.
const SKILL_INDENT: usize = 7;
/// The advice, with a blank line above it, and the line that says there is more.
const ADVICE_HEIGHT: usize = 3;
const FRAME_HEIGHT: usize = ADVICE_HEIGHT + 1;

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(Motion),
    FollowAdvice,
}

#[derive(Clone, Copy, PartialEq)]
enum Room {
    Wide,
    Narrow,
}

#[derive(Default)]
pub struct ProgressScreen {
    progress: Progress,
    top: usize,
}

/// Each figure under the right end of its heading, with `gap` before each column.
fn columns<const N: usize>(headings: &[Message; N], figures: [Message; N], gap: usize) -> String {
    headings
        .iter()
        .zip(figures)
        .map(|(heading, figure)| align_right(figure, gap + width(heading)))
        .collect()
}

fn add_lessons(prose: &mut Prose, progress: &Progress, room: Room) {
    prose.line(format!("{}  ", msg!("progress-lessons")), Tone::Strong);
    let done = lessons().iter().map(|lesson| progress.lessons.contains(&lesson.name));
    for done in done.clone() {
        let (glyph, tone) =
            if done { (theme::DONE, Tone::Good) } else { (theme::NOT_DONE, Tone::Faint) };
        prose.add(glyph, tone).add(if room == Room::Wide { " " } else { "" }, Tone::Plain);
    }
    let count = msg!(
        "progress-lessons-done",
        done = done.filter(|&done| done).count(),
        all = lessons().len()
    );
    prose.add(format!(" {count}"), Tone::Plain);
}

fn add_games(prose: &mut Prose, progress: &Progress) {
    const GAP: usize = 2;
    let headings = [msg!("progress-won"), msg!("progress-won-with-help"), msg!("progress-lost")];
    prose.line(align_left(msg!("progress-games"), OPPONENT_WIDTH), Tone::Strong);
    prose.add(columns(&headings, headings.clone(), GAP), Tone::Faint);
    for opponent in Opponent::ALL.into_iter().filter(|&opponent| opponent != Opponent::Human) {
        let tally = progress.results(opponent);
        let figures = columns(
            &headings,
            [tally.won, tally.won_with_help, tally.lost].map(Message::from),
            GAP,
        );
        prose.line(
            align_left(opponent.label().as_heading(), OPPONENT_WIDTH) + &figures,
            Tone::Plain,
        );
    }
}

fn add_drills(prose: &mut Prose, progress: &Progress, room: Room) {
    const GAP: usize = 1;
    let headings = [
        msg!("progress-level"),
        msg!("progress-right"),
        msg!("progress-streak"),
        msg!("progress-best"),
    ];
    // The first column needs no gap, since a name never fills its room.
    let row = |figures| columns(&headings, figures, GAP).split_off(GAP);
    let name_width = if room == Room::Wide { SKILL_WIDTH } else { SKILL_INDENT };
    prose.line(align_left(msg!("progress-drills"), name_width), Tone::Strong);
    if progress.skills().next().is_none() {
        prose.line(msg!("progress-no-drills"), Tone::Faint);
    } else if room == Room::Wide {
        prose.add(format!("{}  {}", row(headings.clone()), msg!("progress-latest")), Tone::Faint);
    } else {
        prose.add(row(headings.clone()), Tone::Faint);
    }
    for (game, drill, skill) in progress.skills() {
        let name = msg!("progress-skill", game = game.title(), drill = drill.title());
        match room {
            Room::Wide => prose.line(align_left(name, name_width), Tone::Plain),
            Room::Narrow => prose.line(name, Tone::Plain).line(" ".repeat(name_width), Tone::Plain),
        };
        let accuracy = format!("{}%", 100 * u64::from(skill.right) / u64::from(skill.tried.max(1)));
        prose.add(
            row([
                skill.level.into(),
                accuracy.into(),
                skill.streak.into(),
                skill.best_streak.into(),
            ]) + "  ",
            Tone::Plain,
        );
        add_latest_answers(prose, skill);
    }
}

/// Tall for right and low for wrong.
fn add_latest_answers(prose: &mut Prose, skill: &Skill) {
    for right in skill.answers() {
        let (glyph, tone) = if right { (theme::SOLID, Tone::Good) } else { ("▄", Tone::Bad) };
        prose.add(glyph, tone);
    }
}

impl Screen for ProgressScreen {
    fn title(&self) -> Title {
        Title::plain(msg!("menu-progress"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("progress-about")]
    }

    fn show(&mut self, context: &mut Context) {
        self.progress = context.saver.progress();
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (room, mut tables) =
            (if pane.width() >= WIDE { Room::Wide } else { Room::Narrow }, Prose::default());
        add_lessons(&mut tables, &self.progress, room);
        add_games(tables.line("", Tone::Plain), &self.progress);
        add_drills(tables.line("", Tone::Plain), &self.progress, room);
        let height = tables.height(pane.width());
        let mut page = pane.middle(FORM_WIDTH, height + FRAME_HEIGHT);
        let advice = match self.progress.advice() {
            Advice::Lesson(index) => {
                msg!("progress-take-lesson", number = index + 1, title = &lessons()[index].title)
            }
            Advice::Practise(game, drill) => {
                msg!("progress-practise", game = game.title(), drill = drill.title())
            }
            Advice::Beat(opponent) => msg!("progress-beat", opponent),
        };
        let mut next = Prose::default();
        next.label(msg!("progress-next"), Tone::Strong).add(advice, Tone::Chosen);
        next.draw(&mut page.rows(1, ADVICE_HEIGHT - 1));
        let shown = page.height().saturating_sub(FRAME_HEIGHT);
        self.top = self.top.min(height.saturating_sub(shown));
        tables.draw_from(self.top, &mut page.rows(ADVICE_HEIGHT, shown));
        if self.top + shown < height {
            page.centre(ADVICE_HEIGHT + shown, msg!("window-more"), Tone::Chosen);
        }
    }
}

impl Actions for ProgressScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            on(Key::Enter, Action::FollowAdvice, msg!("progress-do-it-help"))
                .footer(msg!("progress-do-it")),
            on_motion(Keys::UpDown, Action::Scroll, msg!("key-scroll-help"))
                .footer(msg!("key-scroll")),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        if let Action::Scroll(motion) = action {
            self.top =
                if motion.is_backwards() { self.top.saturating_sub(1) } else { self.top + 1 };
            return Go::Stay;
        }
        match self.progress.advice() {
            Advice::Lesson(index) => Go::open(Destination::Lesson(index)),
            Advice::Beat(opponent) => {
                Go::open(Destination::Setup(SetupFor::Against(opponent, Kind::NIM)))
            }
            Advice::Practise(game, drill) => {
                let trainer = Trainer::new(&[game], &[drill], None, context.next_seed());
                trainer.map_or(Go::Stay, |trainer| Go::open(Destination::Drills(trainer.into())))
            }
        }
    }
}
