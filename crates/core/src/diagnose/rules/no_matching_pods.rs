//! Warning. The selector matches no pod, though one seems meant for it, or the workload that fits runs no pods. It is
//! info where the text cannot tell: a chart, an operator or the cluster may make the pods, a running pod may be given
//! the label, or a DaemonSet needs nodes that are not in the text.

use crate::api::Part;
use crate::diagnose::absence::Absence;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::miss::Miss;
use crate::diagnose::remedy::showing;
use crate::network;
use crate::words::list;

pub fn check(findings: &mut Findings) {
    for (state, absence) in findings.absences() {
        let Some((object, service)) = state.selecting() else { continue };
        let (severity, other, label) = match absence {
            Absence::NoPods => (Severity::Info, None, ""),
            Absence::Unmodelled(_, span) => (Severity::Info, *span, "not simulated"),
            Absence::Made(maker) => (Severity::Info, maker.span(), "this may make the pods"),
            Absence::Idle(workload) => {
                let reasons = ["spec.paused", "spec.suspend", "spec.replicas", "spec.template.spec.nodeSelector"];
                let reason = reasons.iter().find_map(|path| workload.find(path));
                (Severity::Warning, reason.or(Some(workload.name_span())), "runs no pods")
            }
            Absence::Unplaced(workload) => {
                let reasons = ["spec.template.spec.nodeSelector", "spec.template.spec.affinity"];
                (
                    Severity::Info,
                    reasons.iter().find_map(|path| workload.find(path)),
                    "it fits none of the playground's nodes",
                )
            }
            Absence::Suspect(miss) => (Severity::Warning, miss.span(), "the nearest pod"),
            Absence::Unlabelled(miss) => (Severity::Info, miss.span(), "the template's labels"),
            Absence::Unrelated(nearest) => (Severity::Info, nearest.as_ref().and_then(Miss::span), "the nearest pod"),
            _ => continue,
        };
        if matches!(absence, Absence::Unrelated(_))
            && let Some(why) = findings.diagnosis.search_limit(state, &service.selector)
        {
            findings.leave_out(object.name_span(), &why);
        }
        let has = match list(network::written_beside(state)).as_str() {
            "" => "no endpoints".into(),
            written => format!("only {written}, from a hand-written slice"),
        };
        let is_untold = matches!(absence, Absence::NoPods) && object.evidence.is_printout();
        let message = match is_untold {
            true => format!("The text has no pods, so it cannot tell which ones {} selects.", object.title()),
            false => format!("{} has {has}: {}", object.title(), absence.sentence(&service.selector)),
        };
        let nearest = match absence {
            Absence::Suspect(miss) | Absence::Unlabelled(miss) => Some(miss),
            Absence::Unrelated(nearest) => nearest.as_ref(),
            _ => None,
        };
        let wanted = nearest.and_then(|miss| miss.gaps().next()).map_or(&service.selector[0], |key| key.wanted);
        let annotation =
            nearest.and_then(|miss| miss.pod.object.pod_root().at("metadata.annotations").entry(&wanted.key));
        let draft = findings
            .about(state, severity, wanted.span().or(object.find("spec.selector")), message)
            .related(other, label)
            .related(annotation.and_then(|entry| entry.span()), "an annotation, and a selector looks only at labels");
        if is_untold {
            draft.command(showing(Part::Labels, object));
        }
    }
}
