//! The lines that pods have logged for the console's requests.

use serde::{Deserialize, Serialize};

use super::response::Response;
use super::sites;
use super::visit::Visit;
use crate::api::{Container, Protocol};
use crate::console::{Context, Effect};
use crate::network::Target;
use crate::store::{Pod, PodId};

/// The session keeps the latest.
const MOST_LINES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logged {
    pod: PodId,
    container: String,
    /// A restarted container begins a new log.
    restarts: u32,
    time: i64,
    line: String,
}

pub fn write(visit: &Visit, template: &str, response: &Response, effect: &mut Effect) {
    // A bare connection, as from `nc`, is no request.
    if template.is_empty() || visit.request.scheme.is_none() {
        return;
    }
    let template = template.replace("{status}", &response.status.to_string());
    let line = visit.fill(&template.replace("{bytes}", &response.body.len().to_string()));
    let (pod, container) = (visit.pod.id.clone(), visit.container.name.to_string());
    let logs = &mut effect.shell.logs;
    logs.push(Logged { pod, container, restarts: visit.pod.restarts(), time: visit.time, line });
    logs.drain(..logs.len().saturating_sub(MOST_LINES));
}

/// Each line with its time. `None` if nothing is known of the container's program.
pub fn read(context: Context, pod: &Pod, container: &Container, restarts: u32) -> Option<Vec<(i64, String)>> {
    let cluster = context.cluster;
    let banner = match cluster.own_image(container) {
        Some(_) => "",
        None => sites::of(container)?.banner,
    };
    let declared = container.ports.first().map(|port| *port.number);
    let port = container.stock_ports.iter().flatten().copied().next().or(declared).unwrap_or_default();
    let (request, time) = (Target::new(String::new(), port, Protocol::Tcp), cluster.created(None, pod.born));
    let start = Visit { pod, container, ip: String::new(), port, client: String::new(), request, time };
    let is_own = |logged: &&Logged| {
        (&logged.pod, logged.container.as_str(), logged.restarts) == (&pod.id, container.name.as_str(), restarts)
            && logged.time <= cluster.clock()
    };
    let logged = context.shell.logs.iter().filter(is_own).map(|logged| (logged.time, logged.line.clone()));
    Some(banner.lines().map(|line| (time, start.fill(line))).chain(logged).collect())
}
