//! Compares `nimsum table --json` with ogsolve 0.0.7, the fastest published crate for octal games.
//! ogsolve is under the GPL, so it is run as a separate program and never linked.

mod support;

use std::process::{Command, Stdio};

use support::{Cost, NIMSUM, command, interleaved, report};

const ROUNDS: u32 = 7;
const MAX_OF_PEER_TIME: f64 = 0.5;
const MAX_MEBIBYTES: f64 = 64.0;

/// Each entry is an octal code, the largest heap, and ogsolve's fastest method for that game. The
/// entries after the first four add more games of each kind, to expose tuning that only helps a
/// few.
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

fn table(game: &str, last: u32) -> Command {
    command(NIMSUM, &["table", game, "--to", &last.to_string(), "--json"])
}

fn report_memory(name: &str, last: u32, cost: Cost) {
    report(
        &format!("{name} to {last} in {:.3} s: MiB", cost.seconds),
        cost.mebibytes,
        MAX_MEBIBYTES,
    );
}

fn alone(name: &str, game: &str, last: u32) {
    let [cost] = interleaved([(table(game, last), None)], ROUNDS);
    report_memory(name, last, cost);
}

/// Returns a subtraction game with a hundred random amounts up to `largest`, from a fixed seed.
fn subtraction(largest: u32) -> String {
    let rng = &mut <rand::rngs::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    let amounts = (0..100).map(|_| rand::RngExt::random_range(rng, 1..=largest).to_string());
    format!("subtract take={}", amounts.collect::<Vec<_>>().join(","))
}

fn main() {
    let has_peer = Command::new("ogsolve").arg("--version").stdout(Stdio::null()).status().is_ok();
    if !has_peer {
        println!("To compare with ogsolve, install it: cargo install ogsolve --version 0.0.7");
    }
    for (code, last, method) in RACES {
        let game = format!("octal code={code}");
        if !has_peer {
            alone(code, &game, last);
            continue;
        }
        let peer = command("ogsolve", &[code, "-n", &last.to_string(), "-m", method]);
        let [ours, peer] = interleaved([(table(&game, last), None), (peer, None)], ROUNDS);
        report_memory(code, last, ours);
        let what = format!("  share of the {:.3} s of ogsolve -m {method}", peer.seconds);
        report(&what, ours.seconds / peer.seconds, MAX_OF_PEER_TIME);
    }
    alone("Grundy's game", "grundy", 1_000_000);
    alone("100 amounts up to 10^3,", &subtraction(1000), 1_000_000);
    alone("100 amounts up to 10^6,", &subtraction(1_000_000), 1_000_000);
    alone("take=1-100000", "subtract take=1-100000", 1_000_000);
}
