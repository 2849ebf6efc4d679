//! The ways into a cluster that read a request's host, and the pods that carry the requests of each.

use itertools::Itertools;

use crate::api::controllers::{CONTROLLERS, Controller, GATEWAY_LABELS, names_controller};
use crate::api::gateway::ParentRef;
use crate::api::{Body, Kind, Object};
use crate::source::{Field, Text};
use crate::store::{Key, Pod, Store};
use crate::words::nearest;

/// Each has an address of its own, and knows only its own rules.
#[derive(Clone, Copy)]
pub enum Entrance<'a> {
    /// The controller of the Ingresses of one class, or of those that name none.
    Class(Option<&'a Field<Text>>),
    /// A Gateway, or a ListenerSet whose Gateway is not in the text.
    Gateway(&'a Object),
    /// A parent that is not in the text. `None` where the route is pasted without its `parentRefs`.
    NotShown(Option<&'a ParentRef>),
}

impl<'a> Entrance<'a> {
    /// `default` is the cluster's default class.
    pub fn of_ingress(ingress: &'a Object, default: Option<&'a Object>) -> Self {
        let Body::Ingress(spec) = &ingress.body else { return Self::Class(None) };
        Self::Class(spec.class.as_ref().or(default.map(|class| &class.meta.name)))
    }

    pub fn is_gateway(self) -> bool {
        !matches!(self, Self::Class(_))
    }

    pub fn gateway(self) -> Option<&'a Object> {
        if let Self::Gateway(gateway) = self { Some(gateway) } else { None }
    }

    /// Its class, by kind and name.
    pub fn class(self) -> Option<(Kind, &'a Field<Text>)> {
        match self {
            Self::Class(name) => Some((Kind::IngressClass, name?)),
            Self::Gateway(gateway) => Some((Kind::GatewayClass, gateway.gateway()?.class.as_ref()?)),
            Self::NotShown(_) => None,
        }
    }

    /// The class in the text whose name is all but that of its own, which is not there.
    pub fn meant_class(self, store: &'a Store) -> Option<&'a str> {
        let (kind, name) = self.class().filter(|(kind, name)| store.object(&Key::new(*kind, "", name)).is_none())?;
        nearest(name, store.all_in(kind, "").map(|class| class.meta.name.as_str()))
    }

    /// Whether this controller's pod carries its requests. `None` if nothing shows whose they are.
    pub fn is_carried_by(self, store: &Store, pod: &Pod) -> Option<bool> {
        if let Some(name) = GATEWAY_LABELS.iter().find_map(|key| pod.labels.value(key)) {
            return Some(match self {
                Self::Class(_) => false,
                Self::Gateway(gateway) => gateway.meta.name.as_str() == name && is_made_for(pod, gateway),
                Self::NotShown(parent) => parent?.name.as_str() == name,
            });
        }
        let Some((kind, name)) = self.class() else { return (!self.is_gateway()).then_some(true) };
        if let Some(flagged) = class_flag(pod).filter(|_| kind == Kind::IngressClass) {
            return Some(flagged == name.as_str());
        }
        let is_its = |known: &&Controller| match store.object(&Key::new(kind, "", name)).map(|class| &class.body) {
            Some(Body::Class(class)) => known.class_controllers.contains(&class.controller.as_str()),
            _ => {
                let has_such_classes = kind == Kind::IngressClass || known.serves_gateways();
                has_such_classes && known.classes.contains(&name.as_str())
            }
        };
        let runs = |known: &Controller| {
            pod.labels.iter().any(|label| known.pod_marks.iter().any(|mark| label.value.contains(mark)))
        };
        match CONTROLLERS.iter().filter(is_its).collect_vec()[..] {
            // The add-on is known to serve only its own class.
            [] if self.is_gateway() || pod.object.is_system => Some(false),
            [] => None,
            ref known => Some(known.iter().copied().any(runs)),
        }
    }

    /// A pod that carries its requests, if the text shows which do.
    pub fn carrier(self, store: &'a Store, controllers: &[&'a Pod]) -> Option<&'a Pod> {
        let own = controllers.iter().filter(|pod| self.is_carried_by(store, pod) == Some(true));
        // Any controller may serve an Ingress without a class.
        let is_open = matches!(self, Self::Class(None)) && !own.clone().map(|pod| pod.namespace().as_str()).all_equal();
        own.copied().next().filter(|_| !is_open)
    }
}

/// Gateway API's pods stand beside their Gateway, and Envoy Gateway's name its namespace.
fn is_made_for(pod: &Pod, gateway: &Object) -> bool {
    let named = pod.labels.value("gateway.envoyproxy.io/owning-gateway-namespace");
    named.unwrap_or(pod.namespace()) == gateway.meta.namespace.as_str()
}

fn class_flag(pod: &Pod) -> Option<&str> {
    let containers = pod.object.pod_root().at("spec.containers").items();
    let mut words = containers.iter().flat_map(|container| container.get("args").items());
    words.find_map(|word| word.str().trim_start_matches('-').strip_prefix("ingress-class="))
}

/// Whether a name is that of something that stands beside a controller, and carries no requests.
pub fn is_helper(name: &str) -> bool {
    ["admission", "metrics", "default", "dashboard", "backend"].iter().any(|word| name.contains(word))
}

/// Whether the pod carries the requests of some entrance.
pub fn is_controller(pod: &Pod) -> bool {
    let is_marked =
        pod.labels.iter().any(|label| names_controller(&label.value) || GATEWAY_LABELS.contains(&label.key.as_str()));
    is_marked && pod.object.kind != Kind::Job && !pod.labels.value("app.kubernetes.io/component").is_some_and(is_helper)
}

/// One pod of each controller.
pub fn controllers(store: &Store) -> Vec<&Pod> {
    let pods = store.pods.with_system().filter(|pod| !pod.is_finished());
    pods.unique_by(|pod| std::rc::Rc::as_ptr(&pod.object)).filter(|pod| is_controller(pod)).collect()
}
