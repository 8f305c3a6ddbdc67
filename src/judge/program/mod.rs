//! Runs a student's program without a shell and within its limits, and then kills any processes
//! that it left behind.

#[cfg(unix)]
mod exec;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg(target_os = "linux")]
mod proc_stat;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::limits::{Limits, Usage};
use super::stderr::Stderr;
use super::verdict::{Execution, MAX_OUTPUT, Termination};
use crate::i18n::{file_name, msg};
#[cfg(target_os = "linux")]
pub use launcher::serve_if_launcher;
pub use system::signal_name;
use system::{Process, Supervisor};

/// How long to keep reading the pipes after killing the program. A pipe closes when the last
/// process holding it exits, so this only matters if some process could not be killed.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Program {
    /// The program's name followed by its arguments. Never empty.
    argv: Vec<OsString>,
    supervisor: Supervisor,
}

/// The program's standard input, output and error.
pub struct Streams {
    input: File,
    output: io::PipeWriter,
    errors: io::PipeWriter,
}

impl Streams {
    fn attach(self, command: &mut std::process::Command) {
        command.stdin(self.input).stdout(self.output).stderr(self.errors);
    }
}

/// Bytes read from one of the program's two output pipes.
enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// What the program has printed and used so far.
#[derive(Default)]
struct Captured {
    output: Vec<u8>,
    stderr: Stderr,
    usage: Usage,
}

impl Captured {
    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(_) if self.is_over_limit() => {}
            Chunk::Stdout(bytes) => self.output.extend(bytes),
            Chunk::Stderr(bytes) => self.stderr.push(&bytes),
        }
    }

    fn is_over_limit(&self) -> bool {
        self.output.len() > MAX_OUTPUT
    }
}

/// Creates a pipe and spawns a thread that forwards everything written to it to `chunks`, so that
/// the program does not block on a full pipe. Returns the pipe's writing end.
fn pipe_to(chunks: SyncSender<Chunk>, chunk: fn(Vec<u8>) -> Chunk) -> io::Result<io::PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    std::thread::Builder::new().spawn(move || {
        let mut bytes = vec![0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut bytes)
            && chunks.send(chunk(bytes[..length].into())).is_ok()
        {}
    })?;
    Ok(writer)
}

/// Writes the input to a temporary file to use as standard input. As on the real judge it is a file
/// rather than a pipe, so the program may leave it unread or map it into memory.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

impl Program {
    /// On Unix, this defers Ctrl-C and other termination signals until [`Self::release`] is called.
    /// Until then, such a signal only makes [`Self::run`] fail with `Interrupted`.
    pub fn new(argv: Vec<OsString>) -> io::Result<Self> {
        Ok(Self { argv, supervisor: Supervisor::new()? })
    }

    /// Stops deferring termination signals. If one has already arrived, it ends this process.
    pub fn release(self) {
        self.supervisor.release();
    }

    /// Runs the program on the input, and stops it if it passes one of the limits.
    pub fn run(&self, input: &str, limits: &Limits) -> io::Result<Execution> {
        loop {
            let run = self.run_once(input, limits)?;
            // If we were suspended with Ctrl-Z, the time on the clock is meaningless, so run it again.
            if !self.supervisor.was_suspended() {
                return Ok(run);
            }
        }
    }

    fn run_once(&self, input: &str, limits: &Limits) -> io::Result<Execution> {
        let file = as_file(input).map_err(|error| {
            let (folder, cause) = (file_name(&std::env::temp_dir()), &error);
            io::Error::other(msg!("judge-no-input-file", folder, cause))
        })?;
        let (sender, chunks) = sync_channel(16);
        let streams = Streams {
            input: file,
            output: pipe_to(sender.clone(), Chunk::Stdout)?,
            errors: pipe_to(sender, Chunk::Stderr)?,
        };

        let mut process = self.supervisor.start(&self.argv, streams, limits)?;
        let mut captured = Captured::default();
        let termination = self.watch(&mut process, &chunks, &mut captured, limits);
        let usage = self.supervisor.kill(process).max(captured.usage);
        let termination = termination?;

        let deadline = Instant::now() + DRAIN_TIMEOUT;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = chunks.recv_timeout(left)
        {
            captured.add(chunk);
        }
        let termination =
            if captured.is_over_limit() { Termination::OutputLimit } else { termination };
        Ok(Execution { termination, output: captured.output, stderr: captured.stderr, usage })
    }

    /// Collects the program's output until it exits or exceeds a limit.
    fn watch(
        &self,
        process: &mut Process,
        chunks: &Receiver<Chunk>,
        captured: &mut Captured,
        limits: &Limits,
    ) -> io::Result<Termination> {
        let began = Instant::now();
        loop {
            captured.usage = captured.usage.max(process.usage());
            if self.supervisor.is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if let Some(status) = process.try_wait()? {
                return Ok(system::termination(status));
            } else if captured.is_over_limit() {
                return Ok(Termination::OutputLimit);
            } else if !limits.allows_memory(captured.usage.memory) {
                return Ok(Termination::MemoryLimit);
            } else if captured.usage.time > limits.time {
                return Ok(Termination::TimeLimit);
            } else if began.elapsed() > limits.clock {
                return Ok(Termination::ClockLimit);
            }
            // Poll at a small fraction of the elapsed time, so that the delay in noticing an exit
            // adds little to a short run or to a long one.
            let pause =
                (began.elapsed() / 32).clamp(Duration::from_micros(50), Duration::from_millis(10));
            match chunks.recv_timeout(pause) {
                Ok(chunk) => captured.add(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(pause),
            }
        }
    }
}
