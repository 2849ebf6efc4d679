//! `kubectl get events`: those that `describe` shows, for all objects at once.

use super::get::SORT_BY;
use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::fields::FIELD_SELECTOR;
use crate::console::resource::kind_named;
use crate::console::{Call, Context, Effect, Flag, complete, flags};
use crate::print::{events, table};
use crate::store::Key;
use crate::workloads::MOST_MOMENTS;

const FIELDS: [&str; 5] = ["involvedObject.kind", "involvedObject.name", "involvedObject.namespace", "type", "reason"];

pub const VERB: Verb = Verb {
    name: "get events",
    arguments: "",
    flags: &[flags::NAMESPACE, flags::ALL_NAMESPACES, FIELD_SELECTOR, SORT_BY, flags::NO_HEADERS, flags::WATCH],
    reach: Reach::Changes,
    run,
    complete: complete::nothing,
};

const FOR: Flag = Flag::valued("for", "TYPE/NAME");

pub const OWN_VERB: Verb = Verb {
    name: "events",
    flags: &[flags::NAMESPACE, flags::ALL_NAMESPACES, FOR, flags::NO_HEADERS, flags::WATCH],
    ..VERB
};

/// The fields that events must have, or must not.
fn terms(call: &Call) -> Result<Vec<(String, String, bool)>, String> {
    if let Some(object) = call.value(&FOR) {
        let (kind, name) = object.split_once('/').ok_or("--for must be in resource/name form")?;
        let pairs = [("involvedObject.kind", kind_named(kind)?.name()), ("involvedObject.name", name)];
        return Ok(pairs.map(|(field, value)| (field.into(), value.into(), true)).into());
    }
    let term = |text: &str| {
        let (field, value) = text.split_once('=').unwrap_or((text, ""));
        let name = field.trim_end_matches('!');
        match FIELDS.contains(&name) {
            true => Ok((name.into(), value.trim_start_matches('=').into(), name == field)),
            false => Err(format!("events are selected here only by {}", FIELDS.join(", "))),
        }
    };
    call.value(&FIELD_SELECTOR).unwrap_or_default().split_terminator(',').map(term).collect()
}

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let is_by_time = call.value(&SORT_BY).is_none_or(|path| path.contains("Timestamp"));
    if !call.words.is_empty() || !is_by_time {
        return Err("events are listed here only as a table, by time".into());
    }
    effect.watches = call.is_on(&flags::WATCH);
    let (cluster, namespace) = (context.cluster, call.namespace(context));
    let (is_everywhere, terms) = (call.is_on(&flags::ALL_NAMESPACES), terms(call)?);
    let pods = cluster.store.pods.iter().map(|pod| Key::new(Kind::Pod, pod.namespace(), &pod.name));
    let workloads = cluster.store.workloads().map(|workload| workload.key.clone());
    let mut rows = Vec::new();
    for key in workloads.chain(pods).filter(|key| is_everywhere || key.namespace == namespace) {
        rows.extend(events::of(cluster, &key).into_iter().map(|event| (event, key.clone())));
    }
    rows.retain(|(event, key)| {
        let values = [key.kind.name(), &key.name, &key.namespace, event.level(), event.reason];
        terms.iter().all(|(field, value, is_wanted)| {
            FIELDS.into_iter().zip(values).any(|own| own == (field.as_str(), value.as_str())) == *is_wanted
        })
    });
    warn_of_dropped(context, effect);
    let is_own_verb = call.verb.name == OWN_VERB.name;
    if rows.is_empty() {
        let noun = if is_own_verb { "events" } else { "resources" };
        effect.warn(&if is_everywhere {
            format!("No {noun} found")
        } else {
            format!("No {noun} found in {namespace} namespace.")
        });
        return Ok(());
    }
    rows.sort_by_key(|(event, _)| event.at);
    let first = |cell: &str| if is_everywhere { format!("{cell}\t") } else { String::new() };
    let mut text = String::new();
    if !call.is_on(&flags::NO_HEADERS) {
        text = first("NAMESPACE") + "LAST SEEN\tTYPE\tREASON\tOBJECT\tMESSAGE\n";
    }
    for (event, key) in rows {
        let kind = if is_own_verb { key.kind.name().into() } else { key.kind.name().to_ascii_lowercase() };
        text += &first(&key.namespace);
        text += &format!(
            "{}\t{}\t{}\t{kind}/{}\t{}\n",
            event.age(cluster),
            event.level(),
            event.reason,
            key.name,
            event.message
        );
    }
    effect.output.stdout += &table::aligned(&text);
    Ok(())
}

pub(super) fn warn_of_dropped(context: Context, effect: &mut Effect) {
    if context.cluster.moments.dropped > 0 {
        effect.warn(&format!(
            "Warning: only the latest {MOST_MOMENTS} changes are kept, so older events are not listed."
        ));
    }
}
