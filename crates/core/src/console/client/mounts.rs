//! The files that a container's volumes make from ConfigMaps, Secrets and the pod's own fields.

use super::Machine;
use super::environment::{own_field, started};
use crate::api::Kind;
use crate::api::kept::Values;
use crate::store::{Key, Pod};
use crate::yaml::Node;

/// The text of each, by its full path.
pub fn files(machine: &Machine) -> Values {
    let mut files = Values::new();
    let Some(pod) = machine.client.pod() else { return files };
    let manifest = pod.manifest();
    let name = pod.spec.containers.get(machine.container).map_or("", |container| &container.name);
    let containers = ["spec.containers", "spec.initContainers"].into_iter().flat_map(|path| manifest.at(path).items());
    let own = containers.filter(|container| container.get("name").str() == name);
    for mount in own.flat_map(|container| container.get("volumeMounts").items()) {
        let (place, part) = (mount.get("mountPath").str().trim_end_matches('/'), mount.get("subPath").str());
        // The kubelet keeps a whole volume up to date, but not a part of one.
        let read_at = if part.is_empty() { Some(u32::MAX) } else { started(machine, pod) };
        let volumes = manifest.at("spec.volumes").items().iter();
        for volume in volumes.filter(|volume| volume.get("name").str() == mount.get("name").str()) {
            let sources = volume.at("projected.sources").items().iter().chain([volume]);
            for (path, text) in sources.flat_map(|source| contents(machine, pod, source, read_at)) {
                match path.strip_prefix(part) {
                    _ if part.is_empty() => files.insert(format!("{place}/{path}"), text),
                    Some(rest) if rest.is_empty() || rest.starts_with('/') => {
                        files.insert(format!("{place}{rest}"), text)
                    }
                    _ => None,
                };
            }
        }
    }
    files
}

/// By the path within the volume.
fn contents(machine: &Machine, pod: &Pod, source: &Node, read_at: Option<u32>) -> Values {
    let path_of = |item: &Node| item.get("path").str().to_owned();
    let (kind, reference) = match (source.get("configMap"), source.get("secret")) {
        (reference, _) if reference.is_map() => (Kind::ConfigMap, reference),
        (_, reference) if reference.is_map() => (Kind::Secret, reference),
        _ => {
            let field = |item: &Node| own_field(machine.services, pod, item.at("fieldRef.fieldPath").str());
            let items = source.at("downwardAPI.items").items().iter();
            return items.filter_map(|item| Some((path_of(item), field(item)?))).collect();
        }
    };
    let name = reference.get("secretName").text().or(reference.get("name").text()).unwrap_or_default();
    let key = Key::new(kind, pod.namespace(), &name);
    let values = machine.services.cluster.values_at(&key, read_at).unwrap_or_default();
    match reference.get("items").items() {
        [] => values,
        items => items.iter().filter_map(|it| Some((path_of(it), values.get(it.get("key").str())?.clone()))).collect(),
    }
}
