//! Runs a student's program without a shell and with a time limit, and then kills any processes
//! that it left behind.

#[cfg(target_os = "linux")]
mod strays;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::verdict::{Ending, MOST_OUTPUT, Run};
use crate::i18n::{file_name, msg};
pub use system::signal_name;
use system::{Process, System};

/// Only this many bytes are kept from the end of the program's standard error.
const MESSAGES_KEPT: usize = 4096;
/// How long to keep reading the pipes after killing the program. A pipe closes when the last
/// process holding it exits, so this only matters if some process could not be killed.
const LAST_WORDS: Duration = Duration::from_secs(2);

pub struct Program {
    /// The program's name followed by its arguments. Never empty.
    words: Vec<OsString>,
    system: System,
}

/// Bytes read from one of the program's two output pipes.
enum Piece {
    Output(Vec<u8>),
    Messages(Vec<u8>),
}

/// What the program has printed so far.
#[derive(Default)]
struct Printed {
    output: Vec<u8>,
    messages: Vec<u8>,
}

impl Printed {
    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Output(_) if self.is_flood() => {}
            Piece::Output(bytes) => self.output.extend(bytes),
            Piece::Messages(bytes) => {
                self.messages.extend(bytes);
                self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
            }
        }
    }

    fn is_flood(&self) -> bool {
        self.output.len() > MOST_OUTPUT
    }
}

/// Creates a pipe and spawns a thread that forwards everything written to it to `chunks`, so that
/// the program does not block on a full pipe. Returns the pipe's writing end.
fn pipe_to(pieces: SyncSender<Piece>, piece: fn(Vec<u8>) -> Piece) -> io::Result<io::PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    std::thread::Builder::new().spawn(move || {
        let mut bytes = vec![0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut bytes)
            && pieces.send(piece(bytes[..length].into())).is_ok()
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
    pub fn new(words: Vec<OsString>) -> io::Result<Self> {
        Ok(Self { words, system: System::new()? })
    }

    /// Stops deferring termination signals. If one has already arrived, it ends this process.
    pub fn release(self) {
        self.system.release();
    }

    pub fn run(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        loop {
            let run = self.run_once(input, time_limit)?;
            // If we were suspended with Ctrl-Z, the measured time is meaningless, so run it again.
            if !self.system.was_suspended() {
                return Ok(run);
            }
        }
    }

    fn run_once(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        let file = as_file(input).map_err(|error| {
            let (folder, cause) = (file_name(&std::env::temp_dir()), &error);
            io::Error::other(msg!("judge-no-input-file", folder, cause))
        })?;
        let (sender, pieces) = sync_channel(16);
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(file);
        command.stdout(pipe_to(sender.clone(), Piece::Output)?);
        command.stderr(pipe_to(sender, Piece::Messages)?);

        let mut process = self.system.start(command)?;
        let (began, mut printed) = (Instant::now(), Printed::default());
        let ending = self.watch(&mut process, &pieces, &mut printed, time_limit);
        let time = began.elapsed();
        self.system.kill(process);
        let ending = ending?;

        let deadline = Instant::now() + LAST_WORDS;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(piece) = pieces.recv_timeout(left)
        {
            printed.add(piece);
        }
        let ending = if printed.is_flood() { Ending::Flooded } else { ending };
        Ok(Run { ending, output: printed.output, messages: printed.messages, time })
    }

    /// Collects the program's output until it exits or exceeds the time or output limit.
    fn watch(
        &self,
        process: &mut Process,
        pieces: &Receiver<Piece>,
        printed: &mut Printed,
        time_limit: Duration,
    ) -> io::Result<Ending> {
        let began = Instant::now();
        loop {
            if self.system.is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if let Some(status) = process.try_wait()? {
                return Ok(system::ending(status));
            } else if printed.is_flood() {
                return Ok(Ending::Flooded);
            } else if began.elapsed() > time_limit {
                return Ok(Ending::OutOfTime);
            }
            // Poll at a small fraction of the elapsed time, so that the delay in noticing an exit
            // adds little to the measured time of a short or a long run.
            let pause =
                (began.elapsed() / 32).clamp(Duration::from_micros(50), Duration::from_millis(10));
            match pieces.recv_timeout(pause) {
                Ok(piece) => printed.add(piece),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(pause),
            }
        }
    }
}
