//! `nimsum analyze`: who wins, every winning move, and why.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use crate::play::Preset;
use crate::position::{Analysis, Move, MovePhrase, Position, Solver};
use crate::words::{self, align_left, msg, width};

/// What is left of 80 columns after the indent.
const REASON_WIDTH: usize = 78;

#[derive(clap::Args)]
pub struct Args {
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = 100)]
    max_moves: usize,
}

#[derive(Serialize)]
struct Json<'a> {
    position: String,
    outcome: &'static str,
    grundy: Option<u64>,
    moves_left: Option<u128>,
    winning_moves: Vec<String>,
    winning_move_count: Option<u128>,
    why: &'a str,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let (mut out, mut solver) = (BufWriter::new(io::stdout().lock()), Solver::default());
    let mut answer = |text: &str, out: &mut BufWriter<_>| -> Result<(), Failure> {
        let position = Preset::or_position(text)?;
        let analysis = Analysis::new(&position, args.max_moves, &mut solver, &mut flags.work())?;
        if args.json {
            write_json(out, &position, &analysis)
        } else {
            write_text(out, &position, &analysis)
        }?;
        Ok(out.flush()?)
    };
    if !args.position.is_empty() {
        return answer(&args.position.join(" "), &mut out);
    }
    console::invite(msg!("command-type-positions"));
    let mut bad_lines = 0u64;
    for (number, line) in (1u64..).zip(words::lines(io::stdin().lock())) {
        let line = line?;
        let Some(text) = words::without_comment(&line) else { continue };
        let Err(failure) = answer(text, &mut out) else { continue };
        let Failure::BadInput(cause) = failure else { return Err(failure) };
        let message = console::legible(msg!("shared-on-line", line = number, cause));
        bad_lines += 1;
        if args.json {
            console::json_line(&mut out, &serde_json::json!({ "error": message }))?;
            out.flush()?;
        } else {
            console::tell(&message);
        }
    }
    match bad_lines {
        0 => Ok(()),
        _ => Err(Failure::BadInput(msg!("command-bad-lines", lines = bad_lines))),
    }
}

fn write_json(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let json = Json {
        position: position.to_string(),
        outcome: analysis.outcome().id(),
        grundy: analysis.grundy(),
        moves_left: analysis.moves_left(),
        winning_moves: analysis.winning_moves().iter().map(Move::to_string).collect(),
        winning_move_count: analysis.winning_move_count(),
        why: analysis.why(),
    };
    console::json_line(out, &json)
}

fn write_text(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let outcome = analysis.outcome().id();
    let verdict = match analysis.moves_left() {
        Some(moves) => msg!("command-outcome-and-length", outcome, moves),
        None => msg!("command-outcome", outcome),
    };
    writeln!(out, "{position}\n  {verdict}")?;
    writeln!(out, "{}", textwrap::indent(&textwrap::fill(analysis.why(), REASON_WIDTH), "  "))?;
    if let Some(value) = analysis.grundy() {
        writeln!(out, "  {}", msg!("command-grundy-value", value))?;
    }
    let (listed, wins) = (analysis.winning_moves(), analysis.winning_move_count().unwrap_or(0));
    if wins > listed.len() as u128 {
        writeln!(out, "  {}", msg!("command-first-wins", wins, listed = listed.len()))?;
    } else if wins > 0 {
        writeln!(out, "  {}", msg!("command-all-wins", wins))?;
    }
    let widest = listed.iter().map(width).max().unwrap_or(0);
    listed.iter().try_for_each(|&win| {
        writeln!(
            out,
            "    {}   {}",
            align_left(win, widest),
            MovePhrase::new(position, win).plain()
        )
    })
}
