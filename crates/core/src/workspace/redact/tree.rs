//! Walks a tree beside its schema. Text stays only in the fields that are listed here, and a stray field keeps only
//! its outline.

use super::values::{Sieve, is_name};
use crate::api::schema::{self, Form, Shape};
use crate::api::{Class, Kind, Object, image, keys};
use crate::source::Field;
use crate::yaml::{Entry, Node, Value};

const READ_ANNOTATIONS: [&str; 14] = [
    keys::OVER_CAPACITY,
    keys::TRIGGER_TIME,
    keys::TOPOLOGY_MODE,
    keys::TOPOLOGY_HINTS,
    keys::SOURCE_RANGES,
    keys::TOLERATE_UNREADY,
    keys::REVISION,
    keys::LEADER,
    "kubernetes.io/ingress.class",
    Class::DEFAULT_ANNOTATION,
    "controller.kubernetes.io/pod-deletion-cost",
    "seccomp.security.alpha.kubernetes.io/pod",
    "helm.sh/hook",
    "argocd.argoproj.io/hook",
];

/// Fields of the schema that may hold any text, none of which bears on a result.
const FREE_TEXT: [&str; 7] =
    ["message", "gmsaCredentialSpec", "volumeAttributes", "repository", "diskURI", "httpHeaders", "options"];

/// Findings read these even where they are misplaced.
const READ_ANYWHERE: [&str; 12] = [
    "labels",
    "matchLabels",
    "selector",
    "name",
    "namespace",
    "image",
    "protocol",
    "type",
    "port",
    "targetPort",
    "containerPort",
    "replicas",
];

/// The fields whose text is a name, a label, an address or one of Kubernetes' own words.
const KEPT_TEXT: &str = "apiGroup apiVersion claimName conditionType containerName controllerName fieldPath finalizers \
    generateName group image ingressClassName key kind loadBalancerClass matchLabelKeys mismatchLabelKeys name \
    namespace \
    namespaces nodeName nodeSelector resource resourceName resourceVersion schedulerName secretName sectionName \
    serviceAccount serviceAccountName serviceName topologyKey uid values zone deprecatedTopology driver signerName \
    address addresses cidr clusterIP clusterIPs except externalIPs externalName host hostIP hostname hostnames \
    hosts ip \
    loadBalancerIP loadBalancerSourceRanges nameservers podCIDR podCIDRs podIP searches subdomain \
    accessModes action add appProtocol cpu drop effect from ipFamilies lastProbeTime lastTransitionTime medium method \
    mode mountPropagation operation operator phase policyTypes procMount protocol qosClass reason recursiveReadOnly \
    scheme sessionAffinity startedAt finishedAt startTime status stopSignal succeededIndexes trafficDistribution type \
    whenDeleted whenScaled whenUnsatisfiable kubeletVersion";

/// Probes of these paths tell nothing of a program.
const USUAL_PATHS: [&str; 10] =
    ["/", "/alive", "/health", "/healthz", "/live", "/livez", "/ping", "/ready", "/readyz", "/index.html"];

fn keeps_text(owner: Shape, key: &str) -> bool {
    let is_choice = ["Policy", "Mode", "Type"].iter().any(|ending| key.ends_with(ending));
    let has_own = matches!(
        (owner.name(), key),
        ("Toleration" | "Taint" | "PodDNSConfigOption" | "HTTPPathMatch" | "GatewayAddress", "value")
            | ("HTTPIngressPath", "path")
            | ("GatewaySpec", "gatewayClassName")
            | ("IngressClassSpec", "controller")
            | ("GRPCMethodMatch", "service")
            | ("CORSFilter", "allowMethods")
            | ("PathModifier" | "RouteTimeouts", _)
    );
    // A key with `$` steers a patch.
    is_choice || has_own || key.starts_with('$') || KEPT_TEXT.split_whitespace().any(|kept| kept == key)
}

fn is_read(annotation: &str) -> bool {
    READ_ANNOTATIONS.contains(&annotation)
        || annotation.starts_with("container.") && annotation.contains(".kubernetes.io/")
}

impl Sieve {
    /// An object of the text. Other annotations count only on a route, whose controller may act on any.
    pub fn object(&mut self, object: &Object) -> Node {
        self.is_printout = object.evidence.is_printout();
        let root = self.root(&object.root, Some(object.kind));
        self.is_printout = false;
        let mut annotations = root.at("metadata.annotations").clone();
        let Value::Map(entries) = &mut annotations.value else { return root };
        entries.retain(|entry| is_read(&entry.key) || object.kind.is_router());
        let has_any = !entries.is_empty();
        let metadata = root.get("metadata").clone().with("annotations", has_any.then_some(annotations));
        root.with("metadata", metadata)
    }

    pub fn root(&mut self, root: &Node, kind: Option<Kind>) -> Node {
        if let Some(kind) = kind.filter(|kind| kind.is_kept()) {
            return self.kept(root, kind);
        }
        match kind.and_then(|kind| schema::root(kind.name())) {
            Some(shape) => self.typed(root, shape),
            None => self.outline(root, "", false),
        }
    }

    fn typed(&mut self, node: &Node, shape: Shape) -> Node {
        match (&node.value, shape.form()) {
            (Value::Map(_), Form::Map | Form::Any) => self.entries(node, |sieve, key, child| {
                let any = (shape.form() == Form::Any || key.starts_with('$')).then_some(Shape::ANY);
                match shape.field(key).map(|field| field.shape).or(shape.values()).or(any) {
                    // A label may have any key.
                    Some(inner) if shape.values().is_some() && !child.is_map() => sieve.typed(child, inner),
                    Some(inner) if shape.values().is_none() => sieve.field(node, shape, key, inner),
                    _ => sieve.stray(child, key),
                }
            }),
            (Value::List(_), Form::List | Form::Any) => {
                items(node, |item| self.typed(item, shape.item().unwrap_or(Shape::ANY)))
            }
            (Value::Map(_) | Value::List(_), _) | (_, Form::Map | Form::List) => self.outline(node, "", true),
            _ => node.clone(),
        }
    }

    fn field(&mut self, parent: &Node, owner: Shape, key: &str, shape: Shape) -> Node {
        let node = parent.get(key);
        match (owner.name(), key) {
            (_, "annotations") if node.is_map() => self.entries(node, |sieve, key, value| {
                let is_kept = is_read(key) && key != keys::LEADER && value.text().is_some();
                if is_kept { value.clone() } else { sieve.outline(value, "", false) }
            }),
            (_, "fieldsV1") => Node::map(),
            ("ValueMatch", "value") => self.outline(node, "", false),
            (_, "command" | "args") => self.arguments(node),
            ("EnvVar", "value") => self.sifted(node, parent.get("name").str()),
            // `- name: A=b` is a common slip.
            ("EnvVar", "name") if !is_name(node.str()) => self.outline(node, "", false),
            // In a description, it may be the start of a further line of a value.
            ("EnvVar", "name") if self.is_printout && node.str().contains(char::is_lowercase) => {
                self.outline(node, "", false)
            }
            ("HTTPGetAction", "path") if USUAL_PATHS.contains(&node.str()) => node.clone(),
            ("PodDNSConfig", _) => self.typed(node, shape),
            (_, "httpHeaders") => self.outline(node, key, true),
            (_, "env") if node.is_map() => self.outline(node, "", false),
            _ if FREE_TEXT.contains(&key) => self.outline(node, "", false),
            (_, "selector" | "labels" | "matchLabels") if is_flat(node) => node.clone(),
            _ if shape.form() == Form::Any && is_payload(key) => self.outline(node, "", false),
            _ if keeps_text(owner, key) => self.typed(node, shape),
            _ => self.without_text(node, shape),
        }
    }

    /// What stands in is still a valid name or path.
    fn without_text(&mut self, node: &Node, shape: Shape) -> Node {
        match (&node.value, shape.form()) {
            (Value::Str(text), Form::Text | Form::Any) if !text.is_empty() => {
                let root = if text.starts_with('/') { "/" } else { "" };
                let start =
                    image::data_folder(text).map_or(root.into(), |folder| format!("{}/", folder.trim_end_matches('/')));
                let text = self.hide_after(&start, text);
                self.replaced(node, text)
            }
            (Value::List(_), Form::List | Form::Any) => {
                items(node, |item| self.without_text(item, shape.item().unwrap_or(Shape::ANY)))
            }
            _ => self.typed(node, shape),
        }
    }

    fn arguments(&mut self, node: &Node) -> Node {
        if node.items().is_empty() {
            return self.sifted(node, "");
        }
        let mut previous = String::new();
        items(node, |item| self.sifted(item, &std::mem::replace(&mut previous, item.str().into())))
    }

    fn sifted(&mut self, node: &Node, key: &str) -> Node {
        if !matches!(node.value, Value::Str(_)) {
            return self.outline(node, key, false);
        }
        let text = self.words(node.str(), key);
        self.replaced(node, text)
    }

    fn stray(&mut self, node: &Node, key: &str) -> Node {
        let is_read = READ_ANYWHERE.iter().any(|known| known.eq_ignore_ascii_case(key));
        let is_labels = key.ends_with("abels") || key == "selector";
        if is_read && (is_name(&node.scalar().replace(':', "")) || is_labels && is_flat(node)) {
            return node.clone();
        }
        self.outline(node, key, !is_payload(key))
    }

    /// Keeps keys and types, which rejections speak of. `reads_names` spares what is in `READ_ANYWHERE`.
    pub fn outline(&mut self, node: &Node, key: &str, reads_names: bool) -> Node {
        match &node.value {
            Value::Map(_) => self.entries(node, |sieve, key, child| match reads_names {
                true => sieve.stray(child, key),
                false => sieve.outline(child, key, false),
            }),
            Value::List(_) => items(node, |item| self.outline(item, key, reads_names)),
            Value::Null | Value::Bool(_) => node.clone(),
            Value::Str(text) if text.is_empty() => node.clone(),
            Value::Int(number) if self.is_port(*number, key) => node.clone(),
            Value::Int(_) | Value::Float(_) if self.spared.contains(node.scalar().as_str()) => node.clone(),
            Value::Int(_) | Value::Float(_) => {
                self.hide(&node.scalar());
                Node::from(0_i64).at_origin(node.origin)
            }
            Value::Str(text) => {
                let mark = self.hide(text);
                self.replaced(node, mark)
            }
        }
    }

    fn entries(&mut self, map: &Node, mut keep: impl FnMut(&mut Self, &str, &Node) -> Node) -> Node {
        let mut kept = Vec::new();
        for Entry { key, node } in map.entries() {
            // A slip such as `PASSWORD=x:` puts a value in the key.
            let is_plain = is_name(key.trim_start_matches('$'));
            let name = if is_plain { key.clone() } else { Field::new(self.hide(key), key.origin) };
            kept.push(Entry { key: name, node: keep(self, key, node) });
        }
        Node::new(Value::Map(kept)).at_origin(map.origin)
    }

    fn replaced(&mut self, node: &Node, text: String) -> Node {
        let changed = Node::from(text.as_str()).at_origin(node.origin);
        self.edits.extend(node.span().filter(|_| text != node.str()).map(|span| (span, text)));
        changed
    }
}

fn items(list: &Node, keep: impl FnMut(&Node) -> Node) -> Node {
    Node::list(list.items().iter().map(keep)).at_origin(list.origin)
}

/// Labels, as a map or as the list that people write by mistake.
fn is_flat(node: &Node) -> bool {
    let is_scalar = |node: &Node| !node.is_map() && node.items().is_empty();
    node.entries().iter().all(|entry| is_scalar(&entry.node))
        && node.items().iter().all(|item| item.entries().iter().all(|entry| is_scalar(&entry.node)))
}

/// Below these, even a key called `name` is the author's own.
fn is_payload(key: &str) -> bool {
    ["data", "stringData", "binaryData", "env", "environment", "annotations"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(key))
}
