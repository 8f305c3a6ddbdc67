//! Heaps on the screen. If a move can be made anywhere in a heap, the cursor moves along the heap
//! as the gap that the move would leave.

use super::heap_game::HeapGame;
use super::rules::{HeapCut, Heaps};
use crate::rules::{Board, Cut, Motion, MoveArgs, Piles, Place, Rules, Shape, step_through_pile};

impl<R: HeapGame> Board for Heaps<R> {
    fn shape(&self) -> Shape<'_> {
        let heaps = Piles::heaps(&self.sizes);
        Shape::Piles(Piles { kind: R::PILE, cut_anywhere: Self::CUTS_ANYWHERE, ..heaps })
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let (heap, cut) = match place {
            Place::InPile { pile, halves } if Self::CUTS_ANYWHERE && pile < self.pile_count() => (
                pile,
                self.cuts_near(pile, halves).min_by_key(|cut| cut.middle().abs_diff(halves))?,
            ),
            _ => place.take_from(&self.sizes).map(|(heap, take)| (heap, Cut { take, left: 0 }))?,
        };
        Some(HeapCut { heap, cut }.encode(R::FORM))
    }

    fn cut_of(&self, legal: MoveArgs) -> Option<Cut> {
        let HeapCut { heap, cut } = HeapCut::decode(legal, R::FORM);
        // A plain take is stored with `left` as 0, but is drawn at the right end of the heap.
        Some(if Self::CUTS_ANYWHERE { cut } else { Cut::off_the_end(self.sizes[heap], cut.take) })
    }

    fn mirror_of(&self, legal: MoveArgs) -> Option<MoveArgs> {
        let HeapCut { heap, cut } = HeapCut::decode(legal, R::FORM);
        let left = cut.right(self.sizes[heap]);
        (Self::CUTS_ANYWHERE && left != cut.left)
            .then(|| HeapCut { heap, cut: Cut { left, ..cut } }.encode(R::FORM))
    }

    fn sideways(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        if Self::CUTS_ANYWHERE {
            self.next_gap(HeapCut::decode(from, R::FORM), motion).encode(R::FORM)
        } else {
            step_through_pile(self, from, motion.reversed())
        }
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        self.rule.check_size(*sizes.iter().max()?).ok()?;
        Some(Self { rule: self.rule.clone(), sizes })
    }
}

impl<R: HeapGame> Heaps<R> {
    /// The legal cuts that are near the spot `halves` half stones from the left, or at either end
    /// of the heap. Mirror images are included. A huge heap has too many cuts to look at all.
    fn cuts_near(&self, heap: usize, halves: u64) -> impl Iterator<Item = Cut> {
        let size = self.sizes[heap];
        let takes: Vec<_> = self.rule.recurrence().cuts(size).map(|(take, _)| take).collect();
        let cuts = takes.into_iter().flat_map(move |take| {
            let (near, rest) = (halves.saturating_sub(take) / 2, size - take);
            let ends = [0, 1, rest.saturating_sub(1), rest];
            let lefts = (near.saturating_sub(2)..=near + 2).chain(ends);
            lefts.filter(move |&left| left <= rest).map(move |left| Cut { take, left })
        });
        cuts.filter(move |&cut| self.rule.check(size, cut).is_ok())
    }

    /// The next cut to the left or right. From the end of a heap, this goes on to the next heap.
    fn next_gap(&self, from: HeapCut, motion: Motion) -> HeapCut {
        let (leftwards, all_halves) = (motion.is_backwards(), 2 * self.sizes[from.heap]);
        let leap = if motion.is_far() { all_halves / Motion::FAR_STEPS } else { 0 };
        let middle = from.cut.middle();
        let halves =
            if leftwards { middle.saturating_sub(leap) } else { (middle + leap).min(all_halves) };
        let order = |cut: &Cut| (cut.middle(), cut.take);
        let nearest = |heap, halves, beyond: Option<(u64, u64)>| {
            let cuts = self.cuts_near(heap, halves);
            let cut = if leftwards {
                cuts.filter(|cut| beyond.is_none_or(|now| order(cut) < now)).max_by_key(order)
            } else {
                cuts.filter(|cut| beyond.is_none_or(|now| order(cut) > now)).min_by_key(order)
            };
            Some(HeapCut { heap, cut: cut? })
        };
        let count = self.pile_count();
        let mut others = (1..=count)
            .map(|turn| (from.heap + if leftwards { count - turn } else { turn }) % count);
        nearest(from.heap, halves, Some((halves, from.cut.take)))
            .or_else(|| others.find_map(|heap| nearest(heap, 0, None)))
            .unwrap_or(from)
    }
}
