//! Reasons, moves and tips in words.

use crate::explain::{self, Chart, MovePhrase, TipStep};
use crate::i18n::join;
use crate::position::Move;
use crate::testing::{position, solved};

#[test]
fn the_reason_fits_the_position() {
    for (text, phrase) in [
        ("nim 0 40", "one move can take it all"),
        ("nim 4 0 9", "make the two heaps equal"),
        ("nim 50 50", "can be copied in the other"),
        ("nim 2 2 misere", "2 and 1. Every group has a partner"),
        ("nim 11 15 8", "groups of 8 and 4 do not pair off, and"),
        ("nim 31 1 2", "groups of 16, 8 and 4 do not"),
        ("nim 32 1 2", "Some column is odd (nim-sum 35)"),
        ("nim 1 3 5 7 misere", "Every group has a partner"),
        ("nim 1 1 misere", "an even number (2), so the other player takes the last"),
        ("nim 1 1 1 misere", "an odd number (3), so whoever moves now takes the last"),
        ("nim 1 5 misere", "Only heap 2 has more than one stone"),
        ("nim 0 misere", "whoever made the last move has lost"),
        ("count 12 blocked=2,4,5,8,11,12", "Say 1. Whatever they say, you can say 6."),
        ("count 12 blocked=2,4,5,8,11,12 at=1", "6 is out of reach"),
        ("count 31 misere", "Say 2. Whatever they say, you can say 6."),
        ("count 20 blocked=13-15 at=4", "are 4 apart: 4, 8 and 12. From 4, 8 is out of reach"),
        ("count 10^18 step=9", "10 apart: 10, 20 and so on to 1000000000000000000."),
        ("count 9 blocked=3-5", "Saying 2 leaves the other player without a move"),
        ("count 9 blocked=3-5 at=1 misere", "Every move from 1 is the last"),
        ("subtract 10 take=1,3,4", "leave 0, 2, 7 or 9; one move leaves 9."),
        (
            "subtract 9 0 take=1,3,4",
            "leave 0, 2, 7 or 9; 9 is one, and no move from it reaches another.",
        ),
        ("subtract 1000 take=1,3,4", "leave 0, 2, 7, 9, 14, 16...; one move leaves 996."),
        (
            "subtract 9 take=1-3 misere",
            "leave 1, 5 or 9; 9 is one, and no move from it reaches another.",
        ),
        ("subtract 50000 take=20000 misere", "remainder by 40000 is 20000 to 39999; 50000 has"),
        ("grid 5 6 moves=knight,0:1x2 at=3:1 misere", "moves win: each ends"),
        ("kayles 10", "leaves two rows of 4, and then every move can be copied"),
        ("dawson 6 1 6", "The two rows of 6 are alike"),
        ("grundy 5", "A heap of 5 acts like a Nim heap of 2"),
        ("grundy 7", "A heap of 7 has Grundy value 0"),
        (
            "kayles 5 + nim 3",
            "parts act like Nim heaps of 4, 3 (their Grundy values), whose nim-sum is 7",
        ),
        ("wythoff 3 9", "reaches 3 and 5"),
        ("fibonacci 20", "are 13 + 5 + 2, and the last term can be taken"),
        ("fibonacci 14 misere", "before the last is a Fibonacci number, 13, and that can be taken"),
        ("staircase 2 1 4", "their nim-sum is 6"),
    ] {
        let (start, strategy) = solved(text);
        let sentence = explain::reason(&strategy, &start, None).to_string();
        assert!(sentence.contains(phrase), "{text}: {sentence}");
    }
}

#[test]
fn a_line_names_a_pattern_exactly_when_its_losing_cells_have_one() {
    for (blocked, ending) in (0..1 << 11).flat_map(|blocked| [(blocked, ""), (blocked, "misere")]) {
        let cells = (1..=11).filter(|cell| blocked >> (cell - 1) & 1 == 1);
        let (start, strategy) =
            solved(&format!("count 13 step=2 blocked={} {ending}", join(cells.chain([13]), ",")));
        let finish = start.number_line().unwrap().finish;
        let chart = Chart::of(&start).unwrap();
        let losing = chart
            .cells()
            .filter(|(cell, here)| (1..=finish).contains(&cell.first) && !strategy.is_won(here));
        let losing: Vec<_> = losing.map(|(cell, _)| cell.first).collect();
        let even = losing.len() >= 3 && losing.windows(2).all(|pair| pair[1] - pair[0] == 3);
        let why = explain::reason(&strategy, &start, None).to_string();
        assert_eq!(why.contains("3 apart"), even, "{start}: {why}");
        assert!(!even || why.contains(&format!(" {}. ", losing[losing.len() - 1])), "{why}");
    }
}

#[test]
fn the_size_that_a_reason_says_to_leave_is_left_by_a_winning_move() {
    // No digit up to 3 splits a heap, and 1 and 2 allow a take only from some sizes.
    let codes = (1..64).map(|code| format!("0.{}{}{}", code / 16, code / 4 % 4, code % 4));
    for (code, size) in codes.flat_map(|code| (1..12).map(move |size| (code.clone(), size))) {
        let (start, strategy) = solved(&format!("octal {size} code={code}"));
        let (why, wins) =
            (explain::reason(&strategy, &start, None).to_string(), strategy.wins(&start, 9).listed);
        let says = |&win: &Move| why.ends_with(&format!("leaves {}.", start.after(win).size()));
        assert_eq!(wins.iter().any(says), strategy.is_won(&start), "{start}: {why}");
    }
}

#[test]
fn moves_are_said_in_the_words_of_their_game() {
    for (text, typed, words) in [
        ("kayles 7", "1 2 1", "Knock down 2 pins from row 1, leaving 1 and 4"),
        ("kayles 8 5", "2 1 0", "Knock down 1 pin from the end of row 2"),
        ("nim 1 + octal 5 code=0.6", "2: 1 1 2", "Take 1 from heap 1 of part 2, leaving 2 and 2"),
        ("grundy 8", "1 3", "Split heap 1 into 3 and 5"),
        ("wythoff 3 5", "0 2", "Take 2 from the second heap"),
        ("staircase 2 1", "2 1", "Move 1 coin from stair 2 to 1"),
        ("nim 3 + count 9", "2: 3", "Say 3 in part 2"),
    ] {
        assert_eq!(
            MovePhrase::new(&position(text), typed.parse().unwrap())
                .plain()
                .as_heading()
                .to_string(),
            words
        );
    }
}

#[test]
fn a_tip_gives_away_one_step_at_a_time() {
    for (text, look, method, the_move) in [
        (
            "nim 1 2 6",
            "is a four, and there is one in heap 3",
            "the twos and ones lack a partner",
            "Take 3 from heap 3. Split",
        ),
        ("nim 4 7", "heap 2, the larger", "two equal heaps", "Take 3 from heap 2"),
        ("nim 1 5 misere", "single stones", "an odd number", "Take 5 from heap 2"),
        ("count 14 blocked=8-10", "whoever says 7 wins", "count back 4", "Say 3"),
        ("count 14 blocked=6", "whoever says 14 wins", "Where that is blocked", "Say 1"),
        ("subtract 19 take=1,3,4", "Work up", "A size is a trap", "Take 3"),
        // No row of Kayles loses, so there are no losing sizes to look for.
        ("kayles 7", "one row, or two", "two equal rows", "leaving 3 and 3"),
        ("kayles 5 + nim 7", "part 2", "value of 7 there must become 4", "Take 3"),
    ] {
        let (start, strategy) = solved(text);
        let mut step = TipStep::WhoWins;
        for expected in ["You can win from here.", look, method, the_move] {
            let tip = explain::tip(&strategy, &start, step).to_string();
            assert!(tip.contains(expected), "{text}: {tip}");
            step = step.next();
        }
    }
}

#[test]
fn the_rules_are_those_of_the_position() {
    let many = ["nim 1"; 101].join("+");
    for (start, told) in [
        ("fibonacci 20", "the first move may take all but one."),
        ("fibonacci 20 limit=3", "the first move may take up to 3."),
        ("nim 1 + kayles 2 + nim 3 + nim 4 + subtract 9 take=2,7", "Parts 1, 3 and 4: take"),
        ("nim 1 + kayles 2 + nim 3 + nim 4 + subtract 9 take=2,7", "Part 5: take 2 or 7"),
        ("subtract 9 if=(k<n and n%k==0)", "take a divisor of the heap's size, but not"),
        ("subtract 9 if=(power(k,2))", "take a power of two (1, 2, 4"),
        ("subtract 9 if=(power(k,3))", "where power(k, 3)."),
        ("subtract 9 take=2,4 if=(square(k))", "k is 2 or 4, and square(k)."),
        (&many, "Each part after part 100"),
    ] {
        let rules = crate::testing::position(start).full_rules().to_string();
        assert!(rules.contains(told), "{rules}");
    }
}
