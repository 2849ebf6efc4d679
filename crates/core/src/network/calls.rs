//! The Services that pods evidently call.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::configured::ConfigMaps;
use super::dns::{Basis, lookup};
use super::mentions::{Form, Mention, mentions};
use super::{Client, Sender};
use crate::endpoints::{ServiceState, Services};
use crate::store::Pod;

#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// The first of the pods that share one template.
    pub pod: &'a Pod,
    pub mention: Mention<'a>,
    /// The pasted Service that it means, whether or not the pod's resolver asks the cluster's DNS.
    pub service: Option<&'a ServiceState>,
}

/// Each host that a pod or a template names in an env value, an argument or a ConfigMap, but for those in its
/// `/etc/hosts`.
pub fn calls(services: &Services) -> Vec<Call<'_>> {
    let mut calls = Vec::new();
    let (mut meant, mut config_maps) = (FxHashMap::default(), ConfigMaps::of(&services.cluster.store));
    let pods = services.cluster.store.pods.iter().filter(|pod| !pod.is_finished());
    for pod in pods.unique_by_with_hasher(|pod| Rc::as_ptr(&pod.spec), FxBuildHasher) {
        let client = Client::of_pod(pod);
        let (dns, own_name) = (&pod.spec.dns, pod.own_name());
        let written = pod.spec.containers.iter().chain(&pod.spec.setup).flat_map(mentions);
        for mention in written.chain(config_maps.read_by(pod)) {
            let host = mention.host;
            let is_special = !dns.searches.is_empty() || !dns.aliases.is_empty() || own_name.as_str() == host;
            let own = is_special.then(|| lookup(services, &client, host));
            if own.as_ref().is_some_and(|own| matches!(own.basis, Basis::HostsFile(_))) {
                continue;
            }
            let usual = *meant.entry((client.namespace, host)).or_insert_with(|| match mention.form {
                Form::Host => lookup(services, &Client { sender: Sender::AnyPod, ..client }, host).service,
                Form::Reference => host.parse().ok().and_then(|id| services.with_id(&id)),
            });
            calls.push(Call { pod, mention, service: own.and_then(|own| own.service).or(usual) });
        }
    }
    calls
}
