//! The `spec` of a Gateway, or of a ListenerSet that adds listeners to one.

use super::{GROUP, ParentRef, group_or};
use crate::api::{Kind, Protocol, Selector};
use crate::source::{Field, Span, Text};
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub struct Gateway {
    /// A ListenerSet has none.
    pub class: Option<Field<Text>>,
    /// Only a ListenerSet has one.
    pub parent: Option<ParentRef>,
    pub listeners: Vec<Listener>,
    /// Whose ListenerSets it takes.
    pub allowed_sets: Allowed,
    /// Those that it asks for, and those in its status.
    pub addresses: Vec<Field<Text>>,
}

#[derive(Clone, Debug)]
pub struct Listener {
    pub name: Field<Text>,
    pub port: Field<i64>,
    pub protocol: ListenerProtocol,
    /// Without one, it takes every host.
    pub hostname: Option<Field<Text>>,
    pub allowed_routes: Allowed,
    /// `None` leaves the kinds of route to the protocol.
    kinds: Option<Vec<Kind>>,
    /// The Secrets in a namespace that is named: that namespace, and the Secret's name.
    pub certificates: Vec<(Field<Text>, Text)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ListenerProtocol {
    Http,
    Https,
    Tls,
    Tcp,
    Udp,
    /// One that only some controller knows.
    Other,
}

/// The namespaces from which objects may attach.
#[derive(Clone, Debug)]
pub struct Allowed {
    pub from: Field<Text>,
    pub selector: Selector,
}

impl Allowed {
    fn decode(node: &Node, default: &'static str) -> Self {
        Self { from: node.get("from").text_or(default), selector: Selector::decode(node.get("selector")) }
    }

    pub fn span(&self) -> Option<Span> {
        self.from.span()
    }
}

impl Gateway {
    pub fn decode(root: &Node) -> Self {
        let spec = root.get("spec");
        let addresses = spec.get("addresses").items().iter().chain(root.at("status.addresses").items());
        Self {
            class: spec.get("gatewayClassName").text(),
            parent: Some(spec.get("parentRef")).filter(|node| node.is_map()).map(ParentRef::decode),
            listeners: spec.get("listeners").items().iter().map(Listener::decode).collect(),
            allowed_sets: Allowed::decode(spec.at("allowedListeners.namespaces"), "None"),
            addresses: addresses.filter_map(|address| address.get("value").text()).collect(),
        }
    }
}

impl Listener {
    fn decode(node: &Node) -> Self {
        let kinds = node.at("allowedRoutes.kinds").items();
        let own = kinds.iter().filter(|kind| group_or(kind, GROUP) == GROUP);
        let certificate = |secret: &Node| Some((secret.get("namespace").text()?, secret.get("name").scalar()));
        Self {
            name: node.get("name").text_or(""),
            port: node.get("port").number().unwrap_or_default(),
            protocol: ListenerProtocol::named(node.get("protocol").str()),
            hostname: node.get("hostname").text(),
            allowed_routes: Allowed::decode(node.at("allowedRoutes.namespaces"), "Same"),
            kinds: (!kinds.is_empty()).then(|| own.filter_map(|kind| Kind::named(kind.get("kind").str())).collect()),
            certificates: node.at("tls.certificateRefs").items().iter().filter_map(certificate).collect(),
        }
    }

    /// The kinds of route that it takes.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        let is_listed = |kind: &Kind| self.kinds.as_ref().is_none_or(|listed| listed.contains(kind));
        self.protocol.kinds().iter().copied().filter(is_listed)
    }
}

impl ListenerProtocol {
    const WORDS: [(&str, Self); 5] =
        [("HTTP", Self::Http), ("HTTPS", Self::Https), ("TLS", Self::Tls), ("TCP", Self::Tcp), ("UDP", Self::Udp)];

    fn named(word: &str) -> Self {
        Self::WORDS.iter().find(|(own, _)| *own == word).map_or(Self::Other, |&(_, protocol)| protocol)
    }

    pub fn as_str(self) -> &'static str {
        Self::WORDS.iter().find(|(_, own)| *own == self).map_or("a protocol of its own", |&(word, _)| word)
    }

    fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Http | Self::Https => &[Kind::HTTPRoute, Kind::GRPCRoute],
            Self::Tls => &[Kind::TLSRoute],
            Self::Tcp => &[Kind::TCPRoute],
            Self::Udp => &[Kind::UDPRoute],
            Self::Other => &Kind::ROUTES,
        }
    }

    pub fn transport(self) -> Protocol {
        if self == Self::Udp { Protocol::Udp } else { Protocol::Tcp }
    }

    pub fn is_encrypted(self) -> bool {
        matches!(self, Self::Https | Self::Tls)
    }
}
