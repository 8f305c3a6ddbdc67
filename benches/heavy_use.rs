//! Measures time and memory on long games, long worksheets and huge sums.

mod support;

use std::path::PathBuf;
use std::process::Stdio;

use tempfile::TempDir;

use support::{Cost, NIMSUM, command, cost, interleaved, report, write_input};

const LENGTHS: [u64; 2] = [1_000, 10_000];

fn report_growth(what: &str, [short, long]: [Cost; 2]) {
    let what = format!("{what}: 10,000 moves ({:.2} s) over 1,000", long.seconds);
    report(&what, long.seconds / short.seconds, 15.0);
}

fn plain_play() {
    let moves = LENGTHS.map(|length| {
        write_input(&format!("moves-{length}"), |file| {
            (0..length).try_for_each(|_| writeln!(file, "1 1"))
        })
    });
    for (position, opponent) in [("nim 1e6", "human"), ("subtract 1e6 take=1,2", "perfect")] {
        let home = TempDir::new().unwrap();
        let runs = moves.each_ref().map(|moves| {
            let mut play = command(NIMSUM, &["play", position, "--opponent", opponent]);
            play.env("NIMSUM_HOME", home.path());
            (play, Some(&**moves))
        });
        report_growth(&format!("plain play against {opponent}"), interleaved(runs, 7));
    }
}

/// Writes a saved game of `length` moves, each of which splits a small heap off the last heap.
fn peeling(game: &str, length: u64, rest_of_move: &str) -> PathBuf {
    write_input(&format!("{game}-{length}.toml"), |file| {
        write!(file, "version = 1\nstart = '{game} {}'\nmoves = [", 5 * LENGTHS[1])?;
        (1..=length).try_for_each(|heap| write!(file, "'{heap} {rest_of_move}',"))?;
        writeln!(file, "]")
    })
}

fn review() {
    for (game, rest_of_move) in [("kayles", "1 3"), ("dawson", "2 2"), ("grundy", "3")] {
        let runs = LENGTHS.map(|length| {
            let mut review = command(NIMSUM, &["review", "--json"]);
            review.arg(peeling(game, length, rest_of_move));
            (review, None)
        });
        report_growth(&format!("review of {game}"), interleaved(runs, 5));
    }
}

fn memory() {
    let worksheet = ["practice", "--print=1000", "--misere", "--game=staircase", "--seed=1"];
    let printed = cost(&mut command(NIMSUM, &worksheet), None, 0);
    report("MiB for 1,000 questions on misere staircases", printed.mebibytes, 128.0);
    let sum = write_input("octal-parts", |file| {
        write!(file, "nim 1")?;
        (1..1_000_000).try_for_each(|code| write!(file, " + octal 9 code=0.{code:o}7"))
    });
    let refused = cost(command(NIMSUM, &["analyze"]).stderr(Stdio::null()), Some(&sum), 2);
    report("MiB to refuse a million octal parts, no two alike", refused.mebibytes, 1024.0);
}

fn main() {
    plain_play();
    review();
    memory();
}
