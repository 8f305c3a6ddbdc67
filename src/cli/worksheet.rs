//! Drills on paper, with an answer key.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::console;
use crate::coach::{Drill, Question};
use crate::explain::{self, Words};
use crate::rules::{Cell, Chart, Kind};
use crate::text::{capital, join};

const WIDTH: usize = 76;

#[derive(Serialize)]
struct Json {
    drill: Drill,
    position: String,
    answers: Vec<String>,
}

pub fn write_json(questions: impl Iterator<Item = Question>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for question in questions {
        let json = Json {
            drill: question.drill,
            position: question.position.to_string(),
            answers: question.answers(),
        };
        console::json_line(&mut out, &json)?;
    }
    out.flush()
}

fn paragraph(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    let label = format!("{label:>3} ");
    let indent = " ".repeat(label.len());
    writeln!(
        out,
        "{}",
        textwrap::fill(
            text,
            textwrap::Options::new(WIDTH).initial_indent(&label).subsequent_indent(&indent)
        )
    )
}

pub fn write_text(questions: &[Question], seed: u64) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(
        out,
        "{:40}Name: {}\n",
        format!("nimsum worksheet (seed {seed})"),
        "_".repeat(WIDTH - 46)
    )?;
    let preamble = "Two players move in turn. It is your move in every question, and your opponent never makes a mistake. A losing position is one where whoever must move will lose.";
    writeln!(out, "{}\n", textwrap::fill(preamble, WIDTH))?;
    let mut last_rules = String::new();
    for (question, number) in questions.iter().zip(1..) {
        let position = &question.position;
        let rules = explain::in_full(position);
        let same = std::mem::replace(&mut last_rules, rules.clone()) == rules;
        let rules = if same { "Same rules." } else { &rules };
        paragraph(
            &mut out,
            &format!("{number}."),
            &format!("{} {rules}", explain::setting(position)),
        )?;
        match (question.drill, Chart::of(position)) {
            (Drill::MarkTheLosers, Some(chart)) => write_chart(&mut out, &chart, position.kind())?,
            (Drill::WhoWins, _) => writeln!(out, "\n    Do you win or lose?  {}", "_".repeat(20))?,
            _ => writeln!(out, "\n    Give a winning move:  {}", "_".repeat(40))?,
        }
        writeln!(out)?;
    }
    writeln!(out, "{}\n\nAnswer key (seed {seed})\n", "- ".repeat(WIDTH / 2).trim_end())?;
    for (question, number) in questions.iter().zip(1..) {
        paragraph(
            &mut out,
            &format!("{number}."),
            &format!("{}: {}", question.position, answer(question)),
        )?;
    }
    out.flush()
}

fn answer(question: &Question) -> String {
    let Question { position, strategy, .. } = question;
    match question.drill {
        Drill::MarkTheLosers => {
            let cells = question.answers().into_iter();
            join(
                cells.map(|cell| {
                    if cell.contains(' ') { format!("({})", cell.replace(' ', ",")) } else { cell }
                }),
                ", ",
            )
        }
        Drill::WhoWins => format!(
            "{}. {}",
            capital(strategy.outcome(position).name()),
            explain::why(position, strategy)
        ),
        _ => {
            let wins = strategy.wins(position, usize::MAX).listed;
            capital(&Words::any_of(position, &wins)) + "."
        }
    }
}

fn write_chart(out: &mut impl Write, chart: &Chart, game: Kind) -> io::Result<()> {
    let Some(top) = chart.top else {
        let what = if game == Kind::Count {
            "number that is a losing position (# is blocked)"
        } else {
            "size of the heap that would be a losing position"
        };
        writeln!(out, "\n    Circle every {what}:\n")?;
        let label = |across| {
            chart.position(Cell { across, up: None }).map_or("#".into(), |_| across.to_string())
        };
        let cells: Vec<_> =
            chart.across.clone().map(|across| format!("{:>4}", label(across))).collect();
        return cells.chunks(16).try_for_each(|row| writeln!(out, "   {}", row.concat()));
    };
    let pile = explain::piece(game).1;
    writeln!(out, "\n    Circle every losing position ({pile} 1 across, {pile} 2 up):\n")?;
    for up in (0..=top).rev() {
        writeln!(out, "{up:7}{}", "   .".repeat(chart.across.clone().count()))?;
    }
    writeln!(out, "{:7}{}", "", join(chart.across.clone().map(|across| format!("{across:4}")), ""))
}
