//! A game as a dialogue in lines, for screen readers and scripts.

use std::io::{self, Write};

use super::{Failure, console};
use crate::play::{Game, Opponent, Player};
use crate::position::MovePhrase;
use crate::store::{Autosave, Saver, Store};
use crate::text::{self, capital, fold};
use crate::tui::Options;

const COMMANDS: &str = "Or type hint, undo, redo, help or quit.";

struct Dialogue {
    game: Game,
    autosave: Autosave,
    saver: Saver,
}

/// Always ASCII, and at once: whoever reads it may be waiting to answer.
fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", text::ascii(line))
}

pub fn play(game: Game, autosave: Autosave, store: Store, options: Options) -> Result<(), Failure> {
    options.troubles.iter().for_each(|trouble| console::tell(&trouble.to_string()));
    let mut dialogue = Dialogue { game, autosave, saver: Saver::new(store, || {}) };
    dialogue.explain_rules()?;
    if dialogue.game.starts_lost() {
        say("This start is lost for you against perfect play. Type swap to change sides.")?;
    }
    console::invite(text::msg!("command-type-moves"));
    let mut lines = text::lines(io::stdin().lock());
    while dialogue.prompt(options.settings.hints)? {
        let Some(line) = lines.find(|line| !line.as_ref().is_ok_and(|line| is_blank(line))) else {
            break;
        };
        if !dialogue.obey(&line?)? {
            break;
        }
    }
    Ok(())
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

impl Dialogue {
    fn explain_rules(&self) -> io::Result<()> {
        say(&self.game.position().full_rules().to_string())?;
        say(&format!("{} {COMMANDS}", self.game.position().how_to_type()))
    }

    /// Lets the computer reply, saves, and asks for a move. Says whether the game goes on.
    fn prompt(&mut self, hints: bool) -> io::Result<bool> {
        if hints {
            self.game.note_hint();
        }
        let reply = self.game.reply();
        // Whatever has been said is on disk already, even if the program is killed next.
        self.autosave
            .save(&self.game, &self.saver)
            .into_iter()
            .for_each(|event| self.saver.note(event));
        self.saver.flush();
        self.saver.warnings().iter().for_each(|warning| console::tell(warning));
        if let Some(reply) = reply {
            say(&format!(
                "Computer: {reply} ({})",
                self.game.phrase(self.game.plies() - 1).present()
            ))?;
        }
        if let Some(winner) = self.game.winner() {
            say(&format!("{}.", winner.wins()))?;
            return Ok(false);
        }
        if hints {
            self.hint()?;
        }
        if self.game.to_move() != Player::You {
            say(&format!("{} to move.", capital(self.game.to_move().label())))?;
        }
        say(&format!("Position: {}", self.game.position()))?;
        Ok(true)
    }

    fn hint(&mut self) -> io::Result<()> {
        self.game.note_hint();
        let (game, position, strategy) = (&self.game, self.game.position(), self.game.strategy());
        let verdict = game.verdict();
        let play = strategy
            .quickest_wins(position)
            .first()
            .map(|&win| format!(" Play {win} ({}).", MovePhrase::new(position, win).plain()));
        say(&format!("Hint: {verdict}{} {}", play.unwrap_or_default(), strategy.why(position)))
    }

    /// Says whether to go on.
    fn obey(&mut self, line: &str) -> io::Result<bool> {
        let word: String = line.chars().take(99).filter_map(fold).collect();
        let record = self.game.record();
        match word.trim() {
            "quit" | "q" | "exit" => return Ok(false),
            "hint" => self.hint()?,
            "help" | "?" => self.explain_rules()?,
            "undo" => say(if self.game.undo() {
                "Taken back."
            } else {
                "There is no move of yours to undo."
            })?,
            "redo" => {
                say(if self.game.redo() { "Played again." } else { "There is nothing to redo." })?
            }
            "swap"
                if record.opponent != Opponent::Human
                    && (0..self.game.plies()).all(|ply| record.player(ply) == Player::Computer) =>
            {
                self.game = self.game.rematch(record.first.swapped());
                say("Sides swapped.")?;
            }
            "swap" => {
                say("Sides can be swapped only against the computer, before your first move.")?
            }
            _ => match self.game.position().read_move(line) {
                Ok(chosen) => self.game.play(chosen),
                Err(why) => {
                    say(&format!("That is not a legal move: {why}. Type help for the rules."))?
                }
            },
        }
        Ok(true)
    }
}
