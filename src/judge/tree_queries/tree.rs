//! A tree, read and rooted without recursion, since it may be one long path.

use std::ops::Range;

use super::groups::Groups;
use crate::i18n::msg;
use crate::judge::error::{InputError, Result};
use crate::judge::tokens::Tokens;

/// Its vertices are numbered from 1.
#[derive(Clone)]
pub struct Tree {
    /// As the input lists them.
    pub edges: Vec<[u32; 2]>,
    /// The parent of each vertex. That of the root, vertex 1, is 0.
    pub parents: Vec<u32>,
}

impl Tree {
    pub fn read(tokens: &mut Tokens, most_vertices: u64) -> Result<Self> {
        let vertices = tokens.number(|| msg!("judge-tree-vertices"), 1..=most_vertices)?;
        // Nothing of size N is made before the edges are there to show that N is true.
        let (mut edges, mut lines, all) = (Vec::new(), Vec::new(), vertices - 1);
        for edge in 1..=all {
            let mut end =
                || tokens.number(|| msg!("judge-tree-edge-end", edge, edges = all), 1..=vertices);
            edges.push([end()? as u32, end()? as u32]);
            lines.push(tokens.line());
        }
        let parents = root(&edges).ok_or_else(|| blame(&edges, &lines))?;
        Ok(Self { edges, parents })
    }

    pub fn from_edges(edges: Vec<[u32; 2]>) -> Self {
        Self { parents: root(&edges).expect("the edges were made as a tree"), edges }
    }

    pub fn vertices(&self) -> u32 {
        self.edges.len() as u32 + 1
    }

    /// Each vertex that goes is merged into a neighbour, so that a path stays a path. The rest
    /// close ranks, and keep their order. One vertex is always left.
    pub fn without(&self, gone: Range<u32>) -> Self {
        let mut groups = Groups::default();
        groups.reset(self.vertices() as usize);
        // For the leader of each group, the one vertex of it that stays.
        let mut stays: Vec<_> = (0..=self.vertices())
            .map(|vertex| match vertex {
                _ if gone.contains(&vertex) => None,
                _ if vertex < gone.start => Some(vertex),
                _ => Some(vertex - gone.len() as u32),
            })
            .collect();
        let mut edges = Vec::new();
        for &[a, b] in &self.edges {
            match [a, b].map(|end| stays[groups.leader(end) as usize]) {
                [Some(a), Some(b)] => edges.push([a, b]),
                [one, other] => {
                    groups.join(a, b);
                    stays[groups.leader(a) as usize] = one.or(other);
                }
            }
        }
        Self::from_edges(edges)
    }
}

/// Plucks leaves until only the root is left; a cycle stops that. Each vertex keeps the XOR of
/// its neighbours in place of a list, for when one neighbour is left, that is its parent.
fn root(edges: &[[u32; 2]]) -> Option<Vec<u32>> {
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
    let mut plucked = 0;
    while let Some(&leaf) = leaves.get(plucked) {
        if !is_leaf(&tree, leaf) {
            // Its last neighbour went first, so the two were cut off from the root.
            return None;
        }
        let parent = tree[leaf as usize].neighbours;
        tree[parent as usize].degree -= 1;
        tree[parent as usize].neighbours ^= leaf;
        if is_leaf(&tree, parent) {
            leaves.push(parent);
        }
        plucked += 1;
    }
    (plucked == edges.len()).then(|| tree.iter().map(|vertex| vertex.neighbours).collect())
}

/// N - 1 edges that are no tree hold a cycle. This names the edge that closes the first.
fn blame(edges: &[[u32; 2]], lines: &[u64]) -> InputError {
    let mut groups = Groups::default();
    groups.reset(edges.len() + 1);
    let closing = edges.iter().zip(lines).find(|&(&[a, b], _)| groups.join(a, b) == 0);
    let (&[a, b], &line) = closing.expect("N - 1 edges without a cycle are a tree");
    let cause = if a == b { msg!("judge-tree-loop", a, b) } else { msg!("judge-tree-cycle", a, b) };
    InputError::on_line(line, cause)
}
