//! A Node's own fields. Nodes matter here for zones, and for where pods run.

use super::check::Check;
use super::{holds, ip, validate};
use crate::source::{Field, Text};
use crate::yaml::Node;

#[derive(Clone, Debug, Default)]
pub struct NodeSpec {
    pub taints: Vec<Taint>,
    /// Allocatable CPU in thousandths.
    pub milli_cpu: u64,
    pub is_ready: bool,
    /// The internal ones first.
    pub addresses: Vec<Field<Text>>,
}

#[derive(Clone, Debug)]
pub struct Taint {
    pub key: Text,
    pub value: Text,
    pub effect: Text,
}

impl NodeSpec {
    /// The key of the taint that the node controller gives to a cordoned node.
    pub const CORDON: &str = "node.kubernetes.io/unschedulable";

    pub fn decode(check: &mut Check) -> Self {
        let root = check.root;
        validate::node::validate(check, root.get("spec"));
        let taint = |node: &Node| Taint {
            key: node.get("key").scalar(),
            value: node.get("value").scalar(),
            effect: node.get("effect").scalar(),
        };
        let cordon = root.at("spec.unschedulable").flag().then(|| Taint {
            key: Self::CORDON.into(),
            value: Text::default(),
            effect: "NoSchedule".into(),
        });
        Self {
            taints: root.at("spec.taints").items().iter().map(taint).chain(cordon).collect(),
            milli_cpu: milli_cpu(&root.at("status.allocatable.cpu").scalar()),
            is_ready: holds(root.get("status"), "Ready"),
            addresses: ["InternalIP", "ExternalIP"].into_iter().flat_map(|kind| addresses(root, kind)).collect(),
        }
    }
}

fn addresses(root: &Node, kind: &str) -> impl Iterator<Item = Field<Text>> {
    let listed = root.at("status.addresses").items().iter().filter(move |entry| entry.get("type").str() == kind);
    listed.filter_map(|entry| entry.get("address").text()).filter(|address| ip::parse(address).is_some())
}

fn milli_cpu(text: &str) -> u64 {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = text.strip_suffix('m').map_or_else(|| format!("{whole}{fraction:0<3.3}"), String::from);
    digits.parse::<u32>().map_or(0, u64::from)
}

#[cfg(test)]
mod tests {
    #[test]
    fn cpu_is_read_in_thousandths() {
        assert_eq!(["4", "3.5", "3500m", "", "many"].map(super::milli_cpu), [4000, 3500, 3500, 0, 0]);
    }
}
