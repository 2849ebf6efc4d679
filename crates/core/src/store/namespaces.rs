//! Which namespaces exist, and what each holds.

use super::{Key, Store};
use crate::api::{Kind, Labels, Selector, keys};
use crate::source::Origin;

impl Store {
    /// Of every object but pods and nodes.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        let of_services = self.services.keys().chain(self.endpoints.keys()).chain(self.slices.keys());
        of_services.chain(self.workloads.keys()).chain(self.plain.keys()).chain(self.kept.keys())
    }

    /// For a namespace that is deleted, though the text names it.
    pub fn forget_namespace(&mut self, name: &str) {
        self.namespaces.remove(name);
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &str> {
        self.namespaces.iter().map(|name| name.as_str())
    }

    /// Every namespace has its name as a label. `None` if other labels decide, and the Namespace was not pasted.
    pub fn selects_namespace(&self, selector: &Selector, name: &str) -> Option<bool> {
        let pasted = self.object(&Key::new(Kind::Namespace, "", name)).filter(|namespace| !namespace.is_system);
        let mut labels = pasted.map(|namespace| Labels::clone(&namespace.meta.labels)).unwrap_or_default();
        labels.set(keys::NAMESPACE_NAME, name, Origin::Default);
        if pasted.is_some() { Some(selector.matches(&labels)) } else { selector.matches_some_of(&labels) }
    }

    pub fn has_namespace(&self, name: &str) -> bool {
        self.namespaces.contains(name)
    }
}
