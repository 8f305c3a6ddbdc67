//! Problem 25402: for each set of a tree's vertices, count the pairs that are joined by a path
//! inside the set.
//!
//! Once the tree is rooted, every edge leads from a vertex to its parent, so a query only needs to
//! check one edge for each vertex in its set.

mod cases;
mod generate;
mod tree;
mod union_find;

use super::case::Cases;
use super::error::Result;
use super::problem::Problem;
use super::report::{MAX_EXPLAINED, Report};
use super::statement::Statement;
use super::tokens::{MAX_ITEMS, TokenReader};
use crate::i18n::{join, msg};
use tree::Tree;
use union_find::UnionFind;

pub const PROBLEM: Problem = Problem {
    number: 25402,
    name: "tree-queries",
    summary: || msg!("judge-tree-summary"),
    statement: || Statement {
        task: msg!("statement-tree"),
        input: msg!("statement-tree-input"),
        output: msg!("statement-tree-output"),
        limits: msg!("statement-tree-limits"),
        sample: "4\n1 2\n2 3\n3 4\n2\n3 1 2 4\n3 2 3 4\n",
        note: msg!("statement-tree-note"),
    },
    solve,
    cases: Cases::of::<cases::TreeCase>(),
    game: None,
};

/// The buffers for answering a query, which are reused from one query to the next.
///
/// A large tree does not fit in the CPU cache. So the per-vertex tables are accessed only when
/// needed, and in tight loops where the cache misses can overlap.
struct Query {
    vertices: u64,
    chosen: Vec<u32>,
    /// A bit set of the chosen vertices.
    marks: Vec<u64>,
    /// The place in `chosen` of each vertex whose parent is chosen too, and that parent.
    edges: Vec<(u32, u32)>,
    /// For each chosen vertex, its place in `chosen`, counted from 1. Stale for the others.
    places: Vec<u32>,
    /// Holds places in `chosen` rather than vertices, so that its size follows the query and not
    /// the tree.
    groups: UnionFind,
}

impl Query {
    fn new(vertices: usize) -> Self {
        Self {
            vertices: vertices as u64,
            chosen: Vec::new(),
            marks: vec![0; vertices / 64 + 1],
            edges: Vec::new(),
            places: vec![0; vertices + 1],
            groups: UnionFind::default(),
        }
    }

    fn has(&self, vertex: u32) -> bool {
        self.marks[vertex as usize / 64] >> (vertex % 64) & 1 == 1
    }

    fn read(&mut self, tokens: &mut TokenReader, query: u64) -> Result<()> {
        for vertex in self.chosen.drain(..) {
            self.marks[vertex as usize / 64] = 0;
        }
        let size = tokens.number(|| msg!("judge-tree-query-size", query), 0..=self.vertices)?;
        for place in 1..=size {
            let vertex = tokens
                .number(|| msg!("judge-tree-query-vertex", place, size, query), 1..=self.vertices)?
                as u32;
            if self.has(vertex) {
                return Err(tokens.error(msg!("judge-tree-vertex-twice", query, vertex)));
            }
            self.marks[vertex as usize / 64] |= 1 << (vertex % 64);
            self.chosen.push(vertex);
        }
        Ok(())
    }

    fn count_pairs(&mut self, parents: &[u32]) -> u64 {
        let mut edges = std::mem::take(&mut self.edges);
        edges.clear();
        edges.extend((1..).zip(self.chosen.iter().map(|&vertex| parents[vertex as usize])));
        edges.retain(|&(_, parent)| self.has(parent));
        if !edges.is_empty() {
            (1..).zip(&self.chosen).for_each(|(place, &each)| self.places[each as usize] = place);
            edges.iter_mut().for_each(|(_, parent)| *parent = self.places[*parent as usize]);
        }
        self.groups.reset(self.chosen.len());
        let pairs = edges.iter().map(|&(child, parent)| self.groups.union(child, parent)).sum();
        self.edges = edges;
        pairs
    }

    /// Lists the connected groups that `count_pairs` found, each with its number of pairs.
    fn describe(&self) -> String {
        let mut groups = vec![Vec::new(); self.chosen.len() + 1];
        for (place, &vertex) in (1..).zip(&self.chosen) {
            groups[self.groups.find(place) as usize].push(vertex);
        }
        groups.retain(|group| !group.is_empty());
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_unstable();
        let pairs = |size: usize| size * (size - 1) / 2;
        let described =
            |group: &Vec<u32>| format!("{{{}}} {}", join(group, " "), pairs(group.len()));
        join(groups.iter().map(described), " + ")
    }
}

fn solve(tokens: &mut TokenReader, report: &mut Report) -> Result<()> {
    let parents = Tree::read(tokens, MAX_ITEMS)?.parents;
    let queries = tokens.number(|| msg!("judge-tree-queries"), 0..=MAX_ITEMS)?;
    let with_steps = report.explains() && introduce(&parents, report);
    let mut query = Query::new(parents.len() - 1);
    let (mut answers, mut rows) = (Vec::new(), Vec::new());
    for number in 1..=queries {
        query.read(tokens, number)?;
        let pairs = query.count_pairs(&parents);
        answers.push(pairs);
        if with_steps && rows.len() < MAX_EXPLAINED {
            rows.push([number.into(), pairs.into(), query.describe().into()]);
        }
    }
    if with_steps {
        let heading = [
            msg!("judge-tree-heading-query"),
            msg!("judge-tree-heading-pairs"),
            msg!("judge-tree-heading-groups"),
        ];
        report.table(heading, rows);
        if queries > MAX_EXPLAINED as u64 {
            report.say(msg!("judge-tree-first-queries", shown = MAX_EXPLAINED, queries));
        }
    }
    report.answer(answers, '\n');
    Ok(())
}

/// Explains the method, and shows the tree if it is small enough. Returns whether it was shown.
fn introduce(parents: &[u32], report: &mut Report) -> bool {
    report.say(msg!("judge-tree-method"));
    let small = report.has_room_for(parents.len() as u64 - 1, "vertices");
    if small {
        let rows = (1..parents.len()).filter_map(|parent| {
            let children = (1..parents.len()).filter(|&child| parents[child] as usize == parent);
            let children = join(children, " ");
            (!children.is_empty()).then(|| [parent.into(), children.into()])
        });
        report
            .table([msg!("judge-tree-heading-parent"), msg!("judge-tree-heading-children")], rows);
    }
    small
}
