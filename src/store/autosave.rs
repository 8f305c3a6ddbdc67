//! Keeps one game's file, and its share of the player's progress, up to date.

use std::sync::{Arc, Mutex, PoisonError};

use super::games::Slot;
use super::{Saved, Saver, Store};
use crate::coach::Event;
use crate::play::{Finish, Game, Record, Review};

/// How many of a game's mistakes come back as drills. The last ones are the simplest.
const MISTAKES_KEPT: usize = 3;

#[derive(Default, Clone)]
pub struct Autosave {
    /// Only the saving thread touches it.
    slot: Arc<Mutex<Option<Slot>>>,
    /// Only the newest record is written, when moves come faster than the disk takes them.
    pending: Arc<Mutex<Option<Record>>>,
    begun: bool,
    /// How the game stood when last saved, and how much of that is in this player's results.
    seen: Option<Finish>,
    counted: Option<Finish>,
}

impl Autosave {
    /// Goes on with a saved game: in its own file if that is in the store, else in a new one.
    pub fn resuming(saved: &Saved, store: &Store) -> Self {
        let slot = store.holds(&saved.slot).then(|| saved.slot.clone());
        let seen = saved.record.finish(&saved.end);
        let counted = slot.as_ref().and(seen);
        Self {
            slot: Arc::new(Mutex::new(slot)),
            pending: Arc::default(),
            begun: true,
            seen,
            counted,
        }
    }

    /// For a game that plays on from a point in another, and so has a file of its own.
    pub fn branching(game: &Game) -> Self {
        Self { seen: game.finish(), ..Self::default() }
    }

    /// Call after every change. Gives what the change adds to the player's progress, for the
    /// caller to note.
    pub fn save(&mut self, game: &Game, saver: &Saver) -> Vec<Event> {
        self.begun |= game.plies() > 0;
        if !self.begun {
            return Vec::new();
        }
        let (slot, pending) = (self.slot.clone(), self.pending.clone());
        *pending.lock().unwrap_or_else(PoisonError::into_inner) = Some(game.record().clone());
        saver.run(move |store| {
            let record = pending.lock().unwrap_or_else(PoisonError::into_inner).take();
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            record.map_or(Ok(()), |record| store.save_game(&mut slot, &record))
        });

        let is = game.finish();
        if std::mem::replace(&mut self.seen, is) == is {
            return Vec::new();
        }
        let was = std::mem::replace(&mut self.counted, is);
        let mistakes = is.map(|_| Review::of(game).to_practise).unwrap_or_default();
        let mistakes = mistakes.into_iter().rev().take(MISTAKES_KEPT).map(Event::Mistake);
        mistakes.chain([Event::Result { opponent: game.record().opponent, was, is }]).collect()
    }
}
