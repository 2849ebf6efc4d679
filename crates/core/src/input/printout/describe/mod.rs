//! Reads the output of `kubectl describe`.

mod container;
mod custom;
mod endpoints;
mod ingress;
mod metadata;
mod pod;
mod policy;
mod service;
mod sheet;
mod workload;

use super::Sighting;
use crate::api::{Evidence, Kind, Medium, Part};
use crate::input::Command;
use crate::input::damage::marks::blanked;
use crate::input::fragment::fill;
use crate::source::Span;
use crate::yaml::Node;
use sheet::{Row, Sheet, Tree, find, sections, tree};

/// What follows the `Name:` of an object, as against that of a volume or a claim.
const AFTER_NAME: [&str; 9] =
    ["Namespace", "Labels", "Annotations", "Selector", "Priority", "Node", "Type", "Roles", "CreationTimestamp"];

/// The objects of the kinds that are modelled.
pub fn read(id: u32, text: &str, command: Option<&Command>) -> Option<Vec<Sighting>> {
    let plain = blanked(text);
    let rows = sheet::rows(id, &plain, text);
    let first = rows.iter().position(|row| row.key.text == "Name")?;
    let depth = rows[first..].iter().take(2).map(|row| row.indent).max()?;
    let is_start = |at: usize, row: &Row| {
        let is_followed = rows.get(at + 1).is_some_and(|next| AFTER_NAME.contains(&next.key.text));
        row.key.text == "Name" && row.indent <= depth && is_followed
    };
    let mut sightings = Vec::new();
    let mut start = (0..rows.len()).find(|&at| is_start(at, &rows[at]))?;
    for object in sections(&rows, is_start) {
        let own = &rows[start..=start + object.body.len()];
        start += own.len();
        if let Some(kind) = kind(own, depth).filter(|_| object.value().is_some()) {
            describe(kind, own, object.span(), &mut sightings);
        }
    }
    if let Some(namespace) = command.and_then(|command| command.namespace.as_ref()) {
        for sighting in sightings.iter_mut().filter(|sighting| sighting.evidence.lacks(Part::Namespace)) {
            fill(&mut sighting.root, &["metadata", "namespace"], namespace.into());
            sighting.evidence = sighting.evidence.with(Part::Namespace);
        }
    }
    Some(sightings)
}

/// By the first heading that only one kind has. A description never names its kind.
fn kind(rows: &[Row], depth: usize) -> Option<Kind> {
    let mut headings = rows.iter().filter(|row| row.indent <= depth);
    let told = headings.find_map(|row| {
        Some(match row.key.text {
            "API Version" => custom::kind(rows),
            "Roles" | "Schedule" | "StorageClass" | "Min available" | "Max unavailable" => None,
            "Subsets" => Some(Kind::Endpoints),
            "AddressType" => Some(Kind::EndpointSlice),
            "Node" | "Priority" | "Containers" => Some(Kind::Pod),
            "Status" if find(rows, "IP").is_some() => Some(Kind::Pod),
            "Address" | "Ingress Class" | "Default backend" | "Rules" => Some(Kind::Ingress),
            "Spec" => find(rows, "PodSelector").map(|_| Kind::NetworkPolicy),
            "Desired Number of Nodes Scheduled" | "Node-Selector" => Some(Kind::DaemonSet),
            "Parallelism" => Some(Kind::Job),
            "Replicas" if row.value.text.contains("updated") => Some(Kind::Deployment),
            "Replicas" if row.value.text.contains("total") => Some(Kind::StatefulSet),
            "Replicas" => Some(Kind::ReplicaSet),
            "Type" if matches!(row.value.text, "ClusterIP" | "NodePort" | "LoadBalancer" | "ExternalName") => {
                Some(Kind::Service)
            }
            "Port" | "TargetPort" | "IP Families" | "Endpoints" => Some(Kind::Service),
            _ => return None,
        })
    });
    // A workload's selector comes before its labels, and a Service's after them.
    let position = |key| rows.iter().position(|row| row.key.text == key);
    told.unwrap_or_else(|| (position("Labels")? < position("Selector")?).then_some(Kind::Service))
}

fn describe(kind: Kind, rows: &[Row], span: Span, sightings: &mut Vec<Sighting>) {
    let own_headings = match kind {
        Kind::Service => service::HEADINGS,
        Kind::Endpoints | Kind::EndpointSlice => endpoints::HEADINGS,
        Kind::Pod => pod::HEADINGS,
        Kind::Ingress => ingress::HEADINGS,
        Kind::NetworkPolicy => policy::HEADINGS,
        _ if kind.is_gateway_api() => "API Version,Kind,Metadata,Spec,Status",
        _ => workload::HEADINGS,
    };
    let sheet = Sheet::new(rows, &format!("{},{own_headings}", metadata::HEADINGS));
    let mut unknown = Vec::new();
    let metadata = metadata::read(&sheet, &mut unknown).put("deletionTimestamp", pod::terminating(&sheet));
    if kind.is_gateway_api() {
        let root = custom::read(kind, rows, &mut unknown).with("metadata", metadata);
        return sightings.push(Sighting {
            kind,
            root,
            span,
            evidence: Evidence::of(Medium::Describe).without(unknown),
        });
    }
    let body = match kind {
        Kind::Service => service::read(&sheet, &mut unknown),
        Kind::Endpoints => endpoints::endpoints(rows, &sheet, &mut unknown),
        Kind::EndpointSlice => endpoints::slice(&sheet, &mut unknown),
        Kind::Pod => pod::read(&sheet, &mut unknown),
        Kind::Ingress => ingress::read(&sheet, &mut unknown),
        Kind::NetworkPolicy => policy::read(rows, &mut unknown),
        _ => workload::read(kind, rows, &sheet, &mut unknown),
    };
    let sighting = |kind, body: Tree, metadata: Tree, span, unknown: Vec<Part>| {
        let root = Node::from(body.put("metadata", metadata));
        Sighting { kind, root, span, evidence: Evidence::of(Medium::Describe).without(unknown) }
    };
    sightings.push(sighting(kind, body, metadata, span, unknown));
    let mut unknown = vec![Part::Labels, Part::Annotations, Part::Readiness];
    unknown.extend((!sheet.has("Namespace")).then_some(Part::Namespace));
    if kind == Kind::Service
        && let Some((body, line)) = service::observed(&sheet, &mut unknown)
    {
        let name = sheet.value("Name").map(|name| line.key.means(name.text));
        let namespace = sheet.value("Namespace").map(|namespace| line.key.means(namespace.text));
        let metadata = tree().put("name", name).put("namespace", namespace);
        sightings.push(sighting(Kind::Endpoints, body, metadata, line.whole.span, unknown));
    }
}

#[cfg(test)]
mod tests {
    use crate::api::patch::is_same;
    use crate::input::Reading;
    use crate::source::{File, Version};
    use crate::yaml::Node;

    fn recorded(path: &str) -> String {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../conformance/descriptions/traffic");
        std::fs::read_to_string(format!("{folder}/{path}")).unwrap()
    }

    fn specs(text: &str) -> Vec<Node> {
        let reading = Reading::default().update(vec![File::new("", text)], Version::default());
        reading.objects().map(|object| object.root.get("spec").clone()).collect()
    }

    #[test]
    fn ingresses_and_policies_have_the_rules_of_their_manifests() {
        let shown = recorded("manifest.yaml")
            .replace("Prefix", "ImplementationSpecific")
            .replace(", secretName: cert", "")
            .replace("8080}, {port: http}", "8080, protocol: TCP}, {port: http, protocol: TCP}")
            .replace("endPort: 200", "endPort: 200, protocol: TCP");
        let (expected, printed) = (specs(&shown), recorded("1.34/described.txt"));
        let flat = printed.lines().map(|line| format!("{}\n", line.trim())).collect();
        for read in [printed, flat].map(|text| specs(&text)) {
            assert_eq!(read.len(), 4);
            read.iter().zip(&expected).for_each(|(read, expected)| assert!(is_same(read, expected), "{read:?}"));
        }
        let old = specs(&recorded("1.23/described.txt"));
        assert!(is_same(&old[1], &expected[1]) && is_same(old[2].get("egress"), expected[2].get("egress")));
    }
}
