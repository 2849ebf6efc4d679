//! ConfigMaps, Secrets and the other kinds that no controller here acts on.

use std::rc::Rc;

use super::{Key, Store};
use crate::api::kept::{self, Values};
use crate::api::{Kind, Object};
use crate::yaml::Node;

const ROOT_CERTIFICATE: &str = "kube-root-ca.crt";

impl Store {
    /// Stores those of the text. Of two with one name the later counts, as after `kubectl apply`.
    pub fn keep<'a>(&mut self, objects: impl Iterator<Item = &'a Rc<Object>>) {
        objects.for_each(|object| self.insert(&Key::of(object), object, None));
    }

    /// The name of the object of this kind that every namespace is given.
    pub fn given_name(kind: Kind) -> Option<&'static str> {
        match kind {
            Kind::ConfigMap => Some(ROOT_CERTIFICATE),
            Kind::ServiceAccount => Some("default"),
            _ => None,
        }
    }

    /// Such an object, without its header. It is stored only once someone changes it.
    pub fn given(&self, key: &Key) -> Option<Node> {
        if Self::given_name(key.kind) != Some(&key.name) || !self.has_namespace(&key.namespace) {
            return None;
        }
        let certificate = Node::map().with("ca.crt", "(the certificate of the cluster's authority)\n");
        Some(Node::map().with("data", (key.kind == Kind::ConfigMap).then_some(certificate)))
    }

    /// What a ConfigMap or a Secret holds now. `None` if there is none of this name.
    pub fn values(&self, key: &Key) -> Option<Values> {
        match self.object(key) {
            Some(object) => Some(kept::values(key.kind, &object.root)),
            None => self.given(key).map(|root| kept::values(key.kind, &root)),
        }
    }
}
