//! `kubectl expose`.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::flags::{NAMESPACE, OUTPUT};
use crate::console::write::flags::{DRY_RUN, FILENAME, LABELS, OVERRIDES, PORT, RECORD, SAVE_CONFIG};
use crate::console::write::{self, Attempt, DryRun, Outcome, Target, Writer, build, with_path};
use crate::console::{Call, Flag, complete};
use crate::yaml::Node;

const TARGET_PORT: Flag = Flag::valued("target-port", "PORT");
const NAME: Flag = Flag::valued("name", "NAME");
const TYPE: Flag = Flag::valued("type", "TYPE").choices(&["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"]);
const PROTOCOL: Flag = Flag::valued("protocol", "PROTOCOL").choices(&["TCP", "UDP", "SCTP"]);
const SELECTOR: Flag = Flag::valued("selector", "KEY=VALUE,...");
const CLUSTER_IP: Flag = Flag::valued("cluster-ip", "IP|None");
const EXTERNAL_IP: Flag = Flag::valued("external-ip", "IP");
const BALANCER_IP: Flag = Flag::valued("load-balancer-ip", "IP");
const AFFINITY: Flag = Flag::valued("session-affinity", "AFFINITY").choices(&["None", "ClientIP"]);

pub const VERB: Verb = Verb {
    name: "expose",
    arguments: "deployment|pod|rs|rc|svc NAME",
    flags: &[
        PORT,
        TARGET_PORT,
        NAME,
        TYPE,
        PROTOCOL,
        SELECTOR,
        LABELS,
        CLUSTER_IP,
        EXTERNAL_IP,
        BALANCER_IP,
        AFFINITY,
        OVERRIDES,
        FILENAME,
        NAMESPACE,
        DRY_RUN,
        OUTPUT,
        RECORD,
        SAVE_CONFIG,
    ],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, run),
    complete: |context, call| complete::resources(context, call, &["deployment", "pod", "rs", "rc", "svc"]),
};

fn run(writer: &mut Writer) -> Outcome {
    // A file's objects are exposed as written, whether or not they exist.
    let sources = if writer.has_files() {
        writer.manifests()?.into_iter().map(|manifest| Target { key: manifest.key, root: manifest.root }).collect()
    } else {
        writer.targets(&writer.call.words)?
    };
    for source in sources {
        let mut service = service(writer, &source)?;
        if writer.dry_run != DryRun::Client {
            service = with_path(&service, "metadata.namespace", (&source.key.namespace).into());
        }
        writer.create(Kind::Service, service, "exposed", Attempt::Plain);
    }
    Ok(())
}

fn service(writer: &Writer, source: &Target) -> Result<Node, String> {
    let call = writer.call;
    let own_selector = selector(source)?;
    let selector = match build::labels(call, &SELECTOR)? {
        Some(selector) => selector,
        None => own_selector
            .map_err(|why| format!("couldn't retrieve selectors via --selector flag or introspection: {why}"))?,
    };
    let ports = ports(call, source)?;
    if ports.is_empty() && call.value(&CLUSTER_IP) != Some("None") {
        return Err("couldn't find port via --port flag or introspection".into());
    }
    let spec = Node::map()
        .with("clusterIP", call.value(&CLUSTER_IP).filter(|ip| !ip.is_empty()))
        .with("externalIPs", build::strings(call.value(&EXTERNAL_IP).as_slice()))
        .with("loadBalancerIP", if call.value(&TYPE) == Some("LoadBalancer") { call.value(&BALANCER_IP) } else { None })
        .with("ports", Node::list_or_null(ports))
        .with("selector", selector)
        .with("sessionAffinity", call.value(&AFFINITY))
        .with("type", call.value(&TYPE));
    let labels = build::labels(call, &LABELS)?.unwrap_or_else(|| source.root.at("metadata.labels").clone());
    let own_name = &source.key.name[..source.key.name.floor_char_boundary(63)];
    let root = build::object(writer, Kind::Service, call.value(&NAME).unwrap_or(own_name), labels);
    build::overridden(call, root.with("spec", spec))
}

/// An error for a kind that cannot be exposed. Otherwise its selector, or why it has none that a Service can use.
fn selector(source: &Target) -> Result<Result<Node, &'static str>, String> {
    let (path, lack) = match source.key.kind {
        Kind::Pod => ("metadata.labels", "the pod has no labels and cannot be exposed"),
        Kind::Service | Kind::ReplicationController => ("spec.selector", "the service has no pod selector set"),
        Kind::Deployment | Kind::ReplicaSet => ("spec.selector.matchLabels", "it has no matchLabels"),
        kind => return Err(format!("cannot expose a {}", write::group_kind(kind))),
    };
    if !source.root.at("spec.selector.matchExpressions").items().is_empty() {
        return Ok(Err("couldn't convert expressions to map-based selector format"));
    }
    let mut labels = source.root.at(path);
    if labels.is_null() && source.key.kind == Kind::ReplicationController {
        labels = source.root.at("spec.template.metadata.labels");
    }
    Ok(if labels.entries().is_empty() { Err(lack) } else { Ok(labels.clone()) })
}

/// Each port that the source declares, with its protocol.
fn declared(source: &Target) -> Vec<(i64, &str)> {
    let spec = source.root.at(if source.root.at("spec.template").is_map() { "spec.template.spec" } else { "spec" });
    let of_containers = spec.get("containers").items().iter().flat_map(|container| container.get("ports").items());
    let ports = of_containers.chain(spec.get("ports").items());
    let numbered = ports.filter_map(|port| Some((port.get("containerPort").int().or(port.get("port").int())?, port)));
    let protocols = numbered.map(|(number, port)| (number, port.get("protocol").str()));
    protocols.map(|(number, protocol)| (number, if protocol.is_empty() { "TCP" } else { protocol })).collect()
}

fn ports(call: &Call, source: &Target) -> Result<Vec<Node>, String> {
    let mut wanted = declared(source);
    if let Some(text) = call.value(&PORT).filter(|text| !text.is_empty()) {
        let port = |word: &str| {
            let port = word
                .parse::<i32>()
                .map_err(|_| format!("invalid argument \"{text}\" for \"--port\" flag: it takes numbers"))?
                .into();
            Ok(*wanted.iter().find(|(number, _)| *number == port).unwrap_or(&(port, "TCP")))
        };
        wanted = text.split(',').map(port).collect::<Result<_, String>>()?;
    }
    let port = |(position, &(number, protocol)): (usize, &(i64, &str))| {
        let name = format!("port-{}", position + 1);
        Node::map()
            .with("name", (wanted.len() > 1).then_some(name.as_str()))
            .with("port", number)
            .with("protocol", call.value(&PROTOCOL).unwrap_or(protocol))
            .with("targetPort", call.value(&TARGET_PORT).map_or(number.into(), build::port))
    };
    Ok(wanted.iter().enumerate().map(port).collect())
}
