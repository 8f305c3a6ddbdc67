//! What a session saves and scores, seen through a recorder that only remembers.

use std::cell::RefCell;
use std::rc::Rc;

use crate::explain::TipStep;
use crate::play::{
    Challenge, First, Game, GameResult, HintMode, Opponent, Player, Record, Recorder, Score,
    Session,
};
use crate::testing::game;

#[derive(Default)]
struct Kept {
    /// The last record of each game that was saved, in order.
    games: Vec<Record>,
    has_place: bool,
    scores: Vec<Score>,
    had_help_elsewhere: bool,
}

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Kept>>);

impl Recorder for Memory {
    fn save(&mut self, record: &Record, score: Option<Score>) {
        let kept = &mut *self.0.borrow_mut();
        if std::mem::replace(&mut kept.has_place, true) {
            kept.games.pop();
        }
        kept.games.push(record.clone());
        kept.scores.extend(score);
    }

    fn had_help_elsewhere(&self, _record: &Record) -> bool {
        self.0.borrow().had_help_elsewhere
    }

    fn start_another(&mut self) {
        self.0.borrow_mut().has_place = false;
    }
}

impl Memory {
    fn results(&self) -> Vec<GameResult> {
        self.0.borrow().scores.iter().map(|score| score.finish).collect()
    }

    fn moves_saved(&self) -> Vec<usize> {
        self.0.borrow().games.iter().map(|record| record.moves.len()).collect()
    }
}

fn start(text: &str, first: First) -> (Session, Memory) {
    let memory = Memory::default();
    (Session::start(game(text, Opponent::Perfect, first), memory.clone()), memory)
}

fn play(session: &mut Session, typed: &str) {
    session.play(typed.parse().unwrap());
    session.reply();
}

#[test]
fn a_game_is_saved_from_its_first_move_and_a_rematch_apart_from_it() {
    let (mut session, memory) = start("nim 1 2", First::You);
    session.toggle_hint_mode();
    assert_eq!(memory.moves_saved(), [0; 0]);
    play(&mut session, "2 2");
    session.swap_sides().unwrap();
    assert_eq!(memory.moves_saved(), [2]);
    session.reply();
    assert_eq!(memory.moves_saved(), [2, 1]);
    assert_eq!(memory.results(), [GameResult::Lost]);
    assert_eq!(memory.0.borrow().scores[0].mistakes, ["nim 1 2"]);
}

#[test]
fn every_kind_of_help_marks_the_win() {
    let helps: [fn(Session) -> Session; 6] = [
        |session| Session::start(session.game().clone().branched(), Memory::default()),
        |mut session| {
            session.ask_for_hint();
            (0..2).for_each(|_| session.swap_sides().unwrap());
            session
        },
        |session| session.with_hint_mode(HintMode::On),
        |mut session| {
            session.toggle_hint_mode();
            session.toggle_hint_mode();
            session
        },
        |mut session| {
            session.ask_for_hint();
            session
        },
        |mut session| {
            session.ask_for_tip(TipStep::WhoWins);
            session
        },
    ];
    for help in helps {
        let mut session = help(start("nim 2", First::You).0);
        play(&mut session, "1 2");
        assert_eq!(session.game().record().result, Some(GameResult::WonWithHelp));
    }
    let (mut unaided, memory) = start("nim 2", First::You);
    play(&mut unaided, "1 2");
    assert_eq!(memory.results(), [GameResult::Won]);
}

#[test]
fn sides_are_swapped_in_place_and_only_before_your_first_move() {
    let (mut session, memory) = start("nim 2 3", First::Computer);
    session.reply();
    assert_eq!(session.swap_sides(), Ok(()));
    play(&mut session, "2 1");
    assert!(session.swap_sides().is_err());
    assert_eq!((memory.moves_saved(), session.game().record().first), (vec![2], First::You));
}

#[test]
fn a_review_while_the_game_goes_on_marks_the_win() {
    let (mut session, memory) = start("nim 1 2", First::You);
    play(&mut session, "2 1");
    memory.0.borrow_mut().had_help_elsewhere = true;
    let last = session.game().position().moves().next().unwrap();
    session.play(last);
    assert_eq!(
        (memory.results(), session.game().record().hints),
        (vec![GameResult::WonWithHelp], true)
    );
}

#[test]
fn the_first_result_stands() {
    for (first, second, result) in
        [("1 2", "1 1", GameResult::Won), ("1 1", "1 2", GameResult::Lost)]
    {
        let (mut session, memory) = start("nim 2", First::You);
        play(&mut session, first);
        assert!(session.take_winner().is_some());
        session.undo().unwrap();
        let mut session = Session::resume(session.game().clone(), memory.clone());
        play(&mut session, second);
        assert_eq!((memory.results(), session.take_winner()), (vec![result], None));
        assert_eq!(memory.0.borrow().games[0].result, Some(result));
    }
}

#[test]
fn a_game_that_comes_finished_adds_nothing() {
    let (mut own, _) = start("nim 1", First::You);
    play(&mut own, "1 1");
    // One that was sent by someone else, and one that plays on from the end of a review.
    for open in [Session::resume, Session::start] {
        let elsewhere = Memory::default();
        let mut session = open(own.game().clone().branched(), elsewhere.clone());
        session.undo().unwrap();
        play(&mut session, "1 1");
        assert_eq!(elsewhere.results(), []);
    }
}

#[test]
fn two_people_take_turns_to_start() {
    let mut session = Session::start(game("nim 1", Opponent::Human, First::You), Memory::default());
    assert!(session.swap_sides().is_err());
    for winner in [Player::One, Player::Two, Player::One] {
        play(&mut session, "1 1");
        assert_eq!(session.take_winner(), Some(winner));
        session.swap_sides().unwrap();
    }
}

#[test]
fn a_challenge_has_its_sides_set_and_ignores_the_setting_for_hints() {
    let free = game("nim 2", Opponent::Perfect, First::You);
    let record =
        Record { challenge: Some(Challenge::Level("any".into())), ..free.record().clone() };
    let (game, memory) = (Game::new(record, free.strategy().clone()), Memory::default());
    let mut session = Session::start(game, memory.clone()).with_hint_mode(HintMode::On);
    assert!(session.swap_sides().is_err());
    play(&mut session, "1 2");
    assert_eq!(memory.results(), [GameResult::Won]);
}
