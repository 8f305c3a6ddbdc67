//! Saves a failing input that is too large to print.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::judge::Problem;

/// Saves the input in the current folder, or in the temporary folder if that fails, and returns its
/// path.
pub fn save(problem: &Problem, input: &str) -> io::Result<PathBuf> {
    save_in(Path::new(""), problem, input)
        .or_else(|_| save_in(&std::env::temp_dir(), problem, input))
}

/// Saves the input under the first unused numbered name, or returns an existing file that already
/// holds it. No file is overwritten.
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
                // Delete a partly written file, since a truncated input would be misleading.
                file.write_all(input.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))?;
                return Ok(path);
            }
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if is_same(&path) => return Ok(path),
            Err(_) => {}
        }
    }
}
