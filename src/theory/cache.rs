//! The tables of Grundy values computed so far, kept across moves and positions.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::error::SolveError;

/// How many tables of one type are kept, so that a long batch of different games cannot fill the
/// memory.
const MAX_KEPT: usize = 32;

/// A shared table or formula, or the reason why it could not be made.
pub type Solved<T> = Result<Arc<T>, SolveError>;

/// Holds tables of any type, so that a game can keep its own without being named here.
///
/// A position is charged the full cost of each table that it uses, even one that is already here.
/// The cache therefore saves time, but whether a position is refused never depends on what was
/// asked before it.
#[derive(Default)]
pub struct Cache {
    maps: FxHashMap<TypeId, Box<dyn TableMap>>,
    /// The serial number of the position being solved.
    position: u64,
}

struct CachedTable<T> {
    table: Option<Arc<T>>,
    cost: u64,
    /// The serial number of the last position that was charged `cost`, so that none pays twice.
    paid_by: u64,
}

/// A map of all the cached tables of one type, with that type erased.
trait TableMap: Any + Send {
    fn count(&self) -> usize;
}

impl<K: Send + 'static, T: Send + Sync + 'static> TableMap for FxHashMap<K, CachedTable<T>> {
    fn count(&self) -> usize {
        self.len()
    }
}

impl Cache {
    /// Starts charging for a new position, and drops any type of table that has grown too numerous.
    /// A strategy that uses a dropped table keeps its own reference to it.
    pub fn begin_a_position(&mut self) {
        self.position += 1;
        self.maps.retain(|_, map| map.count() <= MAX_KEPT);
    }

    /// Returns the table of type `T` for `key`, and calls `make` if it is not cached yet.
    pub fn table<K: Hash + Eq + Send + 'static, T: Send + Sync + 'static>(
        &mut self,
        key: K,
        budget: &mut Budget,
        make: impl FnOnce(&mut Budget) -> Result<T, SolveError>,
    ) -> Solved<T> {
        self.get_or_extend(key, budget, |table, budget| match table {
            Some(table) => Ok(Arc::clone(table)),
            None => Ok(table.insert(make(budget)?.into()).clone()),
        })
    }

    /// Like [`Self::table`], for a table that can grow. `update` is handed the cached table, if
    /// any. It must create or extend that as needed, and return it.
    pub fn get_or_extend<K: Hash + Eq + Send + 'static, T: Send + Sync + 'static>(
        &mut self,
        key: K,
        budget: &mut Budget,
        update: impl FnOnce(&mut Option<Arc<T>>, &mut Budget) -> Solved<T>,
    ) -> Solved<T> {
        let empty = || Box::new(FxHashMap::<K, CachedTable<T>>::default()) as Box<dyn TableMap>;
        let map: &mut dyn Any =
            self.maps.entry(TypeId::of::<(K, T)>()).or_insert_with(empty).as_mut();
        let map: &mut FxHashMap<K, CachedTable<T>> =
            map.downcast_mut().expect("each map is stored under its own type");
        let kept = map.entry(key).or_insert(CachedTable { table: None, cost: 0, paid_by: 0 });
        if std::mem::replace(&mut kept.paid_by, self.position) != self.position {
            budget.reuse(kept.cost)?;
        }
        let before = budget.spent();
        let table = update(&mut kept.table, budget);
        if kept.table.is_some() {
            kept.cost += budget.spent() - before;
        }
        table
    }
}
