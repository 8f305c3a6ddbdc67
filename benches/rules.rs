//! Compares `nimsum analyze` on a `rule` with the same memoised search in CPython, from
//! `rules.py`. It needs `python3`.

mod support;

use std::process::Command;

use support::{NIMSUM, command, interleaved, report};

const ROUNDS: u32 = 3;
const MAX_OF_PYTHONS_TIME: f64 = 0.1;

/// The name of each search in `rules.py`, and the same game as a rule.
const RACES: [(&str, &str); 6] = [
    (
        "wythoff",
        "rule [300,300] to=([a-k, b] for k in 1..a; [a, b-k] for k in 1..b; \
         [a-k, b-k] for k in 1..min(a, b))",
    ),
    ("lasker", "rule [5000] to=([k] for k in 0..n-1; [k][n-k] for k in 1..n-1)"),
    ("grundy", "rule [5000] to=([k][n-k] for k in 1..n-1 if 2*k != n)"),
    ("quotients", "rule [1e14] to=([n/k] for k in 2..20 if n > 0)"),
    ("divisors", "rule [1e13] to=([d] for d in divisors(n) if 1 < d < n)"),
    ("steps", "rule [1e6] to=([n-1]; [n-2])"),
];

fn answer(mut command: Command) -> serde_json::Value {
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

fn main() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rules.py");
    for (name, rule) in RACES {
        let ours = || command(NIMSUM, &["analyze", rule, "--json"]);
        let python = || command("python3", &[script, name]);
        assert_eq!(answer(ours())["grundy"], answer(python()), "{name}");
        let [ours, python] = interleaved([(ours(), None), (python(), None)], ROUNDS);
        let what = format!(
            "{name}: {:.3} s and {:.0} MiB, over Python's {:.2} s and {:.0} MiB",
            ours.seconds, ours.mebibytes, python.seconds, python.mebibytes
        );
        report(&what, ours.seconds / python.seconds, MAX_OF_PYTHONS_TIME);
    }
}
