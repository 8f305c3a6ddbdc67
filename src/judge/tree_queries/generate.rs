//! The trees and the query sets that the test inputs are made of.

use rand::RngExt;

use super::tree::Tree;
use crate::judge::case::any_of;
use crate::judge::edges::edge_values;
use crate::rules::Rng;

pub const MAX_VERTICES: u32 = 250_000;
pub const MAX_QUERIES: u32 = 100_000;
/// The judge's limit on the total size of all the query sets.
pub const MAX_CHOSEN: u32 = 1_000_000;

#[derive(Clone, Copy)]
pub enum TreeShape {
    Path,
    Star,
    /// A path of the higher half of the vertices, with the lower half as leaves at its far end. In
    /// one order or another, a union-find builds the path first and then walks it for every leaf.
    Broom,
    Random,
}

impl TreeShape {
    pub const ALL: [Self; 4] = [Self::Path, Self::Star, Self::Broom, Self::Random];

    pub fn tree(self, vertices: u32, rng: &mut Rng) -> Tree {
        let handle = vertices / 2 + 1;
        let mut parent_of = |vertex| match self {
            Self::Path => vertex - 1,
            Self::Star => 1,
            Self::Broom if vertex < handle => vertices,
            Self::Broom if vertex == handle => 1,
            Self::Broom => vertex - 1,
            Self::Random => rng.random_range(1..vertex),
        };
        Tree::from_edges((2..=vertices).map(|vertex| [parent_of(vertex), vertex]).collect())
    }
}

/// Sets of nearly all the vertices of a full-size tree. Each leaves out about as many as its entry
/// in `gaps` says.
pub fn large_sets(gaps: &[u32], rng: &mut Rng) -> Vec<Vec<u32>> {
    let set =
        |&gaps| (1..=MAX_VERTICES).filter(|_| !rng.random_ratio(gaps, MAX_VERTICES)).collect();
    gaps.iter().map(set).collect()
}

/// The most queries that there can be. Each holds the first and the last vertex, which have the
/// most neighbours in a star and in a broom, and a run of consecutive vertices.
pub fn many_sets(rng: &mut Rng) -> Vec<Vec<u32>> {
    let run = MAX_CHOSEN / MAX_QUERIES - 2;
    let set = |_| {
        // Often pick low numbers, so that a query meets the vertices of earlier ones again.
        let highest = any_of([100, MAX_VERTICES - run], rng);
        let first = rng.random_range(2..=highest);
        [1, MAX_VERTICES].into_iter().chain(first..first + run).collect()
    };
    (0..MAX_QUERIES).map(set).collect()
}

/// The first vertices, in sets of each edge size up to one more than `most`.
pub fn first_vertices(most: u32) -> Vec<Vec<u32>> {
    edge_values(u64::from(most) + 1).into_iter().map(|size| (1..=size as u32).collect()).collect()
}

/// Sets of each edge size; each edge vertex alone and with its parent; and the whole tree without
/// its first, middle or last vertex. The whole tree comes between those, so that anything left over
/// from it spoils the next answer.
pub fn edge_sets(tree: &Tree) -> Vec<Vec<u32>> {
    let (vertices, mut sets) = (tree.vertices(), first_vertices(tree.vertices() - 1));
    for vertex in edge_values(vertices.into()).into_iter().map(|vertex| vertex as u32) {
        sets.push(vec![vertex]);
        if vertex > 1 {
            sets.push(vec![vertex, tree.parents[vertex as usize]]);
        }
    }
    for missing in [1, vertices / 2 + 1, vertices] {
        sets.push((1..=vertices).collect());
        sets.push((1..=vertices).filter(|&vertex| vertex != missing).collect());
    }
    sets
}
