//! `nimsum progress`: what the Progress screen shows.

use std::io::{self, BufWriter, Write};

use jiff::ZonedDateTime;
use serde_json::json;

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use crate::coach::{Progress, ladder};
use crate::i18n::{Message, align_left, align_right, msg, width};

/// The number of spaces between the columns of a table.
const GAP: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let progress = flags.progress()?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json { write_json(&mut out, &progress) } else { write_text(&mut out, &progress) }?;
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, progress: &Progress) -> io::Result<()> {
    let steps: serde_json::Map<_, _> =
        progress.steps_done().map(|(name, done)| (name.into(), done.into())).collect();
    let won = (0..ladder().len()).filter(|&level| progress.ladder.stars(level) > 0);
    let stars: serde_json::Map<_, _> = won
        .map(|level| (ladder()[level].name.clone(), progress.ladder.stars(level).into()))
        .collect();
    let (daily, now) = (&progress.daily, ZonedDateTime::now());
    let object = json!({
        "ladder": stars,
        "daily": {
            "streak": daily.streak(&now),
            "best_streak": daily.best_streak(),
            "days": daily.days_done(),
            "today": daily.results(now.date()),
        },
        "rush": { "best": progress.best_rush },
        "lessons": Vec::from_iter(progress.lessons_done().map(|lesson| &lesson.name)),
        "steps": steps,
        "exam": progress.exam.unwrap_or_default(),
        "results": progress.results,
        "skills": progress.skills,
        "next": progress.advice().words().to_string(),
    });
    console::json_line(out, &object)
}

fn write_text(out: &mut impl Write, progress: &Progress) -> io::Result<()> {
    let done = progress.lessons_summary();
    writeln!(out, "{} {}\n", msg!("progress-next"), progress.advice().words())?;
    writeln!(out, "{}", msg!("progress-entry", name = msg!("progress-lessons"), value = done))?;
    writeln!(
        out,
        "{}",
        msg!("progress-entry", name = msg!("exam-title"), value = progress.exam_summary())
    )?;
    for [name, value] in progress.table_of_challenges(&ZonedDateTime::now()) {
        writeln!(out, "{}", msg!("progress-entry", name, value))?;
    }
    write_table(out, &progress.table_of_games())?;
    write_table(out, &progress.table_of_drills())
}

/// Writes a table whose first row is the headings. Writes nothing if there are no other rows.
fn write_table<const N: usize>(out: &mut impl Write, rows: &[[Message; N]]) -> io::Result<()> {
    if rows.len() == 1 {
        return Ok(());
    }
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    writeln!(out)?;
    rows.iter().try_for_each(|row| {
        let figures = (1..N).map(|column| align_right(&row[column], GAP + widest(column)));
        writeln!(out, "{}{}", align_left(&row[0], widest(0)), String::from_iter(figures))
    })
}
