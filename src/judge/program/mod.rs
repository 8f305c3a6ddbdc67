//! Runs a student's program: directly, for a limited time, and leaving nothing of it behind.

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

/// How much is kept of the end of standard error.
const MESSAGES_KEPT: usize = 4096;
/// A pipe ends with the last process that holds it. This is for one that could not be killed.
const LAST_WORDS: Duration = Duration::from_secs(2);

pub struct Program {
    /// Never empty.
    words: Vec<OsString>,
    system: System,
}

enum Piece {
    Output(Vec<u8>),
    Messages(Vec<u8>),
}

/// What has come out of both pipes so far.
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

/// Makes a pipe that a thread of its own empties, so that the program never waits to print.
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

/// Not a pipe: as on the judge, the program may read none of it, or map it all at once.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

impl Program {
    /// From now until [`Self::release`], Ctrl-C and its like only make a run fail as interrupted.
    pub fn new(words: Vec<OsString>) -> io::Result<Self> {
        Ok(Self { words, system: System::new()? })
    }

    /// Lets a signal that was held back end this process.
    pub fn release(self) {
        self.system.release();
    }

    pub fn run(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        loop {
            let run = self.run_once(input, time_limit)?;
            // After Ctrl-Z the clock says nothing about the program.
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

    /// Returns when the program has ended or must be stopped.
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
            // A small share of the time so far, so that looking adds little to any run.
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
