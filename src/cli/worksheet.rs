//! Drills on paper, with an answer key.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::console;
use crate::coach::{Drill, Question};
use crate::position::{Chart, MovePhrase, Position};
use crate::rules::{Cell, Shape};
use crate::words::{Message, align_left, join, msg, width};

const PAGE_WIDTH: usize = 76;
/// Where the place for the pupil's name starts.
const NAME_COLUMN: usize = 40;
/// Room for a question's number, which the rest of it is indented by.
const MARGIN: usize = 4;
const SHORT_BLANK: usize = 20;
const LONG_BLANK: usize = 40;
const CELL_WIDTH: usize = 4;
const CELLS_IN_A_ROW: usize = 16;
/// Room for the numbers beside a grid.
const AXIS_WIDTH: usize = 7;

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

pub fn write_text(questions: &[Question], seed: u64) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let heading = format!(
        "{}{} ",
        align_left(msg!("worksheet-title", seed), NAME_COLUMN),
        msg!("worksheet-name")
    );
    let blank = PAGE_WIDTH.saturating_sub(NAME_COLUMN + width(msg!("worksheet-name")) + 1);
    writeln!(out, "{heading}{}\n", "_".repeat(blank))?;
    writeln!(out, "{}\n", textwrap::fill(&msg!("worksheet-preamble").to_string(), PAGE_WIDTH))?;
    let mut last_rules = Message::default();
    for (question, number) in questions.iter().zip(1..) {
        let rules = question.position.full_rules();
        let same = std::mem::replace(&mut last_rules, rules.clone()) == rules;
        let rules = if same { msg!("worksheet-same-rules") } else { rules };
        numbered(
            &mut out,
            number,
            Message::sentences([question.position.state_in_words(), rules]),
        )?;
        match (question.drill, Chart::of(&question.position)) {
            (Drill::MarkTheLosers, Some(chart)) => {
                write_chart(&mut out, &chart, &question.position)?
            }
            (Drill::WhoWins, _) => ask(&mut out, msg!("worksheet-who-wins"), SHORT_BLANK)?,
            _ => ask(&mut out, msg!("worksheet-give-a-move"), LONG_BLANK)?,
        }
        writeln!(out)?;
    }
    writeln!(
        out,
        "{}\n\n{}\n",
        "- ".repeat(PAGE_WIDTH / 2).trim_end(),
        msg!("worksheet-key", seed)
    )?;
    for (question, number) in questions.iter().zip(1..) {
        numbered(
            &mut out,
            number,
            Message::joined([question.position.to_string().into(), answer(question)], ": "),
        )?;
    }
    out.flush()
}

fn numbered(out: &mut impl Write, number: usize, text: Message) -> io::Result<()> {
    let label = format!("{:>MARGIN$}", format!("{number}. "));
    let indent = " ".repeat(width(&label));
    let options =
        textwrap::Options::new(PAGE_WIDTH).initial_indent(&label).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(&text.to_string(), options))
}

fn ask(out: &mut impl Write, question: Message, blank: usize) -> io::Result<()> {
    writeln!(out, "\n{:MARGIN$}{question}  {}", "", "_".repeat(blank))
}

fn answer(question: &Question) -> Message {
    let Question { position, strategy, .. } = question;
    match question.drill {
        Drill::MarkTheLosers => {
            let name = |cell: Cell| {
                cell.up.map_or(cell.to_string(), |up| format!("({},{up})", cell.across))
            };
            Message::joined(question.losing_cells().into_iter().map(name), ", ")
        }
        Drill::WhoWins => {
            let outcome = msg!("worksheet-outcome", outcome = strategy.outcome(position).id());
            Message::sentences([outcome, strategy.why(position)])
        }
        Drill::FindTheMove | Drill::WinIt => {
            MovePhrase::any_of(position, &strategy.wins(position, usize::MAX).listed).as_sentence()
        }
    }
}

fn write_chart(out: &mut impl Write, chart: &Chart, position: &Position) -> io::Result<()> {
    let task = match (position.shape(), chart.top()) {
        (Some(Shape::Track(_)), _) => msg!("worksheet-circle-numbers"),
        (_, None) => msg!("worksheet-circle-sizes"),
        (_, Some(_)) => msg!("worksheet-circle-pairs", pile = position.pile_kind()),
    };
    writeln!(out, "\n{:MARGIN$}{task}\n", "")?;
    let cell = |text: String| format!("{text:>CELL_WIDTH$}");
    let Some(top) = chart.top() else {
        let label = |across| {
            chart.position(Cell::on_track(across)).map_or("#".into(), |_| across.to_string())
        };
        let cells: Vec<_> = chart.across.clone().map(label).map(cell).collect();
        return cells
            .chunks(CELLS_IN_A_ROW)
            .try_for_each(|row| writeln!(out, "   {}", row.concat()));
    };
    for up in (0..=top).rev() {
        writeln!(out, "{up:AXIS_WIDTH$}{}", cell(".".into()).repeat(chart.across.clone().count()))?;
    }
    writeln!(
        out,
        "{:AXIS_WIDTH$}{}",
        "",
        join(chart.across.clone().map(|across| cell(across.to_string())), "")
    )
}
