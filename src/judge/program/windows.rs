//! Starts, measures and kills the tested program on Windows.
//!
//! The program runs in a job, which takes in every process that it starts. Windows kills a job when
//! its handle is closed, and so also when nimsum ends by Ctrl-C: no signal handling is needed.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::ptr::null_mut;
use std::time::Duration;

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JobObjectBasicAccountingInformation,
    QueryInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::Streams;
use crate::judge::limits::{Limits, Usage};
use crate::judge::verdict::Termination;

// The standard library does not give out the first thread's handle, which `ResumeThread` needs.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub struct Process {
    child: Child,
    job: Job,
}

impl Process {
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// What the job has used. The program may be a launcher such as `py`, so its children count. A
    /// job knows their time, but of memory only what was reserved, so each is asked for its own.
    pub fn usage(&self) -> Usage {
        let members = self.job.query_process_id_list().unwrap_or_default();
        let others = members.into_iter().filter_map(|id| {
            // SAFETY: a handle that is not null is open, and ours to close.
            let handle = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) };
            (!handle.is_null())
                .then(|| peak_memory(&unsafe { OwnedHandle::from_raw_handle(handle) }))
        });
        let memory = others.fold(peak_memory(&self.child), u64::max);
        Usage { time: time_of_job(&self.job), memory }
    }
}

/// Wine reports no time for a job, so there only the limit on the clock applies. Asking each process
/// instead is no help: Wine answers with the time of the process that asks.
fn time_of_job(job: &Job) -> Duration {
    let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
    let (handle, size) = (job.handle() as HANDLE, size_of_val(&used) as u32);
    // SAFETY: the pointer is to a live value of the size given. A failure leaves it at zero.
    unsafe {
        let kind = JobObjectBasicAccountingInformation;
        QueryInformationJobObject(handle, kind, (&raw mut used).cast(), size, null_mut());
    }
    // Windows counts in units of 100 nanoseconds.
    Duration::from_nanos((used.TotalUserTime + used.TotalKernelTime) as u64 * 100)
}

fn peak_memory(process: &impl AsRawHandle) -> u64 {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the pointer is to a live value of the size given. A failure leaves it at zero.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory.PeakWorkingSetSize as u64
}

pub struct Supervisor;

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        // The program inherits this mode. Without it, every crash would wait for a dialogue box.
        // SAFETY: the call takes no pointer.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Ok(Self)
    }

    pub fn is_interrupted(&self) -> bool {
        false
    }

    pub fn was_suspended(&self) -> bool {
        false
    }

    pub fn release(self) {}

    pub fn start(&self, argv: &[OsString], streams: Streams, _: &Limits) -> io::Result<Process> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut command = Command::new(locate(&argv[0]));
        // The program starts suspended, so that it is in the job before it can start another.
        streams.attach(command.args(&argv[1..]).creation_flags(CREATE_SUSPENDED));
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            let _ = child.kill();
            return Err(error.into());
        }
        // SAFETY: the handle is that of a process that we own.
        unsafe { NtResumeProcess(child.as_raw_handle()) };
        Ok(Process { child, job })
    }

    /// Kills the process and every process that it started. Returns what they used.
    pub fn kill(&self, process: Process) -> Usage {
        let usage = process.usage();
        drop(process.job);
        usage
    }
}

/// Looks in the current folder first, as cmd does. The standard library looks only in `PATH` and a
/// few folders of the system.
fn locate(name: &OsStr) -> PathBuf {
    let here = Path::new(".").join(name);
    let mut with_extension = here.clone().into_os_string();
    with_extension.push(".exe");
    [with_extension.into(), here].into_iter().find(|path| path.is_file()).unwrap_or(name.into())
}

pub fn termination(status: ExitStatus) -> Termination {
    Termination::Status(status.code().unwrap_or(-1))
}

pub fn signal_name(_signal: i32) -> Option<&'static str> {
    None
}
