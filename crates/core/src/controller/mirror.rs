//! The controller that copies hand-written Endpoints into slices.

use std::rc::Rc;

use super::{Scope, slices};
use crate::manifest::ip::{self, Family};
use crate::manifest::{Address, Endpoint, Endpoints, Meta, Port, Slice, keys};
use crate::source::{Field, Origin, Span};
use crate::support::{Index, digest, sort};

/// The most addresses of one subset that are mirrored.
const CAPACITY: usize = 1000;

/// Why pasted Endpoints have no mirror.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    SkipLabel(Option<Span>),
    LeaderLock,
    NoService,
    Selector,
}

pub fn obstacle(scope: &Scope, endpoints: &Endpoints) -> Option<Obstacle> {
    match (endpoints.meta.labels.find(keys::SKIP_MIRROR), scope.subject.spec()) {
        (Some(label), _) if label.value.as_str() == "true" => Some(Obstacle::SkipLabel(label.span())),
        _ if endpoints.meta.annotations.find(keys::LEADER).is_some() => Some(Obstacle::LeaderLock),
        (_, None) => Some(Obstacle::NoService),
        (_, Some(service)) => (!service.selector.is_empty()).then_some(Obstacle::Selector),
    }
}

pub fn slices(scope: &Scope) -> Vec<Slice> {
    let Some((_, endpoints)) = scope.subject.endpoints.as_ref().filter(|pasted| obstacle(scope, &pasted.1).is_none()) else {
        return Vec::new();
    };
    let mut meta = slices::metadata(&endpoints.meta, "Endpoints", Slice::MIRROR, (*endpoints.meta.labels).clone());
    meta.annotations = endpoints.meta.annotations.clone();
    for key in [keys::LAST_APPLIED, keys::TRIGGER_TIME] {
        Rc::make_mut(&mut meta.annotations).remove(key);
    }
    copy(endpoints, &meta)
}

/// The slices that go with pasted Endpoints that a controller made, as far as those tell.
pub fn from_observation(scope: &Scope) -> Vec<Slice> {
    let (Some((_, endpoints)), Some(service)) = (&scope.subject.endpoints, scope.subject.object()) else {
        return Vec::new();
    };
    copy(endpoints, &slices::metadata(&service.meta, "Service", Slice::CONTROLLER, (*service.meta.labels).clone()))
}

/// The same for the same ports in any order.
pub fn ports_key(ports: &[Port]) -> u64 {
    let key = |port: &Port| {
        let app_protocol = port.app_protocol.as_ref().map_or("", |text| text);
        digest(&[port.name(), &port.number().to_string(), &port.protocol, app_protocol])
    };
    ports.iter().map(key).fold(0, u64::wrapping_add)
}

fn copy(endpoints: &Endpoints, meta: &Meta) -> Vec<Slice> {
    let (mut made, mut by_ports, mut seen) = (Vec::<Slice>::new(), Index::default(), Index::default());
    for subset in &endpoints.subsets {
        let mut ports = subset.ports.clone();
        sort(&mut ports, |a, b| a.name().cmp(b.name()));
        let ports_key = ports_key(&ports);
        for (address, is_ready) in subset.all().take(CAPACITY) {
            let family = Family::of(&address.ip);
            let key = ports_key ^ family as u64;
            if by_ports.get(key).is_empty() {
                by_ports.add(key, made.len());
                let address_type = Field::new(family.name(), address.ip.origin);
                made.push(slices::named(meta, made.len(), address_type, ports.clone(), Vec::new()));
            }
            let slice = &mut made[by_ports.get(key)[0]];
            let address = Address { ip: Field::new(ip::canonical(&address.ip), address.ip.origin), ..address.clone() };
            let hostname = address.hostname.as_ref().map_or("", |name| name);
            let identity = key ^ digest(&[&address.ip, hostname, address.target_field("namespace"), address.target_field("name")]);
            let endpoint = Endpoint { address, ready: Some(Field::new(is_ready, Origin::Default)), ..Endpoint::default() };
            // Of two entries for one address, the later counts.
            match seen.get(identity).first() {
                Some(&earlier) => slice.endpoints[earlier] = endpoint,
                None => {
                    seen.add(identity, slice.endpoints.len());
                    slice.endpoints.push(endpoint);
                }
            }
        }
    }
    made
}
