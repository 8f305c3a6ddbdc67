//! Runs whole programs and compares them. Only ratios within one run mean anything.

// Each benchmark compiles this file on its own, and uses a part of it.
#![allow(dead_code)]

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
    /// Peak resident memory. Linux counts the parent's peak in, so benchmarks keep their own low.
    pub mebibytes: f64,
}

/// A path for scratch files, inside the build folder.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Writes a scratch file piece by piece.
pub fn write_input(
    name: &str,
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> PathBuf {
    let path = scratch(name);
    let mut file = BufWriter::new(File::create(&path).unwrap());
    fill(&mut file).and_then(|()| file.flush()).unwrap();
    path
}

/// The least time and the most memory of `runs` runs, with the output thrown away.
pub fn cost(command: &mut Command, input: Option<&Path>, runs: u32) -> Cost {
    let mut best = Cost { seconds: f64::MAX, mebibytes: 0.0 };
    for _ in 0..runs {
        command.stdin(input.map_or_else(Stdio::null, |path| File::open(path).unwrap().into()));
        let began = Instant::now();
        let used = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
        best.seconds = best.seconds.min(began.elapsed().as_secs_f64());
        best.mebibytes = best.mebibytes.max(used.rusage.maxrss as f64 / f64::from(1 << 20));
        assert!(used.status.success(), "{command:?} failed");
    }
    best
}

/// Prints a figure beside the most that it should be.
pub fn report(what: &str, figure: f64, goal: f64) {
    let verdict = if figure <= goal { "ok" } else { "MISSED" };
    println!("{what:<72} {figure:>8.2}  (goal {goal})  {verdict}");
}
