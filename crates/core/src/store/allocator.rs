//! Hands out addresses and node ports that nothing else has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{API_SERVER_IP, Key, invent, system};
use crate::api::ip::{self, Family};
use crate::api::{Cause, Object, Rejection, Service};
use crate::source::{Field, Origin, Span, Text};

/// Draws before a range counts as used up.
const ATTEMPTS: usize = 200;

#[derive(Clone, Default)]
pub struct Allocator {
    /// Every address that was ever seen, so that none is invented twice.
    seen: FxHashSet<Text>,
    /// The same for those of Services, which can be handed out anew by themselves.
    seen_in_services: FxHashSet<Text>,
    /// Each with the place where its Service asks for it.
    cluster_ips: FxHashMap<Text, Option<Span>>,
    node_ports: FxHashMap<i64, Option<Span>>,
    /// A Service has asked for IPv6, so the cluster must have it.
    pub has_ipv6: bool,
}

fn held_ips(service: &Service) -> impl Iterator<Item = (Text, Option<Span>)> {
    // Neither `None` nor a poster's mask is an address.
    service
        .cluster_ips
        .iter()
        .filter(|held| ip::parse(held).is_some())
        .map(|held| (ip::canonical(held).into(), held.span()))
}

fn held_ports(service: &Service) -> impl Iterator<Item = Field<i64>> {
    let ports = service.ports.iter().filter_map(|port| port.node_port).chain(service.health_check_node_port);
    ports.filter(|_| service.has_node_ports())
}

impl Allocator {
    pub fn reserve(&mut self, ip: &Text) {
        self.seen.insert(ip.clone());
    }

    pub fn pod_ips(&mut self, id: &str) -> Vec<Field<Text>> {
        let pair = self.first_free(invent::pod_ips(id));
        self.seen.extend(pair.iter().map(|ip| ip.value.clone()));
        pair
    }

    pub fn system_pod_ips(&mut self) -> Vec<Field<Text>> {
        let pair = self.first_free(invent::system_pod_ips());
        self.seen.extend(pair.iter().map(|ip| ip.value.clone()));
        pair
    }

    fn first_free(&self, draws: impl Iterator<Item = [Text; 2]>) -> Vec<Field<Text>> {
        let is_free = |ip: &Text| !self.seen.contains(ip) && !self.seen_in_services.contains(ip);
        let free = draws.take(ATTEMPTS).find(|pair| pair.iter().all(&is_free));
        free.into_iter().flatten().map(|ip| Field::new(ip, Origin::Assumed)).collect()
    }

    /// Objects to an address or node port that `service` asks for and another Service has.
    pub fn clashes(&self, object: &Object, service: &Service) -> Vec<Rejection> {
        if object.evidence.is_admitted() {
            return Vec::new();
        }
        let spec = object.root.get("spec");
        let is_api_server = system::is_api_servers(&Key::of(object)) || object.meta.is_dump;
        for (position, (ip, _)) in held_ips(service).enumerate() {
            let cause = match self.cluster_ips.get(&ip) {
                _ if ip == API_SERVER_IP && !is_api_server => {
                    Cause::Invalid("is already allocated to the Service kubernetes, which every cluster has")
                }
                Some(&holder) => Cause::Allocated(holder),
                None => continue,
            };
            return match spec.get("clusterIPs").items().get(position).filter(|_| position > 0) {
                Some(written) => object.objection(written, "", cause),
                None => object.objection(spec, "clusterIP", cause),
            };
        }
        let ports = service.ports.iter().zip(spec.get("ports").items());
        let mut asked = ports
            .map(|(port, written)| (port.node_port, written, "nodePort"))
            .chain([(service.health_check_node_port, spec, "healthCheckNodePort")])
            .filter(|_| service.has_node_ports());
        let clash = asked.find_map(|(port, parent, key)| {
            Some(object.objection(parent, key, Cause::Allocated(*self.node_ports.get(&*port?)?)))
        });
        clash.unwrap_or_default()
    }

    /// Marks all that a Service has as taken.
    pub fn claim(&mut self, service: &Service) {
        let takes_any = service.is_headless() && service.selector.is_empty();
        self.has_ipv6 |= !takes_any && service.families.iter().any(|family| **family == Family::V6);
        self.seen_in_services.extend(held_ips(service).map(|(ip, _)| ip));
        self.cluster_ips.extend(held_ips(service));
        self.node_ports.extend(held_ports(service).map(|port| (*port, port.span())));
    }

    /// Whether a Service asked for an address that a pod might otherwise have drawn.
    pub fn has_service_among_pods(&self) -> bool {
        self.seen_in_services.iter().any(|ip| invent::is_in_pod_range(ip))
    }

    /// As if there had never been a Service.
    pub fn forget_services(&mut self) {
        *self = Self { seen: std::mem::take(&mut self.seen), ..Self::default() };
    }

    pub fn release(&mut self, service: &Service) {
        for (ip, _) in held_ips(service) {
            self.cluster_ips.remove(&ip);
        }
        for port in held_ports(service) {
            self.node_ports.remove(&*port);
        }
    }

    /// Gives a Service the addresses and node ports that it has left open. `id` is its `namespace/name`.
    pub fn complete(&mut self, id: &str, service: &mut Service) {
        if !service.is_headless() {
            let pair = self.first_free(invent::cluster_ips(id));
            self.seen_in_services.extend(pair.iter().map(|ip| ip.value.clone()));
            let open = service.families.iter().skip(service.cluster_ips.len());
            let drawn: Vec<_> = open.filter_map(|family| pair.get(usize::from(**family == Family::V6))).collect();
            service.cluster_ips.extend(drawn.into_iter().cloned());
        }
        self.claim(service);
        if service.has_node_ports() && service.allocates_node_ports {
            // One port number under two protocols shares a node port.
            let asked = service.ports.iter().rev().filter_map(|port| Some((*port.port, Some(port.node_port?))));
            let mut by_number: FxHashMap<_, _> = asked.collect();
            for (position, port) in service.ports.iter_mut().enumerate().filter(|(_, port)| port.node_port.is_none()) {
                port.node_port = *by_number.entry(*port.port).or_insert_with(|| self.node_port(id, position));
            }
        }
        if service.needs_health_check() && service.health_check_node_port.is_none() {
            service.health_check_node_port = self.node_port(id, service.ports.len());
        }
    }

    fn node_port(&mut self, id: &str, position: usize) -> Option<Field<i64>> {
        let port = invent::node_ports(id, position).find(|port| !self.node_ports.contains_key(port))?;
        self.node_ports.insert(port, None);
        Some(Field::new(port, Origin::Assumed))
    }
}

/// Carries over what the Service had been given, where its update leaves that open and still needs it.
pub fn inherit(service: &mut Service, former: &Service) {
    if !service.is_external_name() && service.cluster_ips.is_empty() {
        service.cluster_ips = former.cluster_ips.iter().take(service.families.len()).cloned().collect();
    }
    if service.has_node_ports() {
        let asked: FxHashSet<i64> = held_ports(service).map(|port| *port).collect();
        for port in service.ports.iter_mut().filter(|port| port.node_port.is_none()) {
            let held = former.ports.iter().find(|held| held.name() == port.name()).and_then(|held| held.node_port);
            port.node_port = held.filter(|held| !asked.contains(held));
        }
    }
    if service.needs_health_check() {
        service.health_check_node_port = service.health_check_node_port.or(former.health_check_node_port);
    }
}
