//! What is foreseen of a search, and which sums have a length.

use rand::RngExt;

use crate::i18n::join;
use crate::play::{First, Game, Opponent, Player, Record, random_position};
use crate::position::PositionKind;
use crate::rules::{Ending, pick, seeded_rng};
use crate::solver::Solver;
use crate::testing::{position, solved};
use crate::theory::{Budget, Search, Solvable, SolveError, Tally};

#[test]
fn no_search_costs_less_than_was_foreseen() {
    let mut rng = seeded_rng(1, 0);
    let dealt =
        PositionKind::all().into_iter().flat_map(|kind| [1, 2, 3].map(|level| (kind, level)));
    let mut starts = Vec::from_iter(
        dealt.map(|(kind, level)| random_position(kind, level, Ending::Misere, &mut rng)),
    );
    for _ in 0..300 {
        let count = rng.random_range(1..=3u64);
        let heaps = join((0..count).map(|_| rng.random_range(0..8 + 16 / count)), " ");
        let code = format!(
            "code={}.{:03o}",
            pick(&[0, 0, 4], &mut rng).unwrap(),
            rng.random_range(1..512)
        );
        let take = format!("take={},{}", rng.random_range(1..4), rng.random_range(1..7));
        let games =
            [("nim", ""), ("kayles", ""), ("dawson", ""), ("octal", &code), ("subtract", &take)];
        let (game, option) = pick(&games, &mut rng).unwrap();
        starts.push(position(&format!("{game} {heaps} {option}")));
    }
    for start in starts {
        let mut budget = Budget::unlimited();
        Search::new(Ending::Misere).length(start.parts(), &mut budget).unwrap();
        let foreseen =
            start.parts().iter().map(Solvable::min_search).fold(Tally::ONE, Tally::beside);
        assert!(foreseen.steps() <= budget.spent() as f64, "{start}: {foreseen:?}");
    }
}

/// A budget that is `if_quick` cancels any work that goes on for long.
#[test]
fn a_search_that_is_certain_to_run_out_is_not_begun() {
    let quick = || Budget::standard().if_quick();
    let eight_rows = position(&format!("kayles {} misere", "10 ".repeat(8)));
    assert!(Solver::default().solve(&eight_rows, &mut quick()).is_ok());
    let three_heaps = position("subtract 100 200 300 take=1,3,4 misere");
    assert!(Solver::default().solve_for_a_seed(&three_heaps, &mut quick()).is_ok());
    for text in
        ["kayles 7 + nim 10 20 30 40 misere", "kayles 9 + subtract 60 90 120 take=1-9 misere"]
    {
        let refusal = Solver::default().solve(&position(text), &mut quick()).err();
        assert_eq!(refusal, Some(SolveError::OverBudget), "{text}");
    }
}

#[test]
fn a_small_sum_has_its_length_unless_a_seed_relies_on_not_knowing_it() {
    for (sum, one_game) in [
        ("dawson 9 + dawson 3 5", "dawson 9 3 5"),
        ("kayles 7 + kayles 4 + kayles 9", "kayles 7 4 9"),
    ] {
        let ((sum, strategy), (one_game, same)) = (solved(sum), solved(one_game));
        assert_eq!(strategy.moves_left(&sum), Some(same.moves_left(&one_game).unwrap()));
        assert_eq!(strategy.for_a_seed().moves_left(&sum), None);
    }
    for text in ["dawson 9 + kayles 3 5", "nim 3 4 5 + kayles 7", "grundy 8 + dawson 6 + kayles 6"]
    {
        let (start, strategy) = solved(text);
        assert!(strategy.moves_left(&start).is_some(), "{text}");
    }
}

#[test]
fn the_hard_opponent_finds_a_short_win_in_a_sum() {
    let (start, strategy) = solved("dawson 9 + dawson 3 5");
    for seed in 0..40 {
        let record = Record::new(start.clone(), Opponent::Hard, First::Computer, seed);
        let mut game = Game::new(record, strategy.clone());
        game.reply();
        assert_eq!(game.leader(), Player::Computer);
    }
}
