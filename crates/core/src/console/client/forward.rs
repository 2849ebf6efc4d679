//! The far end of a `kubectl port-forward`: a connection from inside one pod, which passes by every Service.

use serde::{Deserialize, Serialize};

use super::Machine;
use crate::console::Effect;
use crate::network::{Client, Target};
use crate::store::PodId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forward {
    pub local: u16,
    pub pod: PodId,
    pub remote: u16,
}

/// Where a request to a forwarded port of the reader's machine starts anew. A forward ends with its pod.
pub(super) fn follow<'a>(machine: &Machine<'a>, target: &Target, effect: &mut Effect) -> Option<(Machine<'a>, Target)> {
    let is_local = machine.client.is_outside() && matches!(target.host.as_str(), "localhost" | "127.0.0.1" | "::1");
    let forward = effect.shell.forwards.iter().find(|own| is_local && i64::from(own.local) == target.port)?.clone();
    let Some(pod) = machine.services.cluster.store.pods.with_id(&forward.pod) else {
        effect.warn("error: lost connection to pod");
        effect.shell.forwards.retain(|own| *own != forward);
        return None;
    };
    let mut inner = Target { port: forward.remote.into(), ..target.clone() };
    inner.headers.push(("Host".into(), format!("{}:{}", target.host, target.port)));
    Some((Machine { client: Client::of_pod(pod), container: 0, ..*machine }, inner))
}
