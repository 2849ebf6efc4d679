//! A printout stays one, since it shows less than a manifest would claim. Only the lines that were read are kept.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::values::Sieve;
use crate::api::{Medium, Object};
use crate::input::{Command, Piece, is_wrapped_header, remark_start};
use crate::source::{Source, Span};
use crate::yaml::Node;

/// kubectl's own words, which give a description its structure.
const VOCABULARY: &str = "Name Namespace Labels Annotations Selector Priority Node Node-Selector Node-Selectors Type \
    Status IP IPs Families Init Containers Container ID Image Port Ports Host Command Args State Last Ready Restart \
    Count Liveness Readiness Startup Gates Environment Variables Mounts Conditions Volumes QoS Class Events Pod \
    Template Replicas Parallelism Desired Number of Nodes Scheduled TargetPort NodePort Endpoints Subsets Addresses \
    NotReadyAddresses AddressType Protocol Hostname TargetRef NodeName Zone Address Ingress Default backend Rules \
    Path Backends TLS Spec PodSelector NamespaceSelector IPBlock CIDR Except Allowing Not affecting ingress egress \
    traffic To From Policy Types Tolerations Limits Requests True False * <none> <unset> <any> <default> <unknown>";

pub fn rewrite(sieve: &mut Sieve, source: &Source, objects: &[Rc<Object>], piece: &Piece) -> String {
    let range = |span: Span| source.locate(span).1;
    let (mut read, mut variables) = (Vec::new(), Vec::new());
    sieve.edits.clear();
    for object in objects {
        collect(&sieve.object(object), "", &mut read, &mut variables);
    }
    let read: Vec<usize> = read.into_iter().map(|span| range(span).start).sorted().collect();
    let variables: BTreeMap<usize, usize> = variables.into_iter().map(range).map(|at| (at.start, at.end)).collect();
    let edits: BTreeMap<usize, (usize, String)> =
        sieve.edits.drain(..).map(|(span, text)| (range(span).start, (range(span).end, text))).collect();
    let is_table = objects.iter().all(|object| object.evidence.medium == Medium::Table);
    let row_ends: BTreeSet<usize> =
        objects.iter().filter(|it| it.evidence.medium == Medium::Table).map(|it| range(it.span).end).collect();
    let text = &source.files[0].text;
    let command = piece.command.as_ref().filter(|command| matches!(command.verb.as_str(), "get" | "describe"));
    let mut kept = command.map(|command| prompt(command, objects)).unwrap_or_default();
    let mut start = piece.range.start;
    for line in text[piece.range.clone()].split_inclusive('\n') {
        let mut at = start..start + line.trim_end().len();
        start += line.len();
        // What a poster wrote after a line's last value is not kubectl's.
        let line = &line[..remark_start(line).unwrap_or(line.len())];
        at.end = row_ends.range(at.start + 1..at.end + 1).next().map_or(at.start + line.trim_end().len(), |end| *end);
        let is_read = read.get(read.partition_point(|&place| place < at.start)).is_some_and(|&place| place < at.end);
        let is_header = is_table
            && (line.trim_start_matches([' ', '\t', '*', '>']).starts_with("NAME")
                && !line.contains(char::is_lowercase)
                || is_wrapped_header(line));
        let line = match variables.range(at.clone()).next() {
            Some((_, &end)) => format!("{}:", edited(text, at.start..end, &edits)),
            None if is_read || is_header || at.is_empty() => edited(text, at, &edits),
            None => match heading(line) {
                Some(heading) => heading.into(),
                None => continue,
            },
        };
        // A mount's `subPath` is not read.
        kept += &line.split_once(",path=").map_or(line.clone(), |(mount, _)| format!("{mount})"));
        kept.push('\n');
    }
    kept
}

/// Where each key and scalar stands, and the name of each variable whose value was not read.
fn collect(node: &Node, key: &str, read: &mut Vec<Span>, variables: &mut Vec<Span>) {
    if key == "env" && node.get("value").is_null() {
        variables.extend(node.get("name").span());
    }
    if node.entries().is_empty() && node.items().is_empty() {
        read.extend(node.span());
    }
    read.extend(node.entries().iter().filter_map(|entry| entry.key.span()));
    node.items().iter().for_each(|item| collect(item, key, read, variables));
    node.entries().iter().for_each(|entry| collect(&entry.node, &entry.key, read, variables));
}

fn edited(text: &str, line: Range<usize>, edits: &BTreeMap<usize, (usize, String)>) -> String {
    let (mut kept, mut copied) = (String::new(), line.start);
    for (&start, (end, replacement)) in edits.range(line.clone()) {
        kept += &text[copied..start.max(copied)];
        // A probe's path is read from after its slash.
        kept += replacement.strip_prefix('/').filter(|_| kept.ends_with('/')).unwrap_or(replacement);
        copied = (*end).clamp(copied, line.end);
    }
    kept + &text[copied..line.end]
}

/// As much of a line as is in kubectl's words.
fn heading(line: &str) -> Option<&str> {
    let is_known = |piece: &&str| {
        let word = piece.trim().trim_end_matches(':');
        word.chars().all(|c| c == '-') || VOCABULARY.split(' ').any(|known| known == word)
    };
    let length: usize = line.split_inclusive(char::is_whitespace).take_while(is_known).map(str::len).sum();
    let heading = line[..length].trim_end();
    (heading.contains([':', '<']) || length == line.len()).then_some(heading)
}

/// The command, with only what tells how to read its output.
fn prompt(command: &Command, objects: &[Rc<Object>]) -> String {
    let kinds = command.kinds.iter().map(|kind| kind.plural()).join(",");
    let mut words = vec![format!("$ kubectl {} {}", command.verb, if kinds.is_empty() { "all" } else { &kinds })];
    // The value of an unknown flag, such as `--token`, reads as a name.
    let shown = command.names.iter().filter(|name| objects.iter().any(|object| object.meta.name.value == **name));
    words.extend(shown.map(ToString::to_string));
    for (flag, value) in [("-n", &command.namespace), ("-l", &command.selector), ("-o", &command.output)] {
        words.extend(value.iter().map(|value| format!("{flag} {value}")));
    }
    words.extend(command.all_namespaces.then(|| "-A".into()));
    words.join(" ") + "\n"
}
