//! The names that kubectl takes for each kind.

use super::custom;
use crate::api::{Kind, kept};
use crate::store::Store;
use crate::yaml::Node;
use itertools::Itertools;

/// What `all` stands for.
const ALL: [&str; 10] = ["po", "rc", "svc", "ds", "deploy", "rs", "sts", "hpa", "cj", "jobs"];

/// `.apps`, or nothing for the core group.
fn group_suffix(kind: Kind) -> String {
    kind.api_version().split_once('/').map(|(group, _)| format!(".{group}")).unwrap_or_default()
}

/// `endpointslices.discovery.k8s.io`, as errors have it.
pub fn plural(kind: Kind) -> String {
    format!("{}{}", kind.plural(), group_suffix(kind))
}

/// `deployment.apps/web`, as `-o name` has it.
pub fn qualified(kind: Kind, name: &str) -> String {
    if kind.is_custom() {
        return name.into();
    }
    format!("{}{}/{name}", kind.name().to_ascii_lowercase(), group_suffix(kind))
}

/// The name by which an object is asked for.
pub fn name_of(kind: Kind, object: &Node) -> String {
    kept::key_name(kind, object, object.at("metadata.name").str()).into()
}

/// The plural and the object's own name, as errors have them.
pub fn in_errors(kind: Kind, name: &str) -> (String, &str) {
    match name.split_once('/').filter(|_| kind.is_custom()) {
        Some((custom, name)) => (custom::plural(custom), name),
        None => (plural(kind), name),
    }
}

pub fn kind_named(word: &str) -> Result<Kind, String> {
    let typed = word.to_ascii_lowercase();
    let fits = |kind: &Kind| {
        // The group may be cut short, as in `deploy.app`, or follow its version.
        let (name, group) = typed.split_once('.').unwrap_or((&typed, ""));
        let group = group.strip_prefix("v1.").unwrap_or(group);
        if !kind.group().starts_with(group) {
            return false;
        }
        name == kind.plural() || name.eq_ignore_ascii_case(kind.name()) || kind.short_names().contains(&name)
    };
    Kind::served().find(fits).ok_or_else(|| format!("the resource type \"{word}\" is not supported here"))
}

/// Each kind that the words ask for, with one name or with none.
pub fn targets<'a>(words: &[&'a str]) -> Result<Vec<(Kind, Option<&'a str>)>, String> {
    let (first, names) = words.split_first().ok_or("name a resource type, such as ep")?;
    let mut targets = Vec::new();
    if first.contains('/') {
        for word in words {
            let (kind, name) = word.split_once('/').ok_or("write every resource as TYPE/NAME, or none")?;
            targets.push((kind_named(kind)?, Some(name)));
        }
        return Ok(targets);
    }
    for kind in first.split(',') {
        let kind = kind_named(kind)?;
        targets.extend(names.iter().map(|&name| (kind, Some(name))).chain(names.is_empty().then_some((kind, None))));
    }
    Ok(targets)
}

/// What a command asks for.
pub struct Wanted {
    pub kind: Kind,
    pub name: Option<String>,
    /// What the names start with, which tells one custom kind from another.
    pub prefix: String,
}

/// As `targets`, with `all` and the custom kinds that this cluster has. The inner error is kubectl's own.
pub fn wanted(store: &Store, words: &[&str]) -> Result<Result<Vec<Wanted>, String>, String> {
    let (first, names) = words.split_first().ok_or("name a resource type, such as ep")?;
    let mut pairs = Vec::new();
    if first.contains('/') {
        for word in words {
            let (word, name) = word.split_once('/').ok_or("write every resource as TYPE/NAME, or none")?;
            pairs.push((word, Some(name)));
        }
    } else {
        for word in first.split(',').flat_map(|word| if word == "all" { ALL.to_vec() } else { vec![word] }) {
            pairs.extend(names.iter().map(|&name| (word, Some(name))).chain(names.is_empty().then_some((word, None))));
        }
    }
    let mut all = Vec::new();
    for (word, name) in pairs.into_iter().unique() {
        let known = kind_named(word).map(|kind| (kind, String::new()));
        match known.or_else(|why| custom::find(store, word).ok_or(why)) {
            Ok((kind, prefix)) => all.push(Wanted { kind, name: name.map(|name| format!("{prefix}{name}")), prefix }),
            Err(why) if super::served::is_served(word) => return Err(why),
            Err(_) => return Ok(Err(format!("the server doesn't have a resource type \"{word}\""))),
        }
    }
    Ok(Ok(all))
}
