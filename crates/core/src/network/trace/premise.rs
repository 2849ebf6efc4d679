//! What an outcome rests on that was not read, or that the paste does not show.

use super::{Outcome, Step, Trace};
use crate::api::other_policy::OtherPolicy;
use crate::endpoints::ServiceState;
use crate::network::policy::Judgement;
use crate::network::{Client, Sender};

/// The trace goes on past each of these, so that the console and a lesson's goal have an outcome to take.
pub enum Premise<'t> {
    /// It is taken to change nothing.
    Unread(&'t OtherPolicy),
    /// An `ipBlock` decides by the client's address, or a plugin by whether the node is the pod's own.
    Policy(&'t Judgement<'t>),
    /// The query is taken to pass.
    DnsQuery,
    SourceRanges,
}

fn premises_of<'t>(step: &'t Step) -> Vec<Premise<'t>> {
    match step {
        Step::Query(judgement) | Step::Policy(judgement, _) if judgement.is_presumed() => {
            let has_caveat = judgement.sides.iter().any(|side| side.caveat.is_some());
            let unread = judgement.unread.iter().map(|(_, policy)| Premise::Unread(policy));
            unread.chain(has_caveat.then_some(Premise::Policy(judgement))).collect()
        }
        Step::Query(judgement) if judgement.allows.is_none() => vec![Premise::DnsQuery],
        Step::Mesh(_, policies) => policies.iter().map(|policy| Premise::Unread(policy)).collect(),
        Step::Proxy(route) if route.depends_on_client => vec![Premise::SourceRanges],
        _ => Vec::new(),
    }
}

impl<'a> Trace<'a> {
    pub fn premises(&self) -> impl Iterator<Item = Premise<'_>> {
        self.steps.iter().flat_map(premises_of)
    }

    /// Whether `outcome` is more than the paste settles. Source ranges leave it that of kube-proxy's rules.
    pub fn is_presumed(&self) -> bool {
        // A request that a later hop surely stops fails, whatever an earlier policy does.
        let is_decisive = |(place, step): (usize, &Step)| match step {
            Step::Mesh(..) => true,
            Step::Proxy(_) => false,
            _ => !premises_of(step).is_empty() && (self.outcome.arrives() || place + 1 == self.steps.len()),
        };
        self.outcome != Outcome::Unknown && self.steps.iter().enumerate().any(is_decisive)
    }

    /// A mesh steers a request in the client's pod, before kube-proxy sees it.
    pub(super) fn note_mesh(&mut self, state: &'a ServiceState) {
        let routes = self.services.cluster.mesh_routes(&state.namespace, &state.name);
        if !routes.is_empty() && !self.client.is_outside() {
            self.steps.push(Step::Mesh(state, routes));
        }
    }

    /// Where the controller is not pasted, NetworkPolicies that admit anyone leave no hop. Other policies still do.
    pub(super) fn note_unread_past_controller(&mut self) {
        if self.routed().is_none() || self.controller.is_some() {
            return;
        }
        let anyone = Client { sender: Sender::AnyPod, namespace: "", node: "" };
        let judgements: Vec<Judgement> = self.ends.iter().map(|end| self.judge(anyone, end)).collect();
        if judgements.iter().any(Judgement::is_presumed) {
            self.note_judgements(judgements);
        }
    }
}
