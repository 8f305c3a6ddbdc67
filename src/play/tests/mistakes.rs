//! The cause that is given for a mistake.

use super::*;
use crate::explain::{Mistake, MistakeKind};

fn mistake(start: &str, typed: &str) -> Option<Mistake> {
    let game = game(start, Opponent::Human, First::You);
    game.mistake(game.position(), game.position().read_move(typed).unwrap())
}

#[test]
fn each_cause_has_its_own_words() {
    for (start, typed, cause, words) in [
        ("nim 12 9 1", "1 8", MistakeKind::TookTheRest, "You took 8, but needed to leave 8."),
        (
            "nim 1 2 6",
            "3 4",
            MistakeKind::WrongAmount,
            "Right heap, but the ones are still unpaired.",
        ),
        (
            "nim 1 2 6",
            "3 5",
            MistakeKind::WrongAmount,
            "Right heap, but that leaves the twos unpaired.",
        ),
        ("nim 1 2 6", "2 1", MistakeKind::WrongHeap, "was a four, and heap 2 had none."),
        ("nim 3 8", "2 1", MistakeKind::WrongAmount, "Right heap, but the two are not equal."),
        ("nim 3 8", "1 1", MistakeKind::WrongHeap, "only the larger one"),
        ("nim 100 7 9", "1 1", MistakeKind::WrongAmount, "nim-sum 109, not 0."),
        ("nim 1 1 5 misere", "3 5", MistakeKind::NormalRule, "an even number, 2."),
        ("nim 1 1 5 misere", "3 2", MistakeKind::WrongAmount, "just one heap has more than one"),
        ("nim 3 misere", "1 3", MistakeKind::NormalRule, "That was the last move"),
        ("count 10", "1", MistakeKind::MissedTarget, "That stopped short of the trap, 2."),
        ("count 10", "3", MistakeKind::MissedTarget, "That went past the trap, 2."),
        (
            "count 10 blocked=6",
            "2",
            MistakeKind::IgnoredBlocked,
            "2 would win. Here the trap was 1.",
        ),
        ("count 10 misere", "2", MistakeKind::NormalRule, "That went past the trap, 1."),
        (
            "subtract 19 take=1,3,4",
            "1 1",
            MistakeKind::Other,
            "That left 18, where the trap was 16.",
        ),
        ("kayles 3 misere", "1 1 1", MistakeKind::NormalRule, "That left 1 1, where"),
        ("kayles 5 + nim 7", "2: 1 1", MistakeKind::Other, "That left nim-sum 2, not 0."),
    ] {
        let found = mistake(start, typed).unwrap();
        let said = found.message.to_string();
        assert!(found.kind == cause && said.contains(words), "{start}: {:?} {said}", found.kind);
    }
    assert!(mistake("nim 1 2 6", "3 3").is_none() && mistake("nim 1 2 3", "3 3").is_none());
}

/// Works out each kind of mistake from its definition, using only who wins other positions.
#[test]
fn the_cause_is_the_first_that_is_true() {
    let is_lost = |text: &str| {
        let (position, strategy) = solved(text);
        !strategy.is_won(&position)
    };
    let mut seen = BTreeSet::new();
    for (code, ending) in (0..256u64).flat_map(|code| ["", "misere"].map(|ending| (code, ending))) {
        let heaps = [code % 8, code / 8 % 8, code / 64];
        let nim = |[a, b, c]: [u64; 3], ending| format!("nim {a} {b} {c} {ending}");
        let blocked =
            crate::i18n::join((0..8).filter(|bit| code >> bit & 1 == 1).map(|bit| bit + 3), ",");
        let line =
            |blocked: &str, at, ending| format!("count 10 blocked={blocked} at={at} {ending}");
        let mut check = |start: String, typed: String, expected| {
            if let Some(found) = mistake(&start, &typed) {
                assert_eq!(found.kind, expected, "{start}: {typed}");
                seen.insert(format!("{expected:?}"));
            }
        };
        for (heap, take) in (0..3).flat_map(|heap| (1..=heaps[heap]).map(move |take| (heap, take)))
        {
            let leaving =
                |left| std::array::from_fn(|each| if each == heap { left } else { heaps[each] });
            let expected = match (0..heaps[heap]).find(|&left| is_lost(&nim(leaving(left), ending)))
            {
                _ if is_lost(&nim(leaving(heaps[heap] - take), "")) => MistakeKind::NormalRule,
                Some(left) if left == take => MistakeKind::TookTheRest,
                Some(_) => MistakeKind::WrongAmount,
                None => MistakeKind::WrongHeap,
            };
            check(nim(heaps, ending), format!("{} {take}", heap + 1), expected);
        }
        for said in [1, 2] {
            let expected = if is_lost(&line(&blocked, said, "")) {
                MistakeKind::NormalRule
            } else if is_lost(&line("", said, ending)) {
                MistakeKind::IgnoredBlocked
            } else {
                MistakeKind::MissedTarget
            };
            check(line(&blocked, 0, ending), said.to_string(), expected);
        }
    }
    assert_eq!(seen.len(), 6);
}
