//! Warning. A pod calls a headless Service on a `port` that differs from its `targetPort`. The name leads straight to
//! the pods, so nothing changes the port. It is info if the text shows no such caller.

use rustc_hash::FxHashMap;

use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::endpoints::resolve_port;

pub fn check(findings: &mut Findings) {
    let calls = findings.calls().iter();
    let callers: FxHashMap<_, _> =
        calls.filter_map(|call| Some(((call.service?.id(), call.mention.port?), call))).collect();
    for Selecting { state, object, service, samples } in findings.selecting().filter(|one| one.service.is_headless()) {
        let remapped = service.ports.iter().filter_map(|port| {
            let target = samples.iter().find_map(|pod| resolve_port(port, pod))?;
            let is_declared = samples.iter().any(|pod| pod.spec.ports_numbered(*port.port).next().is_some());
            (*target != *port.port && !is_declared).then_some((port.port, target))
        });
        for (port, target) in findings.faulty_ports(object, remapped) {
            let caller = callers.get(&(state.id(), *port));
            let (severity, advice) = match caller {
                Some(call) => (Severity::Warning, format!("Port {port} is what {} calls.", call.pod.source_title())),
                None => {
                    (Severity::Info, "That is fine if they do so, or if they read the port from SRV records.".into())
                }
            };
            let message = format!(
                "{} is headless, so nothing turns port {port} into {target}: clients must call {target}. {advice}",
                object.title()
            );
            let call = caller.and_then(|call| call.mention.value.span());
            findings.about(state, severity, port.span(), message).related(call, "the call");
        }
    }
}
