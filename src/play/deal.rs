//! Random starts that are worth playing.

use super::player::First;
use crate::i18n::{Message, msg};
use crate::position::{Position, PositionKind, Solver, Strategy};
use crate::rules::{Difficulty, Ending, Rng, seeded_rng};
use crate::theory::{Budget, Outcome, Search};

/// Some games have no lost start of a size at all. After this many draws, a winning move makes one.
const DRAWS_BEFORE_MAKING_A_LOSS: u32 = 100;
/// After this many draws, a game of one move each will do.
const DRAWS_BEFORE_ANY_LENGTH: u32 = 200;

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

/// A start that you can win when `first` starts.
pub fn deal_for(
    first: First,
    kind: PositionKind,
    size: DealSize,
    ending: Ending,
    seed: u64,
) -> Position {
    let wanted = Some(Outcome::win_if(first == First::You));
    // A seed must keep its deal, and that has always got smaller where one search of all the draws
    // would run long.
    let search = Search::new(Ending::Misere);
    let solve = |solver: &mut Solver, start: &Position| {
        if ending.is_misere() && !start.has_formula() {
            search.length(start.parts(), &mut Budget::brief()).ok()?;
        }
        solver.solve_for_a_seed(start, &mut Budget::standard()).ok()
    };
    let draw = |level, rng: &mut Rng| kind.deal(level, ending, rng);
    deal_solved_by(solve, size.level(), wanted, &mut seeded_rng(seed, 0), draw).0
}

/// Draws until a position is worth playing and has the `wanted` outcome, if one is given.
pub fn deal(
    level: Difficulty,
    wanted: Option<Outcome>,
    rng: &mut Rng,
    draw: impl Fn(Difficulty, &mut Rng) -> Position,
) -> (Position, Strategy) {
    let solve =
        |solver: &mut Solver, start: &Position| solver.solve(start, &mut Budget::brief()).ok();
    deal_solved_by(solve, level, wanted, rng, draw)
}

/// The level falls whenever `solve` finds a draw too slow.
fn deal_solved_by(
    solve: impl Fn(&mut Solver, &Position) -> Option<Strategy>,
    mut level: Difficulty,
    wanted: Option<Outcome>,
    rng: &mut Rng,
    draw: impl Fn(Difficulty, &mut Rng) -> Position,
) -> (Position, Strategy) {
    let mut solver = Solver::default();
    let mut draws = 0;
    loop {
        draws += 1;
        let mut position = draw(level, rng);
        let Some(strategy) = solve(&mut solver, &position) else {
            level = (level - 1).max(1);
            continue;
        };
        if draws > DRAWS_BEFORE_MAKING_A_LOSS
            && wanted == Some(Outcome::Loss)
            && let Some(&win) = strategy.first_wins(&position, 1).first()
        {
            position = position.after(win);
        }
        let fits = wanted.is_none_or(|wanted| wanted == strategy.outcome(&position))
            && !position.is_over();
        let lasts = || strategy.moves_left(&position).is_none_or(|left| left > 2);
        if fits && (draws > DRAWS_BEFORE_ANY_LENGTH || lasts()) {
            return (position, strategy);
        }
    }
}
