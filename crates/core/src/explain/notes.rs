//! What a numbered note says: first what the field is, then what it means for this input.

use super::spot::{Spot, Tab};
use super::topics::{Theme, Topic};
use crate::api::{Address, Endpoint, Kind, Part, Port, ServicePort, Slice, Target};
use crate::diagnose::fact::unreadiness;
use crate::endpoints::{Maker, Results, ServiceState};
use crate::network::{self, Reach, Reachability};
use crate::source::Origin;
use crate::words::{agree, count, list};

/// The subset or slice of a note.
struct Block<'a> {
    addresses: Vec<(&'a Address, bool)>,
    ports: &'a [Port],
    slice: Option<&'a Slice>,
}

impl<'a> Block<'a> {
    fn new(results: &'a Results, tab: Tab, place: usize) -> Self {
        if let (Tab::Slices, Some(slice)) = (tab, results.slices.get(place)) {
            let state = |endpoint: &'a Endpoint| (&endpoint.address, endpoint.is_ready() && !endpoint.is_terminating());
            let addresses = slice.endpoints.iter().map(state).collect();
            return Self { addresses, ports: &slice.ports, slice: Some(slice) };
        }
        match results.subsets().get(place) {
            Some(subset) => Self { addresses: subset.all().collect(), ports: &subset.ports, slice: None },
            None => Self { addresses: Vec::new(), ports: &[], slice: None },
        }
    }

    fn ready(&self) -> impl Iterator<Item = &'a Address> {
        self.addresses.iter().filter(|(_, is_ready)| *is_ready).map(|(address, _)| *address)
    }

    /// How the Service leads to each of these addresses.
    fn reach(&self, state: &ServiceState, addresses: &[&Address]) -> Vec<Reach> {
        let (reachability, ips) = (Reachability::new(state), addresses.iter().map(|address| address.ip.as_str()));
        match self.slice {
            Some(_) => ips.map(reachability.in_slice(self.ports)).collect(),
            None => ips.map(reachability.in_subset(self.ports)).collect(),
        }
    }

    fn not_ready(&self) -> impl Iterator<Item = &'a Address> {
        self.addresses.iter().filter(|(_, is_ready)| !is_ready).map(|(address, _)| *address)
    }
}

pub fn word(state: &ServiceState, results: &Results, tab: Tab, Topic { theme, spot }: Topic) -> String {
    let block = Block::new(results, tab, spot.block);
    let blank = Address::default();
    let address = spot.address.unwrap_or(&blank);
    match theme {
        Theme::Name => name(state, results, &block),
        Theme::First => first(state, &block, address, spot.block) + &unreached(state, &block, &[address]),
        Theme::Rest => rest(state, &block),
        Theme::Manual => manual(state, &block),
        Theme::NotReady => not_ready(state, &block),
        Theme::Ports => ports(state, &block),
        Theme::Hostname => hostname(state, &block, address, &spot),
        Theme::Node => node(address, &spot),
        Theme::Target => target(address),
        Theme::Family => family(results, &block, spot.block),
        Theme::Conditions => conditions(state, address.title(), spot.endpoint),
        Theme::Hints => hints(address.title(), spot.endpoint),
        Theme::Link if state.name.is_empty() => "This label ties a slice to its Service. Here it names none.".into(),
        Theme::Link => format!("This label, not the slice's name, ties it to Service {}.", state.name),
        Theme::Placeholder if block.slice.is_some_and(|slice| slice.manager() == Slice::CONTROLLER) => {
            PLACEHOLDER.into()
        }
        Theme::Placeholder => "The slice's endpoints. This one lists none.".into(),
    }
}

const PLACEHOLDER: &str = "No endpoints. The controller keeps one empty slice, \
    so that clients can tell an empty Service from one it has yet to see.";

/// Why the Service does not lead to an address.
fn obstacle(reach: Reach) -> Option<&'static str> {
    match reach {
        Reach::Forwarded | Reach::Direct | Reach::NoService => None,
        Reach::NoPort => Some("no port here has the name and protocol of one of the Service's"),
        Reach::OtherFamily => Some("the Service has no cluster IP of that address family"),
        Reach::Unmirrored => Some("kube-proxy and DNS read slices, and these Endpoints are not mirrored"),
        Reach::Alias => Some("an ExternalName Service uses no endpoints"),
    }
}

/// A further sentence, if the Service does not lead to some of these addresses.
fn unreached(state: &ServiceState, block: &Block, addresses: &[&Address]) -> String {
    if state.any_lacks(Part::PortNames) {
        return String::new();
    }
    let reaches = block.reach(state, addresses);
    let Some(why) = reaches.iter().copied().find_map(obstacle) else { return String::new() };
    let cut_off = addresses.iter().zip(reaches).filter(|(_, reach)| obstacle(*reach) == Some(why));
    format!(" Here the Service does not lead to {}: {why}.", list(cut_off.map(|(address, _)| address.title())))
}

fn name(state: &ServiceState, results: &Results, block: &Block) -> String {
    let maker = results.derived.as_ref().map(|derived| derived.maker);
    let name = &state.name;
    let link = "Endpoints have the name and namespace of their Service: that is their only link.";
    match (block.slice.map(Slice::manager), state.spec()) {
        (Some(_), _) if name.is_empty() => "A slice may have any name. Only a label ties it to a Service.".into(),
        (Some(Slice::CONTROLLER), _) => {
            format!("A Service can have many slices, so each is named {name}- and a random suffix.")
        }
        (Some(Slice::MIRROR), _) => format!(
            "Kubernetes mirrored this slice from the hand-written Endpoints {name}. You do not have to write it too."
        ),
        (Some(_), _) => "A hand-written slice may have any name.".into(),
        (_, None) if state.refused.iter().any(|object| object.kind == Kind::Service) => {
            format!("{link} Kubernetes rejects Service {name}.")
        }
        (_, None) => format!("{link} Service {name} is not in the text."),
        (_, Some(service)) if service.is_external_name() => format!("{link} Service {name} does not use them."),
        _ if maker == Some(Maker::Hand) => format!("{link} Service {name} has no selector, so you write them."),
        _ => format!("{link} Service {name} itself holds no list of pods."),
    }
}

fn first(state: &ServiceState, block: &Block, address: &Address, place: usize) -> String {
    let lead = match block.slice {
        None if place > 0 => "Another subset, with ports of its own.",
        _ => "The IP of a ready endpoint.",
    };
    let (Some(pod), Some(service)) = (state.pod_of(address), state.spec()) else {
        return format!("{lead} {} is listed as ready.", address.title());
    };
    let readiness = if !*pod.ready {
        "is not ready, but publishNotReadyAddresses lists it"
    } else if pod.deleted.is_some() {
        "is terminating, but publishNotReadyAddresses lists it"
    } else if pod.ready.origin == Origin::Assumed && pod.has_status {
        "counts as ready, as its containers are"
    } else if pod.ready.origin == Origin::Assumed {
        "counts as ready, as the text gives it no status"
    } else {
        "is ready"
    };
    let assumed = if address.ip.origin == Origin::Assumed { " Its IP is made up." } else { "" };
    format!("{lead} {} matches {} and {readiness}.{assumed}", pod.name, service.selector.pairs())
}

fn rest(state: &ServiceState, block: &Block) -> String {
    let others: Vec<_> = block.ready().filter(|address| address.target.is_some()).skip(1).collect();
    let names = list(others.iter().map(|address| address.title()));
    let lead = agree(others.len(), "One more ready endpoint", "The other ready endpoints");
    format!("{lead}, with the same fields: {names}.{}", unreached(state, block, &others))
}

fn manual(state: &ServiceState, block: &Block) -> String {
    let written: Vec<_> = block.ready().filter(|address| address.target.is_none()).collect();
    let lead = agree(written.len(), "A ready address", "Ready addresses");
    let ips = list(written.iter().map(|address| address.ip.as_str()));
    if state.is_observed() {
        return format!("{lead}, as the cluster listed {}: {ips}.", agree(written.len(), "it", "them"));
    }
    let cluster_ips = network::cluster_ips(state);
    let dead_end = written.iter().find_map(|address| {
        let (ip, owner) = cluster_ips.get_key_value(address.ip.as_str())?;
        Some(format!(" {ip} is the cluster IP of {}, and kube-proxy does not forward to one.", owner.title()))
    });
    format!(
        "{lead}, written by hand. Kubernetes does not check that anything answers at {ips}.{}{}",
        unreached(state, block, &written),
        dead_end.unwrap_or_default()
    )
}

fn not_ready(state: &ServiceState, block: &Block) -> String {
    let Some(slice) = block.slice else {
        return format!(
            "Addresses that are known but not ready. {}",
            unready(state, &block.not_ready().collect::<Vec<_>>())
        );
    };
    let staying = slice.endpoints.iter().filter(|endpoint| !endpoint.is_ready() && !endpoint.is_terminating());
    let staying: Vec<_> = staying.map(|endpoint| &endpoint.address).collect();
    let mut note = String::from("A slice also lists endpoints that are not ready or are terminating.");
    if !staying.is_empty() {
        note = format!("{note} {}", unready(state, &staying));
    }
    if let Some(leaving) = slice.endpoints.iter().find(|endpoint| endpoint.is_terminating()) {
        note = format!("{note} {} is terminating, {}.", leaving.address.title(), draining(state, block, leaving));
    }
    note
}

fn unready(state: &ServiceState, addresses: &[&Address]) -> String {
    let names = list(addresses.iter().map(|address| address.title()));
    match addresses.iter().find_map(|address| state.pod_of(address).filter(|pod| !*pod.ready)) {
        Some(pod) if addresses.len() == 1 => format!("{names} matches, but {}.", unreadiness(pod).text),
        Some(pod) => format!("Here they are {names}. For one, {} {}.", pod.name, unreadiness(pod).text),
        None => format!("{names} {} listed as not ready.", agree(addresses.len(), "is", "are")),
    }
}

/// Completes "It is terminating, …".
fn draining(state: &ServiceState, block: &Block, leaving: &Endpoint) -> &'static str {
    let is_forwarded = block.reach(state, &[&leaving.address]) == [Reach::Forwarded];
    match leaving.is_ready() {
        true if publishes(state) => "but publishNotReadyAddresses keeps it marked ready",
        true => "but still counts as ready",
        false if is_forwarded && Reachability::new(state).is_last_resort(leaving) => {
            "but still answers, so kube-proxy uses it if no pod is ready"
        }
        false => "and the Service no longer sends new clients to it",
    }
}

fn publishes(state: &ServiceState) -> bool {
    state.selecting().is_some_and(|(_, service)| *service.publishes_not_ready)
}

fn ports(state: &ServiceState, block: &Block) -> String {
    let addresses: Vec<_> = block.addresses.iter().map(|(address, _)| *address).collect();
    let Some(reach) = block.reach(state, &addresses).into_iter().min() else {
        return "The ports of the endpoints above, of which there are none.".into();
    };
    let numbers = list(block.ports.iter().filter_map(|port| port.number).map(|number| number.to_string()));
    let lead = match (numbers.as_str(), state.selecting()) {
        ("", _) => "No port numbers are listed for these addresses.",
        (_, Some(_)) if state.lacks(Part::TargetPorts) && !state.is_observed() => {
            return "The ports on the pods. The text shows no target ports, so these are the Service's own ports."
                .into();
        }
        _ if state.any_lacks(Part::PortNames) => return "The ports on the addresses. A table shows no names.".into(),
        (_, Some(_)) => "The ports on the pods, not those of the Service.",
        (_, None) => "The ports on the addresses. A Service's ports pair with them by name and protocol.",
    };
    let route = |port: &ServicePort| {
        let paired = network::paired(port, block.ports).filter(|paired| paired.number.is_some())?;
        let via = paired.via.map(|_| format!(" (the pod's port {})", port.target.text())).unwrap_or_default();
        Some(format!("{} to {}{via}", port.title(), paired.number()))
    };
    match (reach, obstacle(reach), state.spec()) {
        (_, Some(why), _) => format!("{lead} Nothing is forwarded: {why}."),
        (Reach::Direct, ..) => format!(
            "{lead} A headless Service forwards nothing: DNS gives the ready addresses, \
             and a client connects to {} itself.",
            if numbers.is_empty() { "a port" } else { &numbers }
        ),
        (_, _, Some(service)) => format!("{lead} The Service maps {}.", list(service.ports.iter().filter_map(route))),
        (_, _, None) => lead.into(),
    }
}

fn hostname(state: &ServiceState, block: &Block, address: &Address, spot: &Spot) -> String {
    let lead = match state.pod_of(address) {
        Some(_) => "A pod's hostname is listed when its subdomain names the Service.",
        None => "A hostname gives one address a DNS name of its own.",
    };
    let is_in_dns =
        !matches!(block.reach(state, &[address])[..], [Reach::Alias | Reach::NoService | Reach::Unmirrored]);
    let Some(host) = address.hostname.as_ref().filter(|host| is_in_dns && !host.is_empty()) else { return lead.into() };
    let (title, record) = (address.title(), format!("{host}.{}.{}.svc", state.name, state.namespace));
    if spot.endpoint.map_or(spot.is_ready, Endpoint::is_ready) {
        format!("{lead} DNS answers for {title} at {record}.")
    } else {
        format!("{lead} {title} is not listed as ready, so DNS has no record of it at {record}.")
    }
}

fn node(address: &Address, spot: &Spot) -> String {
    let title = address.title();
    let zone = spot.endpoint.and_then(|endpoint| endpoint.zone.as_ref()).filter(|zone| !zone.is_empty());
    let zone = zone.map(|zone| format!(", in zone {zone}")).unwrap_or_default();
    match address.node.as_ref().filter(|node| !node.is_empty()) {
        Some(node) if node.origin == Origin::Assumed => {
            format!("The node that the pod runs on. The text names none for {title}, so it is put on {node}{zone}.")
        }
        Some(node) => format!("The node that hosts the endpoint. {title} runs on {node}{zone}."),
        None => format!("Where the endpoint is. {title} is on a node that is not named{zone}."),
    }
}

fn target(address: &Address) -> String {
    let blank = Target::default();
    let Target { kind, name, namespace, resource_version, .. } = address.target.as_deref().unwrap_or(&blank);
    let object = match (kind.as_str(), name.as_str()) {
        (_, "") => "one without a name".into(),
        ("", name) => name.into(),
        (kind, name) => format!("{kind} {name}"),
    };
    let place = if namespace.is_empty() { String::new() } else { format!(" in namespace {namespace}") };
    let version = match resource_version.as_str() {
        "" => "",
        _ => " Older releases such as 1.23 also give its resourceVersion; current ones do not.",
    };
    format!("The object behind the IP: {object}{place}.{version}")
}

fn hints(title: &str, endpoint: Option<&Endpoint>) -> String {
    let lead = "Hints ask kube-proxy to keep traffic close.";
    let node = endpoint.and_then(|endpoint| endpoint.node_hints.first()).map(|node| ("on node", node));
    let zone = endpoint.and_then(|endpoint| endpoint.zone_hints.first()).map(|zone| ("in zone", zone));
    match node.or(zone) {
        Some((within, place)) => format!("{lead} This one prefers {title} for clients {within} {place}."),
        None => lead.into(),
    }
}

fn family(results: &Results, block: &Block, place: usize) -> String {
    let family = block.slice.map_or("", |slice| &slice.address_type);
    let capacity = match block.slice.map(Slice::manager) {
        Some(Slice::CONTROLLER) => "by default at most 100",
        _ => "up to 1,000",
    };
    let held = count(block.addresses.len(), &format!("{family} endpoint"));
    let which = match results.slices.len() {
        1 => "This one".into(),
        all => format!("This one, number {} of {all},", place + 1),
    };
    format!("A slice has one address family, one set of ports, and {capacity} endpoints. {which} holds {held}.")
}

fn conditions(state: &ServiceState, title: &str, endpoint: Option<&Endpoint>) -> String {
    let here = match endpoint.and_then(|endpoint| endpoint.serving) {
        Some(serving) if *serving => "is serving and not terminating, which together make it ready",
        Some(_) if publishes(state) => "is not serving, and is ready only through publishNotReadyAddresses",
        _ => "counts as ready",
    };
    format!("A slice keeps one list, and these flags give each endpoint's state. {title} {here}.")
}
