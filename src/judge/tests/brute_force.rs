//! Compares each solver with a brute force that follows the problem statement literally and shares
//! no code with it.

use std::collections::{BTreeSet, HashMap};

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use super::{answer, explanation, line, run};
use crate::judge::Detail::*;
use crate::testing::seeded;

/// Asserts that the answer is `expected`, both with and without the explanation.
fn check(problem: &str, input: &str, expected: &str) {
    assert_eq!(answer(problem, input), expected, "{input}");
    let text = explanation(problem, input);
    assert!(text.is_ascii() && text.ends_with(&format!("\nAnswer:\n{expected}")), "{text}");
}

fn winning_moves(heaps: &[u32], known: &mut HashMap<Vec<u32>, usize>) -> usize {
    if let Some(&wins) = known.get(heaps) {
        return wins;
    }
    let mut wins = 0;
    for heap in 0..heaps.len() {
        for left in 0..heaps[heap] {
            let mut next = heaps.to_vec();
            next[heap] = left;
            next.sort_unstable();
            wins += usize::from(winning_moves(&next, known) == 0);
        }
    }
    known.insert(heaps.to_vec(), wins);
    wins
}

/// Returns the vertices that can be reached from `start` without leaving `set`.
fn reached(start: usize, set: &[usize], edges: &[[usize; 2]]) -> BTreeSet<usize> {
    let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(vertex) = open.pop() {
        let near = edges.iter().filter(|edge| edge.contains(&vertex)).flatten();
        open.extend(near.filter(|&&next| set.contains(&next) && seen.insert(next)));
    }
    seen
}

/// Extends `order` to the lexicographically first valid meal plan by backtracking. Returns whether
/// there is one.
fn complete(order: &mut Vec<usize>, types: &[usize]) -> bool {
    for index in 1..=types.len() {
        let repeats = order.last().is_some_and(|last| types[last - 1] == types[index - 1]);
        if !repeats && !order.contains(&index) {
            order.push(index);
            if complete(order, types) {
                return true;
            }
            order.pop();
        }
    }
    order.len() == types.len()
}

fn check_meal_plan(types: &[usize]) {
    let mut order = Vec::new();
    let expected = if complete(&mut order, types) { line(order) } else { line([-1]) };
    check("meal-plan", &(line([types.len()]) + &line(types)), &expected);
}

/// Every list of `length` numbers from 1 to `most`.
fn all_lists(length: usize, most: usize) -> impl Iterator<Item = Vec<usize>> {
    let digits =
        move |code: usize| (0..length as u32).map(move |at| code / most.pow(at) % most + 1);
    (0..most.pow(length as u32)).map(move |code| digits(code).collect())
}

/// A tree with its vertices and edges in any order, and sets of its vertices.
fn tree_and_sets() -> impl Strategy<Value = (Vec<[usize; 2]>, Vec<Vec<usize>>)> {
    (1..14usize).prop_flat_map(|size| {
        let vertices: Vec<_> = (1..=size).collect();
        let parents: Vec<_> = (1..size).map(|child| (0..child, any::<bool>())).collect();
        let edges =
            (Just(vertices.clone()).prop_shuffle(), parents).prop_map(|(names, parents)| {
                let edge = |(child, (parent, flip)): (usize, (usize, bool))| {
                    if flip { [names[child], names[parent]] } else { [names[parent], names[child]] }
                };
                (1..).zip(parents).map(edge).collect::<Vec<_>>()
            });
        let set = proptest::sample::subsequence(vertices, 0..=size).prop_shuffle();
        (edges.prop_shuffle(), vec(set, 0..6))
    })
}

#[test]
fn every_short_meal_plan_is_the_first_order_that_works() {
    for length in 1..=6 {
        all_lists(length, length.min(3)).for_each(|types| check_meal_plan(&types));
    }
}

#[test]
fn edges_are_accepted_exactly_when_they_connect_every_vertex() {
    for ends in all_lists(6, 4) {
        let edges: Vec<_> = ends.chunks(2).map(|pair| [pair[0], pair[1]]).collect();
        let connected = reached(1, &[1, 2, 3, 4], &edges).len() == 4;
        match run("tree-queries", format!("4 {} 1 4 1 2 3 4", line(&ends)).as_bytes(), AnswerOnly) {
            Ok(output) => assert!(connected && output == "6\n", "{edges:?}"),
            Err(message) => assert!(!connected && message.contains("no tree"), "{edges:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counting_agrees_with_trying_every_move(
        (end, blocked) in (1..60usize).prop_flat_map(|end| (Just(end), btree_set(1..=end, 0..=end / 2))),
        step in prop_oneof![4 => 1..6usize, 1 => 6..100usize],
    ) {
        let mut wins = vec![false; end + 1];
        for cell in (0..end).rev() {
            let mut moves = (cell + 1..=end.min(cell + step)).filter(|to| !blocked.contains(to));
            wins[cell] = moves.any(|to| !wins[to]);
        }
        check("counting", &(line([end, step]) + &line(&blocked)), &line([u8::from(wins[0])]));
    }

    #[test]
    fn nim_moves_agrees_with_searching_the_game(heaps in vec(0..8u32, 1..6)) {
        let wins = winning_moves(&heaps, &mut HashMap::new());
        check("nim-moves", &(line([heaps.len()]) + &line(&heaps)), &line([wins]));
    }

    #[test]
    fn tree_queries_agrees_with_searching_each_set((edges, sets) in tree_and_sets()) {
        let mut input = line([edges.len() + 1]) + &edges.iter().map(line).collect::<String>();
        input += &line([sets.len()]);
        let mut expected = String::new();
        for set in &sets {
            input += &format!("{} {}", set.len(), line(set));
            let others = set.iter().map(|&start| reached(start, set, &edges).len() - 1);
            expected += &line([others.sum::<usize>() / 2]);
        }
        check("tree-queries", &input, &expected);
    }

    #[test]
    fn meal_plan_agrees_with_trying_every_order(
        types in (2..6usize).prop_flat_map(|kinds| vec(1..=kinds, kinds..11)),
    ) {
        check_meal_plan(&types);
    }

    #[test]
    fn level_up_agrees_with_playing_each_round(
        (mut levels, raised) in (1..10usize).prop_flat_map(|all| (vec(0..25u32, all), 1..=all)),
        rounds in prop_oneof![0..5, 5..60],
    ) {
        let input = line([levels.len()]) + &line(&levels) + &line([rounds, raised as i32]);
        levels.sort_unstable();
        for _ in 0..rounds {
            levels[..raised].iter_mut().for_each(|level| *level += 1);
            levels.sort_unstable();
        }
        check("level-up", &input, &line(levels));
    }
}
