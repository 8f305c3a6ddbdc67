//! What there is to show of one pile: its stones, the move to come and the move just made.

use std::ops::Range;

use super::Scene;
use crate::rules::{Cut, Move, Part, Position};

pub struct Pile {
    pub part: usize,
    pub index: usize,
    pub size: u64,
    /// The previewed move. Unless the game splits heaps, stones go from the right end.
    pub cut: Option<Cut>,
    /// What the previewed move would leave, if it changes the pile.
    pub after: Option<(u64, Option<u64>)>,
    /// How many stones the last move took, and whether from the left end.
    pub gone: (u64, bool),
    /// The stones that the last move put here or rearranged.
    pub moved: Range<u64>,
    /// The stones that no move can take now.
    pub out_of_reach: u64,
    /// The winning moves, as places in half stones.
    pub stars: Vec<u64>,
}

/// A move's heap and cut, if it is made in this part and the game splits heaps.
fn split(position: &Position, part: usize, played: Move) -> Option<(usize, Cut)> {
    match &position.parts[part] {
        Part::Heaps(heaps) if heaps.rule.splits() && played.part() == part => {
            Some((heaps.heap_of(played.action), heaps.cut_of(played.action)))
        }
        _ => None,
    }
}

/// The winning moves in one pile.
pub fn wins_in<'a>(scene: &Scene<'a>, part: usize, pile: usize) -> impl Iterator<Item = Move> {
    let (wins, position) = (scene.wins.unwrap_or_default(), scene.position);
    // Moves sort by pile wherever a part can have many piles.
    let numbered = matches!(position.parts[part], Part::Heaps(_) | Part::Staircase(_));
    let key = move |(part, pile): (usize, usize)| (part, if numbered { pile } else { 0 });
    let first = wins.partition_point(|&win| key(position.pile_of(win)) < key((part, pile)));
    let near = wins[first..]
        .iter()
        .copied()
        .take_while(move |&win| key(position.pile_of(win)) == key((part, pile)));
    near.filter(move |&win| position.pile_of(win) == (part, pile))
}

impl Pile {
    pub fn new(scene: &Scene, part: usize, index: usize) -> Self {
        let game = &scene.position.parts[part];
        let size = game.stones()[index];
        let out_of_reach =
            if let Part::Fibonacci(game) = game { game.stones - game.limit } else { 0 };
        let mut pile = Self {
            part,
            index,
            size,
            cut: None,
            after: None,
            gone: (0, false),
            moved: 0..0,
            out_of_reach,
            stars: Vec::new(),
        };
        if let Some((chosen, after)) = &scene.chosen {
            pile.preview(split(scene.position, part, *chosen), &after.parts[part]);
        }
        if let Some((before, played)) = scene.last {
            pile.recall(split(before, part, played), &before.parts[part]);
        }
        for win in wins_in(scene, part, index) {
            if let Some((_, cut)) = split(scene.position, part, win) {
                pile.stars.extend([cut.middle(), 2 * size - cut.middle()]);
            } else {
                let take = match game {
                    Part::Heaps(_) | Part::Staircase(_) => win.action.number(1),
                    _ => win.action.number(index),
                };
                pile.stars.push(2 * (size - take));
            }
        }
        pile
    }

    fn preview(&mut self, split: Option<(usize, Cut)>, after: &Part) {
        match split {
            Some((heap, cut)) if heap == self.index => {
                let (left, right) = (cut.left, cut.right(self.size));
                self.cut = Some(cut);
                self.after = Some(if left > 0 && right > 0 {
                    (left, Some(right))
                } else {
                    (left + right, None)
                });
            }
            Some(_) => {}
            None => {
                let left = after.stones()[self.index];
                self.cut = (left < self.size).then(|| Cut { take: self.size - left, left });
                self.after = (left != self.size).then_some((left, None));
            }
        }
    }

    fn recall(&mut self, split: Option<(usize, Cut)>, before: &Part) {
        match split {
            Some((heap, cut)) => {
                let in_two = cut.left > 0 && cut.right(before.stones()[heap]) > 0;
                if self.index == heap {
                    self.gone = (cut.take, cut.left == 0);
                }
                if cut.take == 0 && in_two && (heap..=heap + 1).contains(&self.index) {
                    self.moved = 0..self.size;
                }
            }
            None => {
                let was = before.stones()[self.index];
                (self.gone, self.moved) = ((was.saturating_sub(self.size), false), was..self.size);
            }
        }
    }

    pub fn is_going(&self, stone: u64) -> bool {
        self.cut.is_some_and(|cut| (cut.left..cut.left + cut.take).contains(&stone))
    }

    /// `3`, or `2+4` after a split.
    pub fn after_text(&self) -> Option<String> {
        self.after
            .map(|(left, right)| right.map_or(left.to_string(), |right| format!("{left}+{right}")))
    }
}
