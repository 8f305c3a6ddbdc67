//! Memoised search of the whole game tree: for misère play, where values do not add up, and for
//! the length of small games.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::strategy::Theory;
use super::{Reason, Refusal, Wins, Work};
use crate::rules::{Part, Position};

// Memory is charged for as steps too, so that the budget bounds both.
const STEPS_PER_PIECE: u64 = 2000;
const STEPS_PER_OPTION: u64 = 150;
const STEPS_PER_STATE: u64 = 1000;
const STEPS_PER_LOOKUP: u64 = 50;
/// What is remembered from one position to the next.
const BYTES_KEPT: u128 = 200 << 20;

/// Stands for something that has a move and is played on its own: a heap, or another game.
type Piece = u32;

/// Clones share what has been found.
#[derive(Clone, Default)]
pub struct Search(Arc<Mutex<Memo>>);

#[derive(Default)]
struct Memo {
    pieces: Vec<Part>,
    numbers: FxHashMap<Part, Piece>,
    /// What each move of a piece leaves of it, once asked for.
    options: Vec<Option<Vec<[Option<Piece>; 2]>>>,
    /// The moves left in each sorted set of pieces. Who makes the last move follows from it.
    lengths: FxHashMap<Box<[Piece]>, u32>,
    bytes: u128,
}

/// A state whose moves are being tried.
#[derive(Default)]
struct Visit {
    state: Box<[Piece]>,
    slot: usize,
    option: usize,
    quickest_win: Option<u32>,
    longest: u32,
}

fn is_won(length: u32, misere: bool) -> bool {
    (length % 2 == 1) != misere
}

/// Makes `next` the sorted state in which one piece has given way to what a move left of it.
fn replace(next: &mut Vec<Piece>, state: &[Piece], slot: usize, option: [Option<Piece>; 2]) {
    next.clear();
    next.extend_from_slice(state);
    next.remove(slot);
    for left in option.into_iter().flatten() {
        next.insert(next.partition_point(|&other| other < left), left);
    }
}

impl Memo {
    fn hold(&mut self, bytes: u128, work: &Work) -> Result<(), Refusal> {
        work.foresee(0, self.bytes + bytes)?;
        self.bytes += bytes;
        Ok(())
    }

    fn add_pieces(
        &mut self,
        part: Part,
        state: &mut Vec<Piece>,
        work: &mut Work,
    ) -> Result<(), Refusal> {
        if let Part::Heaps(heaps) = &part
            && heaps.sizes.len() > 1
        {
            let mut heaps =
                heaps.sizes.iter().map(|&size| Part::Heaps(heaps.with_sizes(vec![size])));
            return heaps.try_for_each(|heap| self.add_pieces(heap, state, work));
        }
        work.spend(part.piles() as u64 * 5)?;
        if let Some(&piece) = self.numbers.get(&part) {
            state.push(piece);
        } else if part.has_move() {
            work.spend(STEPS_PER_PIECE + 100 * part.piles() as u64)?;
            self.hold(300 + 16 * part.piles() as u128, work)?;
            state.push(self.pieces.len() as Piece);
            self.numbers.insert(part.clone(), self.pieces.len() as Piece);
            self.pieces.push(part);
            self.options.push(None);
        }
        Ok(())
    }

    fn options(&mut self, piece: Piece, work: &mut Work) -> Result<&[[Option<Piece>; 2]], Refusal> {
        if self.options[piece as usize].is_none() {
            let part = self.pieces[piece as usize].clone();
            let count: u128 = (0..part.piles()).map(|pile| part.move_count(pile)).sum();
            work.foresee(count * u128::from(STEPS_PER_OPTION), 0)?;
            self.hold(count * 16, work)?;
            let (mut options, mut left) = (Vec::with_capacity(count as usize), Vec::new());
            for action in part.actions() {
                work.spend(STEPS_PER_OPTION)?;
                let mut next = part.clone();
                next.play(action).expect("the move came from the rules");
                self.add_pieces(next, &mut left, work)?;
                options.push([left.pop(), left.pop()]);
            }
            self.options[piece as usize] = Some(options);
        }
        Ok(self.options[piece as usize].as_deref().unwrap_or_default())
    }

    /// The pieces in the order of their moves.
    fn pieces_of(&mut self, position: &Position, work: &mut Work) -> Result<Vec<Piece>, Refusal> {
        let mut pieces = Vec::new();
        for part in &position.parts {
            self.add_pieces(part.clone(), &mut pieces, work)?;
        }
        Ok(pieces)
    }

    /// For each move of a position that has been visited, in order, whether it wins.
    fn winning(&mut self, position: &Position) -> Result<Vec<bool>, Refusal> {
        let pieces = self.pieces_of(position, &mut Work::unlimited())?;
        let (mut state, mut next, mut winning) = (pieces.clone(), Vec::new(), Vec::new());
        state.sort_unstable();
        for piece in pieces {
            for &option in self.options[piece as usize].iter().flatten() {
                replace(&mut next, &state, state.partition_point(|&other| other < piece), option);
                winning.push(!is_won(self.lengths[&next[..]], position.misere));
            }
        }
        Ok(winning)
    }

    /// Keeps its own stack, since a game may be millions of moves long.
    fn length(&mut self, position: &Position, work: &mut Work) -> Result<u32, Refusal> {
        let mut next = self.pieces_of(position, work)?;
        next.sort_unstable();
        if let Some(&length) = self.lengths.get(&next[..]) {
            return Ok(length);
        }
        let mut stack = vec![Visit { state: next[..].into(), ..Visit::default() }];
        let mut length = 0;
        while let Some(visit) = stack.last_mut() {
            let Some(&piece) = visit.state.get(visit.slot) else {
                length = visit.quickest_win.unwrap_or(visit.longest);
                self.lengths.insert(std::mem::take(&mut visit.state), length);
                stack.pop();
                continue;
            };
            let Some(&option) = self.options(piece, work)?.get(visit.option) else {
                // Equal pieces have equal moves.
                visit.slot = visit.state.partition_point(|&other| other <= piece);
                visit.option = 0;
                continue;
            };
            work.spend(STEPS_PER_LOOKUP + 2 * visit.state.len() as u64)?;
            replace(&mut next, &visit.state, visit.slot, option);
            if let Some(&after) = self.lengths.get(&next[..]) {
                if !is_won(after, position.misere) {
                    visit.quickest_win =
                        Some(visit.quickest_win.unwrap_or(u32::MAX).min(after + 1));
                }
                visit.longest = visit.longest.max(after + 1);
                visit.option += 1;
            } else {
                work.spend(STEPS_PER_STATE + 60 * next.len() as u64)?;
                self.hold(100 + 4 * next.len() as u128, work)?;
                stack.push(Visit { state: next[..].into(), ..Visit::default() });
            }
        }
        Ok(length)
    }
}

impl Search {
    fn memo(&self) -> MutexGuard<'_, Memo> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn bytes(&self) -> u128 {
        self.memo().bytes
    }

    /// Starts afresh when much is held. Strategies in use keep what they need.
    pub fn trim(&mut self) {
        if self.bytes() > BYTES_KEPT {
            *self = Self::default();
        }
    }

    /// Visits everything that can follow, so that all of it is then answered at once.
    pub fn length(&self, position: &Position, work: &mut Work) -> Result<u32, Refusal> {
        self.memo().length(position, work)
    }

    pub fn length_if_small(&self, position: &Position) -> Option<u128> {
        let spread = position.parts.iter().map(|part| part.spread()).fold(1, u64::saturating_mul);
        if spread > 5000 || position.size() > 100 {
            return position.is_over().then_some(0);
        }
        self.moves_left(position)
    }
}

impl Theory for Search {
    fn is_won(&self, position: &Position) -> bool {
        let length = self.length(position, &mut Work::unlimited());
        is_won(length.expect("solving the start visited this position"), position.misere)
    }

    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        // A cell of a chart may not follow from the start, and so may still need its visit.
        let winning = self
            .length(position, &mut Work::unlimited())
            .and_then(|_| self.memo().winning(position));
        let moves = position.moves().zip(winning.expect("solving the start visited this position"));
        let mut found: Vec<_> = moves.filter_map(|(each, wins)| wins.then_some(each)).collect();
        found.sort_unstable();
        wins.push_all(found.iter().copied(), found.len() as u128);
    }

    fn reason(&self, _position: &Position) -> Reason {
        Reason::Searched
    }

    fn moves_left(&self, position: &Position) -> Option<u128> {
        self.length(position, &mut Work::unlimited()).ok().map(u128::from)
    }

    fn effort(&self, position: &Position) -> u128 {
        (position.move_count() + 10) * position.piles().count() as u128
    }

    fn knows_chart(&self) -> bool {
        false
    }
}
