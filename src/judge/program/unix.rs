//! Starts a program in a new session, so that it has no controlling terminal and can be killed
//! together with its children.

use std::ffi::{CString, OsStr};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use libc::{SIGCONT, SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM};
use signal_hook::flag;

use crate::judge::verdict::Termination;

pub type Process = std::process::Child;

/// Starts and kills the tested program, and records the signals that this process receives.
pub struct Supervisor {
    /// The termination signal that this process has received, or 0 if there was none.
    interruption: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
    was_suspended: Arc<AtomicBool>,
    #[cfg(target_os = "linux")]
    orphans: super::orphans::Orphans,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let supervisor = Self {
            interruption: Arc::default(),
            is_released: Arc::default(),
            was_suspended: Arc::default(),
            #[cfg(target_os = "linux")]
            orphans: super::orphans::Orphans::adopt(),
        };
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            flag::register_usize(signal, supervisor.interruption.clone(), signal as usize)?;
            flag::register_conditional_default(signal, supervisor.is_released.clone())?;
        }
        flag::register(SIGCONT, supervisor.was_suspended.clone())?;
        // SAFETY: no handler is installed. Our parent may have left `SIGCHLD` ignored, in which
        // case the kernel would discard the exit status of every child.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        Ok(supervisor)
    }

    pub fn is_interrupted(&self) -> bool {
        self.interruption.load(SeqCst) != 0
    }

    /// Returns whether this process has been suspended and resumed since the last call.
    pub fn was_suspended(&self) -> bool {
        self.was_suspended.swap(false, SeqCst)
    }

    pub fn release(self) {
        self.is_released.store(true, SeqCst);
        if let signal @ 1.. = self.interruption.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }

    /// Spawns the command. This calls `execv` directly, because the standard library uses `execvp`,
    /// which runs any file that it cannot execute as a shell script.
    pub fn start(&self, mut command: Command) -> io::Result<Process> {
        let path = CString::new(locate(command.get_program())?.as_os_str().as_bytes())?;
        let argv = [command.get_program()].into_iter().chain(command.get_args());
        let argv: Vec<_> =
            argv.map(|word| CString::new(word.as_bytes())).collect::<Result<_, _>>()?;
        // The closure must be `Send` and `Sync`, so the `argv` pointers are stored as integers.
        let addresses = Vec::from_iter(argv.iter().map(|word| word.as_ptr() as usize).chain([0]));
        let no_core_file = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the closure only makes system calls, and allocates nothing. `addresses` ends with
        // null, and the rest point into `argv`, which outlives the spawn.
        unsafe {
            command.pre_exec(move || {
                libc::setsid();
                // Disable core dumps, since shrinking may crash the program a hundred times.
                libc::setrlimit(libc::RLIMIT_CORE, &no_core_file);
                // Have the kernel kill the program if this process dies without cleaning up.
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, SIGKILL as libc::c_ulong);
                libc::execv(path.as_ptr(), addresses.as_ptr().cast());
                Err(io::Error::last_os_error())
            })
        };
        command.spawn()
    }

    /// Kills the process, if it is still running, and every process that it started.
    pub fn kill(&self, mut process: Process) {
        // SAFETY: the call takes no pointer. A process group has the same id as its leader.
        unsafe { libc::killpg(process.id() as i32, SIGKILL) };
        let _ = process.wait();
        #[cfg(target_os = "linux")]
        self.orphans.kill();
    }
}

/// Finds the file that a shell would run for `name`, searching `PATH` if the name has no slash.
fn locate(name: &OsStr) -> io::Result<PathBuf> {
    if name.as_bytes().contains(&b'/') {
        return Ok(name.into());
    }
    let is_program = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    };
    let folders = std::env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
    let found = std::env::split_paths(&folders).map(|folder| folder.join(name)).find(is_program);
    found.ok_or(io::Error::from_raw_os_error(libc::ENOENT))
}

pub fn termination(status: ExitStatus) -> Termination {
    status.signal().map_or(Termination::Status(status.code().unwrap_or(-1)), Termination::Signal)
}

pub fn signal_name(signal: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(signal)
}
