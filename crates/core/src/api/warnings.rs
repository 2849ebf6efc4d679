//! The warnings with which the API server accepts an object, in its own words.

use super::check::is_set;
use super::{Kind, keys, spelling};
use crate::source::{Behaviour, Span};
use crate::yaml::{Entry, Node};

pub struct Warning {
    pub text: String,
    pub span: Option<Span>,
}

pub fn warnings(kind: Kind, root: &Node, behaviour: Behaviour) -> Vec<Warning> {
    let flawed = if behaviour.warns_of_sloppy_addresses { spelling::flawed(kind, root) } else { Vec::new() };
    let spelt =
        flawed.iter().filter_map(|written| Some(Warning { text: written.warning()?, span: written.node.span() }));
    if kind == Kind::Service { of_service(root, behaviour, spelt.collect()) } else { spelt.collect() }
}

/// `spelt` are those about its addresses, which have their places among the others.
fn of_service(root: &Node, behaviour: Behaviour, mut spelt: Vec<Warning>) -> Vec<Warning> {
    let spec = root.get("spec");
    let is_alias = spec.get("type").str() == "ExternalName";
    let is_headless = spec.get("clusterIP").str() == "None";
    let mut spelt_in =
        |field: &str| spelt.extract_if(.., |warning| warning.text.starts_with(field)).collect::<Vec<_>>();
    let about = |key: &str, applies: bool, text: &str| {
        let entry = spec.entry(key).filter(|entry| applies && is_set(&entry.node));
        entry.map(|entry| Warning { text: text.into(), span: entry.span() })
    };
    let ignored = |key, applies: bool, text| about(key, applies && behaviour.warns_of_ignored_fields, text);

    let mut all = Vec::from_iter(old_hints(root).filter(|_| behaviour.knows_topology_mode));
    all.extend(spelt_in("spec.clusterIPs"));
    all.extend(ignored("loadBalancerIP", is_headless, "spec.loadBalancerIP is ignored for headless services"));
    all.extend(ignored("externalIPs", is_headless, "spec.externalIPs is ignored for headless services"));
    let is_sticky = spec.get("sessionAffinity").str() == "ClientIP";
    all.extend(ignored(
        "sessionAffinity",
        is_headless && is_sticky,
        "spec.SessionAffinity is ignored for headless services",
    ));
    all.extend(spelt_in("spec.externalIPs"));
    all.extend(about(
        "externalIPs",
        behaviour.deprecates_external_ips && !is_headless && !is_alias,
        "spec.externalIPs is deprecated and may no longer be implemented in some clusters",
    ));
    all.extend(spelt_in("spec.loadBalancer"));
    all.extend(ignored("externalIPs", is_alias, r#"spec.externalIPs is ignored when spec.type is "ExternalName""#));
    all.extend(ignored(
        "externalName",
        !is_alias,
        r#"spec.externalName is ignored when spec.type is not "ExternalName""#,
    ));
    all.extend(about(
        "trafficDistribution",
        behaviour.deprecates_prefer_close && spec.get("trafficDistribution").str() == "PreferClose",
        r#"spec.trafficDistribution: "PreferClose" is deprecated; use "PreferSameZone""#,
    ));
    all
}

fn old_hints(root: &Node) -> Option<Warning> {
    let warn = |entry: &Entry| Warning {
        text: format!("annotation {} is deprecated, please use {} instead", keys::TOPOLOGY_HINTS, keys::TOPOLOGY_MODE),
        span: entry.span(),
    };
    root.at("metadata.annotations").entry(keys::TOPOLOGY_HINTS).map(warn)
}
