//! `nimsum review`: a game's moves, with its mistakes marked.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use super::play::{self, SavedGameFilter};
use super::screen::has_screen;
use crate::explain::{MistakeKind, MovePhrase};
use crate::i18n::{Message, msg};
use crate::play::{Game, Review};
use crate::position::Move;
use crate::tui::{Destination, Purpose};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<MistakeKind>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let (saved, file_errors) = play::find(args.file.as_deref(), flags, SavedGameFilter::Any)?;
    if !args.json && !args.plain && has_screen() {
        let mut options = flags.options();
        options.file_errors.extend(file_errors);
        return flags.open_with(Some(Destination::Solve(Purpose::Review(saved))), options);
    }
    console::warn(&file_errors);
    let strategy = flags.solve(&saved.record.start)?;
    // Record the review before printing it, so that it counts as help even if the output is cut
    // short.
    let saver = flags.saver();
    saver.record_review(&saved.record);
    console::flush(&saver);
    let (game, mut out) = (Game::new(saved.record, strategy), BufWriter::new(io::stdout().lock()));
    if args.json { write_json(&mut out, &game) } else { write_text(&mut out, &game) }?;
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let review = Review::of(game);
    let moves = review.plies.iter().zip(review.mistakes(game)).map(|(ply, mistake)| JsonMove {
        by: ply.by.id(),
        r#move: ply.played.to_string(),
        mistake: ply.is_mistake(),
        better: ply.better.iter().map(Move::to_string).collect(),
        cause: mistake.map(|mistake| mistake.kind),
    });
    console::json_line(
        out,
        &Json { start: game.record().start.to_string(), moves: moves.collect() },
    )
}

fn write_text(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let review = Review::of(game);
    writeln!(out, "{}", msg!("command-review-start", position = game.record().start.to_string()))?;
    writeln!(out, "{}", msg!("command-review-leader", player = review.leaders[0]))?;
    for (index, (ply, mistake)) in review.plies.iter().zip(review.mistakes(game)).enumerate() {
        let (typed, phrase) = (ply.played.to_string(), game.phrase(index).past());
        writeln!(
            out,
            "{}",
            msg!("command-review-move", number = index + 1, player = ply.by, typed, phrase)
        )?;
        if let Some(mistake) = mistake {
            let better = Message::one_of(ply.better.iter().map(Move::to_string));
            writeln!(out, "   {}", msg!("command-review-mistake", better))?;
            // A rule's moves are only places in a list, so their numbers say nothing.
            let part = ply.better[0].part();
            if game.record().start.part(part).shape().rule().is_some() {
                let phrase = MovePhrase::new(game.rewound(index).position(), ply.better[0]);
                writeln!(out, "   {}: {}", ply.better[0], phrase.plain())?;
            }
            writeln!(out, "   {}", mistake.message)?;
        }
    }
    let result = game.winner().map(|winner| winner.wins().as_sentence());
    writeln!(out, "{}", result.unwrap_or_else(|| msg!("command-review-unfinished")))
}
