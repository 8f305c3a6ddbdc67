//! A student's program for problem 16895 that needs no shell and no C compiler, so that the tests of
//! `judge --test` can run on every system. Its arguments say how it is to behave.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn winning_moves(bits: u32) -> usize {
    let input = io::read_to_string(io::stdin()).unwrap();
    let heaps =
        input.split_whitespace().skip(1).map(|heap| heap.parse::<u32>().unwrap() % (1 << bits));
    let heaps = Vec::from_iter(heaps);
    let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    heaps.iter().filter(|&&heap| heap ^ sum < heap).count()
}

/// Adds a byte to the file `pulse` every few milliseconds, for as long as it lives.
fn pulse() -> ! {
    let mut file = fs::File::options().create(true).append(true).open("pulse").unwrap();
    loop {
        file.write_all(b".").unwrap();
        thread::sleep(Duration::from_millis(5));
    }
}

fn main() {
    let words = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        [] => println!("{}", winning_moves(10)),
        ["nine-bits"] => println!("{}", winning_moves(9)),
        ["blank-line"] => println!("\n{}", winning_moves(10)),
        ["exit", status] => {
            eprint!("{}", String::from_iter((1..=100_000).map(|line| format!("{line}\n"))));
            process::exit(status.parse().unwrap())
        }
        ["spin"] => loop {
            black_box(());
        },
        ["sleep"] => thread::sleep(Duration::from_millis(600)),
        ["flood"] => while io::stdout().write_all(&[b'1'; 1 << 16]).is_ok() {},
        ["hold", mebibytes] => {
            let held = black_box(vec![1u8; mebibytes.parse::<usize>().unwrap() << 20]);
            thread::sleep(Duration::from_millis(50));
            drop(held);
        }
        ["pulse"] => pulse(),
        ["parent", then] => {
            let before = fs::read("pulse").unwrap_or_default();
            let mut child = Command::new(env::current_exe().unwrap()).arg("pulse").spawn().unwrap();
            while fs::read("pulse").unwrap_or_default() == before {
                thread::sleep(Duration::from_millis(5));
            }
            if then == "exit" {
                process::exit(0);
            }
            child.wait().unwrap();
        }
        _ => panic!("unknown arguments: {words:?}"),
    }
}
