//! Finds the objects that a writing verb is to act on.

use super::{Attempt, Writer, flags, key_of};
use crate::api::{Kind, Labels};
use crate::console::resource::{Wanted, in_errors, plural, qualified, wanted};
use crate::console::{flags as common, lookup};
use crate::store::{Key, Refusal};
use crate::yaml::Node;

pub struct Target {
    pub key: Key,
    /// What a patch is applied to.
    pub root: Node,
}

impl Target {
    /// `service/web`.
    pub fn name(&self) -> String {
        qualified(self.key.kind, &self.key.name)
    }
}

impl Writer<'_> {
    /// What `words`, `-f`, `-l` and `--all` name. Each that is missing gets an error.
    pub fn targets(&mut self, words: &[&str]) -> Result<Vec<Target>, String> {
        if self.has_files() {
            return self.targets_in_files();
        }
        if words.is_empty() {
            return Err("You must provide one or more resources by argument or filename.".into());
        }
        let takes_many = self.selector().is_some() || self.call.is_on(&common::ALL);
        let (mut found, wanted) = (Vec::new(), wanted(&self.cluster().store, words)??);
        wanted.iter().for_each(|target| self.warn_of_kind(target.kind));
        for Wanted { kind, name, prefix } in wanted {
            match name.as_deref() {
                Some(_) if takes_many => return Err("name cannot be provided when a selector is specified".into()),
                Some(name) => {
                    let target = self.target(&self.key_named(kind, name));
                    if target.is_none() && self.call.verb.name == "scale" {
                        return Err(format!("no objects passed to scale {} \"{name}\" not found", plural(kind)));
                    }
                    if target.is_none() && !self.ignores_missing() {
                        let (plural, name) = in_errors(kind, name);
                        self.effect.not_found(&plural, name);
                    }
                    found.extend(target);
                }
                None if takes_many => {
                    found.extend(self.selected(kind).into_iter().filter(|target| target.key.name.starts_with(&prefix)))
                }
                None => return Err("resource(s) were provided, but no name was specified".into()),
            }
        }
        if found.is_empty() && takes_many {
            self.effect.say("No resources found");
        }
        Ok(found)
    }

    fn ignores_missing(&self) -> bool {
        self.call.is_on(&flags::IGNORE_NOT_FOUND)
    }

    fn targets_in_files(&mut self) -> Result<Vec<Target>, String> {
        let mut found = Vec::new();
        for manifest in self.manifests()? {
            let attempt = match self.call.verb.name {
                "delete" => Attempt::File("deleting", manifest.file),
                _ => Attempt::Plain,
            };
            match self.target(&manifest.key) {
                _ if self.call.is_on(&flags::LOCAL) => found.push(Target { key: manifest.key, root: manifest.root }),
                Some(target) => found.push(target),
                None if self.ignores_missing() => {}
                None => self.refuse(&manifest.key, &manifest.root, &Refusal::NotFound, attempt),
            }
        }
        Ok(found)
    }

    /// A name that ends in `*` stands for the first pod that starts so, since generated names are hard to type.
    fn key_named(&self, kind: Kind, name: &str) -> Key {
        let namespace = self.namespace();
        if kind != Kind::Pod {
            return Key::new(kind, namespace, name);
        }
        let first = name.strip_suffix('*').and_then(|prefix| {
            let here = self.cluster().store.pods.with_system().filter(|pod| pod.namespace().as_str() == namespace);
            let fitting = here.filter(|pod| pod.name.starts_with(prefix) && pod.is_active());
            fitting.min_by_key(|pod| (pod.owner.is_none(), pod.name.as_str()))
        });
        Key::new(kind, namespace, first.map_or(name, |pod| &pod.name))
    }

    fn selected(&self, kind: Kind) -> Vec<Target> {
        let is_everywhere = self.call.is_on(&common::ALL_NAMESPACES) || !kind.is_namespaced();
        let mut objects = lookup::fetch(self.present(), kind, (!is_everywhere).then(|| self.namespace()), None);
        if let Some(selector) = self.selector() {
            objects.retain(|object| selector.matches(&Labels::decode(object.at("metadata.labels"))));
        }
        let target = |object: Node| {
            let key = key_of(kind, &object);
            Target { root: self.cluster().store.manifest(&key).unwrap_or(object), key }
        };
        objects.into_iter().map(target).collect()
    }

    /// A stored object, or one that the cluster makes itself.
    pub fn target(&self, key: &Key) -> Option<Target> {
        let may_be_made = matches!(key.kind, Kind::Endpoints | Kind::EndpointSlice | Kind::Namespace)
            || self.cluster().store.given(key).is_some();
        let made = || if may_be_made { super::served(self.present(), key) } else { None };
        Some(Target { key: key.clone(), root: self.cluster().store.manifest(key).or_else(made)? })
    }
}
