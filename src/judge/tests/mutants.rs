//! Shows by mutation that the tests catch what students get wrong, whatever the seed.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use wait4::Wait4;

use super::{answer, programs};
use crate::judge::limits::Usage;
use crate::judge::test_set::tests;
use crate::judge::verdict::Execution;
use crate::judge::{Limits, PROBLEMS, Stderr, Termination, Verdict};

/// Judges one run by the default time limit. It does not use `Program`, which would take over the
/// signals and the children of this whole process.
fn verdict(program: &Path, input: &Path, expected: &str) -> Verdict {
    let output = tempfile::NamedTempFile::new().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -t 3; ulimit -c 0; exec \"$0\""]).arg(program).stderr(Stdio::null());
    shell.stdin(File::open(input).unwrap()).stdout(output.reopen().unwrap());
    let ended = shell.spawn().unwrap().wait4().unwrap();
    let run = Execution {
        termination: Termination::Status(ended.status.code().unwrap_or(-1)),
        output: fs::read(&output).unwrap(),
        stderr: Stderr::default(),
        usage: Usage { time: ended.rusage.utime + ended.rusage.stime, memory: 0 },
    };
    run.verdict(expected, &Limits::new(Duration::from_secs(2), None))
}

#[test]
fn every_problem_has_fifteen_mistakes_whose_edits_apply() {
    for problem in &PROBLEMS {
        let mistakes = programs::mistakes(problem.name);
        assert!(mistakes.len() >= 15, "{}", problem.name);
        mistakes.keys().for_each(|mistake| drop(programs::wrong_source(problem.name, mistake)));
    }
}

#[test]
#[ignore = "runs some hundred programs, a dozen of them to their time limit"]
fn every_mistake_is_caught_under_each_of_twenty_seeds_and_the_right_program_never() {
    let (mut missed, file) = (Vec::new(), tempfile::NamedTempFile::new().unwrap());
    for problem in &PROBLEMS {
        let wrong = |name: String| (programs::wrong(problem.name, &name), name);
        let mut all = Vec::from_iter(programs::mistakes(problem.name).into_keys().map(wrong));
        all.push((programs::right(problem.name), "right".into()));
        // Most inputs come again under every seed, and no program is run twice on one.
        let mut known = HashMap::<String, BTreeMap<&str, Verdict>>::new();
        for seed in 0..20 {
            let mut uncaught = Vec::from_iter(&all);
            for test in tests(&problem.cases, seed) {
                fs::write(&file, &test.input).unwrap();
                let expected = answer(problem.name, &test.input);
                let verdicts = known.entry(test.input).or_default();
                uncaught.retain(|(program, name)| {
                    let run = || verdict(program, file.path(), &expected);
                    let verdict = *verdicts.entry(name).or_insert_with(run);
                    if seed == 0 && verdict != Verdict::Accepted {
                        println!("{} {name}: {verdict:?} on {}", problem.name, test.kind);
                    }
                    verdict == Verdict::Accepted
                });
            }
            let names = Vec::from_iter(uncaught.iter().map(|(_, name)| name));
            if names != ["right"] {
                missed.push(format!("{}, seed {seed}: accepted {names:?}", problem.name));
            }
        }
    }
    assert_eq!(missed, [""; 0]);
}
