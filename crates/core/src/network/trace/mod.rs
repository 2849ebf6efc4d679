//! One request, followed from its client to a pod. Each hop decides for itself; this only chains them.

mod controller;
mod families;
mod node;
mod premise;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use premise::Premise;

use super::dns::{self, Lookup, Resolved};
use super::ingress::{self, Dialled, Routing};
use super::listening::{Listening, Listens, listening};
use super::policy::{Connection, Destination, Judgement, judge};
use super::proxy::{self, Fate, Reason, Route};
use super::{Backend, Client, Target};
use crate::api::ip;
use crate::api::other_policy::OtherPolicy;
use crate::api::{ContainerPort, Kind, Object, Part, Phase, Protocol};
use crate::endpoints::{ServiceState, Services};
use crate::store::{Pod, invent};

/// What becomes of a request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It arrives through kube-proxy or an Ingress controller.
    Forwarded,
    /// It arrives at the very address that the client dialled.
    Direct,
    /// It is turned away at once.
    Refused,
    /// Nothing answers, and the client times out.
    Dropped,
    /// The name has no address.
    Unresolved,
    /// The input cannot tell.
    #[default]
    Unknown,
    /// A Gateway answers with another URL for the client to try.
    Redirected,
}

impl Outcome {
    pub fn arrives(self) -> bool {
        matches!(self, Self::Forwarded | Self::Direct)
    }
}

/// An address and port at the end of the way.
#[derive(Clone)]
pub struct End<'a> {
    pub ip: String,
    pub port: i64,
    pub pod: Option<&'a Pod>,
    /// Known once the request has arrived.
    pub listens: Listens,
    /// Which of a rule's backends it belongs to.
    upstream: usize,
}

impl<'a> End<'a> {
    fn new(ip: String, port: i64, pod: Option<&'a Pod>) -> Self {
        Self { ip, port, pod, listens: Listens::Maybe, upstream: 0 }
    }
}

pub enum Step<'a> {
    /// What policies make of the query itself.
    Query(Judgement<'a>),
    /// The Service of the cluster's DNS has no ready endpoint.
    NoDnsServer,
    Dns(Lookup<'a>),
    Ingress(Box<Routing<'a>>),
    /// The controller has no ready endpoint of this Service to send to.
    NoUpstream(&'a ServiceState),
    /// A mesh may send a pod's request for this Service elsewhere.
    Mesh(&'a ServiceState, Vec<&'a OtherPolicy>),
    /// The name's first address failed so, and the client goes on to one of the other family.
    OtherFamily(String, Outcome),
    Proxy(Route<'a>),
    /// A port of this pod's node leads to it.
    HostPort(&'a Pod, &'a ContainerPort),
    /// kube-proxy does not forward on from this Service's cluster IP.
    SecondClusterIp(&'a ServiceState),
    /// The client is outside, and dials a pod's own address.
    PodNetwork(&'a Pod),
    /// Policies isolate this pod, and the Ingress controller's pods are not known.
    UnknownController(&'a Pod),
    /// The most telling judgement, and how many of the ends it stands for.
    Policy(Judgement<'a>, Share),
    /// What would decide the next hop is left out of this object.
    NotShown(Part, &'a Object),
    NotRunning(&'a Pod),
    Pod(Listening<'a>, Share),
    ApiServer,
    /// No pod here has these addresses. `is_listed` is whether a Service's endpoints do.
    Beyond {
        ends: Vec<End<'a>>,
        is_listed: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Share {
    pub alike: usize,
    pub all: usize,
}

pub struct Trace<'a> {
    pub client: Client<'a>,
    pub steps: Vec<Step<'a>>,
    pub outcome: Outcome,
    /// Those that the request can reach.
    pub ends: Vec<End<'a>>,
    /// The address that the client connects to, once it has one.
    pub dialled: Option<String>,
    pub is_sticky: bool,
    pub keeps_client_ip: bool,
    /// Those that a policy keeps it from.
    pub blocked: Vec<End<'a>>,
    pub services: &'a Services,
    /// The pod that carries the request on from an Ingress or a Gateway, if that is known.
    pub controller: Option<&'a Pod>,
    upstreams: Vec<controller::Upstream>,
    protocol: Protocol,
}

pub fn trace<'a>(services: &'a Services, client: Client<'a>, target: &Target) -> Trace<'a> {
    let mut trace = Trace::new(services, client, target.protocol);
    let reached = trace.follow(target).and_then(|outcome| trace.past_controller(target).unwrap_or(Ok(outcome)));
    trace.outcome = reached.unwrap_or_else(|stop| stop);
    if !trace.outcome.arrives() {
        trace.ends.clear();
    }
    trace
}

/// An error is the outcome of a request that stops.
type HopResult<T = ()> = Result<T, Outcome>;

impl<'a> Trace<'a> {
    fn new(services: &'a Services, client: Client<'a>, protocol: Protocol) -> Self {
        Self {
            client,
            steps: Vec::new(),
            outcome: Outcome::Unknown,
            ends: Vec::new(),
            dialled: None,
            is_sticky: false,
            keeps_client_ip: true,
            blocked: Vec::new(),
            services,
            controller: None,
            upstreams: Vec::new(),
            protocol,
        }
    }

    /// What kube-proxy made of the request, if it came by there.
    pub fn route(&self) -> Option<&Route<'a>> {
        self.steps.iter().find_map(|step| if let Step::Proxy(route) = step { Some(route) } else { None })
    }

    /// It goes to an address of the simulated pods that none of them has. A pod's status would show a real cluster.
    pub fn is_vacant(&self) -> bool {
        let pods = &self.services.cluster.store.pods;
        let is_free = |dialled: &str| {
            invent::is_in_pod_range(dialled)
                && pods.with_system().flat_map(|pod| &pod.ips).all(|ip| ip.as_str() != dialled)
        };
        self.outcome == Outcome::Unknown
            && !self.client.is_outside()
            && pods.iter().all(|pod| !pod.has_status)
            && self.dialled.as_deref().is_some_and(is_free)
    }

    /// The end that the `number`th connection of a client reaches, once its session affinity has run out `lapses`
    /// times. The same numbers give the same ends.
    pub fn pick(&self, number: u64, lapses: u32) -> Option<&End<'a>> {
        let draw = if self.is_sticky {
            invent::digest(&[self.client.pod().map_or("", |pod| pod.id.as_str())]).wrapping_add(lapses.into())
        } else {
            number
        };
        let upstream = self.upstream(number).unwrap_or_default();
        let ends: Vec<&End> = self.ends.iter().filter(|end| end.upstream == upstream).collect();
        ends.get(invent::mix(draw).checked_rem(ends.len() as u64)? as usize).copied()
    }

    fn follow(&mut self, target: &Target) -> HopResult<Outcome> {
        if let Some(pod) = self.client.pod()
            && is_loopback(&target.host)
        {
            return self.stay_in_pod(pod, target.port);
        }
        if let Some(routing) = self.named_entrance(target) {
            return self.through_controller(routing);
        }
        let is_own_machine = self.client.is_outside() && is_loopback(&target.host);
        let node = match is_own_machine {
            true => proxy::tunnelled(self.services, target.port, self.protocol).unwrap_or(self.client.node),
            false if self.client.host().is_some() && is_loopback(&target.host) => self.client.node,
            false => &target.host,
        };
        if let Some(address) = ip::parse(node).map(|_| node).or_else(|| proxy::node_address(self.services, node)) {
            return self.dial(vec![address.into()], target, false);
        }
        if let Some(node) = self.controllers_node(target) {
            return self.dial(vec![node.into()], target, false);
        }
        let lookup = dns::lookup(self.services, &self.client, &target.host);
        if lookup.asks_cluster_dns {
            self.ask_dns()?;
        }
        // A rule for any host says nothing of where a pod's call to some site of the internet goes.
        let is_meant = |routing: &Routing| self.client.is_outside() || routing.names_host;
        if lookup.resolved == Resolved::Outside
            && let Some(routing) = self.routing(target).filter(is_meant)
        {
            return self.through_controller(routing);
        }
        let (resolved, addresses, service) = (lookup.resolved, lookup.addresses.clone(), lookup.service);
        // The name of a headless Service has records only if it has endpoints.
        if let Some(state) = lookup.service.filter(|state| resolved == Resolved::Missing && state.unseen().is_some()) {
            self.require_shown(state)?;
        }
        self.steps.push(Step::Dns(lookup));
        match resolved {
            Resolved::Found => {
                // kube-proxy's step does this for any other Service.
                if let Some(state) = service.filter(|state| state.spec().is_some_and(|spec| spec.is_headless())) {
                    self.note_mesh(state);
                }
                self.dial_either_family(&addresses, target, service.is_some())
            }
            Resolved::Missing => Err(Outcome::Unresolved),
            Resolved::Outside | Resolved::Unknown => Err(Outcome::Unknown),
        }
    }

    fn listening(&self, pod: &'a Pod, port: i64) -> Listening<'a> {
        listening(&self.services.cluster, pod, port, self.protocol)
    }

    fn stay_in_pod(&mut self, pod: &'a Pod, port: i64) -> HopResult<Outcome> {
        let found = self.listening(pod, port).for_localhost();
        let listens = found.listens;
        self.steps.push(Step::Pod(found, Share { alike: 1, all: 1 }));
        self.ends.push(End { listens, ..End::new("127.0.0.1".into(), port, Some(pod)) });
        if listens == Listens::No { Err(Outcome::Refused) } else { Ok(Outcome::Direct) }
    }

    fn ask_dns(&mut self) -> HopResult {
        if dns::is_down(self.services) {
            self.steps.push(Step::NoDnsServer);
            return Err(Outcome::Unresolved);
        }
        let destination = Destination::ClusterDns;
        let query =
            Connection { client: self.client, keeps_client_ip: true, destination, port: 53, protocol: Protocol::Udp };
        let judgement = judge(self.services, query);
        let allows = judgement.allows;
        if judgement.verdict() != Some(true) {
            self.steps.push(Step::Query(judgement));
        }
        // A query that may or may not pass leaves its doubt on its hop, and the rest is still worth following.
        if allows == Some(false) { Err(Outcome::Unresolved) } else { Ok(()) }
    }

    fn routing(&self, target: &Target) -> Option<Routing<'a>> {
        ingress::route(self.services, target, Dialled::Any)
    }

    fn dial(&mut self, addresses: Vec<String>, target: &Target, is_listed: bool) -> HopResult<Outcome> {
        self.dialled = addresses.first().cloned();
        let first = addresses.first().ok_or(Outcome::Unresolved)?;
        let route = proxy::route(self.services, &self.client, first, target.port, self.protocol);
        let pods = self.pods_by_address(target.port);
        let is_pods_own = |route: &Route| {
            let pod = pods.get(first.as_str());
            route.service.is_none() && pod.is_some_and(|pod| self.listening(pod, target.port).shows_port())
        };
        match route.filter(|route| !is_pods_own(route)) {
            Some(route) if route.service.is_none() => self.at_node(route, target),
            Some(route) => self.through_proxy(route),
            None => {
                if !pods.contains_key(first)
                    && let Some(routing) = self.entrance_at(target)
                {
                    return self.through_controller(routing);
                }
                let end = |ip: String| End::new(ip.clone(), target.port, pods.get(&ip).copied());
                self.ends = addresses.into_iter().map(end).collect();
                self.directly(is_listed)
            }
        }
    }

    /// Pods on the host's network share an address, and then the one that shows this port counts.
    fn pods_by_address(&self, port: i64) -> FxHashMap<String, &'a Pod> {
        let mut pods = FxHashMap::default();
        for pod in
            self.services.cluster.store.pods.with_system().filter(|pod| !pod.is_finished() && !pod.is_node_agent())
        {
            for address in &pod.ips {
                let held = pods.entry(ip::canonical(address)).or_insert(pod);
                if held.key != pod.key && pod.spec.ports().any(|declared| *declared.number == port) {
                    *held = pod;
                }
            }
        }
        pods
    }

    fn ends_of(&self, state: &'a ServiceState, backends: &[Backend<'a>]) -> Vec<End<'a>> {
        let mut by_address = None;
        let end = |backend: &Backend<'a>| {
            let (address, port) = (&backend.endpoint.address, backend.port);
            let ip = ip::canonical(&address.ip);
            let by_hand = || by_address.get_or_insert_with(|| self.pods_by_address(port)).get(&ip).copied();
            let pod = state.pod_of(address).or_else(by_hand);
            End::new(ip, port, pod)
        };
        backends.iter().map(end).collect()
    }

    fn directly(&mut self, is_listed: bool) -> HopResult<Outcome> {
        let first = self.ends.iter().find_map(|end| end.pod);
        if let Some(pod) = first.filter(|pod| self.client.is_outside() && !*pod.spec.uses_host_network) {
            self.steps.push(Step::PodNetwork(pod));
            return Err(Outcome::Unknown);
        }
        self.reach_ends(is_listed).map(|()| Outcome::Direct)
    }

    /// For ends that no readiness has chosen.
    fn reach_ends(&mut self, is_listed: bool) -> HopResult {
        self.pass_policies(self.client)?;
        let first = self.ends.iter().find_map(|end| end.pod);
        let is_down = |end: &End| end.pod.is_some_and(|pod| *pod.phase == Phase::Pending);
        if let Some(pod) = first
            && self.ends.iter().all(is_down)
        {
            self.steps.push(Step::NotRunning(pod));
            return Err(Outcome::Refused);
        }
        self.ends.retain(|end| !is_down(end));
        self.arrive(is_listed)
    }

    fn through_proxy(&mut self, route: Route<'a>) -> HopResult<Outcome> {
        // A port that the Service lacks, or an address out of reach, needs no word of the pods.
        if let Some(state) = route.service
            && !matches!(route.reason, Reason::NoSuchPort | Reason::NotRouted)
        {
            self.require_shown(state)?;
        }
        if let Some(state) = route.service {
            self.note_mesh(state);
        }
        self.is_sticky = route.is_sticky;
        self.keeps_client_ip = route.keeps_client_ip;
        self.ends = route.service.map(|state| self.ends_of(state, &route.backends)).unwrap_or_default();
        let (fate, is_api_server) = (route.fate, route.service.is_some_and(ServiceState::is_api_server));
        self.steps.push(Step::Proxy(route));
        match fate {
            Fate::Forwarded => {}
            Fate::Refused => return Err(Outcome::Refused),
            Fate::Dropped => return Err(Outcome::Dropped),
            Fate::Unknown => return Err(Outcome::Unknown),
        }
        self.drop_cluster_ips()?;
        self.pass_policies(self.client)?;
        if is_api_server {
            self.steps.push(Step::ApiServer);
        } else {
            self.arrive(true)?;
        }
        Ok(Outcome::Forwarded)
    }

    /// Stops where the text leaves out what decides a Service's backends.
    fn require_shown(&mut self, state: &'a ServiceState) -> HopResult {
        let is_computed = !state.is_observed();
        let has_ready = state.selected().iter().any(|(_, decision)| decision.listed_as_ready() == Some(true));
        let hides_ports = match is_computed {
            true => state.lacks(Part::TargetPorts) && (has_ready || state.selected().is_empty()),
            false => state.any_lacks(Part::PortNames) && !state.results().destinations().is_empty(),
        };
        let hidden = match state.unseen() {
            Some(hidden) if is_computed => Some(hidden),
            _ if hides_ports => state.object().map(|object| (Part::TargetPorts, object)),
            _ => None,
        };
        if let Some((part, object)) = hidden {
            self.steps.push(Step::NotShown(part, object));
            return Err(Outcome::Unknown);
        }
        let mut policies = self.services.cluster.store.all_in(Kind::NetworkPolicy, &state.namespace);
        let unread = policies.find(|policy| policy.evidence.lacks(Part::Rules));
        self.steps.extend(unread.map(|policy| Step::NotShown(Part::Rules, policy)));
        Ok(())
    }

    fn drop_cluster_ips(&mut self) -> HopResult {
        let owned = self.services.with_system().flat_map(|state| {
            state.spec().into_iter().flat_map(|service| &service.cluster_ips).map(move |ip| (ip.as_str(), state))
        });
        let owners: FxHashMap<&str, &ServiceState> = owned.collect();
        let owner = |end: &End| if end.pod.is_none() { owners.get(end.ip.as_str()).copied() } else { None };
        self.steps.extend(self.ends.iter().find_map(owner).map(Step::SecondClusterIp));
        self.ends.retain(|end| owner(end).is_none());
        if self.ends.is_empty() { Err(Outcome::Dropped) } else { Ok(()) }
    }

    fn judge(&self, client: Client<'a>, end: &End<'a>) -> Judgement<'a> {
        let destination = match end.pod {
            Some(pod) => {
                let dialled = pod.ips.iter().find(|address| ip::canonical(address) == end.ip);
                Destination::Pod(pod, dialled.map_or("", |address| address))
            }
            None => Destination::Address(ip::parse(&end.ip)),
        };
        // A controller's connection to the pod is its own.
        let keeps_client_ip = self.keeps_client_ip || self.routed().is_some();
        // The address that replaces the client's is that of the node whose kube-proxy decided.
        let node = self.route().filter(|_| !keeps_client_ip).map_or(client.node, |route| route.node);
        let client = Client { node, ..client };
        judge(
            self.services,
            Connection { client, keeps_client_ip, destination, port: end.port, protocol: self.protocol },
        )
    }

    /// Keeps the ends that policies allow.
    fn pass_policies(&mut self, client: Client<'a>) -> HopResult {
        let judgements: Vec<Judgement> = self.ends.iter().map(|end| self.judge(client, end)).collect();
        let verdicts: Vec<Option<bool>> = judgements.iter().map(|judgement| judgement.allows).collect();
        self.note_judgements(judgements);
        let denied = self.ends.iter().zip(&verdicts).filter(|(_, verdict)| **verdict == Some(false));
        self.blocked.extend(denied.map(|(end, _)| end.clone()));
        let allowed = std::mem::take(&mut self.ends).into_iter().zip(&verdicts);
        self.ends = allowed.filter(|(_, verdict)| **verdict == Some(true)).map(|(end, _)| end).collect();
        match self.ends[..] {
            [] if verdicts.contains(&None) => Err(Outcome::Unknown),
            [] => Err(Outcome::Dropped),
            _ => Ok(()),
        }
    }

    /// Shows the most telling judgement, and beside a refusal one that is only presumed.
    fn note_judgements(&mut self, mut judgements: Vec<Judgement<'a>>) {
        let verdicts: Vec<Option<bool>> = judgements.iter().map(Judgement::verdict).collect();
        judgements.retain(|judgement| judgement.applies);
        judgements.sort_by_cached_key(|judgement| gravity(judgement.verdict()));
        let mut judgements = judgements.into_iter();
        let Some(telling) = judgements.next() else { return };
        let presumed = judgements.find(|judgement| !telling.is_presumed() && judgement.is_presumed());
        for judgement in [telling].into_iter().chain(presumed) {
            let alike = verdicts.iter().filter(|&&verdict| verdict == judgement.verdict()).count();
            self.steps.push(Step::Policy(judgement, Share { alike, all: verdicts.len() }));
        }
    }

    /// The last hop. Keeps the ends that may be listening.
    fn arrive(&mut self, is_listed: bool) -> HopResult {
        self.note_unread_past_controller();
        let mut answers = FxHashMap::default();
        let mut ends = std::mem::take(&mut self.ends);
        for end in &mut ends {
            let Some(pod) = end.pod else { continue };
            let sibling = answers.entry((Rc::as_ptr(&pod.spec), end.port));
            end.listens = *sibling.or_insert_with(|| self.listening(pod, end.port).listens);
        }
        self.ends = ends;
        let with_pods = || self.ends.iter().filter_map(|end| Some((end, end.pod?)));
        if let Some((worst, pod)) = with_pods().min_by_key(|(end, _)| end.listens) {
            let alike = with_pods().filter(|(end, _)| end.listens == worst.listens).count();
            self.steps.push(Step::Pod(self.listening(pod, worst.port), Share { alike, all: self.ends.len() }));
        }
        let podless: Vec<End> = self.ends.iter().filter(|end| end.pod.is_none()).cloned().collect();
        if !podless.is_empty() {
            self.steps.push(Step::Beyond { ends: podless, is_listed });
            if !is_listed {
                return Err(Outcome::Unknown);
            }
        }
        self.ends.retain(|end| end.listens != Listens::No);
        if self.ends.is_empty() { Err(Outcome::Refused) } else { Ok(()) }
    }
}

/// A refusal tells most, then a doubt.
fn gravity(verdict: Option<bool>) -> u8 {
    match verdict {
        Some(false) => 0,
        None => 1,
        Some(true) => 2,
    }
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || ip::parse(host).is_some_and(|ip| ip.is_loopback())
}
