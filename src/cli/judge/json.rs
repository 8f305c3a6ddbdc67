//! The result of `--test` as a line of JSON.

use std::borrow::Cow;
use std::path::Path;

use super::messages;
use crate::judge::{Termination, TestSummary, Verdict};

/// If the program exceeded the output limit, only this many bytes of its output are included.
const EXCESS_OUTPUT_KEPT: usize = 4096;

#[derive(serde::Serialize)]
struct Object<'a> {
    verdict: Verdict,
    tests: usize,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    got: Option<Cow<'a, str>>,
    messages: Option<String>,
    status: Option<i32>,
    signal: Option<i32>,
    saved: Option<Cow<'a, str>>,
    seed: u64,
    slowest: f64,
    peak_memory: f64,
    wrong_lines: Option<usize>,
}

pub fn line(summary: &TestSummary, seed: u64, saved: Option<&Path>) -> String {
    let result = summary.failure.as_ref().map(|(_, result)| result);
    let run = result.map(|result| &result.run);
    let (status, signal) = match run.map(|run| run.termination) {
        Some(Termination::Status(status)) => (Some(status), None),
        Some(Termination::Signal(signal)) => (None, Some(signal)),
        _ => (None, None),
    };
    let output = run.map(|run| match run.termination {
        Termination::OutputLimit => &run.output[..EXCESS_OUTPUT_KEPT],
        _ => &run.output,
    });
    let object = Object {
        verdict: summary.verdict(),
        tests: summary.tests,
        input: result.map(|result| &*result.input),
        expected: result.map(|result| &*result.expected),
        got: output.map(String::from_utf8_lossy),
        messages: run.map(|run| messages::for_json(&run.stderr)),
        status,
        signal,
        saved: saved.map(Path::to_string_lossy),
        seed,
        slowest: summary.most_used.time.as_millis() as f64 / 1000.0,
        peak_memory: (summary.most_used.mebibytes() * 10.0).ceil() / 10.0,
        wrong_lines: summary.wrong_lines,
    };
    in_ascii(&serde_json::to_string(&object).expect("every key is a string")) + "\n"
}

/// Escapes everything but printable ASCII. JSON only requires escaping the first 32 control codes,
/// but terminals act on others too.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x7f) => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}
