//! `nimsum completions`, made from the definition of the command line.

use std::collections::BTreeSet;
use std::io::{self, Write};

use clap::builder::Str;
use clap::{Arg, Command};
use clap_complete::Shell;

use super::failure::Failure;
use super::learn::EXAM;
use crate::coach::{ladder, lessons};
use crate::games::GameKind;
use crate::i18n::join;
use crate::judge::PROBLEMS;
use crate::play::presets;
use crate::position::PositionKind;

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Returns the names to suggest for free-text arguments, as (command, argument, names).
fn names() -> [(&'static str, &'static str, Vec<Str>); 7] {
    let games = || GameKind::ALL.iter().map(|game| game.name());
    let kinds = || PositionKind::all().into_iter().map(PositionKind::name);
    let presets = || presets().iter().map(|preset| &*preset.name);
    let lessons = lessons().iter().map(|lesson| &*lesson.name);
    let numbers = PROBLEMS.iter().map(|problem| problem.number.to_string().into());
    let problems = PROBLEMS.iter().map(|problem| problem.name.into()).chain(numbers);
    [
        ("play", "position", kinds().chain(presets()).chain(["misere"]).map(Str::from).collect()),
        (
            "analyze",
            "position",
            games().chain(presets()).chain(["misere"]).map(Str::from).collect(),
        ),
        ("table", "game", games().chain(["misere"]).map(Str::from).collect()),
        ("practice", "game", kinds().chain(["all"]).map(Str::from).collect()),
        ("ladder", "level", ladder().iter().map(|level| &*level.name).map(Str::from).collect()),
        ("learn", "lesson", lessons.chain([EXAM]).map(Str::from).collect()),
        ("judge", "problem", problems.collect()),
    ]
}

/// The script that makes bash offer files where they belong, and the list of flags that it needs.
fn for_bash(command: &Command) -> String {
    let commands = [command].into_iter().chain(command.get_subcommands());
    let with_values =
        commands.flat_map(Command::get_arguments).filter(|it| it.get_action().takes_values());
    let flags = join(BTreeSet::from_iter(with_values.filter_map(Arg::get_long)), "|");
    let script = include_str!("../../assets/completion.bash");
    format!("\n_nimsum_takes_a_value() {{\n    [[ $1 =~ ^--({flags})$ ]]\n}}\n\n{script}")
}

pub fn run(args: &Args, mut command: Command) -> Result<(), Failure> {
    let mut appendix = if args.shell == Shell::Bash { for_bash(&command) } else { String::new() };
    for (name, argument, mut names) in names() {
        names.sort_unstable();
        names.dedup();
        command = command.mut_subcommand(name, |command| {
            let is_positional = command.get_positionals().any(|each| each.get_id() == argument);
            // Clap's scripts for these shells offer no values for a positional argument.
            match args.shell {
                Shell::PowerShell | Shell::Elvish if is_positional => command
                    .subcommands(names.iter().map(Command::new))
                    .disable_help_subcommand(true),
                Shell::Fish if is_positional => {
                    // `-f` turns off file names, which follow the problem of `judge`.
                    let names = join(&names, " ");
                    let mut when = format!("-n '__fish_seen_subcommand_from {name}'");
                    if name == "judge" {
                        when += &format!(" -n '! __fish_seen_subcommand_from {names}'");
                    }
                    appendix += &format!("complete -c nimsum -f {when} -a '{names}'\n");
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
    script.extend(appendix.bytes());
    Ok(io::stdout().write_all(&script)?)
}
