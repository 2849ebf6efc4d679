//! Objects of API versions that Kubernetes no longer serves, as today's kinds. Each value keeps its place in the text.

use crate::api::Kind;
use crate::api::schema::Shape;
use crate::input::fragment::fill;
use crate::source::{Field, Origin};
use crate::yaml::{Entry, Node, Value};

pub fn was_served(kind: Kind, api_version: &str) -> bool {
    let is_workload = matches!(kind, Kind::Deployment | Kind::DaemonSet | Kind::ReplicaSet | Kind::StatefulSet);
    match api_version {
        "extensions/v1beta1" => is_workload || matches!(kind, Kind::Ingress | Kind::NetworkPolicy),
        "apps/v1beta1" | "apps/v1beta2" => is_workload,
        "networking.k8s.io/v1beta1" => kind == Kind::Ingress,
        "gateway.networking.k8s.io/v1alpha2" => kind.is_gateway_api() && !kind.is_served_as(api_version),
        _ => false,
    }
}

/// What a field of the old Ingress holds.
pub fn field(parent: Shape, key: &str) -> Option<Shape> {
    match (parent.name(), key) {
        ("IngressSpec", "backend") => Some(parent.field("defaultBackend")?.shape),
        ("IngressBackend", "serviceName" | "servicePort") => Some(parent.field("service")?.shape.field("name")?.shape),
        _ => None,
    }
}

pub fn upgrade(kind: Kind, root: &mut Node) {
    if let Some(version) = root.at_mut("apiVersion") {
        version.value = Value::Str(kind.api_version().into());
    }
    if let Some(spec) = root.entries_at("spec") {
        spec.retain(|entry| !matches!(entry.key.as_str(), "rollbackTo" | "templateGeneration"));
    }
    if kind == Kind::Ingress {
        upgrade_backends(root);
        let rules = root.items_at("spec.rules").into_iter().flatten();
        for path in rules.filter_map(|rule| rule.items_at("http.paths")).flatten() {
            fill(path, &["pathType"], "ImplementationSpecific".into());
        }
    } else if root.at("spec.selector").is_null() {
        select_own_pods(kind, root);
    }
}

/// Gives a workload the labels of its template as its selector.
pub fn select_own_pods(kind: Kind, root: &mut Node) {
    let labels = root.at("spec.template.metadata.labels").entries().iter();
    let copy = |label: &Entry| Entry {
        key: Field::new(label.key.as_str(), Origin::Default),
        node: label.node.clone().at_origin(Origin::Default),
    };
    let labels = Node::new(Value::Map(labels.map(copy).collect()));
    let Some(spec) = root.at_mut("spec").filter(|_| !labels.entries().is_empty()) else { return };
    let selector = if kind == Kind::ReplicationController { labels } else { Node::map().with("matchLabels", labels) };
    *spec = std::mem::take(spec).with("selector", selector);
}

/// Rewrites each backend at any depth, so that it serves for a fragment too.
pub fn upgrade_backends(node: &mut Node) {
    match &mut node.value {
        Value::List(items) => items.iter_mut().for_each(upgrade_backends),
        Value::Map(entries) => {
            for entry in entries {
                match entry.key.as_str() {
                    "backend" => upgrade_backend(&mut entry.node),
                    "spec" => upgrade_spec(&mut entry.node),
                    _ => upgrade_backends(&mut entry.node),
                }
            }
        }
        _ => {}
    }
}

fn upgrade_spec(spec: &mut Node) {
    upgrade_backends(spec);
    for entry in spec.entries_at("").into_iter().flatten().filter(|entry| entry.key.as_str() == "backend") {
        entry.key.value = "defaultBackend".into();
    }
}

fn upgrade_backend(backend: &mut Node) {
    let origin = backend.origin;
    let Some(entries) = backend.entries_at("") else { return };
    let mut take = |key: &str| {
        let place = entries.iter().position(|entry| entry.key.eq_ignore_ascii_case(key))?;
        Some(entries.remove(place))
    };
    let renamed = |key: &str, entry: Entry| Entry { key: Field::new(key, entry.key.origin), node: entry.node };
    let around = |key: &str, inner: Vec<Entry>| {
        let key = Field::new(key, inner.first()?.key.origin);
        Some(Entry { key, node: Node::new(Value::Map(inner)).at_origin(origin) })
    };
    let name = take("serviceName").map(|name| renamed("name", name));
    let port = take("servicePort").and_then(|port| {
        let is_number = port.node.scalar().starts_with(|c: char| c.is_ascii_digit());
        around("port", vec![renamed(if is_number { "number" } else { "name" }, port)])
    });
    entries.extend(around("service", name.into_iter().chain(port).collect()));
}
