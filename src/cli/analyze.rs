//! `nimsum analyze`: who wins, every winning move, and why.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::{Failure, Flags, console};
use crate::explain::{Analysis, Words};
use crate::game::Preset;
use crate::rules::{Move, Position};
use crate::solver::{Outcome, Solver};
use crate::text::{self, count};

/// Say who wins a position, with which moves, and why
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimsum analyze nim 11 15 8
  nimsum analyze kayles 5 + nim 3 --json
  nimsum analyze --json < positions.txt")]
pub struct Args {
    /// A position or a preset; without it, one for each line of standard input
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    /// List at most this many winning moves; all are counted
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
    console::invite("one position a line");
    let mut bad_lines = 0u64;
    for (number, line) in (1u64..).zip(text::lines(io::stdin().lock())) {
        let line = line?;
        let text = line.split('#').next().unwrap_or_default();
        if text.chars().filter_map(text::fold).all(char::is_whitespace) {
            continue;
        }
        let Err(failure) = answer(text, &mut out) else { continue };
        let Failure::BadInput(cause) = failure else { return Err(failure) };
        let message = console::legible(&format!("line {number}: {cause}"));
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
        _ => Err(Failure::BadInput(format!("{} could not be answered", count(bad_lines, "line")))),
    }
}

fn write_json(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let json = Json {
        position: position.to_string(),
        outcome: analysis.outcome().name(),
        grundy: analysis.grundy(),
        moves_left: analysis.moves_left(),
        winning_moves: analysis.winning_moves().iter().map(Move::to_string).collect(),
        winning_move_count: analysis.winning_move_count(),
        why: analysis.why(),
    };
    console::json_line(out, &json)
}

fn write_text(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let verdict = if analysis.outcome() == Outcome::Win { "wins" } else { "loses" };
    let length =
        analysis.moves_left().map(|moves| format!(", with {} left in all", count(moves, "move")));
    writeln!(out, "{position}\n  The player to move {verdict}{}.", length.unwrap_or_default())?;
    writeln!(out, "{}", textwrap::indent(&textwrap::fill(analysis.why(), 78), "  "))?;
    if let Some(value) = analysis.grundy() {
        writeln!(out, "  Grundy value: {value}")?;
    }
    let (wins, total) = (analysis.winning_moves(), analysis.winning_move_count().unwrap_or(0));
    if total > 0 {
        let listed = if total > wins.len() as u128 {
            format!(", the first {} listed", wins.len())
        } else {
            String::new()
        };
        writeln!(out, "  {}{listed}:", count(total, "winning move"))?;
    }
    let width = wins.iter().map(|win| win.to_string().len()).max().unwrap_or(0);
    wins.iter().try_for_each(|&win| {
        writeln!(out, "    {:width$}   {}", win.to_string(), Words::new(position, win).plain())
    })
}
