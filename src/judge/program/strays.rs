//! Processes that left the program's group, as a daemon does. Linux can hand them to us when their
//! parents die.

use std::collections::HashSet;
use std::ptr::null_mut;

pub struct Strays {
    /// Children that we had from the start, such as the `tee` of a shell's `> >(tee log)`.
    not_strays: HashSet<i32>,
}

impl Strays {
    pub fn adopt() -> Self {
        // SAFETY: takes no pointer. Should it fail, there is only nothing to adopt.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
        Self { not_strays: children_in_other_sessions() }
    }

    /// Each one's own children come to us in turn.
    pub fn kill(&self) {
        let mut spared = self.not_strays.clone();
        loop {
            let strays = &children_in_other_sessions() - &spared;
            if strays.is_empty() {
                return;
            }
            // SAFETY: the only pointer is null. A child keeps its number until it is waited for.
            unsafe {
                // One that has become another user's cannot be killed, so it is not waited for.
                spared
                    .extend(strays.iter().filter(|&&stray| libc::kill(stray, libc::SIGKILL) != 0));
                for &stray in strays.difference(&spared) {
                    libc::waitpid(stray, null_mut(), 0);
                }
            }
        }
    }
}

/// The program has a session of its own, so nothing that it starts can be in ours.
fn children_in_other_sessions() -> HashSet<i32> {
    // SAFETY: all zeroes is a valid `siginfo_t`, and `WNOWAIT` leaves every child as it is.
    let (has_children, our_session) = unsafe {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        (libc::waitid(libc::P_ALL, 0, &mut std::mem::zeroed(), flags) == 0, libc::getsid(0))
    };
    if !has_children {
        return HashSet::new();
    }
    let child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let facts = std::fs::read(entry.path().join("stat")).ok()?;
        // After the name, which may hold anything, come the state, parent, group and session.
        let facts = String::from_utf8_lossy(facts.rsplit(|&byte| byte == b')').next()?);
        let field = |place| facts.split_whitespace().nth(place)?.parse::<i32>().ok();
        (field(1)? == std::process::id() as i32 && field(3)? != our_session).then_some(id)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
