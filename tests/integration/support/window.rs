//! The real program in a pseudo-terminal.

// The tests and the benchmarks each use a part of this.
#![allow(dead_code)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Every frame ends by hiding the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

pub struct Window {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub output: Vec<u8>,
    /// The terminal's modes before the program started.
    pub modes_at_start: String,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    watchdog: Sender<()>,
}

impl Window {
    pub fn open(home: &Path, args: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::open_program(env!("CARGO_BIN_EXE_nimsum"), home, args, variables)
    }

    pub fn open_program(
        program: &str,
        home: &Path,
        args: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("NIMSUM_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        [
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "COLORTERM",
            "LANGUAGE",
            "LC_ALL",
            "LC_CTYPE",
            "LC_MESSAGES",
        ]
        .iter()
        .for_each(|name| command.env_remove(name));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        // A program that hangs is killed, which ends any wait for it with a failure.
        let ((watchdog, dropped), id) = (mpsc::channel(), child.process_id().unwrap());
        std::thread::spawn(move || {
            if dropped.recv_timeout(Duration::from_secs(120)) == Err(RecvTimeoutError::Timeout) {
                signal(id, "KILL");
            }
        });
        let (reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        Self {
            child,
            master: pair.master,
            output: Vec::new(),
            modes_at_start,
            reader,
            writer,
            watchdog,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&self, name: &str) {
        signal(self.child.process_id().unwrap(), name);
    }

    /// Reads more output, and returns `false` if the program has ended.
    fn read(&mut self) -> bool {
        let mut bytes = [0; 1 << 14];
        let length = self.reader.read(&mut bytes).unwrap_or(0);
        self.output.extend(&bytes[..length]);
        length > 0
    }

    pub fn next_frame(&mut self) {
        let seen = self.output.len();
        while !self.output[seen..].windows(END_OF_FRAME.len()).any(|bytes| bytes == END_OF_FRAME) {
            assert!(self.read(), "the program ended");
        }
    }

    /// Reads the rest of a frame that has begun.
    pub fn finish_frame(&mut self) -> &mut Self {
        while !self.output.ends_with(END_OF_FRAME) {
            assert!(self.read(), "the program ended");
        }
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        let mut parser = vt100::Parser::default();
        parser.process(&self.output);
        parser.screen().clone()
    }

    pub fn until(&mut self, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !done(&self.screen()) {
            assert!(self.read(), "the program ended on\n{}", self.screen().contents());
        }
        self
    }

    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn read_to_end(&mut self) -> portable_pty::ExitStatus {
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// Closes the terminal under the program, and waits for that to end it.
    pub fn close(self) -> portable_pty::ExitStatus {
        let Self { mut child, master, reader, writer, watchdog: _alive, .. } = self;
        drop((writer, reader, master));
        child.wait().unwrap()
    }
}

fn signal(process: u32, name: &str) {
    let _ =
        std::process::Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status();
}
