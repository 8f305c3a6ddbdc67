//! How the learner is doing, as a picture, and what to do next.

use jiff::ZonedDateTime;
use ratatui::layout::Constraint::{Fill, Length};

use crate::coach::{LEVELS, MAX_STARS, Progress, chapters, ladder, lessons};
use crate::i18n::{Message, align_left, align_right, msg, width};
use crate::play::Opponent;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Lettering, Pane, Prose, Tone, glyphs, panel};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::page;

/// The height of a score: on a panel with large figures, and as two plain lines.
const TALL_SCORE: u16 = 7;
const LOW_SCORE: u16 = 2;
/// A lower picture has the plain scores, and a narrower one has none.
const LEAST_HEIGHT_FOR_TALL_SCORES: usize = 16;
const LEAST_WIDTH_FOR_SCORES: usize = 52;
/// A window this wide is usually tall as well, and has room for blank lines between its bars.
const LEAST_WIDTH_FOR_AIR: usize = 110;
/// The longest bar of games.
const GAMES_BAR: u32 = 20;
/// With less room than this beside the names, the bars go under them.
const LEAST_BAR: usize = 32;
const GAP: usize = 2;
/// For a count such as `12/32` after a bar.
const COUNT_WIDTH: usize = 7;

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(Motion),
    FollowAdvice,
    PastGames,
}

#[derive(Default)]
pub struct ProgressScreen {
    progress: Progress,
    now: ZonedDateTime,
    top: usize,
    /// Whether the last frame had more lines than it could show.
    scrolls: bool,
}

/// The lines of the picture, each of which starts with a name.
struct Chart {
    lines: Prose,
    name_width: usize,
    /// Whether a name needs a line of its own, above its bar.
    is_narrow: bool,
}

impl Chart {
    fn row(&mut self, name: &Message, tone: Tone) -> &mut Prose {
        if self.is_narrow {
            return self.lines.line(name, tone).line("", tone);
        }
        self.lines.line(align_left(name, self.name_width), tone)
    }
}

impl ProgressScreen {
    fn draw_scores(&self, pane: &mut Pane) {
        let Self { progress, now, .. } = self;
        let scores = [
            (
                progress.ladder.all_stars(),
                msg!("progress-of-stars", most = ladder().len() as u32 * MAX_STARS),
                Tone::You,
            ),
            (
                progress.lessons_done().count() as u32,
                msg!("progress-of-lessons", all = lessons().len()),
                Tone::Good,
            ),
            (progress.daily.streak(now), msg!("progress-days"), Tone::Stone),
            (progress.best_rush, msg!("progress-best-rush"), Tone::Stone),
        ];
        let areas = pane.split_columns([Fill(1); 4], 1);
        for (area, (number, name, tone)) in areas.into_iter().zip(scores) {
            let mut pane = pane.at(area);
            let has_panel = pane.height() > LOW_SCORE.into();
            if has_panel {
                panel(&mut pane, Tone::Faint);
            }
            let mut inside = pane.inset(0, has_panel.into());
            let last = inside.height().saturating_sub(1);
            Lettering::fitting(&inside, number, 1, last).draw(&mut inside, tone);
            inside.centre(last, name, Tone::Faint);
        }
    }

    fn chart(&self, room: usize) -> Prose {
        let progress = &self.progress;
        let drills = progress.table_of_drills();
        let (core, later): (Vec<_>, Vec<_>) = chapters().iter().partition(|chapter| chapter.core);
        let later =
            (msg!("progress-later"), Vec::from_iter(later.iter().flat_map(|it| it.stops.clone())));
        let bars =
            Vec::from_iter(core.iter().map(|it| (it.title(), it.stops.clone())).chain([later]));
        let names = drills[1..].iter().map(|row| &row[0]).chain(bars.iter().map(|(name, _)| name));
        let name_width = names.map(width).max().unwrap_or(0).max(8) + GAP;
        let is_narrow = name_width + LEAST_BAR > room;
        let mut chart = Chart { lines: Prose::default(), name_width, is_narrow };
        let length = room.saturating_sub(if is_narrow { 0 } else { name_width } + COUNT_WIDTH);
        for (name, stops) in &bars {
            let (all, done) =
                (stops.len(), stops.iter().filter(|&&it| progress.has_passed(it)).count());
            let filled = (length * done).div_ceil(all);
            let bar = chart.row(name, Tone::Strong).add(glyphs::BLOCK.repeat(filled), Tone::Good);
            bar.add("─".repeat(length - filled), Tone::Faint);
            bar.add(align_right(format!("{done}/{all}"), COUNT_WIDTH), Tone::Plain);
            if room >= LEAST_WIDTH_FOR_AIR {
                chart.lines.line("", Tone::Plain);
            }
        }
        if progress.exam.is_some() {
            chart.row(&msg!("exam-title"), Tone::Strong).add(progress.exam_summary(), Tone::Plain);
        }
        self.add_games(&mut chart);
        if drills.len() > 1 {
            chart.lines.line("", Tone::Plain).line(msg!("progress-drills"), Tone::Strong);
        }
        for (row, (_, _, skill)) in drills[1..].iter().zip(progress.each_skill()) {
            let level = msg!("progress-level-of", level = skill.level, most = *LEVELS.end());
            let line = chart
                .row(&row[0], Tone::Plain)
                .add(format!("{level} {} ", align_right(&row[2], 4)), Tone::Faint);
            let used = if is_narrow { 0 } else { name_width } + width(level) + 6;
            let answers = Vec::from_iter(skill.answers().rev().take(room.saturating_sub(used)));
            for &is_right in answers.iter().rev() {
                let (glyph, tone) =
                    if is_right { (glyphs::BLOCK, Tone::Good) } else { (glyphs::GONE, Tone::Bad) };
                line.add(glyph, tone);
            }
        }
        chart.lines
    }

    /// A bar for each computer that has been played, in one part for each kind of result.
    fn add_games(&self, chart: &mut Chart) {
        let tallies = Opponent::ALL.map(|opponent| {
            let tally = self.progress.against(opponent);
            (opponent, [tally.won, tally.won_with_help, tally.lost].map(u64::from))
        });
        let most = tallies.iter().map(|(_, games)| games.iter().sum::<u64>()).max().unwrap_or(0);
        if most == 0 {
            return;
        }
        let kinds =
            [(glyphs::BLOCK, Tone::Good), (glyphs::EMPTY, Tone::Good), (glyphs::GONE, Tone::Bad)];
        let names = [msg!("progress-won"), msg!("progress-won-with-help"), msg!("progress-lost")];
        chart.lines.line("", Tone::Plain);
        let key = chart.row(&msg!("progress-games"), Tone::Strong);
        for ((glyph, tone), name) in kinds.into_iter().zip(names) {
            key.add(glyph, tone).add(format!(" {name}  "), Tone::Faint);
        }
        for (opponent, games) in tallies.into_iter().filter(|(_, games)| *games != [0; 3]) {
            let line = chart.row(&opponent.label().as_heading(), Tone::Plain);
            for ((glyph, tone), count) in
                kinds.into_iter().zip(games).filter(|&(_, count)| count > 0)
            {
                let length = (count * u64::from(GAMES_BAR)).div_ceil(most.max(GAMES_BAR.into()));
                line.add(glyph.repeat(length as usize), tone)
                    .add(format!(" {count} "), Tone::Plain);
            }
        }
    }
}

impl Screen for ProgressScreen {
    fn title(&self) -> Title {
        Title::new(msg!("menu-progress"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("progress-about")]
    }

    fn show(&mut self, context: &mut Context) {
        (self.progress, self.now) = (context.saver.progress(), (context.calendar)());
    }

    fn draw(&mut self, pane: &mut Pane) {
        let next = Card::new(msg!("progress-next"), Tone::You).with(self.progress.advice().words());
        let picture = page::with_card(pane, &next);
        let mut picture = pane.at(picture);
        let scores_height = match (picture.width(), picture.height()) {
            (..LEAST_WIDTH_FOR_SCORES, _) => 0,
            (_, ..LEAST_HEIGHT_FOR_TALL_SCORES) => LOW_SCORE,
            _ => TALL_SCORE,
        };
        let [_, scores, _, lines, more] = picture.split_rows([
            Length(1),
            Length(scores_height),
            Length(scores_height.min(1)),
            Fill(1),
            Length(1),
        ]);
        if scores_height > 0 {
            self.draw_scores(&mut picture.at(scores));
        }
        let chart = self.chart(picture.width());
        let hidden = chart.height(picture.width()).saturating_sub(lines.height.into());
        (self.top, self.scrolls) = (self.top.min(hidden), hidden > 0);
        chart.draw_from(self.top, &mut picture.at(lines));
        if self.top < hidden {
            picture.at(more).centre(0, msg!("window-more"), Tone::Faint);
        }
    }
}

impl Actions for ProgressScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            on(Key::Enter, Action::FollowAdvice, msg!("progress-do-it-help"))
                .footer(msg!("ending-next")),
            on(Key::Letter('p'), Action::PastGames, msg!("progress-past-help"))
                .footer(msg!("progress-past")),
            on_motion(Keys::UpDown, Action::Scroll, msg!("key-scroll-help"))
                .footer(self.scrolls.then(|| msg!("key-scroll"))),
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
                return Go::open(Destination::advised(self.progress.advice(), || {
                    context.next_seed()
                }));
            }
        }
        Go::Stay
    }
}
