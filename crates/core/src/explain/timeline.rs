//! What happened, and what it did to the shown Service, a sentence a moment.

use crate::api::ProbeKind;
use crate::endpoints::{Decision, ServiceState};
use crate::store::{Pod, Refusal};
use crate::words::list;
use crate::workloads::{Happening, Moment, PodChange, Write};

pub fn sentence(state: Option<&ServiceState>, moment: &Moment) -> String {
    let change = moment.pod.as_deref();
    let cause =
        object_cause(&moment.happening).or_else(|| change.map(|change| cause(&moment.happening, &change.after)));
    let others = if moment.others > 0 { format!(" The same goes for {} more.", moment.others) } else { String::new() };
    let effect = state.zip(change).map(|(state, change)| effect(state, change)).unwrap_or_default();
    format!("{}{effect}{others}", cause.unwrap_or_default())
}

/// Completes "An action was left out: …". `is_partial` says that some of the text cannot be read.
pub fn skip_reason(refusal: &Refusal, is_partial: bool) -> String {
    match refusal {
        Refusal::NotFound if is_partial => "its pod or object is missing while part of the text cannot be read".into(),
        Refusal::NotFound => "an edit or an earlier action took its pod or object away".into(),
        Refusal::AlreadyExists => "an object of that name was there already".into(),
        Refusal::TooManyPods => "it would pass the limit on pods".into(),
        Refusal::Invalid(rejections) => {
            format!("Kubernetes rejects {}", list(rejections.iter().map(|rejection| rejection.path.as_str())))
        }
        Refusal::Misfit(misfit) => format!("its patch does not fit: {misfit}"),
        Refusal::Malformed => "its pod or object has changed since".into(),
    }
}

/// What happened to a whole object, as against one pod's containers or labels.
fn object_cause(happening: &Happening) -> Option<String> {
    Some(match happening {
        Happening::Scaled { workload, to } => {
            format!("You scale {} to {to}. That overrides replicas in the text, until you edit it.", workload.title())
        }
        Happening::RollsOut { workload, revision } => {
            format!("The template of {} has changed, which makes revision {revision}.", workload.title())
        }
        Happening::Addon { addon, is_on: true } => format!("The cluster now has {}.", addon.title()),
        Happening::Addon { addon, is_on: false } => format!("The cluster no longer has {}.", addon.title()),
        Happening::Requests { are_on: true } => "You start a steady stream of requests.".into(),
        Happening::Requests { are_on: false } => "You stop the requests.".into(),
        Happening::Overruled(key) => format!("Your edit of {} wins over an earlier change to that field.", key.title()),
        Happening::Written(key, Write::Created) => format!("You create {}.", key.title()),
        Happening::Written(key, Write::Changed) => format!("You change {}.", key.title()),
        Happening::Written(key, Write::Unchanged) => format!("You update {}, which stays as it was.", key.title()),
        Happening::Written(key, Write::Deleted) => format!("You delete {}.", key.title()),
        _ => return None,
    })
}

fn cause(happening: &Happening, pod: &Pod) -> String {
    let name = &pod.name;
    match happening {
        Happening::Answers { probe, passes } => {
            format!(
                "{name} starts {} its {} probe. The kubelet will notice at its next check.",
                if *passes { "passing" } else { "failing" },
                probe.name()
            )
        }
        Happening::Gate { gate, passes } => {
            format!("The readiness gate {gate} of {name} turns {}.", if *passes { "True" } else { "False" })
        }
        Happening::Unblocked => format!("You clear what kept {name} from running."),
        Happening::Labelled { key, value: Some(value) } => format!("You label {name} {key}={value}."),
        Happening::Labelled { key, .. } => format!("You remove the label {key} from {name}."),
        Happening::Deleted => format!("You delete {name}."),
        Happening::Added => format!("You add {name}. It has no IP yet, so it is not listed."),
        Happening::Created(workload) => {
            format!(
                "{} has too few pods, so it creates {name}. It has no IP yet, so it is not listed.",
                workload.title()
            )
        }
        Happening::Removed(workload) => format!("{} has too many pods, so it deletes {name}.", workload.title()),
        Happening::Replaced(workload) => format!("{} deletes {name}, which runs an older version.", workload.title()),
        Happening::Released(workload) => {
            format!("{} no longer counts {name}, which runs on without an owner.", workload.title())
        }
        Happening::Adopted(workload) => format!("{name} now fits {}, which adopts it.", workload.title()),
        Happening::Collected(owner) => format!("{name} is deleted along with {}.", owner.title()),
        Happening::Blocked(obstacle) => format!("{name} cannot start: {}.", obstacle.message().trim_end_matches('.')),
        Happening::Cleared(_) => format!("What kept {name} from starting is gone."),
        Happening::File { path, is_there, is_by_reader: true } => {
            format!("You {} {path} in {name}.", if *is_there { "write" } else { "remove" })
        }
        Happening::File { path, is_there, .. } => {
            format!("The command of {name} {} {path}.", if *is_there { "writes" } else { "removes" })
        }
        Happening::Exited { container, code, wait, backs_off } => {
            let next = match wait {
                Some(wait) if *backs_off => {
                    format!("The kubelet waits {wait} s before it restarts it (CrashLoopBackOff).")
                }
                Some(_) => "The kubelet restarts it.".into(),
                None => "It is not restarted.".into(),
            };
            format!("Container {container} of {name} exits with code {code}. {next}")
        }
        Happening::GotAddress => format!("{name} gets the IP {}.", pod.ips.first().map_or("", |ip| ip)),
        Happening::Runs if *pod.phase == crate::api::Phase::Pending => {
            format!("{name} starts a sidecar. Its containers wait until that passes its startup probe.")
        }
        Happening::Runs if *pod.ready && !pod.spec.has_probe(ProbeKind::Readiness) => {
            format!("{name} runs, and with no readiness probe is ready at once.")
        }
        Happening::Runs if *pod.ready => format!("{name} runs."),
        Happening::Runs => format!("{name} runs, and waits for its probes."),
        Happening::Probed { probe, count: 0, passed, .. } => {
            format!(
                "{name} {} its {} probe again, so the count starts over.",
                if *passed { "passes" } else { "fails" },
                probe.name()
            )
        }
        Happening::Probed { probe, passed, count, threshold, restarts } => {
            let outcome = match (count == threshold && !passed, probe) {
                (false, _) => String::new(),
                (_, ProbeKind::Readiness) => {
                    format!(" It is not restarted: the restart count stays {}.", pod.restarts())
                }
                _ if !restarts => " The kubelet stops the container for good.".into(),
                _ if pod.life().containers.iter().any(|life| life.backs_off()) => {
                    " The kubelet stops the container, and waits before it restarts it.".into()
                }
                _ => format!(" The kubelet restarts the container: the restart count is now {}.", pod.restarts()),
            };
            let (verb, noun) = if *passed { ("passes", "successes") } else { ("fails", "failures") };
            let tally = if *threshold > 1 { format!(": {count} of {threshold} {noun}") } else { String::new() };
            format!("{name} {verb} its {} probe{tally}.{outcome}", probe.name())
        }
        Happening::Gone => format!("The grace period of {name} ends, and it is gone."),
        Happening::Scaled { .. }
        | Happening::RollsOut { .. }
        | Happening::Written(..)
        | Happening::Overruled(_)
        | Happening::Addon { .. }
        | Happening::Requests { .. } => String::new(),
    }
}

fn effect(state: &ServiceState, PodChange { before, after, is_gone }: &PodChange) -> &'static str {
    let (was, is) = (state.past_decision(before), state.past_decision(after).filter(|_| !is_gone));
    match (was.and_then(Decision::listed_as_ready), is.and_then(Decision::listed_as_ready)) {
        (Some(_), None) if is == Some(Decision::Terminating) => {
            " It leaves Endpoints at once, and stays in its slice as terminating."
        }
        (Some(_), None) => " It leaves Endpoints and the slices.",
        (None, Some(true)) => " It joins addresses, as a ready endpoint.",
        (None, Some(false)) => " It is listed under notReadyAddresses.",
        (Some(true), Some(false)) => " Its address moves to notReadyAddresses.",
        (Some(false), Some(true)) => " Its address moves to addresses, as a ready endpoint.",
        (Some(true), Some(true))
            if *before.ready && !*after.ready || before.deleted.is_none() && after.deleted.is_some() =>
        {
            " It stays in addresses, because of publishNotReadyAddresses."
        }
        _ if was == Some(Decision::Terminating) && is.is_none() => " It leaves its slice.",
        _ => "",
    }
}
