//! One failed request, with what the text shows of its client and its Service.

use itertools::Itertools;

use super::aim::{self, Aim};
use super::facts::Facts;
use crate::api::{Kind, Object, Part, PortRef, Protocol, Service, ServicePort};
use crate::diagnose::finding::Finding;
use crate::diagnose::remedy;
use crate::endpoints::{ServiceState, resolve_port};
use crate::input::transcript::{Address, Attempt, Caller, Ending, Tool};
use crate::network::backend_ref::namespace_of;
use crate::network::ingress::{self, Dialled, Routing};
use crate::network::{self, Client, Sender, Target};
use crate::source::Field;
use crate::store::Pod;

pub struct Case<'a> {
    pub facts: Facts<'a>,
    pub attempt: &'a Attempt,
    pub ending: Ending,
    pub aim: Aim,
    /// The Service that the request was for.
    pub state: Option<&'a ServiceState>,
    /// Nothing ties the request to that Service, and the text has others.
    pub is_guess: bool,
    pub may_pass_controller: bool,
    /// The way through an Ingress, where the request takes one.
    pub routing: Option<Routing<'a>>,
}

impl<'a> Case<'a> {
    pub fn new(facts: Facts<'a>, attempt: &'a Attempt) -> Self {
        let located = attempt
            .address
            .as_ref()
            .map(|address| aim::locate(facts.services, address, attempt.shell.namespace.as_deref()));
        let (aim, state) = located.unwrap_or((Aim::Unknown, None));
        let aim = match (attempt.tool, aim) {
            (Tool::Controller, Aim::Unknown) => Aim::Pod,
            (Tool::Controller, Aim::Localhost) => Aim::Unknown,
            _ => aim,
        };
        let ending = attempt.ending.unwrap_or(Ending::Failed);
        let mut case =
            Self { facts, attempt, ending, aim, state, is_guess: false, may_pass_controller: false, routing: None };
        case.may_pass_controller = case.is_for_controller();
        if case.may_pass_controller {
            case.routing =
                case.routed_target().and_then(|target| ingress::route(facts.services, &target, Dialled::Any));
            let backends = case
                .routing
                .iter()
                .flat_map(|routing| routing.rule.backends.iter().map(|backend| (routing.rule.object, backend)));
            let behind = backends
                .filter_map(|(owner, backend)| facts.services.get(namespace_of(owner, backend), &backend.name))
                .next();
            case.state = if case.routing.is_some() && aim != Aim::Pod { behind } else { state.or(behind) };
        }
        let names_backend = case.routing.iter().flat_map(|it| it.rule.backends).any(|backend| !backend.name.is_empty());
        if case.state.is_none() && aim != Aim::Name && !names_backend {
            case.guess_service();
        }
        case
    }

    /// The only Service, or else the one that stands out.
    fn guess_service(&mut self) {
        let own: Vec<_> =
            self.facts.services.iter().filter(|state| !aim::is_plumbing(state) && !state.name.is_empty()).collect();
        let is_troubled = |state: &ServiceState| self.facts.faults().any(|it| it.service_id() == Some(state.id()));
        let has_port = |state: &ServiceState| {
            state.spec().is_some_and(|service| {
                service.ports.iter().any(|port| {
                    self.port().is_some_and(|dialled| {
                        dialled != 80 && (*port.port == dialled || port.target.text() == dialled.to_string())
                    })
                })
            })
        };
        let is_pending = |state: &ServiceState| {
            state.spec().is_some_and(Service::is_balancer) && state.object().is_some_and(aim::lacks_address)
        };
        let is_exposed = |state: &ServiceState| state.spec().is_some_and(Service::has_node_ports);
        let only =
            |fits: &dyn Fn(&ServiceState) -> bool| own.iter().copied().filter(|state| fits(state)).exactly_one().ok();
        let state = only(&|_| true)
            .or_else(|| only(&has_port))
            .or_else(|| only(&is_troubled))
            .or_else(|| only(&is_pending))
            .or_else(|| only(&is_exposed));
        self.is_guess = own.len() > 1;
        self.state = state;
    }

    fn is_for_controller(&self) -> bool {
        let is_web =
            self.port().is_none_or(|port| matches!(port, 80 | 443)) || matches!(self.ending, Ending::Status(_));
        match self.state {
            _ if self.attempt.tool == Tool::Controller => true,
            _ if self.attempt.is_lookup() || matches!(self.attempt.tool, Tool::Ping | Tool::PortForward) => false,
            Some(state) => aim::is_controller(state),
            None => is_web && !matches!(self.aim, Aim::Name | Aim::ClusterIp | Aim::Pod),
        }
    }

    /// The Ingresses and routes, those that only a table shows too.
    pub fn routers(&self) -> impl Iterator<Item = &'a Object> + use<'a> {
        let store = &self.facts.services.cluster.store;
        store.all(Kind::Ingress).chain(store.all(Kind::HTTPRoute)).map(|object| &**object)
    }

    /// The host that the request names. With no address, it is taken to be the first that a rule has.
    pub fn site(&self) -> Option<String> {
        let dialled =
            self.address().filter(|address| !address.is_placeholder() && self.attempt.tool != Tool::Controller);
        let written =
            || self.routers().next().map(|object| first_host(object).unwrap_or("example.com").replace('*', "www"));
        self.attempt.site.clone().or(dialled.map(|address| address.host.clone())).or_else(written)
    }

    /// The request as an entrance gets it. A port-forward or a node port may stand between, so the port is one that a
    /// listener has: the one that was dialled, or else a usual one, or else the first.
    fn routed_target(&self) -> Option<Target> {
        let gateways = self.facts.services.cluster.store.all(Kind::Gateway).filter_map(|object| object.gateway());
        let open: Vec<i64> = gateways.flat_map(|spec| &spec.listeners).map(|listener| *listener.port).collect();
        let port = self.port().into_iter().chain([80, 443]).find(|port| open.contains(port));
        let port = port.or(open.first().copied().filter(|_| self.routers().all(|it| it.route().is_some())));
        Some(Target { path: self.path(), ..Target::new(self.site()?, port.unwrap_or(80), Protocol::Tcp) })
    }

    /// With no address it is taken to be a rule's: the first, or for a 404 the longest.
    fn path(&self) -> String {
        let rules = self.routers().flat_map(|object| object.root.at("spec.rules").items());
        let mut paths = rules.flat_map(|rule| rule.at("http.paths").items()).map(|path| path.get("path").str());
        let written =
            if self.ending == Ending::Status(404) { paths.max_by_key(|path| path.len()) } else { paths.next() };
        match self.address() {
            Some(address) => address.path.clone(),
            None => network::http_rules::literal_start(written.unwrap_or("/")).into(),
        }
    }

    pub fn address(&self) -> Option<&'a Address> {
        self.attempt.address.as_ref()
    }

    pub fn port(&self) -> Option<i64> {
        self.address()?.port
    }

    pub fn caller(&self) -> Option<Caller> {
        self.attempt.shell.caller
    }

    pub fn service(&self) -> Option<(&'a ServiceState, &'a Object, &'a Service)> {
        let state = self.state?;
        Some((state, state.object()?, state.spec()?))
    }

    /// The port of the Service that the request is for.
    pub fn service_port(&self) -> Option<&'a ServicePort> {
        let (state, _, service) = self.service()?;
        let routed = self.routing.as_ref().and_then(|routing| routing.backends.first()).map(|(_, port)| *port);
        let dialled = service.ports.iter().find(|port| Some(*port.port) == self.port() && self.aim != Aim::Pod);
        routed.or(aim::node_port(state, self.port())).or(dialled).or(service.ports.iter().exactly_one().ok())
    }

    /// The port of the pods that the request is sent on to: as the Service has it, or else as its Endpoints were
    /// printed.
    pub fn target_port(&self, pod: Option<&Pod>) -> Option<Field<i64>> {
        let state = self.state?;
        let port = self.service_port();
        let written = port.filter(|_| !state.lacks(Part::TargetPorts)).and_then(|port| match &port.target {
            PortRef::Number(number) => Some(*number),
            PortRef::Name(_) => resolve_port(port, pod?),
        });
        written.or_else(|| {
            let listed = &state.written_endpoints.as_ref()?.spec.subsets.first()?.ports;
            listed.iter().exactly_one().ok().or_else(|| network::paired(port?, listed))?.number
        })
    }

    /// Whether no connection was made, or the text does not say.
    pub fn is_unconnected(&self) -> bool {
        matches!(self.ending, Ending::Refused | Ending::TimedOut | Ending::NoRoute | Ending::Failed)
    }

    /// Whether a fault that is certain, and that gives one of these endings, is certainly the cause.
    pub fn is_explained_by(&self, endings: &[Ending]) -> bool {
        !self.is_guess && (self.ending == Ending::Failed || endings.contains(&self.ending))
    }

    /// The first error or warning with one of these codes that is about the Service, or about no other.
    pub fn finding(&self, codes: &[&str]) -> Option<&'a Finding> {
        let concerns = |finding: &Finding| match (finding.service_id(), self.state) {
            (Some(id), Some(state)) => id == state.id(),
            (None, _) => true,
            (Some(_), None) => self.aim != Aim::Name,
        };
        self.facts.faults().find(|finding| codes.contains(&finding.code.as_str()) && concerns(finding))
    }

    /// The client, if the text has that pod.
    pub fn client_pod(&self) -> Option<&'a Pod> {
        let shell = &self.attempt.shell;
        let name = shell.pod.as_ref()?.rsplit('/').next()?;
        let pods = self.facts.services.cluster.store.pods.iter();
        let fitting = pods.filter(|pod| pod.name.as_str() == name || pod.object.meta.name.as_str() == name);
        fitting
            .filter(|pod| shell.namespace.as_ref().is_none_or(|own| own == pod.namespace().as_str()))
            .min_by_key(|pod| pod.namespace().as_str() != "default")
    }

    /// `None` where the text does not show it.
    pub fn client_namespace(&self) -> Option<&'a str> {
        let shell = &self.attempt.shell;
        let resolver = self.facts.transcript.resolvers.iter().rfind(|resolver| resolver.shell == *shell);
        let of_pod = self
            .client_pod()
            .filter(|pod| pod.object.evidence.shows(Part::Namespace))
            .map(|pod| pod.namespace().as_str());
        shell.namespace.as_deref().or(of_pod).or(resolver.and_then(|resolver| Some(resolver.home()?.0)))
    }

    pub fn client(&self) -> Client<'a> {
        let is_outside = self.caller() == Some(Caller::Laptop)
            || self.caller() != Some(Caller::Pod)
                && (matches!(self.aim, Aim::Node | Aim::Balancer | Aim::Localhost | Aim::Site)
                    || self.routing.is_some());
        let node = self.facts.services.cluster.store.nodes().first().map_or("", |node| &node.name);
        let namespace =
            self.client_namespace().or(self.state.map(|state| state.namespace.as_str())).unwrap_or("default");
        let sender = if is_outside { Sender::Outside } else { Sender::AnyPod };
        self.client_pod().map_or(Client { sender, namespace, node }, Client::of_pod)
    }

    /// The request as the trace follows it. `None` where the text does not show enough of its address.
    pub fn trace(&self) -> Option<network::Trace<'a>> {
        let (host, port) = match (self.address(), self.aim) {
            _ if self.routing.is_some() && self.aim != Aim::Pod => self.routed_target().map(|it| (it.host, it.port))?,
            (Some(address), Aim::Name | Aim::Pod | Aim::ClusterIp) if !address.is_placeholder() => {
                (address.host.clone(), address.port.or(self.service_port().map(|port| *port.port)).unwrap_or(80))
            }
            (Some(address), Aim::Node) if aim::node_at(self.facts.services, &address.host).is_some() => {
                (address.host.clone(), address.port?)
            }
            _ if self.client().is_outside() => return None,
            _ => (format!("{}.{}", self.state?.name, self.state?.namespace), *self.service_port()?.port),
        };
        let target = Target { path: self.path(), ..Target::new(host, port, Protocol::Tcp) };
        Some(network::trace(self.facts.services, self.client(), &target))
    }

    /// The requests that worked.
    pub fn successes(&self) -> impl Iterator<Item = (&'a Attempt, &'a Address)> + use<'a> {
        let answered = self.facts.transcript.attempts.iter().filter(|attempt| !attempt.has_failed());
        answered.filter_map(|attempt| Some((attempt, attempt.address.as_ref()?)))
    }

    /// A command about the Service's namespace, or about every namespace if the Service is not known.
    pub fn kubectl(&self, words: &[&str], flags: &[&str]) -> String {
        match self
            .state
            .and_then(|state| state.object().or(state.written_endpoints.as_ref().map(|stored| &*stored.object)))
        {
            Some(object) => remedy::kubectl(object, words, flags),
            None => remedy::command(&[words, &["-A"], flags].concat()),
        }
    }

    /// A request to the Service by its name, from a pod that is made for it.
    pub fn try_from_pod(&self) -> Option<String> {
        let (state, object, service) = self.service()?;
        let url = format!("http://{}:{}", state.name, self.service_port().or(service.ports.first())?.port);
        let flags = ["--rm", "-it", "--restart=Never", "--image=curlimages/curl", "--", "curl", "-sS", "-m", "5", &url];
        Some(remedy::kubectl(object, &["run", "try"], &flags))
    }

    /// Whether the text already has this command, so that asking for it would tell nothing new.
    pub fn has_run(&self, command: &str) -> bool {
        let first = command.split("; ").next().and_then(shlex::split).unwrap_or_default();
        self.facts.transcript.calls.iter().any(|call| first.get(1..) == Some(call))
    }
}

pub fn first_host(router: &Object) -> Option<&str> {
    let rules = router.root.at("spec.rules").items().iter().map(|rule| rule.get("host"));
    rules
        .chain(router.root.at("spec.hostnames").items())
        .map(|host| host.str())
        .find(|host| !host.is_empty() && *host != "*")
}
