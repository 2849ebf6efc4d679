//! `kubectl exec`: a command or a prompt in a pod.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::call::Call;
use crate::console::client::attach::{QUIET, STDIN, TTY};
use crate::console::client::prompt;
use crate::console::flags::Flag;
use crate::console::resource::{kind_named, plural};
use crate::console::{Context, Effect, PodShell, complete};
use crate::store::{Key, Pod};

pub(super) const CONTAINER: Flag = Flag::valued("container", "NAME").short('c');

pub const VERB: Verb = Verb {
    name: "exec",
    arguments: "POD|TYPE/NAME -- COMMAND",
    flags: &[STDIN, TTY, CONTAINER, QUIET],
    reach: Reach::Changes,
    run,
    complete: choices,
};

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let target = match call.words[..] {
        [] => return Err("pod, type/name or --filename must be specified".into()),
        [_] if call.command.is_empty() => return Err("you must specify at least one command for the container".into()),
        [target] => target,
        _ => return Err("exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead".into()),
    };
    let Some(pod) = find(context, call.namespace(context), target, effect)? else { return Ok(()) };
    let names: Vec<&str> = pod.spec.containers.iter().map(|container| container.name.as_str()).collect();
    let container = call.value(&CONTAINER).or(names.first().copied()).unwrap_or_default();
    if pod.is_finished() {
        let phase = pod.phase.as_str();
        effect.fail(&format!("error: cannot exec into a container in a completed pod; current phase is {phase}"));
    } else if !names.contains(&container) {
        effect
            .fail(&format!("Error from server (BadRequest): container {container} is not valid for pod {}", pod.name));
    } else {
        if names.len() > 1 && call.value(&CONTAINER).is_none() && !call.is_on(&QUIET) {
            effect.warn(&format!("Defaulted container \"{container}\" out of: {}", names.join(", ")));
        }
        let (namespace, name) = (pod.namespace().to_string(), pod.name.to_string());
        let shell = PodShell { namespace, name, container: container.into(), is_temporary: false };
        prompt::enter(context, shell, &call.command, call.is_on(&STDIN), effect);
    }
    Ok(())
}

/// The pod of that name, or the fittest of a workload's or a Service's. A name may end in `*`.
pub(super) fn find<'a>(
    context: Context<'a>,
    namespace: &str,
    target: &str,
    effect: &mut Effect,
) -> Result<Option<&'a Pod>, String> {
    let (kind, name) = target.split_once('/').unwrap_or(("pod", target));
    let (kind, store) = (kind_named(kind)?, &context.cluster.store);
    let key = Key::new(kind, namespace, name);
    let service = context.services.get(namespace, name);
    let is_meant = |pod: &&Pod| match kind {
        Kind::Pod => name.strip_suffix('*').map_or(pod.name.as_str() == name, |start| pod.name.starts_with(start)),
        Kind::Service => service.is_some_and(|state| state.decision(pod.key).is_some()),
        _ => pod.owner.as_ref() == Some(&key) || store.workload_of(pod).is_some_and(|owner| owner.key == key),
    };
    let pods = store.pods.with_system().filter(|pod| pod.namespace().as_str() == namespace).filter(is_meant);
    let pod = pods.min_by_key(|pod| (!pod.is_active(), !*pod.ready));
    match (pod, store.object(&key)) {
        (None, None) => effect.not_found(&plural(kind), name),
        (None, Some(_)) => effect.fail(&format!("error: {target} has no pod to run a command in")),
        _ => {}
    }
    Ok(pod)
}

pub(super) fn choices(context: Context, call: &Call) -> Vec<String> {
    if !call.words.is_empty() {
        return Vec::new();
    }
    let kinds = [("", Kind::Pod), ("deploy/", Kind::Deployment), ("sts/", Kind::StatefulSet), ("svc/", Kind::Service)];
    let named = |(prefix, kind): (&'static str, Kind)| {
        complete::names(context, kind, call.namespace(context)).into_iter().map(move |name| format!("{prefix}{name}"))
    };
    kinds.into_iter().flat_map(named).collect()
}
