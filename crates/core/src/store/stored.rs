//! An object in the store, beside its typed content.

use crate::api::Slice;
use std::rc::Rc;

use crate::api::Object;

pub struct Stored<T> {
    /// As written.
    pub object: Rc<Object>,
    /// With what the store allocated for it.
    pub spec: Rc<T>,
    /// The simulated second of its creation. `None` is before time 0.
    pub born: Option<u32>,
}

impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        Self { object: self.object.clone(), spec: self.spec.clone(), born: self.born }
    }
}

impl Stored<Slice> {
    /// The controller made it while its Service still selected pods.
    pub fn is_abandoned(&self) -> bool {
        self.born.is_some() && self.spec.manager() == Slice::CONTROLLER
    }
}
