//! Starts a program in a job object, so that it can be killed together with its children. It shares
//! our console and receives Ctrl-C directly, so no signal handling is needed.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use crate::judge::verdict::Termination;

pub type Process = Box<dyn ChildWrapper>;

pub struct Supervisor;

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn is_interrupted(&self) -> bool {
        false
    }

    pub fn was_suspended(&self) -> bool {
        false
    }

    pub fn release(self) {}

    pub fn start(&self, command: Command) -> io::Result<Process> {
        CommandWrap::from(command).wrap(JobObject).spawn()
    }

    pub fn kill(&self, mut process: Process) {
        let _ = process.start_kill();
    }
}

pub fn termination(status: ExitStatus) -> Termination {
    Termination::Status(status.code().unwrap_or(-1))
}

pub fn signal_name(_signal: i32) -> Option<&'static str> {
    None
}
