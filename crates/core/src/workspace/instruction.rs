//! One of the reader's actions as a task and a console command, from which a lesson is drafted.

use super::{Action, Analysis, PatchType};
use crate::store::{Key, PodId};

pub struct Instruction {
    /// An order, in Markdown.
    pub task: String,
    /// None if only a button does it.
    pub command: Option<String>,
}

/// The `TYPE/NAME` and namespace of an object.
pub fn object_named(Key { kind, namespace, name }: &Key) -> (String, String) {
    (format!("{}/{name}", kind.name().to_lowercase()), namespace.to_string())
}

/// `analysis` is the cluster just before the action, and `namespace` the console's. None if it changes nothing.
pub fn instruction(analysis: &Analysis, action: &Action, namespace: &str) -> Option<Instruction> {
    let store = &analysis.services.cluster.store;
    let flag = |own: &str| if own.is_empty() || own == namespace { String::new() } else { format!(" -n {own}") };
    let pod = |id: &PodId| store.pods.with_id(id).map(|pod| (pod.name.as_str(), flag(pod.namespace())));
    let object = |key: &Key| {
        let (kind, name) = (key.kind.name(), &key.name);
        (format!("{kind} `{name}`"), format!("{} {name}{}", kind.to_lowercase(), flag(&key.namespace)))
    };
    let typed = |task: String, command: String| Instruction { task, command: Some(command) };
    let pressed = |task: String| Instruction { task, command: None };
    Some(match action {
        Action::Requests { .. } | Action::Image { .. } => return None,
        Action::Addon { addon, on } => {
            let task = format!("{} {}", if *on { "Start" } else { "Stop" }, addon.title());
            typed(task, crate::console::addon_command(*addon, *on))
        }
        Action::Noted { action, .. } => return instruction(analysis, action, namespace),
        Action::Probe { pod: id, probe, passes, .. } => {
            let ((name, flag), probe, verb) = (pod(id)?, probe.name(), if *passes { "pass" } else { "fail" });
            typed(format!("Make the {probe} probe of `{name}` {verb}"), format!("{verb} {probe} {name}{flag}"))
        }
        Action::Delete { pod: id } => {
            let (name, flag) = pod(id)?;
            typed(format!("Delete the pod `{name}`"), format!("kubectl delete pod {name}{flag}"))
        }
        Action::Stop { pod: id, grace } => {
            let (name, flag) = pod(id)?;
            let haste = if *grace == 0 { "--force --grace-period 0".into() } else { format!("--grace-period {grace}") };
            typed(format!("Delete the pod `{name}` with `{haste}`"), format!("kubectl delete pod {name}{flag} {haste}"))
        }
        Action::Label { pod: id, key, value: Some(value) } => {
            let (name, flag) = pod(id)?;
            let command = format!("kubectl label pod {name} {key}={value} --overwrite{flag}");
            typed(format!("Give `{name}` the label `{key}={value}`"), command)
        }
        Action::Label { pod: id, key, value: None } => {
            let (name, flag) = pod(id)?;
            typed(format!("Take the label `{key}` off `{name}`"), format!("kubectl label pod {name} {key}-{flag}"))
        }
        Action::Scale { workload, replicas } => {
            let (title, words) = object(workload);
            typed(format!("Scale {title} to {replicas}"), format!("kubectl scale {words} --replicas={replicas}"))
        }
        Action::Add { namespace, name, labels, .. } => {
            let command = format!("kubectl run {name} --image example.test/app:1 -l {labels}{}", flag(namespace));
            typed(format!("Add a pod with the labels `{labels}`"), command)
        }
        Action::Create { manifest } | Action::Apply { manifest } => {
            let manifest = manifest.trim_end();
            let command = format!("kubectl apply -f - <<'EOF'\n{manifest}\nEOF");
            typed(format!("Apply this object:\n\n```yaml\n{manifest}\n```\n\nWatch what changes"), command)
        }
        Action::Patch { object: id, patch, patch_type } => {
            let ((title, words), quoted) = (object(id), shlex::try_quote(patch).ok()?);
            let kind = match patch_type {
                PatchType::Strategic => "strategic",
                PatchType::Merge => "merge",
                PatchType::Json => "json",
            };
            let task = format!("Make this change to {title}:\n\n```\n{}\n```\n\nWatch what changes", patch.trim_end());
            typed(task, format!("kubectl patch {words} --type {kind} -p {quoted}"))
        }
        Action::Remove { object: id } => {
            let (title, words) = object(id);
            typed(format!("Delete {title}"), format!("kubectl delete {words}"))
        }
        Action::Orphan { workload } => {
            let (title, words) = object(workload);
            typed(format!("Delete {title}, but not its pods"), format!("kubectl delete {words} --cascade=orphan"))
        }
        Action::Release { workload, ready: true } => {
            let (title, words) = object(workload);
            typed(format!("Roll out {title} anew"), format!("kubectl rollout restart {words}"))
        }
        Action::Undo { workload, revision } => {
            let (title, words) = object(workload);
            typed(format!("Roll {title} back"), format!("kubectl rollout undo {words} --to-revision {revision}"))
        }
        Action::Release { workload, ready: false } => {
            pressed(format!("Roll out a version of {} that is never ready", object(workload).0))
        }
        Action::Edit { workload, .. } => pressed(format!("Play the edit of {} as a rollout", object(workload).0)),
        Action::Gate { pod: id, gate, .. } => pressed(format!("Switch the gate `{gate}` of `{}`", pod(id)?.0)),
        Action::Start { pod: id } => pressed(format!("Start the pod `{}`", pod(id)?.0)),
    })
}
