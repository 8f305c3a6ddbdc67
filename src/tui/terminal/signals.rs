//! Signals and panics, which must find the terminal given back.

use std::io;
use std::sync::mpsc::Sender;

use crate::tui::wakeup::{Exit, Wakeup};

#[derive(Clone, Copy, PartialEq)]
pub enum Stopping {
    /// As Ctrl-Z does, so that a script which started the program stops too.
    WholeJob,
    ThisProcess,
}

/// A panic on another thread goes to the event loop. On this one, `leave` comes before its report.
pub fn forward_panics(wakeups: Sender<Wakeup>, leave: fn()) {
    let (report, event_loop) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        let is_elsewhere = std::thread::current().id() != event_loop;
        if !(is_elsewhere && wakeups.send(Wakeup::End(Exit::Panic(panic.to_string()))).is_ok()) {
            leave();
            report(panic);
        }
    }));
}

#[cfg(unix)]
pub fn forward_signals(wakeups: Sender<Wakeup>) -> io::Result<()> {
    use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _ = wakeups.send(match signal {
                SIGTSTP => Wakeup::Stop,
                SIGWINCH => Wakeup::Resized,
                _ => Wakeup::End(Exit::Signal(signal)),
            });
        }
    });
    Ok(())
}

/// Does what the signal would have done had it not been caught.
#[cfg(unix)]
pub fn raise_default(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Returns when the program goes on. It takes a real SIGTSTP, not the SIGSTOP that signal-hook
/// would send: the system drops that where no shell is there to bring the program back.
#[cfg(unix)]
pub fn stop(stopping: Stopping) {
    use libc::{SIG_BLOCK, SIG_DFL, SIG_UNBLOCK, SIGTSTP};
    use std::ptr::{null, null_mut};
    // SAFETY: all zeroes is a valid `sigaction` and `sigset_t`, every pointer is to a live one or
    // null, and the only handler that is installed is the one that was there before.
    unsafe {
        let (mut handler, mut held) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigaction(SIGTSTP, null(), &mut handler);
        libc::sigemptyset(&mut held);
        libc::sigaddset(&mut held, SIGTSTP);
        // This thread needs a copy of its own, since the job's could go to another and act too
        // late. It is sent first and held back, so that a quick `fg` cancels it with the rest.
        libc::pthread_sigmask(SIG_BLOCK, &held, null_mut());
        libc::signal(SIGTSTP, SIG_DFL);
        libc::raise(SIGTSTP);
        // The job is the group that has the terminal, which is all that the key would have stopped.
        let job = libc::getpgrp();
        if stopping == Stopping::WholeJob && job > 1 && job == libc::tcgetpgrp(libc::STDIN_FILENO) {
            libc::killpg(job, SIGTSTP);
        }
        libc::pthread_sigmask(SIG_UNBLOCK, &held, null_mut());
        libc::sigaction(SIGTSTP, &handler, null_mut());
    }
}

#[cfg(not(unix))]
pub fn forward_signals(_wakeups: Sender<Wakeup>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn raise_default(_signal: i32) {}

#[cfg(not(unix))]
pub fn stop(_stopping: Stopping) {}
