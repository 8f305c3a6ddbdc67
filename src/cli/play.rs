//! `nimsum play` and `nimsum resume`.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::screen::has_screen;
use super::{console, plain};
use crate::i18n::{folded, msg, without_comment};
use crate::play::{DealSize, First, Game, Opponent, Preset, Record, Session, deal_for};
use crate::position::{Position, PositionKind, Reading};
use crate::rules::{Ending, is_numeric};
use crate::solver::Solver;
use crate::store::{Autosave, FileError, SavedGame, Saver};
use crate::tui::{Destination, Options, Purpose};

#[derive(clap::Args, Default)]
pub struct Args {
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    #[arg(long, ignore_case = true)]
    opponent: Option<Opponent>,
    #[arg(long, ignore_case = true)]
    first: Option<First>,
    #[arg(long, overrides_with = "no_hints")]
    hints: bool,
    #[arg(long)]
    no_hints: bool,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    plain: bool,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    file: Option<PathBuf>,
    #[arg(long)]
    plain: bool,
}

/// Parses text that gives at most a game's name and `misere`, without a position. An omitted name
/// means Nim.
fn bare_game(text: &str) -> Option<(PositionKind, Ending)> {
    let folded = folded(without_comment(text).unwrap_or_default());
    let (misere, words): (Vec<_>, Vec<_>) =
        folded.split_whitespace().partition(|&word| word == "misere");
    let kind = match words[..] {
        [] => PositionKind::NIM,
        [.., last] if is_numeric(last) || last.contains('=') => return None,
        _ => PositionKind::called(&words.join(" "))?,
    };
    Some((kind, if misere.is_empty() { Ending::Normal } else { Ending::Misere }))
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let (text, seed) = (args.position.join(" "), seed_or_random(args.seed));
    if let Some((kind, ending)) = bare_game(&text) {
        let first = args.first.unwrap_or_default();
        let position = deal_for(first, kind, DealSize::default(), ending, seed);
        return begin(Reading { position, warnings: Vec::new() }, first, seed, args, flags);
    }
    let start = Preset::read(&text)?;
    // A preset says who starts only if it was asked for by name.
    let preset = match Preset::of(&start.position) {
        Some(preset) if text.parse::<Position>().is_err() => Some(preset),
        _ => None,
    };
    let first = args.first.or(preset.map(|preset| preset.first)).unwrap_or_default();
    begin(start, first, seed, args, flags)
}

/// Plays the position with the default options of `nimsum play`.
pub fn position(position: Position, flags: &Flags) -> Result<(), Failure> {
    let start = Reading { position, warnings: Vec::new() };
    begin(start, First::You, seed_or_random(None), &Args::default(), flags)
}

fn begin(
    Reading { position: start, warnings }: Reading,
    first: First,
    seed: u64,
    args: &Args,
    flags: &Flags,
) -> Result<(), Failure> {
    let mut options = Options { seed: seed.wrapping_add(1), warnings, ..flags.options() };
    options.settings.hints = args.hints || options.settings.hints && !args.no_hints;
    let against = |usual| Record::new(start, args.opponent.unwrap_or(usual), first, seed);
    if !args.plain && has_screen() {
        let record = against(options.settings.opponent_on_screen());
        return flags.open_with(Some(Destination::Solve(Purpose::Play(record))), options);
    }
    let record = against(options.settings.opponent_in_plain_play());
    console::warn_of_reading(&options.warnings, None);
    let strategy = match args.seed {
        // Between two people no move depends on the seed, so the long search would be wasted.
        Some(_) if record.opponent == Opponent::Human => flags.solve(&record.start)?.for_a_seed(),
        Some(_) => Solver::default()
            .solve_for_a_seed(&record.start, &mut flags.budget())
            .map_err(Failure::refusing(&record.start))?,
        None => flags.solve(&record.start)?,
    };
    play_plain(&options, flags, |saver| {
        Session::start(Game::new(record, strategy), Autosave::new(saver))
    })
}

pub fn resume(args: &ResumeArgs, flags: &Flags) -> Result<(), Failure> {
    let (saved, file_errors) = find(args.file.as_deref(), flags, SavedGameFilter::Unfinished)?;
    let mut options = flags.options();
    options.file_errors.extend(file_errors);
    if !args.plain && has_screen() {
        return flags.open_with(Some(Destination::Solve(Purpose::Resume(saved))), options);
    }
    // The file does not say whether its seed was chosen, so the game goes on as a seeded one.
    let strategy = flags.solve(&saved.record.start)?.for_a_seed();
    play_plain(&options, flags, |saver| Autosave::resume(saved, strategy, saver))
}

pub fn play_plain(
    options: &Options,
    flags: &Flags,
    open: impl FnOnce(&Saver) -> Session,
) -> Result<(), Failure> {
    console::warn(&options.file_errors);
    let saver = flags.saver();
    let mut session = open(&saver).with_hint_mode(options.settings.hint_mode());
    plain::play(&mut session, &saver, &mut plain::input())
}

#[derive(Clone, Copy, PartialEq)]
pub enum SavedGameFilter {
    Any,
    Unfinished,
}

/// Loads the game in `file`, or else the latest saved game that matches `wanted`. Also returns the
/// errors for any files that had to be skipped.
pub fn find(
    file: Option<&Path>,
    flags: &Flags,
    wanted: SavedGameFilter,
) -> Result<(SavedGame, Vec<FileError>), Failure> {
    if let Some(file) = file {
        return Ok((
            SavedGame::read(file).map_err(|error| Failure::BadInput(error.message()))?,
            Vec::new(),
        ));
    }
    let (latest, file_errors) =
        flags.store().latest(|saved| wanted == SavedGameFilter::Any || !saved.end.is_over());
    let Some(saved) = latest else {
        console::warn(&file_errors);
        return Err(Failure::Other(match wanted {
            SavedGameFilter::Any => msg!("command-no-saved-game"),
            SavedGameFilter::Unfinished => msg!("command-no-unfinished-game"),
        }));
    };
    Ok((saved, file_errors))
}
