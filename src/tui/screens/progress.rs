//! How the learner is doing, and what to do next.

use super::exercise::Desk;
use super::setup::Setup;
use super::{Go, Screen};
use crate::coach::{Advice, Progress, Skill, Trainer, lessons};
use crate::play::Opponent;
use crate::position::Kind;
use crate::text::capital;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, bind, on};
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;

#[derive(Default)]
pub struct Report {
    progress: Progress,
    top: usize,
}

/// The latest answers: tall for right and low for wrong.
fn chart(skill: &Skill, prose: &mut Prose) {
    for right in skill.answers() {
        if right {
            prose.add(theme::SOLID, Tone::Good)
        } else {
            prose.add("▄", Tone::Bad)
        };
    }
}

impl Report {
    fn tables(&self, wide: bool) -> Prose {
        let (progress, mut prose) = (&self.progress, Prose::default());
        prose.line("Lessons  ", Tone::Strong);
        let done = lessons().iter().map(|lesson| progress.lessons.contains(&lesson.name));
        for done in done.clone() {
            if done {
                prose.add(theme::NOW, Tone::Good)
            } else {
                prose.add(theme::IN_REACH, Tone::Faint)
            }
            .add(if wide { " " } else { "" }, Tone::Plain);
        }
        prose.add(
            format!(" {} of {}", done.filter(|&done| done).count(), lessons().len()),
            Tone::Plain,
        );

        prose
            .line("", Tone::Plain)
            .line(format!("{:10}", "Games"), Tone::Strong)
            .add("won  won with help  lost", Tone::Faint);
        for opponent in Opponent::ALL.into_iter().filter(|&opponent| opponent != Opponent::Human) {
            let tally = progress.results(opponent);
            prose.line(
                format!(
                    "{:8}{:5}{:15}{:6}",
                    capital(opponent.label()),
                    tally.won,
                    tally.won_with_help,
                    tally.lost
                ),
                Tone::Plain,
            );
        }

        prose
            .line("", Tone::Plain)
            .line(format!("{:1$}", "Drills", if wide { 32 } else { 7 }), Tone::Strong);
        if progress.skills().next().is_none() {
            prose.line("None yet. Practice is in the menu.", Tone::Faint);
        } else {
            prose.add(
                if wide { "level right streak best  latest" } else { "level right streak best" },
                Tone::Faint,
            );
        }
        for (game, drill, skill) in progress.skills() {
            let name = format!("{}: {}", game.title(), drill.title());
            let accuracy = 100 * u64::from(skill.right) / u64::from(skill.tried.max(1));
            if wide {
                prose.line(format!("{name:32}"), Tone::Plain)
            } else {
                prose.line(name, Tone::Plain).line("       ", Tone::Plain)
            };
            prose.add(
                format!(
                    "{:5}{accuracy:5}%{:7}{:5}  ",
                    skill.level, skill.streak, skill.best_streak
                ),
                Tone::Plain,
            );
            chart(skill, &mut prose);
        }
        prose
    }
}

impl Screen for Report {
    fn title(&self) -> [String; 2] {
        ["Progress".into(), String::new()]
    }

    fn about(&self) -> Option<String> {
        Some("A drill counts as right if it is solved at the first try without help. Its level runs from 1 to 9, and the chart shows the latest answers: tall for right, low for wrong. A win with hints, tips or undo is a win with help.".into())
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            on(Command::Enter, "do it now", "Do what is suggested"),
            bind(Keys::UpDown, "scroll", "Scroll"),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        self.progress = context.progress().clone();
    }

    fn draw(&mut self, pane: &mut Pane) {
        let tables = self.tables(pane.width() >= 77);
        let height = tables.height(pane.width());
        let mut page = pane.middle(78, height + 4);
        let mut next = Prose::of("Next: ", Tone::Strong);
        let advice = match self.progress.advice() {
            Advice::Lesson(index) => format!("lesson {}, {}.", index + 1, lessons()[index].title),
            Advice::Practise(game, drill) => {
                format!("practise {}: {}.", game.title(), drill.title())
            }
            Advice::Beat(opponent) => {
                format!("beat the {} computer without help.", opponent.label())
            }
        };
        next.add(advice, Tone::Chosen).draw(&mut page.rows(1, 2));
        let room = page.height().saturating_sub(4);
        self.top = self.top.min(height.saturating_sub(room));
        tables.draw_from(self.top, &mut page.rows(3, room));
        if self.top + room < height {
            page.centre(3 + room, "↓ more", Tone::Chosen);
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        match (command, self.progress.advice()) {
            (Command::Up, _) => self.top = self.top.saturating_sub(1),
            (Command::Down, _) => self.top += 1,
            (Command::Enter, Advice::Lesson(index)) => {
                return Go::open(Desk::lesson(index, context));
            }
            (Command::Enter, Advice::Beat(opponent)) => {
                return Go::open(Setup::against(opponent, Kind::NIM, context));
            }
            (Command::Enter, Advice::Practise(game, drill)) => {
                let trainer = Trainer::new(&[game], &[drill], None, context.next_seed());
                return trainer
                    .map_or(Go::Stay, |trainer| Go::open(Desk::drills(trainer, context)));
            }
            _ => return Go::Back,
        }
        Go::Stay
    }
}
