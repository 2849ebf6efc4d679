//! A container's environment, as the kubelet puts it together when the container starts.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Machine;
use crate::api::kept::Values;
use crate::api::{Kind, ip};
use crate::console::Effect;
use crate::endpoints::Services;
use crate::network::dns::short_name;
use crate::store::life::State;
use crate::store::{Key, Pod, system};
use crate::yaml::Node;

pub type Variables = BTreeMap<String, String>;

pub fn variables(machine: &Machine) -> Variables {
    let Some(pod) = machine.client.pod() else { return Variables::new() };
    let path = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
    let usual = [("PATH", path), ("HOME", "/root"), ("HOSTNAME", short_name(pod))];
    let mut variables = Variables::new();
    for (name, value) in usual {
        variables.insert(name.into(), value.into());
    }
    let manifest = pod.manifest();

    let links = manifest.at("spec.enableServiceLinks");
    link_services(&mut variables, machine, pod, links.is_null() || *links.flag());
    let lists = ["spec.containers", "spec.initContainers"].map(|path| manifest.at(path).items());
    let name = pod.spec.containers.get(machine.container).map_or("", |container| &container.name);
    let mut own = lists.into_iter().flatten().filter(|container| container.get("name").str() == name);
    let Some(container) = own.next() else { return variables };
    for source in container.get("envFrom").items() {
        let values = [("configMapRef", Kind::ConfigMap), ("secretRef", Kind::Secret)]
            .into_iter()
            .filter_map(|(field, kind)| values_of(machine, pod, kind, source.get(field)));
        variables.extend(values.flatten().map(|(key, value)| (format!("{}{key}", source.get("prefix").str()), value)));
    }
    for variable in container.get("env").items() {
        let value = value_of(variable, machine, pod, &variables);
        variables.extend(value.map(|value| (variable.get("name").str().into(), value)));
    }
    variables
}

/// The second in which the container started. `None` is before time 0.
pub(super) fn started(machine: &Machine, pod: &Pod) -> Option<u32> {
    match pod.life().containers.get(machine.container).map(|life| life.state) {
        Some(State::Running(since)) => since.or(pod.born),
        _ => pod.born,
    }
}

/// What the ConfigMap or Secret that `reference` names held when the container started.
fn values_of(machine: &Machine, pod: &Pod, kind: Kind, reference: &Node) -> Option<Values> {
    let key = Key::new(kind, pod.namespace(), &reference.get("name").text()?);
    machine.services.cluster.values_at(&key, started(machine, pod))
}

/// Every pod gets the API server's, whatever `enableServiceLinks` says.
fn link_services(variables: &mut Variables, machine: &Machine, pod: &Pod, are_enabled: bool) {
    let started = started(machine, pod);
    for stored in machine.services.cluster.store.services() {
        let (meta, service) = (&stored.object.meta, &stored.spec);
        let is_neighbour =
            meta.namespace.value == pod.namespace().value && (stored.born.is_none() || stored.born < started);
        let is_visible = are_enabled && is_neighbour || system::is_api_servers(&Key::of(&stored.object));
        if let Some(address) = service.cluster_ips.first().filter(|_| is_visible && !service.is_headless()) {
            let ports: Vec<_> =
                service.ports.iter().map(|port| (port.name(), *port.port, port.protocol.as_str())).collect();
            link(variables, &meta.name, address, &ports);
        }
    }
}

/// The variables of one Service, with the forms of Docker's links. A port is its name, number and protocol.
fn link(variables: &mut Variables, service: &str, address: &str, ports: &[(&str, i64, &str)]) {
    let mut set = |suffix: &str, value: &str| {
        variables.insert(format!("{service}_{suffix}").to_ascii_uppercase().replace('-', "_"), value.into());
    };
    set("SERVICE_HOST", address);
    for (position, &(name, port, protocol)) in ports.iter().enumerate() {
        let (number, scheme) = (port.to_string(), protocol.to_ascii_lowercase());
        let url = format!("{scheme}://{}", ip::with_port(address, port));
        if position == 0 {
            set("SERVICE_PORT", &number);
            set("PORT", &url);
        }
        if !name.is_empty() {
            set(&format!("SERVICE_PORT_{name}"), &number);
        }
        for (suffix, value) in [("", &*url), ("_PROTO", &scheme), ("_PORT", &number), ("_ADDR", address)] {
            set(&format!("PORT_{port}_{protocol}{suffix}"), value);
        }
    }
}

/// `None` for an optional value that is missing.
fn value_of(variable: &Node, machine: &Machine, pod: &Pod, earlier: &Variables) -> Option<String> {
    const NOT_KNOWN: &str = "<not known here>";
    let source = variable.get("valueFrom");
    if source.is_null() {
        return Some(expand(variable.get("value").str(), earlier));
    }
    for (field, kind) in [("configMapKeyRef", Kind::ConfigMap), ("secretKeyRef", Kind::Secret)] {
        let reference = source.get(field);
        if reference.is_map() {
            let value =
                values_of(machine, pod, kind, reference).and_then(|mut all| all.remove(reference.get("key").str()));
            return value.or_else(|| (!*reference.get("optional").flag()).then(|| NOT_KNOWN.into()));
        }
    }
    Some(own_field(machine.services, pod, source.at("fieldRef.fieldPath").str()).unwrap_or(NOT_KNOWN.into()))
}

/// A field that the downward API offers.
pub(super) fn own_field(services: &Services, pod: &Pod, path: &str) -> Option<String> {
    let served = crate::print::objects::pod(&services.cluster, pod);
    let (map, key) = path.split_once("['").map_or((path, None), |(map, key)| (map, key.strip_suffix("']")));
    let node = served.at(map);
    Some(match key {
        Some(key) => node.get(key).str().into(),
        None if matches!(map, "metadata.labels" | "metadata.annotations") => {
            node.entries().iter().map(|entry| format!("{}={:?}", entry.key, entry.node.str())).sorted().join("\n")
        }
        None if map == "status.podIPs" => node.items().iter().map(|entry| entry.get("ip").str()).join(","),
        None if map == "status.hostIP" => crate::network::proxy::node_address(services, pod.node.as_ref()?)?.into(),
        None => node.text()?.to_string(),
    })
}

/// Fills in each `$(NAME)` that is defined. `$$` is one `$`.
fn expand(text: &str, variables: &Variables) -> String {
    // Values that each repeat the one before would double without end.
    const LONGEST: usize = 4096;
    let (mut expanded, mut rest) = (String::new(), text);
    while let Some((head, tail)) = rest.split_once('$').filter(|_| expanded.len() < LONGEST) {
        let reference = tail.strip_prefix('(').and_then(|inner| inner.split_once(')'));
        let found = reference.and_then(|(name, after)| Some((variables.get(name)?.as_str(), after)));
        let (value, after) = found.unwrap_or(("$", tail.strip_prefix('$').unwrap_or(tail)));
        expanded.extend([head, value]);
        rest = after;
    }
    expanded + rest
}

/// `env`, and `printenv` with or without names.
pub fn run(machine: &Machine, names: &[String], effect: &mut Effect) -> Result<(), String> {
    let variables = variables(machine);
    if names.is_empty() {
        variables.iter().for_each(|(name, value)| effect.say(&format!("{name}={value}")));
    }
    for name in names {
        match variables.get(name) {
            Some(value) => effect.say(value),
            None => effect.output.exit_code = 1,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_defined_references_are_expanded() {
        let variables = Variables::from([("A".into(), "1".into())]);
        assert_eq!(expand("$(A) $(B) $$(A) $A $", &variables), "1 $(B) $(A) $A $");
    }
}
