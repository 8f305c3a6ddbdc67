//! Reading positions and moves, and what the moves then do.

use proptest::prelude::*;

use crate::games::GameKind;
use crate::i18n::{Language, Message, join, sources};
use crate::play::{Preset, presets};
use crate::position::{Move, Position, PositionKind};
use crate::rules::{MAX_ENTRIES, RangeSet};
use crate::testing::{assert_unreadable, position, seeded};

#[test]
fn positions_are_read_as_people_type_them() {
    for (typed, read) in [
        ("NIM [3, 4;\t5]", "nim 3 4 5"),
        ("\u{feff}Misère ｎｉｍ　３\u{a0}１２", "nim 3 12 misere"),
        ("\"nim 3,4,5\"", "nim 3 4 5"),
        (
            "nim 10^18 1e18 1E+3 2.5e3 1_000 0",
            "nim 1000000000000000000 1000000000000000000 1000 2500 1000 0",
        ),
        ("count 12", "count 12 step=3"),
        (
            "count at = 3 blocked = 12, 11,2, 5,4,4, step=2 12",
            "count 12 step=2 blocked=2,4,5,11,12 at=3",
        ),
        ("count 99 blocked=7,5,6,10 - 20,15–30,40..41", "count 99 step=3 blocked=5-7,10-30,40,41"),
        (
            "count 10^18 blocked=2-10^17 at=0",
            "count 1000000000000000000 step=3 blocked=2-100000000000000000",
        ),
        ("count 5 blocked= step=1", "count 5 step=1"),
        ("subtract take=4,1, 3 10 12", "subtract 10 12 take=1,3,4"),
        ("subtract 10 take={1 3 4}", "subtract 10 take=1,3,4"),
        ("octal 10 code=.1370", "octal 10 code=0.137"),
        ("octal 3 code=4.", "octal 3 code=4.0"),
        ("octal,code=0.77,5,6", "octal 5 6 code=0.77"),
        ("octal 7 code=4. (3)", "octal 7 3 code=4.0"),
        ("(octal 7 code=4.)+nim(3)", "octal 7 code=4.0 + nim 3"),
        ("fibonacci 20", "fibonacci 20 limit=19"),
        ("fibonacci 3 limit=8", "fibonacci 3 limit=3"),
        ("kayles 5 misere+nim 3", "kayles 5 + nim 3 misere"),
        ("Wythoff's game 3 5", "wythoff 3 5"),
        ("fibonacci nim 20", "fibonacci 20 limit=19"),
        ("subtraction game 10 take=1~2", "subtract 10 take=1,2"),
        ("misere (님3 4 + 위토프 3 5)", "nim 3 4 + wythoff 3 5 misere"),
        ("\u{1102}\u{1175}\u{11b7} 3", "nim 3"),
        ("뺄셈 9 if=(k + 1 < n) + Dawson’s Kayles 3", "subtract 9 if=(k + 1 < n) + dawson 3"),
        ("Count to 12 step=2 + 31까지 부르기", "count 12 step=2 + count 31 step=3"),
        ("8진 게임 0.137 10 + Octal games 5 code=0.6", "octal 10 code=0.137 + octal 5 code=0.6"),
        ("Rook on a grid 3 x 4", "grid 3 4 moves=rook"),
        ("grid 8x8", "grid 8 8 moves=king"),
        ("chomp 2**1*3", "chomp 3 3"),
        ("count 10**2 blocked=2 ~ 5,7〜9", "count 100 step=3 blocked=2-5,7-9"),
        ("nim 3 # and 4 + kayles 5\n6 # too", "nim 3 6"),
    ] {
        assert_eq!(position(typed).to_string(), read);
        assert_eq!(position(read), position(typed));
    }
}

#[test]
fn a_bad_position_is_named_with_its_cause() {
    for (typed, message) in [
        ("", "a position is needed"),
        ("3 4 5", "\"3\" needs a game's name"),
        ("chess 3", "\"chess\" is not a game"),
        ("nim", "\"nim\" needs at least one heap"),
        ("nim 3 four", "\"four\" does not belong in nim"),
        ("nim 3 -4", "\"-4\" is negative"),
        ("nim 3.5", "\"3.5\" is not a whole number"),
        ("nim 1,000,000", "\"1,000,000\" is ambiguous"),
        ("nim 1 000", "\"000\" starts with a zero"),
        ("nim 10^19", "\"10^19\" is past the limit of 10^18"),
        ("nim 3 +", "\"+\" needs a game on each side"),
        ("nim 3 nim 4", "put + between two games"),
        ("nim \x1b[2J", "\"\\u{1b}\" does not belong"),
        ("count 12 blocked=2 4", "\"4\" is a number too many"),
        ("count 12 blocked=13", "\"13\" is past the end"),
        ("count 12 blocked=3 at=3", "\"3\" cannot be blocked"),
        ("count 12 blocked=9-4", "\"9-4\" runs backwards"),
        ("count 12 step=0", "\"step=0\""),
        ("count 12 step=2 step=3", "\"step\" is given twice"),
        ("subtract 5 take=0", "\"take=0\""),
        ("subtract 5 take=", "empty list"),
        ("octal 5 code=0.8", "\"code=0.8\" has \"8\""),
        ("octal 5 code=1.3", "must start with 0. or 4."),
        ("octal 7 code=4.(3)", "\"(3)\" is stuck to the value of \"code=\""),
        ("octal code=0.[7] 7", "is stuck"),
        ("octal 7 code=4,3", "is stuck"),
        ("octal 7 code=0.7'7", "is stuck"),
        ("subtract 9 take=1:3", "is stuck"),
        ("subtract 9 take=1;3", "is stuck"),
        ("subtract 9 take=[1,2]3", "is stuck"),
        ("wythoff 3", "needs two heaps"),
        ("nmi 3", "\"nmi\" is not a game: did you mean nim?"),
        ("nim 1 + Wytoff's game 3 5", "did you mean wythoff?"),
        ("substract 9 take=1", "did you mean subtract?"),
        ("count 12 stpe=2", "did you mean step=?"),
        ("nim 3 misre", "did you mean misere?"),
        ("nim 21 take=1-3", "use the game subtract"),
        ("subtract 9 if (k<3)", "as in if=(k <= n / 2)"),
        ("subtract take=1", "as in subtract 3 4 5 take=1,3,4"),
        ("nim 3] [ ; : 4", "never opened"),
        ("nim (3 4", "never closed"),
        ("staircase 10^18 1", "at most 10^18 coins"),
    ] {
        assert_unreadable(typed, message);
    }
}

#[test]
fn every_title_names_its_game_or_its_preset() {
    for language in Language::all() {
        let in_words = |title: Message| language.with_current(|| title.to_string());
        for kind in PositionKind::all() {
            assert_eq!(PositionKind::called(&in_words(kind.title())), Some(kind));
        }
        for &game in GameKind::ALL {
            let start = Preset::default_of(PositionKind::Game(game)).unwrap().position.to_string();
            let titled = start.replacen(game.name(), &in_words(game.title()), 1);
            assert_eq!(position(&titled).to_string(), start);
        }
        for preset in presets() {
            let (title, read) =
                (in_words(preset.title()), |text: String| Preset::read(&text).unwrap().position);
            assert_eq!(read(title.clone()), preset.position);
            assert_eq!(
                read(format!("nim 1 + {title} misere")),
                position(&format!("nim 1 + {} misere", preset.position))
            );
        }
    }
    for (typed, cause) in
        [("classic 7", "only misere or + may follow"), ("marienbd", "mean marienbad?")]
    {
        assert!(Preset::read(typed).err().unwrap().to_string().contains(cause), "{typed}");
    }
}

#[test]
fn what_may_be_misread_gets_a_warning() {
    for (typed, warning) in [
        ("subtract 21 take=1 3 4", r#""3" is read as a heap: to add it to "take=", join"#),
        ("nim 7 12,345", r#""12,345" is read as separate numbers: for one, write "12345""#),
        ("subtract 9 if=(!k == 1)", r#""!(k == 1)", where C would read "(!k) == 1""#),
        ("subtract 9 if=(k > 1 && !prime(k)+1 < n || k < 3)", r#""(!prime(k)) +1 < n""#),
        ("rule [9] to=([n-1] if !(n) == 3; [0] if n > 0)", r#""!((n) == 3)""#),
        ("subtract take=1 3 4", ""),
        ("subtract 21 take=1, 3, 4", ""),
        ("nim [12,345] 1,2,345 12, 345 1234,567", ""),
        ("subtract 9 if=(!(k == 1) and !prime(k) or not k == 2 or k != 3)", ""),
    ] {
        let warnings = join(Preset::read(typed).unwrap().warnings, "\n");
        assert!(
            warnings.contains(warning) && warnings.is_empty() == warning.is_empty(),
            "{typed}: {warnings}"
        );
    }
}

#[test]
fn every_example_in_a_message_can_be_read() {
    for &game in GameKind::ALL {
        for option in game.options() {
            let numbers = [" [9]", " 9", " 9 9"]
                .map(|numbers| format!("{}{numbers} {}", game.name(), option.with_example()));
            assert!(numbers.iter().any(|text| text.parse::<Position>().is_ok()), "{numbers:?}");
        }
    }
    let mut examples = 0;
    let bare = GameKind::ALL.iter().map(|game| {
        let needed = game.options().first().map(|option| option.with_example()).unwrap_or_default();
        format!("{} {needed}", game.name()).parse::<Position>().unwrap_err().to_string()
    });
    for text in sources(Language::ENGLISH).into_iter().map(|(_, text)| text.to_owned()).chain(bare)
    {
        for rest in text.split("as in ").skip(1).filter_map(|rest| rest.lines().next()) {
            let example = rest.split(", or ").next().unwrap();
            if GameKind::named(example.split(' ').next().unwrap()).is_some() {
                position(example);
                examples += 1;
            }
        }
    }
    assert!(examples > 20, "{examples}");
    for text in ["count 9 step=1", "count 20 at=7 blocked=8,10", "count 31"] {
        let start = position(text);
        let typing = start.how_to_type().to_string();
        for opening in ["such as ", "as in ", "or type "] {
            let rest = typing.split_once(opening).unwrap().1;
            let example =
                rest.split(|c: char| c.is_alphabetic() || ".,".contains(c)).next().unwrap();
            assert!(start.read_move(example).is_ok(), "{typing}");
        }
    }
}

#[test]
fn a_million_heaps_are_the_limit() {
    let most = format!("nim{}", " 1".repeat(MAX_ENTRIES));
    assert_eq!(position(&most).size(), MAX_ENTRIES as u128);
    let error = format!("{most} 1").parse::<Position>().unwrap_err();
    assert!(error.to_string().contains("a million heaps"));
}

#[test]
fn moves_do_what_the_rules_say() {
    for (start, typed, result) in [
        ("nim 3 4", "1 3", "nim 0 4"),
        ("nim 3 4", "3 1", "there is no heap 3: they go from 1 to 2"),
        ("nim 3 4", "1 4", "heap 1 has only 3 stones"),
        ("nim 3 4", "1", "a move here is typed as HEAP TAKE"),
        ("count 9 blocked=1,2", "3", "count 9 step=3 blocked=1,2 at=3"),
        ("count 9 blocked=1,2", "2", "2 is blocked"),
        ("count 9", "4", "4 is too far: from 0 the most is 3"),
        ("subtract 9 take=1,3", "1 2", "2 cannot be taken: the amounts are 1,3"),
        ("kayles 7 2", "1 2 4", "kayles 4 1 2"),
        ("kayles 5", "1 1 4", "kayles 4"),
        ("kayles 5", "1 1", "kayles 4"),
        ("octal 1 code=0.6", "1 1 0", "taking 1 stone may not empty the heap"),
        ("octal 4 code=4.", "1 0 2", "octal 2 2 code=4.0"),
        ("grundy 8", "1 5", "grundy 5 3"),
        ("grundy 8", "1 4", "the two heaps must be unequal"),
        ("wythoff 3 5", "2 2", "wythoff 1 3"),
        ("wythoff 3 5", "1 2", "take from one heap only, or the same from both"),
        ("fibonacci 20", "3", "fibonacci 17 limit=6"),
        ("fibonacci 20", "20", "20 is too many: the limit is 19"),
        ("staircase 2 1 4", "3 3", "staircase 2 4 1"),
        ("staircase 2 1 4", "1 2", "staircase 0 1 4"),
        ("kayles 5 + nim 3", "2: 1 3", "kayles 5 + nim 0"),
        ("kayles 5 + nim 3", "1 3", "name the part first, as in \"1: 1 1 0\""),
    ] {
        let played = position(start).play(typed.parse().unwrap());
        assert_eq!(played.map_or_else(|error| error.to_string(), |next| next.to_string()), result);
    }
}

const SCRAPS: &str = "(님|rule|grid|count to|!|#|~|nim|count|subtract|octal|kayles|wythoff|fibonacci|staircase|misere|step=|at=|blocked=|take=|code=|limit=|[0-9]{1,20}|[ ,;:=+^e._\\[\\]-]| |０|è|\\PC){0,14}";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_safely_or_read_back_the_same(text in SCRAPS) {
        match text.parse::<Position>() {
            Ok(read) => prop_assert_eq!(position(&read.to_string()), read),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        if let Ok(typed) = text.parse::<Move>() {
            prop_assert_eq!(typed.to_string().parse(), Ok(typed));
        }
    }

    #[test]
    fn spans_agree_with_a_plain_set(members in prop::collection::btree_set(0..40u64, 0..30), toggle in 0..40u64) {
        let spans = RangeSet::of(members.iter().copied());
        let (inside, outside): (Vec<u64>, Vec<u64>) = (0..50).partition(|n| members.contains(n));
        for (index, &member) in (0..).zip(&inside) {
            prop_assert_eq!((spans.nth(index), spans.count_to(member)), (member, index + 1));
        }
        for (index, &other) in (0..).zip(&outside) {
            prop_assert_eq!(spans.nth_outside(index), other);
        }
        prop_assert_eq!(spans.toggled(toggle), RangeSet::of(&members ^ &[toggle].into()));
    }
}
