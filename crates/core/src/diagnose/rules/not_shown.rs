//! Info. A printout or a fragment leaves out what decides a Service's endpoints: its selector, the pods' labels or
//! their ports. Or the text shows pods but no Service, or a Service that lists nothing ready but no pods. The command
//! prints what is missing.

use super::other_namespace::elsewhere;
use crate::api::{Kind, Part};
use crate::diagnose::absence::Absence;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::remedy::{lack, showing};
use crate::endpoints::ServiceState;

pub fn check(findings: &mut Findings) {
    let mut commands = rustc_hash::FxHashSet::default();
    for state in findings.states().filter(|state| !state.is_api_server()) {
        let Some((part, lacking)) = state.unseen() else {
            without_pods(findings, state);
            continue;
        };
        let has_other_cause = findings.diagnosis.absence(state).is_some_and(|why| !matches!(why, Absence::Unseen(_)));
        let is_listed = || state.is_observed() && state.results().destinations().iter().any(|(_, is_ready)| *is_ready);
        // One command settles it for a whole table.
        if has_other_cause || is_listed() || !commands.insert(showing(part, lacking)) {
            continue;
        }
        let doubt = match part {
            Part::Ports => "whether the target port is found",
            _ => "which pods are selected",
        };
        let message = format!("{}, so the text cannot tell {doubt} for {}.", lack(part, lacking), state.name);
        findings.about(state, Severity::Info, Some(lacking.name_span()), message).command(showing(part, lacking));
    }
    if findings.states().all(|state| state.object().is_none_or(|object| object.is_system))
        && let Some(object) = findings.objects().find(|object| object.evidence.is_printout())
        && object.kind != Kind::Ingress
    {
        let message = "The text has no Service. Add one to see which pods it selects.".into();
        findings.add(Severity::Info, object.name_span(), message).command(showing(Part::Selector, object));
    }
}

fn without_pods<'a>(findings: &mut Findings<'a>, state: &'a ServiceState) {
    if elsewhere(findings.diagnosis, state).is_some() {
        return;
    }
    let Some((object, service)) = state.selecting().filter(|_| state.is_observed()) else { return };
    if state.results().destinations().is_empty() && state.selected().is_empty() {
        let message = format!(
            "The cluster lists no ready endpoint for {}, and the text has no pods. Either none has {}, or \
             none is ready.",
            state.name,
            service.selector.pairs()
        );
        findings
            .about(state, Severity::Info, service.selector[0].span(), message)
            .command(showing(Part::Labels, object));
    }
}
