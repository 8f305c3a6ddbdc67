//! The tables of Grundy values computed so far, kept across moves and positions.

use std::any::{Any, TypeId};
use std::sync::Arc;

use rustc_hash::FxHashMap;

/// Of one type. A long batch of different games must not fill the memory.
const MOST_KEPT: usize = 32;

/// Holds tables of any type, so that a game can keep its own without being named here.
#[derive(Default)]
pub struct Cache(FxHashMap<TypeId, Box<dyn Shelf>>);

/// The tables of one type.
trait Shelf: Any + Send {
    fn count(&self) -> usize;
}

impl<K: Send + 'static, T: Send + Sync + 'static> Shelf for FxHashMap<K, Arc<T>> {
    fn count(&self) -> usize {
        self.len()
    }
}

impl Cache {
    /// The tables of type `T`, by whatever tells them apart.
    pub fn tables<K: Send + 'static, T: Send + Sync + 'static>(
        &mut self,
    ) -> &mut FxHashMap<K, Arc<T>> {
        let empty = || Box::new(FxHashMap::<K, Arc<T>>::default()) as Box<dyn Shelf>;
        let shelf: &mut dyn Any =
            self.0.entry(TypeId::of::<(K, T)>()).or_insert_with(empty).as_mut();
        shelf.downcast_mut().expect("a shelf is filed under its own type")
    }

    /// Forgets the tables of which there are many. Strategies in use keep what they need.
    pub fn trim(&mut self) {
        self.0.retain(|_, shelf| shelf.count() <= MOST_KEPT);
    }
}
