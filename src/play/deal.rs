//! Random starts that are worth playing.

use std::collections::HashMap;

use rand::RngExt;

use super::player::First;
use crate::games::{AnyGame, GameKind};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position, PositionKind};
use crate::rules::{Difficulty, Ending, Rng, pick, seeded_rng};
use crate::solver::{Solver, Strategy, seeded};
use crate::theory::{Budget, Outcome};

/// Some games have no lost start of the size that is asked for. After this many draws, the deal
/// therefore makes one, by playing a winning move in a won start.
const DRAWS_BEFORE_MAKING_A_LOSS: u32 = 100;
/// A start should last more than one move for each side. After this many draws, a shorter one is
/// accepted.
const DRAWS_BEFORE_ANY_LENGTH: u32 = 200;
/// From this level on, a random sum has three parts and not two.
const LEVEL_OF_THREE_PARTS: Difficulty = 7;

/// The sizes of deal that a player can ask for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DealSize {
    Small,
    #[default]
    Medium,
    Large,
}

impl DealSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    fn level(self) -> Difficulty {
        match self {
            Self::Small => 2,
            Self::Medium => 5,
            Self::Large => 9,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Small => msg!("play-deal-small"),
            Self::Medium => msg!("play-deal-medium"),
            Self::Large => msg!("play-deal-large"),
        }
    }
}

/// A random start that the person can win, given who moves first. The same seed always gives the
/// same start.
pub fn deal_for(
    first: First,
    kind: PositionKind,
    size: DealSize,
    ending: Ending,
    seed: u64,
) -> Position {
    let wanted = Some(Outcome::win_if(first == First::You));
    let draw = |level, rng: &mut Rng| random_position(kind, level, ending, rng);
    let (solve, mut solver) = (seeded::deal_solver(), Solver::default());
    let judge = |start: &Position| Some(Candidate::new(start, &solve(&mut solver, start)?));
    deal_judged_by(judge, size.level(), wanted, &mut seeded_rng(seed, 0), draw)
}

/// What a deal needs to know of a position that it has drawn.
#[derive(Clone, Copy)]
struct Candidate {
    outcome: Outcome,
    is_long: bool,
    /// The first winning move, and whether the lost position that it leaves is long.
    win: Option<(Move, bool)>,
}

impl Candidate {
    fn new(start: &Position, strategy: &Strategy) -> Self {
        let is_long =
            |position: &Position| strategy.moves_left(position).is_none_or(|left| left > 2);
        let win = strategy.first_wins(start, 1).pop().map(|win| (win, is_long(&start.after(win))));
        Self { outcome: strategy.outcome(start), is_long: is_long(start), win }
    }
}

/// Deals the positions of drills. Most draws are passed over, and the same ones come again and
/// again, so it remembers what it has found of each.
#[derive(Default)]
pub struct Dealer {
    solver: Solver,
    /// `None` for a position that takes too long to solve.
    candidates: HashMap<Position, Option<Candidate>>,
}

impl Dealer {
    /// Calls `draw` until it gives a position that is worth playing and, if `wanted` is given, has
    /// that outcome for the player to move.
    pub fn deal(
        &mut self,
        level: Difficulty,
        wanted: Option<Outcome>,
        rng: &mut Rng,
        draw: impl Fn(Difficulty, &mut Rng) -> Position,
    ) -> Position {
        let judge = |start: &Position| {
            *self.candidates.entry(start.clone()).or_insert_with(|| {
                let strategy = self.solver.solve_without_lengths(start, &mut Budget::brief());
                Some(Candidate::new(start, &strategy.ok()?))
            })
        };
        deal_judged_by(judge, level, wanted, rng, draw)
    }

    /// The strategy for a position that this has dealt.
    pub fn solve(&mut self, dealt: &Position) -> Strategy {
        let strategy = self.solver.solve_without_lengths(dealt, &mut Budget::unlimited());
        strategy.expect("it was solved when it was dealt")
    }
}

/// `judge` returns `None` for a draw that would take too long, and the next is then drawn one level
/// lower.
fn deal_judged_by(
    mut judge: impl FnMut(&Position) -> Option<Candidate>,
    mut level: Difficulty,
    wanted: Option<Outcome>,
    rng: &mut Rng,
    draw: impl Fn(Difficulty, &mut Rng) -> Position,
) -> Position {
    let mut draws = 0;
    loop {
        draws += 1;
        let mut position = draw(level, rng);
        let Some(Candidate { mut outcome, mut is_long, win }) = judge(&position) else {
            level = (level - 1).max(1);
            continue;
        };
        if draws > DRAWS_BEFORE_MAKING_A_LOSS
            && wanted == Some(Outcome::Loss)
            && let Some((win, leaves_a_long_game)) = win
        {
            (position, outcome, is_long) = (position.after(win), Outcome::Loss, leaves_a_long_game);
        }
        let fits = wanted.is_none_or(|wanted| wanted == outcome) && !position.is_over();
        if fits && (is_long || draws > DRAWS_BEFORE_ANY_LENGTH) {
            return position;
        }
    }
}

/// Any random position of this kind. It may be won or lost, or even over.
pub fn random_position(
    kind: PositionKind,
    level: Difficulty,
    ending: Ending,
    rng: &mut Rng,
) -> Position {
    if let PositionKind::Game(game) = kind {
        return Position::of(game.deal(level, rng), ending);
    }
    // The parts of a sum are different games, each at up to a third of the sum's level.
    let count = if level >= LEVEL_OF_THREE_PARTS { 3 } else { 2 };
    let mut parts: Vec<AnyGame> = Vec::new();
    while parts.len() < count {
        if let Some(&game) = pick(&GameKind::ALL[..seeded::GAMES_IN_DEALT_SUMS], rng)
            && parts.iter().all(|part| part.kind() != game)
        {
            let level = rng.random_range(1..=level.div_ceil(3));
            parts.push(game.deal(level, rng));
        }
    }
    Position::sum(parts, ending)
}
