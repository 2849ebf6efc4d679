//! What the rules on NetworkPolicies share: the calls that a policy stops, and the slip that explains each.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::context::{Findings, Selecting};
use super::purpose::is_hook;
use crate::api::{Body, Direction, NamespacedName, Peer, PolicyRule, PortRef, Protocol, ServicePort};
use crate::endpoints::{Services, resolve_port};
use crate::network::attachment::attachments;
use crate::network::backend_ref::{backend_refs, namespace_of};
use crate::network::entrance::{self, Entrance};
use crate::network::policy::{Connection, Destination, Judgement, Side, Tried, judge};
use crate::network::{Call, Client, Form, calls};
use crate::source::{Field, Span};
use crate::store::{Pod, Store};

/// Of a connection with a policy or a peer, in all. Only many policies on the same pods come near it.
const MOST_COMPARISONS: usize = 2_000_000;

/// One pod for each Pod or workload in the text.
pub fn templates(store: &Store) -> impl Iterator<Item = &Pod> {
    store.pods.iter().filter(|pod| !pod.is_finished() && !is_hook(pod)).unique_by(|pod| Rc::as_ptr(&pod.object))
}

pub fn to_pod(pod: &Pod) -> Destination<'_> {
    Destination::Pod(pod, pod.ips.first().map_or("", |ip| ip))
}

/// The policies and peers that one end of a connection was held against.
fn comparisons(side: &Side) -> usize {
    let rules = side.policies.iter().filter_map(|object| match &object.body {
        Body::NetworkPolicy(policy) => policy.rules(side.direction),
        _ => None,
    });
    side.policies.len() + rules.flatten().map(|rule| rule.peers.len().max(1)).sum::<usize>()
}

/// A pod that evidently calls a Service.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub pod: &'a Pod,
    /// `None` if the paste does not show which.
    pub port: Option<i64>,
    /// Where it names the Service.
    pub span: Option<Span>,
}

/// A call that reaches none of a Service's pods, with the first of the connections that were tried.
pub struct BlockedCall<'a> {
    pub caller: Caller<'a>,
    pub port: &'a ServicePort,
    pub judgement: Judgement<'a>,
}

/// A Service, and the calls to it that are blocked.
pub struct Called<'a> {
    pub selecting: Selecting<'a>,
    /// An Ingress or a route leads to it, and the pods that carry its requests are not in the text.
    pub lacks_controller: bool,
    pub blocked: Vec<BlockedCall<'a>>,
    pub is_any_let_in: bool,
}

impl<'a> Findings<'a> {
    /// Tries a connection. `None` past the limit on comparisons, which is then reported.
    pub fn attempt(
        &self,
        client: Client<'a>,
        destination: Destination<'a>,
        (port, protocol): (i64, Protocol),
    ) -> Option<Judgement<'a>> {
        let (services, spent) = (self.diagnosis.services, &self.answers.policy_comparisons);
        if spent.get() > MOST_COMPARISONS {
            let pod = if let Destination::Pod(pod, _) = destination { pod } else { client.pod()? };
            let message = "The checks of NetworkPolicies are not complete. They stop after two million comparisons. \
                           Check one namespace at a time.";
            self.note_omission("policies", pod.object.name_span(), || message.into());
            return None;
        }
        let judgement = judge(services, Connection { client, keeps_client_ip: true, destination, port, protocol });
        spent.set(spent.get() + judgement.unread.len() + judgement.sides.iter().map(comparisons).sum::<usize>());
        Some(judgement)
    }

    pub fn called(&self) -> &'a [Called<'a>] {
        self.answers.called.get_or_init(|| {
            let services = self.diagnosis.services;
            let (mut by_service, routed) = (callers(services).into_group_map(), routed_services(services));

            let of_service = |selecting: Selecting<'a>| {
                let state = selecting.state;
                let mut callers = by_service.remove(&state.id()).unwrap_or_default();
                let carriers =
                    routed.get(&(state.namespace.as_str(), state.name.as_str())).map_or(&[][..], Vec::as_slice);
                let known = carriers.iter().flatten().unique_by(|pod| pod.key);
                callers.extend(known.map(|pod| Caller { pod, port: None, span: pod.span() }));
                let lacks_controller = carriers.iter().any(Option::is_none);
                // A pod that names its own Service mostly tells others where to find it.
                callers.retain(|caller| state.decision(caller.pod.key).is_none());
                let blocked: Vec<_> = callers.iter().filter_map(|&caller| self.blocked(selecting, caller)).collect();
                Called { selecting, lacks_controller, is_any_let_in: blocked.len() < callers.len(), blocked }
            };
            self.selecting().map(of_service).collect()
        })
    }

    fn blocked(&self, selecting: Selecting<'a>, caller: Caller<'a>) -> Option<BlockedCall<'a>> {
        // A mesh may send the call to other pods.
        if !self.diagnosis.cluster.mesh_routes(&selecting.state.namespace, &selecting.state.name).is_empty() {
            return None;
        }
        let ports = selecting.service.ports.iter().filter(|port| caller.port.is_none_or(|called| called == *port.port));
        let mut first = None;
        for (port, pod) in ports.cartesian_product(selecting.samples) {
            // Nothing maps the ports of a headless Service.
            let number = if selecting.service.is_headless() { *port.port } else { *resolve_port(port, pod)? };
            let judgement = self.attempt(Client::of_pod(caller.pod), to_pod(pod), (number, *port.protocol))?;
            judgement.denial()?;
            first.get_or_insert(BlockedCall { caller, port, judgement });
        }
        first
    }
}

/// The namespace and name of each Service that an Ingress or a route sends requests to, with the pods that carry them.
fn routed_services(services: &Services) -> FxHashMap<(&str, &str), Vec<Option<&Pod>>> {
    let store = &services.cluster.store;
    let (controllers, default) = (entrance::controllers(store), store.default_class());
    let mut routed = FxHashMap::<_, Vec<_>>::default();
    for (owner, backend) in
        backend_refs(services).into_iter().filter(|(_, it)| it.other_kind.is_none() && *it.weight > 0)
    {
        let gateways = attachments(services, owner).map(|attachment| match attachment.parent {
            Some(parent) => Entrance::Gateway(store.parent_of(parent).unwrap_or(parent)),
            None => Entrance::NotShown(Some(attachment.reference)),
        });
        let class = owner.route().is_none().then(|| Entrance::of_ingress(owner, default));
        let carriers = gateways.chain(class).map(|entrance| entrance.carrier(store, &controllers));
        routed.entry((namespace_of(owner, backend), backend.name.as_str())).or_default().extend(carriers);
    }
    routed
}

/// The rule's entry for the Service's own port, if the pod has no such port.
pub fn service_port_in(rule: &PolicyRule, port: &ServicePort, pod: &Pod) -> Option<Field<i64>> {
    let single = rule.ports.iter().filter(|listed| listed.end.is_none() && *listed.protocol == *port.protocol);
    let mut numbers = single.filter_map(|listed| match listed.port {
        Some(PortRef::Number(number)) => Some(number),
        _ => None,
    });
    numbers.find(|number| **number == *port.port && pod.spec.ports_numbered(**number).next().is_none())
}

impl<'a> BlockedCall<'a> {
    /// The rule that would allow the call if policies saw the Service's port, and that port in it.
    pub fn service_port(&self) -> Option<(Tried<'a>, Field<i64>)> {
        let (side, tried) = self.judgement.denial()?;
        let Destination::Pod(pod, _) = self.judgement.connection.destination else { return None };
        // Egress to anywhere on port 80 is meant for the web.
        let is_aimed = |tried: &&Tried| match side.direction {
            Direction::Ingress => tried.has_peer == Ok(true),
            Direction::Egress => tried.peer.is_some_and(|peer| peer.block.is_none()),
        };
        tried.iter().filter(is_aimed).find_map(|tried| Some((*tried, service_port_in(tried.rule, self.port, pod)?)))
    }
}

/// Whether the peer picks pods by label in its policy's namespace, where none of the pasted ones has those labels.
pub fn selects_none_at_home(store: &Store, peer: &Peer, home: &str) -> bool {
    let selector = peer.pods.as_ref().filter(|selector| selector.required_labels().next().is_some());
    peer.namespaces.is_none() && selector.is_some_and(|selector| store.pods.select(home, selector).is_empty())
}

/// Whether a denial is down to such a peer, which `policy-peer-namespace` reports.
pub fn lacks_namespace(store: &Store, (side, tried): (&Side, &[Tried])) -> bool {
    tried.iter().filter(|tried| tried.has_port).any(|Tried { policy, rule, .. }| {
        let fits = |peer: &&Peer| peer.pods.as_ref().is_some_and(|selector| side.other.has_labels(selector));
        rule.peers.iter().filter(fits).any(|peer| selects_none_at_home(store, peer, &policy.meta.namespace))
    })
}

/// Each with the `namespace/name` of the Service that it calls.
pub fn callers(services: &Services) -> impl Iterator<Item = (NamespacedName, Caller<'_>)> {
    let by_name = calls(services).into_iter().filter(|call| call.mention.form == Form::Host && !is_hook(call.pod));
    by_name.filter_map(|Call { pod, mention, service }| {
        Some((service?.id(), Caller { pod, port: mention.port, span: mention.value.span() }))
    })
}
