//! The clap definition of the command line.
//!
//! Arguments have no doc comments, since clap would show them as help. The help text is in
//! `assets/en/help.ftl`.

use clap::{Parser, Subcommand};

use super::flags::Flags;
use super::{
    analyze, completions, daily, judge, ladder, learn, path, play, practice, progress, review,
    rush, table,
};

#[derive(Parser)]
#[command(name = "nimsum", bin_name = "nimsum", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand)]
pub enum Command {
    Path(path::Args),
    Play(play::Args),
    Ladder(ladder::Args),
    Daily(daily::Args),
    Rush(rush::Args),
    Learn(learn::Args),
    Practice(practice::Args),
    Progress(progress::Args),
    Resume(play::ResumeArgs),
    Review(review::Args),
    Analyze(analyze::Args),
    Table(table::Args),
    Judge(judge::Args),
    Completions(completions::Args),
    Man,
}
