//! `nimsum completions`, made from the definition of the command line.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use super::failure::Failure;
use super::learn::EXAM;
use crate::coach::{ladder, lessons};
use crate::games::GameKind;
use crate::judge::PROBLEMS;
use crate::play::presets;
use crate::position::PositionKind;

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Returns the names to suggest for free-text arguments, as (command, argument, names).
fn names() -> [(&'static str, &'static str, Vec<&'static str>); 7] {
    let games = || GameKind::ALL.iter().map(|game| game.name());
    let kinds = || PositionKind::all().into_iter().map(PositionKind::name);
    let presets = || presets().iter().map(|preset| &*preset.name);
    let lessons = lessons().iter().map(|lesson| &*lesson.name);
    [
        ("play", "position", kinds().chain(presets()).chain(["misere"]).collect()),
        ("analyze", "position", games().chain(presets()).chain(["misere"]).collect()),
        ("table", "game", games().chain(["misere"]).collect()),
        ("practice", "game", kinds().chain(["all"]).collect()),
        ("ladder", "level", ladder().iter().map(|level| &*level.name).collect()),
        ("learn", "lesson", lessons.chain([EXAM]).collect()),
        ("judge", "problem", PROBLEMS.iter().map(|problem| problem.name).collect()),
    ]
}

pub fn run(args: &Args, mut command: Command) -> Result<(), Failure> {
    let mut for_fish = String::new();
    for (name, argument, mut names) in names() {
        names.sort_unstable();
        names.dedup();
        command = command.mut_subcommand(name, |command| {
            let is_positional = command.get_positionals().any(|each| each.get_id() == argument);
            // Clap's scripts for these shells offer no values for a positional argument.
            match args.shell {
                Shell::PowerShell | Shell::Elvish if is_positional => command
                    .subcommands(names.iter().map(|&name| Command::new(name)))
                    .disable_help_subcommand(true),
                Shell::Fish if is_positional => {
                    // `-f` turns off completion of file names, which only `judge` needs.
                    let (names, files) = (names.join(" "), if name == "judge" { "" } else { "-f " });
                    for_fish += &format!(
                        "complete -c nimsum {files}-n '__fish_seen_subcommand_from {name}' -a '{names}'\n"
                    );
                    command
                }
                // `mut_arg` would move the argument after the other positional arguments.
                _ => command.mut_args(|each| {
                    if each.get_id() == argument { each.value_parser(names.clone()) } else { each }
                }),
            }
        });
    }
    // Generate into a buffer, because the generator panics if a write fails, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "nimsum", &mut script);
    script.extend(for_fish.bytes());
    Ok(io::stdout().write_all(&script)?)
}
