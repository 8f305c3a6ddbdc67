//! Saving to a folder that can neither flush nor lock a file.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::support::programs::compile;
use crate::support::{NIMSUM, objects, run_in};

#[test]
fn only_a_flush_that_was_tried_and_failed_loses_a_save() {
    let refuse_calls = compile(include_str!("../programs/refuse-calls.c"), &[]);
    for (flushing, locking) in
        [(libc::EOPNOTSUPP, libc::ENOLCK), (libc::EINVAL, libc::ENOSYS), (libc::EIO, libc::ENOLCK)]
    {
        let home = tempfile::tempdir().unwrap();
        let abandoned = home.path().join(".nimsum-abcdef.tmp");
        let long_ago = SystemTime::now() - Duration::from_secs(2 * 24 * 3600);
        File::create(&abandoned).unwrap().set_modified(long_ago).unwrap();

        let mut play = assert_cmd::Command::new(&refuse_calls);
        play.args([flushing.to_string(), locking.to_string()]).args([NIMSUM, "play", "nim", "1"]);
        let played = play.env("NIMSUM_HOME", home.path()).write_stdin("1 1").output().unwrap();
        let is_saved = flushing != libc::EIO;
        assert_eq!((played.status.success(), played.stderr.is_empty()), (true, is_saved));
        assert_eq!(run_in(home.path(), &["review", "--json"], "").status == 0, is_saved);
        if is_saved {
            let progress = objects(&run_in(home.path(), &["progress", "--json"], "").out);
            assert_eq!(progress[0]["results"]["perfect"]["won"], 1);
            assert!(!fs::exists(abandoned).unwrap());
        }
    }
}
