//! Error. An Ingress or a route names a port that its Service lacks. A backend takes the Service's `port` or that
//! port's name, never its `targetPort`. The fix names the port that has that target, or else the Service's only one.

use itertools::Itertools;

use crate::api::{Kind, PortRef, ServicePort};
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::trail::enclosing;
use crate::network::backend_ref::{Referent, backend_refs, protocol_of, referent, usable_ports};
use crate::words::list;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&Kind::ROUTERS) {
        return;
    }
    let (services, source) = (findings.diagnosis.services, findings.source);
    for (owner, backend) in backend_refs(services) {
        let Referent::NoPort(state) = referent(services, owner, backend) else { continue };
        let has = match list(usable_ports(state, owner).map(described)).as_str() {
            "" => format!("no {} port", protocol_of(owner)),
            ports => format!("only {ports}"),
        };
        let (title, name) = (owner.title(), &state.name);
        let Some(wanted) = &backend.port else {
            let message = format!("{title} names no port of Service {name}, and needs one. The Service has {has}.");
            findings.about(state, Severity::Error, backend.span, message);
            continue;
        };
        let targeting = usable_ports(state, owner).find(|port| port.target.text() == wanted.text());
        let hint = if targeting.is_some() { " A backend names the Service's port, not its targetPort." } else { "" };
        let message =
            format!("{title} sends requests to port {} of Service {name}, which has {has}.{hint}", wanted.text());
        let meant = targeting.or(usable_ports(state, owner).exactly_one().ok());
        let fix = meant.and_then(|port| {
            let changes = match (wanted, &port.name) {
                (PortRef::Number(_), _) => source.replace(wanted.span(), *port.port)?,
                (PortRef::Name(_), Some(name)) => source.replace(wanted.span(), &name.value)?,
                (PortRef::Name(_), None) => {
                    let key = enclosing(owner, wanted.span()?)?.entry().key.span();
                    // A name may be quoted, which a number must not be.
                    [source.replace(key, "number")?, vec![(wanted.span()?, port.port.to_string())]].concat()
                }
            };
            Some((format!("Send them to port {}", described(port)), changes))
        });
        findings
            .about(state, Severity::Error, wanted.span(), message)
            .related(
                meant.or(usable_ports(state, owner).next()).and_then(|port| port.port.span()),
                "the Service's port",
            )
            .offer(fix);
    }
}

/// `80 (http)`.
fn described(port: &ServicePort) -> String {
    port.name.as_ref().map_or(port.port.to_string(), |name| format!("{} ({name})", port.port))
}
