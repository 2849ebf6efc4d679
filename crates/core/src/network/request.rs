//! A request as a person names it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{BadTarget, Client, Sender, Target, Trace, trace};
use crate::api::Protocol;
use crate::endpoints::Services;
use crate::words::quote;

/// What to follow. Start from `Request::to`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// `HOST:PORT` or a URL.
    pub target: String,
    /// `pod/NAME`; `outside`; or by default `pod`, which is any pod without labels.
    pub from: Option<String>,
    /// Where `pod` runs, or `outside` arrives. The default is the first node.
    pub node: Option<String>,
    /// The default is TCP.
    pub protocol: Option<String>,
    /// The client's. The default is `default`.
    pub namespace: Option<String>,
    /// The default is GET.
    pub method: Option<String>,
    /// Each as `Name: value`.
    pub headers: Vec<String>,
}

impl Request {
    pub fn to(target: impl Into<String>) -> Self {
        Self { target: target.into(), ..Self::default() }
    }
}

impl Request {
    pub(crate) fn follow<'a>(&'a self, services: &'a Services) -> Result<Trace<'a>, String> {
        let word = self.protocol.as_deref().unwrap_or("TCP");
        let protocol = Protocol::parse(&word.to_ascii_uppercase());
        let protocol = protocol.ok_or_else(|| format!("the protocol {} is not TCP, UDP or SCTP", quote(word)))?;
        let mut target = Target::parse(&self.target, protocol, None).map_err(|fault| {
            let advice = match fault {
                BadTarget::NoHost => "is not HOST:PORT or a URL",
                BadTarget::NoPort => "has no port: write HOST:PORT or a URL",
                BadTarget::BadPort => "needs a port from 1 to 65535",
                BadTarget::BareIpv6 => "needs brackets around the address, as in [fd00::1]:80",
            };
            format!("{} {advice}", quote(&self.target))
        })?;
        target.method = self.method.as_deref().map_or(target.method, str::to_ascii_uppercase);
        for line in &self.headers {
            target.add_header(line).ok_or_else(|| format!("the header {} is not NAME: VALUE", quote(line)))?;
        }
        Ok(trace(services, self.client(services)?, &target))
    }

    pub(crate) fn client<'a>(&'a self, services: &'a Services) -> Result<Client<'a>, String> {
        let (store, namespace) = (&services.cluster.store, self.namespace.as_deref().unwrap_or("default"));
        let node = match &self.node {
            Some(name) if !node_names(services).any(|known| known == name) => {
                let known = crate::words::list(node_names(services));
                return Err(format!("there is no node {}; the nodes are {known}", quote(name)));
            }
            Some(name) => name,
            None => node_names(services).next().unwrap_or_default(),
        };
        let from = self.from.as_deref().unwrap_or("pod");
        match from.split_once('/') {
            None if from == "pod" => Ok(Client { sender: Sender::AnyPod, namespace, node }),
            None if from == "outside" => Ok(Client { sender: Sender::Outside, namespace, node }),
            Some(("pod" | "pods" | "po", name)) => {
                // A workload's pods have made-up names, so its own name stands for the first.
                let of_workload = || {
                    let mut here = store.pods.with_system().filter(|pod| pod.namespace().as_str() == namespace);
                    here.find(|pod| pod.object.meta.name.as_str() == name && pod.is_active())
                };
                let pod = store.pods.named(namespace, name).or_else(of_workload);
                pod.map(Client::of_pod)
                    .ok_or_else(|| format!("there is no pod {} in namespace {namespace}", quote(name)))
            }
            _ => Err(format!("the client {} is not pod, pod/NAME or outside", quote(from))),
        }
    }
}

/// Those that pods name come first, since a paste often has pods and not their Nodes.
pub fn node_names(services: &Services) -> impl Iterator<Item = &str> {
    let store = &services.cluster.store;
    let named = store.pods.iter().filter_map(|pod| pod.node.as_ref()).map(|node| node.as_str());
    let unlisted = named.filter(|name| store.node(name).is_none());
    unlisted.chain(store.nodes().iter().map(|node| node.name.as_str())).unique()
}
