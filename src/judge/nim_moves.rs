//! 16895: how many first moves win in Nim. The game's own rules and solver do the work.

use super::{Game, Problem, Report, Result, Tokens};
use crate::rules::{Heaps, MAX_ENTRIES, MAX_NUMBER, Part, Position};
use crate::solver::{Solver, Strategy, Work};
use crate::text::count;

pub const PROBLEM: Problem = Problem {
    number: 16895,
    name: "nim-moves",
    summary: "How many first moves win a game of Nim?",
    solve,
    game: Some(Game(read)),
};

fn read(tokens: &mut Tokens) -> Result<Position> {
    let heaps = tokens.number("the number of heaps N", 1..=MAX_ENTRIES as u64)?;
    let sizes = (1..=heaps)
        .map(|heap| tokens.number(format_args!("heap {heap} of {heaps}"), 0..=MAX_NUMBER));
    Ok(Position::of(Part::Heaps(Heaps::nim(sizes.collect::<Result<_>>()?)), false))
}

fn solve(tokens: &mut Tokens, report: &mut Report) -> Result<()> {
    let start = read(tokens)?;
    let strategy = Solver::default().solve(&start, &mut Work::unlimited())?;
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
    report.say(format!(
        "A move wins if it makes the XOR of the heaps 0. That XOR is now {sum}, so a heap of p \
         stones would have to become p XOR {sum}, which is a move only if that is less than p."
    ));
    if report.has_room_for(sizes.len() as u64, "heaps") {
        let bits = sizes.iter().max().and_then(|size| size.checked_ilog2()).unwrap_or(0) + 1;
        let binary = |number: u64| format!("{number:0width$b}", width = bits as usize);
        let listed = strategy.wins(start, sizes.len()).listed;
        let rows = sizes.iter().enumerate().map(|(heap, &size)| {
            let win = listed.iter().find(|&&win| start.pile_of(win).1 == heap);
            let verdict = win.map_or("none".into(), |win| format!("take {}", win.action.number(1)));
            let number = (heap + 1).to_string();
            [number, size.to_string(), binary(size), (size ^ sum).to_string(), verdict]
        });
        let total = ["XOR".into(), sum.to_string(), binary(sum), String::new(), String::new()];
        let target = format!("p XOR {sum}");
        report.table(["heap", "p", "binary", &target, "winning move"], rows.chain([total]));
    }
    report.say(format!("That makes {}.", count(wins, "winning move")));
}
