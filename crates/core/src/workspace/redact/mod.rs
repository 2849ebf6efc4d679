//! Writes a paste and its history again with only what the analysis reads, so that a link can carry them.
//!
//! Manifests are written from their trees, so comments, anchors, repeated keys and unreadable text never get through.

mod events;
mod kept;
mod other_policy;
mod printout;
mod sifter;
mod transcript;
mod tree;
mod values;

use itertools::Itertools;

use super::replay::Replay;
use super::{History, Query, Reply};
use crate::api::other_policy::OtherPolicy;
use crate::api::{Object, Part};
use crate::diagnose::silence::{known_code, named_codes};
use crate::input::{Clutter, Command, Problem, Reading, ignore_comments, split};
use crate::source::Span;
use crate::words::count;
use crate::yaml::{Node, write};
pub use sifter::Sifter;
use values::Sieve;

/// Where a kind that is not modelled keeps the labels of its pods.
const FOREIGN_LABELS: [&str; 2] = ["spec.template.metadata.labels", "spec.jobTemplate.spec.template.metadata.labels"];
const HEADER: [&str; 4] = ["apiVersion", "kind", "metadata.name", "metadata.namespace"];
/// A key that is written last in its map, and then turned into a line of dots.
const ELISION: &str = "zzElided";

/// The text, the events and the request that may travel, and as `choices` what was left out.
pub fn redact(reading: &Reading, query: &Query) -> Reply {
    let mut sieve = Sieve::default();
    sieve.learn(reading);
    let text = text(&mut sieve, reading);
    let events = events::rewrite(&mut sieve, reading, &query.history.events);
    let words = kept::travelling_words(&text, &events);
    let stand_ins = kept::stand_ins(&mut sieve, reading, |name| words.contains(name));
    Reply {
        text: [text.clone()].into_iter().filter(|text| !text.is_empty()).chain(stand_ins).join("---\n"),
        events,
        request: query.request.as_ref().map(|request| transcript::followed(&mut sieve, reading, request)),
        choices: left_out(reading, &sieve),
        ..Reply::default()
    }
}

/// The answer for a forum. It is worked out from what travels, so it can quote nothing else.
pub fn reply(reading: &Reading, query: &Query, link: Option<&str>) -> String {
    let Reply { text, events, .. } = redact(reading, query);
    let history = History { events, now: query.history.now };
    let mut replay = Replay { unread: Some(text), current: None };
    match replay.refresh(&Query { history, ..query.clone() }).answer() {
        Some(answer) => answer.to_markdown(link),
        None => link.map(|link| format!("<{link}>\n")).unwrap_or_default(),
    }
}

fn text(sieve: &mut Sieve, reading: &Reading) -> String {
    let Some(file) = reading.source.files.first() else { return String::new() };
    let comments = ignore_comments(file);
    let mut parts = Vec::new();
    for (document, piece) in reading.documents.iter().zip(split(file, 0..file.text.len()).pieces) {
        let first = parts.len();
        if document.objects.iter().any(|object| object.evidence.is_printout()) {
            let printout = printout::rewrite(sieve, &reading.source, &document.objects, &piece);
            let is_part = piece.command.as_ref().is_some_and(|command| is_part_of_list(reading, command));
            parts.push(printout + if is_part { "...\n" } else { "" });
        } else {
            parts.extend(document.objects.iter().map(|object| manifest(sieve, object, &document.problems)));
        }
        parts.extend(document.problems.iter().filter_map(|problem| unmodelled(sieve, problem)));
        let own = comments.iter().filter(|comment| piece.range.contains(&comment.range.start));
        let codes = own.flat_map(named_codes).filter_map(|word| known_code(word).ok()).unique().join(", ");
        if let Some(part) = parts.get_mut(first).filter(|_| !codes.is_empty()) {
            part.insert_str(0, &format!("# endpoints: ignore {codes}\n"));
        }
    }
    parts.extend(reading.made.iter().map(|object| manifest(sieve, object, &[])));
    parts.extend(reading.kind_config().map(transcript::kind_config));
    parts.extend(Some(transcript::rewrite(reading)).filter(|lines| !lines.is_empty()));
    testimony(reading) + &parts.join("---\n")
}

/// Whether a `get` that reads as a whole listing was filtered or cut short, so that it proves nothing absent.
fn is_part_of_list(reading: &Reading, command: &Command) -> bool {
    let asks_for_all = command.verb == "get" && command.names.is_empty() && command.selector.is_none();
    let is_listed = |kind| reading.transcript.listings.iter().any(|listing| listing.kinds.contains(kind));
    asks_for_all && !command.kinds.iter().all(is_listed)
}

/// Lines that make the text a transcript again, where only in one are its masks and faults read past.
fn testimony(reading: &Reading) -> String {
    let is_forgiven = |problem: &Problem| matches!(problem, Problem::Clutter(Clutter::Masked | Clutter::Confirmed, _));
    if !reading.all_problems().any(is_forgiven) {
        return String::new();
    }
    let objects = reading.documents.iter().flat_map(|document| &document.objects);
    let confirmed = objects.filter(|object| object.evidence.is_confirmed);
    let lines = confirmed.map(|object| format!("{}/{} created\n", object.kind.name().to_lowercase(), object.meta.name));
    format!("$ kubectl apply -f .\n{}---\n", lines.format(""))
}

fn manifest(sieve: &mut Sieve, object: &Object, problems: &[Problem]) -> String {
    let mut root = sieve.object(object);
    let block = problems.iter().find_map(|problem| match problem {
        Problem::Fragment(block, _) if block.span() == Some(object.span) => find(&root, object.span),
        _ => None,
    });
    if let Some(block) = block {
        return write::to_string(block);
    }
    if !object.evidence.is_printout() {
        // What the listing left out must still read as unknown, not as absent.
        let gaps = [("metadata", Part::Labels), ("spec", Part::Selector), ("spec", Part::Containers)];
        for (key, _) in gaps.into_iter().filter(|(_, part)| object.evidence.lacks(*part)) {
            let marked = root.get(key).clone().with(ELISION, true);
            root = root.with(key, marked);
        }
    }
    write::to_string(&root).replace(&format!("{ELISION}: true"), "...")
}

/// The innermost map or list that was read from `span`.
fn find(node: &Node, span: Span) -> Option<&Node> {
    let mut children = node.items().iter().chain(node.entries().iter().map(|entry| &entry.node));
    let is_block = node.is_map() || !node.items().is_empty();
    children.find_map(|child| find(child, span)).or((is_block && node.span() == Some(span)).then_some(node))
}

/// An object with a wrong header, or of another kind that makes pods, may be why a Service has none.
fn unmodelled(sieve: &mut Sieve, problem: &Problem) -> Option<String> {
    match problem {
        Problem::Header(root, Some(kind)) => Some(write::to_string(&sieve.root(root, Some(*kind)))),
        Problem::PassedOver(kind, _, root) if kind.as_str() == "ConfigMap" => {
            let data = kept::listen_lines(root)?;
            Some(write::to_string(&only(root, &HEADER).with("data", Node::map().with("listen", data.as_str()))))
        }
        Problem::PassedOver(_, _, root) => {
            if let Some(policy) = OtherPolicy::decode(root) {
                return Some(write::to_string(&other_policy::outline(sieve, root, &policy)));
            }
            let labels = FOREIGN_LABELS.into_iter().find(|path| root.at(path).is_map())?;
            Some(write::to_string(&only(root, &[&HEADER[..], &[labels]].concat())))
        }
        _ => None,
    }
}

fn only(node: &Node, paths: &[&str]) -> Node {
    node.entries().iter().fold(Node::map(), |kept, entry| {
        let key = entry.key.as_str();
        let below: Vec<&str> = paths.iter().filter_map(|path| path.strip_prefix(key)?.strip_prefix('.')).collect();
        match (paths.contains(&key), below.is_empty()) {
            (true, _) => kept.with(key, entry.node.clone()),
            (false, false) => kept.with(key, only(&entry.node, &below)),
            (false, true) => kept,
        }
    })
}

fn left_out(reading: &Reading, sieve: &Sieve) -> Vec<String> {
    let passed_over = |wanted: &str| {
        let is_wanted =
            |problem: &&Problem| matches!(problem, Problem::PassedOver(kind, ..) if kind.as_str() == wanted);
        reading.all_problems().filter(is_wanted).count()
    };
    let is_lost = |problem: &Problem| problem.is_unreadable() && !matches!(problem, Problem::Header(_, Some(_)));
    let counts = [
        (passed_over("Secret"), "Secret"),
        (passed_over("ConfigMap"), "ConfigMap"),
        (sieve.hidden().count(), "free-form value"),
        (reading.all_problems().filter(|problem| is_lost(problem)).count(), "unreadable document"),
    ];
    counts.into_iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun)).collect()
}
