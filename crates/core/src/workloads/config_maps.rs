//! What pods read from ConfigMaps and Secrets.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Cluster;
use crate::api::kept::{self, Values};
use crate::api::{Body, Kind, ListenDirective, Object};
use crate::store::Key;

/// Each state that such an object has had, with the second in which it was changed or deleted.
pub type FormerValues = FxHashMap<Key, Vec<(u32, Rc<Object>)>>;

impl Cluster {
    pub fn listen_directives(&self, namespace: &str, config_map: &str) -> &[ListenDirective] {
        match self.store.object(&Key::new(Kind::ConfigMap, namespace, config_map)).map(|object| &object.body) {
            Some(Body::Kept(directives)) => directives,
            _ => &[],
        }
    }

    /// What a container that started in this second found there. `None` is before time 0.
    pub fn values_at(&self, key: &Key, started: Option<u32>) -> Option<Values> {
        let former = self.former_values.get(key).into_iter().flatten().find(|(until, _)| Some(*until) >= started);
        former.map(|(_, object)| kept::values(key.kind, &object.root)).or_else(|| self.store.values(key))
    }

    /// To be called before the object is changed or deleted.
    pub(super) fn remember_values(&mut self, key: &Key) {
        if let Some(object) = self.store.object(key).filter(|_| matches!(key.kind, Kind::ConfigMap | Kind::Secret)) {
            self.former_values.entry(key.clone()).or_default().push((self.now, object.clone()));
        }
    }
}
