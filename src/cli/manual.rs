//! `nimsum man`, made from the definition of the command line.

use std::io::{self, Write};

use clap_mangen::Man;

use super::failure::Failure;
use super::help;
use crate::i18n::msg;

/// The width of the help text: 80 columns minus the indent that man adds.
const MAN_WIDTH: usize = 72;

/// Prints a single manual page that covers every command, so that there is one file to install.
pub fn run() -> Result<(), Failure> {
    let (mut command, mut out) = (help::fully_translated(), io::stdout().lock());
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
        ".SH {}\n{}\n.SH {}",
        msg!("help-heading-usage").to_string().to_uppercase(),
        verbatim(&command.get_after_help().unwrap_or_default().to_string()),
        msg!("help-heading-commands").to_string().to_uppercase()
    )?;
    for each in command.get_subcommands_mut().filter(|each| each.get_name() != "help") {
        let name = format!("nimsum {}", each.get_name());
        let help = each.clone().bin_name(&name).term_width(MAN_WIDTH).render_long_help();
        writeln!(out, ".SS {name}\n{}", verbatim(&help.to_string()))?;
    }
    Ok(())
}
