//! Warning. An Ingress or a route names a Service that is not there, while one that seems meant is: its name differs
//! by a typo, it is in another namespace, or it has that port and nothing routes to it. Otherwise it is info, since
//! another manifest may have the Service. It is also info if a HelmRelease, an Argo CD Application or an
//! operator may make it. The fix names the Service that was meant, if only one fits.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::api::{BackendRef, Kind, Object};
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::miss::stem;
use crate::diagnose::names::NameIndex;
use crate::diagnose::remedy::command;
use crate::endpoints::ServiceState;
use crate::network::backend_ref::{Referent, backend_refs, named_port, namespace_of, referent};
use crate::source::Span;
use crate::words::is_near;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&Kind::ROUTERS) {
        return;
    }
    let services = findings.diagnosis.services;
    let all = backend_refs(services);
    let is_missing = |(owner, backend): &&(&Object, &BackendRef)| {
        !backend.name.is_empty() && matches!(referent(services, owner, backend), Referent::NoService)
    };
    let missing: Vec<_> = all.iter().filter(is_missing).collect();
    if missing.is_empty() {
        return;
    }
    let named: FxHashSet<_> =
        all.iter().map(|(owner, backend)| (namespace_of(owner, backend), backend.name.as_str())).collect();
    let present = || findings.states().filter(|state| state.service.is_some());
    let unrouted = |state: &&ServiceState| !named.contains(&(state.namespace.as_str(), state.name.as_str()));
    let by_name: FxHashMap<_, _> = present().filter(unrouted).map(|state| (state.name.as_str(), state)).collect();
    let mut by_namespace = FxHashMap::<&str, Neighbours>::default();
    present().for_each(|state| by_namespace.entry(&state.namespace).or_default().add(state, unrouted(&state)));

    for &(owner, backend) in missing {
        let (namespace, name) = (namespace_of(owner, backend), backend.name.as_str());
        let meant =
            by_namespace.get(namespace).map(|it| it.meant(owner, backend, named.len() == 1)).unwrap_or_default();
        let span = backend.span.unwrap_or(owner.name_span());
        let fact = format!("{} sends requests to Service {name}, which is not in namespace {namespace}", owner.title());
        let makers = &findings.diagnosis.unmodelled.makers;
        let is_typo = meant.first().is_some_and(|state| is_near(stem(&state.name), stem(name)));
        if let Some(maker) = makers.named_like(name).or(makers.installer.filter(|_| !is_typo)) {
            let message = format!("{fact}, as far as the text shows. {} may make it.", maker.title());
            findings.add(Severity::Info, span, message).related(maker.span(), "this may make the Service");
        } else if let Some(state) = by_name.get(name) {
            let message = format!("{fact}. The Service of that name in {} cannot be used from here.", state.namespace);
            findings.about(state, Severity::Warning, Some(span), message).related(name_span(state), "the Service");
        } else if let Some(state) = meant.first() {
            let changes =
                if meant.len() == 1 { findings.source.replace(backend.name.span(), &state.name) } else { None };
            findings
                .about(state, Severity::Warning, Some(span), format!("{fact}. Did you mean {}?", state.name))
                .related(name_span(state), "the Service")
                .fix(&format!("Send them to {}", state.name), changes);
        } else {
            let showing = command(&["get", "service", name, "-n", namespace, "-o", "yaml"]);
            let message = format!("{fact}, as far as the text shows. Paste the output of `{showing}`.");
            findings.add(Severity::Info, span, message);
        }
    }
}

fn name_span(state: &ServiceState) -> Option<Span> {
    state.object().map(Object::name_span)
}

/// The Services of one namespace.
#[derive(Default)]
struct Neighbours<'a> {
    all: Vec<&'a ServiceState>,
    by_spelling: NameIndex<'a, &'a ServiceState>,
    /// These two have only those that nothing routes to.
    by_stem: FxHashMap<&'a str, Vec<&'a ServiceState>>,
    by_shortening: FxHashMap<&'a str, Vec<&'a ServiceState>>,
}

impl<'a> Neighbours<'a> {
    fn add(&mut self, state: &'a ServiceState, is_unrouted: bool) {
        let name = stem(&state.name);
        self.all.push(state);
        self.by_spelling.insert(name, state);
        if is_unrouted {
            self.by_stem.entry(name).or_default().push(state);
            shortenings(name).for_each(|short| self.by_shortening.entry(short).or_default().push(state));
        }
    }

    /// The first Service that seems meant, and a second if there is a choice.
    fn meant(&self, owner: &Object, backend: &BackendRef, is_only_backend: bool) -> Vec<&'a ServiceState> {
        let name = stem(&backend.name);
        let misspelt: Vec<_> = self.by_spelling.near(name).take(2).collect();
        if !misspelt.is_empty() {
            return misspelt;
        }
        let only = (is_only_backend && self.all.len() == 1).then_some(&self.all);
        let shorter = shortenings(name).filter_map(|short| self.by_stem.get(short));
        let tied = only.into_iter().chain(shorter).chain(self.by_shortening.get(name)).flatten().copied();
        tied.filter(|state| named_port(state, owner, backend).is_some())
            .unique_by(|state| &state.name)
            .take(2)
            .collect()
    }
}

/// The name without one or more words at either end.
fn shortenings(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices('-').flat_map(|(at, _)| [&name[..at], &name[at + 1..]])
}
