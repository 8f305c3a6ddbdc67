//! What a student can do about a failure that is no fault of their method.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use crate::i18n::{Message, file_name, msg};
use crate::judge::{STACK_OVERFLOW, Termination, TestResult, crash_name};

/// Describes a failure to start the program. It adds advice for the common mistakes, which come
/// from expecting a shell to run the command.
pub fn cannot_start(name: &Path, error: &io::Error) -> Message {
    let program = file_name(name);
    let is_bare = name.components().count() == 1 && error.kind() == io::ErrorKind::NotFound;
    let advice = if error.raw_os_error().is_none() {
        // An error without an OS code is about the temporary input file, not about the command.
        "none"
    } else if name.is_file() {
        if is_bare && !is_source(name) { "bare" } else { "source" }
    } else if program.contains(' ') {
        "joined"
    } else {
        "none"
    };
    msg!("tested-cannot-start", program, cause = error, advice)
}

/// Whether a file is named as the source code of a language that contests take.
pub fn is_source(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["c", "cc", "cpp", "java", "kt", "py", "rs"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Says how to raise the stack, after a crash in a language or a system that sets its own.
pub fn larger_stack(TestResult { run, .. }: &TestResult) -> Option<Message> {
    let stderr = String::from_utf8_lossy(&run.stderr.bytes()).into_owned();
    if stderr.contains("java.lang.StackOverflowError") {
        Some(msg!("tested-stack-java"))
    } else if stderr.contains("RecursionError") {
        Some(msg!("tested-stack-python"))
    } else if let Termination::Status(status) = run.termination
        && crash_name(status) == Some(STACK_OVERFLOW)
    {
        Some(msg!("tested-stack-windows"))
    } else {
        None
    }
}

/// Names the flag that sets the time limit, and says so if sites give the language more time.
pub fn more_time(command: &[OsString]) -> Message {
    match command.iter().find_map(|word| slower_language(Path::new(word))) {
        Some(language) => msg!("tested-more-time-for", language),
        None => msg!("tested-more-time"),
    }
}

/// Knows a language by its interpreter, such as `python3.12` or `java.exe`, or by its files.
fn slower_language(word: &Path) -> Option<&'static str> {
    let name = word.file_name()?.to_str()?.to_lowercase();
    let name = name.trim_end_matches(".exe");
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    match name.rsplit('.').next()? {
        "python" | "pypy" | "py" => Some("Python"),
        "java" | "jar" => Some("Java"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_and_java_are_known_by_their_commands() {
        for (word, language) in [
            ("/usr/bin/python3.12", Some("Python")),
            ("pypy3", Some("Python")),
            ("./main.py", Some("Python")),
            ("Java.EXE", Some("Java")),
            ("./happy", None),
            ("python/a.out", None),
        ] {
            assert_eq!(slower_language(Path::new(word)), language, "{word}");
        }
    }
}
