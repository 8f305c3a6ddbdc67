//! The saved games, newest first.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Go, Screen, play, review};
use crate::play::{Finish, Opponent};
use crate::store::Saved;
use crate::text::{self, count, shorten};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, letter};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, Prose, Row};

pub struct Past {
    list: List,
    paths: Vec<PathBuf>,
    /// A file is read when it first comes into view.
    rows: HashMap<usize, Row>,
}

fn row(path: &Path) -> Row {
    let Ok(Saved { record, end, .. }) = Saved::read(path) else {
        let name = text::path(path.file_name().unwrap_or_default().as_ref());
        return Row {
            mark: Some(("!", Tone::Bad)),
            ..Row::item(shorten(&name, 38), "cannot be read; Enter says why")
        };
    };
    let (result, mark) = match (record.finish(&end), record.winner(&end)) {
        (Some(Finish::Won), _) => ("won".into(), (theme::TICK, Tone::Good)),
        (Some(Finish::WonWithHelp), _) => ("won with help".into(), (theme::TICK, Tone::Plain)),
        (Some(Finish::Lost), _) => ("lost".into(), (theme::CROSS, Tone::Bad)),
        (_, Some(winner)) => (format!("{} won", winner.label()), (theme::TICK, Tone::Plain)),
        _ => ("unfinished".into(), ("…", Tone::Chosen)),
    };
    let against = if record.opponent == Opponent::Human {
        String::new()
    } else {
        format!(" vs {}", record.opponent.label())
    };
    let label =
        format!("{}  {:26}", &record.began_text()[..10], shorten(&record.start.to_string(), 26));
    Row {
        mark: Some(mark),
        ..Row::item(
            label,
            format!("{result}{against}, {}", count(record.moves.len() as u64, "move")),
        )
    }
}

impl Past {
    pub fn new(context: &Context) -> Self {
        context.saver.flush();
        Self { list: List::default(), paths: context.saver.store.games(), rows: HashMap::new() }
    }
}

impl Screen for Past {
    fn title(&self) -> [String; 2] {
        ["Past games".into(), count(self.paths.len() as u64, "game")]
    }

    fn about(&self) -> Option<String> {
        Some("Every game is saved after each move, in a small file that you can send to someone. They open it with nimsum resume FILE or nimsum review FILE.".into())
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.paths.is_empty() {
            return Vec::new();
        }
        let mut bindings = List::keys("open", "Go on with it, or review it if it is finished");
        bindings.push(letter('v', "review", "Review it, finished or not"));
        bindings
    }

    fn draw(&mut self, pane: &mut Pane) {
        let Some(path) = self.paths.get(self.list.selected) else {
            return pane.centre(
                pane.height() / 2,
                "No games yet. Each one you play is kept.",
                Tone::Plain,
            );
        };
        let mut page = pane.middle(78, usize::MAX);
        let height = page.height().saturating_sub(4);
        let rows =
            |index| self.rows.entry(index).or_insert_with(|| row(&self.paths[index])).clone();
        self.list.draw(&mut page.rows(1, height), self.paths.len(), 1, rows);
        Prose::of(text::path(path), Tone::Faint).draw(&mut page.below(height + 2));
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.list.steer(command, self.paths.len());
        match command {
            Command::Back => return Go::Back,
            Command::Enter | Command::Key(_) => {
                match Saved::read(&self.paths[self.list.selected]) {
                    Ok(saved) if command == Command::Enter && !saved.end.is_over() => {
                        return play::resume(saved, context);
                    }
                    Ok(saved) => return review::open(saved, context),
                    Err(trouble) => context.notify(trouble.to_string()),
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit, Command::Enter).map_or(Go::Stay, |command| self.act(command, context))
    }
}
