//! A load balancer that gives each Service an address of its own, as MetalLB or a cloud does.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addon;
use crate::api::controllers::INGRESS_NGINX;
use crate::api::ip::{self, Family};
use crate::api::{Body, Object};
use crate::source::Text;
use crate::store::{Key, invent};
use crate::workloads::Cluster;
use crate::yaml::Node;

#[derive(Clone, Default)]
pub struct Leases {
    /// One address of each family.
    held: FxHashMap<Key, [Text; 2]>,
    taken: FxHashSet<Text>,
}

impl Leases {
    /// An object keeps its addresses for as long as it needs any.
    pub fn of(&mut self, key: &Key) -> Option<[Text; 2]> {
        if !self.held.contains_key(key) {
            let mut draws = invent::balancer_ips(&format!("{}/{}", key.namespace, key.name));
            let pair = draws.find(|[address, _]| !self.taken.contains(address))?;
            self.taken.insert(pair[0].clone());
            self.held.insert(key.clone(), pair);
        }
        self.held.get(key).cloned()
    }

    /// Whether it held any.
    pub fn end(&mut self, key: &Key) -> bool {
        self.held.remove(key).is_some_and(|[address, _]| self.taken.remove(&address))
    }

    pub fn has(&self, key: &Key) -> bool {
        self.held.contains_key(key)
    }
}

impl Cluster {
    /// Whether this Service has its address from the add-on, and not from the paste.
    pub fn is_balanced(&self, key: &Key) -> bool {
        self.addons.leases.has(key)
    }

    pub(super) fn balance(&mut self, key: &Key) {
        let object = self.store.object(key);
        // A Gateway's proxy has its address from the Gateway controller.
        if object.is_some_and(|object| object.is_system && key.namespace != INGRESS_NGINX.name) {
            return;
        }
        let object = object.filter(|_| self.runs(Addon::LoadBalancer));
        // A Service with a class waits for the load balancer of that name.
        let is_wanted = object.is_some_and(|object| {
            matches!(&object.body, Body::Service(service) if service.is_balancer())
                && object.root.at("spec.loadBalancerClass").is_null()
                && (self.is_balanced(key) || listed(object).is_empty())
        });
        if is_wanted {
            self.give_addresses(key);
        } else if self.addons.leases.end(key) {
            self.set_addresses(key, Vec::new());
        }
    }

    /// Returns the first of them.
    pub(super) fn give_addresses(&mut self, key: &Key) -> Option<Text> {
        let object = self.store.object(key)?.clone();
        let Body::Service(service) = &object.body else { return None };
        let asked = object.root.at("spec.loadBalancerIP").scalar();
        let drawn = self.addons.leases.of(key)?;
        let addresses: Vec<Text> = match ip::parse(&asked) {
            Some(_) => vec![asked],
            None => service.families.iter().map(|family| drawn[usize::from(**family == Family::V6)].clone()).collect(),
        };
        let mode = self.behaviour.reports_ip_mode.then_some("VIP");
        let entry = |address: &Text| Node::map().with("ip", address.as_str()).with("ipMode", mode);
        self.set_addresses(key, addresses.iter().map(entry).collect());
        addresses.into_iter().next()
    }

    /// Writes `status.loadBalancer` of a Service or an Ingress.
    pub(super) fn set_addresses(&mut self, key: &Key, entries: Vec<Node>) {
        let balancer = Node::map().with("ingress", Node::list_or_null(entries));
        self.store.amend(key, |object| {
            object.root = object.root.clone().with("status", Node::map().with("loadBalancer", balancer));
        });
    }
}

pub fn listed(object: &Object) -> &[Node] {
    object.root.at("status.loadBalancer.ingress").items()
}
