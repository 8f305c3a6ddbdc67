//! Helpers for running and timing whole programs. Timings vary between machines, so only compare
//! figures from the same run.

// Each benchmark compiles this file on its own, and uses a part of it.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub const NIMSUM: &str = env!("CARGO_BIN_EXE_nimsum");

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Peak resident memory. Linux includes the parent's peak in this figure, so a benchmark must
    /// keep its own memory use low.
    pub mebibytes: f64,
}

/// A path for scratch files, inside the build folder.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Creates a scratch file and lets `fill` stream into it, so the contents are never all in memory.
pub fn write_input(
    name: &str,
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> PathBuf {
    let path = scratch(name);
    let mut file = BufWriter::new(File::create(&path).unwrap());
    fill(&mut file).and_then(|()| file.flush()).unwrap();
    path
}

/// Runs the command once with its output discarded, and asserts that it exits with `status`.
pub fn cost(command: &mut Command, input: Option<&Path>, status: i32) -> Cost {
    command.stdin(input.map_or_else(Stdio::null, |path| File::open(path).unwrap().into()));
    let began = Instant::now();
    let used = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    let seconds = began.elapsed().as_secs_f64();
    assert_eq!(used.status.code(), Some(status), "{command:?}");
    Cost { seconds, mebibytes: used.rusage.maxrss as f64 / f64::from(1 << 20) }
}

/// Runs each command `rounds` times on its input, and returns its shortest time and highest memory
/// use. The commands alternate, so that drift in the machine's speed affects them equally.
pub fn interleaved<const N: usize>(
    mut runs: [(Command, Option<&Path>); N],
    rounds: u32,
) -> [Cost; N] {
    let mut best = [Cost { seconds: f64::MAX, mebibytes: 0.0 }; N];
    for _ in 0..rounds {
        for ((command, input), best) in runs.iter_mut().zip(&mut best) {
            let Cost { seconds, mebibytes } = cost(command, *input, 0);
            *best = Cost {
                seconds: best.seconds.min(seconds),
                mebibytes: best.mebibytes.max(mebibytes),
            };
        }
    }
    best
}

pub fn command(program: impl AsRef<OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args);
    command
}

/// Prints a measurement and whether it is within `goal`, its upper limit.
pub fn report(what: &str, figure: f64, goal: f64) {
    let verdict = if figure <= goal { "ok" } else { "MISSED" };
    println!("{what:<72} {figure:>8.3}  (goal {goal})  {verdict}");
}
