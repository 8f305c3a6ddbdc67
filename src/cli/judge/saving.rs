//! Keeps a failing input that is too large to print.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::judge::Problem;

/// Beside the student's work if that can be written to, or else among the temporary files.
pub fn save(problem: &Problem, input: &str) -> io::Result<PathBuf> {
    save_in(Path::new(""), problem, input)
        .or_else(|_| save_in(&std::env::temp_dir(), problem, input))
}

/// Replaces no file, and makes no second copy of the same input.
fn save_in(folder: &Path, problem: &Problem, input: &str) -> io::Result<PathBuf> {
    let is_same = |path: &Path| {
        fs::metadata(path).is_ok_and(|file| file.len() == input.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == input.as_bytes())
    };
    let mut copy = 0;
    loop {
        copy += 1;
        let path = folder.join(format!("{}-failed-{copy}.txt", problem.name));
        match File::create_new(&path) {
            Ok(mut file) => {
                // Half an input would only mislead.
                file.write_all(input.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))?;
                return Ok(path);
            }
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if is_same(&path) => return Ok(path),
            Err(_) => {}
        }
    }
}
