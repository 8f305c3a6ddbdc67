//! A tree, read and rooted without recursion, since it may be one long path.

use std::ops::Range;

use super::union_find::UnionFind;
use crate::i18n::msg;
use crate::judge::error::{InputError, Result};
use crate::judge::tokens::TokenReader;

/// A tree whose vertices are numbered from 1.
#[derive(Clone)]
pub struct Tree {
    /// The edges, in input order.
    pub edges: Vec<[u32; 2]>,
    /// The parent of each vertex. The root is vertex 1, and its parent is 0.
    pub parents: Vec<u32>,
}

impl Tree {
    pub fn read(tokens: &mut TokenReader, most_vertices: u64) -> Result<Self> {
        let vertices = tokens.number(|| msg!("judge-tree-vertices"), 1..=most_vertices)?;
        // Do not preallocate for N vertices, since the input may claim a huge N and then end.
        let (mut edges, mut lines, all) = (Vec::new(), Vec::new(), vertices - 1);
        for edge in 1..=all {
            let mut end =
                || tokens.number(|| msg!("judge-tree-edge-end", edge, edges = all), 1..=vertices);
            edges.push([end()? as u32, end()? as u32]);
            lines.push(tokens.line());
        }
        let parents = find_parents(&edges).ok_or_else(|| cycle_error(&edges, &lines))?;
        Ok(Self { edges, parents })
    }

    pub fn from_edges(edges: Vec<[u32; 2]>) -> Self {
        Self { parents: find_parents(&edges).expect("the edges were made as a tree"), edges }
    }

    pub fn vertices(&self) -> u32 {
        self.edges.len() as u32 + 1
    }

    /// Returns the tree without the vertices in `gone`. Each is merged into a neighbour, so that a
    /// path stays a path. The other vertices are renumbered in order, and at least one always
    /// remains.
    pub fn without(&self, gone: Range<u32>) -> Self {
        let mut groups = UnionFind::default();
        groups.reset(self.vertices() as usize);
        let renumbered =
            |vertex| if vertex < gone.start { vertex } else { vertex - gone.len() as u32 };
        // For the root of each merged set, the new number of its surviving vertex, if it has one.
        let mut stays: Vec<_> = (0..=self.vertices())
            .map(|vertex| (!gone.contains(&vertex)).then(|| renumbered(vertex)))
            .collect();
        let mut edges = Vec::new();
        for &[a, b] in &self.edges {
            match [a, b].map(|end| stays[groups.find(end) as usize]) {
                [Some(a), Some(b)] => edges.push([a, b]),
                [one, other] => {
                    groups.union(a, b);
                    stays[groups.find(a) as usize] = one.or(other);
                }
            }
        }
        Self::from_edges(edges)
    }
}

/// Returns the parent of each vertex, or `None` if the edges do not form a tree.
///
/// This removes leaves until only the root is left, which fails if there is a cycle. Each vertex
/// stores the XOR of its neighbours instead of a list: once it is a leaf, that value is its parent.
fn find_parents(edges: &[[u32; 2]]) -> Option<Vec<u32>> {
    #[derive(Clone, Default)]
    struct Vertex {
        degree: u32,
        neighbours: u32,
    }
    let mut tree = vec![Vertex::default(); edges.len() + 2];
    for &[a, b] in edges {
        for (end, other) in [(a, b), (b, a)] {
            tree[end as usize].degree += 1;
            tree[end as usize].neighbours ^= other;
        }
    }
    let is_leaf = |tree: &[Vertex], vertex: u32| vertex != 1 && tree[vertex as usize].degree == 1;
    let mut leaves: Vec<_> = (1..tree.len() as u32).filter(|&each| is_leaf(&tree, each)).collect();
    let mut removed = 0;
    while let Some(&leaf) = leaves.get(removed) {
        if !is_leaf(&tree, leaf) {
            // Its only neighbour was removed as a leaf, so the two are not connected to the root.
            return None;
        }
        let parent = tree[leaf as usize].neighbours;
        tree[parent as usize].degree -= 1;
        tree[parent as usize].neighbours ^= leaf;
        if is_leaf(&tree, parent) {
            leaves.push(parent);
        }
        removed += 1;
    }
    (removed == edges.len()).then(|| tree.iter().map(|vertex| vertex.neighbours).collect())
}

/// Creates the error for N - 1 edges that do not form a tree. Such edges must contain a cycle, and
/// the error names the edge that closes the first one.
fn cycle_error(edges: &[[u32; 2]], lines: &[u64]) -> InputError {
    let mut groups = UnionFind::default();
    groups.reset(edges.len() + 1);
    let closing = edges.iter().zip(lines).find(|&(&[a, b], _)| groups.union(a, b) == 0);
    let (&[a, b], &line) = closing.expect("N - 1 edges without a cycle are a tree");
    let cause = if a == b { msg!("judge-tree-loop", a, b) } else { msg!("judge-tree-cycle", a, b) };
    InputError::on_line(line, cause)
}
