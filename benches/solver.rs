//! What `nimsum analyze` costs on large positions.

mod support;

use std::path::PathBuf;
use std::process::Command;

use support::{Cost, NIMSUM, command, interleaved, report, write_input};

fn position(
    name: &str,
    head: &str,
    separator: char,
    count: u64,
    number: fn(u64) -> u64,
) -> PathBuf {
    write_input(name, |file| {
        write!(file, "{head}{}", number(0))?;
        (1..count).try_for_each(|index| write!(file, "{separator}{}", number(index)))
    })
}

fn analyze<const N: usize>(inputs: [PathBuf; N]) -> [Cost; N] {
    interleaved(
        inputs.each_ref().map(|input| (command(NIMSUM, &["analyze", "--json"]), Some(&**input))),
        15,
    )
}

fn nimsum(words: &str) -> Command {
    command(NIMSUM, &Vec::from_iter(words.split(' ')))
}

/// Spreads the index over all 64 bits.
fn scramble(index: u64) -> u64 {
    (index + 1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .rotate_left(29)
        .wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// Times questions that a formula answers at once, relative to a trivial Nim position.
fn by_theory() {
    for asked in [
        "analyze nim 1000 + nim 2000 misere",
        "analyze subtract 100 200 300 take=1,2,3 misere",
        "analyze subtract 1e18 1e17 take=1,3,4 misere",
        "analyze staircase 5 5 5 5 5 5 misere",
        "analyze count 100 + nim 10 20 30 misere",
        "analyze wythoff 100 160 + nim 3 misere",
        "analyze kayles 100 misere",
        "analyze kayles 1e18 25 9 misere",
        "analyze kayles 10 10 10 10 10 10 10 10 misere",
        "play subtract 100 200 300 take=1,3,4 misere --seed 1 --no-save",
        "table kayles misere --to 1000",
        "analyze count 1e18 blocked=7,1000 + nim 3",
        "analyze subtract 1e18 1e9 take=5-1e8",
    ] {
        let [large, small] =
            interleaved([asked, "analyze nim 3 4 5"].map(|it| (nimsum(it), None)), 15);
        report(&format!("{asked} over nim 3 4 5"), large.seconds / small.seconds, 10.0);
    }
}

/// Times ten times the questions of a worksheet, in each game.
fn worksheets() {
    let games = "nim count subtract kayles dawson octal grundy wythoff fibonacci staircase grid chomp rule sum";
    for game in games.split(' ') {
        let sheet =
            |length| (nimsum(&format!("practice --game {game} --seed 1 --print {length}")), None);
        let [short, long, longest] = interleaved([100, 1000, 10_000].map(sheet), 3);
        let growth = f64::max(long.seconds / short.seconds, longest.seconds / long.seconds);
        report(&format!("{game}: ten times the questions, from 100 or from 1,000"), growth, 15.0);
    }
}

fn many_outcomes() {
    let lines = write_input("outcomes", |file| {
        (0..100_000)
            .try_for_each(|line| writeln!(file, "grundy {}", 1 + scramble(line) % 1_000_000))
    });
    let [asked, table] = interleaved(
        [(nimsum("analyze --outcome"), Some(&*lines)), (nimsum("table grundy --to 1e6"), None)],
        5,
    );
    report("100,000 outcomes of Grundy's game over its table", asked.seconds / table.seconds, 2.0);
}

/// Times the largest positions that are documented to fit the default budget. The benchmark fails
/// if one is refused.
fn largest_within_the_budget() {
    for position in [
        "subtract 1e4 if=(k < n and n % k == 0)",
        "subtract 1e4 if=(gcd(n, k) == 1)",
        "subtract 1e6 if=(square(k))",
        "subtract 1e6 if=(power(k, 2))",
        "subtract 1e6 if=(fibonacci(k))",
        "grid 1000 1000 moves=king",
        "grid 1000 1000 moves=queen",
        "chomp 10x12",
    ] {
        let [cost] = interleaved([(nimsum(&format!("analyze {position}")), None)], 3);
        println!("{position}: {:.2} s, {:.0} MiB", cost.seconds, cost.mebibytes);
    }
}

fn growth() {
    let line = |name, head, count| {
        position(name, head, ',', count, |index| 1 + 10 * index + scramble(index) % 8)
    };
    let [short, long, wide, crowded] = analyze([
        line("short", "count 10^6 blocked=", 100_000),
        line("long", "count 10^18 blocked=", 100_000),
        line("wide", "count 10^18 step=10^9 blocked=", 100_000),
        line("crowded", "count 10^18 blocked=", 1_000_000),
    ]);
    report("line, 100,000 blocked: n = 10^18 over n = 10^6", long.seconds / short.seconds, 1.5);
    report("line, 100,000 blocked: step 10^9 over step 3", wide.seconds / long.seconds, 1.5);
    report("line: 1,000,000 blocked over 100,000", crowded.seconds / long.seconds, 15.0);
    report("line: MiB with 1,000,000 blocked", crowded.mebibytes, 256.0);

    let nim =
        |name, count| position(name, "nim ", ' ', count, |index| scramble(index) % 10u64.pow(18));
    let [few, many] = analyze([nim("few", 100_000), nim("many", 1_000_000)]);
    report("Nim: 1,000,000 heaps over 100,000", many.seconds / few.seconds, 15.0);
    report("Nim: MiB with 1,000,000 heaps of up to 10^18", many.mebibytes, 256.0);
    println!(
        "A million blocked cells took {:.0} ms, and a million heaps {:.0} ms.",
        crowded.seconds * 1e3,
        many.seconds * 1e3
    );
}

fn main() {
    growth();
    by_theory();
    worksheets();
    many_outcomes();
    largest_within_the_budget();
}
