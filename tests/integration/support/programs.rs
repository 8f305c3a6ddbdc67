//! The students' programs in `tests/programs`: a right one for each problem, and its usual mistakes.

// The library's tests and a benchmark compile this file too, and each uses a part of it.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempPath;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// The edits that make each mistake, by its name.
type Mistakes = BTreeMap<String, Vec<[String; 2]>>;

pub fn mistakes(problem: &str) -> Mistakes {
    let text = fs::read_to_string(format!("{FOLDER}/mistakes.toml")).unwrap();
    toml::from_str::<BTreeMap<String, Mistakes>>(&text).unwrap().remove(problem).unwrap()
}

fn right_source(problem: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{problem}.c")).unwrap()
}

pub fn right(problem: &str) -> TempPath {
    compile(&right_source(problem), &["-O2"])
}

pub fn wrong_source(problem: &str, mistake: &str) -> String {
    mistakes(problem)[mistake].iter().fold(right_source(problem), |source, [old, new]| {
        assert_eq!(source.matches(old).count(), 1, "{problem} {mistake}: {old}");
        source.replace(old, new)
    })
}

/// An index out of range ends the program, as it does in Java or Python, and an `int` wraps round.
/// Otherwise C would leave it to chance whether those mistakes show.
pub fn wrong(problem: &str, mistake: &str) -> TempPath {
    let flags = ["-O2", "-w", "-fwrapv", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
    compile(&wrong_source(problem, mistake), &flags)
}

/// The program is deleted when its path is dropped.
pub fn compile(source: &str, flags: &[&str]) -> TempPath {
    let temporary = |suffix| tempfile::NamedTempFile::with_suffix(suffix).unwrap().into_temp_path();
    let (file, program) = (temporary(".c"), temporary(".exe"));
    fs::write(&file, source).unwrap();
    let files: [&Path; 3] = [&file, "-o".as_ref(), &program];
    let compiled = Command::new("cc").args(flags).args(files).status();
    assert!(compiled.expect("a C compiler named cc is needed").success());
    program
}
