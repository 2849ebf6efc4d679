//! Follows a request that a person names, and gives the page's view of it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::api::ip;
use crate::endpoints::{ServiceState, Services};
use crate::explain::hops::Trace;
use crate::network::{self, Request, node_names, urls};

/// How many connections the page sends to show how they spread.
const CONNECTIONS: u64 = 12;
/// Of clients, nodes and addresses, in the page's lists.
const MOST_CHOICES: usize = 60;

impl Analysis {
    /// Follows one request as far as it gets. An error says what is wrong with the request itself.
    pub fn trace(&self, request: &Request) -> Result<Trace, String> {
        Ok(Trace::of(&self.reading.source, &request.follow(&self.services)?))
    }
}

/// A request, what became of it, and what else the reader could choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RequestView {
    /// With nothing left to a default.
    pub request: Request,
    /// How often it has been sent.
    pub round: u32,
    pub trace: Result<Trace, String>,
    /// Each backend that took some of a dozen connections, and how many.
    pub spread: Vec<(String, u32)>,
    /// One pod of each workload, as its namespace and name.
    pub pods: Vec<(String, String)>,
    pub nodes: Vec<String>,
    /// Each address of the shown Service, and its protocol.
    pub targets: Vec<(String, String)>,
    /// Whether a method or headers can change where a request goes.
    pub reads_headers: bool,
}

/// A request without a target is one for the Service's first port. `round` varies the spread.
pub fn view(analysis: &Analysis, state: &ServiceState, asked: &Request, round: u32) -> RequestView {
    let services = &analysis.services;
    let nodes: Vec<String> = node_names(services).take(MOST_CHOICES).map(String::from).collect();
    let mut request = asked.clone();
    let namespace = request.namespace.get_or_insert_with(|| state.namespace.to_string());
    let targets = targets(services, state, (*namespace != state.namespace).then_some(&state.namespace));
    request.from.get_or_insert_with(|| "pod".into());
    request.node =
        request.node.filter(|node| node_names(services).any(|known| known == node)).or(nodes.first().cloned());
    if request.target.is_empty() {
        let (target, protocol) = targets.first().cloned().unwrap_or((format!("{}:80", state.name), "TCP".into()));
        request.target = target;
        request.protocol.get_or_insert(protocol);
    }
    request.protocol.get_or_insert_with(|| "TCP".into());
    let followed = request.follow(services);
    let spread = followed.as_ref().map(|trace| spread(trace, round)).unwrap_or_default();
    let is_routed = followed.as_ref().is_ok_and(|trace| trace.routed().is_some());
    let trace = followed.map(|trace| Trace::of(&analysis.reading.source, &trace));
    let samples = services.cluster.store.pods.iter().filter(|pod| pod.is_active() && !pod.ips.is_empty());
    let samples = samples.dedup_by(|a, b| a.owner.is_some() && a.owner == b.owner).take(MOST_CHOICES);
    let pods = samples.map(|pod| (pod.namespace().to_string(), pod.name.to_string())).collect();
    let reads_headers = is_routed || request.method.is_some() || !request.headers.is_empty();
    RequestView { request, round, trace, spread, pods, nodes, targets, reads_headers }
}

fn spread(trace: &network::Trace, round: u32) -> Vec<(String, u32)> {
    let names = (0..CONNECTIONS).map(|number| u64::from(round) << 32 | number).filter_map(|number| {
        let Some(end) = trace.pick(number, 0) else {
            return trace.status(number).map(|status| format!("answered {status}"));
        };
        let address = ip::with_port(&end.ip, end.port);
        Some(end.pod.map_or(address.clone(), |pod| format!("{} {address}", pod.name)))
    });
    names.sorted().dedup_with_count().map(|(count, name)| (name, count as u32)).collect()
}

/// `qualifier` is the Service's namespace, for a client in another.
fn targets(services: &Services, state: &ServiceState, qualifier: Option<&str>) -> Vec<(String, String)> {
    let Some(service) = state.spec() else { return Vec::new() };
    let name = qualifier.map_or_else(|| state.name.to_string(), |namespace| format!("{}.{namespace}", state.name));
    let node = services.cluster.store.nodes().first().map(|node| &node.name);
    let mut targets = Vec::new();
    for port in service.ports.iter().take(MOST_CHOICES / 4) {
        // Nothing maps a headless Service's port to the pods'.
        let listed =
            network::backends(state, port).first().map(|backend| backend.port).filter(|_| service.is_headless());
        let by_name = format!("{name}:{}", listed.unwrap_or(*port.port));
        let addresses = service.cluster_ips.iter().filter(|_| !service.is_headless()).chain(&service.external_ips);
        let by_address = addresses.map(|address| ip::with_port(address, *port.port));
        let by_node = node.zip(port.node_port).map(|(node, number)| format!("{node}:{number}"));
        let all = [by_name].into_iter().chain(by_address).chain(by_node);
        targets.extend(all.map(|target| (target, port.protocol.to_string())));
    }
    targets.extend(
        urls::rules_to(services, state)
            .map(|rule| urls::url(services, &rule))
            .unique()
            .take(MOST_CHOICES)
            .map(|url| (url, "TCP".into())),
    );
    targets.truncate(MOST_CHOICES);
    targets
}
