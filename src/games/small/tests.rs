//! The parts of a small game that Chomp does not use: independent piles, splits and options.

use std::collections::{HashMap, HashSet};

use super::Small;
use crate::i18n::Message;
use crate::rules::{
    Board, Cut, Definition, Ending, GameArgs, GameOption, MoveArgs, OptionKind, ParseError, Piles,
    Place, Rules, SmallGame, seeded_rng,
};
use crate::theory::{Budget, Cache, MexTable, MoveSink, Search, Solvable, SolveError, TableEntry};

/// A move `HEAP 0` takes one stone. A move `HEAP PARTS` splits a heap into that many equal heaps,
/// up to the option `parts=`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct EqualSplit {
    heaps: Vec<u64>,
    max_parts: u64,
}

impl SmallGame for EqualSplit {
    const NAME: &'static str = "split";
    const EXAMPLE: &'static [u64] = &[12, 9];
    const INDEPENDENT_PILES: bool = true;
    const OPTIONS: &'static [GameOption] =
        &[GameOption { name: "parts", kind: OptionKind::Number, example: "3" }];

    fn new(heaps: Vec<u64>) -> Result<Self, ParseError> {
        Ok(Self { heaps, max_parts: 5 })
    }

    fn board(&self) -> Piles<'_> {
        Piles { cut_anywhere: true, ..Piles::heaps(&self.heaps) }
    }

    fn legal_moves(&self) -> impl Iterator<Item = MoveArgs> {
        self.heaps.iter().enumerate().filter(|(_, size)| **size > 0).flat_map(|(heap, &size)| {
            let splits = (2..=self.max_parts).filter(move |parts| size % parts == 0);
            [0].into_iter().chain(splits).map(move |parts| MoveArgs::in_pile(heap, parts))
        })
    }

    fn apply(&mut self, legal: MoveArgs) {
        let (heap, size) = (legal.pile(), self.heaps[legal.pile()]);
        let pieces = match legal[1] {
            0 => vec![size - 1],
            parts => vec![size / parts; parts as usize],
        };
        self.heaps.splice(heap..=heap, pieces);
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        legal.to_string().into()
    }

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let max_parts = args.number("parts").unwrap_or(5);
        Ok(Self { max_parts, ..Self::new(args.heaps(None)?)? })
    }

    fn written_options(&self) -> Option<String> {
        Some(format!("parts={}", self.max_parts))
    }

    fn with_sizes(&self, heaps: Vec<u64>) -> Option<Self> {
        Some(Self { heaps, ..*self })
    }
}

fn game(heaps: &[u64]) -> Small<EqualSplit> {
    Small::new(EqualSplit::new(heaps.into()).unwrap())
}

/// The Grundy value and whether misère play is won, by plain recursion over whole positions.
fn brute_force(game: &EqualSplit, known: &mut HashMap<EqualSplit, (u64, bool)>) -> (u64, bool) {
    if let Some(&answer) = known.get(game) {
        return answer;
    }
    let options = Vec::from_iter(game.legal_moves().map(|legal| {
        let mut next = game.clone();
        next.apply(legal);
        next.heaps.retain(|&size| size > 0);
        next.heaps.sort_unstable();
        brute_force(&next, known)
    }));
    let mex = (0..).find(|&value| options.iter().all(|option| option.0 != value)).unwrap();
    let answer = (mex, options.is_empty() || options.iter().any(|option| !option.1));
    known.insert(game.clone(), answer);
    answer
}

#[test]
fn values_and_the_search_are_right_when_a_move_leaves_up_to_five_piles() {
    let (mut known, search) = (HashMap::new(), Search::new(Ending::Misere));
    for heaps in (0..=15).flat_map(|first| (0..=6).map(move |second| [first, second])) {
        let start = game(&heaps);
        let (value, wins_misere) = brute_force(&start.game, &mut known);
        let after = Vec::from_iter(
            start.moves().map(|each| (each, brute_force(&start.after(each).game, &mut known))),
        );

        let values = start.grundy_values(&mut Cache::default(), &mut Budget::standard()).unwrap();
        assert_eq!(values.value(&start), value, "{start}");
        if value != 0 {
            let mut wins = Vec::from_iter(after.iter().filter(|it| it.1.0 == 0).map(|it| it.0));
            wins.sort_unstable();
            assert_eq!(MoveSink::all(|sink| values.find_moves_that_xor(&start, value, sink)), wins);
        }

        let parts = [start];
        assert_eq!(search.is_won(&parts), wins_misere, "{}", parts[0]);
        assert_eq!(search.winning(&parts), Vec::from_iter(after.iter().map(|it| !it.1.1)));
    }
}

#[test]
fn tables_agree_with_brute_force_and_keep_the_options() {
    let spec = Small::new(EqualSplit { heaps: vec![1], max_parts: 3 }).table_spec();
    assert_eq!(spec.name, "split parts=3");
    let [normal, misere] = [Ending::Normal, Ending::Misere]
        .map(|ending| spec.table(ending, 16, &mut Budget::standard()).unwrap());
    for size in 0..=16 {
        let heap = EqualSplit { heaps: vec![size], max_parts: 3 };
        let (value, wins_misere) = brute_force(&heap, &mut HashMap::new());
        assert_eq!(normal.row(size), TableEntry::Value(value));
        assert_eq!(misere.row(size).outcome() == Some(crate::Outcome::Win), wins_misere);
    }
}

#[test]
fn a_move_is_placed_on_the_board_by_what_it_changes() {
    let (start, split) = (game(&[6, 6]), MoveArgs::new(&[2, 3]));
    assert_eq!((start.pile_of(split), start.cut_of(split)), (1, Some(Cut { take: 0, left: 2 })));
    assert_eq!(start.move_at(Place::InPile { pile: 1, halves: 4 }), Some(split));
    assert_eq!(start.after(split).to_string(), "split 6 2 2 2 parts=5");
}

#[test]
fn an_illegal_move_gets_a_cause_without_the_games_help() {
    let cause = |typed: &[u64]| game(&[6]).check_move(MoveArgs::new(typed)).unwrap_err().cause();
    assert_eq!(cause(&[1, 4]).to_string(), "the rules do not allow \"1 4\" in this position");
    assert_eq!(cause(&[1]).id(), Some("rules-wrong-form"));
}

#[test]
fn deals_vary_and_grow_with_the_level_and_are_not_split_to_pieces() {
    let mut dealt = HashSet::new();
    for seed in 0..20 {
        let [easy, hard] =
            [1, 9].map(|level| Small::<EqualSplit>::deal(level, &mut seeded_rng(seed, 0)));
        assert!(easy.has_move() && easy.size() < hard.size(), "{easy}, {hard}");
        // The example has two heaps, and one move splits a heap into four at most.
        assert!(hard.pile_count() <= 5 && !easy.sizes().contains(&0), "{easy}, {hard}");
        dealt.insert(hard.to_string());
    }
    assert!(dealt.len() > 10, "{dealt:?}");
}

#[test]
fn the_chart_to_mark_has_a_losing_position_to_find() {
    let chart = game(&[5]).for_marking(1, &mut seeded_rng(0, 0));
    let loses = |size| brute_force(&game(&[size]).game, &mut HashMap::new()).0 == 0;
    assert_eq!(chart.pile_count(), if (1..=8).any(loses) { 1 } else { 2 });
}

#[test]
fn a_game_that_cannot_count_its_positions_is_stopped_by_the_budget() {
    let huge = EqualSplit::new(vec![1_000_000]).unwrap();
    let result = MexTable::new(Ending::Normal).solve(&huge, &mut Budget::brief());
    assert_eq!(result.err(), Some(SolveError::OverBudget));
}
