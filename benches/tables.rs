//! `nimsum table --json` beside ogsolve 0.0.7, the fastest published crate for octal games.
//! ogsolve is under the GPL, so it is only run.

mod support;

use std::process::{Command, Stdio};

use support::{Cost, NIMSUM, cost, report};

const RUNS: u32 = 3;
const MOST_OF_PEER_TIME: f64 = 0.5;
const MOST_MEBIBYTES: f64 = 64.0;

/// A code, the last heap, and the method with which ogsolve is fastest there. After the first
/// four come others of each kind, so that tuning for one kind cannot go unnoticed.
const RACES: [(&str, u32, &str); 10] = [
    ("0.6", 1_000_000, "rc2"),
    ("0.007", 100_000, "naive"),
    ("0.16", 1_000_000, "rc"),
    ("0.56", 1_000_000, "rc"),
    ("0.104", 1_000_000, "rc2"),
    ("0.106", 1_000_000, "rc2"),
    ("0.454", 1_000_000, "rcs"),
    ("0.205", 1_000_000, "rc2"),
    ("0.14", 300_000, "rc"),
    ("0.76", 50_000, "naive"),
];

/// Also reports the time and the memory.
fn table(name: &str, game: &str, last: u32) -> Cost {
    let args = ["table", game, "--to", &last.to_string(), "--json"];
    let cost = cost(Command::new(NIMSUM).args(args), None, RUNS);
    let what = format!("{name} to {last} in {:.3} s: MiB", cost.seconds);
    report(&what, cost.mebibytes, MOST_MEBIBYTES);
    cost
}

/// A hundred amounts up to `largest`, the same on every run.
fn subtraction(largest: u32) -> String {
    let dice = &mut <rand::rngs::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    let amounts = (0..100).map(|_| rand::RngExt::random_range(dice, 1..=largest).to_string());
    format!("subtract take={}", amounts.collect::<Vec<_>>().join(","))
}

fn main() {
    let has_peer = Command::new("ogsolve").arg("--version").stdout(Stdio::null()).status().is_ok();
    if !has_peer {
        println!("To compare with ogsolve, install it: cargo install ogsolve --version 0.0.7");
    }
    for (code, last, method) in RACES {
        let ours = table(code, &format!("octal code={code}"), last);
        if has_peer {
            let args = [code, "-n", &last.to_string(), "-m", method];
            let peer = cost(Command::new("ogsolve").args(args), None, RUNS);
            let what = format!("  share of the {:.3} s of ogsolve -m {method}", peer.seconds);
            report(&what, ours.seconds / peer.seconds, MOST_OF_PEER_TIME);
        }
    }
    table("Grundy's game", "grundy", 1_000_000);
    table("100 amounts up to 10^3,", &subtraction(1000), 1_000_000);
    table("100 amounts up to 10^6,", &subtraction(1_000_000), 1_000_000);
    table("take=1-100000", "subtract take=1-100000", 1_000_000);
}
