//! Where a game starts: a preset or a random deal.

use std::sync::LazyLock;

use serde::Deserialize;

use super::First;
use crate::rules::{Dice, Kind, Level, ParseError, Position, dice};
use crate::solver::{Solver, Strategy, Work};

pub const SIZES: [(&str, Level); 3] = [("small", 2), ("medium", 5), ("large", 9)];

#[derive(Deserialize)]
pub struct Preset {
    pub name: String,
    pub title: String,
    #[serde(deserialize_with = "crate::rules::from_text")]
    pub position: Position,
    /// Who starts so that you can win.
    #[serde(default)]
    pub first: First,
}

pub fn presets() -> &'static [Preset] {
    #[derive(Deserialize)]
    struct File {
        preset: Vec<Preset>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/presets.toml")).expect("a test reads the presets")
    });
    &FILE.preset
}

impl Preset {
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().chars().take(40).collect::<String>().replace([' ', '_'], "-");
        presets().iter().find(|preset| preset.name.eq_ignore_ascii_case(&name))
    }

    /// Reads a position, or else the name of a preset.
    pub fn or_position(text: &str) -> Result<Position, ParseError> {
        text.parse().or_else(|error| Ok(Self::named(text).ok_or(error)?.position.clone()))
    }
}

/// A start that you can win when `first` starts.
pub fn deal_for(first: First, kind: Kind, level: Level, misere: bool, seed: u64) -> Position {
    let won = Some(first == First::You);
    deal(level, won, &mut dice(seed, 0), |level, dice| kind.deal(level, misere, dice)).0
}

/// Draws until a position is worth playing and, if `won` is given, is won or lost as it says.
pub fn deal(
    mut level: Level,
    won: Option<bool>,
    dice: &mut Dice,
    draw: impl Fn(Level, &mut Dice) -> Position,
) -> (Position, Strategy) {
    // A solver of its own, since what an older one had kept would change what is quick to solve.
    let mut solver = Solver::default();
    let mut tries = 0;
    loop {
        tries += 1;
        let mut position = draw(level, dice);
        let Ok(strategy) = solver.solve(&position, &mut Work::brief()) else {
            level = (level - 1).max(1);
            continue;
        };
        // Some games have no lost start of this size at all, but a winning move makes one.
        if tries > 100 && won == Some(false) {
            position = strategy
                .wins(&position, 1)
                .listed
                .first()
                .map_or(position.clone(), |&win| position.after(win));
        }
        let fits = won.is_none_or(|won| won == strategy.is_won(&position)) && !position.is_over();
        if fits && (tries > 200 || strategy.moves_left(&position).is_none_or(|left| left > 2)) {
            return (position, strategy);
        }
    }
}
