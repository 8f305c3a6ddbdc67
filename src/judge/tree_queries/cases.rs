//! Test inputs for problem 25402.

use std::fmt::{self, Display};
use std::ops::Range;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::tree::Tree;
use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;

const MAX_VERTICES: u32 = 250_000;
const MAX_QUERIES: u32 = 100_000;
/// The judge's limit on the total size of all the query sets.
const MAX_CHOSEN: u32 = 1_000_000;

/// Chooses the parent of a vertex from the vertices with lower numbers, which determines the shape
/// of the tree.
type ParentRule = fn(u32, &mut Rng) -> u32;

const PATH: ParentRule = |vertex, _| vertex - 1;
const STAR: ParentRule = |_, _| 1;
const RANDOM: ParentRule = |vertex, rng| rng.random_range(1..vertex);

#[derive(Clone)]
pub struct TreeCase {
    tree: Tree,
    sets: Vec<Vec<u32>>,
}

impl TreeCase {
    fn new(vertices: u32, parent_of: ParentRule, sets: Vec<Vec<u32>>, rng: &mut Rng) -> Self {
        let edges = (2..=vertices).map(|vertex| [parent_of(vertex, rng), vertex]);
        Self { tree: Tree::from_edges(edges.collect()), sets }
    }

    /// A maximum-size tree with four huge queries: the whole tree, and three sets that leave
    /// out about 2, 100 and a tenth of the vertices at random.
    fn few_queries(parent_of: ParentRule, rng: &mut Rng) -> Self {
        let set = |gaps| {
            let mut set = Vec::new();
            for vertex in 1..=MAX_VERTICES {
                if !rng.random_ratio(gaps, MAX_VERTICES) {
                    set.push(vertex);
                }
            }
            set
        };
        let sets = [0, 2, 100, MAX_VERTICES / 10].map(set).into();
        Self::new(MAX_VERTICES, parent_of, sets, rng)
    }

    /// A maximum-size tree with the maximum number of queries. Each holds vertex 1 and a run of
    /// consecutive vertices.
    fn many_queries(parent_of: ParentRule, rng: &mut Rng) -> Self {
        let run = MAX_CHOSEN / MAX_QUERIES - 1;
        let set = |_| {
            // Often pick low numbers: they are near the root, so the set contains some edges
            // whatever the shape of the tree.
            let highest = any_of([100, MAX_VERTICES - run], rng);
            let first = rng.random_range(2..=highest);
            [1].into_iter().chain(first..first + run).collect()
        };
        let sets = (0..MAX_QUERIES).map(set).collect();
        Self::new(MAX_VERTICES, parent_of, sets, rng)
    }

    /// Renumbers the vertices and reorders the edges and sets' members at random. The answers stay
    /// the same, but a program cannot rely on any order in the input.
    fn shuffled(mut self, rng: &mut Rng) -> Self {
        let mut names = Vec::from_iter(1..=self.tree.vertices());
        names.shuffle(rng);
        let mut edges = self.tree.edges;
        edges.shuffle(rng);
        let ends = edges.iter_mut().map(|edge| &mut edge[..]);
        for vertices in ends.chain(self.sets.iter_mut().map(|set| &mut set[..])) {
            vertices.iter_mut().for_each(|vertex| *vertex = names[*vertex as usize - 1]);
            vertices.shuffle(rng);
        }
        Self { tree: Tree::from_edges(edges), sets: self.sets }
    }

    fn remove_vertices(&mut self, run: Range<usize>) {
        let gone = run.start as u32 + 1..run.end as u32 + 1;
        self.tree = self.tree.without(gone.clone());
        for set in &mut self.sets {
            set.retain(|vertex| !gone.contains(vertex));
            set.iter_mut()
                .filter(|each| **each >= gone.end)
                .for_each(|each| *each -= run.len() as u32);
        }
        self.sets.retain(|set| !set.is_empty());
        if self.sets.is_empty() {
            self.sets.push(vec![1]);
        }
    }

    /// Removes a range of vertices from the query sets. `run` indexes the concatenation of all the
    /// sets.
    fn remove_chosen(&mut self, run: Range<usize>) {
        let mut places = 0..;
        for set in &mut self.sets {
            set.retain(|_| places.next().is_some_and(|place| !run.contains(&place)));
        }
        self.sets.retain(|set| !set.is_empty());
    }
}

impl Display for TreeCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.tree.vertices().into()])?;
        self.tree.edges.iter().try_for_each(|edge| line(f, edge.map(u64::from)))?;
        line(f, [self.sets.len() as u64])?;
        self.sets.iter().try_for_each(|set| {
            line(f, [set.len() as u64].into_iter().chain(set.iter().map(|&vertex| vertex.into())))
        })
    }
}

impl Case for TreeCase {
    const SAMPLES: &[&str] = &["7\n1 2\n1 3\n1 5\n2 7\n4 6\n4 7\n6\n1 1\n2 1 2\n4 1 2 3 4\n\
                                5 1 2 4 6 7\n6 1 2 3 4 5 6\n7 1 2 3 4 5 6 7\n"];
    const SMALLEST: &str = "1\n1\n1 1\n";
    const SHAPES: &[InputShape<Self>] = &[
        InputShape {
            name: || msg!("judge-tree-shape-path"),
            make: |rng| Self::few_queries(PATH, rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-shuffled-path"),
            make: |rng| Self::many_queries(PATH, rng).shuffled(rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-star"),
            make: |rng| Self::many_queries(STAR, rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-large-sets"),
            make: |rng| Self::few_queries(RANDOM, rng).shuffled(rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-small-sets"),
            make: |rng| Self::many_queries(RANDOM, rng).shuffled(rng),
        },
    ];

    fn read(tokens: &mut TokenReader) -> Result<Self> {
        let tree = Tree::read(tokens, MAX_VERTICES.into())?;
        let queries = tokens.number(|| msg!("judge-tree-queries"), 1..=MAX_QUERIES.into())?;
        let (vertices, mut chosen) = (1..=u64::from(tree.vertices()), 0);
        let (mut sets, mut last_query) = (Vec::new(), vec![0; tree.parents.len()]);
        for query in 1..=queries {
            let size = tokens.number(|| msg!("judge-tree-query-size", query), vertices.clone())?;
            chosen += size;
            if chosen > MAX_CHOSEN.into() {
                let cause = msg!("judge-tree-too-many-chosen", query, chosen, most = MAX_CHOSEN);
                return Err(tokens.error(cause));
            }
            let vertex = |place| {
                let what = || msg!("judge-tree-query-vertex", place, size, query);
                let vertex = tokens.number(what, vertices.clone())?;
                if std::mem::replace(&mut last_query[vertex as usize], query) == query {
                    return Err(tokens.error(msg!("judge-tree-vertex-twice", query, vertex)));
                }
                Ok(vertex as u32)
            };
            sets.push((1..=size).map(vertex).collect::<Result<_>>()?);
        }
        Ok(Self { tree, sets })
    }

    fn small(size: u64, rng: &mut Rng) -> Self {
        let (vertices, queries) = (size as u32, rng.random_range(1..=4u32));
        let set = |_| {
            let (surely, share) = (rng.random_range(1..=vertices), any_of([0.3, 0.7, 0.9], rng));
            (1..=vertices).filter(|&vertex| vertex == surely || rng.random_bool(share)).collect()
        };
        let sets = (0..queries).map(set).collect();
        Self::new(vertices, any_of([PATH, STAR, RANDOM, RANDOM], rng), sets, rng).shuffled(rng)
    }

    fn shrink(shrinker: &mut Shrinker<Self>) {
        shrinker.cut(|case| case.sets.len(), |case, run| drop(case.sets.drain(run)));
        shrinker.cut(|case| case.tree.vertices() as usize, Self::remove_vertices);
        shrinker.cut(|case| case.sets.iter().map(Vec::len).sum(), Self::remove_chosen);
        shrinker.edit(|case| case.sets.iter_mut().for_each(|set| set.sort_unstable()));
        shrinker.edit(|case| {
            case.tree.edges.iter_mut().for_each(|edge| edge.sort_unstable());
            case.tree.edges.sort_unstable();
        });
    }
}
