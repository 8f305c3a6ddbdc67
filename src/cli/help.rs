//! Gives the command line its words, from the catalogue.

use clap::{Command, CommandFactory};

use super::syntax::Cli;
use crate::coach::{ladder, lessons};
use crate::play::presets;
use crate::position::Kind;
use crate::words::{Message, align_left, msg};

const PRESET_NAME_WIDTH: usize = 18;
const LESSON_NAME_WIDTH: usize = 14;
const LEVEL_NAME_WIDTH: usize = 17;

/// The command line with all its help.
pub fn described() -> Command {
    let everywhere = msg!("help-heading-everywhere").to_string();
    let judge = |command: Command| command.long_about(msg!("help-judge-in-full").to_string());
    describe(Cli::command()).mut_args(|flag| flag.help_heading(&everywhere)).mut_subcommands(
        |command| describe(if command.get_name() == "judge" { judge(command) } else { command }),
    )
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let list = list(&name);
    let words =
        |item: Option<&str>| Message::named(id(&name, item)).with("list", &list).to_string();
    command.about(words(None)).after_help(words(Some(EXAMPLES))).mut_args(|arg| {
        let help = words(Some(arg.get_id().as_str()));
        arg.help(help)
    })
}

const EXAMPLES: &str = "examples";

fn id(command: &str, item: Option<&str>) -> String {
    item.map_or(format!("help-{command}"), |item| {
        format!("help-{command}-{}", item.replace('_', "-"))
    })
}

/// What a command's help lists from the program's own data.
fn list(command: &str) -> Message {
    match command {
        "play" => Message::joined(
            presets().iter().map(|preset| {
                format!("  {}{}\n", align_left(&preset.name, PRESET_NAME_WIDTH), preset.position)
            }),
            "",
        ),
        "learn" => {
            numbered(lessons().iter().map(|it| (&it.name, it.title.clone())), LESSON_NAME_WIDTH)
        }
        "ladder" => numbered(ladder().iter().map(|it| (&it.name, it.title())), LEVEL_NAME_WIDTH),
        "practice" => Message::joined(Kind::all().into_iter().map(Kind::name), ", "),
        _ => Message::default(),
    }
}

fn numbered<'a>(titles: impl Iterator<Item = (&'a String, Message)>, name_width: usize) -> Message {
    let line = |((name, title), number): ((&String, Message), usize)| {
        format!("  {number:2}  {}{title}\n", align_left(name, name_width))
    };
    Message::joined(titles.zip(1..).map(line), "")
}

/// The messages that [`describe`] asks for.
#[cfg(test)]
pub fn help_ids() -> Vec<String> {
    let root = Cli::command();
    let ids_of = |command: &Command| {
        let arguments = command.get_arguments().map(|arg| Some(arg.get_id().as_str()));
        arguments
            .chain([None, Some(EXAMPLES)])
            .map(|item| id(command.get_name(), item))
            .collect::<Vec<_>>()
    };
    root.get_subcommands().chain([&root]).flat_map(ids_of).collect()
}
