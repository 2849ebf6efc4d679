//! A port of a node that is no Service's.

use super::{End, HopResult, Outcome, Step, Trace};
use crate::api::{ContainerPort, ip};
use crate::network::Target;
use crate::network::entrance::is_controller;
use crate::network::proxy::{Reason, Route};
use crate::store::Pod;

impl<'a> Trace<'a> {
    pub(super) fn at_node(&mut self, route: Route<'a>, target: &Target) -> HopResult<Outcome> {
        let mapped = self.host_port(&route);
        if mapped.as_ref().is_none_or(|(_, pod, _)| is_controller(pod) && !pod.object.is_system)
            && let Some(routing) = self.routing(target).filter(|routing| routing.takes_connection())
        {
            return self.through_controller(routing);
        }
        if let Some((address, pod, port)) = mapped {
            self.steps.push(Step::HostPort(pod, port));
            self.ends = vec![End::new(address, *port.number, Some(pod))];
            return self.reach_ends(true).map(|()| Outcome::Forwarded);
        }
        // Whatever listens there, the client's egress comes first.
        if route.reason == Reason::HostPort {
            self.ends = vec![End::new(route.dialled.address.to_string(), target.port, None)];
            self.pass_policies(self.client)?;
        }
        self.through_proxy(route)
    }

    /// The address, the pod and the port to which the network plugin maps the dialled port.
    fn host_port(&self, route: &Route) -> Option<(String, &'a Pod, &'a ContainerPort)> {
        let dialled = route.dialled;
        let is_it = |port: &&ContainerPort| {
            port.host_port.as_deref() == Some(&dialled.port)
                && *port.protocol == dialled.protocol
                && port.host_ip.is_none_or(|own| own == dialled.address)
        };
        let pods = self.services.cluster.store.pods.with_system();
        let here = pods.filter(|pod| pod.node.as_ref().is_some_and(|node| node.as_str() == route.node));
        here.filter(|pod| !pod.is_finished() && !*pod.spec.uses_host_network)
            .find_map(|pod| Some((ip::canonical(pod.ip(dialled.family())?), pod, pod.spec.ports().find(is_it)?)))
    }
}
