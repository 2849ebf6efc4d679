//! Which parts of the input a line of output came from.

use super::spot::Spot;
use crate::endpoints::ServiceState;
use crate::source::Span;
use crate::store::Pod;

/// `pod` is the one that the spot's address was computed from.
pub fn sources(state: &ServiceState, spot: &Spot, pod: Option<&Pod>) -> Vec<Span> {
    let selector = state.selecting().into_iter().flat_map(|(_, service)| service.selector.iter());
    let service_port = || {
        let name = spot.port?.name();
        state.spec()?.ports.iter().find(|port| port.name() == name)
    };
    let mut spans = vec![spot.origin.span()];
    match (spot.field, pod) {
        ("ip", Some(pod)) => {
            for wanted in selector {
                spans.push(wanted.span());
                spans.push(pod.labels.find(&wanted.key).and_then(|label| label.span()));
            }
            spans.push(pod.ready.span());
        }
        (_, Some(pod)) if spot.origin.span().is_none() => spans.push(pod.span()),
        ("addresses..." | "addresses" | "notReadyAddresses" | "subsets" | "endpoints", _) => {
            spans.extend(selector.map(|wanted| wanted.span()))
        }
        ("metadata.name", _) => spans.push(state.object().and_then(|service| service.meta.name.span())),
        ("ports.name", _) => spans.push(service_port().and_then(|port| port.name.as_ref()?.span())),
        ("ports.port", _) if service_port().is_some() => spans.push(spot.port.and_then(|port| port.via)),
        _ => {}
    }
    spans.into_iter().flatten().collect()
}
