//! The stream of requests as the page shows it: a switch, the counts, and why requests failed.

use serde::{Deserialize, Serialize};

use super::{Action, Query, Request};
use crate::endpoints::ServiceState;

use crate::network::stream::{Failure, PROXY_DELAY_SECONDS, REQUESTS_A_SECOND, Stream};

use crate::workloads::START_UP_SECONDS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traffic {
    /// What switches it on or off.
    pub switch: (String, Action),
    pub is_on: bool,
    pub sent: u32,
    /// How many failed for each reason.
    pub failures: Vec<(u32, String)>,
    /// Empty until requests have been switched on.
    pub assumptions: String,
}

/// The stream comes from the client that the Request tab has.
pub fn client(query: &Query) -> Request {
    let Request { from, node, namespace, .. } = query.request.clone().unwrap_or_default();
    Request { from, node, namespace, ..Request::default() }
}

/// `None` for a Service that kube-proxy has no rules for, or whose pods the paste does not show.
pub fn view(state: &ServiceState, stream: Option<&Stream>) -> Option<Traffic> {
    let stream = stream.filter(|stream| stream.service == state.id());
    let is_proxied = state.spec().is_some_and(|service| !service.is_headless() && !service.is_external_name());
    if stream.is_none() && (!is_proxied || state.selecting().is_none() || state.unseen().is_some()) {
        return None;
    }
    let is_on = stream.is_some_and(|stream| stream.is_on);
    let label = if is_on { "Stop the requests" } else { "Send steady requests" };
    let switch = (label.into(), Action::Requests { service: (!is_on).then(|| state.id()) });
    let mut traffic = Traffic { switch, is_on, sent: 0, failures: Vec::new(), assumptions: String::new() };
    if let Some(stream) = stream {
        let failures = stream.failed.into_iter().zip(Failure::ALL).filter(|(count, _)| *count > 0);
        traffic.failures = failures.map(|(count, failure)| (count, reason(failure).into())).collect();
        traffic.sent = stream.sent;
        traffic.assumptions = format!(
            "Assumed: {REQUESTS_A_SECOND} requests a second go from the client to the first port. \
             kube-proxy follows a change after {PROXY_DELAY_SECONDS} s. A program listens {START_UP_SECONDS} s after \
             its container starts, and stops when its pod is deleted or its `preStop` sleep ends."
        );
    }
    Some(traffic)
}

fn reason(failure: Failure) -> &'static str {
    match failure {
        Failure::NoEndpoints => {
            "found no ready pod. The `Recreate` strategy does that: it stops every old pod before it starts a new one."
        }
        Failure::Starting => {
            "reached a pod whose program was not listening yet. A `readinessProbe` keeps a pod out until it is."
        }
        Failure::Stopped => {
            "reached a deleted pod that had stopped listening before kube-proxy dropped it. \
             A `preStop` sleep keeps it serving for that long."
        }
        Failure::Unwell => "reached a pod that could not serve, and that no `readinessProbe` had taken out yet.",
        Failure::Blocked => "were blocked by a NetworkPolicy. Follow a request to see which.",
        Failure::Unresolved => "found no address for the name of the Service. Follow a request to see why.",
        Failure::Unrouted => {
            "were dropped, because the node has no route to an endpoint for this client. Follow a request to see why."
        }
        Failure::Unbound => "reached a pod that does not listen on the target port, or listens only on localhost.",
    }
}
