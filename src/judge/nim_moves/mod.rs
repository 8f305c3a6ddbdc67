//! Problem 16895: how many first moves win in Nim. It is solved with the game's own rules and
//! solver.

mod cases;

use super::case::Cases;
use super::error::Result;
use super::problem::{GameReader, Problem};
use super::report::Report;
use super::statement::Statement;
use super::tokens::TokenReader;
use crate::games::nim::{Bouton, Nim};
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::{Ending, MAX_ENTRIES, MAX_NUMBER};
use crate::theory::nim_sum;

pub const PROBLEM: Problem = Problem {
    number: 16895,
    name: "nim-moves",
    summary: || msg!("judge-nim-summary"),
    statement: || Statement {
        task: msg!("statement-nim"),
        input: msg!("statement-nim-input"),
        output: msg!("statement-nim-output"),
        limits: msg!("statement-nim-limits"),
        sample: "3\n11 15 8\n",
        note: msg!("statement-nim-note"),
    },
    solve,
    cases: Cases::of::<cases::NimCase>(),
    game: Some(GameReader(|tokens| Ok(Position::of(read(tokens)?, Ending::Normal)))),
};

fn read(tokens: &mut TokenReader) -> Result<Nim> {
    let heaps = tokens.number(|| msg!("judge-nim-heaps"), 1..=MAX_ENTRIES as u64)?;
    let sizes = (1..=heaps)
        .map(|heap| tokens.number(|| msg!("judge-nim-heap", heap, heaps), 0..=MAX_NUMBER));
    Ok(Nim::new(sizes.collect::<Result<_>>()?))
}

fn solve(tokens: &mut TokenReader, report: &mut Report) -> Result<()> {
    let start = read(tokens)?;
    let wins = Bouton(Ending::Normal).winning_moves(&start).count();
    if report.explains() {
        explain(&start, wins, report);
    }
    report.answer([wins], ' ');
    Ok(())
}

fn explain(start: &Nim, wins: usize, report: &mut Report) {
    let sizes = start.heaps();
    let sum = nim_sum(sizes.iter().copied());
    report.say(msg!("judge-nim-method", sum));
    if report.has_room_for(sizes.len() as u64, "heaps") {
        let bits = sizes.iter().max().and_then(|size| size.checked_ilog2()).unwrap_or(0) + 1;
        let binary =
            |number: u64| Message::from(format!("{number:0width$b}", width = bits as usize));

        let rows = sizes.iter().enumerate().map(|(heap, &size)| {
            let win = Bouton(Ending::Normal).winning_moves(start).find(|take| take.pile() == heap);
            let verdict =
                win.map_or(msg!("judge-nim-none"), |win| msg!("judge-nim-take", stones = win[1]));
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
