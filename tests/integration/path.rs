//! The path, lessons, drills and the rush without the screen, and 31 as people play it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{NIMSUM, objects, run, run_in};

/// Someone who knows how to win, and reads nothing but the dialogue.
#[derive(Default)]
struct Pupil {
    question: String,
    right_reason: String,
    tried: usize,
}

fn winning_move(position: &str) -> Option<String> {
    let analysis = nimsum::analyze(&position.parse().unwrap(), 1).unwrap();
    analysis.winning_moves().first().map(ToString::to_string)
}

impl Pupil {
    fn hear(&mut self, line: &str) -> Option<String> {
        if let Some(question) = line.strip_prefix("Question: ") {
            *self = Self { question: question.into(), ..Self::default() };
        } else if line.starts_with("Stop ") {
            *self = Self::default();
        } else if ["be copied.", "in its reach.", "with no partner."]
            .iter()
            .any(|it| line.ends_with(it))
        {
            self.right_reason = line.chars().take(1).collect();
        }
        line.strip_prefix("Position: ").map(|position| self.answer(position))
    }

    fn answer(&mut self, position: &str) -> String {
        let numbers = Vec::from_iter(position.split(' ').filter_map(|it| it.parse::<u64>().ok()));
        let xor = numbers.iter().fold(0, |sum, heap| sum ^ heap);
        let spaced = |all: Vec<u64>| Vec::from_iter(all.iter().map(u64::to_string)).join(" ");
        let asks = |words| self.question.contains(words);
        if asks("Try ") {
            self.tried += 1;
            let takes = (1..)
                .zip(&numbers)
                .flat_map(|(heap, &size)| (1..=size).map(move |take| format!("{heap} {take}")));
            let added = format!("+{}", self.tried);
            if position.starts_with("nim") {
                takes.clone().nth(self.tried - 1).unwrap()
            } else {
                added
            }
        } else if asks("Mark the traps") {
            let outcome =
                |cell| run(&["analyze", "--outcome", position, &format!("at={cell}")], "").out;
            spaced((1..=numbers[0]).filter(|&cell| outcome(cell) == "loss\n").collect())
        } else if asks("Which") {
            spaced([4, 2, 1].into_iter().filter(|group| xor & group != 0).collect())
        } else if asks("must heap 3 keep") {
            (xor ^ numbers[2]).to_string()
        } else if asks("Why") {
            self.right_reason.clone()
        } else {
            winning_move(position).unwrap()
        }
    }
}

#[test]
fn the_core_can_be_walked_in_plain_play_and_asks_the_questions_that_it_lists() {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(NIMSUM);
    command.env("NIMSUM_HOME", home.path()).env("LC_ALL", "C.UTF-8").args(["path", "--plain"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut pupil, mut said) =
        (child.stdin.take().unwrap(), Pupil::default(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if let Some(answer) = pupil.hear(&line) {
            let is_done = said.contains("Stop 17 of");
            writeln!(input, "{}", if is_done { "quit" } else { &answer }).unwrap();
        }
        said += &(line + "\n");
        assert!(said.len() < 50_000, "{said}");
    }
    assert!(child.wait().unwrap().success() && said.contains("I beat the machine"), "{said}");
    let stops = objects(&run_in(home.path(), &["path", "--json"], "").out);
    assert!(stops.iter().all(|stop| stop["done"] == stop["core"]));
    let core = stops.iter().filter(|stop| stop["core"] == true);
    let listed: u64 = core.map(|stop| stop["questions"].as_u64().unwrap()).sum();
    assert_eq!(said.matches("Question: ").count() as u64, listed);
}

#[test]
fn a_stop_is_listed_by_its_number_its_title_or_its_chapter() {
    let first = json!({"stop": 1, "chapter": "Two heaps", "title": "One each", "kind": "game",
        "core": true, "level": "one-each", "questions": 0, "done": false});
    for name in ["1", "one each", "Two heaps", "두 더미"] {
        assert_eq!(objects(&run(&["path", name, "--json"], "").out), std::slice::from_ref(&first));
    }
    let last = &objects(&run(&["path", "16", "--json"], "").out)[0];
    assert_eq!(json!([last["kind"], last["level"]]), json!(["match", null]));
    let unknown = run(&["path", "49"], "");
    assert!(unknown.status == 2 && unknown.err.contains("expected 1 to 48"), "{}", unknown.err);
}

#[test]
fn what_was_stored_by_earlier_releases_counts_on_the_path() {
    let done = |stored: &str| {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("progress.toml"), stored).unwrap();
        let stops = objects(&run_in(home.path(), &["path", "--json"], "").out);
        Vec::from_iter(
            stops.iter().filter(|it| it["done"] == true).map(|it| it["stop"].as_u64().unwrap()),
        )
    };
    let third = done(include_str!("../fixtures/v3/progress.toml"));
    assert!([1, 5, 6].iter().all(|stop| third.contains(stop)), "{third:?}");
    // This one has a pass in the exam.
    assert!(
        done(include_str!("../fixtures/v2/progress.toml")).starts_with(&Vec::from_iter(1..=16))
    );
}

#[test]
fn a_level_keeps_its_idea_back_until_it_is_lost() {
    let said = |moves| run(&["path", "--plain", "--seed=1"], moves).out;
    assert!(!said("quit").contains("single stones"));
    assert!(said("2 2").contains("The computer wins.\nLeave two single stones"));
}

#[test]
fn a_line_that_is_no_answer_is_no_miss() {
    let said = run(&["learn", "groups", "--plain"], "6\n4 4\nsix\nhint\n2 + 4\nquit").out;
    assert_eq!(said.matches("Type sizes of group, such as 4 1.\n").count(), 3, "{said}");
    assert!(said.contains("Step 2 of 4.") && said.contains("the heaps are 1; 2 + 1; 4."), "{said}");
}

#[test]
fn drills_take_every_kind_of_answer_in_either_language() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("questions.txt");
    for (drill, questions, answers) in [
        ("who-wins", "nim 1 1\nnim 1 2", "아니요\nYES"),
        ("find-the-move", "count 6\nnim 1 2", "1, 2\n2 1"),
        ("mark-the-losers", "count 9\nnim 2 1", "1 5 9\n(0,0) (1,1)"),
        ("win-it", "count 6\nnim 4", "+2\n6\n1 4"),
    ] {
        std::fs::write(&file, questions).unwrap();
        let args = ["practice", "--plain", "--drill", drill, "--from", file.to_str().unwrap()];
        let said = run_in(home.path(), &args, answers).out;
        assert!(said.ends_with("2 of 2 right.\n"), "{said}");
    }
    let said = run(&["practice", "--plain"], "skip\nanswer\nquit").out;
    assert!(said.matches("Question: ").count() == 3 && said.ends_with("0 of 1 right.\n"), "{said}");
}

#[test]
fn a_rush_gives_no_help_and_ends_at_the_third_miss() {
    let said =
        run(&["rush", "--plain", "--seed=1"], "hint\n".to_owned() + &"1 1\n+1\n".repeat(40)).out;
    assert!(said.contains("There is no help here.") && said.contains("lives 1."), "{said}");
    assert!(
        said.lines().last().unwrap().starts_with("Score ") && !said.contains("lives 0"),
        "{said}"
    );
}

#[test]
fn thirty_one_opens_by_every_name() {
    for name in [
        "31",
        "Baskin Robbins 31",
        "배스킨라빈스",
        "배스킨라빈스31",
        "베스킨라빈스",
        "베스킨 라빈스 31",
    ] {
        let said = run(&["play", name], "").out;
        assert!(said.ends_with("Position: count 31 step=3 misere\n"), "{name}: {said}");
    }
}

#[test]
fn numbers_are_called_as_people_call_them() {
    let after = |line: &str, typed| run(&["play", line, "--opponent=human"], typed).out;
    for (line, typed, at) in [
        ("count 31", "1 2", 2),
        ("count 31", "1, 2, 3", 3),
        ("count 31", "1,2", 2),
        ("count 31 at=7", "+2", 9),
        ("count 31 at=7", "＋ 3", 10),
        ("count 31 step=5 at=7", "8 9 10 11 12", 12),
        ("count 31 blocked=2", "1 3", 3),
    ] {
        assert!(after(line, typed).ends_with(&format!(" at={at}\n")), "{typed}");
    }
    assert!(after("count 31 at=7", "2").contains("to add 2, type +2"));
    for (typed, cause) in [
        ("2 3", "must count on from 0"),
        ("1 3", "must count on from 0"),
        ("1 1", "must count on from 0"),
        ("1 2 3 4", "4 is too far"),
        ("+0", "0 is not above"),
        ("+1000000000000000000", "past the end"),
    ] {
        assert!(after("count 31", typed).contains(cause), "{typed}");
    }
}
