//! Reads what Linux says of a process in `/proc/ID/stat`.

use std::time::Duration;

use crate::judge::limits::Usage;

pub struct ProcStat {
    pub parent: i32,
    pub session: i32,
    /// Its processor time with that of the children it has waited for, and its memory now.
    pub usage: Usage,
}

impl ProcStat {
    pub fn read(id: i32) -> Option<Self> {
        let stat = std::fs::read(format!("/proc/{id}/stat")).ok()?;
        // The second field is the command name in parentheses, which may contain any bytes.
        let rest = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next()?);
        let fields = Vec::from_iter(rest.split_whitespace());
        // The fields have the numbers that the manual page proc(5) gives them.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        // SAFETY: the call takes no pointer.
        let [ticks_a_second, page] =
            [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
        let ticks: u64 = (14..=17).map(field).sum::<Option<_>>()?;
        let time = Duration::from_secs(ticks) / ticks_a_second as u32;
        let usage = Usage { time, memory: field(24)? * page as u64 };
        Some(Self { parent: field(4)? as i32, session: field(6)? as i32, usage })
    }
}
