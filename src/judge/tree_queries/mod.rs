//! 25402: for each set of a tree's vertices, the pairs joined by a path inside the set.
//! Every edge leads from a vertex to its parent, so a query looks at one edge per vertex.

mod groups;
mod tree;

use super::report::SMALL;
use super::{MAX_ITEMS, Problem, Report, Result, Tokens};
use crate::text::join;
use groups::Groups;

pub const PROBLEM: Problem = Problem {
    number: 25402,
    name: "tree-queries",
    summary: "How many pairs in a set of vertices are joined inside it?",
    solve,
    game: None,
};

/// One query at a time, in memory that is used again. A large tree does not fit the processor's
/// cache, so its tables are read in tight loops, where the waits overlap, and only when needed.
struct Query {
    vertices: u64,
    chosen: Vec<u32>,
    /// One bit a vertex: whether it is chosen.
    marks: Vec<u64>,
    /// The place in `chosen` of each vertex whose parent is chosen too, and that parent.
    edges: Vec<(u32, u32)>,
    /// For each chosen vertex, its place in `chosen`, counted from 1. Stale for the others.
    places: Vec<u32>,
    /// Of places, not of vertices, so that a small query stays small.
    groups: Groups,
}

impl Query {
    fn new(vertices: usize) -> Self {
        Self {
            vertices: vertices as u64,
            chosen: Vec::new(),
            marks: vec![0; vertices / 64 + 1],
            edges: Vec::new(),
            places: vec![0; vertices + 1],
            groups: Groups::default(),
        }
    }

    fn has(&self, vertex: u32) -> bool {
        self.marks[vertex as usize / 64] >> (vertex % 64) & 1 == 1
    }

    fn read(&mut self, tokens: &mut Tokens, query: u64) -> Result<()> {
        for vertex in self.chosen.drain(..) {
            self.marks[vertex as usize / 64] = 0;
        }
        let size = tokens.number(format_args!("the size K of query {query}"), 0..=self.vertices)?;
        for place in 1..=size {
            let vertex = tokens.number(
                format_args!("vertex {place} of {size} in query {query}"),
                1..=self.vertices,
            )? as u32;
            if self.has(vertex) {
                return Err(tokens.error(format!("query {query} names vertex {vertex} twice")));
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
        let pairs = edges.iter().map(|&(child, parent)| self.groups.join(child, parent)).sum();
        self.edges = edges;
        pairs
    }

    /// The groups that were counted, and the pairs in each.
    fn describe(&self) -> String {
        let mut groups = vec![Vec::new(); self.chosen.len() + 1];
        for (place, &vertex) in (1..).zip(&self.chosen) {
            groups[self.groups.leader(place) as usize].push(vertex);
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

fn solve(tokens: &mut Tokens, report: &mut Report) -> Result<()> {
    let parents = tree::read_parents(tokens)?;
    let queries = tokens.number("the number of queries Q", 0..=MAX_ITEMS)?;
    let with_steps = report.explains() && introduce(&parents, report);
    let mut query = Query::new(parents.len() - 1);
    let (mut answers, mut rows) = (Vec::new(), Vec::new());
    for number in 1..=queries {
        query.read(tokens, number)?;
        let pairs = query.count_pairs(&parents);
        answers.push(pairs);
        if with_steps && rows.len() < SMALL {
            rows.push([number.to_string(), pairs.to_string(), query.describe()]);
        }
    }
    if with_steps {
        report.table(["query", "pairs", "groups, each with its pairs"], rows);
        if queries > SMALL as u64 {
            report.say(format!("Steps are shown for the first {SMALL} of the {queries} queries."));
        }
    }
    report.answer(answers, '\n');
    Ok(())
}

/// Tells the method and shows the tree, and says whether that was small enough.
fn introduce(parents: &[u32], report: &mut Report) -> bool {
    report.say(
        "Root the tree at vertex 1. In each query, join every chosen vertex to its parent if \
         that is chosen too. A group of s vertices then holds s(s-1)/2 pairs.",
    );
    let small = report.has_room_for(parents.len() as u64 - 1, "vertices");
    if small {
        let rows = (1..parents.len()).filter_map(|parent| {
            let children = (1..parents.len()).filter(|&child| parents[child] as usize == parent);
            Some([parent.to_string(), join(children, " ")]).filter(|row| !row[1].is_empty())
        });
        report.table(["parent", "children"], rows);
    }
    small
}
