//! `nimsum judge` on each judge's largest input, against a C program that solves nothing: it only
//! reads the same numbers with `scanf` and prints the answer's with `printf`. Needs `cc`.

mod support;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use support::{Cost, NIMSUM, command, interleaved, report, scratch, write_input};

/// The C program to compare with. It gets the answer as a file of raw 64-bit numbers, so that
/// loading it costs almost nothing.
const BASELINE: &str = r#"
#include <stdio.h>

int main(int argc, char **argv) {
    static long long answer[4096];
    long long number;
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 1;
    while (scanf("%lld", &number) == 1) {}
    for (size_t count; (count = fread(answer, sizeof *answer, 4096, file)) > 0;)
        for (size_t i = 0; i < count; i++) printf("%lld ", answer[i]);
    return 0;
}
"#;

/// Writes an input whose size is the given multiple of the judge's maximum.
type Shape = fn(&mut dyn Write, u64) -> io::Result<()>;

const CASES: [(&str, &str, Shape); 11] = [
    ("counting", "odd cells blocked", counting),
    ("nim-moves", "random heaps", nim_moves),
    ("tree-queries", "random tree", |out, times| tree(out, times, 10, |v, d| d.random_range(0..v))),
    ("tree-queries", "path, whole sets", |out, times| tree(out, times, 0, |v, _| v - 1)),
    ("tree-queries", "star", |out, times| tree(out, times, 10, |_, _| 0)),
    ("meal-plan", "random types", |out, times| meals(out, times, |_, n, d| d.random_range(1..=n))),
    ("meal-plan", "three types", |out, times| meals(out, times, |_, _, d| d.random_range(1..=3))),
    ("meal-plan", "one type has half", |out, times| {
        meals(out, times, |index, n, d| if index < n / 2 { d.random_range(2..=n) } else { 1 })
    }),
    ("level-up", "K = N", |out, times| levels(out, times, 1_000_000_000, 1)),
    ("level-up", "K = N/2", |out, times| levels(out, times, 1_000_000_000, 2)),
    ("level-up", "few rounds", |out, times| levels(out, times, 1000, 3)),
];

fn seeded_rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

fn line(out: &mut dyn Write, numbers: impl IntoIterator<Item = u64>) -> io::Result<()> {
    numbers.into_iter().try_for_each(|number| write!(out, "{number} "))?;
    writeln!(out)
}

fn counting(out: &mut dyn Write, times: u64) -> io::Result<()> {
    let end = 100_000 * times;
    line(out, [end, 100])?;
    line(out, (1..end).step_by(2))
}

fn nim_moves(out: &mut dyn Write, times: u64) -> io::Result<()> {
    let (heaps, mut rng) = (1000 * times, seeded_rng());
    line(out, [heaps])?;
    line(out, (0..heaps).map(|_| rng.random_range(1..=1000)))
}

/// Writes a `tree-queries` input. Each query holds `set` vertices, or all of them if `set` is 0.
fn tree(
    out: &mut dyn Write,
    times: u64,
    set: u64,
    parent: fn(u64, &mut ChaCha8Rng) -> u64,
) -> io::Result<()> {
    let (size, mut rng) = (250_000 * times, seeded_rng());
    // The only prime factors of `size` are 2 and 5, so multiplying by these constants permutes the
    // vertices. A shuffled table would count towards the peak memory of the measured programs.
    let name = |vertex: u64| vertex * 1_545_083 % size + 1;
    let scattered = |from: u64| (from..).map(move |index| index * 1_035_533 % size);
    line(out, [size])?;
    for vertex in scattered(1).take(size as usize - 1) {
        line(out, [name(vertex), name(parent(vertex, &mut rng))])?;
    }
    let set = if set == 0 { size } else { set };
    let queries = 1_000_000 * times / set;
    line(out, [queries])?;
    for _ in 0..queries {
        let chosen = scattered(rng.random_range(0..size)).take(set as usize).map(name);
        line(out, [set].into_iter().chain(chosen))?;
    }
    Ok(())
}

fn meals(
    out: &mut dyn Write,
    times: u64,
    food: fn(u64, u64, &mut ChaCha8Rng) -> u64,
) -> io::Result<()> {
    let (all, mut rng) = (300_000 * times, seeded_rng());
    line(out, [all])?;
    line(out, (0..all).map(|index| food(index, all, &mut rng)))
}

fn levels(out: &mut dyn Write, times: u64, rounds: u64, share: u64) -> io::Result<()> {
    let (all, mut rng) = (100_000 * times, seeded_rng());
    line(out, [all])?;
    line(out, (0..all).map(|_| rng.random_range(1..=1_000_000_000)))?;
    line(out, [rounds, all / share])
}

fn judge(problem: &str) -> Command {
    command(NIMSUM, &["judge", problem])
}

fn compile_baseline() -> PathBuf {
    let source = write_input("judge-baseline.c", |out| out.write_all(BASELINE.as_bytes()));
    let program = scratch("judge-baseline");
    let compiled = Command::new("cc").arg("-O2").arg(source).arg("-o").arg(&program).status();
    assert!(compiled.expect("this benchmark needs a C compiler named cc").success());
    program
}

fn raw_answer(problem: &str, input: &Path) -> PathBuf {
    let output = judge(problem).stdin(File::open(input).unwrap()).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    write_input("judge-answer", |out| {
        numbers.try_for_each(|each| out.write_all(&each.to_ne_bytes()))
    })
}

fn main() {
    let baseline = compile_baseline();
    // `cargo bench --bench judge -- tree` runs only the problems with that in their name.
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (problem, shape, write) in CASES.into_iter().filter(|case| case.0.contains(&wanted)) {
        let largest = write_input("judge-largest", |out| write(out, 1));
        let tenfold = write_input("judge-tenfold", |out| write(out, 10));
        let mut in_c = Command::new(&baseline);
        in_c.arg(raw_answer(problem, &largest));
        let runs = [
            (judge(problem), Some(&*largest)),
            (in_c, Some(&largest)),
            (judge(problem), Some(&tenfold)),
        ];
        let [ours, theirs, larger] = interleaved(runs, 9);

        let millis = |cost: Cost| cost.seconds * 1000.0;
        println!("{problem}, {shape}: {:.1} ms, and {:.1} ms in C", millis(ours), millis(theirs));
        let over_c = ours.seconds / theirs.seconds;
        if problem == "nim-moves" {
            // A thousand numbers take less time to read than a program takes to start.
            println!("  time over C's, nearly all of it start-up: {over_c:.2}");
        } else {
            report("  time over C's", over_c, 1.0);
        }
        report("  memory in MiB", ours.mebibytes, 64.0);
        report(
            "  ten times the size: time over the largest's",
            larger.seconds / ours.seconds,
            20.0,
        );
        let growth = larger.mebibytes / ours.mebibytes;
        report("  ten times the size: memory over the largest's", growth, 20.0);
    }
}
