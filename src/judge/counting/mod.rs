//! Problem 25419: who wins the number line game from 0. It is solved with the game's own rules and
//! solver.

mod cases;

use super::case::Cases;
use super::error::Result;
use super::problem::{GameReader, Problem};
use super::report::Report;
use super::statement::Statement;
use super::tokens::TokenReader;
use crate::games::number_line::{LosingCells, NumberLine};
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::{Ending, MAX_ENTRIES, MAX_NUMBER, RangeSet, Rules};

pub const PROBLEM: Problem = Problem {
    number: 25419,
    name: "counting",
    summary: || msg!("judge-counting-summary"),
    statement: || Statement {
        task: msg!("statement-counting"),
        input: msg!("statement-counting-input"),
        output: msg!("statement-counting-output"),
        limits: msg!("statement-counting-limits"),
        sample: "10 3\n1 2 4 5 7 9\n",
        note: msg!("statement-counting-note"),
    },
    solve,
    cases: Cases::of::<cases::CountingCase>(),
    game: Some(GameReader(|tokens| Ok(Position::of(read(tokens)?, Ending::Normal)))),
};

fn read(tokens: &mut TokenReader) -> Result<NumberLine> {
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
    Ok(NumberLine::new(end, step, RangeSet::new(blocked), 0)?)
}

fn solve(tokens: &mut TokenReader, report: &mut Report) -> Result<()> {
    let line = read(tokens)?;
    let losing = LosingCells::new(&line, Ending::Normal);
    if report.explains() {
        explain(&line, &losing, report);
    }
    report.answer([u8::from(!losing.contains(0))], ' ');
    Ok(())
}

fn explain(line: &NumberLine, losing: &LosingCells, report: &mut Report) {
    report.say(msg!("judge-counting-method"));
    if report.has_room_for(line.end(), "cells") {
        let verdict = |cell| match line.standing_on(cell) {
            None => msg!("judge-counting-blocked"),
            Some(here) if !here.has_move() => msg!("judge-counting-no-move"),
            Some(here) => losing
                .in_reach(&here)
                .map_or(msg!("judge-counting-losing"), |cell| msg!("judge-counting-winning", cell)),
        };
        let heading = [msg!("judge-counting-heading-cell"), msg!("judge-counting-heading-verdict")];
        report.table(heading, (0..=line.end()).rev().map(|cell| [cell.into(), verdict(cell)]));

        let next_losing = |&cell: &u64| losing.next_ahead(&line.standing_on(cell)?);
        let landings: Vec<_> = std::iter::successors(next_losing(&0), next_losing).collect();
        if !landings.is_empty() {
            report.say(msg!("judge-counting-landings", cells = Message::all_of(landings)));
        }
    }
    report.say(match losing.in_reach(line) {
        Some(cell) => msg!("judge-counting-first-wins", cell),
        None => msg!("judge-counting-second-wins"),
    });
}
