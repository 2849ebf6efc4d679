//! What a pasted `status` says of a pod.

use super::{Phase, ip};
use crate::source::Field;
use crate::source::Text;
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub struct PodStatus {
    pub ips: Vec<Field<Text>>,
    pub phase: Field<Phase>,
    pub ready: Field<bool>,
}

impl PodStatus {
    pub fn decode(status: &Node) -> Option<Self> {
        status.entries().first()?;
        let mut ips: Vec<_> = status.get("podIPs").items().iter().filter_map(|entry| entry.get("ip").text()).collect();
        // When the two disagree, the API server believes the older field.
        if let Some(ip) = status.get("podIP").text() {
            let agrees = ips.first().is_some_and(|first| first.value == ip.value);
            ips.splice(..if agrees { 1 } else { ips.len() }, [ip]);
        }
        ips.retain(|ip| ip::parse(ip).is_some());
        let ready =
            condition(status, "Ready").map(|found| Field::new(holds(status, "Ready"), found.get("status").origin));
        Some(Self { ips, phase: Phase::decode(status.get("phase")), ready: ready.unwrap_or_default() })
    }
}

/// The condition of that type in a pod's or node's `status`.
pub fn condition<'a>(status: &'a Node, name: &str) -> Option<&'a Node> {
    status.get("conditions").items().iter().find(|condition| condition.get("type").str() == name)
}

/// An unquoted `True` would be refused, but nobody applies a status, and the meaning is plain.
pub fn holds(status: &Node, name: &str) -> bool {
    let value = condition(status, name).map(|found| found.get("status"));
    value.is_some_and(|value| value.str() == "True" || value.bool() == Some(true))
}
