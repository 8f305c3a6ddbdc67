//! How the learner is doing, and what to do next.

use jiff::ZonedDateTime;

use crate::coach::{Progress, Skill, lessons};
use crate::i18n::{Message, align_left, align_right, msg, width};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;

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
    PastGames,
}

#[derive(Clone, Copy, PartialEq)]
enum Room {
    Wide,
    Narrow,
}

#[derive(Default)]
pub struct ProgressScreen {
    progress: Progress,
    now: ZonedDateTime,
    top: usize,
}

/// Each figure of a row under the right end of its heading, with `gap` before each column.
fn figures(headings: &[Message], row: &[Message], gap: usize) -> String {
    let columns = headings.iter().zip(row).skip(1);
    columns.map(|(heading, figure)| align_right(figure, gap + width(heading))).collect()
}

fn add_standings(prose: &mut Prose, progress: &Progress, now: &ZonedDateTime, room: Room) {
    let mut others = vec![[msg!("exam-title"), progress.exam_summary()]];
    others.extend(progress.table_of_challenges(now));
    let names = others.iter().map(|[name, _]| name.clone()).chain([msg!("progress-lessons")]);
    let name_width = names.map(width).max().unwrap_or(0) + 2;
    prose.line(align_left(msg!("progress-lessons"), name_width), Tone::Strong);
    for lesson in lessons() {
        let (glyph, tone) = if progress.has_done(lesson) {
            (theme::DONE, Tone::Good)
        } else {
            (theme::NOT_DONE, Tone::Faint)
        };
        prose.add(glyph, tone).add(if room == Room::Wide { " " } else { "" }, Tone::Plain);
    }
    prose.add(format!(" {}", progress.lessons_summary()), Tone::Plain);
    for [name, standing] in others {
        prose.line(align_left(name, name_width), Tone::Strong).add(standing, Tone::Plain);
    }
}

fn add_games(prose: &mut Prose, progress: &Progress) {
    const GAP: usize = 2;
    let table = progress.table_of_games();
    for (index, row) in table.iter().enumerate() {
        let [name, rest] = if index == 0 { [Tone::Strong, Tone::Faint] } else { [Tone::Plain; 2] };
        prose
            .line(align_left(&row[0], OPPONENT_WIDTH), name)
            .add(figures(&table[0], row, GAP), rest);
    }
}

fn add_drills(prose: &mut Prose, progress: &Progress, room: Room) {
    const GAP: usize = 1;
    let table = progress.table_of_drills();
    // The first column needs no gap, since a name never fills its room.
    let figures = |row: &[Message]| figures(&table[0], row, GAP).split_off(GAP);
    let name_width = if room == Room::Wide { SKILL_WIDTH } else { SKILL_INDENT };
    prose.line(align_left(&table[0][0], name_width), Tone::Strong);
    if table.len() == 1 {
        prose.line(msg!("progress-no-drills"), Tone::Faint);
    } else if room == Room::Wide {
        prose.add(format!("{}  {}", figures(&table[0]), msg!("progress-latest")), Tone::Faint);
    } else {
        prose.add(figures(&table[0]), Tone::Faint);
    }
    for (row, (_, _, skill)) in table[1..].iter().zip(progress.each_skill()) {
        match room {
            Room::Wide => prose.line(align_left(&row[0], name_width), Tone::Plain),
            Room::Narrow => {
                prose.line(&row[0], Tone::Plain).line(" ".repeat(name_width), Tone::Plain)
            }
        };
        prose.add(figures(row) + "  ", Tone::Plain);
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
        (self.progress, self.now) = (context.saver.progress(), (context.calendar)());
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (room, mut tables) =
            (if pane.width() >= WIDE { Room::Wide } else { Room::Narrow }, Prose::default());
        add_standings(&mut tables, &self.progress, &self.now, room);
        add_games(tables.line("", Tone::Plain), &self.progress);
        add_drills(tables.line("", Tone::Plain), &self.progress, room);
        let height = tables.height(pane.width());
        let mut page = pane.middle(FORM_WIDTH, height + FRAME_HEIGHT);
        let mut next = Prose::default();
        next.label(msg!("progress-next"), Tone::Strong)
            .add(self.progress.advice().words(), Tone::Chosen);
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
            on(Key::Letter('p'), Action::PastGames, msg!("progress-past-help"))
                .footer(msg!("progress-past")),
            on_motion(Keys::UpDown, Action::Scroll, msg!("key-scroll-help"))
                .footer(msg!("key-scroll")),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Scroll(motion) if motion.is_backwards() => {
                self.top = self.top.saturating_sub(1)
            }
            Action::Scroll(_) => self.top += 1,
            Action::PastGames => return Go::open(Destination::PastGames),
            Action::FollowAdvice => {
                return Go::open(Destination::advised(self.progress.advice(), context.next_seed()));
            }
        }
        Go::Stay
    }
}
