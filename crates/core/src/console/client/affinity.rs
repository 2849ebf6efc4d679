//! kube-proxy's memory of a client, which runs out when the client is idle for long enough.

use crate::console::context::Affinity;
use crate::network::Trace;

/// Takes note of a connection, and tells how often this client's affinity has run out.
pub fn renew(trace: &Trace, affinities: &mut Vec<Affinity>) -> u32 {
    let Some(frontend) = trace.route().filter(|_| trace.is_sticky).and_then(|route| route.frontend) else { return 0 };
    let (now, state) = (trace.services.cluster.now, frontend.state);
    let client = trace.client.pod().map_or("", |pod| pod.id.as_str());
    let pair = format!("{client} {}/{}:{}", state.namespace, state.name, frontend.port.map_or(0, |port| *port.port));
    let Some(known) = affinities.iter_mut().find(|known| known.pair == pair) else {
        affinities.push(Affinity { pair, last_used: now, lapses: 0 });
        return 0;
    };
    let has_run_out = i64::from(now.saturating_sub(known.last_used)) > frontend.affinity_seconds();
    (known.last_used, known.lapses) = (now, known.lapses.wrapping_add(has_run_out.into()));
    known.lapses
}
