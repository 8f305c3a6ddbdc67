//! What a session saves and scores, seen through a recorder that only remembers.

use std::cell::RefCell;
use std::rc::Rc;

use crate::play::{Finish, First, HintMode, Opponent, Record, Recorder, ScoreChange, Session};
use crate::position::TipStep;
use crate::testing::game;

#[derive(Default)]
struct Kept {
    /// The last record of each game that was saved, in order.
    games: Vec<Record>,
    has_place: bool,
    changes: Vec<ScoreChange>,
}

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Kept>>);

impl Recorder for Memory {
    fn save(&mut self, record: &Record, change: Option<ScoreChange>) {
        let kept = &mut *self.0.borrow_mut();
        if std::mem::replace(&mut kept.has_place, true) {
            kept.games.pop();
        }
        kept.games.push(record.clone());
        kept.changes.extend(change);
    }

    fn had_the_game(&self) -> bool {
        self.0.borrow().has_place
    }

    fn start_another(&mut self) {
        self.0.borrow_mut().has_place = false;
    }
}

impl Memory {
    fn results(&self) -> Vec<(Option<Finish>, Option<Finish>)> {
        self.0.borrow().changes.iter().map(|change| (change.was, change.is)).collect()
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
    assert_eq!(memory.results(), [(None, Some(Finish::Lost))]);
    assert_eq!(memory.0.borrow().changes[0].mistakes, ["nim 1 2"]);
}

#[test]
fn every_kind_of_help_marks_the_win() {
    let helps: [fn(Session) -> Session; 4] = [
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
        let (session, memory) = start("nim 2", First::You);
        play(&mut help(session), "1 2");
        assert_eq!(memory.results(), [(None, Some(Finish::WonWithHelp))]);
    }
    let (mut unaided, memory) = start("nim 2", First::You);
    play(&mut unaided, "1 2");
    assert_eq!(memory.results(), [(None, Some(Finish::Won))]);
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
fn an_undo_takes_back_only_a_result_that_was_counted() {
    let (mut own, memory) = start("nim 1", First::You);
    play(&mut own, "1 1");
    let finished = || own.game().clone();
    Session::resume(finished(), memory.clone()).undo().unwrap();
    assert_eq!(memory.results(), [(None, Some(Finish::Won)), (Some(Finish::Won), None)]);

    // A game that was sent by someone else, and one that plays on from a review.
    for open in [Session::resume, Session::start] {
        let elsewhere = Memory::default();
        let mut session = open(finished(), elsewhere.clone());
        session.reply();
        assert_eq!(elsewhere.results(), []);
        session.undo().unwrap();
        assert_eq!(elsewhere.results(), [(None, None)]);
    }
}
