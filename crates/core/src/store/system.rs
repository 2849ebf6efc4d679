//! The objects that every cluster has. What the paste shows of one outranks it.

use std::rc::Rc;

use super::{Key, Store};
use crate::api::{Kind, Object, event_tree};
use crate::source::{Span, Version};

pub const API_SERVER_IP: &str = "10.96.0.1";
/// Where kubeadm and kind put the cluster's DNS.
pub const CLUSTER_DNS_IP: &str = "10.96.0.10";
pub const DNS_NAMESPACE: &str = "kube-system";
pub const DNS_SERVICE: &str = "kube-dns";
pub const DNS_LABEL: (&str, &str) = ("k8s-app", "kube-dns");

thread_local! {
    static OBJECTS: Vec<Rc<Object>> = decode();
}

fn decode() -> Vec<Rc<Object>> {
    let list = event_tree(include_str!("system.yaml")).expect("system.yaml is YAML");
    let object = |root: &crate::yaml::Node| {
        let kind = Kind::of(root).expect("system.yaml has only kinds that are served");
        Rc::new(Object { is_system: true, ..Object::decode(kind, root.clone(), Span::NOWHERE, Version::default()) })
    };
    list.items().iter().map(object).collect()
}

/// The API server writes these again as soon as one is deleted.
pub fn is_api_servers(key: &Key) -> bool {
    matches!(key.kind, Kind::Service | Kind::Endpoints | Kind::EndpointSlice)
        && (key.namespace.as_str(), key.name.as_str()) == ("default", "kubernetes")
}

/// Whether a pasted object is the cluster's DNS, or is in the way of the assumed one.
pub fn stands_for_dns(object: &Object) -> bool {
    let has_label = object.pod_template().is_some_and(|(labels, _)| labels.value(DNS_LABEL.0) == Some(DNS_LABEL.1));
    let name = &object.meta.name;
    let is_named = name.starts_with(DNS_SERVICE) || name.starts_with("coredns") && object.pod_template().is_some();
    object.meta.namespace.as_str() == DNS_NAMESPACE && (has_label || is_named)
        || object.kind == Kind::Service && object.root.at("spec.clusterIP").str() == CLUSTER_DNS_IP
}

impl Store {
    /// Adds those that `pasted` leaves out, and returns the workloads among them.
    pub fn add_system_objects(&mut self, pasted: &[Rc<Object>]) -> Vec<Key> {
        let shows_dns = pasted.iter().any(|object| stands_for_dns(object));
        let shows_api_server = pasted.iter().any(|object| is_api_servers(&Key::of(object)));
        let mut workloads = Vec::new();
        for object in OBJECTS.with(Vec::clone) {
            let key = Key::of(&object);
            let is_shown = match key.kind {
                _ if key.namespace == DNS_NAMESPACE => shows_dns,
                Kind::Endpoints | Kind::EndpointSlice => shows_api_server,
                _ => false,
            };
            if !is_shown && self.admit(&object, None).is_ok() && key.kind == Kind::Deployment {
                workloads.push(key);
            }
        }
        self.has_system_dns = !shows_dns;
        workloads
    }
}
