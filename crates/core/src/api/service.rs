//! A Service's `spec`.

use std::net::IpAddr;

use super::check::{Cause, Check, is_set};
use super::ip::{self, Family};
use super::validate::{empty, node_ports, service_annotations};
use super::{Labels, Protocol, ServiceType, SessionAffinity, TrafficPolicy, keys, labels, syntax};
use crate::source::Text;
use crate::source::{Field, Origin, Span};
use crate::yaml::Node;

pub const OUTSIDE_ASSUMED_RANGE: &str =
    "must lie in the Service range, assumed to be 10.96.0.0/12 and fd00:10:96::/112";

#[derive(Clone, Debug)]
pub struct Service {
    pub service_type: Field<ServiceType>,
    pub selector: Labels,
    pub ports: Vec<ServicePort>,
    /// As written. The store allocates the rest, as it does node ports.
    pub cluster_ips: Vec<Field<Text>>,
    /// The first is the primary. ExternalName has none.
    pub families: Vec<Field<Family>>,
    pub family_policy: Field<Text>,
    pub publishes_not_ready: Field<bool>,
    /// What the older annotation for it says, in a release that reads it.
    pub tolerates_unready: Option<Field<bool>>,
    pub traffic_distribution: Option<Field<Text>>,
    pub internal_policy: Field<TrafficPolicy>,
    /// Only a Service that is reached from outside has one.
    pub external_policy: Option<Field<TrafficPolicy>>,
    pub session_affinity: Field<SessionAffinity>,
    pub external_name: Option<Field<Text>>,
    pub external_ips: Vec<Field<Text>>,
    /// Whether a port without a `nodePort` is given one.
    pub allocates_node_ports: bool,
    pub health_check_node_port: Option<Field<i64>>,
}

#[derive(Clone, Debug)]
pub struct ServicePort {
    pub name: Option<Field<Text>>,
    pub port: Field<i64>,
    pub protocol: Field<Protocol>,
    /// `port` again, when no `targetPort` is written.
    pub target: PortRef,
    has_target: bool,
    pub app_protocol: Option<Field<Text>>,
    pub node_port: Option<Field<i64>>,
}

/// A container's port, by number or by name.
#[derive(Clone, Debug)]
pub enum PortRef {
    Number(Field<i64>),
    Name(Field<Text>),
}

impl PortRef {
    pub fn decode(node: &Node) -> Option<Self> {
        if node.int().is_some() { node.number().map(Self::Number) } else { node.text().map(Self::Name) }
    }

    pub fn span(&self) -> Option<Span> {
        self.to_node().span()
    }

    pub fn to_node(&self) -> Node {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Name(name) => name.into(),
        }
    }

    pub fn text(&self) -> Text {
        self.to_node().scalar()
    }
}

impl ServicePort {
    pub fn name(&self) -> &str {
        self.name.as_ref().map_or("", |name| name.as_str())
    }

    /// `80 (http)`.
    pub fn title(&self) -> String {
        self.name.as_ref().map_or_else(|| self.port.to_string(), |name| format!("{} ({name})", self.port))
    }

    pub fn has_target(&self) -> bool {
        self.has_target
    }

    fn to_node(&self) -> Node {
        Node::map()
            .with("appProtocol", self.app_protocol.as_ref())
            .with("name", self.name.as_ref())
            .with("nodePort", self.node_port)
            .with("port", self.port)
            .with("protocol", self.protocol)
            .with("targetPort", self.target.to_node())
    }

    fn decode(node: &Node) -> Self {
        let port = node.get("port").number().unwrap_or_default();
        Self {
            name: node.get("name").text(),
            port,
            protocol: Protocol::decode(node.get("protocol")),
            target: PortRef::decode(node.get("targetPort")).unwrap_or(PortRef::Number(port)),
            has_target: is_set(node.get("targetPort")),
            app_protocol: node.get("appProtocol").text(),
            node_port: node.get("nodePort").number(),
        }
    }
}

impl Service {
    pub fn is_external_name(&self) -> bool {
        *self.service_type == ServiceType::ExternalName
    }

    pub fn is_headless(&self) -> bool {
        self.cluster_ips.first().is_some_and(|ip| ip.as_str() == "None")
    }

    pub fn has_node_ports(&self) -> bool {
        matches!(*self.service_type, ServiceType::NodePort | ServiceType::LoadBalancer)
    }

    pub fn is_balancer(&self) -> bool {
        *self.service_type == ServiceType::LoadBalancer
    }

    pub fn is_sticky(&self) -> bool {
        *self.session_affinity == SessionAffinity::ClientIp
    }

    pub fn is_local_from_outside(&self) -> bool {
        self.external_policy.is_some_and(|policy| *policy == TrafficPolicy::Local)
    }

    /// Whether Endpoints list a pod as ready whatever its state. Slices follow the field alone.
    pub fn lists_not_ready(&self) -> Field<bool> {
        self.tolerates_unready.unwrap_or(self.publishes_not_ready)
    }

    /// Whether a load balancer must ask each node if it has an endpoint.
    pub fn needs_health_check(&self) -> bool {
        self.is_balancer() && self.is_local_from_outside()
    }

    /// The `spec` as the API server returns it: `written`, with every default and allocated value.
    pub fn to_node(&self, written: &Node) -> Node {
        let is_proxied = !self.is_external_name();
        let timeout = written.at("sessionAffinityConfig.clientIP.timeoutSeconds").int().unwrap_or(10800);
        let affinity = Node::map().with("clientIP", Node::map().with("timeoutSeconds", timeout));
        written
            .clone()
            .with("allocateLoadBalancerNodePorts", self.is_balancer().then_some(self.allocates_node_ports))
            .with("clusterIP", self.cluster_ips.first())
            .with("clusterIPs", Node::list_or_null(self.cluster_ips.iter().map(Node::from)))
            .with("externalTrafficPolicy", self.external_policy)
            .with("healthCheckNodePort", self.health_check_node_port)
            .with("internalTrafficPolicy", is_proxied.then_some(self.internal_policy))
            .with("ipFamilies", Node::list_or_null(self.families.iter().map(|family| family.name().into())))
            .with("ipFamilyPolicy", is_proxied.then_some(&self.family_policy))
            .with("ports", Node::list_or_null(self.ports.iter().map(ServicePort::to_node)))
            .with("selector", self.selector.to_node())
            .with("sessionAffinity", self.session_affinity)
            .with("sessionAffinityConfig", self.is_sticky().then_some(affinity))
            .with("type", self.service_type)
    }

    pub fn primary_family(&self) -> Family {
        self.families.first().map_or(Family::V4, |family| family.value)
    }

    pub fn decode(check: &mut Check) -> Self {
        let spec = check.root.get("spec");
        let annotations = check.root.at("metadata.annotations");
        let mut cluster_ips: Vec<_> = spec.get("clusterIPs").items().iter().filter_map(Node::text).collect();
        if let Some(ip) = spec.get("clusterIP").text() {
            cluster_ips.splice(..cluster_ips.len().min(1), [ip]);
        }
        let mut service = Self {
            service_type: ServiceType::decode(spec.get("type")),
            selector: Labels::decode(spec.get("selector")),
            ports: spec.get("ports").items().iter().map(ServicePort::decode).collect(),
            cluster_ips,
            families: Vec::new(),
            family_policy: Field::default(),
            publishes_not_ready: spec.get("publishNotReadyAddresses").flag(),
            tolerates_unready: written_flag(annotations.get(keys::TOLERATE_UNREADY))
                .filter(|_| check.behaviour.reads_tolerate_unready),
            traffic_distribution: spec
                .get("trafficDistribution")
                .text()
                .filter(|_| check.behaviour.has_traffic_distribution),
            internal_policy: TrafficPolicy::decode(spec.get("internalTrafficPolicy")),
            external_policy: None,
            session_affinity: SessionAffinity::decode(spec.get("sessionAffinity")),
            external_name: spec.get("externalName").text(),
            external_ips: spec.get("externalIPs").items().iter().filter_map(Node::text).collect(),
            allocates_node_ports: spec.get("allocateLoadBalancerNodePorts").bool() != Some(false),
            health_check_node_port: spec.get("healthCheckNodePort").number(),
        };
        let has_external_ips = *service.service_type == ServiceType::ClusterIp && !service.external_ips.is_empty();
        if service.has_node_ports() || has_external_ips && check.behaviour.has_policy_for_external_ips {
            service.external_policy = Some(TrafficPolicy::decode(spec.get("externalTrafficPolicy")));
        }
        if !service.is_external_name() {
            service.default_families(spec);
        }
        service.validate_ports(check, spec);
        service.validate_addresses(check, spec);
        service.validate_policies(check, spec);
        service_annotations::validate(check, &service, annotations);
        node_ports::validate(check, &service, spec);
        service
    }

    fn default_families(&mut self, spec: &Node) {
        let takes_any_address = self.is_headless() && self.selector.is_empty();
        let policy = if takes_any_address { "RequireDualStack" } else { "SingleStack" };
        self.family_policy = spec.get("ipFamilyPolicy").text_or(policy);
        let named = |node: &Node| Field::new(if node.str() == "IPv6" { Family::V6 } else { Family::V4 }, node.origin);
        self.families = spec.get("ipFamilies").items().iter().map(named).collect();
        let implied = self.cluster_ips.iter().skip(self.families.len()).filter(|ip| ip.as_str() != "None");
        self.families.extend(implied.map(|ip| Field::new(Family::of(ip), ip.origin)));
        if self.families.is_empty() {
            self.families.push(Field::new(Family::V4, Origin::Default));
        }
        // A dump lists every family that its cluster gave.
        let is_complete = is_set(spec.get("clusterIPs")) && self.family_policy.as_str() == "PreferDualStack";
        let is_complete = is_complete && is_set(spec.get("ipFamilies"));
        if self.families.len() == 1 && self.family_policy.as_str() != "SingleStack" && !is_complete {
            self.families.push(Field::new(self.primary_family().other(), self.family_policy.origin));
        }
    }

    fn validate_ports(&self, check: &mut Check, spec: &Node) {
        if !self.is_headless() && !self.is_external_name() {
            check.require(check.root, "spec.ports", ", unless the Service is headless or an ExternalName");
        }
        let ports: Vec<&Node> = spec.get("ports").items().iter().collect();
        for port in &ports {
            super::endpoints::validate_port(check, port, ports.len());
            if is_set(port.get("targetPort")) {
                check.port(port, "targetPort");
            }
            if spec.get("type").text_or("ClusterIP").as_str() == "ClusterIP" {
                check.forbid(port, "nodePort", "needs type NodePort or LoadBalancer");
            }
        }
        check.unique_names(&ports);
        let is_mixed = self.ports.iter().any(|port| port.protocol.value != self.ports[0].protocol.value);
        if is_mixed && self.is_balancer() && !check.behaviour.allows_mixed_balancer_protocols {
            check.reject(
                spec,
                "ports",
                Cause::Forbidden("must all have one protocol for a LoadBalancer in this release"),
            );
        }
        for key in ["port", "nodePort"] {
            check.unique(&ports, key, |port| {
                Some((*port.get(key).number()?, port.get("protocol").text_or("TCP").value))
            });
        }
    }

    fn validate_addresses(&self, check: &mut Check, spec: &Node) {
        spec.get("externalIPs").items().iter().for_each(|ip| check.text(ip, "", ip::reachable));
        if self.is_external_name() {
            for key in ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"] {
                check.forbid(spec, key, "has no place in an ExternalName Service");
            }
            check.require(spec, "externalName", " for type ExternalName");
            return check.text(spec, "externalName", syntax::host_name);
        }
        let (first, listed) = (spec.get("clusterIP"), spec.get("clusterIPs").items());
        if listed.first().is_some_and(|ip| ip.str() != first.str()) {
            check.reject(spec, "clusterIPs", Cause::Forbidden("must start with the value of clusterIP"));
        }
        if !self.is_headless() {
            let is_foreign = check.is_dump || !check.root.get("status").is_null();
            let rule = if is_foreign { ip::valid } else { in_service_range };
            check.text(spec, "clusterIP", rule);
            listed.iter().skip(1).for_each(|ip| check.text(ip, "", rule));
        } else if self.has_node_ports() {
            check.forbid(spec, "clusterIP", "cannot be None for type NodePort or LoadBalancer");
        } else if listed.len() > 1 {
            check.forbid(spec, "clusterIPs", "must hold nothing after None");
        }
        let families = spec.get("ipFamilies").items();
        for family in families.iter().filter(|family| !matches!(family.str(), "IPv4" | "IPv6")) {
            check.reject(family, "", Cause::Unsupported(&["IPv4", "IPv6"]));
        }
        check.one_of(spec, "ipFamilyPolicy", &["SingleStack", "PreferDualStack", "RequireDualStack"]);
        let differs = |(ip, family): (&Field<Text>, &Field<Family>)| Family::of(ip) != family.value;
        match self.families.as_slice() {
            [a, b, rest @ ..] if a.value == b.value || !rest.is_empty() => {
                check.reject(spec, "ipFamilies", Cause::Forbidden("must not hold one family twice"));
            }
            [_, _] if self.family_policy.as_str() == "SingleStack" => check.reject(
                spec,
                "ipFamilyPolicy",
                Cause::Forbidden("must be PreferDualStack or RequireDualStack for two families"),
            ),
            families if !self.is_headless() && self.cluster_ips.iter().zip(families).any(differs) => {
                check.reject(spec, "clusterIP", Cause::Invalid("must be of the family that ipFamilies gives"));
            }
            _ => {}
        }
    }

    fn validate_policies(&self, check: &mut Check, spec: &Node) {
        labels::validate(check, spec.get("selector"));
        let never_empty = ["ipFamilyPolicy", "internalTrafficPolicy", "trafficDistribution", "loadBalancerClass"];
        empty::refuse(check, spec, &never_empty);
        check.one_of(spec, "type", ServiceType::WORDS);
        check.one_of(spec, "sessionAffinity", SessionAffinity::WORDS);
        if self.is_sticky() {
            check.range(spec, "sessionAffinityConfig.clientIP.timeoutSeconds", (1, 86400), "must be from 1 to 86400");
        }
        check.one_of(spec, "internalTrafficPolicy", TrafficPolicy::WORDS);
        check.one_of(spec, "externalTrafficPolicy", TrafficPolicy::WORDS);
        if !check.is_dump {
            check.one_of(spec, "trafficDistribution", &["PreferClose", "PreferSameZone", "PreferSameNode"]);
        }
        if self.external_policy.is_none() {
            check.forbid(spec, "externalTrafficPolicy", "is only for a Service that is reached from outside");
        }
        if !self.is_balancer() {
            for key in ["allocateLoadBalancerNodePorts", "loadBalancerClass", "loadBalancerSourceRanges"] {
                check.forbid(spec, key, "needs type LoadBalancer");
            }
        }
        if !self.needs_health_check() {
            check.forbid(spec, "healthCheckNodePort", "needs type LoadBalancer and externalTrafficPolicy Local");
        }
        check.text(spec, "loadBalancerClass", syntax::label_key);
        spec.get("loadBalancerSourceRanges").items().iter().for_each(|range| check.text(range, "", ip::cidr));
    }
}

/// A string, in the spellings that Go reads as a boolean.
fn written_flag(node: &Node) -> Option<Field<bool>> {
    match node.str() {
        "true" | "True" | "TRUE" | "t" | "T" | "1" => Some(Field::new(true, node.origin)),
        "false" | "False" | "FALSE" | "f" | "F" | "0" => Some(Field::new(false, node.origin)),
        _ => None,
    }
}

fn in_service_range(text: &str) -> Option<&'static str> {
    let is_inside = match ip::parse(text) {
        Some(_) if ["10.96.0.0", "10.111.255.255", "fd00:10:96::"].contains(&ip::canonical(text).as_str()) => {
            return Some("is the network or broadcast address of the assumed Service range, which no Service can have");
        }
        Some(IpAddr::V4(ip)) => ip.to_bits() >> 20 == 0x0a6,
        Some(IpAddr::V6(ip)) => ip.segments()[..7] == [0xfd00, 0x10, 0x96, 0, 0, 0, 0],
        None => return Some("must be an IP address or None"),
    };
    (!is_inside).then_some(OUTSIDE_ASSUMED_RANGE)
}
