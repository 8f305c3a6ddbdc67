//! Bouton's theorem: a position is lost exactly when the heaps' XOR, the nim-sum, is 0.

use std::sync::Arc;

use super::rules::{Nim, Take};
use super::values::OwnSizes;
use crate::games::heaps::unordered_choices;
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Listing, Rules};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, Mistake, MoveSink, Outcome, PileWorth,
    RowSource, Solvable, Solved, TableSpec, fit_in_groups, groups_of, nim_sum,
};

impl Solvable for Nim {
    fn values(&self, _cache: &mut Cache, _budget: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        Ok(Arc::new(OwnSizes))
    }

    fn tame_values(&self, _cache: &mut Cache, _budget: &mut Budget) -> MaybeTame<Self> {
        Ok(Some(Arc::new(OwnSizes)))
    }

    fn fewest_positions(&self) -> f64 {
        unordered_choices(self.heaps().iter().map(|size| size + 1))
    }

    fn formula(
        &self,
        ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        Some(Ok(Arc::new(Bouton(ending))))
    }

    fn table_spec(&self) -> TableSpec {
        one_heap_table(Self::NAME)
    }
}

/// The table of a game whose single pile is a Nim heap.
pub fn one_heap_table(name: &str) -> TableSpec {
    TableSpec::new(name, |ending, _last, _budget| {
        let outcome = move |size| Some(Outcome::win_if(Bouton(ending).wins_with(&[size])));
        Ok(if ending.is_misere() {
            RowSource::Outcomes(Box::new(outcome))
        } else {
            RowSource::Sizes
        })
    })
}

/// Solves Nim of any size, with this ending.
pub struct Bouton(pub Ending);

/// Misère Nim is normal Nim until at most one heap has more than one stone.
#[derive(Clone, Copy)]
pub(super) struct Endgame {
    pub singles: u64,
    pub big_heap: Option<usize>,
}

impl Bouton {
    pub(super) fn endgame(&self, heaps: &[u64]) -> Option<Endgame> {
        let mut big = (0..heaps.len()).filter(|&heap| heaps[heap] > 1);
        let big_heap = self.0.is_misere().then(|| big.next()).filter(|_| big.next().is_none())?;
        Some(Endgame { singles: heaps.iter().filter(|&&size| size == 1).count() as u64, big_heap })
    }

    fn wins_with(&self, heaps: &[u64]) -> bool {
        match self.endgame(heaps) {
            Some(Endgame { singles, big_heap }) => big_heap.is_some() || singles % 2 == 0,
            None => nim_sum(heaps.iter().copied()) != 0,
        }
    }

    /// A heap has one winning move at most.
    pub fn winning_takes<'a>(&self, game: &'a Nim) -> impl Iterator<Item = Take> + use<'a> {
        let (sum, endgame) = (OwnSizes.value(game), self.endgame(game.heaps()));
        game.heaps().iter().enumerate().filter_map(move |(heap, &size)| {
            let leave = match endgame {
                None => size ^ sum,
                // An odd number of single stones is what to leave.
                Some(Endgame { singles, big_heap }) if big_heap == Some(heap) => 1 - singles % 2,
                Some(Endgame { singles, big_heap: None }) if singles % 2 == 0 => 0,
                Some(_) => size,
            };
            (leave < size).then(|| Take { heap, stones: size - leave })
        })
    }

    /// Whether there is a simpler reason than the nim-sum: one heap, or two to copy between.
    /// Copying to the very end would lose in misère play.
    fn is_simple(&self, game: &Nim) -> bool {
        self.endgame(game.heaps()).is_some()
            || !self.0.is_misere() && game.standing().take(3).count() <= 2
    }

    /// The simplest reason that holds, outside the misère endgame.
    fn pairing_reason(&self, game: &Nim) -> Message {
        let sum = OwnSizes.value(game);
        match game.standing().count() {
            1 => msg!("nim-why-one-heap"),
            _ if self.is_simple(game) => msg!("nim-why-two-heaps", sum),
            _ if !fit_in_groups(game.heaps()) => msg!("nim-why-columns", sum),
            _ if sum == 0 => msg!("nim-why-paired"),
            _ => {
                let groups = Message::all_of(groups_of(sum));
                msg!("nim-why-unpaired", groups, sum)
            }
        }
    }

    fn largest_winning_take(&self, game: &Nim) -> Option<u64> {
        self.winning_takes(game).map(Take::stones).max()
    }
}

impl Formula<Nim> for Bouton {
    fn is_won(&self, game: &Nim) -> bool {
        self.wins_with(game.heaps())
    }

    fn find_wins(&self, game: &Nim, sink: &mut MoveSink<Take>) {
        self.winning_takes(game).for_each(|take| sink.push(take));
    }

    fn reason(&self, game: &Nim) -> Message {
        match self.endgame(game.heaps()) {
            Some(Endgame { big_heap: Some(heap), .. }) => msg!("nim-why-big-heap", heap = heap + 1),
            Some(Endgame { singles, .. }) if singles % 2 == 0 => {
                msg!("nim-why-even-singles", singles)
            }
            Some(Endgame { singles, .. }) => msg!("nim-why-odd-singles", singles),
            None => self.pairing_reason(game),
        }
    }

    fn picture_in_words(&self, game: &Nim) -> Option<Message> {
        (!self.is_simple(game) && fit_in_groups(game.heaps())).then(|| msg!("nim-why-split"))
    }

    fn where_to_look(&self, game: &Nim, win: Take) -> Option<Message> {
        Some(self.heap_to_look_at(game, win))
    }

    fn method(&self, game: &Nim, win: Take) -> Option<Message> {
        Some(self.what_to_leave(game, win))
    }

    fn mistake(&self, game: &Nim, played: Take) -> Option<Mistake> {
        Some(self.wrong_take(game, played))
    }

    fn trap(&self, game: &Nim) -> Option<Take> {
        self.regrouping_take(game)
    }

    /// The loser can always take one stone so that only a take of one answers it. Misère play
    /// saves a move, when the winner takes two stones at once to enter the endgame.
    fn moves_left(&self, game: &Nim) -> Option<u128> {
        let saved = u128::from(self.0.is_misere() && self.endgame(game.heaps()).is_none());
        let stones = game.size() - saved;
        Some(self.largest_winning_take(game).map_or(stones, |take| stones + 1 - u128::from(take)))
    }

    fn quickest_wins(&self, game: &Nim) -> Option<Vec<Take>> {
        let largest = self.largest_winning_take(game);
        Some(self.winning_takes(game).filter(|take| Some(take.stones) == largest).collect())
    }

    fn pile_value(&self, game: &Nim, heap: usize) -> Option<u64> {
        OwnSizes.pile_value(game, heap)
    }

    fn nim_sum(&self, game: &Nim) -> Option<u64> {
        Some(OwnSizes.value(game))
    }

    fn instead_of_the_nim_sum(&self, game: &Nim) -> Option<Message> {
        self.endgame(game.heaps()).map(|_| msg!("board-misere-ending"))
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Size
    }
}
