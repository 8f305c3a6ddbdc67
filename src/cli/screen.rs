//! Whether the full-screen interface can run here.

use std::io::{self, IsTerminal};
use std::sync::Once;

use super::console;
use crate::i18n::msg;

fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Returns whether both standard input and output are a terminal that can run the full-screen
/// interface. If only a console is missing, this says once how to get one.
pub fn has_screen() -> bool {
    static ADVICE: Once = Once::new();
    if lacks_a_console() {
        ADVICE.call_once(|| console::report(msg!("command-no-console")));
        return false;
    }
    is_interactive() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The mintty of Git Bash may give a program pipes in the place of a console. The standard library
/// knows those by their names and calls them a terminal, but single keys cannot be read from them.
#[cfg(windows)]
pub fn lacks_a_console() -> bool {
    use std::os::windows::io::AsRawHandle;
    use windows_sys::Win32::System::Console::GetConsoleMode;
    // SAFETY: the handle is that of standard input, and the pointer is to a live number.
    is_interactive() && unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut 0) } == 0
}

#[cfg(not(windows))]
pub fn lacks_a_console() -> bool {
    false
}
