//! Makes a whole game of a [`SmallGame`], by working out the full traits from its list of moves.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use rand::RngExt;

use crate::i18n::{Message, msg};
use crate::rules::{
    Board, Cut, Definition, Difficulty, Ending, GameArgs, GameOption, IllegalMove, MoveArgs,
    ParseError, Place, Rectangle, Rng, Rules, Shape, SmallGame, Term, one_pile_to_mark, pick,
    positions_below, positions_with_splits, require_readable, total, two_piles_to_mark,
    write_sizes,
};
use crate::theory::MexTable;

mod solution;
#[cfg(test)]
mod tests;

/// Showing a position lists its moves, and that cannot be refused as solving can. So a position
/// beyond either limit is refused when it is read.
const MAX_PIECES: u64 = 10_000;
const MAX_MOVES: usize = 100_000;

/// A position of the small game `G`.
#[derive(Debug, Clone)]
pub struct Small<G> {
    game: G,
    /// The moves in the order of the cursor: by pile, and in a pile from the smallest take up. They
    /// are listed when first needed.
    listed: OnceLock<Arc<[ListedMove]>>,
}

#[derive(Debug)]
struct ListedMove {
    args: MoveArgs,
    pile: usize,
    cut: Option<Cut>,
}

impl<G: SmallGame> Small<G> {
    fn new(game: G) -> Self {
        Self { game, listed: OnceLock::new() }
    }

    /// Checks a position that comes from outside against the limits.
    fn checked(game: G) -> Result<Self, ParseError> {
        let sizes = game.board().sizes;
        require_readable!(
            total(sizes).max(sizes.len() as u128) <= MAX_PIECES.into(),
            msg!(
                "notation-too-many-pieces",
                game = G::NAME,
                pile = game.board().kind,
                most = MAX_PIECES
            )
        );
        require_readable!(
            game.legal_moves().nth(MAX_MOVES).is_none(),
            msg!("notation-too-many-moves", game = G::NAME, most = MAX_MOVES)
        );
        Ok(Self::new(game))
    }

    fn sizes(&self) -> &[u64] {
        self.game.board().sizes
    }

    /// Drops the empty piles that a start would look odd with, if the game allows that. Unless the
    /// piles are independent their order may matter, so then only those at the end are dropped.
    fn without_empty_piles(self) -> Self {
        let mut sizes = self.sizes().to_vec();
        if G::INDEPENDENT_PILES {
            sizes.retain(|&size| size > 0);
        }
        while sizes.pop_if(|size| *size == 0).is_some() {}
        self.with_sizes(sizes).filter(Self::has_move).unwrap_or(self)
    }

    /// Finds out where a move is made by comparing the piles before and after it. It belongs to
    /// the first pile that it makes smaller.
    fn locate(&self, args: MoveArgs) -> ListedMove {
        let next = self.after(args);
        let (before, after) = (self.sizes(), next.sizes());
        let Some(pile) = before.iter().zip(after).position(|(before, after)| after < before) else {
            return ListedMove { args, pile: 0, cut: None };
        };
        let new_piles = after.len().saturating_sub(before.len());
        let kept: u64 = after[pile..=pile + new_piles].iter().sum();
        let cut = Cut { take: before[pile].saturating_sub(kept), left: after[pile] };
        ListedMove { args, pile, cut: Some(cut) }
    }

    fn moves_of(&self, pile: usize) -> &[ListedMove] {
        let listed = self.listed.get_or_init(|| {
            let mut listed = Vec::from_iter(self.game.legal_moves().map(|args| self.locate(args)));
            listed.sort_by_key(|each| (each.pile, each.cut.map(|cut| cut.take), each.args));
            listed.into()
        });
        let [start, end] = [pile, pile + 1].map(|pile| listed.partition_point(|it| it.pile < pile));
        &listed[start..end]
    }
}

impl<G: SmallGame> Rules for Small<G> {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let has_its_length = |legal: MoveArgs| legal.as_slice().len() == typed.as_slice().len();
        if self.game.legal_moves().any(|legal| legal == typed) {
            Ok(typed)
        } else if let Some(reason) = self.game.why_illegal(typed) {
            Err(IllegalMove::new(reason))
        } else if self.has_move() && !self.game.legal_moves().any(has_its_length) {
            Err(self.wrong_form())
        } else {
            Err(IllegalMove::new(msg!("rules-not-a-move", typed = typed.to_string())))
        }
    }

    fn apply(&mut self, legal: MoveArgs) {
        self.game.apply(legal);
        self.listed = OnceLock::new();
    }

    fn moves_in(&self, pile: usize) -> u128 {
        self.moves_of(pile).len() as u128
    }

    fn nth_move(&self, pile: usize, index: u128) -> MoveArgs {
        self.moves_of(pile)[index as usize].args
    }

    fn size(&self) -> u128 {
        total(self.sizes())
    }

    /// Without a count from the game this errs on the large side, so as not to start a long search.
    fn estimated_positions(&self) -> u64 {
        match self.game.count_positions() {
            Some(count) => count as u64,
            None => positions_below(self.sizes()).max(positions_with_splits(self.sizes())),
        }
    }

    fn pile_count(&self) -> usize {
        self.sizes().len()
    }

    fn pile_of(&self, legal: MoveArgs) -> usize {
        self.locate(legal).pile
    }

    fn pile_alone(&self, pile: usize) -> Option<Self> {
        if !G::INDEPENDENT_PILES {
            return None;
        }
        self.game.with_sizes(vec![self.sizes()[pile]]).map(Self::new)
    }

    fn has_move(&self) -> bool {
        self.game.legal_moves().next().is_some()
    }

    fn moves_before(&self, pile: usize, args: MoveArgs) -> u128 {
        self.moves_of(pile).iter().take_while(|each| each.args != args).count() as u128
    }
}

impl<G: SmallGame> Board for Small<G> {
    fn shape(&self) -> Shape<'_> {
        Shape::Piles(self.game.board())
    }

    /// A click chooses the smallest move that starts taking at the piece clicked on.
    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let Place::InPile { pile, halves } = place else { return None };
        let starts_there = |each: &&ListedMove| each.cut.is_some_and(|cut| cut.left == halves / 2);
        Some(self.moves_of(pile).iter().find(starts_there)?.args)
    }

    fn cut_of(&self, legal: MoveArgs) -> Option<Cut> {
        self.locate(legal).cut
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        if sizes.is_empty() {
            return None;
        }
        Self::checked(self.game.with_sizes(sizes)?).ok()
    }
}

impl<G: SmallGame> Definition for Small<G> {
    const NAME: &'static str = G::NAME;
    const OPTIONS: &'static [GameOption] = G::OPTIONS;
    const RECTANGLE: Option<Rectangle> =
        if G::READS_RECTANGLES { Some(Rectangle::Piles) } else { None };

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        Self::checked(G::read(args)?)
    }

    /// Plays random moves from the game's example until it has shrunk to a size that suits the
    /// level: about a quarter of it at level 1, and nearly all of it at level 9.
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let mut game = Self::new(G::new(G::EXAMPLE.to_vec()).expect("the example is a position"));
        let largest = game.size() * (u128::from(level) + 2) / 11;
        let least = rng.random_range(largest * 3 / 4..=largest);
        // Half of the deals may start with any move, so that a game whose moves only split gets
        // some variety. Later moves must take something and add no pile, or such a game would be
        // dealt as a row of single stones.
        let mut may_split = rng.random();
        loop {
            let shrinks =
                |it: &Self| it.size() < game.size() && it.pile_count() <= game.pile_count();
            let fits =
                |it: &Self| it.size() >= least && it.has_move() && (may_split || shrinks(it));
            let options = game.game.legal_moves().map(|legal| game.after(legal));
            match pick(&Vec::from_iter(options.filter(fits)), rng) {
                Some(next) => (game, may_split) = (next.clone(), false),
                None => return game.without_empty_piles(),
            }
        }
    }

    /// The chart has one pile, unless that would leave no losing size to find but 0.
    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        let table = MexTable::new(Ending::Normal);
        let mut small_piles = (1..=8).filter_map(|size| self.game.with_sizes(vec![size]));
        if !G::TABLE_OF_PAIRS && small_piles.any(|pile| table.entry(&pile).value == 0) {
            one_pile_to_mark(self, level, rng)
        } else {
            two_piles_to_mark(self, level, rng)
        }
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        self.game.move_phrase(legal)
    }

    fn terms(&self, _ending: Ending) -> &'static [Term] {
        if G::INDEPENDENT_PILES { &[Term::GrundyValue, Term::NimSum] } else { &[] }
    }
}

impl<G: SmallGame> fmt::Display for Small<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, G::NAME, self.sizes())?;
        self.game.written_options().map_or(Ok(()), |options| write!(f, " {options}"))
    }
}

// The list of moves is only a cache, so equality and hashing leave it out.

impl<G: PartialEq> PartialEq for Small<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl<G: Eq> Eq for Small<G> {}

impl<G: Hash> Hash for Small<G> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game.hash(state);
    }
}
