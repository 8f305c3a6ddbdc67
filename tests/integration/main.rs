//! Tests of the built program and the public library. They form one binary, because each binary
//! would be compiled and linked on its own.

mod challenges;
mod commands;
mod compatibility;
#[cfg(target_os = "linux")]
mod disks;
#[cfg(unix)]
mod documentation;
mod judge;
#[cfg(unix)]
mod judge_on_unix;
mod judge_programs;
mod languages;
mod path;
mod rules;
#[cfg(unix)]
mod shells;
mod support;
mod table;
#[cfg(unix)]
mod terminal;
mod typing;
mod worksheet;
