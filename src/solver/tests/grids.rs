//! The grid: its moves against their definition, and its theory against brute force.

use rand::RngExt;

use super::conformance::conforms;
use crate::i18n::join;
use crate::rules::{Rng, seeded_rng};
use crate::solver::Solver;
use crate::testing::{assert_unreadable, position, solved};

type Steps = Vec<(i64, i64, i64)>;

/// Some steps are long enough to use the sliding sets of values, and some reach the same cells.
fn random_steps(rng: &mut Rng) -> Steps {
    let step = |_| loop {
        let (down, right) = (rng.random_range(-2..=2), rng.random_range(-2..=2));
        if down + right > 0 {
            return (down, right, [1, 1, 2, 9, 10, 99][rng.random_range(0..6)]);
        }
    };
    (0..4).map(step).collect()
}

#[test]
fn random_grids_have_the_moves_of_their_definition_and_agree_with_brute_force() {
    let (mut solver, rng) = (Solver::default(), &mut seeded_rng(1, 0));
    for round in 0..60 {
        let (rows, columns, steps) =
            (rng.random_range(1..=14), rng.random_range(1..=14), random_steps(rng));
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column)));
        let (blocked, free): (Vec<_>, Vec<_>) =
            cells.partition(|&cell| cell != (1, 1) && rng.random_ratio(1, 5));
        let grid = format!(
            "grid {rows} {columns} moves={} blocked=[{}]",
            join(steps.iter().map(|(down, right, times)| format!("{down}:{right}x{times}")), ","),
            join(blocked.iter().map(|(row, column)| format!("{row}:{column}")), ","),
        );
        for &(row, column) in &free {
            let here = position(&format!("{grid} at={row}:{column}"));
            let is_reached = |&&to: &&(i64, i64)| {
                steps.iter().any(|&(down, right, most)| {
                    (1..=most).any(|n| to == (row + n * down, column + n * right))
                })
            };
            let name = |(row, column): &(i64, i64)| format!("{row} {column}");
            let expected = Vec::from_iter(free.iter().filter(is_reached).map(name));
            assert_eq!(
                Vec::from_iter(here.moves().map(|each| each.to_string())),
                expected,
                "{here}"
            );
            assert_eq!(
                Vec::from_iter(free.iter().map(name).filter(|to| here.read_move(to).is_ok())),
                expected
            );
        }
        conforms(&mut solver, &position(&format!("{grid} {}", ["", "+ nim 2"][round % 2])));
    }
}

#[test]
fn a_queen_plays_wythoffs_game_and_a_rook_plays_nim() {
    for (piece, game) in [("queen", "wythoff"), ("rook", "nim")] {
        let ((_, on_the_grid), (_, on_heaps)) = (
            solved(&format!("grid 150 200 moves={piece} + nim 99")),
            solved(&format!("{game} 149 199 + nim 99")),
        );
        for (first, second) in
            (0..150).flat_map(|first| (0..200).step_by(7).map(move |second| (first, second)))
        {
            let cell =
                format!("grid 150 200 moves={piece} at={}:{} + nim 0", 150 - first, 200 - second);
            let heaps = format!("{game} {first} {second} + nim 0");
            assert_eq!(
                on_the_grid.nim_sum(&position(&cell)),
                on_heaps.nim_sum(&position(&heaps)),
                "{cell}"
            );
        }
    }
}

#[test]
fn pieces_move_as_they_are_described() {
    for (piece, moves) in [
        ("king", "2 3, 3 2, 3 3"),
        ("rook", "2 3, 2 4, 3 2, 4 2"),
        ("bishop", "3 3, 4 4"),
        ("queen", "2 3, 2 4, 3 2, 3 3, 4 2, 4 4"),
        ("knight", "1 4, 3 4, 4 1, 4 3"),
    ] {
        assert_eq!(join(position(&format!("grid 4 4 moves={piece} at=2:2")).moves(), ", "), moves);
    }
    assert_eq!(position("grid 4 4").read_move("2:1").unwrap().to_string(), "2 1");
}

#[test]
fn a_grid_is_read_as_people_type_it() {
    for (typed, read) in [
        ("grid 6 8", "grid 6 8 moves=king"),
        ("Grid 6, 8 blocked = [4:5, 2 : 2, 4:5] at=1:1", "grid 6 8 moves=king blocked=2:2,4:5"),
        (
            "grid 6 8 moves=1:1X3,Rook,-1:2x1, at=2:1, misere",
            "grid 6 8 moves=rook,-1:2,1:1x3 at=2:1 misere",
        ),
        (
            "grid 1 1e6 moves=1e18:1e18x1e18 blocked=none",
            "grid 1 1000000 moves=1000000000000000000:1000000000000000000x1000000000000000000",
        ),
    ] {
        assert_eq!(position(typed).to_string(), read);
    }
    for (typed, cause) in [
        ("grid 6", "rows and columns"),
        ("grid 0 8", "at least one row"),
        ("grid 1001 1000", "a million cells"),
        ("grid 1e18 1e18", "a million cells"),
        ("grid 6 8 moves=pawn", "\"pawn\" is not a move"),
        ("grid 6 8 moves=1:", "\"1:\" is not a move"),
        ("grid 6 8 moves=1:-1", "add up to more than 0"),
        ("grid 6 8 moves=1:1x0", "allows no move"),
        ("grid 6 8 moves=", "empty list"),
        ("grid 6 8 blocked=7:1", "(7,1) is off the grid"),
        ("grid 6 8 blocked=2,2", "\"2\" is not a cell"),
        ("grid 6 8 blocked=1:1", "the token stands on it"),
        ("grid 6 8 at=2,3", "takes one cell"),
        ("grid 6 8 at=0:1", "off the grid"),
    ] {
        assert_unreadable(typed, cause);
    }
}
