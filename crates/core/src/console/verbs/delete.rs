//! `kubectl delete`.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::flags::{ALL, ALL_NAMESPACES, NAMESPACE, OUTPUT, SELECTOR, WAIT};
use crate::console::resource::qualified;
use crate::console::write::flags::{DRY_RUN, FILENAME, FORCE, GRACE_PERIOD, IGNORE_NOT_FOUND};
use crate::console::write::{self, Attempt, DryRun, Outcome, Writer, build};
use crate::console::{Effect, Flag, complete, duration};
use crate::store::{Key, PodKey};
use crate::workloads::Action;
use crate::yaml::Node;

const NOW: Flag = Flag::switch("now");
/// Its value is optional.
const CASCADE: Flag = Flag::switch("cascade").choices(&["background", "orphan"]);
const TIMEOUT: Flag = Flag::valued("timeout", "DURATION");

pub const VERB: Verb = Verb {
    name: "delete",
    arguments: "TYPE [NAME...]",
    flags: &[
        FILENAME,
        NAMESPACE,
        ALL_NAMESPACES,
        SELECTOR,
        ALL,
        NOW,
        FORCE,
        GRACE_PERIOD,
        CASCADE,
        IGNORE_NOT_FOUND,
        DRY_RUN,
        WAIT,
        TIMEOUT,
        OUTPUT.choices(&["name"]),
    ],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, run),
    complete: |context, call| complete::resources(context, call, write::TYPES),
};

fn run(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    if !matches!(call.output(), "" | "name") {
        return Err("delete prints only -o name".into());
    }
    let timeout =
        call.value(&TIMEOUT).map_or(Some(0), duration::seconds).ok_or("--timeout takes a duration, such as 90s")?;
    let grace = match build::number(call, &GRACE_PERIOD)?.and_then(|seconds| u32::try_from(seconds).ok()) {
        None | Some(0) if call.is_on(&FORCE) => Some(0),
        _ if call.is_on(&NOW) => Some(1),
        seconds => seconds.map(|seconds| seconds.max(1)),
    };
    if grace == Some(0) {
        writer.effect.warn(
            "Warning: Immediate deletion does not wait for confirmation that the running resource has been \
             terminated. The resource may continue to run on the cluster indefinitely.",
        );
    }
    let targets = writer.targets(&call.words)?;
    let pods = targets.iter().map(|target| &target.key).filter(|key| key.kind == Kind::Pod);
    let pods = pods.filter_map(|key| Some(writer.cluster().store.pods.named(&key.namespace, &key.name)?.key)).collect();
    for target in &targets {
        delete(writer, &target.key, grace);
    }
    // kubectl never waits for a workload's pods, so the flag matters only for pods that it names.
    let names_pods = targets.iter().any(|target| target.key.kind == Kind::Pod);
    writer.effect.skips_rest |= names_pods && call.value(&WAIT) == Some("false");
    // Unless it is asked to wait, it returns at once, so that the page shows pods as they terminate.
    let waits = call.value(&WAIT).map_or(call.value(&TIMEOUT).is_some(), |wait| wait != "false");
    if waits && writer.dry_run == DryRun::No {
        wait_until_gone(writer.effect, pods, timeout);
    }
    Ok(())
}

/// A `timeout` of 0 is none.
pub(super) fn wait_until_gone(effect: &mut Effect, mut pods: Vec<PodKey>, timeout: u32) {
    let deadline = if timeout == 0 { u32::MAX } else { effect.cluster().now.saturating_add(timeout) };
    effect.carry_out_actions();
    loop {
        pods.retain(|&pod| effect.cluster().store.pods.get(pod).is_some());
        let Some(&first) = pods.first() else { return };
        if !effect.wait_for_change(deadline) {
            return effect.time_out(deadline, &format!(" on pods/{}", effect.cluster().store.pods[first].name));
        }
    }
}

/// `grace` is the seconds that a pod gets in place of its own grace period.
pub fn delete(writer: &mut Writer, key: &Key, grace: Option<u32>) {
    if key.kind == Kind::Namespace && matches!(key.name.as_str(), "default" | "kube-system" | "kube-public") {
        let why = format!("namespaces \"{}\" is forbidden: this namespace may not be deleted", key.name);
        return writer.effect.fail(&write::status("Forbidden", &why));
    }
    let action = if writer.dry_run == DryRun::No { action(writer, key, grace) } else { None };
    match action {
        Some(action @ Action::Delete { .. }) => writer.effect.actions.push(action),
        Some(action) => {
            if let Err(refusal) = writer.send(action) {
                return writer.refuse(key, &Node::default(), &refusal, Attempt::Plain);
            }
        }
        None => {}
    }
    if writer.call.output() == "name" {
        return writer.effect.say(&qualified(key.kind, &key.name));
    }
    let names_namespace = writer.cluster().behaviour.names_namespace_on_delete && key.kind.is_namespaced();
    let place = if names_namespace { format!(" from {} namespace", key.namespace) } else { String::new() };
    let done = if grace == Some(0) && writer.call.verb.name == VERB.name { "force deleted" } else { "deleted" };
    let named = qualified(key.kind, &key.name);
    let (kind, name) = named.split_once('/').unwrap_or_default();
    writer.effect.say(&format!("{kind} \"{name}\" {done}{place}{}", writer.dry_run_mark()));
}

/// `None` for what has gone with its owner, and for what a controller writes again at once, as it does Endpoints.
pub(super) fn action(writer: &Writer, key: &Key, grace: Option<u32>) -> Option<Action> {
    let store = &writer.cluster().store;
    if key.kind == Kind::Pod {
        let pod = store.pods.named(&key.namespace, &key.name)?;
        let id = pod.id.clone();
        return match grace {
            Some(grace) => Some(Action::Stop { pod: id, grace }),
            None => pod.deleted.is_none().then_some(Action::Delete { pod: id }),
        };
    }
    if store.workload(key).is_some() && matches!(writer.call.value(&CASCADE), Some("orphan" | "false")) {
        return Some(Action::Orphan { workload: key.clone() });
    }
    (store.object(key).is_some() || key.kind == Kind::Namespace).then(|| Action::Remove { object: key.clone() })
}
