//! The kinds that are only kept. Of these, ConfigMaps and Secrets hold values that pods read.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::check::{Cause, Check};
use super::{Kind, meta};
use crate::source::Text;
use crate::yaml::Node;

pub const TLS_TYPE: &str = "kubernetes.io/tls";
pub const TLS_KEYS: [&str; 2] = ["tls.crt", "tls.key"];
pub const DOCKER_TYPE: &str = "kubernetes.io/dockerconfigjson";
pub const DOCKER_KEY: &str = ".dockerconfigjson";
/// The fields that hold values.
pub const DATA_FIELDS: [&str; 3] = ["data", "binaryData", "stringData"];

/// The keys and values of a ConfigMap or a Secret.
pub type Values = BTreeMap<String, String>;

/// What the store files an object under. For a custom kind that is `certificate.cert-manager.io/web`.
pub fn key_name(kind: Kind, root: &Node, name: &str) -> Text {
    if kind.is_custom() { format!("{}/{name}", custom_type(root)).into() } else { name.into() }
}

/// `certificate.cert-manager.io`.
pub fn custom_type(root: &Node) -> String {
    let group = root.get("apiVersion").str().split('/').next().unwrap_or_default();
    format!("{}.{group}", root.get("kind").str().to_ascii_lowercase())
}

pub fn encode(value: &str) -> String {
    BASE64_STANDARD.encode(value)
}

/// The API server passes over line breaks.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")).ok()
}

/// As a pod reads them.
pub fn values(kind: Kind, root: &Node) -> Values {
    let value = |node: &Node| match kind {
        Kind::Secret => String::from_utf8_lossy(&decode(node.str()).unwrap_or_default()).into(),
        _ => node.scalar().into(),
    };
    root.get("data").entries().iter().map(|entry| (entry.key.to_string(), value(&entry.node))).collect()
}

/// A Secret as the API server stores it: with a type, and with `stringData` merged into `data`.
pub(super) fn stored_secret(root: Node) -> Node {
    let written = root.get("stringData").entries();
    let mut secret = root.clone().with("type", &root.get("type").text_or("Opaque"));
    // A value of another type stays where it is, to be refused.
    if written.iter().all(|entry| entry.node.str() == entry.node.scalar()) {
        let add = |data: Node, entry: &crate::yaml::Entry| data.with(&entry.key, encode(entry.node.str()).as_str());
        secret = secret.with("data", written.iter().fold(root.get("data").clone(), add));
        secret = secret.with("stringData", Node::default());
    }
    secret
}

/// Why a key cannot be the name of a file in a pod.
pub fn key_fault(key: &str) -> Option<&'static str> {
    let is_plain = key.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let is_valid = is_plain && (1..=253).contains(&key.len()) && key != "." && !key.starts_with("..");
    (!is_valid).then_some("a valid config key must consist of alphanumeric characters, '-', '_' or '.'")
}

/// The fields of the kinds without effect are not checked.
pub(super) fn validate(check: &mut Check, kind: Kind) {
    let root = check.root;
    if !matches!(kind, Kind::ConfigMap | Kind::Secret | Kind::ServiceAccount) {
        if root.at("metadata.generateName").is_null() {
            check.require(root, "metadata.name", "");
        }
        return;
    }
    meta::validate(check, kind);
    for field in DATA_FIELDS {
        let (map, is_encoded) = (root.get(field), kind == Kind::Secret || field == "binaryData");
        for entry in map.entries() {
            if let Some(why) = key_fault(&entry.key) {
                check.reject_key(map, &entry.key, Cause::Invalid(why), None);
            } else if is_encoded && decode(entry.node.str()).is_none() {
                check.reject_key(map, &entry.key, Cause::Invalid("illegal base64 data"), None);
            }
        }
    }
    let needed: &[&str] = match root.get("type").str() {
        TLS_TYPE => &TLS_KEYS,
        DOCKER_TYPE => &[DOCKER_KEY],
        _ => &[],
    };
    for key in needed.iter().filter(|key| root.get("data").entry(key).is_none()) {
        check.reject(root, &format!("data.{key}"), Cause::Required(""));
    }
}
