//! What the last word of a half-typed command could become.

use super::call::{Call, Draft};
use super::flags::{self, Flag};
use super::programs::PROGRAMS;
use super::resource::kind_named;
use super::verbs::{Reach, available};
use super::{Context, client, shell};
use crate::api::Kind;

const MOST: usize = 80;

pub fn complete(context: Context, line: &str) -> Vec<String> {
    let (head, start) = line.rsplit_once(' ').unwrap_or(("", line));
    let mut choices = candidates(context, head, start).unwrap_or_default();
    choices.retain(|choice| choice.starts_with(start));
    choices.sort();
    choices.dedup();
    if choices.len() > MOST {
        // The last one stays, since it and the first tell how much all of them share.
        let hidden = MOST - 2..choices.len() - 1;
        choices.splice(hidden.clone(), [format!("({} more)", hidden.len())]);
    }
    choices
}

fn candidates(context: Context, head: &str, start: &str) -> Option<Vec<String>> {
    let words = shell::commands(head).ok()?.pop()?;
    let programs = || client::programs(context).filter(|_| context.is_live).map(String::from);
    if context.shell.pod.is_some() || words.first().is_some_and(|first| programs().any(|name| name == *first)) {
        return Some(client::complete(context, &words));
    }
    if words.last().is_some_and(|word| word == "--") {
        return Some(programs().chain(["sh", "env", "hostname", "cat"].map(String::from)).collect());
    }
    if words.is_empty() {
        let verbs = available(context.is_live).filter_map(|verb| verb.words().next());
        let programs = PROGRAMS.iter().map(|program| program.name).chain(["kubectl"]);
        return Some(verbs.chain(programs).map(String::from).collect());
    }
    // What stands before the last `=`, `,` or `/` stays as it was typed.
    let after = |kept: &str, choices: Vec<String>| choices.iter().map(|choice| format!("{kept}{choice}")).collect();
    if start.starts_with('-')
        && let Some((flag, _)) = start.split_once('=')
    {
        return Some(after(&format!("{flag}="), candidates(context, &format!("{head} {flag}"), "")?));
    }
    let draft = Draft::read(&words).ok()?;
    if let Some((_, flag)) = draft.unfinished {
        return Some(values(context, flag));
    }
    if start.starts_with('-') {
        let flags = draft.verb.map_or(flags::COMMON_FLAGS, |verb| verb.flags);
        return Some(flags.iter().flat_map(Flag::spellings).collect());
    }
    let kubectl = available(context.is_live).filter(|verb| verb.reach != Reach::Playground);
    let mut choices: Vec<String> = kubectl.filter_map(|verb| verb.word_after(&draft.words)).map(String::from).collect();
    let Some(verb) = draft.verb else { return Some(choices) };
    let mut call = draft.finish().ok()?;
    if let Some((kind, _)) = start.split_once('/') {
        return Some(after(&format!("{kind}/"), names(context, kind_named(kind).ok()?, call.namespace(context))));
    }
    if call.words.first().is_some_and(|word| word.contains('/')) {
        call.words.clear();
    }
    let kept = &start[..start.rfind(',').map_or(0, |comma| comma + 1)];
    choices.extend::<Vec<_>>(after(kept, (verb.complete)(context, &call)));
    Some(choices)
}

fn values(context: Context, flag: &Flag) -> Vec<String> {
    if flag.long == flags::NAMESPACE.long {
        return names(context, Kind::Namespace, "");
    }
    if flag.long == "filename" {
        return context.shell.files.iter().map(|(name, _)| name.clone()).collect();
    }
    flag.choices.iter().map(ToString::to_string).collect()
}

/// For a verb without arguments to offer.
pub fn nothing(_: Context, _: &Call) -> Vec<String> {
    Vec::new()
}

/// For a verb that takes one of `types`, and then names.
pub fn resources(context: Context, call: &Call, types: &[&str]) -> Vec<String> {
    match call.words.first() {
        None => {
            let kinds = types.iter().filter_map(|word| kind_named(word).ok());
            let long_names = kinds.flat_map(|kind| [kind.plural().into(), kind.name().to_ascii_lowercase()]);
            types.iter().map(ToString::to_string).chain(long_names).collect()
        }
        Some(word) => kind_named(word).map(|kind| names(context, kind, call.namespace(context))).unwrap_or_default(),
    }
}

pub fn names(context: Context, kind: Kind, namespace: &str) -> Vec<String> {
    let cluster = context.cluster;
    let states = context.services.with_system().filter(|state| state.namespace == namespace);
    match kind {
        Kind::Pod => cluster
            .store
            .pods
            .iter()
            .filter(|pod| pod.namespace().as_str() == namespace)
            .map(|pod| pod.name.to_string())
            .collect(),
        Kind::EndpointSlice => {
            states.flat_map(|state| &state.results().slices).map(|slice| slice.meta.name.to_string()).collect()
        }
        Kind::Service | Kind::Endpoints => states.map(|state| state.name.to_string()).collect(),
        Kind::Node => cluster.store.nodes().iter().map(|node| node.name.to_string()).collect(),
        Kind::Namespace => cluster.store.namespaces().map(String::from).collect(),
        _ if kind.is_gateway_api()
            || kind.is_kept()
            || matches!(kind, Kind::NetworkPolicy | Kind::Ingress | Kind::IngressClass) =>
        {
            cluster.store.all_in(kind, namespace).map(|object| object.meta.name.to_string()).collect()
        }
        _ => {
            let workloads = cluster.store.workloads_in(namespace).filter(|workload| workload.kind() == kind);
            workloads.map(|workload| workload.key.name.to_string()).collect()
        }
    }
}
