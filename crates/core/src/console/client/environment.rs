//! A container's environment, as the kubelet puts it together when the container starts.

use std::collections::BTreeMap;

use super::Machine;
use crate::api::ip;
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
    let own = lists.into_iter().flatten().filter(|container| container.get("name").str() == name);
    for variable in own.flat_map(|container| container.get("env").items()) {
        let value = value_of(variable, machine.services, pod, &variables);
        variables.insert(variable.get("name").str().into(), value);
    }
    variables
}

/// Every pod gets the API server's, whatever `enableServiceLinks` says.
fn link_services(variables: &mut Variables, machine: &Machine, pod: &Pod, are_enabled: bool) {
    let started = match pod.life().containers.get(machine.container).map(|life| life.state) {
        Some(State::Running(since)) => since.or(pod.born),
        _ => pod.born,
    };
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

fn value_of(variable: &Node, services: &Services, pod: &Pod, earlier: &Variables) -> String {
    const NOT_KNOWN: &str = "<not known here>";
    if variable.get("valueFrom").is_null() {
        return expand(variable.get("value").str(), earlier);
    }
    let node = pod.node.as_ref().map(|node| node.as_str());
    let value = match variable.at("valueFrom.fieldRef.fieldPath").str() {
        "metadata.name" => Some(pod.name.as_str()),
        "metadata.namespace" => Some(pod.namespace().as_str()),
        "spec.nodeName" => node,
        "status.podIP" => pod.ips.first().map(|address| address.as_str()),
        "status.hostIP" => node.and_then(|node| crate::network::proxy::node_address(services, node)),
        path => path.strip_prefix("metadata.labels['").and_then(|key| pod.labels.value(key.trim_end_matches("']"))),
    };
    value.unwrap_or(NOT_KNOWN).into()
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
