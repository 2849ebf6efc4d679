//! Which custom kind a word stands for: one that a definition names, or one that an object has.

use crate::api::Kind;
use crate::api::kept::custom_type;
use crate::store::Store;
use crate::yaml::Node;

/// `certificates.cert-manager.io` for `certificate.cert-manager.io`, by the rules of English.
pub fn plural(custom: &str) -> String {
    let (kind, group) = custom.split_once('.').unwrap_or((custom, ""));
    match kind.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies.{group}"),
        None if kind.ends_with(['s', 'x']) || kind.ends_with("ch") => format!("{kind}es.{group}"),
        None => format!("{kind}s.{group}"),
    }
}

/// The kind that the store files it under, and what the names of its keys start with.
pub fn find(store: &Store, word: &str) -> Option<(Kind, String)> {
    let word = word.to_ascii_lowercase();
    let (name, group) = word.split_once('.').unwrap_or((&word, ""));
    let definitions = store.all(Kind::CustomResourceDefinition).map(|definition| definition.root.get("spec"));
    let defined =
        definitions.filter(|spec| spec.get("group").str().starts_with(group) && has_name(spec, name)).map(|spec| {
            let version = format!("{}/v1", spec.get("group").str());
            Node::map().with("apiVersion", version.as_str()).with("kind", spec.at("names.kind").clone())
        });
    let fits = |custom: &str| {
        let is_called =
            |full: &str| full.split_once('.').is_some_and(|(own, rest)| own == name && rest.starts_with(group));
        is_called(custom) || is_called(&plural(custom))
    };
    let stored = Kind::CUSTOM.iter().flat_map(|&kind| store.all(kind)).map(|object| &object.root);
    let header = defined.chain(stored.filter(|root| fits(&custom_type(root))).cloned()).next()?;
    Some((Kind::of(&header)?, custom_type(&header) + "/"))
}

fn has_name(definition: &Node, name: &str) -> bool {
    let names = definition.get("names");
    let mut all =
        ["kind", "plural", "singular"].map(|key| names.get(key)).into_iter().chain(names.get("shortNames").items());
    all.any(|own| own.str().eq_ignore_ascii_case(name))
}
