//! From a YAML tree to a Kubernetes object: decoded, defaulted and validated as the API server does.

mod acceptance;
pub mod certificate;
mod check;
mod choice;
mod class;
mod config_map;
pub mod controllers;
pub mod defaults;
mod endpoints;
mod evidence;
pub mod gateway;
pub mod image;
mod ingress;
pub mod ip;
pub mod kept;
mod kind;
mod labels;
mod meta;
mod name;
mod network_policy;
mod node;
mod object;
pub mod other_policy;
pub mod patch;
mod placement;
mod pod;
mod pod_dns;
mod port_index;
pub mod process;
pub mod quantity;
pub mod schema;
mod selector;
mod service;
mod site;
mod slice;
mod spelling;
mod status;
mod strategy;
pub mod syntax;
pub mod time;
pub mod update;
mod validate;
mod warnings;
mod workload;

pub use check::{Cause, Rejection};
pub use choice::{Operator, Phase, Protocol, RestartPolicy, ServiceType, SessionAffinity, TrafficPolicy};
pub use class::Class;
pub use config_map::{ListenDirective, listen_directives};
pub use endpoints::{Address, Endpoints, Port, Subset, Target};
pub use evidence::{Evidence, Medium, Part};
pub use ingress::{BackendRef, Ingress, PathMatch, PathType};
pub use kind::Kind;
pub use labels::{Label, Labels};
pub use meta::{Meta, Owner};
pub use name::NamespacedName;
pub use network_policy::{Direction, IpBlock, NetworkPolicy, Peer, PolicyPort, PolicyRule};
pub use node::{NodeSpec, Taint};
pub use object::{Body, Object};
pub use placement::Placement;
pub use pod::{Container, ContainerPort, PodSpec, Probe, ProbeKind};
pub use pod_dns::{DnsPolicy, PodDns};
pub use selector::Selector;
pub use service::{OUTSIDE_ASSUMED_RANGE, PortRef, Service, ServicePort};
pub use site::{OwnImage, Page};
pub use slice::{Endpoint, Slice};
pub use status::{PodStatus, condition, holds};
pub use strategy::Strategy;
pub use warnings::warnings;
pub use workload::Workload;

use crate::source::{Origin, Span, limits};
use crate::yaml::{self, Node, Value};

/// Label and annotation keys that Kubernetes gives a meaning to.
pub mod keys {
    pub const ENDPOINTS_MANAGER: &str = "endpoints.kubernetes.io/managed-by";
    pub const OVER_CAPACITY: &str = "endpoints.kubernetes.io/over-capacity";
    pub const TRIGGER_TIME: &str = "endpoints.kubernetes.io/last-change-trigger-time";
    pub const SLICE_MANAGER: &str = "endpointslice.kubernetes.io/managed-by";
    pub const SKIP_MIRROR: &str = "endpointslice.kubernetes.io/skip-mirror";
    pub const SERVICE_NAME: &str = "kubernetes.io/service-name";
    pub const PROXY_NAME: &str = "service.kubernetes.io/service-proxy-name";
    pub const HEADLESS: &str = "service.kubernetes.io/headless";
    pub const TOPOLOGY_MODE: &str = "service.kubernetes.io/topology-mode";
    pub const TOPOLOGY_HINTS: &str = "service.kubernetes.io/topology-aware-hints";
    pub const SOURCE_RANGES: &str = "service.beta.kubernetes.io/load-balancer-source-ranges";
    pub const TOLERATE_UNREADY: &str = "service.alpha.kubernetes.io/tolerate-unready-endpoints";
    pub const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";
    pub const ZONE: &str = "topology.kubernetes.io/zone";
    pub const TEMPLATE_HASH: &str = "pod-template-hash";
    pub const REVISION_HASH: &str = "controller-revision-hash";
    pub const REVISION: &str = "deployment.kubernetes.io/revision";
    pub const JOB_NAME: &str = "job-name";
    pub const JOB_UID: &str = "controller-uid";
    pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
    pub const LEADER: &str = "control-plane.alpha.kubernetes.io/leader";
}

/// Reads the YAML or JSON that an event carries. It stands in no file, so each value has the event as its origin.
pub fn event_tree(text: &str) -> Option<Node> {
    fn mark(node: &mut Node) {
        node.origin = Origin::Event;
        match &mut node.value {
            Value::List(items) => items.iter_mut().for_each(mark),
            Value::Map(entries) => {
                for entry in entries {
                    entry.key.origin = Origin::Event;
                    mark(&mut entry.node);
                }
            }
            _ => {}
        }
    }
    let mut root = yaml::parse(text, limits::ALIAS_NODES, &|range| Span::new(0, range)).ok()?.root;
    mark(&mut root);
    Some(root)
}
