//! Warning. A container's command, arguments or variables, or a mounted ConfigMap, bind a Service's target port to
//! loopback, where nothing from outside the pod arrives. A loopback address that the container connects to gets no
//! finding. The fix binds to every address. In a fragment that no pasted Service leads to, it is info.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::api::{Medium, Protocol};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::endpoints::resolve_port;
use crate::network::listening::{Evidence, Listens, listening};
use crate::source::{Source, Span};
use crate::words::quote;

/// Each is looked for in all of the fragment's arguments.
const MOST_QUOTED_PORTS: usize = 100;

pub fn check(findings: &mut Findings) {
    check_fragments(findings);
    // Several Services may lead to one port.
    let mut seen = FxHashSet::default();
    for Selecting { state, service, samples, .. } in findings.selecting() {
        for (pod, port) in itertools::iproduct!(samples, &service.ports) {
            let Some(number) = resolve_port(port, pod) else { continue };
            if !seen.insert((pod.key, *number)) {
                continue;
            }
            let found = listening(&state.cluster, pod, *number, *port.protocol);
            let (binder, value, span) = match (found.listens, found.evidence) {
                (_, Evidence::Loopback(container, setting)) => {
                    (format!("container {}", container.name), setting.value, setting.span)
                }
                (Listens::No, Evidence::Mounted(directive)) => {
                    ("a ConfigMap".into(), directive.host.as_str(), directive.line.span())
                }
                _ => continue,
            };
            let message = format!(
                "Service {} targets port {number}, but {binder} of {} binds it to {}. \
                 Only the pod itself can connect there.",
                state.name,
                pod.source_title(),
                quote(value)
            );
            let changes = span.and_then(|span| open_up(findings.source, span, value));
            findings
                .about(state, Severity::Warning, span, message)
                .related(port.target.span(), "the Service's target")
                .fix("Listen on 0.0.0.0", changes);
        }
    }
}

/// Someone who quotes a few arguments is asking about them, though the Service is not in the text.
fn check_fragments(findings: &mut Findings) {
    let diagnosis = findings.diagnosis;
    let quoted = diagnosis.cluster.store.pods.iter().filter(|pod| pod.object.evidence.medium == Medium::Fragment);
    for pod in quoted.filter(|pod| !diagnosis.is_served(pod.key)).unique_by(|pod| Rc::as_ptr(&pod.object)) {
        let containers = pod.object.pod_root().at("spec.containers").items().iter();
        let words = containers.flat_map(|container| ["command", "args"].map(|key| container.get(key).items()));
        let ports = words.flatten().filter_map(|word| word.str().rsplit_once(':')?.1.parse::<i64>().ok());
        for port in findings.at_most(MOST_QUOTED_PORTS, "ports of one fragment", pod.object.name_span(), ports.unique())
        {
            let Evidence::Loopback(_, setting) = listening(diagnosis.cluster, pod, port, Protocol::Tcp).evidence else {
                continue;
            };
            let Some(span) = setting.span else { continue };
            let message = format!(
                "Port {port} is bound to {}, so only the pod itself can connect there. A Service cannot reach it.",
                quote(setting.value)
            );
            let changes = open_up(findings.source, span, setting.value);
            findings.add(Severity::Info, span, message).fix("Listen on 0.0.0.0", changes);
        }
    }
}

/// Replaces the host, if `value` is written once in the span and has one.
fn open_up(source: &Source, span: Span, value: &str) -> Option<Vec<Change>> {
    let text = source.text(span);
    let host = ["127.0.0.1", "localhost"].into_iter().find(|host| value.matches(host).count() == 1)?;
    let start =
        span.start as usize + text.find(value).filter(|_| text.matches(value).count() == 1)? + value.find(host)?;
    Some(vec![(Span::new(span.document, start..start + host.len()), "0.0.0.0".into())])
}
