//! The columns of `kubectl get`, from an object's tree.

use super::{node_cells, pod_cells, workload_cells};
use crate::api::time;
use crate::api::{Kind, Labels, condition, holds, ip};
use crate::words::join;
use crate::yaml::Node;

/// How many items a cell lists before `+ N more...`.
pub const LISTED: usize = 3;

/// The headings after NAME, separated by tabs.
pub fn headings(kind: Kind, is_wide: bool) -> String {
    const TEMPLATE: &str = "\tCONTAINERS\tIMAGES\tSELECTOR";
    let (always, wide) = match kind {
        Kind::Endpoints => ("ENDPOINTS\tAGE", ""),
        Kind::EndpointSlice => ("ADDRESSTYPE\tPORTS\tENDPOINTS\tAGE", ""),
        Kind::Service => ("TYPE\tCLUSTER-IP\tEXTERNAL-IP\tPORT(S)\tAGE", "\tSELECTOR"),
        Kind::Pod => ("READY\tSTATUS\tRESTARTS\tAGE", "\tIP\tNODE\tNOMINATED NODE\tREADINESS GATES"),
        Kind::Deployment => ("READY\tUP-TO-DATE\tAVAILABLE\tAGE", TEMPLATE),
        Kind::StatefulSet => ("READY\tAGE", "\tCONTAINERS\tIMAGES"),
        Kind::DaemonSet => ("DESIRED\tCURRENT\tREADY\tUP-TO-DATE\tAVAILABLE\tNODE SELECTOR\tAGE", TEMPLATE),
        Kind::ReplicaSet | Kind::ReplicationController => ("DESIRED\tCURRENT\tREADY\tAGE", TEMPLATE),
        Kind::Job => ("STATUS\tCOMPLETIONS\tDURATION\tAGE", TEMPLATE),
        Kind::Node => {
            ("STATUS\tROLES\tAGE\tVERSION", "\tINTERNAL-IP\tEXTERNAL-IP\tOS-IMAGE\tKERNEL-VERSION\tCONTAINER-RUNTIME")
        }
        Kind::Namespace => ("STATUS\tAGE", ""),
        Kind::NetworkPolicy => ("POD-SELECTOR\tAGE", ""),
        Kind::Ingress => ("CLASS\tHOSTS\tADDRESS\tPORTS\tAGE", ""),
        Kind::IngressClass => ("CONTROLLER\tPARAMETERS\tAGE", ""),
        Kind::GatewayClass => ("CONTROLLER\tACCEPTED\tAGE", ""),
        Kind::Gateway => ("CLASS\tADDRESS\tPROGRAMMED\tAGE", ""),
        Kind::ListenerSet => ("ACCEPTED\tPROGRAMMED\tAGE", ""),
        Kind::HTTPRoute | Kind::GRPCRoute => ("HOSTNAMES\tAGE", ""),
        Kind::ConfigMap => ("DATA\tAGE", ""),
        Kind::Secret => ("TYPE\tDATA\tAGE", ""),
        Kind::ServiceAccount => ("SECRETS\tAGE", ""),
        _ => ("AGE", ""),
    };
    format!("{always}{}", if is_wide { wide } else { "" })
}

/// The cells under `headings`, at the time `now`.
pub fn cells(kind: Kind, object: &Node, is_wide: bool, now: i64) -> String {
    let age = time::age(now - time::parse(object.at("metadata.creationTimestamp").str()).unwrap_or(now));
    let state = |name| condition(object.get("status"), name).map_or("", |it| it.get("status").str());
    let keys = || object.get("data").entries().len() + object.get("binaryData").entries().len();
    let (always, wide) = match kind {
        Kind::Endpoints => (addresses(object), String::new()),
        Kind::EndpointSlice => (slice(object), String::new()),
        Kind::Service => (service(object), format!("\t{}", labels(object.at("spec.selector")))),
        Kind::Pod => (pod_cells::cells(object, now), pod_place(object)),
        Kind::Node => (node_cells::state(object), node_cells::machine(object)),
        Kind::Namespace => (object.at("status.phase").str().into(), String::new()),
        Kind::NetworkPolicy => (workload_cells::label_selector(object.at("spec.podSelector")), String::new()),
        Kind::Ingress => (ingress_rules(object), String::new()),
        Kind::IngressClass => (ingress_class(object.get("spec")), String::new()),
        Kind::GatewayClass => {
            (format!("{}\t{}", object.at("spec.controllerName").str(), state("Accepted")), String::new())
        }
        Kind::Gateway => {
            let address =
                object.at("status.addresses").items().first().map_or("", |address| address.get("value").str());
            (format!("{}\t{address}\t{}", object.at("spec.gatewayClassName").str(), state("Programmed")), String::new())
        }
        Kind::ListenerSet => (format!("{}\t{}", state("Accepted"), state("Programmed")), String::new()),
        Kind::HTTPRoute | Kind::GRPCRoute => (hostnames(object), String::new()),
        Kind::ReferenceGrant | Kind::TLSRoute | Kind::TCPRoute | Kind::UDPRoute => return age,
        Kind::ConfigMap => (keys().to_string(), String::new()),
        Kind::Secret => (format!("{}\t{}", object.get("type").str(), keys()), String::new()),
        Kind::ServiceAccount => (object.get("secrets").items().len().to_string(), String::new()),
        _ if kind.is_kept() => return age,
        _ => workload_cells::cells(kind, object, now),
    };
    let version = (kind == Kind::Node).then(|| format!("\t{}", object.at("status.nodeInfo.kubeletVersion").str()));
    format!("{always}\t{age}{}{}", version.unwrap_or_default(), if is_wide { &wide } else { "" })
}

fn ingress_rules(object: &Node) -> String {
    let spec = object.get("spec");
    let hosts = spec.get("rules").items().iter().map(|rule| rule.get("host").str()).filter(|host| !host.is_empty());
    let class = or(spec.get("ingressClassName").str(), "<none>");
    let hosts = abridged(&hosts.collect::<Vec<_>>(), |&host| host.into());
    let ports = if spec.get("tls").items().is_empty() { "80" } else { "80, 443" };
    format!("{class}\t{}\t{}\t{ports}", or(&hosts, "*"), join(ingress(object), ","))
}

fn ingress_class(spec: &Node) -> String {
    let [kind, group, name] = ["kind", "apiGroup", "name"].map(|key| spec.get("parameters").get(key).str());
    let parameters = if kind.is_empty() {
        "<none>".into()
    } else {
        format!("{}/{name}", format!("{kind}.{group}").trim_end_matches('.'))
    };
    format!("{}\t{parameters}", spec.get("controller").str())
}

fn hostnames(route: &Node) -> String {
    route.get("spec").entry("hostnames").map(|entry| super::jsonpath::text(&entry.node)).unwrap_or_default()
}

pub fn or<'a>(text: &'a str, placeholder: &'a str) -> &'a str {
    if text.is_empty() { placeholder } else { text }
}

pub fn labels(node: &Node) -> String {
    or(&Labels::decode(node).pairs(), "<none>").into()
}

/// The scalars of a list.
pub fn commas(list: &Node) -> String {
    join(list.items().iter().map(Node::scalar), ",")
}

/// Only those that are listed get worded.
fn abridged<T>(items: &[T], word: impl Fn(&T) -> String) -> String {
    let listed = join(items.iter().take(LISTED).map(word), ",");
    match items.len().saturating_sub(LISTED) {
        0 => listed,
        more => format!("{listed} + {more} more..."),
    }
}

fn addresses(endpoints: &Node) -> String {
    let mut pairs = Vec::new();
    for subset in endpoints.get("subsets").items() {
        let addresses = subset.get("addresses").items();
        if subset.get("ports").is_null() {
            pairs.extend(addresses.iter().map(|address| (address, None)));
        }
        for port in subset.get("ports").items() {
            let number = port.get("port").int().unwrap_or(0);
            pairs.extend(addresses.iter().map(|address| (address, Some(number))));
        }
    }
    let word = |&(address, port): &(&Node, Option<i64>)| {
        let ip = address.get("ip").str();
        port.map_or_else(|| ip.into(), |port| ip::with_port(ip, port))
    };
    if endpoints.get("subsets").is_null() { "<none>".into() } else { abridged(&pairs, word) }
}

fn slice(slice: &Node) -> String {
    let port = |port: &Node| or(or(&port.get("port").scalar(), port.get("name").str()), "*").to_owned();
    let ports = abridged(slice.get("ports").items(), port);
    let addresses = slice.get("endpoints").items().iter().flat_map(|endpoint| endpoint.get("addresses").items());
    let addresses = abridged(&addresses.collect::<Vec<_>>(), |address| address.str().into());
    format!("{}\t{}\t{}", slice.get("addressType").str(), or(&ports, "<unset>"), or(&addresses, "<unset>"))
}

/// The addresses that a load balancer has reported.
pub fn ingress(service: &Node) -> impl Iterator<Item = &str> {
    let entries = service.at("status.loadBalancer.ingress").items().iter();
    entries.map(|entry| or(entry.get("ip").str(), entry.get("hostname").str()))
}

fn service(service: &Node) -> String {
    let spec = service.get("spec");
    let external = join(ingress(service).chain(spec.get("externalIPs").items().iter().map(Node::str)), ",");
    let external = match spec.get("type").str() {
        "ExternalName" => spec.get("externalName").str(),
        "LoadBalancer" => or(&external, "<pending>"),
        _ => or(&external, "<none>"),
    };
    let ports = spec.get("ports").items().iter().map(|port| {
        let node_port = port.get("nodePort").int().map(|number| format!(":{number}")).unwrap_or_default();
        format!("{}{node_port}/{}", port.get("port").scalar(), port.get("protocol").str())
    });
    let (cluster_ip, ports) = (or(spec.get("clusterIP").str(), "<none>"), join(ports, ","));
    format!("{}\t{cluster_ip}\t{external}\t{}", spec.get("type").str(), or(&ports, "<none>"))
}

fn pod_place(pod: &Node) -> String {
    let gates = pod.at("spec.readinessGates").items();
    let is_met = |gate: &&Node| holds(pod.get("status"), gate.get("conditionType").str());
    let met = format!("{}/{}", gates.iter().filter(is_met).count(), gates.len());
    let [ip, node, nominated] =
        ["status.podIP", "spec.nodeName", "status.nominatedNodeName"].map(|path| or(pod.at(path).str(), "<none>"));
    format!("\t{ip}\t{node}\t{nominated}\t{}", if gates.is_empty() { "<none>" } else { &met })
}

#[cfg(test)]
mod tests {
    use super::abridged;

    #[test]
    fn a_cell_lists_three_items_and_counts_the_rest() {
        let cell = |last: u8| abridged(&Vec::from_iter(1..=last), u8::to_string);
        assert_eq!(cell(3), "1,2,3");
        assert_eq!(cell(5), "1,2,3 + 2 more...");
    }
}
