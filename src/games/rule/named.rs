//! The rules that have names: those of the presets and of random starts. Players meet these, so they
//! are described in words and not as formulas.

use rand::RngExt;

use crate::rules::{Difficulty, MoveRule, Rng, RulePiles, pick};

pub struct NamedRule {
    /// The selector for its wording in the catalogue.
    pub name: &'static str,
    /// In its canonical spelling.
    text: &'static str,
    deal: fn(Difficulty, &mut Rng) -> Vec<u64>,
}

/// A seed keeps its game, so this list must keep its length and its order.
const NAMED_RULES: [NamedRule; 4] = [
    NamedRule {
        name: "euclid",
        text: "[a-k*b, b] for k in 1..a/b; [a, b-k*a] for k in 1..b/a",
        deal: |level, rng| some_numbers(2, 3, 9 + 3 * level, rng),
    },
    NamedRule {
        name: "lasker",
        text: "[k] for k in 0..n-1; [k][n-k] for k in 1..n-1",
        deal: |level, rng| some_numbers(2, 1, 4 + level / 2, rng),
    },
    NamedRule {
        name: "moore",
        text: "[a-i, b-j, c] for i in 1..a for j in 0..b; [a, b-i, c-j] for i in 1..b for j in 0..c; \
               [a-j, b, c-i] for i in 1..c for j in 0..a",
        deal: |level, rng| some_numbers(3, 1, 3 + level / 2, rng),
    },
    NamedRule {
        name: "turtles",
        text: "[] if n > 0; [i] for i in 1..n-1; [i][j] for i in 1..n-1 for j in i+1..n-1",
        deal: |level, rng| some_numbers(2 + level / 5, 1, 4 + level / 2, rng),
    },
];

fn some_numbers(count: u64, least: u64, most: u64, rng: &mut Rng) -> Vec<u64> {
    (0..count).map(|_| rng.random_range(least..=most)).collect()
}

impl NamedRule {
    pub fn of(rule: &MoveRule) -> Option<&'static Self> {
        NAMED_RULES.iter().find(|named| named.text == rule.text())
    }
}

/// A random start under one of these rules.
pub fn deal(level: Difficulty, rng: &mut Rng) -> RulePiles {
    let named = pick(&NAMED_RULES, rng).expect("the list is not empty");
    let rule = MoveRule::parse(named.text, None).expect("it is a valid rule");
    RulePiles { rule, numbers: (named.deal)(level, rng) }
}
