//! The objects from which a controller may make Services and pods that no manifest shows.

use rustc_hash::FxHashMap;

use crate::source::Span;
use crate::yaml::Node;

/// These install whole applications, under any names.
const INSTALLERS: [(&str, &str); 5] = [
    ("helm.toolkit.fluxcd.io", "HelmRelease"),
    ("kustomize.toolkit.fluxcd.io", "Kustomization"),
    ("helm.cattle.io", "HelmChart"),
    ("argoproj.io", "Application"),
    ("argoproj.io", "ApplicationSet"),
];

/// How the kinds of custom resources end that describe or watch an application, and make no Service.
const PASSIVE: &str = "Autoscaler Backup Binding Certificate Class Config Configuration Dashboard Destination Entry \
    Filter Issuer Middleware Monitor Object Policy Probe Repository Restore Role Route Rule Schedule Secret Sidecar \
    Source Store Template Transport VirtualService";

#[derive(Clone, Copy)]
pub struct Maker<'a>(&'a Node);

impl Maker<'_> {
    pub fn title(self) -> String {
        format!("{} {}", self.0.get("kind").str(), self.0.at("metadata.name").str())
    }

    pub fn span(self) -> Option<Span> {
        self.0.at("metadata.name").span()
    }
}

#[derive(Default)]
pub struct Makers<'a> {
    by_name: FxHashMap<&'a str, Maker<'a>>,
    pub installer: Option<Maker<'a>>,
}

impl<'a> Makers<'a> {
    /// `root` is of a kind that is not modelled.
    pub fn add(&mut self, root: &'a Node) {
        let (kind, group) = (root.get("kind").str(), root.get("apiVersion").str().split('/').next().unwrap_or(""));
        let is_custom = group.contains('.') && !group.ends_with(".k8s.io");
        if INSTALLERS.contains(&(group, kind)) {
            self.installer.get_or_insert(Maker(root));
        } else if !is_custom || PASSIVE.split_whitespace().any(|ending| kind.ends_with(ending)) {
            return;
        }
        for name in ["metadata.name", "spec.releaseName"].map(|path| root.at(path).str()) {
            self.by_name.entry(name).or_insert(Maker(root));
        }
    }

    /// Charts and operators put their own name at the start or the end of what they make.
    pub fn named_like(&self, name: &str) -> Option<Maker<'a>> {
        let parts = name.match_indices('-').flat_map(|(at, _)| [&name[..at], &name[at + 1..]]);
        [name].into_iter().chain(parts).filter(|part| !part.is_empty()).find_map(|part| self.by_name.get(part).copied())
    }
}
