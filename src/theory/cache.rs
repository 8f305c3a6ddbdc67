//! The tables of Grundy values computed so far, kept across moves and positions.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::error::SolveError;

/// Of one type. A long batch of different games must not fill the memory.
const MOST_KEPT: usize = 32;

/// The result of work that may be refused, shared by all who ask about it.
pub type Solved<T> = Result<Arc<T>, SolveError>;

/// Holds tables of any type, so that a game can keep its own without being named here.
///
/// Each position pays once for each table that it uses, even one that is there already. So what
/// was asked before saves time, but never decides what is refused.
#[derive(Default)]
pub struct Cache {
    shelves: FxHashMap<TypeId, Box<dyn Shelf>>,
    /// How many positions have been begun.
    position: u64,
}

struct Kept<T> {
    table: Option<Arc<T>>,
    cost: u64,
    /// The last position that paid the cost.
    paid_by: u64,
}

/// The tables of one type.
trait Shelf: Any + Send {
    fn count(&self) -> usize;
}

impl<K: Send + 'static, T: Send + Sync + 'static> Shelf for FxHashMap<K, Kept<T>> {
    fn count(&self) -> usize {
        self.len()
    }
}

impl Cache {
    /// Forgets the tables of which there are many. Strategies in use keep what they need.
    pub fn begin_a_position(&mut self) {
        self.position += 1;
        self.shelves.retain(|_, shelf| shelf.count() <= MOST_KEPT);
    }

    /// The table of type `T` that the key tells apart. It is made if there is none.
    pub fn table<K: Hash + Eq + Send + 'static, T: Send + Sync + 'static>(
        &mut self,
        key: K,
        budget: &mut Budget,
        make: impl FnOnce(&mut Budget) -> Result<T, SolveError>,
    ) -> Solved<T> {
        self.updated(key, budget, |table, budget| match table {
            Some(table) => Ok(Arc::clone(table)),
            None => Ok(table.insert(make(budget)?.into()).clone()),
        })
    }

    /// The same for a table that grows: `update` gets what there is, and gives what is needed.
    pub fn updated<K: Hash + Eq + Send + 'static, T: Send + Sync + 'static>(
        &mut self,
        key: K,
        budget: &mut Budget,
        update: impl FnOnce(&mut Option<Arc<T>>, &mut Budget) -> Solved<T>,
    ) -> Solved<T> {
        let empty = || Box::new(FxHashMap::<K, Kept<T>>::default()) as Box<dyn Shelf>;
        let shelf: &mut dyn Any =
            self.shelves.entry(TypeId::of::<(K, T)>()).or_insert_with(empty).as_mut();
        let shelf: &mut FxHashMap<K, Kept<T>> =
            shelf.downcast_mut().expect("a shelf is filed under its own type");
        let kept = shelf.entry(key).or_insert(Kept { table: None, cost: 0, paid_by: 0 });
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
