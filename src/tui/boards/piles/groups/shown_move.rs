//! The one winning move whose stones hint mode colours in a picture of groups.

use crate::theory::nim_sum;
use crate::tui::boards::scene::Scene;

/// It is made in the heap with the largest group that has no partner. That heap gives up its groups
/// of the odd sizes, but keeps enough of the largest to partner those that it lacks.
#[derive(Clone, Copy)]
pub struct ShownMove {
    pub heap: usize,
    size: u64,
    /// The sizes of the groups with no partner, added up.
    unpaired: u64,
}

impl ShownMove {
    /// Returns `None` unless hints are on, no move is chosen, and pairing off wins.
    pub fn of(scene: &Scene) -> Option<Self> {
        if !scene.traps || scene.chosen.is_some() || scene.nim_sum_misleads() {
            return None;
        }
        let sizes = scene.position.sizes();
        let unpaired = nim_sum(sizes.iter().copied());
        let largest = 1 << unpaired.checked_ilog2()?;
        let heap = sizes.iter().rposition(|size| size & largest != 0)?;
        Some(Self { heap, size: sizes[heap], unpaired })
    }

    /// How many stones it takes from a heap's `group`.
    pub fn takes_from(self, heap: usize, group: u64) -> u64 {
        if heap != self.heap || self.size & self.unpaired & group == 0 {
            0
        } else if self.unpaired < 2 * group {
            group - (self.unpaired & !self.size)
        } else {
            group
        }
    }
}

#[cfg(test)]
#[test]
fn the_coloured_stones_are_a_winning_take() {
    for sizes in (0..16 * 16 * 16u64).map(|index| [index / 256, index / 16 % 16, index % 16]) {
        let position = format!("nim {} {} {}", sizes[0], sizes[1], sizes[2]).parse().unwrap();
        let Some(shown) = ShownMove::of(&Scene { traps: true, ..Scene::of(&position) }) else {
            assert_eq!(nim_sum(sizes), 0);
            continue;
        };
        let taken = |heap| [1, 2, 4, 8].map(|it| shown.takes_from(heap, it)).iter().sum::<u64>();
        assert_eq!(nim_sum((0..3).map(|heap| sizes[heap] - taken(heap))), 0, "{position}");
    }
}
