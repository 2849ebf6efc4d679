//! Objects as the API server returns them. Each value keeps its origin.

use crate::api::NodeSpec;
use crate::api::time;
use crate::api::{Address, Endpoint, Endpoints, Kind, Meta, Phase, Port, Service, Slice, defaults, keys};
use crate::source::Text;
use crate::source::{Field, Origin};
use crate::store::life::{ContainerLife, Exit, Obstacle, State};
use crate::store::{ClusterNode, Key, Pod, Stored, invent};
use crate::workloads::Cluster;
use crate::yaml::Node;

fn object(kind: Kind, metadata: Node) -> Node {
    Node::map().with("apiVersion", kind.api_version()).with("kind", kind.name()).with("metadata", metadata)
}

fn time(seconds: i64) -> Node {
    Node::from(time::timestamp(seconds).as_str()).at_origin(Origin::Assumed)
}

fn metadata(cluster: &Cluster, meta: &Meta, kind: Kind, base: Node) -> Node {
    let version = meta.resource_version.clone().unwrap_or_else(|| invent::resource_version(&meta.id().to_string()));
    // What a controller makes for a Service is as old as that Service.
    let service = match kind {
        Kind::Endpoints => Some(&meta.name),
        _ => meta.owner.as_ref().filter(|_| kind == Kind::EndpointSlice).map(|owner| &owner.name),
    };
    let born = service.and_then(|name| cluster.store.born(&Key::new(Kind::Service, &meta.namespace, name)));
    base.with("name", &meta.name)
        .with("namespace", &meta.namespace)
        .with("labels", meta.labels.to_node())
        .with("annotations", meta.annotations.to_node())
        .with("creationTimestamp", time(cluster.created(meta.created, born)))
        .with("managedFields", Node::default())
        .with("resourceVersion", &version)
        .with("uid", &invent::uid_of(meta, kind.name()))
}

/// `root`, with the metadata that the API server gives to every object.
pub(super) fn served(cluster: &Cluster, key: &Key, root: Node, created: i64) -> Node {
    let named = Meta {
        name: Field::new(key.name.clone(), Origin::Default),
        namespace: Field::new(key.namespace.clone(), Origin::Default),
        ..Meta::decode(root.get("metadata"), key.kind)
    };
    let written = Some(root.get("metadata").clone()).filter(Node::is_map).unwrap_or_else(Node::map);
    let metadata = metadata(cluster, &named, key.kind, written)
        .with("namespace", key.kind.is_namespaced().then_some(&key.namespace))
        .with("creationTimestamp", time(created));
    if key.kind.is_custom() {
        let name = key.name.split_once('/').map(|(_, name)| name);
        return root.with("metadata", metadata.with("name", name));
    }
    root.with("apiVersion", key.kind.api_version()).with("kind", key.kind.name()).with("metadata", metadata)
}

/// An object to which no controller adds anything. A namespace that is only named has no manifest.
pub fn plain(cluster: &Cluster, key: &Key) -> Node {
    let created = cluster.store.object(key).and_then(|object| object.meta.created);
    let root = cluster.store.manifest(key).or_else(|| cluster.store.given(key)).unwrap_or_else(Node::map);
    let root = served(cluster, key, root, cluster.created(created, cluster.store.born(key)));
    if key.kind != Kind::Namespace {
        return root;
    }
    let labels = Some(root.at("metadata.labels").clone()).filter(Node::is_map).unwrap_or_else(Node::map);
    let metadata = root.get("metadata").clone().with("labels", labels.with(keys::NAMESPACE_NAME, &key.name));
    root.with("metadata", metadata)
        .with("spec", Node::map().with("finalizers", Node::list(["kubernetes".into()])))
        .with("status", Node::map().with("phase", "Active"))
}

/// A node whose status was not pasted is taken to be ready, as the pods on it are.
pub fn node(cluster: &Cluster, node: &ClusterNode) -> Node {
    let root = plain(cluster, &Key::new(Kind::Node, "", &node.name));
    let mut status = Some(root.get("status").clone()).filter(Node::is_map).unwrap_or_else(Node::map);
    let addresses = node.addresses.iter().take(1).map(|ip| Node::map().with("address", ip).with("type", "InternalIP"));
    let hostname = Node::map().with("address", &node.name).with("type", "Hostname");
    let assumed = [
        ("addresses", Node::list(addresses.chain([hostname]))),
        ("conditions", Node::list([Node::map().with("status", "True").with("type", "Ready")])),
        ("nodeInfo", Node::map().with("kubeletVersion", git_version(cluster).as_str())),
    ];
    for (key, value) in assumed {
        if status.get(key).is_null() {
            status = status.with(key, value.at_origin(Origin::Assumed));
        }
    }
    let is_cordon = |taint: &Node| taint.get("key").str() == NodeSpec::CORDON;
    let mut taints = root.at("spec.taints").items().to_vec();
    if *root.at("spec.unschedulable").flag() && !taints.iter().any(is_cordon) {
        taints.push(Node::map().with("effect", "NoSchedule").with("key", NodeSpec::CORDON));
        let spec = root.get("spec").clone().with("taints", Node::list(taints));
        return root.with("spec", spec).with("status", status);
    }
    root.with("status", status)
}

/// Only the minor release is modelled.
pub fn git_version(cluster: &Cluster) -> String {
    format!("v{}.0", cluster.version.as_str())
}

pub fn list(cluster: &Cluster, items: Vec<Node>) -> Node {
    let metadata =
        Node::map().with("resourceVersion", "").with("selfLink", cluster.behaviour.has_list_self_link.then_some(""));
    Node::map()
        .with("apiVersion", "v1")
        .with("items", Node::list(items))
        .with("kind", "List")
        .with("metadata", metadata)
}

fn place(address: &Address) -> Node {
    let target = address.target.as_ref().map(|target| target.to_node());
    Node::map()
        .with("hostname", address.hostname.as_ref())
        .with("nodeName", address.node.as_ref())
        .with("targetRef", target)
}

fn port(port: &Port) -> Node {
    let node = Node::map().with("appProtocol", port.app_protocol.as_ref()).with("name", port.name.as_ref());
    node.with("port", port.number).with("protocol", port.protocol)
}

pub(super) fn address(address: &Address) -> Node {
    place(address).with("ip", &address.ip)
}

pub fn endpoints(cluster: &Cluster, endpoints: &Endpoints) -> Node {
    endpoints_with(cluster, endpoints, address)
}

/// With each address as `print` gives it.
pub(super) fn endpoints_with(cluster: &Cluster, endpoints: &Endpoints, print: fn(&Address) -> Node) -> Node {
    let addresses = |list: &[Address]| Node::list_or_null(list.iter().map(print));
    let subsets = endpoints.subsets.iter().map(|subset| {
        let node = Node::map()
            .with("addresses", addresses(&subset.ready))
            .with("notReadyAddresses", addresses(&subset.not_ready));
        node.with("ports", Node::list_or_null(subset.ports.iter().map(port)))
    });
    let metadata = metadata(cluster, &endpoints.meta, Kind::Endpoints, Node::map());
    object(Kind::Endpoints, metadata).with("subsets", Node::list_or_null(subsets))
}

pub(super) fn endpoint(endpoint: &Endpoint) -> Node {
    let names = |hints: &[Field<Text>]| Node::list_or_null(hints.iter().map(|hint| Node::map().with("name", hint)));
    let hints = Node::map().with("forNodes", names(&endpoint.node_hints)).with("forZones", names(&endpoint.zone_hints));
    let conditions = Node::map().with("ready", endpoint.ready).with("serving", endpoint.serving);
    let addresses = std::iter::once(&endpoint.address.ip).chain(&endpoint.more_addresses);
    place(&endpoint.address)
        .with("addresses", Node::list(addresses.map(Node::from)))
        .with("conditions", conditions.with("terminating", endpoint.terminating))
        .with("hints", Some(hints).filter(|hints| !hints.entries().is_empty()))
        .with("zone", endpoint.zone.as_ref())
}

pub fn slice(cluster: &Cluster, slice: &Slice) -> Node {
    slice_with(cluster, slice, endpoint)
}

/// With each endpoint as `print` gives it.
pub(super) fn slice_with(cluster: &Cluster, slice: &Slice, print: fn(&Endpoint) -> Node) -> Node {
    let mut base = Node::map().with("generation", 1);
    if let Some(owner) = &slice.meta.owner {
        let reference = Node::map().with("apiVersion", "v1").with("blockOwnerDeletion", true).with("controller", true);
        let reference = reference.with("kind", &owner.kind).with("name", &owner.name).with("uid", &owner.uid);
        let prefix = slice.is_observation().then(|| Node::from(format!("{}-", owner.name).as_str()));
        base = base.with("generateName", prefix).with("ownerReferences", Node::list([reference]));
    }
    let named_port = |listed: &Port| port(listed).with("name", listed.name.as_ref().map_or(Node::from(""), Node::from));
    object(Kind::EndpointSlice, metadata(cluster, &slice.meta, Kind::EndpointSlice, base))
        .with("addressType", &slice.address_type)
        .with_nullable("endpoints", Node::list_or_null(slice.endpoints.iter().map(print)))
        .with_nullable("ports", Node::list_or_null(slice.ports.iter().map(named_port)))
}

/// The Service as written, with the API server's defaults.
pub fn service(cluster: &Cluster, Stored { object: source, spec, born }: &Stored<Service>) -> Node {
    let status = Some(source.root.get("status").clone()).filter(Node::is_map);
    let status = status.unwrap_or_else(|| Node::map().with("loadBalancer", Node::map()));
    let metadata = metadata(cluster, &source.meta, Kind::Service, source.root.get("metadata").clone())
        .with("creationTimestamp", time(cluster.created(source.meta.created, *born)));
    object(Kind::Service, metadata).with("spec", spec.to_node(source.root.get("spec"))).with("status", status)
}

/// The pod's spec as written, and its status now.
pub fn pod(cluster: &Cluster, pod: &Pod) -> Node {
    let root = pod.manifest();
    let created = pod.object.meta.created.filter(|_| pod.is_own_object());
    let deletion = pod.deleted.filter(|deleted| deleted.origin == Origin::Event);
    let mut metadata = (root.get("metadata").clone())
        .with("creationTimestamp", time(cluster.created(created, pod.born)))
        .with("managedFields", Node::default())
        .with("resourceVersion", &pod.resource_version())
        .with("uid", &pod.uid());
    if let Some(gone_at) = deletion {
        metadata = metadata.with("deletionTimestamp", time(cluster.created(None, Some(*gone_at))));
    }
    let references = super::workloads::owned_by(cluster, pod.owner.as_ref());
    if let Some(references) = references.filter(|_| metadata.get("ownerReferences").is_null()) {
        metadata = metadata.with("ownerReferences", references);
    }
    let spec = if pod.object.meta.is_dump { root.get("spec").clone() } else { defaults::pod_spec(root.get("spec")) };
    let mut status = pod_status(cluster, pod);
    if !pod.has_status {
        let host = pod.node.as_ref().and_then(|name| cluster.store.node(name));
        let ips = cluster.store.shown_ips(pod).map(|ip| Node::map().with("ip", ip));
        status = status.with("podIPs", Node::list_or_null(ips));
        status = status.with("hostIP", host.and_then(|host| host.addresses.first()));
        status = status.with("startTime", metadata.get("creationTimestamp").clone());
    }
    root.with("metadata", metadata).with("spec", spec).with("status", status)
}

fn terminated(cluster: &Cluster, exit: Exit) -> Node {
    let state = Node::map()
        .with("exitCode", i64::from(exit.code))
        .with("finishedAt", time(cluster.created(None, Some(exit.at))));
    Node::map().with("terminated", state.with("reason", if exit.code == 0 { "Completed" } else { "Error" }))
}

fn pod_status(cluster: &Cluster, pod: &Pod) -> Node {
    let (life, is_as_pasted) = (pod.life(), pod.has_status && pod.life.is_none());
    let obstacle = life.obstacle.as_ref();
    let waiting = |reason: &str, message: Option<&str>| {
        Node::map().with("waiting", Node::map().with("message", message).with("reason", reason))
    };
    let container = |(spec, life): (&crate::api::Container, &ContainerLife)| {
        let pasted = pod
            .container_status(&spec.name)
            .filter(|_| is_as_pasted || life.state == State::Stopped && life.last_exit.is_none());
        let ended = life.last_exit.map(|exit| terminated(cluster, exit));
        let state = match life.state {
            _ if matches!(obstacle, Some(Obstacle::Config(_))) => {
                waiting("CreateContainerConfigError", obstacle.map(Obstacle::message))
            }
            _ if obstacle.is_some() => waiting("ContainerCreating", None),
            _ if life.backs_off() => waiting("CrashLoopBackOff", None),
            State::Waiting | State::StartsAt(_) if life.restarts == 0 => {
                let has_sidecar = pod.spec.containers.iter().any(|container| container.is_sidecar);
                let reason = if has_sidecar { "PodInitializing" } else { "ContainerCreating" };
                waiting(reason, None)
            }
            State::Running(_) => Node::map().with("running", Node::map()),
            _ => ended.clone().unwrap_or_else(Node::map),
        };
        let status = Node::map().with("lastState", ended.filter(|_| life.state != State::Stopped));
        let status = status.with("name", &spec.name).with("ready", life.is_ready(spec));
        let status = status.with("started", matches!(life.state, State::Running(_)) && life.has_started(spec));
        pasted.cloned().unwrap_or_else(|| status.with("restartCount", i64::from(life.restarts)).with("state", state))
    };
    let mut statuses = pod.spec.containers.iter().zip(&life.containers).map(container);
    let main = pod.object.pod_root().at("spec.containers").items().len();
    let mut status = pod.status().clone().with("phase", pod.phase).with("podIP", pod.ips.first());
    status = status.with("podIPs", Node::list_or_null(pod.ips.iter().map(|ip| Node::map().with("ip", ip))));
    if let Some(Obstacle::Unschedulable(message)) = obstacle {
        let condition = Node::map().with("message", message.as_str()).with("reason", "Unschedulable");
        return status.with("conditions", Node::list([condition.with("status", "False").with("type", "PodScheduled")]));
    }
    if *pod.phase == Phase::Running || !is_as_pasted {
        status = status.with("containerStatuses", Node::list_or_null(statuses.by_ref().take(main)));
        let is_complete = is_as_pasted && !pod.status().get("containerStatuses").is_null();
        if status.get("initContainerStatuses").is_null() && !is_complete {
            status = status.with("initContainerStatuses", Node::list_or_null(statuses));
        }
    }
    if is_as_pasted {
        return status;
    }
    let gates = pod.spec.gates.iter().map(|gate| gate.as_str()).zip(life.gates.iter().copied());
    // This tells a sidecar that restarts from one that has yet to start.
    let has_sidecars = pod.spec.containers.len() > main;
    let initialized = has_sidecars.then_some(("Initialized", *pod.phase != Phase::Pending));
    let conditions = gates.chain(initialized).chain([("Ready", *pod.ready)]);
    let are_ready = life.containers.iter().zip(&pod.spec.containers).all(|(life, spec)| life.is_ready(spec));
    let conditions = conditions.chain([("ContainersReady", are_ready), ("PodScheduled", pod.node.is_some())]);
    let condition = |(name, holds)| Node::map().with("type", name).with("status", if holds { "True" } else { "False" });
    status.with("conditions", Node::list(conditions.map(condition)))
}
