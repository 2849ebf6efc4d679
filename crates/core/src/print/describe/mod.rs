//! The text of `kubectl describe`, from an object's tree.

mod custom;
mod kept;
mod pod;
mod routing;
mod service;
mod workload;

use service::backends;

use super::cells::{labels, or};
use super::columns::align;
use super::{events, node_cells, objects};
use crate::api::{Kind, Labels, keys, time};
use crate::endpoints::Services;
use crate::store::Key;
use crate::words::{join, one_line};
use crate::workloads::Cluster;
use crate::yaml::Node;

/// The longest line of an annotation.
const ANNOTATION_WIDTH: usize = 140;

#[derive(Default)]
struct Sheet(String);

impl Sheet {
    fn line(&mut self, text: &str) {
        self.0.push_str(text);
        self.0.push('\n');
    }

    fn field(&mut self, name: &str, value: &str) {
        self.indented(name, &one_line(value));
    }

    /// For a value whose further lines each begin with a tab.
    fn indented(&mut self, name: &str, value: &str) {
        self.line(&format!("{name}:\t{value}"));
    }

    fn optional(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.field(name, value);
        }
    }

    fn identity(&mut self, object: &Node) {
        self.field("Name", object.at("metadata.name").str());
        self.optional("Namespace", object.at("metadata.namespace").str());
    }

    fn labels(&mut self, name: &str, map: &Node) {
        self.indented(name, &labels(map).replace(',', "\n\t"));
    }

    fn events(&mut self, cluster: &Cluster, key: &Key) {
        let events = events::of(cluster, key);
        let heading = "  Type\tReason\tAge\tFrom\tMessage\n  ----\t------\t----\t----\t-------";
        let rows = events.iter().map(|event| {
            let events::Event { reason, from, message, .. } = event;
            format!("  {}\t{reason}\t{}\t{from}\t{message}", event.level(), event.age(cluster))
        });
        self.list("Events", (!events.is_empty()).then(|| heading.into()).into_iter().chain(rows));
    }

    fn metadata(&mut self, object: &Node) {
        self.labels("Labels", object.at("metadata.labels"));
        self.indented("Annotations", or(&annotations(object.at("metadata.annotations")), "<none>"));
    }

    fn controller(&mut self, object: &Node) {
        for owner in object.at("metadata.ownerReferences").items().iter().take(1) {
            self.field("Controlled By", &format!("{}/{}", owner.get("kind").str(), owner.get("name").str()));
        }
    }

    /// A heading over `lines`, or beside `<none>`.
    fn list(&mut self, name: &str, lines: impl Iterator<Item = String>) {
        match join(lines, "\n").as_str() {
            "" => self.field(name, "<none>"),
            text => self.line(&format!("{name}:\n{text}")),
        }
    }

    /// Left out when there are no rows.
    fn table(&mut self, name: &str, headings: &str, rows: &Node, row: &dyn Fn(&Node) -> String) {
        if !rows.items().is_empty() {
            self.line(&format!("{name}:\n  {headings}\n  {}", join(rows.items().iter().map(row), "\n  ")));
        }
    }

    fn ports(&mut self, indent: &str, ports: &[Node]) {
        self.line(&format!("{indent}Ports:\n{indent}  Name\tPort\tProtocol\n{indent}  ----\t----\t--------"));
        for port in ports {
            let [name, number, protocol] = ["name", "port", "protocol"].map(|key| port.get(key).scalar());
            self.line(&format!("{indent}  {}\t{}\t{protocol}", or(&name, "<unset>"), or(&number, "<unset>")));
        }
    }
}

pub fn describe(cluster: &Cluster, services: &Services, kind: Kind, object: &Node) -> String {
    let key = Key::new(kind, object.at("metadata.namespace").str(), object.at("metadata.name").str());
    let mut sheet = Sheet::default();
    match (kind, cluster.store.workload(&key)) {
        (_, Some(stored)) => workload::workload(&mut sheet, cluster, stored, object),
        (Kind::Pod, _) => pod::pod(&mut sheet, object),
        (Kind::Ingress, _) => routing::ingress(&mut sheet, cluster, services, object),
        (Kind::NetworkPolicy, _) => routing::policy(&mut sheet, object),
        _ => {
            sheet.identity(object);
            sheet.metadata(object);
        }
    }
    match kind {
        Kind::Endpoints => service::endpoints(&mut sheet, object),
        Kind::EndpointSlice => service::slice(&mut sheet, object),
        Kind::Service => service::service(&mut sheet, object, &slices_of(cluster, services, &key.namespace, &key.name)),
        Kind::Namespace => sheet.line("Status:\tActive\n\nNo resource quota.\n\nNo LimitRange resource."),
        Kind::Node => node(&mut sheet, object),
        Kind::IngressClass => sheet.field("Controller", object.at("spec.controller").str()),
        Kind::ConfigMap => kept::config_map(&mut sheet, object),
        Kind::Secret => kept::secret(&mut sheet, object),
        Kind::ServiceAccount => kept::service_account(&mut sheet, object),
        _ if kind.is_gateway_api() || kind.is_kept() => custom::fields(&mut sheet, object),
        _ => {}
    }
    if !matches!(kind, Kind::Namespace | Kind::NetworkPolicy | Kind::Secret) {
        sheet.events(cluster, &key);
    }
    align(&sheet.0, 2, 0)
}

fn slices_of(cluster: &Cluster, services: &Services, namespace: &str, name: &str) -> Vec<Node> {
    let slices = services.get(namespace, name).into_iter().flat_map(|state| &state.results().slices);
    slices.map(|slice| objects::slice(cluster, slice)).collect()
}

fn node(sheet: &mut Sheet, node: &Node) {
    sheet.field("Roles", &node_cells::roles(node));
    sheet.indented("Taints", or(&join(node.at("spec.taints").items().iter().map(pod::taint), "\n\t"), "<none>"));
    sheet.field("Unschedulable", or(&node.at("spec.unschedulable").scalar(), "false"));
    let address = |entry: &Node| format!("  {}:\t{}", entry.get("type").str(), entry.get("address").str());
    sheet.list("Addresses", node.at("status.addresses").items().iter().map(address));
}

/// `Thu, 01 Jan 2026 09:00:00 +0000`. Empty for what is no timestamp.
fn date(timestamp: &Node) -> String {
    const DAYS: [&str; 7] = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"];
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let worded = time::parse(timestamp.str()).and_then(|seconds| {
        let text = time::timestamp(seconds);
        let [year, month, day, clock, _] = text.split(['-', 'T', 'Z']).collect::<Vec<_>>()[..] else { return None };
        let month = MONTHS.get(month.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(format!("{}, {day} {month} {year} {clock} +0000", DAYS[seconds.div_euclid(86_400).rem_euclid(7) as usize]))
    });
    worded.unwrap_or_default()
}

fn annotations(node: &Node) -> String {
    let annotations = Labels::decode(node);
    let shown = annotations.iter().filter(|label| label.key.as_str() != keys::LAST_APPLIED).map(|label| {
        let value = label.value.strip_suffix('\n').unwrap_or(&label.value);
        if value.len() + label.key.len() + 2 <= ANNOTATION_WIDTH && !value.contains('\n') {
            return format!("{}: {value}", label.key);
        }
        let cut = |line: &str| match line.floor_char_boundary(ANNOTATION_WIDTH - 2) {
            end if end < line.len() => format!("\n\t  {}...", &line[..end]),
            _ => format!("\n\t  {line}"),
        };
        format!("{}:{}", label.key, join(value.split('\n').map(cut), ""))
    });
    join(shown, "\n\t")
}
