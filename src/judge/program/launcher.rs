//! Starts the tested program from a fresh copy of nimsum, so that its peak memory is its own.
//!
//! Linux counts the memory that a process held before `exec` towards its peak. A child that we
//! forked would start with all of ours, which is tens of mebibytes while a large test is held. So
//! we start a launcher, which is small. It forks the program as its sibling, that is, as a child of
//! ours, and exits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::exec::Exec;

/// The name that nimsum is started under to act as the launcher.
const NAME: &str = "nimsum-launcher";

/// Starts the program, and returns its process id. `prepare` gives the launcher the streams and
/// limits that the program is to inherit.
pub fn spawn(argv: &[OsString], prepare: impl FnOnce(&mut Command)) -> io::Result<i32> {
    // The program's process reports its id through this pipe, and then an error code if it fails.
    let (mut reader, writer) = io::pipe()?;
    let (descriptor, mut command) = (writer.as_raw_fd(), Command::new("/proc/self/exe"));
    prepare(command.arg0(NAME).arg(descriptor.to_string()).args(argv));
    // SAFETY: the closure makes one system call, which keeps the pipe open across `exec`.
    unsafe {
        command.pre_exec(move || {
            libc::fcntl(descriptor, libc::F_SETFD, 0);
            Ok(())
        })
    };
    let status = command.status()?;
    drop(writer);
    let mut report = Vec::new();
    reader.read_to_end(&mut report)?;
    match *report.as_chunks().0 {
        [id] => Ok(i32::from_ne_bytes(id)),
        [id, code] => {
            // SAFETY: the only pointer passed is null.
            unsafe { libc::waitpid(i32::from_ne_bytes(id), std::ptr::null_mut(), 0) };
            Err(io::Error::from_raw_os_error(i32::from_ne_bytes(code)))
        }
        _ => Err(io::Error::from_raw_os_error(status.code().unwrap_or(libc::EINTR))),
    }
}

/// If this process is a launcher, starts the program and exits, with an error code as its status if
/// it fails. It must be called before any thread is started.
pub fn serve_if_launcher() {
    let mut words = std::env::args_os();
    if words.next().is_some_and(|name| name == NAME)
        && let Some(descriptor) = words.next().and_then(|word| word.to_str()?.parse().ok())
        && let argv @ [_, ..] = &Vec::from_iter(words)[..]
    {
        let launched = launch(descriptor, argv);
        std::process::exit(launched.map_or_else(|error| code_of(&error), |()| 0));
    }
}

fn launch(descriptor: i32, argv: &[OsString]) -> io::Result<()> {
    let exec = Exec::new(argv)?;
    // SAFETY: `spawn` left the descriptor open for us alone. Without a new stack, `clone` returns
    // twice as `fork` does, which is sound in a process of one thread.
    let (mut report, id) = unsafe {
        libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
        // Rust ignores this signal at start-up, and the program would inherit that.
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        let flags = (libc::CLONE_PARENT | libc::SIGCHLD) as usize;
        let id = libc::syscall(libc::SYS_clone, flags, 0usize, 0usize, 0usize, 0usize);
        (File::from_raw_fd(descriptor), id)
    };
    match id {
        ..0 => Err(io::Error::last_os_error()),
        1.. => Ok(()),
        0 => {
            report.write_all(&std::process::id().to_ne_bytes())?;
            report.write_all(&code_of(&exec.run()).to_ne_bytes())
        }
    }
}

fn code_of(error: &io::Error) -> i32 {
    error.raw_os_error().unwrap_or(libc::EINVAL)
}
