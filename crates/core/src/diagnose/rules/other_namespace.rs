//! Error. The pods that fit the selector are in another namespace. It is a warning if only one of the two names a
//! namespace, since `kubectl -n` may supply the other. It is info if a printout does not show its namespace. The fix
//! moves the Service. Where tables show no labels, it is a warning if a Service has no endpoints and all the pods
//! that are named after it are in other namespaces.

use itertools::Itertools;

use crate::api::{Object, Part};
use crate::diagnose::Diagnosis;
use crate::diagnose::absence::Absence;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::miss::{Miss, stem};
use crate::endpoints::ServiceState;
use crate::input::makers;
use crate::store::Pod;

pub fn check(findings: &mut Findings) {
    let diagnosis = findings.diagnosis;
    let meant = findings.absences().iter().filter_map(|(state, absence)| match absence {
        Absence::Meant(miss) if miss.is_elsewhere => Some((*state, miss.clone())),
        _ => None,
    });
    let observed = findings.states().filter_map(|state| Some((state, elsewhere(diagnosis, state)?)));
    for (state, miss) in meant.chain(observed).collect::<Vec<_>>() {
        let Some(service) = state.object() else { continue };
        let (here, there) = (&service.meta.namespace, miss.pod.namespace());
        let sides = [service, &*miss.pod.object];
        let hides_namespace = |side: &&Object| side.evidence.is_printout() && side.evidence.lacks(Part::Namespace);
        if let Some(unplaced) = sides.into_iter().find(hides_namespace) {
            let message = format!(
                "{} is shown without its namespace, so the text cannot tell whether {} selects {}.",
                unplaced.title(),
                service.title(),
                miss.pod.source_title()
            );
            findings
                .about(state, Severity::Info, Some(unplaced.name_span()), message)
                .command("kubectl get svc,pods -A -o wide --show-labels".into());
            continue;
        }
        let is_sure = sides.iter().all(|side| side.meta.namespace.span().is_some() || side.evidence.is_printout());
        let doubt = if is_sure { "" } else { " An object without a namespace is assumed to be in default." };
        let message = format!(
            "{} is in namespace {here}, and {} is in {there}. A Service selects pods only in its own namespace.{doubt}",
            service.title(),
            miss.pod.source_title()
        );
        let is_free = findings.diagnosis.services.get(there, &state.name).is_none();
        let changes = findings.source.set(service.root.get("metadata"), "namespace", &there.value).filter(|_| is_free);
        findings
            .about(state, if is_sure { Severity::Error } else { Severity::Warning }, here.span(), message)
            .related(there.span().or(miss.pod.span()), "the pods' namespace")
            .related(miss.pod.object.find("spec.template.metadata.namespace"), "a template's namespace is ignored")
            .fix(&format!("Move the Service to {there}"), changes);
    }
    by_name(findings);
}

fn is_seen_empty(state: &ServiceState) -> bool {
    state.is_observed() && state.selected().is_empty() && state.results().destinations().is_empty()
}

/// For a Service whose cluster lists no endpoint, a pod in another namespace that fits its selector.
pub(super) fn elsewhere<'a>(diagnosis: &Diagnosis<'a>, state: &'a ServiceState) -> Option<Miss<'a>> {
    if !is_seen_empty(state) {
        return None;
    }
    diagnosis.misses(state).into_iter().find(|miss| miss.is_elsewhere && miss.gaps().next().is_none())
}

/// Plain tables show no labels. Then only names tie an empty Service to its pods.
fn by_name(findings: &mut Findings) {
    let pods = findings.diagnosis.cluster.store.pods.iter();
    let rows = pods.filter(|pod| pod.object.evidence.is_printout() && !pod.shows_labels());
    let by_maker = rows.filter_map(|pod| Some((stem(makers(&pod.name).first()?.1), pod))).into_group_map();
    for state in findings.states().filter(|state| is_seen_empty(state)) {
        let Some((service, pods)) = state.object().zip(by_maker.get(stem(&state.name))) else { continue };
        let is_away = |pod: &&Pod| pod.object.evidence.shows(Part::Namespace) && **pod.namespace() != state.namespace;
        if service.evidence.lacks(Part::Namespace) || !pods.iter().all(is_away) {
            continue;
        }
        let message = format!(
            "{} is in namespace {} and has no endpoints. Pod {} is in {}. A Service selects pods only in \
             its own namespace.",
            service.title(),
            state.namespace,
            pods[0].name,
            pods[0].namespace()
        );
        findings
            .about(state, Severity::Warning, Some(service.name_span()), message)
            .related(pods[0].span(), "the pod that is named like it")
            .command("kubectl get svc,pods -A -o wide --show-labels".into());
    }
}
