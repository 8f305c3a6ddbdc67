//! Reads a tree and roots it, without recursion, since it may be one long path.

use super::groups::Groups;
use crate::judge::error::{InputError, Result};
use crate::judge::tokens::{MAX_ITEMS, Tokens};
use crate::words::msg;

struct Edge {
    ends: [u32; 2],
    line: u64,
}

/// The parent of each vertex from 1 to N. That of the root, vertex 1, is 0.
pub fn read_parents(tokens: &mut Tokens) -> Result<Vec<u32>> {
    let vertices = tokens.number(|| msg!("judge-tree-vertices"), 1..=MAX_ITEMS)?;
    // Nothing of size N is made before the edges are there to show that N is true.
    let (mut edges, all) = (Vec::new(), vertices - 1);
    for edge in 1..=all {
        let mut end =
            || tokens.number(|| msg!("judge-tree-edge-end", edge, edges = all), 1..=vertices);
        edges.push(Edge { ends: [end()? as u32, end()? as u32], line: tokens.line() });
    }
    root(&edges).ok_or_else(|| blame(&edges))
}

/// Plucks leaves until only the root is left; a cycle stops that. Each vertex keeps the XOR of
/// its neighbours in place of a list, for when one neighbour is left, that is its parent.
fn root(edges: &[Edge]) -> Option<Vec<u32>> {
    #[derive(Clone, Default)]
    struct Vertex {
        degree: u32,
        neighbours: u32,
    }
    let mut tree = vec![Vertex::default(); edges.len() + 2];
    for &Edge { ends: [a, b], .. } in edges {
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
fn blame(edges: &[Edge]) -> InputError {
    let mut groups = Groups::default();
    groups.reset(edges.len() + 1);
    let closing = edges.iter().find(|edge| groups.join(edge.ends[0], edge.ends[1]) == 0);
    let &Edge { ends: [a, b], line } = closing.expect("N - 1 edges without a cycle are a tree");
    let cause = if a == b { msg!("judge-tree-loop", a, b) } else { msg!("judge-tree-cycle", a, b) };
    InputError::on_line(line, cause)
}
