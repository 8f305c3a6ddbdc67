//! Random keys, clicks, pastes and resizes, across every screen.

use std::collections::BTreeSet;

use rand::RngExt;

use super::*;
use crate::play::presets;
use crate::rules::{Rng, pick, seeded_rng};
use crate::tui::navigation::SetupFor;
use crate::tui::screen::Status;

const KEYS: &str = "Enter Enter Enter Enter Enter Up Up Down Down Down Left Left Right Right Right Tab Space Backspace \
    Home End PageUp PageDown Shift-Left Shift-Right Ctrl-u 0 1 1 2 3 4 8 9 : ^ a b c d e g m n p r s t u v w x y + - [ ] ? ㅅ 漢";

const PASTES: [&str; 32] = [
    "nim 0",
    "nim 10^18 10^18 1 misere",
    "nim 40 2 999",
    "rule [] to=([n-1])",
    "rule [9223372036854775807,3] [2,40] to=([a/9, b] if a > 0; [] if b > 2; [0, b-1][1, b/2] if b > 30)",
    "rule [2] [1] to=([n+k] for k in 1..9 if n < 12; []) + nim 2 misere",
    "count 0",
    "count 10^18 step=10^18 blocked=1-10^17",
    "count 10^18 step=2 at=999999999999999990",
    "count 100000 step=100 blocked=3,50-90",
    "subtract 10^18 5 take=2,7",
    "subtract 10^18 take=3 misere",
    "kayles 10^18 3",
    "kayles 0 70 1",
    "octal 30 2 code=4.007",
    "grundy 2000 3",
    "wythoff 10^18 10^18",
    "wythoff 0 300",
    "fibonacci 10^18",
    "staircase 10^17 0 5 10^17 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
    "count 9000 step=90 + wythoff 40 3 + kayles 10^18 + fibonacci 70 + nim 10^18 + staircase 3 3",
    "grid 1 1",
    "grid 3 4 moves=knight blocked=2:3 misere",
    "grid 2 9000 moves=rook,-1:3x2 at=2:8990",
    "grid 90 120 moves=queen blocked=2:2 + grid 2 2 + nim 3",
    "subtract 300 12 0 if=(k < n and n % k == 0)",
    "kayles 10^18 25 9 misere",
    "count 10^18 blocked=7 + subtract 10^18 take=5-10^8 + nim 1 misere",
    "grundy 10^18",
    "1 1",
    "\x1b[2J\u{9b}q\r\n漢字🙂\u{202e}",
    "",
];

fn act(rig: &mut Rig, keys: &[&str], rng: &mut Rng) {
    let area = rig.frame.area;
    let event = match rng.random_range(0..200u32) {
        0..130 => key(pick(keys, rng).unwrap()),
        130..138 => key("Esc"),
        138..170 => click(rng.random_range(0..area.width), rng.random_range(0..area.height)),
        170..176 => Event::Paste((*pick(&PASTES, rng).unwrap()).into()),
        176..181 => {
            let sizes = [
                (80, 24),
                (160, 50),
                (40, 16),
                (rng.random_range(1..200), rng.random_range(1..60)),
            ];
            let &(width, height) = pick(&sizes, rng).unwrap();
            rig.resize(width, height);
            return;
        }
        _ => {
            rig.wait(700);
            return;
        }
    };
    rig.send(event);
}

/// Gives the English titles of the screens that it came by.
fn rampage(seed: u64, steps: usize, language: Language) -> BTreeSet<String> {
    let (mut rng, keys) = (seeded_rng(seed, 0), Vec::from_iter(KEYS.split_whitespace()));
    let opening = match seed % 4 {
        0 if seed % 32 == 4 => Some(Destination::Daily(jiff::civil::date(2027, 1, 5))),
        0 if seed % 32 == 12 => Some(Destination::Rush),
        0 if seed % 32 == 20 => Some(Destination::Level(seed as usize / 32 % 32, None)),
        0 if seed % 32 == 28 => Some(Destination::PastGames),
        0 if seed % 32 == 8 => Some(Destination::Settings),
        0 if seed % 64 == 16 => Some(Destination::Progress),
        0 if seed % 64 == 24 => Some(Destination::MoreGames),
        0 if seed % 64 == 48 => Some(Destination::ChooseDrills),
        0 if seed % 64 == 56 => Some(Destination::Setup(SetupFor::Typed("nim 3 4".into()))),
        0 => None,
        1 if seed % 20 == 1 => Some(Destination::Exam),
        1 => Some(Destination::Lesson(seed as usize % 13)),
        2 => start(PASTES[seed as usize / 4 % 28]),
        _ => start(&pick(presets(), &mut rng).unwrap().position.to_string()),
    };
    let mut rig = Rig::with(
        opening,
        toml::from_str(&format!(
            "ascii = {}\nlanguage = '{}'",
            seed.is_multiple_of(3),
            language.code()
        ))
        .unwrap(),
        TempDir::new().unwrap(),
    );
    let mut titles = BTreeSet::new();
    for _ in 0..steps {
        act(&mut rig, &keys, &mut rng);
        let title = rig.app.top().title();
        let status =
            if let Status::Text(words) = title.status { words.to_string() } else { String::new() };
        titles.insert(format!("{} · {} {status}", title.name, title.detail));
        let buffer = &rig.frame;
        assert!(
            buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)),
            "seed {seed}"
        );
        if let Some(game) = rig.app.top().game() {
            let record = game.record();
            let replayed = record
                .moves
                .iter()
                .try_fold((*record.start).clone(), |here, &played| here.play(played));
            assert_eq!(replayed.as_ref(), Ok(game.position()), "seed {seed}");
        }
    }
    titles
}

#[test]
fn random_input_never_panics_or_leaves_the_rules_in_any_language() {
    in_every_language(reaches_every_screen);
}

fn reaches_every_screen(language: Language) {
    let titles = Vec::from_iter((0..72).flat_map(|seed| rampage(seed, 200, language))).concat();
    for screen in [
        "nimsum",
        "More games",
        "last stone wins",
        "Review",
        "A tiny counting game",
        "Exam",
        "Practice ·",
        "New game",
        "Editing",
        "One each",
        "Daily puzzle ·",
        "Rush ·",
        "Past games",
        "Progress",
        "Settings",
        "Help",
    ] {
        assert!(titles.contains(screen), "the random input never reached {screen}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn much_more_random_input() {
    for language in Language::all() {
        assert!((72..1000).all(|seed| !rampage(seed, 600, language).is_empty()));
    }
}
