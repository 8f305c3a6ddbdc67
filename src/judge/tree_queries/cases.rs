//! Test inputs for problem 25402.

use std::fmt::{self, Display};
use std::ops::Range;

use rand::RngExt;

use super::generate::{self, MAX_CHOSEN, MAX_QUERIES, MAX_VERTICES, TreeShape};
use super::tree::Tree;
use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line};
use crate::judge::edges::Order;
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;

#[derive(Clone)]
pub struct TreeCase {
    tree: Tree,
    sets: Vec<Vec<u32>>,
}

impl TreeCase {
    fn largest(shape: TreeShape, sets: Vec<Vec<u32>>, rng: &mut Rng) -> Self {
        Self { tree: shape.tree(MAX_VERTICES, rng), sets }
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
            make: |rng| Self::largest(TreeShape::Path, generate::large_sets(&[0, 2], rng), rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-broom"),
            make: |rng| Self::largest(TreeShape::Broom, generate::large_sets(&[0], rng), rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-powers"),
            make: |rng| Self::largest(TreeShape::Path, generate::first_vertices(1 << 17), rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-large-sets"),
            make: |rng| {
                Self::largest(
                    TreeShape::Random,
                    generate::large_sets(&[0, 2, 100, MAX_VERTICES / 10], rng),
                    rng,
                )
            },
        },
        InputShape {
            name: || msg!("judge-tree-shape-star"),
            make: |rng| Self::largest(TreeShape::Star, generate::many_sets(rng), rng),
        },
        InputShape {
            name: || msg!("judge-tree-shape-small-sets"),
            make: |rng| Self::largest(TreeShape::Broom, generate::many_sets(rng), rng),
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
        let shape =
            any_of([TreeShape::Path, TreeShape::Star, TreeShape::Random, TreeShape::Random], rng);
        let mut case = Self { tree: shape.tree(vertices, rng), sets };
        case.arrange(Order::Shuffled, rng);
        case
    }

    /// Each query has its own answer, so one input can try all the values and places at once.
    fn edges(rng: &mut Rng) -> Vec<Self> {
        let mut cases = Vec::new();
        for vertices in [2, 3, 5, 17, 257, 4097] {
            for shape in TreeShape::ALL {
                cases.extend(Order::ALL.map(|order| {
                    let tree = shape.tree(vertices, rng);
                    let mut case = Self { sets: generate::edge_sets(&tree), tree };
                    case.arrange(order, rng);
                    case
                }));
            }
        }
        cases
    }

    /// Orders the edges, their ends and the members of each set. Shuffling also renumbers the
    /// vertices, so that no number says where its vertex is in the tree.
    fn arrange(&mut self, order: Order, rng: &mut Rng) {
        let mut names = Vec::from_iter(1..=self.tree.vertices());
        if order == Order::Shuffled {
            order.arrange(&mut names, rng);
        }
        let mut edges = std::mem::take(&mut self.tree.edges);
        let ends = edges.iter_mut().map(|edge| &mut edge[..]);
        for vertices in ends.chain(self.sets.iter_mut().map(|set| &mut set[..])) {
            vertices.iter_mut().for_each(|vertex| *vertex = names[*vertex as usize - 1]);
            order.arrange(vertices, rng);
        }
        order.arrange(&mut edges, rng);
        self.tree = Tree::from_edges(edges);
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
