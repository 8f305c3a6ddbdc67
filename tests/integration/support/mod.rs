//! Runs the real program, with a home of its own.

pub mod judging;
#[cfg(unix)]
pub mod programs;
#[cfg(unix)]
pub mod window;

use std::path::Path;

pub const NIMSUM: &str = env!("CARGO_BIN_EXE_nimsum");

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run_in(home: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(command(home, args).write_stdin(input.as_ref()))
}

/// Runs the program with `folder` as both its home and its working folder.
pub fn run_at(folder: &Path, args: &[&str]) -> Ran {
    finish(command(folder, args).current_dir(folder))
}

pub fn run_with(home: &Path, args: &[&str], locale: &str) -> Ran {
    finish(command(home, args).env("LC_ALL", locale))
}

fn command(home: &Path, args: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(NIMSUM);
    command.env("NIMSUM_HOME", home).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").args(args);
    command
}

fn finish(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

pub fn objects(lines: &str) -> Vec<serde_json::Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
