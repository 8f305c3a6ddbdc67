//! `nimsum play` and `nimsum resume`.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::flags::{Flags, has_screen, seed_or_random};
use super::{console, plain};
use crate::play::{First, Game, Opponent, Preset, Record, Session, Size, deal_for, presets};
use crate::position::{Kind, Position};
use crate::rules::Ending;
use crate::store::{Autosave, FileError, Saved, Saver};
use crate::tui::{Destination, Options, Purpose};
use crate::words::{folded, msg};

pub fn after_help() -> String {
    let presets =
        presets().iter().map(|preset| format!("  {:18}{}\n", preset.name, preset.position));
    format!(
        "\
Examples:
  nimsum play nim 3 4 5 --hints
  nimsum play count 12 step=3 blocked=2,4,5,8,11,12
  nimsum play marienbad --opponent easy
  nimsum play kayles misere --seed 7

Presets:
{}",
        presets.collect::<String>()
    )
}

/// Go straight to the board
#[derive(clap::Args, Default)]
pub struct Args {
    /// A position, a preset, or a game's name for a random start that you can win [default: nim]
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    /// Who you play against [default: perfect, or as in the settings]
    #[arg(long, ignore_case = true)]
    opponent: Option<Opponent>,
    /// Who starts [default: you, or as the preset says]
    #[arg(long, ignore_case = true)]
    first: Option<First>,
    /// Start in hint mode
    #[arg(long, overrides_with = "no_hints")]
    hints: bool,
    /// Start without hints, whatever the settings say
    #[arg(long)]
    no_hints: bool,
    /// Make the deal and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play as a dialogue in lines, for screen readers and scripts
    #[arg(long)]
    plain: bool,
}

/// Go on with the latest unfinished game, or with a saved file
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimsum resume\n  nimsum resume game.toml --plain")]
pub struct ResumeArgs {
    /// A saved game
    file: Option<PathBuf>,
    /// Play as a dialogue in lines, for screen readers and scripts
    #[arg(long)]
    plain: bool,
}

/// The game and its ending, if the text is no more than that.
fn bare_game(text: &str) -> Option<(Kind, Ending)> {
    let folded = folded(text);
    let (misere, names): (Vec<_>, Vec<_>) =
        folded.split_whitespace().partition(|&word| word == "misere");
    let kind = match names[..] {
        [] => Kind::NIM,
        [name] => Kind::named(name)?,
        _ => return None,
    };
    Some((kind, if misere.is_empty() { Ending::Normal } else { Ending::Misere }))
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let (text, seed) = (args.position.join(" "), seed_or_random(args.seed));
    let preset = Preset::named(&text);
    let first = args.first.or(preset.map(|preset| preset.first)).unwrap_or_default();
    let start = match bare_game(&text) {
        Some((kind, ending)) => deal_for(first, kind, Size::default(), ending, seed),
        None => Preset::or_position(&text)?,
    };
    begin(start, first, seed, args, flags)
}

/// Plays a position with nothing else chosen.
pub fn position(start: Position, flags: &Flags) -> Result<(), Failure> {
    begin(start, First::You, seed_or_random(None), &Args::default(), flags)
}

fn begin(
    start: Position,
    first: First,
    seed: u64,
    args: &Args,
    flags: &Flags,
) -> Result<(), Failure> {
    let mut options = Options { seed: seed.wrapping_add(1), ..flags.options() };
    options.settings.hints = args.hints || options.settings.hints && !args.no_hints;
    let record =
        Record::new(start, args.opponent.unwrap_or(options.settings.opponent), first, seed);
    if has_screen() && !args.plain {
        return flags.open_with(Some(Destination::Solve(Purpose::Play(record))), options);
    }
    let strategy = flags.solve(&record.start)?;
    play_plain(&options, flags, |saver| {
        Session::start(Game::new(record, strategy), Autosave::new(saver))
    })
}

pub fn resume(args: &ResumeArgs, flags: &Flags) -> Result<(), Failure> {
    let (saved, file_errors) = find(args.file.as_deref(), flags, Wanted::Unfinished)?;
    let mut options = flags.options();
    options.file_errors.extend(file_errors);
    if has_screen() && !args.plain {
        return flags.open_with(Some(Destination::Solve(Purpose::Resume(saved))), options);
    }
    let game = Game::new(saved.record.clone(), flags.solve(&saved.record.start)?);
    play_plain(&options, flags, |saver| Session::resume(game, Autosave::resuming(&saved, saver)))
}

fn play_plain(
    options: &Options,
    flags: &Flags,
    open: impl FnOnce(&Saver) -> Session,
) -> Result<(), Failure> {
    console::warn(&options.file_errors);
    let saver = Saver::new(flags.store(), || {});
    plain::play(open(&saver).with_hint_mode(options.settings.hint_mode()), &saver)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Any,
    Unfinished,
}

/// The game in the file or else the latest, and what was wrong with any files passed over.
pub fn find(
    file: Option<&Path>,
    flags: &Flags,
    wanted: Wanted,
) -> Result<(Saved, Vec<FileError>), Failure> {
    if let Some(file) = file {
        return Ok((
            Saved::read(file).map_err(|error| Failure::BadInput(error.message()))?,
            Vec::new(),
        ));
    }
    let (latest, file_errors) =
        flags.store().latest(|saved| wanted == Wanted::Any || !saved.end.is_over());
    let Some(saved) = latest else {
        console::warn(&file_errors);
        return Err(Failure::Other(match wanted {
            Wanted::Any => msg!("command-no-saved-game"),
            Wanted::Unfinished => msg!("command-no-unfinished-game"),
        }));
    };
    Ok((saved, file_errors))
}
