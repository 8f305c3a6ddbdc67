//! 25419: who wins the number line from 0. The game's own rules and solver do the work.

use super::{Game, Problem, Report, Result, Tokens};
use crate::rules::{Line, MAX_ENTRIES, MAX_NUMBER, Part, Position, Spans};
use crate::solver::{Reason, Solver, Strategy, Work};
use crate::text::list;

pub const PROBLEM: Problem = Problem {
    number: 25419,
    name: "counting",
    summary: "Does the first player win on a line with blocked numbers?",
    solve,
    game: Some(Game(|tokens| Ok(standing_on(0, &read(tokens)?)))),
};

fn read(tokens: &mut Tokens) -> Result<Line> {
    let end = tokens.number("the last number n", 1..=MAX_NUMBER)?;
    let step = tokens.number("the longest step k", 1..=MAX_NUMBER)?;
    let mut blocked = Vec::new();
    while tokens.has_more()? {
        let cell = tokens.number("a blocked number", 1..=end)?;
        blocked.push((cell, cell));
        if blocked.len() > MAX_ENTRIES {
            return Err(tokens.error("the list is past the limit of a million numbers".into()));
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
    let strategy = Solver::default().solve(&start, &mut Work::unlimited())?;
    if report.explains() {
        explain(&line, &strategy, report);
    }
    report.answer([u8::from(strategy.is_won(&start))], ' ');
    Ok(())
}

fn explain(line: &Line, strategy: &Strategy, report: &mut Report) {
    let winning_move = |cell| strategy.wins(&standing_on(cell, line), 1).listed.pop();
    report.say(
        "Walk back from the end. A cell is winning for whoever must move from it if a losing \
         cell is in reach, and losing if none is.",
    );
    if report.has_room_for(line.end, "cells") {
        let verdict = |cell| match cell {
            _ if line.blocked.contains(cell) => "blocked".into(),
            _ if standing_on(cell, line).is_over() => "losing: no move".into(),
            _ => winning_move(cell).map_or("losing: only winning cells in reach".into(), |win| {
                format!("winning: say {win}")
            }),
        };
        let rows = (0..=line.end).rev().map(|cell| [cell.to_string(), verdict(cell)]);
        report.table(["cell", "for the player to move"], rows);

        let next_losing = |&cell: &u64| match strategy.reason(&standing_on(cell, line)) {
            Reason::NextCell(next) => next,
            _ => None,
        };
        let landings: Vec<_> = std::iter::successors(next_losing(&0), next_losing).collect();
        if !landings.is_empty() {
            report.say(format!("The winner lands on {}.", list(landings, "and")));
        }
    }
    report.say(match winning_move(0) {
        Some(win) => format!("Cell 0 is winning: the first player says {win} and wins."),
        None => "Cell 0 is losing: the second player wins.".into(),
    });
}
