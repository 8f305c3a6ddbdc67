//! Turns a new Unix process into the tested program, with a session and limits of its own.

use std::ffi::{CString, OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::Duration;

use libc::{RLIMIT_CORE, RLIMIT_CPU, RLIMIT_STACK, rlim_t};

/// Contest sites let the stack grow to the memory limit. This is 2 KiB a call at the deepest
/// recursion that any of the problems needs, and still ends an endless one within a second.
const STACK_BYTES: rlim_t = 512 << 20;

/// Shrinking may crash the program a hundred times, so it must dump no core. Where Linux pipes
/// cores to a crash reporter, it ignores every limit but 1, which tells it to skip the dump. One
/// byte is too little for a core file as well.
const CORE_BYTES: rlim_t = if cfg!(target_os = "linux") { 1 } else { 0 };

/// A call of `execv`, prepared in advance, because nothing may be allocated after a `fork`. The
/// standard library uses `execvp`, which runs any file that it cannot execute as a shell script.
pub struct Exec {
    path: CString,
    /// Owns the words that `addresses` points to.
    _argv: Vec<CString>,
    /// The pointers are stored as integers, so that this type is `Send` and `Sync`.
    addresses: Vec<usize>,
}

impl Exec {
    pub fn new(argv: &[OsString]) -> io::Result<Self> {
        let path = CString::new(locate(&argv[0])?.as_os_str().as_bytes())?;
        let argv = argv.iter().map(|word| CString::new(word.as_bytes()));
        let argv: Vec<_> = argv.collect::<Result<_, _>>()?;
        let addresses = argv.iter().map(|word| word.as_ptr() as usize).chain([0]).collect();
        Ok(Self { path, _argv: argv, addresses })
    }

    /// Replaces this process with the program, and returns only if that fails. In its new session
    /// the program has no controlling terminal, and can be killed together with its children.
    pub fn run(&self) -> io::Error {
        // SAFETY: `addresses` ends with null, and the rest point into `_argv`.
        unsafe {
            libc::setsid();
            // Have the kernel kill the program if nimsum dies without cleaning up.
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            libc::execv(self.path.as_ptr(), self.addresses.as_ptr().cast());
        }
        io::Error::last_os_error()
    }
}

/// Sets the limits that the program and its children inherit, as far as the system allows. It only
/// makes system calls, so it may be called after a `fork`.
pub fn set_limits(time: Duration) {
    let set = |resource, wanted: &dyn Fn(rlim_t) -> rlim_t| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both pointers are to a live `rlimit`.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = wanted(limit.rlim_cur).min(limit.rlim_max);
                libc::setrlimit(resource, &limit);
            }
        }
    };
    set(RLIMIT_STACK, &|now| now.max(STACK_BYTES));
    set(RLIMIT_CORE, &|_| CORE_BYTES);
    // This limit counts whole seconds. It stops the processes whose time nimsum cannot watch.
    set(RLIMIT_CPU, &|_| time.as_secs() as rlim_t + 1);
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
