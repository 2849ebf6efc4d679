//! An Ingress controller on ports 80 and 443 of the first node.

use super::Addon;
use super::balancer::listed;
use crate::api::controllers::INGRESS_NGINX;
use crate::api::{Body, Kind, Object};
use crate::store::Key;
use crate::workloads::Cluster;
use crate::yaml::Node;

impl Cluster {
    pub(super) fn install_ingress_controller(&mut self) {
        let purpose = Key::new(Kind::Namespace, "", INGRESS_NGINX.name);
        let node = self.store.nodes().first().map(|node| node.name.clone());
        match node.filter(|_| self.runs(Addon::Ingress)) {
            Some(node) => {
                // As on minikube, or with a load balancer as on a cloud.
                let service_type = if self.runs(Addon::LoadBalancer) { "LoadBalancer" } else { "NodePort" };
                let manifests = include_str!("ingress.yaml").replace("SERVICE_TYPE", service_type);
                self.install(&purpose, &manifests.replace("FIRST_NODE", &format!("'{node}'")));
                self.serve_all(Kind::Service);
            }
            None => self.uninstall(&purpose),
        }
    }

    /// Whether the class of this Ingress is known to be ingress-nginx's. The add-on also takes one without a class.
    pub fn is_for_ingress_nginx(&self, ingress: &Object) -> bool {
        let Body::Ingress(spec) = &ingress.body else { return false };
        let class = match &spec.class {
            Some(name) => self.store.object(&Key::new(Kind::IngressClass, "", name)).map(|class| &**class),
            None if self.runs(Addon::Ingress) => return true,
            None => self.store.default_class(),
        };
        let Some(Body::Class(class)) = class.map(|class| &class.body) else { return false };
        INGRESS_NGINX.class_controllers.contains(&class.controller.as_str())
    }

    pub(super) fn address_ingress(&mut self, key: &Key) {
        let Some(object) = self.store.object(key) else { return };
        let Some(address) = self.store.nodes().first().and_then(|node| node.addresses.first()) else { return };
        let is_own = |entry: &Node| entry.get("ip").span().is_none() && entry.get("ip").str() == address.as_str();
        // An address that was pasted was seen, and so stays.
        if listed(object).iter().all(is_own) {
            let is_served = self.runs(Addon::Ingress) && self.is_for_ingress_nginx(object);
            let entries = is_served.then(|| Node::map().with("ip", address.as_str()));
            self.set_addresses(key, entries.into_iter().collect());
        }
    }
}
