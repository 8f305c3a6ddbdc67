//! How the cost of `nimsum analyze` grows with the position.

mod support;

use std::path::PathBuf;

use support::{Cost, NIMSUM, command, in_turns, report, write_input};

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
    in_turns(
        inputs.each_ref().map(|input| (command(NIMSUM, &["analyze", "--json"]), Some(&**input))),
        15,
    )
}

/// Spreads the index over all 64 bits.
fn scramble(index: u64) -> u64 {
    (index + 1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .rotate_left(29)
        .wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

fn main() {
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
