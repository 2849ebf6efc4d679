//! Why a Service with a selector has no pods.

use std::rc::Rc;

use super::Diagnosis;
use super::makers::Maker;
use super::miss::{Gap, Miss, stem};
use super::podless::Podless;
use super::purpose::{is_elected_role, is_from_job, is_hook, is_operator, tells_of_state};
use super::remedy::{command, lack};
use crate::api::{Kind, Label, Labels, Object, Part, PortRef, Service, ServicePort};
use crate::endpoints::ServiceState;
use crate::source::Span;
use crate::words::quote;
use crate::yaml::RepeatedKey;

pub enum Absence<'a> {
    /// A Pod or workload that may be the one was rejected, or text could not be read. That has its own finding.
    Refused(Option<Rc<Object>>),
    /// The workload fits but runs nothing.
    Idle(Rc<Object>),
    /// The DaemonSet fits, but none of the nodes does, and those are only assumed.
    Unplaced(Rc<Object>),
    /// A kind that is not modelled would make the pods.
    Unmodelled(&'a str, Option<Span>),
    /// A chart or an operator may make the pods from this object.
    Made(Maker<'a>),
    /// The label was written, and then written again.
    Overwritten(&'a RepeatedKey),
    /// These pods were very likely meant.
    Meant(Miss<'a>),
    /// These pods may have been meant, but nothing shows how to mend the selector.
    Suspect(Miss<'a>),
    /// The template lacks only a label that its pods may be given while they run.
    Unlabelled(Miss<'a>),
    /// There are pods, but nothing ties them to the Service. This is the nearest, if any is near.
    Unrelated(Option<Miss<'a>>),
    /// This pod or workload is pasted without its labels, so it may match.
    Unseen(&'a Object),
    NoPods,
}

impl<'a> Diagnosis<'a> {
    /// Why the Service's selector finds no pod. None if it finds one, or if the Service has no selector.
    pub fn absence(&self, state: &'a ServiceState) -> Option<Absence<'a>> {
        let (_, service) = state.selecting()?;
        if !state.selected().is_empty() || state.is_observed() {
            return None;
        }
        let (cluster, selector) = (self.cluster, &service.selector);
        let is_over_limit = cluster.unstored.too_many_pods.is_some();
        let podless = self.podless.get_or_init(|| Podless::of(cluster));
        if let Some(object) = podless.refused.first_selected(&state.namespace, selector) {
            return Some(Absence::Refused(Some(object)));
        }
        if let Some(idle) = podless.idle.first_selected(&state.namespace, selector) {
            return Some(match idle.kind {
                _ if idle.has_pods_rejected() => Absence::Refused(Some(idle)),
                _ if is_over_limit => Absence::Refused(None),
                Kind::DaemonSet if cluster.store.nodes().iter().all(|node| node.is_assumed) => Absence::Unplaced(idle),
                _ => Absence::Idle(idle),
            });
        }
        let could_serve = |miss: &Miss| !is_hook(miss.pod) && (!is_from_job(miss.pod) || miss.is_namesake);
        let nearest = self.misses(state).into_iter().find(could_serve);
        if let Some(absence) = self.absence_in_text(selector, nearest.as_ref()) {
            return Some(absence);
        }
        if let Some(maker) = self.maker(state, selector, nearest.as_ref()) {
            return Some(Absence::Made(maker));
        }
        let defers = !self.are_refusals_silenced.get();
        let is_unreadable = is_over_limit || defers && self.unmodelled.is_unreadable;
        let refused = podless.refused.first_in(&state.namespace).filter(|_| defers);
        let is_ruled_out = |object| nearest.as_ref().is_some_and(|miss| std::ptr::eq(&*miss.pod.object, object));
        if let Some((_, unlabelled)) = state.unseen().filter(|(_, object)| !is_ruled_out(*object)) {
            return Some(Absence::Unseen(unlabelled));
        }
        Some(match nearest {
            Some(miss) if miss.is_slip() => Absence::Meant(miss),
            _ if refused.is_some() || is_unreadable => Absence::Refused(refused),
            Some(miss) if self.awaits_label(&miss) => {
                let is_plausible = miss.gaps().all(|key| tells_of_state(key.wanted));
                if is_plausible { Absence::Unlabelled(miss) } else { Absence::Suspect(miss) }
            }
            Some(miss) if self.is_tied(service, &miss) => {
                let differs_in_text = miss.gaps().filter_map(|key| key.found).all(|label| label.span().is_some());
                if miss.shares_a_label() && differs_in_text { Absence::Meant(miss) } else { Absence::Suspect(miss) }
            }
            Some(miss) if is_one_label_short(&miss) => Absence::Suspect(miss),
            _ if cluster.store.pods.is_empty() => Absence::NoPods,
            nearest => Absence::Unrelated(nearest),
        })
    }

    /// Only a workload of the Service's own name outweighs a maker of such a name. A typo outweighs any other.
    fn maker(&self, state: &ServiceState, selector: &Labels, nearest: Option<&Miss>) -> Option<Maker<'a>> {
        if nearest.is_some_and(|miss| miss.is_namesake) {
            return None;
        }
        let makers = &self.unmodelled.makers;
        let mut names = [state.name.as_str()].into_iter().chain(selector.iter().map(|label| label.value.as_str()));
        let installer = makers.installer.filter(|_| !nearest.is_some_and(Miss::is_slip));
        names.find_map(|name| makers.named_like(name)).or(installer)
    }

    /// A cause that lies in how the text was read.
    fn absence_in_text(&self, selector: &Labels, nearest: Option<&Miss>) -> Option<Absence<'a>> {
        let unmodelled = &self.unmodelled;
        if let Some(workload) = unmodelled.first_selected(selector) {
            return Some(Absence::Unmodelled(workload.kind, workload.kind.span()));
        }
        // The value that was overwritten, in the pod or in the selector, would have matched.
        let hiding = |kept: &Label, other: &Label| {
            unmodelled.overwritten_by(kept.span()?).iter().copied().find(|it| it.lost_value == other.value.value)
        };
        let mut pairs = nearest?.gaps().filter_map(|key| Some((key.found?, key.wanted)));
        pairs.find_map(|(found, wanted)| hiding(found, wanted).or(hiding(wanted, found))).map(Absence::Overwritten)
    }

    /// A template is not a live pod: a program may label its own, with an account that allows it.
    fn awaits_label(&self, miss: &Miss) -> bool {
        let has_account = !miss.pod.object.pod_root().at("spec.serviceAccountName").is_null();
        let is_served = self.is_served(miss.pod.key);
        let may_come = |wanted: &Label| match is_elected_role(wanted) {
            true => is_served || has_account,
            false => is_served && has_account,
        };
        !miss.pod.has_status
            && miss.shares_a_label()
            && miss.gaps().all(|key| key.gap == Gap::Missing && may_come(key.wanted))
    }

    /// Whether the paste gives a reason to think that the Service was written for this pod.
    fn is_tied(&self, service: &Service, miss: &Miss) -> bool {
        let pod = miss.pod;
        if miss.is_namesake {
            return true;
        }
        // A pod that another Service already has is more likely that Service's than a mistake.
        if self.is_served(pod.key) || is_operator(pod) {
            return false;
        }
        let is_declared = |port: &ServicePort| match &port.target {
            PortRef::Name(name) => pod.spec.ports_named(name).next().is_some(),
            PortRef::Number(number) => pod.spec.ports_numbered(**number).next().is_some(),
        };
        let is_named = service.selector.iter().any(|label| label.value.as_str() == stem(&pod.object.meta.name));
        // The cluster's own pods are in no application's manifests.
        let is_only_service = self.services.iter().nth(1).is_none() && pod.namespace().as_str() != "kube-system";
        let is_close = miss.shares_a_label() && miss.gaps().count() == 1 && pod.spec.ports().next().is_none();
        is_named || is_only_service || is_close || pod.labels.is_empty() || service.ports.iter().any(is_declared)
    }
}

/// All but one label fit, and that one is known: the pod is live, a controller sets it, or no program would.
fn is_one_label_short(miss: &Miss) -> bool {
    let mut gaps = miss.gaps();
    let (Some(key), None) = (gaps.next(), gaps.next()) else { return false };
    let is_generated = key.found.is_some_and(|label| label.span().is_none());
    let is_added = key.gap == Gap::Missing && miss.keys.len() > 2 && !tells_of_state(key.wanted);
    is_generated || is_added || miss.pod.has_status && miss.keys.len() > 1
}

impl Absence<'_> {
    /// Completes "The Service has no endpoints: …".
    pub fn sentence(&self, selector: &Labels) -> String {
        let wanted = selector.pairs();
        match self {
            Self::Refused(Some(object)) if object.has_pods_rejected() => {
                format!("Kubernetes rejects the pods of {}, so there are none to select.", object.title())
            }
            Self::Refused(Some(object)) => {
                format!("Kubernetes rejects {}, so it has no pods to select.", object.title())
            }
            Self::Refused(None) => "part of the text could not be read, and its pods may be there.".into(),
            Self::Idle(workload) => format!("{} fits {wanted}, but runs no pods.", workload.title()),
            Self::Unplaced(workload) => format!(
                "{} fits {wanted}, but the text has no nodes, and it cannot run on the playground's own. \
                 Paste `kubectl get nodes -o yaml`.",
                workload.title()
            ),
            Self::Unlabelled(miss) => format!(
                "no pod here matches {wanted}: {} {}. A running pod may be given that label. \
                 Paste `kubectl get pods -o yaml`.",
                miss.pod.source_title(),
                miss.reason()
            ),
            Self::Unmodelled(kind, _) => {
                format!("the pods would come from a {kind}, which the playground does not simulate. Paste the pods.")
            }
            Self::Made(maker) => format!("no pod here matches {wanted}. {} may make its pods.", maker.title()),
            Self::Overwritten(repeat) => format!(
                "{} is written twice, and only the last value, {}, counts.",
                repeat.key,
                quote(&repeat.kept_value)
            ),
            Self::Suspect(miss) if !miss.shares_a_label() => {
                let title = miss.pod.source_title();
                let labels = match miss.pod.object.pod_template() {
                    Some((labels, _)) if !labels.is_empty() => labels.pairs(),
                    _ => "no labels".into(),
                };
                format!(
                    "no pod matches {wanted}, and {title} has {labels}. \
                     Or the right pods may be missing from the text."
                )
            }
            Self::Meant(miss) | Self::Suspect(miss) => {
                format!("no pod matches {wanted}. The nearest is {} ({}).", miss.pod.name, miss.reason())
            }
            Self::Unrelated(_) => format!(
                "no pod here matches {wanted}. An operator or another manifest may make its pods. \
                 Paste `{}`.",
                command(&["get", "pods", "-l", &wanted, "-o", "yaml"])
            ),
            Self::Unseen(object) => format!("{}, and may match {wanted}.", lack(Part::Labels, object)),
            Self::NoPods => format!("the text has no pods. Add the Pods or the workload that should match {wanted}."),
        }
    }
}
