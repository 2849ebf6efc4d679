//! The far end of a `kubectl port-forward`: a connection from inside one pod, which passes by every Service.

use serde::{Deserialize, Serialize};

use super::connection::{Failure, connect};
use super::response::Response;
use super::tls::Trust;
use super::{Machine, api_server};
use crate::console::{Effect, Shell};
use crate::network::{Client, Target};
use crate::store::PodId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forward {
    pub local: u16,
    /// A pod and its port. `kubectl proxy` has none: it leads to the API server.
    pub to: Option<(PodId, u16)>,
}

impl Forward {
    /// It takes the place of an earlier one on the same port.
    pub fn start(self, shell: &mut Shell) {
        shell.forwards.retain(|earlier| earlier.local != self.local);
        shell.forwards.push(self);
    }

    pub fn command(&self) -> String {
        match &self.to {
            Some((_, remote)) => format!("kubectl port-forward {}:{remote}", self.local),
            None => format!("kubectl proxy --port={}", self.local),
        }
    }
}

/// What comes of a request to a forwarded port of the reader's machine. A forward ends with its pod.
pub(super) fn follow(
    machine: &Machine,
    target: &Target,
    trust: &Trust,
    effect: &mut Effect,
) -> Option<Result<Response, Failure>> {
    let is_local = machine.client.is_outside() && target.is_localhost();
    let forward = effect.shell.forwards.iter().find(|own| is_local && i64::from(own.local) == target.port)?.clone();
    let Some((pod, remote)) = &forward.to else { return Some(api_server::answer(machine, target, effect)) };
    let Some(pod) = machine.services.cluster.store.pods.with_id(pod) else {
        effect.warn("error: lost connection to pod");
        effect.shell.forwards.retain(|own| *own != forward);
        return None;
    };
    let mut inner = Target { port: i64::from(*remote), ..target.clone() };
    inner.headers.push(("Host".into(), format!("{}:{}", target.host, target.port)));
    let inside = Machine { client: Client::of_pod(pod), container: 0, ..*machine };
    // kubectl itself takes the connection.
    let closed = |failure| if failure == Failure::Refused { Failure::Closed } else { failure };
    Some(connect(&inside, &inner, trust, effect).result.map_err(closed))
}
