//! Reads the objects of the files that `-f` names.

use super::{Writer, flags, key_of, with_path};
use crate::api::other_policy::OtherPolicy;
use crate::api::{Kind, Labels};
use crate::input::{split, tidy};
use crate::source::{File, Span, limits};
use crate::store::Key;
use crate::yaml::{self, Node};

pub struct Manifest<'a> {
    pub file: &'a str,
    pub key: Key,
    /// With its namespace filled in.
    pub root: Node,
}

/// Each object of a text, with Lists opened. An error has the line and the cause.
pub fn documents(text: &str) -> Result<Vec<Node>, String> {
    if text.len() > limits::INPUT_BYTES {
        return Err("it is over the limit of 32 MB".into());
    }
    let file = File::new("", text);
    let (mut roots, mut alias_budget) = (Vec::new(), limits::ALIAS_NODES);
    for piece in split(&file, 0..text.len()).pieces {
        let tidied = tidy(&text[piece.range.clone()]);
        let place = |offset| piece.range.start + tidied.original(offset);
        let parsed =
            yaml::parse(&tidied.text, alias_budget, &|range| Span::new(0, place(range.start)..place(range.end)));
        let parsed = parsed.map_err(|error| {
            let (cause, span) = match error {
                yaml::Error::Syntax(cause, span) => (cause, span),
                yaml::Error::Tab(_, span, _) => ("found a tab where YAML needs spaces".into(), span),
                yaml::Error::Limit(_, span) => ("the document is too large or too deep".into(), span),
            };
            let line = 1 + text.bytes().take(span.start as usize).filter(|&byte| byte == b'\n').count();
            format!("error converting YAML to JSON: yaml: line {line}: {cause}")
        })?;
        alias_budget -= parsed.alias_nodes.min(alias_budget);
        match parsed.root {
            root if root.get("kind").str().ends_with("List") => roots.extend_from_slice(root.get("items").items()),
            root if !root.items().is_empty() => roots.extend_from_slice(root.items()),
            root if root.is_null() => {}
            root => roots.push(root),
        }
    }
    Ok(roots)
}

impl<'a> Writer<'a> {
    pub fn has_files(&self) -> bool {
        self.call.value(&flags::FILENAME).is_some()
    }

    /// The objects of every file. Each other document gets an error.
    pub fn manifests(&mut self) -> Result<Vec<Manifest<'a>>, String> {
        if !self.has_files() {
            return Err("must specify one of -f and -k".into());
        }
        let (mut manifests, mut is_empty) = (Vec::new(), true);
        for name in super::build::listed(self.call, &flags::FILENAME) {
            let (file, text) = self.read(name)?;
            for root in documents(&text).map_err(|cause| format!("error parsing {file}: {cause}"))? {
                let labels = Labels::decode(root.at("metadata.labels"));
                if self.selector().is_some_and(|selector| !selector.matches(&labels)) {
                    continue;
                }
                is_empty = false;
                match self.manifest(file, root) {
                    Ok(manifest) => manifests.push(manifest),
                    Err(message) => self.effect.fail(&format!("error: {message}")),
                }
            }
        }
        if is_empty { Err(format!("no objects passed to {}", self.call.verb.name)) } else { Ok(manifests) }
    }

    /// What errors call the file, and its text.
    pub fn read(&self, name: &'a str) -> Result<(&'a str, String), String> {
        if name == "-" {
            return Ok(("STDIN", self.context.file(name).unwrap_or_default()));
        }
        let text = self.context.manifests(name, self.call.is_on(&crate::console::flags::RECURSIVE));
        Ok((name, text.ok_or_else(|| crate::console::files::missing(name))?))
    }

    fn manifest(&mut self, file: &'a str, mut root: Node) -> Result<Manifest<'a>, String> {
        let unset: Vec<_> = ["apiVersion", "kind"].into_iter().filter(|key| root.get(key).str().is_empty()).collect();
        if !unset.is_empty() {
            let list = unset.join(" not set, ") + " not set";
            let list = if unset.len() > 1 { format!("[{list}]") } else { list };
            return Err(format!(
                "error validating \"{file}\": error validating data: {list}; \
                 if you choose to ignore these errors, turn validation off with --validate=false"
            ));
        }
        let (written, version) = (root.get("kind").str(), root.get("apiVersion").str());
        let (name, namespace) = (root.at("metadata.name").str(), root.at("metadata.namespace").str());
        let Some(kind) = Kind::of(&root) else {
            return Err(format!(
                "resource mapping not found for name: \"{name}\" namespace: \"{namespace}\" from \"{file}\": \
                 no matches for kind \"{written}\" in version \"{version}\"\nensure CRDs are installed first"
            ));
        };
        if let Some(policy) = OtherPolicy::decode(&root).filter(|_| kind.is_kept() && self.call.verb.name != "delete") {
            self.effect
                .warn(&format!("# {} is not modelled, so requests here go as if it were not there.", policy.title));
        }
        let asked = self.call.value(&crate::console::flags::NAMESPACE);
        if let Some(asked) = asked.filter(|&asked| kind.is_namespaced() && !["", asked].contains(&namespace)) {
            return Err(format!(
                "the namespace from the provided object \"{namespace}\" does not match the namespace \"{asked}\". \
                 You must pass '--namespace={namespace}' to perform this operation."
            ));
        }
        if kind.is_namespaced() && namespace.is_empty() {
            root = with_path(&root, "metadata.namespace", self.namespace().into());
        }
        self.validate(kind, &mut root);
        Ok(Manifest { file, key: key_of(kind, &root), root })
    }
}
