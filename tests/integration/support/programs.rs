//! The students' programs in `tests/programs`: one for each problem, with its usual mistakes.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Compiles the program for a problem. It is right, unless `flag`, such as `-DNARROW`, turns on a
/// mistake.
pub fn compile(problem: &str, flag: &str) -> PathBuf {
    let source = format!("{}/tests/programs/{problem}.c", env!("CARGO_MANIFEST_DIR"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{problem}{flag}"));
    let compiled = Command::new("cc").args([flag, &source, "-o"]).arg(&program).status();
    assert!(compiled.expect("a C compiler named cc is needed").success());
    program
}
