//! `nimsum completions` and `nimsum man`, both made from the definition of the command line.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Failure};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimsum completions bash > ~/.local/share/bash-completion/completions/nimsum
  nimsum completions fish > ~/.config/fish/completions/nimsum.fish")]
pub struct CompletionsArgs {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub fn completions(args: &CompletionsArgs) -> Result<(), Failure> {
    // The generator panics when a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "nimsum", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page with every command in it, since it is installed as one file.
pub fn man() -> Result<(), Failure> {
    let (mut command, mut out) =
        (Cli::with_full_help().disable_help_subcommand(true), io::stdout().lock());
    let page = Man::new(command.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        section(&page, &mut out)?;
    }
    let verbatim = |text: &str| {
        format!(
            ".nf\n\\&{}\n.fi",
            text.trim_end().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&")
        )
    };
    writeln!(
        out,
        ".SH USAGE\n{}\n.SH COMMANDS",
        verbatim(&command.get_after_help().unwrap_or_default().to_string())
    )?;
    for each in command.get_subcommands_mut() {
        let name = format!("nimsum {}", each.get_name());
        let help = each.clone().bin_name(&name).term_width(72).render_long_help();
        writeln!(out, ".SS {name}\n{}", verbatim(&help.to_string()))?;
    }
    Ok(())
}
