//! Of a plugin's or a mesh's policy, keeps what says which connections it may bear on. Its rules stay behind.

use super::values::Sieve;
use super::{HEADER, only};
use crate::api::other_policy::{
    EGRESS_RULES, INGRESS_RULES, NAMESPACE_SELECTORS, OtherPolicy, POD_SELECTORS, POLICY_TYPES, calico_terms,
};
use crate::source::Text;
use crate::yaml::Node;

pub fn outline(sieve: &Sieve, root: &Node, policy: &OtherPolicy) -> Node {
    let specs = Node::list_or_null(root.get("specs").items().iter().map(scope));
    let host = |(name, namespace): &(Text, Text)| match namespace {
        any if any == "*" => Node::from("*"),
        _ => Node::from(format!("{name}.{namespace}.svc.cluster.local").as_str()),
    };
    let pasted = policy.services.iter().filter(|(name, _)| name == "*" || sieve.knows_service(name));
    let hosts: Vec<Node> = pasted.map(host).collect();
    let spec = match root.get("spec") {
        spec if !spec.is_map() => Node::default(),
        spec if spec.entry("host").is_some() => Node::map().with("host", hosts.into_iter().next()),
        spec => scope(spec).with("hosts", Node::list_or_null(hosts)),
    };
    only(root, &HEADER).with("spec", spec).with("specs", specs)
}

fn scope(spec: &Node) -> Node {
    let mut kept = Node::map();
    for path in POD_SELECTORS.into_iter().chain(NAMESPACE_SELECTORS).filter(|path| !spec.at(path).is_null()) {
        kept = with_path(kept, path, selector(spec.at(path)));
    }
    for key in POLICY_TYPES {
        let types = spec.get(key).items().iter().filter(|listed| matches!(listed.str(), "Ingress" | "Egress"));
        kept = kept.with(key, Node::list_or_null(types.cloned()));
    }
    for key in INGRESS_RULES.into_iter().chain(EGRESS_RULES) {
        kept = kept.with(key, Node::list_or_null(spec.get(key).items().first().map(|_| Node::map())));
    }
    kept
}

/// An expression that is not read selects every pod, and may hold any text.
fn selector(node: &Node) -> Node {
    if !node.is_map() {
        return if calico_terms(node.str()).is_some() { node.str() } else { "all()" }.into();
    }
    let labels = |key| {
        let entries = node.get(key).entries().iter();
        entries.fold(Node::default(), |kept, entry| kept.with(&entry.key, &entry.node.scalar()))
    };
    let terms = node.get("matchExpressions").items().iter().map(|term| only(term, &["key", "operator", "values"]));
    Node::map()
        .with("matchLabels", labels("matchLabels"))
        .with("labels", labels("labels"))
        .with("matchExpressions", Node::list_or_null(terms))
}

fn with_path(node: Node, path: &str, value: Node) -> Node {
    let Some((key, rest)) = path.split_once('.') else { return node.with(path, value) };
    let inner = with_path(node.get(key).clone(), rest, value);
    node.with(key, inner)
}
