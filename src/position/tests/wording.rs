//! Reasons, moves and tips in words.

use crate::position::{MovePhrase, TipStep};
use crate::testing::{position, solved};

#[test]
fn the_reason_fits_the_position() {
    for (text, phrase) in [
        ("nim 11 15 8", "odd (nim-sum 12)"),
        ("nim 1 3 5 7 misere", "every column is even"),
        ("nim 1 1 misere", "an even number (2), so the other player takes the last"),
        ("nim 1 1 1 misere", "an odd number (3), so whoever moves now takes the last"),
        ("nim 1 5 misere", "Only heap 2 has more than one stone"),
        ("nim 0 misere", "whoever made the last move has lost"),
        ("count 12 blocked=2,4,5,8,11,12", "Saying 1 leaves the other player a losing position"),
        ("count 12 blocked=2,4,5,8,11,12 at=1", "the next losing position, 6,"),
        ("count 9 blocked=3-5", "Saying 2 leaves the other player without a move"),
        ("count 9 blocked=3-5 at=1 misere", "Every move from 1 is the last"),
        ("subtract 4 take=1,3,4", "values {0, 1}; the least one missing (the mex) is 2"),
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
        let sentence = strategy.why(&start).to_string();
        assert!(sentence.contains(phrase), "{text}: {sentence}");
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
    let (start, strategy) = solved("nim 3 4 5");
    let tips = [TipStep::WhoWins, TipStep::WhereToLook, TipStep::TheMove]
        .map(|step| strategy.tip(&start, step).to_string());
    assert_eq!(tips[..2], ["You can win from here.", "Look at heap 1."]);
    assert!(tips[2].starts_with("Take 2 from heap 1. With the heaps in binary"));
}
