//! A reason is true of the move that is named beside it.

use std::collections::BTreeSet;

use crate::explain::{self, TipStep};
use crate::i18n::Language;
use crate::play::random_position;
use crate::position::{Move, Position, PositionKind};
use crate::rules::{Ending, seeded_rng};
use crate::solver::{Solver, Strategy};
use crate::testing::solved;
use crate::theory::Budget;

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Checks what the English reason claims of the move against the position that the move leaves, and
/// returns the words by which it knew the claim.
fn check(strategy: &Strategy, start: &Position, win: Move) -> Option<&'static str> {
    let (why, next) = (explain::reason(strategy, start, Some(win)).to_string(), start.after(win));
    let live = next.piles().filter(|&pile| next.moves_in(pile) > 0);
    let live_sizes = Vec::from_iter(
        live.filter_map(|id| next.part(id.part).shape().sizes().get(id.pile).copied()),
    );
    let values = Vec::from_iter(next.piles().filter_map(|pile| strategy.pile_value(&next, pile)));
    let (sum, taken) = (strategy.nim_sum(&next), start.amount(win) as u64);
    // Each check is given the numbers before its words and those after them.
    type Check<'a> = &'a dyn Fn(&[u64], &[u64]) -> bool;
    let claims: [(&str, Check); 11] = [
        ("One move leaves two", &|_, half| {
            next.sizes().iter().filter(|&size| *size == half[0]).count() >= 2
                && live_sizes.iter().all(|size| *size == half[0])
        }),
        ("; one move leaves", &|_, size| next.sizes()[start.pile_of(win).pile] == size[0]),
        ("reaches", &|_, pair| next.sizes() == &pair[..2]),
        ("One move begins the misere ending", &|_, _| {
            sum == Some(1) && values.iter().all(|&value| value <= 1)
        }),
        ("Misere play changes only", &|_, _| {
            sum == Some(0) || values.iter().all(|&value| value <= 1)
        }),
        ("One move leaves an exception", &|_, sizes| {
            sum != Some(0) && live_sizes.iter().all(|size| sizes.contains(size))
        }),
        ("differs only in a few mixes", &|_, _| sum == Some(0)),
        ("one move can make that 0", &|_, _| sum == Some(0)),
        ("and the last term can be taken", &|terms, _| terms.last() == Some(&taken)),
        ("The last terms add up to", &|_, take| take[0] == taken),
        ("Say ", &|_, cell| cell[0] == win.args[0]),
    ];
    claims.into_iter().find_map(|(words, holds)| {
        let (before, after) = why.split_once(words)?;
        assert!(holds(&numbers(before), &numbers(after)), "{start}, move {win}: {why}");
        Some(words)
    })
}

#[test]
fn every_winning_move_of_every_game_gets_a_reason_that_is_true_of_it() {
    let (mut rng, mut solver, mut checked) = (seeded_rng(1, 0), Solver::default(), BTreeSet::new());
    for kind in PositionKind::all() {
        for (round, ending) in (0..16).zip([Ending::Normal, Ending::Misere].into_iter().cycle()) {
            let mut position = random_position(kind, 1 + round / 4, ending, &mut rng);
            let Ok(strategy) = solver.solve(&position, &mut Budget::brief()) else { continue };
            while let Some(&any) = crate::solver::sample_moves(&position, 1, &mut rng).first() {
                let wins = strategy.first_wins(&position, 20).into_iter();
                checked.extend(wins.filter_map(|win| check(&strategy, &position, win)));
                position = position.after(any);
            }
        }
    }
    for text in ["dawson 8", "staircase 1 1 2 misere", "kayles 5 misere", "fibonacci 4 limit=4"] {
        let (start, strategy) = solved(text);
        let wins = strategy.first_wins(&start, 20).into_iter();
        checked.extend(wins.filter_map(|win| check(&strategy, &start, win)));
    }
    assert_eq!(checked.len(), 11, "{checked:?}");
}

#[test]
fn the_last_tip_has_the_reason_of_its_own_move() {
    for text in ["kayles 5 misere", "staircase 1 1 2 misere", "dawson 8", "kayles 1e18"] {
        let (start, strategy) = solved(text);
        for win in strategy.first_wins(&start, 9) {
            let tip = explain::tip_towards(&strategy, &start, win, TipStep::TheMove).to_string();
            assert!(tip.ends_with(&explain::reason(&strategy, &start, Some(win)).to_string()));
        }
    }
    let (start, strategy) = solved("kayles 1e18");
    let tip = explain::tip(&strategy, &start, TipStep::TheMove).to_string();
    assert_eq!(tip.matches("499999999999999999").count(), 3, "{tip}");
}

#[test]
fn a_rule_that_another_sentence_may_follow_ends_with_a_full_stop() {
    for text in ["kayles 2 misere", "nim 1 2 misere", "subtract 2 1 take=1,2 misere"] {
        let (start, strategy) = solved(text);
        let rule = explain::nim_sum_exception(&strategy, &start, None).unwrap();
        for language in Language::all() {
            assert!(language.with_current(|| rule.to_string()).ends_with('.'), "{text}: {rule}");
        }
    }
}
