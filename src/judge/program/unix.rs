//! Starts, measures and kills the tested program on Unix.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use libc::{SIGCONT, SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGXCPU};
use signal_hook::flag;

use super::{Streams, exec};
use crate::judge::limits::{Limits, Usage};
use crate::judge::verdict::Termination;

/// The unit of `ru_maxrss`, in bytes.
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

pub struct Process {
    id: i32,
    /// The processor time of all our earlier children.
    time_before: Duration,
    /// Known once the process has ended.
    peak_memory: Option<u64>,
}

impl Process {
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.wait(libc::WNOHANG)
    }

    fn wait(&mut self, options: i32) -> io::Result<Option<ExitStatus>> {
        // SAFETY: all zeroes is a valid `rusage`, and both pointers are to live values.
        let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        match unsafe { libc::wait4(self.id, &mut status, options, &mut used) } {
            ..0 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            1.. => {
                self.peak_memory = Some(used.ru_maxrss as u64 * PEAK_UNIT);
                Ok(Some(ExitStatus::from_raw(status)))
            }
        }
    }

    /// What the running process uses, where the system tells that.
    pub fn usage(&self) -> Usage {
        #[cfg(target_os = "linux")]
        if let Some(stat) = super::proc_stat::ProcStat::read(self.id) {
            return stat.usage;
        }
        Usage::default()
    }
}

/// The processor time of all the children that we have waited for.
fn time_of_children() -> Duration {
    // SAFETY: all zeroes is a valid `rusage`, and the pointer is to a live one.
    let mut used = unsafe { std::mem::zeroed::<libc::rusage>() };
    unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &mut used) };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    duration(used.ru_utime) + duration(used.ru_stime)
}

/// Whether whoever started us has asked that the signal be ignored, as `nohup` does.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeroes is a valid `sigaction`, and with a null action nothing is changed.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(target_os = "linux")]
use super::launcher::spawn;

#[cfg(not(target_os = "linux"))]
fn spawn(argv: &[OsString], prepare: impl FnOnce(&mut std::process::Command)) -> io::Result<i32> {
    let (exec, mut command) = (exec::Exec::new(argv)?, std::process::Command::new(&argv[0]));
    prepare(&mut command);
    // SAFETY: the closure only makes system calls, and allocates nothing.
    unsafe { command.pre_exec(move || Err(exec.run())) };
    Ok(command.spawn()?.id() as i32)
}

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
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it)) {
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

    pub fn start(
        &self,
        argv: &[OsString],
        streams: Streams,
        limits: &Limits,
    ) -> io::Result<Process> {
        let time = limits.time;
        let id = spawn(argv, |command| {
            streams.attach(command);
            // SAFETY: the closure only makes system calls, and allocates nothing.
            unsafe {
                command.pre_exec(move || {
                    exec::set_limits(time);
                    Ok(())
                })
            };
        })?;
        Ok(Process { id, time_before: time_of_children(), peak_memory: None })
    }

    /// Kills the process, if it is still running, and every process that it started. Returns what
    /// they used.
    pub fn kill(&self, mut process: Process) -> Usage {
        // SAFETY: the call takes no pointer. A process group has the same id as its leader.
        unsafe { libc::killpg(process.id, SIGKILL) };
        if process.peak_memory.is_none() {
            let _ = process.wait(0);
        }
        #[cfg(target_os = "linux")]
        self.orphans.kill();
        let time = time_of_children().saturating_sub(process.time_before);
        Usage { time, memory: process.peak_memory.unwrap_or(0) }
    }
}

pub fn termination(status: ExitStatus) -> Termination {
    match status.signal() {
        Some(SIGXCPU) => Termination::TimeLimit,
        Some(signal) => Termination::Signal(signal),
        None => Termination::Status(status.code().unwrap_or(-1)),
    }
}

pub fn signal_name(signal: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(signal)
}
