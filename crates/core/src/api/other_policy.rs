//! A policy of a network plugin or a service mesh. Its rules are not read: only which connections it may bear on.

use super::{Direction, Labels, Operator, Selector, keys, syntax};
use crate::source::{Span, Text};
use crate::yaml::Node;

/// Where the kinds keep the selector of their pods, below `spec`.
pub const POD_SELECTORS: [&str; 5] =
    ["endpointSelector", "selector", "podSelector", "subject.pods.podSelector", "workloadSelector"];
pub const NAMESPACE_SELECTORS: [&str; 3] =
    ["namespaceSelector", "subject.namespaces", "subject.pods.namespaceSelector"];
pub const INGRESS_RULES: [&str; 2] = ["ingress", "ingressDeny"];
pub const EGRESS_RULES: [&str; 2] = ["egress", "egressDeny"];
pub const POLICY_TYPES: [&str; 2] = ["types", "policyTypes"];

/// A policy there holds for the whole mesh.
const ISTIO_ROOT: &str = "istio-system";
/// Labels that a plugin gives a pod for its namespace.
const NAMESPACE_KEYS: [&str; 2] = ["io.kubernetes.pod.namespace", "projectcalico.org/namespace"];
/// The starts of the other labels that only a plugin sees.
const PLUGIN_KEYS: [&str; 3] = ["io.cilium.", "reserved:", "projectcalico.org/"];

pub struct OtherPolicy {
    /// `CiliumNetworkPolicy allow`, or `NetworkPolicy deny of projectcalico.org`.
    pub title: String,
    pub span: Option<Span>,
    /// `None` if it holds in every namespace.
    pub namespace: Option<Text>,
    pub subjects: Vec<Subject>,
    /// The name and namespace of each Service whose requests it may steer. `*` stands for any.
    pub services: Vec<(Text, Text)>,
}

/// The pods that a policy may select. What cannot be read of a selector is left out, so it errs towards more.
#[derive(Default)]
pub struct Subject {
    pub pods: Selector,
    pub namespaces: Selector,
    pub directions: Vec<Direction>,
}

/// What the policies of one kind act on.
#[derive(Clone, Copy)]
enum Acts {
    /// The directions that it has rules for.
    AsListed,
    On(&'static [Direction]),
    OnHosts,
}

fn acts(group: &str, kind: &str) -> Option<Acts> {
    Some(match (group, kind) {
        ("security.istio.io", "AuthorizationPolicy" | "PeerAuthentication" | "RequestAuthentication")
        | ("policy.linkerd.io", "Server" | "AuthorizationPolicy")
        | ("kuma.io", "MeshTrafficPermission") => Acts::On(&[Direction::Ingress]),
        ("networking.istio.io", "Sidecar" | "EnvoyFilter") => Acts::On(&[Direction::Ingress, Direction::Egress]),
        ("networking.istio.io", "VirtualService" | "DestinationRule") => Acts::OnHosts,
        // Calico's staged policies are only logged.
        _ if group.contains('.') && kind.ends_with("NetworkPolicy") && !kind.starts_with("Staged") => Acts::AsListed,
        _ => return None,
    })
}

impl OtherPolicy {
    /// `None` for an object that is no such policy.
    pub fn decode(root: &Node) -> Option<Self> {
        let (kind, (group, _)) = (root.get("kind").str(), root.get("apiVersion").str().split_once('/')?);
        let acts = acts(group, kind)?;
        let (name, home) = (root.at("metadata.name"), root.at("metadata.namespace").text_or("default").value);
        let is_wide = ["Cluster", "Global", "Admin", "Mesh"].iter().any(|word| kind.contains(word))
            || group.ends_with(".istio.io") && home == ISTIO_ROOT;
        let maker = if kind == "NetworkPolicy" { format!(" of {group}") } else { String::new() };
        // Cilium takes several specs in one object.
        let specs = Some(root.get("spec")).filter(|spec| spec.is_map() || root.get("specs").items().is_empty());
        let specs = specs.into_iter().chain(root.get("specs").items());
        let (subjects, services) = match acts {
            Acts::AsListed => (specs.map(|spec| Subject::decode(spec, listed_directions(spec))).collect(), Vec::new()),
            Acts::On(directions) => (specs.map(|spec| Subject::decode(spec, directions.into())).collect(), Vec::new()),
            Acts::OnHosts => (Vec::new(), steered(root.get("spec"), &home)),
        };
        Some(Self {
            title: format!("{kind} {}{maker}", name.scalar()),
            span: name.span().or(root.get("kind").span()),
            namespace: (!is_wide).then_some(home),
            subjects,
            services,
        })
    }
}

fn listed_directions(spec: &Node) -> Vec<Direction> {
    let types: Vec<&str> = POLICY_TYPES.iter().flat_map(|key| spec.get(key).items()).map(Node::str).collect();
    let has =
        |word, rules: [&str; 2]| types.contains(&word) || rules.iter().any(|key| !spec.get(key).items().is_empty());
    match (has("Ingress", INGRESS_RULES), has("Egress", EGRESS_RULES)) {
        (_, false) => vec![Direction::Ingress],
        (false, true) => vec![Direction::Egress],
        (true, true) => vec![Direction::Ingress, Direction::Egress],
    }
}

fn steered(spec: &Node, home: &Text) -> Vec<(Text, Text)> {
    // One that names only gateways leaves the requests between pods alone.
    let gateways = spec.get("gateways").items();
    if !gateways.is_empty() && gateways.iter().all(|gateway| gateway.str() != "mesh") {
        return Vec::new();
    }
    let service = |host: &Node| match host.str().split('.').collect::<Vec<_>>()[..] {
        ["*"] | ["*", "local"] | ["*", "cluster", "local"] | ["*", "svc", "cluster", "local"] => {
            Some(("*".into(), "*".into()))
        }
        [""] => None,
        [name] => Some((name.into(), home.clone())),
        [name, namespace] | [name, namespace, "svc", ..] => Some((name.into(), namespace.into())),
        _ => None,
    };
    spec.get("hosts").items().iter().chain([spec.get("host")]).filter_map(service).collect()
}

impl Subject {
    fn decode(spec: &Node, directions: Vec<Direction>) -> Self {
        let mut subject = Self { directions, ..Self::default() };
        for (key, operator, values) in POD_SELECTORS.iter().flat_map(|path| terms(spec.at(path))) {
            let key = key.strip_prefix("k8s:").or(key.strip_prefix("any:")).unwrap_or(&key);
            if NAMESPACE_KEYS.contains(&key) {
                subject.namespaces.require(keys::NAMESPACE_NAME, operator, values);
            } else if !is_plugins(key) {
                subject.pods.require(key, operator, values);
            }
        }
        for (key, operator, values) in NAMESPACE_SELECTORS.iter().flat_map(|path| terms(spec.at(path))) {
            if key == "projectcalico.org/name" {
                subject.namespaces.require(keys::NAMESPACE_NAME, operator, values);
            } else if !is_plugins(&key) {
                subject.namespaces.require(&key, operator, values);
            }
        }
        subject
    }
}

fn is_plugins(key: &str) -> bool {
    key.contains(':') || PLUGIN_KEYS.iter().any(|start| key.starts_with(start))
}

type Term = (Text, Operator, Vec<Text>);

/// Those of a label selector, of Istio's `labels`, or of Calico's expression.
fn terms(selector: &Node) -> Vec<Term> {
    let mut terms = calico_terms(selector.str()).unwrap_or_default();
    for key in ["matchLabels", "labels"] {
        let labels = Labels::decode(selector.get(key));
        terms.extend(
            labels.iter().map(|label| (label.key.value.clone(), Operator::In, vec![label.value.value.clone()])),
        );
    }
    for term in selector.get("matchExpressions").items() {
        let values = term.get("values").items().iter().map(Node::scalar).collect();
        terms.push((term.get("key").scalar(), *Operator::decode(term.get("operator")), values));
    }
    terms
}

/// Reads `a == 'b' && has(c) && d in {'e', 'f'}`. `None` for anything else, such as an alternative.
pub fn calico_terms(expression: &str) -> Option<Vec<Term>> {
    expression.split("&&").map(str::trim).filter(|term| *term != "all()").map(calico_term).collect()
}

fn calico_term(term: &str) -> Option<Term> {
    let call = |start, operator| Some((term.strip_prefix(start)?.strip_suffix(')')?, operator, ""));
    let infix = |(sign, operator)| term.split_once(sign).map(|(key, values)| (key, operator, values));
    let signs = [("==", Operator::In), ("!=", Operator::NotIn), (" not in ", Operator::NotIn), (" in ", Operator::In)];
    let (key, operator, values) = call("has(", Operator::Exists)
        .or_else(|| call("!has(", Operator::DoesNotExist))
        .or_else(|| signs.into_iter().find_map(infix))?;
    let value = |quoted: &str| {
        let value = quoted.trim().strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])?;
        syntax::label_value(value).is_none().then(|| value.into())
    };
    let values = values.trim().trim_matches(['{', '}']).split_terminator(',').map(value).collect::<Option<_>>()?;
    syntax::label_key(key.trim()).is_none().then(|| (key.trim().into(), operator, values))
}
