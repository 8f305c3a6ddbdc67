//! Runs `judge --test` in a folder of its own.

use std::fs;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::{Ran, objects, run_at};

/// Long enough that no load on the machine can turn a verdict into a time limit.
pub const AMPLE: &str = "--time-limit=100";

/// A folder that the program runs in.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn test(&self, problem: &str, flags: &[&str], command: &[&str]) -> Ran {
        let args = [&["judge", problem, "--test", "--seed", "1"], flags, &["--"], command].concat();
        run_at(self.0.path(), &args)
    }

    pub fn json(&self, problem: &str, limit: &str, command: &[&str]) -> Value {
        let ran = self.test(problem, &["--json", limit], command);
        let [object] = &objects(&ran.out)[..] else { panic!("{}{}", ran.out, ran.err) };
        assert_eq!(ran.status, i32::from(object["verdict"] != "accepted"));
        assert!(ran.out.trim_end().bytes().all(|byte| matches!(byte, b' '..=b'~')));
        object.clone()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    #[cfg(unix)]
    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }
}

pub fn eventually(condition: impl Fn() -> bool) {
    let waited = || {
        std::thread::sleep(Duration::from_millis(10));
        false
    };
    assert!((0..6000).any(|_| condition() || waited()));
}

pub fn numbers(text: &Value) -> Vec<u64> {
    text.as_str().unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()
}
