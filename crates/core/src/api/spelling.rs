//! Addresses and ranges that are spelt in a way which programs read differently.
//!
//! The API server first warned of them, and later came to refuse them.

use super::check::{Cause, Check};
use super::{Direction, Kind, ip, keys};
use crate::yaml::Node;

/// One address or range of an object.
pub struct Written<'a> {
    /// As the API server writes it.
    pub path: String,
    pub node: &'a Node,
    is_range: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    LeadingZeros,
    Mapped,
    BitsBeyondPrefix,
    /// IPv6 that is not in its shortest form. It is never refused here.
    Long,
}

/// The first flaw of a valid address or range, and its usual spelling.
fn flaw(text: &str, is_range: bool) -> Option<(Flaw, String)> {
    let (address, bits) = if is_range { text.split_once('/')? } else { (text, "") };
    let parsed = ip::parse(address)?;
    let range = if is_range { Some(ip::range(text)?) } else { None };
    let usual = range.map_or_else(|| parsed.to_string(), |range| range.to_string());
    let flaw = if parsed.is_ipv4() && address.contains(':') {
        Flaw::Mapped
    } else if parsed.is_ipv4() && address != parsed.to_string() || bits.len() > 1 && bits.starts_with('0') {
        Flaw::LeadingZeros
    } else if range.is_some_and(|range| range.addr() != parsed) {
        Flaw::BitsBeyondPrefix
    } else {
        Flaw::Long
    };
    (usual != text).then_some((flaw, usual))
}

fn refusal(flaw: Flaw, is_range: bool) -> Option<&'static str> {
    match flaw {
        Flaw::LeadingZeros if is_range => Some("must not have leading 0s in IP or prefix length"),
        Flaw::LeadingZeros => Some("must not have leading 0s"),
        Flaw::Mapped if is_range => Some("must not have an IPv4-mapped IPv6 address"),
        Flaw::Mapped => Some("must not be an IPv4-mapped IPv6 address"),
        Flaw::BitsBeyondPrefix => Some("must not have bits set beyond the prefix length"),
        Flaw::Long => None,
    }
}

impl Written<'_> {
    fn flaw(&self) -> Option<(Flaw, String)> {
        flaw(self.node.str().trim(), self.is_range)
    }

    /// In the API server's words.
    pub fn warning(&self) -> Option<String> {
        let ((flaw, usual), path, text) = (self.flaw()?, &self.path, self.node.str());
        Some(match flaw {
            Flaw::LeadingZeros | Flaw::Mapped => {
                let noun = if self.is_range { "CIDR value" } else { "IP address" };
                format!(
                    "{path}: non-standard {noun} {text:?} will be considered invalid in a future Kubernetes \
                     release: use {usual:?}"
                )
            }
            Flaw::BitsBeyondPrefix => {
                let host = ipnet::IpNet::from(ip::parse(text.trim().split_once('/')?.0)?);
                format!("{path}: CIDR value {text:?} is ambiguous in this context (should be {usual:?} or \"{host}\"?)")
            }
            Flaw::Long => {
                let noun = if self.is_range { "CIDR value" } else { "address" };
                format!("{path}: IPv6 {noun} {text:?} should be in RFC 5952 canonical format ({usual:?})")
            }
        })
    }
}

/// Adds each flawed value at `pattern`, a path in which `[]` after a key stands for every item.
fn gather<'a>(node: &'a Node, path: &str, pattern: &str, is_range: bool, found: &mut Vec<Written<'a>>) {
    let (keys, rest) = pattern.split_once("[]").map_or((pattern, None), |(keys, rest)| (keys, Some(rest)));
    let node = keys.split('.').filter(|key| !key.is_empty()).fold(node, Node::get);
    if let Some(rest) = rest {
        for (place, item) in node.items().iter().enumerate() {
            gather(item, &format!("{path}{keys}[{place}]"), rest, is_range, found);
        }
    } else if flaw(node.str().trim(), is_range).is_some() {
        found.push(Written { path: format!("{path}{keys}"), node, is_range });
    }
}

/// The flawed addresses and ranges of an object, in the order in which the API server warns of them.
pub fn flawed(kind: Kind, root: &Node) -> Vec<Written<'_>> {
    let mut found = Vec::new();
    let mut look = |pattern: &str, is_range| gather(root, "", pattern, is_range, &mut found);
    match kind {
        Kind::Service => {
            let is_listed = !root.at("spec.clusterIPs").items().is_empty();
            look(if is_listed { "spec.clusterIPs[]" } else { "spec.clusterIP" }, false);
            look("spec.externalIPs[]", false);
            look("spec.loadBalancerIP", false);
            look("spec.loadBalancerSourceRanges[]", true);
        }
        Kind::Endpoints => {
            look("subsets[].addresses[].ip", false);
            look("subsets[].notReadyAddresses[].ip", false);
        }
        Kind::EndpointSlice if root.get("addressType").str() != "FQDN" => look("endpoints[].addresses[]", false),
        Kind::NetworkPolicy => {
            for direction in [Direction::Ingress, Direction::Egress] {
                let block = format!("spec.{}[].{}[].ipBlock", direction.key(), direction.peers_key());
                look(&format!("{block}.cidr"), true);
                look(&format!("{block}.except[]"), true);
            }
        }
        Kind::Node => {
            look("spec.podCIDR", true);
            look("spec.podCIDRs[]", true);
        }
        _ => {
            let spec = if kind == Kind::Pod { "spec" } else { "spec.template.spec" };
            look(&format!("{spec}.dnsConfig.nameservers[]"), false);
            look(&format!("{spec}.hostAliases[].ip"), false);
        }
    }
    // The API server copies a lone clusterIP into the list.
    for written in found.iter_mut().filter(|written| written.path == "spec.clusterIP") {
        written.path += "s[0]";
    }
    found
}

/// A dump is let pass, since a cluster keeps what it took before an upgrade.
pub fn validate(check: &mut Check, kind: Kind) {
    if !check.behaviour.refuses_sloppy_addresses || check.is_dump {
        return;
    }
    // Nothing validates `loadBalancerIP`.
    for written in flawed(kind, check.root).into_iter().filter(|written| written.path != "spec.loadBalancerIP") {
        let Some((flaw, usual)) = written.flaw() else { continue };
        let Some(why) = refusal(flaw, written.is_range) else { continue };
        // Such a range may mean the network or the one host.
        let is_plain = flaw != Flaw::BitsBeyondPrefix;
        check.suggest(written.node, "", Cause::Invalid(why), is_plain.then_some(&usual));
    }
    if kind == Kind::Service && check.root.at("spec.loadBalancerSourceRanges").items().is_empty() {
        let annotations = check.root.at("metadata.annotations");
        let mut ranges = annotations.get(keys::SOURCE_RANGES).str().split(',');
        if let Some(why) = ranges.find_map(|range| refusal(flaw(range.trim(), true)?.0, true)) {
            check.reject(annotations, keys::SOURCE_RANGES, Cause::Invalid(why));
        }
    }
}
