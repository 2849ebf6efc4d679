//! Keeps the cluster across an edit of its Services, which nothing here depends on.

use std::rc::Rc;

use super::Cluster;
use super::noted::Written;
use crate::api::{Kind, Object};
use crate::input::Reading;
use crate::store::{Key, system};

impl Cluster {
    /// Whether nothing has happened since `new`.
    pub fn is_at_start(&self) -> bool {
        self.now == 0 && self.applied == 0
    }

    /// What `new` would give for `reading`, if that takes no more than to store the Services anew.
    pub fn revised(mut self, reading: &Reading) -> Option<Self> {
        let objects: Vec<Rc<Object>> = reading.objects().cloned().collect();
        let former = self.written.objects();
        let is_alike = former.len() == objects.len()
            && former.iter().zip(&objects).all(|(old, new)| Rc::ptr_eq(old, new) || is_same_service(old, new));
        let keeps_same = self.kept.iter().map(Rc::as_ptr).eq(reading.kept().map(Rc::as_ptr));
        if !is_alike || !keeps_same || !self.is_at_start() || self.version != reading.version {
            return None;
        }
        self.store.replace_services(&objects)?;
        self.written = Written::new(objects).into();

        self.other_policies = super::other_policies::OtherPolicies::read(reading).into();
        self.seen = super::seen::Seen::of(&reading.transcript).into();
        Some(self)
    }
}

/// Its namespace counts as existing, its age sets the clock, and it may stand for one of the cluster's own objects.
fn is_same_service(old: &Object, new: &Object) -> bool {
    [old.kind, new.kind] == [Kind::Service; 2]
        && old.meta.namespace.value == new.meta.namespace.value
        && old.meta.created == new.meta.created
        && ![old, new].into_iter().any(|it| system::stands_for_dns(it) || system::is_api_servers(&Key::of(it)))
}
