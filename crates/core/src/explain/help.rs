//! What each line of output means.

use super::spot::{Spot, Tab};
use crate::api::{Kind, Slice, keys};
use crate::endpoints::{Maker, Results, ServiceState};
use crate::source::Origin;
use crate::store::Key;

pub fn explain(state: &ServiceState, results: &Results, tab: Tab, spot: &Spot) -> String {
    if spot.is_removed {
        return "Removed by the last change.".into();
    }
    let is_computed = match tab {
        Tab::Endpoints => results.derived.as_ref().is_some_and(|derived| derived.maker != Maker::Hand),
        Tab::Slices => results.slices.get(spot.block).is_some_and(|slice| slice.manager() == Slice::CONTROLLER),
    };
    let meaning = if let Some(meaning) = as_written(spot.field, spot).filter(|_| !is_computed) {
        meaning
    } else if spot.address.is_some() {
        in_address(spot.field, spot)
    } else if let Some(field) = spot.field.strip_prefix("metadata.") {
        in_metadata(field)
    } else {
        in_object(spot.field)
    };
    let kind = if is_computed { Kind::Service } else { Kind::Endpoints };
    let is_commanded = spot.origin == Origin::Event && (spot.address.is_none() || !is_computed);
    let commands = is_commanded.then(|| state.cluster.commands_on(&Key::new(kind, &state.namespace, &state.name)));
    let by_command = commands.flatten().map(|commands| format!(" Set by {commands}."));
    let origin = match spot.origin {
        Origin::Assumed => " Made up here: a real cluster would pick its own.",
        Origin::Event => by_command.as_deref().unwrap_or(" Set by the simulation."),
        Origin::Default if spot.field == "ports.protocol" => " TCP is the default.",
        _ => "",
    };
    match spot.address.filter(|address| address.target.is_some()) {
        Some(address) => [address.title(), ": ", meaning, origin].concat(),
        None => [meaning, origin].concat(),
    }
}

/// What the field means in any slice or Endpoints. The functions below say what holds for this one.
fn general(path: &str) -> Option<&'static str> {
    [Kind::EndpointSlice, Kind::Endpoints]
        .into_iter()
        .find_map(|kind| Some(super::fields::find(kind, path).ok()?.1.text))
}

/// What differs where no controller computes the object from pods.
fn as_written(field: &str, spot: &Spot) -> Option<&'static str> {
    Some(match field {
        "kind" => "The kind of object. It is separate from the Service, and does not follow pods.",
        "addresses" if spot.address.is_none() => "The ready addresses, in the order in which they were written.",
        "addresses..." => "The other ready addresses are folded away. Open them with a click.",
        "notReadyAddresses" => "Addresses that were written as not ready. Nothing probes them.",
        "ports" => "The ports of every address above. A Service's ports pair with them by name and protocol.",
        "ports.name" => "The name that a port of the Service must have to pair with this one.",
        "ports.port" => "The port that the addresses listen on. The Service's targetPort is not used.",
        "ports.appProtocol" => "Tells proxies which application protocol this port uses.",
        "zone" => "The zone that was written for it.",
        "conditions.ready" => "Whether it is meant to take new connections. Nothing probes it.",
        "conditions.serving" => "Whether it can answer, even while it terminates.",
        "conditions.terminating" => "Whether it is being deleted.",
        _ => return None,
    })
}

fn in_address(field: &str, spot: &Spot) -> &'static str {
    match field {
        "ip" if spot.is_ready => "An address that is listed as ready.",
        "ip" if spot.endpoint.is_some_and(|endpoint| endpoint.is_terminating()) => "An address that is terminating.",
        "ip" => "An address that is not ready for new connections.",
        "targetRef.kind" => "The kind of object that has this address.",
        "targetRef.name" => "The name of the object that has this address.",
        "targetRef.namespace" => "Its namespace, which for a selected pod is always the Service's.",
        "targetRef.resourceVersion" => {
            "Its version when this was written. Kubernetes 1.23 gives this; later ones do not."
        }
        _ => general(&format!("endpoints.{field}"))
            .unwrap_or("Part of the reference to the object that has this address."),
    }
}

fn in_object(field: &str) -> &'static str {
    match field {
        "kind" => "The kind of object. It is separate from the Service, and changes as pods come and go.",
        "metadata..." => "Labels and other metadata are folded away. Open them with a click.",
        "addresses..." => "The other ready pods are folded away. Open them with a click.",
        "addresses" => "The ready addresses, sorted by IP as text.",
        "notReadyAddresses" => "Pods that match and have an IP but are not ready.",
        "ports" => "The ports of every address above. In Endpoints their order comes from a hash.",
        "ports.name" => "The name of the Service's port that this one comes from.",
        "ports.port" => "The port on the pod: the Service's targetPort, as a number.",
        "ports.appProtocol" => {
            "Tells proxies which application protocol this port uses, copied from the Service's port."
        }
        "separator" => "The next slice begins.",
        _ => general(field).unwrap_or("Part of the List that kubectl wraps around several objects."),
    }
}

fn in_metadata(field: &str) -> &'static str {
    match field.split_once('.').unwrap_or((field, "")) {
        ("name", _) => "The object's name. Endpoints have their Service's; a slice has one of its own.",
        ("namespace", _) => "The object's namespace. It serves only a Service in the same one.",
        ("generation", _) => "Counts changes to the object. It always shows 1 here.",
        ("ownerReferences", _) => "The object that this slice was made for. Deleting that deletes the slice.",
        ("labels", keys::ENDPOINTS_MANAGER | keys::SLICE_MANAGER) => {
            "Who writes this object. Other controllers leave it alone."
        }
        ("labels", keys::SERVICE_NAME) => "The Service that this slice belongs to.",
        ("labels", keys::HEADLESS) => "The Service has no cluster IP, so kube-proxy can ignore this object.",
        ("labels", _) => {
            "Labels are copied from the Service, or from the Endpoints that a slice mirrors, unless written by hand."
        }
        ("annotations", keys::OVER_CAPACITY) => "Addresses past the first 1,000 were left out.",
        ("annotations", keys::TRIGGER_TIME) => "When the change happened that caused the last update.",
        ("annotations", _) => "Free-form notes on this object. A Service's own are not copied.",
        (key, _) => {
            general(&format!("metadata.{key}")).unwrap_or("Part of the object's metadata, which Kubernetes keeps.")
        }
    }
}
