//! The IPv4 rules that kube-proxy writes on one node, as recorded from 1.34. `topology` chooses their endpoints.

use std::collections::BTreeMap;
use std::net::IpAddr;

use data_encoding::BASE32;
use sha2::{Digest, Sha256};

use super::backends::listed;
use super::frontend::{self, Frontend, Via};
use super::topology::{Scope, choose};
use crate::api::ip::{self, Family};
use crate::api::{ServicePort, TrafficPolicy, keys};
use crate::endpoints::Services;
use crate::source::{Field, Text};
use crate::store::ClusterNode;

/// The range from which assumed pods have their addresses.
const POD_RANGE: &str = "10.244.0.0/16";
const MASQUERADE: &str = "KUBE-MARK-MASQ";
const REJECT: &str = "REJECT --reject-with icmp-port-unreachable";
const TO_THIS_NODE: &str = "-m addrtype --dst-type LOCAL";
const BY_CLIENT: &str = "--mask 255.255.255.255 --rsource";

pub struct Table {
    pub name: &'static str,
    /// The kernel's own chains, in its order.
    pub built_in: &'static [&'static str],
    /// Each rule is what follows `-A CHAIN`.
    pub chains: BTreeMap<String, Vec<String>>,
}

impl Table {
    /// Each line of `fixed` is a chain's name, and then a rule of it if it has one.
    fn new(name: &'static str, built_in: &'static [&'static str], fixed: &str) -> Self {
        let chains = built_in.iter().map(|chain| (chain.to_string(), Vec::new())).collect();
        let mut table = Self { name, built_in, chains };
        for line in fixed.lines() {
            let (chain, rule) = line.split_once(' ').unzip();
            table.chains.entry(chain.unwrap_or(line).into()).or_default().extend(rule.map(String::from));
        }
        table
    }

    fn add(&mut self, chain: &str, rule: String) {
        self.chains.entry(chain.into()).or_default().push(rule);
    }

    /// In the order in which iptables prints them.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let others = self.chains.keys().map(String::as_str).filter(|name| !self.built_in.contains(name));
        self.built_in.iter().copied().chain(others)
    }
}

/// The tables `filter` and `nat`.
pub fn tables(services: &Services, node: &ClusterNode) -> [Table; 2] {
    let mut filter = Table::new("filter", &["INPUT", "FORWARD", "OUTPUT"], include_str!("iptables_filter.txt"));
    let mut nat =
        Table::new("nat", &["PREROUTING", "INPUT", "OUTPUT", "POSTROUTING"], include_str!("iptables_nat.txt"));
    for (state, service) in frontend::proxied(services) {
        if state.object().is_some_and(|object| object.meta.labels.find(keys::PROXY_NAME).is_some()) {
            continue;
        }
        let frontend = Frontend { state, service, via: Via::ClusterIp, span: None, port: None };
        for port in service.ports.iter().filter_map(|port| ProxiedPort::new(frontend, port, node)) {
            port.catch(&mut filter, &mut nat);
            port.lead_in(&mut nat);
            port.spread(&mut nat);
        }
    }
    let last = comment("kubernetes service nodeports; NOTE: this must be the last rule in this chain");
    nat.add("KUBE-SERVICES", format!("! -d 127.0.0.0/8 {last} {TO_THIS_NODE} -j KUBE-NODEPORTS"));
    [filter, nat]
}

fn comment(text: &str) -> String {
    format!("-m comment --comment \"{text}\"")
}

/// The chain that picks an endpoint under one traffic policy.
struct Picker {
    chain: String,
    /// Each as `IP:PORT`. There are none if no traffic follows this policy.
    endpoints: Vec<String>,
}

/// One port of a Service, as one node sees it.
struct ProxiedPort<'a> {
    frontend: Frontend<'a>,
    port: &'a ServicePort,
    node: &'a ClusterNode,
    /// `NAMESPACE/SERVICE:PORT`.
    name: String,
    protocol: String,
    cluster_ip: &'a str,
    external_ips: Vec<&'a str>,
    balancer_ips: Vec<&'a str>,
    node_port: Option<i64>,
    /// On any node.
    has_endpoints: bool,
    cluster: Picker,
    local: Picker,
}

impl<'a> ProxiedPort<'a> {
    /// `None` for a Service without an IPv4 address.
    fn new(frontend: Frontend<'a>, port: &'a ServicePort, node: &'a ClusterNode) -> Option<Self> {
        let Frontend { state, service, .. } = frontend;
        let is_v4 = |address: &&str| ip::parse(address).is_some_and(|address| address.is_ipv4());
        let v4 = |list: &'a [Field<Text>]| list.iter().map(|address| address.as_str()).filter(is_v4);
        let is_balanced = |address: &&str| {
            let held = ip::parse(address).and_then(|address| frontend::holds(state, service, address));
            held.is_some_and(|(via, _)| via == Via::LoadBalancer)
        };
        let balanced = state.object()?.root.at("status.loadBalancer.ingress").items().iter();
        let suffix = if port.name().is_empty() { String::new() } else { format!(":{}", port.name()) };
        let name = format!("{}/{}{suffix}", state.namespace, state.name);
        let protocol = port.protocol.as_str().to_ascii_lowercase();
        let listed = listed(state, port, Family::V4);
        let chosen = |scope| {
            let backends = choose(&state.cluster, &listed, scope).backends;
            let mut all: Vec<_> = backends.iter().map(|it| ip::with_port(&it.endpoint.address.ip, it.port)).collect();
            all.sort();
            all
        };
        let picker = |kind, scope| Picker { chain: chain(kind, &[&name, &protocol]), endpoints: chosen(scope) };
        let mut own = Self {
            frontend,
            port,
            node,
            cluster_ip: v4(&service.cluster_ips).next()?,
            external_ips: v4(&service.external_ips).collect(),
            balancer_ips: balanced.map(|entry| entry.get("ip").str()).filter(is_v4).filter(is_balanced).collect(),
            node_port: port.node_port.as_deref().copied().filter(|_| service.has_node_ports()),
            has_endpoints: !chosen(Scope::Anywhere).is_empty(),
            cluster: picker("SVC", Scope::Cluster(&node.name)),
            local: picker("SVL", Scope::Local(&node.name)),
            name,
            protocol,
        };
        match (*service.internal_policy == TrafficPolicy::Local, own.is_exposed()) {
            (true, false) => own.cluster.endpoints.clear(),
            (false, is_exposed) if !(is_exposed && service.is_local_from_outside()) => own.local.endpoints.clear(),
            _ => {}
        }
        Some(own)
    }

    fn is_exposed(&self) -> bool {
        self.node_port.is_some() || !self.external_ips.is_empty() || !self.balancer_ips.is_empty()
    }

    fn internal(&self) -> &Picker {
        if *self.frontend.service.internal_policy == TrafficPolicy::Local { &self.local } else { &self.cluster }
    }

    fn external(&self) -> &Picker {
        if self.frontend.service.is_local_from_outside() { &self.local } else { &self.cluster }
    }

    fn chain(&self, kind: &str) -> String {
        chain(kind, &[&self.name, &self.protocol])
    }

    /// Matches this port at one of the Service's addresses.
    fn at(&self, address: &str, what: &str) -> String {
        let (protocol, about) = (&self.protocol, comment(&format!("{} {what}", self.name)));
        format!("-d {address}/32 -p {protocol} {about} -m {protocol} --dport {}", *self.port.port)
    }

    /// The clients that may use the load balancer. With none, all may.
    fn source_ranges(&self) -> Vec<ipnet::IpNet> {
        let written =
            self.frontend.state.object().map(|object| object.root.at("spec.loadBalancerSourceRanges").items());
        let ranges = written.unwrap_or_default().iter().filter_map(|range| ip::range(range.str()));
        ranges.filter(|range| range.addr().is_ipv4()).map(|range| range.trunc()).collect()
    }

    /// The rules for each address and node port, which lead on or turn the connection away.
    fn catch(&self, filter: &mut Table, nat: &mut Table) {
        let (name, protocol, external) = (&self.name, &self.protocol, self.chain("EXT"));
        let (lack, refusal) =
            if self.has_endpoints { ("has no local endpoints", "DROP") } else { ("has no endpoints", REJECT) };
        if self.internal().endpoints.is_empty() {
            filter.add("KUBE-SERVICES", format!("{} -j {refusal}", self.at(self.cluster_ip, lack)));
        } else {
            let matched = self.at(self.cluster_ip, "cluster IP");
            nat.add("KUBE-SERVICES", format!("{matched} -j {}", self.internal().chain));
            nat.add(&self.internal().chain, format!("! -s {POD_RANGE} {matched} -j {MASQUERADE}"));
        }
        let is_guarded = self.has_endpoints && !self.source_ranges().is_empty();
        let balancer = if is_guarded { self.chain("FW") } else { external.clone() };
        let ways = [(&self.external_ips, "external IP", &external), (&self.balancer_ips, "loadbalancer IP", &balancer)];
        for (addresses, what, chain) in ways {
            for address in addresses {
                if self.has_endpoints {
                    nat.add("KUBE-SERVICES", format!("{} -j {chain}", self.at(address, what)));
                }
                if self.external().endpoints.is_empty() {
                    filter.add("KUBE-EXTERNAL-SERVICES", format!("{} -j {refusal}", self.at(address, lack)));
                }
            }
        }
        if is_guarded && !self.balancer_ips.is_empty() {
            self.guard(filter, nat);
        }
        if let Some(number) = self.node_port {
            let port = format!("-m {protocol} --dport {number}");
            if self.has_endpoints {
                nat.add("KUBE-NODEPORTS", format!("-p {protocol} {} {port} -j {external}", comment(name)));
            }
            if self.external().endpoints.is_empty() {
                let about = comment(&format!("{name} {lack}"));
                filter
                    .add("KUBE-EXTERNAL-SERVICES", format!("-p {protocol} {about} {TO_THIS_NODE} {port} -j {refusal}"));
            }
        }
        if let Some(number) = self.frontend.service.health_check_node_port {
            let about = comment(&format!("{name} health check node port"));
            filter.add("KUBE-NODEPORTS", format!("-p tcp {about} -m tcp --dport {} -j ACCEPT", *number));
        }
    }

    /// The rules of `loadBalancerSourceRanges`.
    fn guard(&self, filter: &mut Table, nat: &mut Table) {
        let (name, firewall, ranges) = (&self.name, self.chain("FW"), self.source_ranges());
        let mut own = self.node.addresses.iter().filter_map(|address| ip::parse(address));
        let admits_node = own.any(|address: IpAddr| ranges.iter().any(|range| range.contains(&address)));
        // A node that holds the balancer's address sends from that one.
        let looped = self.balancer_ips.iter().filter(|_| admits_node).map(|address| format!("{address}/32"));
        let about = comment(&format!("{name} loadbalancer IP"));
        for source in ranges.iter().map(ToString::to_string).chain(looped) {
            nat.add(&firewall, format!("-s {source} {about} -j {}", self.chain("EXT")));
        }
        nat.add(&firewall, comment(&format!("other traffic to {name} will be dropped by KUBE-PROXY-FIREWALL")));
        for address in &self.balancer_ips {
            let matched = self.at(address, &format!("traffic not accepted by {firewall}"));
            filter.add("KUBE-PROXY-FIREWALL", format!("{matched} -j DROP"));
        }
    }

    /// The chain for what comes by a node port, an external IP or a load balancer.
    fn lead_in(&self, nat: &mut Table) {
        if !self.has_endpoints || !self.is_exposed() {
            return;
        }
        let (chain, anywhere) = (self.chain("EXT"), &self.cluster.chain);
        let about = |what: &str| comment(&format!("{what} traffic for {} external destinations", self.name));
        if self.frontend.service.is_local_from_outside() {
            let from_node = "-m addrtype --src-type LOCAL";
            nat.add(&chain, format!("-s {POD_RANGE} {} -j {anywhere}", about("pod")));
            nat.add(&chain, format!("{} {from_node} -j {MASQUERADE}", about("masquerade LOCAL")));
            nat.add(&chain, format!("{} {from_node} -j {anywhere}", about("route LOCAL")));
        } else {
            nat.add(&chain, format!("{} -j {MASQUERADE}", about("masquerade")));
        }
        if !self.external().endpoints.is_empty() {
            nat.add(&chain, format!("-j {}", self.external().chain));
        }
    }

    /// The rules that pick an endpoint, and each endpoint's own chain.
    fn spread(&self, nat: &mut Table) {
        let (name, protocol, is_sticky) = (&self.name, &self.protocol, self.frontend.service.is_sticky());
        for Picker { chain: picker, endpoints } in [&self.cluster, &self.local] {
            let mut draws = Vec::new();
            for (position, endpoint) in endpoints.iter().enumerate() {
                let own = chain("SEP", &[name, protocol, endpoint]);
                let (about, mut remember) = (comment(&format!("{name} -> {endpoint}")), String::new());
                if is_sticky {
                    let seconds = self.frontend.affinity_seconds();
                    let recall = format!("-m recent --rcheck --seconds {seconds} --reap --name {own} {BY_CLIENT}");
                    nat.add(picker, format!("{about} {recall} -j {own}"));
                    remember = format!(" -m recent --set --name {own} {BY_CLIENT}");
                }
                draws.push(format!("{about}{} -j {own}", chance(endpoints.len() - position)));
                let (address, about) = (endpoint.split(':').next().unwrap_or_default(), comment(name));
                let hairpin = format!("-s {address}/32 {about} -j {MASQUERADE}");
                let rewrite =
                    format!("-p {protocol} {about}{remember} -m {protocol} -j DNAT --to-destination {endpoint}");
                nat.chains.insert(own, vec![hairpin, rewrite]);
            }
            draws.into_iter().for_each(|rule| nat.add(picker, rule));
        }
    }
}

fn chain(kind: &str, identity: &[&str]) -> String {
    format!("KUBE-{kind}-{}", BASE32.encode(&Sha256::digest(identity.concat())[..10]))
}

/// Matches one connection in `among`. The kernel keeps a chance in 31 bits, which shows in its last digits.
fn chance(among: usize) -> String {
    const WHOLE: f64 = (1_u32 << 31) as f64;
    if among == 1 {
        return String::new();
    }
    let written = (1e10 / among as f64).round() / 1e10;
    format!(" -m statistic --mode random --probability {:.11}", (written * WHOLE).round() / WHOLE)
}
