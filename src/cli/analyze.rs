//! `nimsum analyze`: who wins, every winning move, and why.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, StdoutLock, Write};

use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use crate::explain::{Analysis, MovePhrase};
use crate::i18n::{self, align_left, msg, width};
use crate::play::Preset;
use crate::position::{Move, Position, Reading};
use crate::solver::Solver;

/// The width for wrapping the explanation: 80 columns minus the indent.
const REASON_WIDTH: usize = 78;

#[derive(clap::Args)]
pub struct Args {
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    outcome: bool,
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
    /// If any part is a `rule`, the piles that each winning move leaves in the place of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    leaves: Option<Vec<Option<Vec<Vec<u64>>>>>,
    why: &'a str,
}

#[derive(Serialize)]
struct OutcomeJson {
    position: String,
    outcome: &'static str,
}

type Out = RefCell<BufWriter<StdoutLock<'static>>>;

/// A reader of standard input that flushes the output before each read. Another program can then
/// send one position at a time and get each answer, while a file of positions does not need a write
/// for every line.
struct FlushingStdin<'a>(&'a Out);

impl Read for FlushingStdin<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().flush()?;
        io::stdin().read(bytes)
    }
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let out = Out::new(BufWriter::new(io::stdout().lock()));
    let answered = if args.position.is_empty() {
        answer_each_line(args, flags, &out)
    } else {
        answer(
            &args.position.join(" "),
            None,
            args,
            flags,
            &mut Solver::default(),
            &mut *out.borrow_mut(),
        )
    };
    out.borrow_mut().flush()?;
    answered
}

fn answer(
    text: &str,
    line: Option<u64>,
    args: &Args,
    flags: &Flags,
    solver: &mut Solver,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Reading { position, warnings } = Preset::read(text)?;
    console::warn_of_reading(&warnings, line);
    if args.outcome {
        let outcome = solver
            .outcome(&position, &mut flags.budget())
            .map_err(Failure::refusing(&position))?
            .id();
        if args.json {
            console::json_line(out, &OutcomeJson { position: position.to_string(), outcome })?;
        } else {
            writeln!(out, "{outcome}")?;
        }
        return Ok(());
    }
    let analysis = Analysis::new(&position, args.max_moves, solver, &mut flags.budget())
        .map_err(Failure::refusing(&position))?;
    let write = if args.json { write_json } else { write_text };
    write(out, &position, &analysis)?;
    Ok(out.flush()?)
}

fn answer_each_line(args: &Args, flags: &Flags, out: &Out) -> Result<(), Failure> {
    console::prompt(msg!("command-type-positions"));
    let mut solver = Solver::default();
    let mut bad_lines = 0u64;
    for (number, line) in (1u64..).zip(i18n::lines(BufReader::new(FlushingStdin(out)))) {
        let line = line?;
        let Some(text) = i18n::without_comment(&line) else { continue };
        let out = &mut *out.borrow_mut();
        let Err(failure) = answer(text, Some(number), args, flags, &mut solver, out) else {
            continue;
        };
        let Failure::BadInput(cause) = failure else { return Err(failure) };
        let message = msg!("shared-on-line", line = number, cause);
        bad_lines += 1;
        if args.json {
            console::json_line(out, &serde_json::json!({ "error": console::escaped(&message) }))?;
        }
        out.flush()?;
        if !args.json {
            console::report(&message);
        }
    }
    match bad_lines {
        0 => Ok(()),
        _ => Err(Failure::BadInput(msg!("command-bad-lines", lines = bad_lines))),
    }
}

fn write_json(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let piles_left_by = |win: &Move| {
        let game = position.part(win.part()).shape().rule()?;
        Some(game.result(win.args).chunks(game.rule.width()).map(Vec::from).collect())
    };
    let has_a_rule = position.parts().iter().any(|part| part.shape().rule().is_some());
    let json = Json {
        position: position.to_string(),
        outcome: analysis.outcome().id(),
        grundy: analysis.grundy(),
        moves_left: analysis.moves_left(),
        winning_moves: analysis.winning_moves().iter().map(Move::to_string).collect(),
        winning_move_count: analysis.winning_move_count(),
        leaves: has_a_rule.then(|| analysis.winning_moves().iter().map(piles_left_by).collect()),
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
    let listed = analysis.winning_moves();
    let heading = match analysis.winning_move_count() {
        None => Some(msg!("command-uncounted-wins", listed = listed.len())),
        Some(wins) if wins > listed.len() as u128 => {
            Some(msg!("command-first-wins", wins, listed = listed.len()))
        }
        Some(wins) => (wins > 0).then(|| msg!("command-all-wins", wins)),
    };
    if let Some(heading) = heading {
        writeln!(out, "  {heading}")?;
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
