//! 16895: how many first moves win in Nim. The game's own rules and solver do the work.

use super::error::Result;
use super::problem::{GameReader, Problem};
use super::report::Report;
use super::tokens::Tokens;
use crate::rules::{Heaps, MAX_ENTRIES, MAX_NUMBER, Part, Position};
use crate::solver::{Solver, Strategy, Work};
use crate::words::{Message, msg};

pub const PROBLEM: Problem = Problem {
    number: 16895,
    name: "nim-moves",
    summary: || msg!("judge-nim-summary"),
    solve,
    game: Some(GameReader(read)),
};

fn read(tokens: &mut Tokens) -> Result<Position> {
    let heaps = tokens.number(|| msg!("judge-nim-heaps"), 1..=MAX_ENTRIES as u64)?;
    let sizes = (1..=heaps)
        .map(|heap| tokens.number(|| msg!("judge-nim-heap", heap, heaps), 0..=MAX_NUMBER));
    Ok(Position::of(Part::Heaps(Heaps::nim(sizes.collect::<Result<_>>()?)), false))
}

fn solve(tokens: &mut Tokens, report: &mut Report) -> Result<()> {
    let start = read(tokens)?;
    let strategy =
        Solver::default().solve(&start, &mut Work::unlimited()).expect("Nim needs no table");
    let wins = strategy.wins(&start, 0).count;
    if report.explains() {
        explain(&start, &strategy, wins, report);
    }
    report.answer([wins], ' ');
    Ok(())
}

fn explain(start: &Position, strategy: &Strategy, wins: u128, report: &mut Report) {
    let sizes = start.parts[0].stones();
    let sum = strategy.nim_sum(start).unwrap_or(0);
    report.say(msg!("judge-nim-method", sum));
    if report.has_room_for(sizes.len() as u64, "heaps") {
        let bits = sizes.iter().max().and_then(|size| size.checked_ilog2()).unwrap_or(0) + 1;
        let binary =
            |number: u64| Message::from(format!("{number:0width$b}", width = bits as usize));
        let listed = strategy.wins(start, sizes.len()).listed;
        let rows = sizes.iter().enumerate().map(|(heap, &size)| {
            let win = listed.iter().find(|&&win| start.pile_of(win).1 == heap);
            let verdict = win.map_or(msg!("judge-nim-none"), |win| {
                msg!("judge-nim-take", stones = win.action.number(1))
            });
            let number = (heap + 1).into();
            [number, size.into(), binary(size), (size ^ sum).into(), verdict]
        });
        let total = ["XOR".into(), sum.into(), binary(sum), Message::default(), Message::default()];
        let heading = [
            msg!("judge-nim-heading-heap"),
            "p".into(),
            msg!("judge-nim-heading-binary"),
            msg!("judge-nim-heading-target", sum),
            msg!("judge-nim-heading-move"),
        ];
        report.table(heading, rows.chain([total]));
    }
    report.say(msg!("judge-nim-total", wins));
}
