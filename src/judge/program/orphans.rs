//! Kills processes that escaped the tested program's process group, as a daemon does.
//!
//! This process registers as a Linux "child subreaper", so that such a process becomes our child
//! when its parent dies.

use std::collections::HashSet;
use std::ptr::null_mut;

use super::proc_stat::ProcStat;

pub struct Orphans {
    /// Children that this process already had, which must not be killed. An example is the `tee` in
    /// a shell's `> >(tee log)`.
    preexisting: HashSet<i32>,
}

impl Orphans {
    pub fn adopt() -> Self {
        // SAFETY: the call takes no pointer. If it fails, orphans are simply not adopted.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
        Self { preexisting: children_in_other_sessions() }
    }

    /// Kills and reaps all adopted processes. Killing one makes its children ours, so this repeats
    /// until none are left.
    pub fn kill(&self) {
        let mut spared = self.preexisting.clone();
        loop {
            let orphans = &children_in_other_sessions() - &spared;
            if orphans.is_empty() {
                return;
            }
            // SAFETY: the only pointer passed is null. A child's process id cannot be reused until
            // we wait for it.
            unsafe {
                // A process that has switched to another user cannot be killed, so do not wait for
                // it.
                spared.extend(
                    orphans.iter().filter(|&&orphan| libc::kill(orphan, libc::SIGKILL) != 0),
                );
                for &orphan in orphans.difference(&spared) {
                    libc::waitpid(orphan, null_mut(), 0);
                }
            }
        }
    }
}

/// Returns the ids of our children that are outside our session. The tested program runs in a new
/// session, so none of its descendants can be in ours.
fn children_in_other_sessions() -> HashSet<i32> {
    // SAFETY: all zeroes is a valid `siginfo_t`, and with `WNOWAIT` no child is reaped.
    let (has_children, our_session) = unsafe {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        (libc::waitid(libc::P_ALL, 0, &mut std::mem::zeroed(), flags) == 0, libc::getsid(0))
    };
    if !has_children {
        return HashSet::new();
    }
    let child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = ProcStat::read(id)?;
        (stat.parent == std::process::id() as i32 && stat.session != our_session).then_some(id)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
