//! Attaches translated help text from the message catalogue to the clap commands.

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::syntax::Cli;
use crate::coach::{ladder, lessons, path};
use crate::i18n::{Message, align_left, msg, width};
use crate::play::presets;
use crate::position::PositionKind;

/// Returns the clap command with help text for every subcommand and argument.
pub fn with_help() -> Command {
    let everywhere = msg!("help-heading-everywhere").to_string();
    let judge = |command: Command| command.long_about(msg!("help-judge-in-full").to_string());
    describe(Cli::command()).mut_args(|flag| flag.help_heading(&everywhere)).mut_subcommands(
        |command| describe(if command.get_name() == "judge" { judge(command) } else { command }),
    )
}

/// Like [`with_help`], but also translates the text that clap adds itself, such as the headings.
pub fn fully_translated() -> Command {
    let mut root = with_help();
    // Clap only adds the `--help` and `--version` flags and the `help` command when it is built.
    root.build();
    translate_command(root)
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

fn translate_command(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(msg!("help-help").to_string());
    }
    let (style, usage) = (*command.get_styles().get_usage(), msg!("help-heading-usage"));
    let template =
        format!("{{about}}\n\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let commands = msg!("help-heading-commands").to_string();
    command
        .help_template(template)
        .subcommand_help_heading(commands)
        .mut_args(translate_argument)
        .mut_subcommands(translate_command)
}

fn translate_argument(mut arg: Arg) -> Arg {
    // Keep positional arguments in order. Under a custom heading, clap would sort them by name.
    if let Some(index) = arg.get_index() {
        arg = arg.display_order(index);
    }
    let heading = match arg.get_help_heading() {
        Some(heading) => heading.to_owned(),
        None if arg.is_positional() => msg!("help-heading-arguments").to_string(),
        None => msg!("help-heading-options").to_string(),
    };
    let mut help = vec![match arg.get_action() {
        ArgAction::Help => msg!("help-help"),
        ArgAction::Version => msg!("help-version"),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default().into(),
    }];
    if !arg.get_action().takes_values() {
        return arg.help(help[0].to_string()).long_help(None).help_heading(heading);
    }
    let default = arg.get_default_values().first().map(|it| it.to_string_lossy().into_owned());
    let values =
        Vec::from_iter(arg.get_possible_values().iter().map(|it| it.get_name().to_owned()));
    if let Some(value) = default {
        help.push(msg!("help-default", value));
    }
    if !values.is_empty() {
        help.push(msg!("help-values", values = Message::joined(values, ", ")));
    }
    let arg = arg.hide_default_value(true).hide_possible_values(true);
    arg.help(Message::sentences(help).to_string()).help_heading(heading)
}

const EXAMPLES: &str = "examples";

fn id(command: &str, item: Option<&str>) -> String {
    item.map_or(format!("help-{command}"), |item| {
        format!("help-{command}-{}", item.replace('_', "-"))
    })
}

/// Returns the `$list` variable of a command's help: its stops, presets, lessons, levels or games.
fn list(command: &str) -> Message {
    match command {
        "play" => {
            let rows = presets().iter().map(|it| (&*it.name, it.position.to_string().into()));
            Message::joined(in_columns(rows).map(|line| format!("  {line}\n")), "")
        }
        "path" => {
            let rows = path().map(|stop| {
                let (number, chapter) = (stop.number(), stop.chapter().title());
                format!("  {number:2}  {chapter}: {}\n", stop.title())
            });
            Message::joined(rows, "")
        }
        "learn" => numbered(lessons().iter().map(|it| (&*it.name, it.title.clone()))),
        "ladder" => numbered(ladder().iter().map(|it| (&*it.name, it.title()))),
        "practice" => {
            Message::joined(PositionKind::all().into_iter().map(PositionKind::name), ", ")
        }
        _ => Message::default(),
    }
}

fn in_columns<'a>(rows: impl Iterator<Item = (&'a str, Message)>) -> impl Iterator<Item = String> {
    let rows = Vec::from_iter(rows);
    let widest = rows.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
    rows.into_iter().map(move |(name, about)| format!("{}  {about}", align_left(name, widest)))
}

fn numbered<'a>(rows: impl Iterator<Item = (&'a str, Message)>) -> Message {
    let lines = in_columns(rows).zip(1usize..);
    Message::joined(lines.map(|(line, number)| format!("  {number:2}  {line}\n")), "")
}

/// Returns the ids of the messages that [`describe`] uses, for the test of the catalogue.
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
