//! Staircase Nim: move coins one stair down. From stair 1 they leave the game. A move is
//! `STAIR COINS`.

mod solution;

use std::fmt;

use rand::RngExt;

use crate::i18n::{Message, msg};
use crate::rules::{
    Board, Definition, Difficulty, Ending, GameArgs, IllegalMove, MAX_NUMBER, MoveArgs, ParseError,
    PileKind, Piles, Rng, Rules, Shape, Term, check_pile, require_legal, require_readable, total,
    two_piles_to_mark, write_sizes,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Staircase {
    /// The coins on each stair, from the lowest up.
    coins: Vec<u64>,
}

impl Staircase {
    fn new(coins: Vec<u64>) -> Result<Self, ParseError> {
        // The total is limited, and not just each stair, because all the coins may end up on one.
        let total = total(&coins);
        require_readable!(total <= MAX_NUMBER.into(), msg!("staircase-too-many", total));
        Ok(Self { coins })
    }
}

impl Rules for Staircase {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let &[number, coins] = typed.as_slice() else { return Err(self.wrong_form()) };
        check_pile(&self.coins, PileKind::Stair, number, coins)?;
        require_legal!(coins > 0, msg!("staircase-move-none"));
        Ok(typed)
    }

    fn apply(&mut self, legal: MoveArgs) {
        let (stair, coins) = (legal.pile(), legal[1]);
        self.coins[stair] -= coins;
        if stair > 0 {
            self.coins[stair - 1] += coins;
        }
    }

    fn moves_in(&self, stair: usize) -> u128 {
        self.coins[stair].into()
    }

    fn nth_move(&self, stair: usize, index: u128) -> MoveArgs {
        MoveArgs::in_pile(stair, index as u64 + 1)
    }

    /// The number of single steps that all the coins still have to go.
    fn size(&self) -> u128 {
        self.coins.iter().zip(1..).map(|(&coins, stair)| u128::from(coins) * stair).sum()
    }

    fn estimated_positions(&self) -> u64 {
        // A stair can come to hold its own coins and all those above it.
        let (mut above, mut positions) = (0, 1u64);
        for coins in self.coins.iter().rev() {
            above += coins;
            positions = positions.saturating_mul(above + 1);
        }
        positions
    }

    fn pile_count(&self) -> usize {
        self.coins.len()
    }

    fn pile_of(&self, legal: MoveArgs) -> usize {
        legal.pile()
    }
}

impl Board for Staircase {
    fn shape(&self) -> Shape<'_> {
        Shape::Piles(Piles { kind: PileKind::Stair, ..Piles::heaps(&self.coins) })
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        Self::new(sizes).ok().filter(|game| game.pile_count() > 0)
    }
}

impl Definition for Staircase {
    const NAME: &'static str = "staircase";

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        Self::new(args.at_least_one(msg!("staircase-expected"))?)
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let stairs = 2 + level / 2;
        Self { coins: (0..stairs).map(|_| rng.random_range(1..=3 + level / 2)).collect() }
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        two_piles_to_mark(self, level, rng)
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        match (legal[0], legal[1]) {
            (1, coins) => msg!("staircase-move-off", coins),
            (from, coins) => msg!("staircase-move", coins, from, to = from - 1),
        }
    }

    fn state_in_words(&self) -> Message {
        msg!("staircase-setting", coins = Message::first_few(&self.coins, ", "))
    }

    fn terms(&self, _ending: Ending) -> &'static [Term] {
        &[Term::NimSum]
    }
}

impl fmt::Display for Staircase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, Self::NAME, &self.coins)
    }
}
