//! `nimsum review`: a game's moves, with its mistakes marked.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::flags::has_screen;
use super::{Failure, Flags, console, play};
use crate::game::{Game, Review};
use crate::rules::Move;
use crate::text::{capital, list};
use crate::tui::Opening;

/// Step through the latest game, or a saved file, and see its mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimsum review\n  nimsum review game.toml --json")]
pub struct Args {
    /// A saved game
    file: Option<PathBuf>,
    /// Print the review as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the review as text
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

#[derive(Serialize)]
struct Json {
    start: String,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    by: &'static str,
    r#move: String,
    mistake: bool,
    better: Vec<String>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let (saved, troubles) = play::find(args.file.as_deref(), flags, false)?;
    if has_screen() && !args.json && !args.plain {
        let mut options = flags.options();
        options.troubles.extend(troubles);
        return flags.open_with(Opening::Review(saved), options);
    }
    troubles.iter().for_each(|trouble| console::tell(&trouble.to_string()));
    let strategy = flags.solve(&saved.record.start)?;
    let (game, mut out) = (Game::new(saved.record, strategy), BufWriter::new(io::stdout().lock()));
    if args.json { write_json(&mut out, &game) } else { write_text(&mut out, &game) }?;
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let moves = Review::of(game).plies.into_iter().map(|ply| JsonMove {
        by: ply.by.label(),
        r#move: ply.played.to_string(),
        mistake: ply.is_mistake(),
        better: ply.better.iter().map(Move::to_string).collect(),
    });
    console::json_line(
        out,
        &Json { start: game.record().start.to_string(), moves: moves.collect() },
    )
}

fn write_text(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let review = Review::of(game);
    writeln!(
        out,
        "Start: {}\n{} could force a win.",
        game.record().start,
        capital(review.leaders[0].name())
    )?;
    for (index, ply) in review.plies.iter().enumerate() {
        writeln!(
            out,
            "{}. {}: {} ({})",
            index + 1,
            capital(ply.by.label()),
            ply.played,
            game.told(index).1.past()
        )?;
        if ply.is_mistake() {
            writeln!(out, "   That threw the win away. Better: {}", list(&ply.better, "or"))?;
        }
    }
    writeln!(
        out,
        "{}.",
        game.winner().map_or("The game is unfinished".into(), |winner| winner.wins())
    )
}
