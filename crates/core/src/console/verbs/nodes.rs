//! `kubectl cordon`, `uncordon`, `drain` and `taint`.

use itertools::Itertools;

use super::{Reach, Verb, delete};
use crate::api::{Kind, NodeSpec, Taint};
use crate::console::flags::{ALL, OVERWRITE, SELECTOR};
use crate::console::write::flags::{DRY_RUN, FORCE, GRACE_PERIOD};
use crate::console::write::{self, Attempt, DryRun, Outcome, Target, Writer, build, with_path};
use crate::console::{Flag, complete, duration};
use crate::store::{Key, Pod};
use crate::workloads::Action;
use crate::yaml::Node;

const IGNORE_DAEMON_SETS: Flag = Flag::switch("ignore-daemonsets");
const DELETE_DATA: Flag = Flag::switch("delete-emptydir-data");
const TIMEOUT: Flag = Flag::valued("timeout", "DURATION");
const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

pub const CORDON: Verb = Verb {
    name: "cordon",
    arguments: "NODE",
    flags: &[SELECTOR, DRY_RUN],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, |writer| cordon(writer, true).map(drop)),
    complete: |context, _| complete::names(context, Kind::Node, ""),
};
pub const UNCORDON: Verb = Verb {
    name: "uncordon",
    run: |context, call, effect| write::run(context, call, effect, |writer| cordon(writer, false).map(drop)),
    ..CORDON
};
pub const DRAIN: Verb = Verb {
    name: "drain",
    flags: &[IGNORE_DAEMON_SETS, DELETE_DATA, FORCE, GRACE_PERIOD, TIMEOUT, SELECTOR, DRY_RUN],
    run: |context, call, effect| write::run(context, call, effect, drain),
    ..CORDON
};
pub const TAINT: Verb = Verb {
    name: "taint",
    arguments: "node NAME KEY[=VALUE]:EFFECT... KEY[:EFFECT]-...",
    flags: &[SELECTOR, ALL, OVERWRITE, DRY_RUN],
    run: |context, call, effect| write::run(context, call, effect, taint),
    complete: |context, call| complete::resources(context, call, &["node"]),
    ..CORDON
};

/// Gives the nodes that the command names.
fn cordon(writer: &mut Writer, is_closed: bool) -> Result<Vec<Target>, String> {
    let call = writer.call;
    if call.words.is_empty() && call.selector.is_none() {
        return Err(format!("USAGE: {} NODE [flags]", call.verb.name));
    }
    let names = call.words.iter().map(|word| word.rsplit('/').next().unwrap_or(word));
    let nodes = writer.targets(&["node"].into_iter().chain(names).collect::<Vec<_>>())?;
    let done = if is_closed { "cordoned" } else { "uncordoned" };
    for node in &nodes {
        let taints = node
            .root
            .at("spec.taints")
            .items()
            .iter()
            .filter(|it| is_closed || it.get("key").str() != NodeSpec::CORDON);
        let next = with_path(&node.root, "spec.taints", Node::list_or_null(taints.cloned()));
        let next = with_path(&next, "spec.unschedulable", is_closed.then_some(true).into());
        if *node.root.at("spec.unschedulable").flag() == is_closed {
            writer.report(&node.key, &next, &format!("already {done}"));
        } else if writer.change(node, &next, Attempt::Plain).is_some() {
            writer.report(&node.key, &next, done);
        }
    }
    Ok(nodes)
}

fn pods_on(writer: &Writer, node: &Key) -> Vec<Pod> {
    let is_here = |pod: &&Pod| pod.node.as_ref().is_some_and(|own| own.value == node.name);
    writer.cluster().store.pods.with_system().filter(is_here).cloned().collect()
}

fn is_daemon(pod: &Pod) -> bool {
    let named = pod.object.meta.owner.as_ref().map(|owner| owner.kind.as_str());
    pod.owner.as_ref().map(|owner| owner.kind.name()).or(named) == Some("DaemonSet")
}

fn is_bare(pod: &Pod) -> bool {
    pod.owner.is_none() && pod.object.meta.owner.is_none() && !pod.is_finished()
}

fn has_local_data(pod: &Pod) -> bool {
    let volumes = pod.object.pod_root().at("spec.volumes").items();
    !is_daemon(pod) && !pod.is_finished() && volumes.iter().any(|volume| volume.entry("emptyDir").is_some())
}

fn drain(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    let timeout = call.value(&TIMEOUT).map_or(Some(0), duration::seconds).ok_or("--timeout takes a duration")?;
    let grace = build::number(call, &GRACE_PERIOD)?.and_then(|seconds| u32::try_from(seconds).ok());
    for node in cordon(writer, true)? {
        let mut pods = pods_on(writer, &node.key);
        if !may_evict(writer, &node.key, &pods) {
            continue;
        }
        pods.retain(|pod| !is_daemon(pod));
        for pod in &pods {
            writer.effect.say(&format!("evicting pod {}/{}{}", pod.namespace(), pod.name, writer.dry_run_mark()));
        }
        if writer.dry_run == DryRun::No {
            let keys = pods.iter().map(|pod| Key::new(Kind::Pod, pod.namespace(), &pod.name));
            let evictions: Vec<Action> = keys.filter_map(|key| delete::action(writer, &key, grace)).collect();
            writer.effect.actions.extend(evictions);
            delete::wait_until_gone(writer.effect, pods.iter().map(|pod| pod.key).collect(), timeout);
            if pods.iter().any(|pod| writer.cluster().store.pods.get(pod.key).is_some()) {
                continue;
            }
            pods.iter().for_each(|pod| writer.effect.say(&format!("pod/{} evicted", pod.name)));
        }
        writer.report(&node.key, &node.root, "drained");
    }
    Ok(())
}

/// Says which pods stand in the way, or which a flag has let through.
fn may_evict(writer: &mut Writer, node: &Key, pods: &[Pod]) -> bool {
    type Obstacle = (fn(&Pod) -> bool, Flag, &'static str, &'static str, &'static str);
    let obstacles: [Obstacle; 3] = [
        (is_bare, FORCE, "Pods that declare no controller", "override", "deleting"),
        (is_daemon, IGNORE_DAEMON_SETS, "DaemonSet-managed Pods", "ignore", "ignoring"),
        (has_local_data, DELETE_DATA, "Pods with local storage", "override", "deleting"),
    ];
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for (applies, flag, what, remedy, doing) in obstacles {
        let names =
            pods.iter().filter(|pod| applies(pod)).map(|pod| format!("{}/{}", pod.namespace(), pod.name)).join(", ");
        match (names.is_empty(), writer.call.is_on(&flag)) {
            (true, _) => {}
            (false, true) => warnings.push(format!("{doing} {what}: {names}")),
            (false, false) => errors.push(format!("cannot delete {what} (use --{} to {remedy}): {names}", flag.long)),
        }
    }
    if !errors.is_empty() {
        let all = if let [only] = &errors[..] { only.clone() } else { format!("[{}]", errors.join(", ")) };
        let name = &node.name;
        writer
            .effect
            .fail(&format!("error: unable to drain node \"{name}\" due to error: {all}, continuing command..."));
        writer.effect.fail(&format!("There are pending nodes to be drained:\n {name}\n{}", errors.join("\n")));
    } else if !warnings.is_empty() {
        writer.effect.warn(&format!("Warning: {}", warnings.join("; ")));
    }
    errors.is_empty()
}

/// A taint to add, or a key to remove with or without an effect.
fn parse(word: &str) -> Result<(Taint, bool), String> {
    let (spec, is_removal) = word.strip_suffix('-').map_or((word, false), |spec| (spec, true));
    let (pair, effect) = spec.split_once(':').unwrap_or((spec, ""));
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    if key.is_empty() || effect.is_empty() && !is_removal {
        return Err(format!("invalid taint spec: {word}"));
    }
    if !effect.is_empty() && !EFFECTS.contains(&effect) {
        return Err(format!("invalid taint effect: {effect}, unsupported taint effect"));
    }
    Ok((Taint { key: key.into(), value: value.into(), effect: effect.into() }, is_removal))
}

fn taint(writer: &mut Writer) -> Outcome {
    let words = &writer.call.words;
    let first = words.iter().position(|word| word.contains(['=', ':']) || word.ends_with('-'));
    let (names, specs) = words.split_at(first.ok_or("at least one taint update is required")?);
    let changes = specs.iter().map(|word| parse(word)).collect::<Result<Vec<_>, _>>()?;
    for node in writer.targets(names)? {
        if node.key.kind != Kind::Node {
            return Err(format!("invalid resource type {}, only node types are supported", names[0]));
        }
        let (mut taints, mut done) = (node.root.at("spec.taints").items().to_vec(), Vec::new());
        for ((taint, is_removal), word) in changes.iter().zip(specs) {
            let before = taints.len();
            taints.retain(|held| {
                held.get("key").str() != taint.key || !["", held.get("effect").str()].contains(&taint.effect.as_str())
            });
            match (is_removal, taints.len() < before) {
                (true, false) => return Err(format!("taint \"{}\" not found", word.trim_end_matches('-'))),
                (true, true) => done.push("untainted"),
                (false, true) if !writer.call.is_on(&OVERWRITE) => {
                    return Err(format!(
                        "node {} already has {} taint(s) with same effect(s) and --overwrite is false",
                        node.key.name, taint.key
                    ));
                }
                (false, _) => {
                    let entry = Node::map().with("effect", &taint.effect).with("key", &taint.key);
                    taints.insert(0, entry.with("value", Some(&taint.value).filter(|value| !value.is_empty())));
                    done.push("tainted");
                }
            }
        }
        let next = with_path(&node.root, "spec.taints", Node::list_or_null(taints));
        if writer.change(&node, &next, Attempt::Plain).is_some() {
            let is_modified = !done.iter().all_equal() || writer.call.is_on(&OVERWRITE);
            writer.report(&node.key, &next, if is_modified { "modified" } else { done[0] });
            evict_intolerant(writer, &node.key);
        }
    }
    Ok(())
}

/// `NoExecute` also drives off the pods that are there. A DaemonSet's controller sees to its own.
fn evict_intolerant(writer: &mut Writer, node: &Key) {
    let Some(spec) = writer.cluster().store.node(&node.name).map(|node| node.spec.clone()) else { return };
    let is_driven_off =
        |pod: &Pod| spec.taints.iter().any(|taint| taint.effect == "NoExecute" && !pod.spec.placement.tolerates(taint));
    if writer.dry_run == DryRun::No {
        let pods =
            pods_on(writer, node).into_iter().filter(|pod| pod.is_active() && !is_daemon(pod) && is_driven_off(pod));
        writer.effect.actions.extend(pods.map(|pod| Action::Delete { pod: pod.id }));
    }
}
