//! 25419: who wins the number line from 0. The game's own rules and solver do the work.

use super::error::Result;
use super::problem::{GameReader, Problem};
use super::report::Report;
use super::tokens::Tokens;
use crate::rules::{Line, MAX_ENTRIES, MAX_NUMBER, Part, Position, Spans};
use crate::solver::{Reason, Solver, Strategy, Work};
use crate::words::{Message, msg};

pub const PROBLEM: Problem = Problem {
    number: 25419,
    name: "counting",
    summary: || msg!("judge-counting-summary"),
    solve,
    game: Some(GameReader(|tokens| Ok(standing_on(0, &read(tokens)?)))),
};

fn read(tokens: &mut Tokens) -> Result<Line> {
    let end = tokens.number(|| msg!("judge-counting-end"), 1..=MAX_NUMBER)?;
    let step = tokens.number(|| msg!("judge-counting-step"), 1..=MAX_NUMBER)?;
    let mut blocked = Vec::new();
    while tokens.has_more()? {
        let cell = tokens.number(|| msg!("judge-counting-blocked-number"), 1..=end)?;
        blocked.push((cell, cell));
        if blocked.len() > MAX_ENTRIES {
            return Err(tokens.error(msg!("judge-counting-list-limit")));
        }
    }
    Ok(Line::new(end, step, Spans::new(blocked), 0)?)
}

fn standing_on(free_cell: u64, line: &Line) -> Position {
    Position::of(Part::Line(Line { at: free_cell, ..line.clone() }), false)
}

fn solve(tokens: &mut Tokens, report: &mut Report) -> Result<()> {
    let line = read(tokens)?;
    let start = standing_on(0, &line);
    let strategy =
        Solver::default().solve(&start, &mut Work::unlimited()).expect("a line needs no table");
    if report.explains() {
        explain(&line, &strategy, report);
    }
    report.answer([u8::from(strategy.is_won(&start))], ' ');
    Ok(())
}

fn explain(line: &Line, strategy: &Strategy, report: &mut Report) {
    let winning_move = |cell| strategy.wins(&standing_on(cell, line), 1).listed.pop();
    report.say(msg!("judge-counting-method"));
    if report.has_room_for(line.end, "cells") {
        let verdict = |cell| match cell {
            _ if line.blocked.contains(cell) => msg!("judge-counting-blocked"),
            _ if standing_on(cell, line).is_over() => msg!("judge-counting-no-move"),
            _ => winning_move(cell).map_or(msg!("judge-counting-losing"), |win| {
                msg!("judge-counting-winning", cell = win.to_string())
            }),
        };
        let rows = (0..=line.end).rev().map(|cell| [cell.into(), verdict(cell)]);
        report.table(
            [msg!("judge-counting-heading-cell"), msg!("judge-counting-heading-verdict")],
            rows,
        );

        let next_losing = |&cell: &u64| match strategy.reason(&standing_on(cell, line)) {
            Reason::NextCell(next) => next,
            _ => None,
        };
        let landings: Vec<_> = std::iter::successors(next_losing(&0), next_losing).collect();
        if !landings.is_empty() {
            report.say(msg!("judge-counting-landings", cells = Message::all_of(landings)));
        }
    }
    report.say(match winning_move(0) {
        Some(win) => msg!("judge-counting-first-wins", cell = win.to_string()),
        None => msg!("judge-counting-second-wins"),
    });
}
