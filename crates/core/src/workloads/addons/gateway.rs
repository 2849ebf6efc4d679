//! A Gateway controller. Like most, it runs a proxy beside each Gateway, behind a LoadBalancer Service.

use std::rc::Rc;

use itertools::Itertools;

use super::Addon;
use crate::api::controllers::GATEWAY_LABELS;
use crate::api::gateway::Gateway;
use crate::api::{Body, Kind};
use crate::source::{Field, Origin};
use crate::store::Key;
use crate::words::nearest;
use crate::workloads::Cluster;

/// Leaves room for `-gateway` in a Service's name.
const LONGEST_STEM: usize = 50;

impl Cluster {
    pub(super) fn program_gateway(&mut self, key: &Key) {
        let proxy = Key::new(Kind::Service, &key.namespace, &proxy_name(&key.name));
        if self.store.object(&proxy).is_some_and(|service| service.is_system) {
            self.addons.leases.end(&proxy);
        }
        self.uninstall(key);
        let Some(object) = self.store.object(key).cloned() else { return };
        let mut gateway = Gateway::decode(&object.root);
        let class = gateway.class.as_ref().filter(|class| self.runs(Addon::Gateway) && !self.is_misspelt(class));
        // A Gateway that was pasted with its status has a controller already.
        if let Some(class) = class.filter(|_| object.root.get("status").is_null()) {
            self.install(&Key::new(Kind::GatewayClass, "", class), &class_manifest(class));
            self.install(key, &proxy_manifests(key, &gateway));
            let is_made = self.store.object(&proxy).is_some_and(|service| service.is_system);
            let address = is_made.then(|| self.give_addresses(&proxy)).flatten();
            let address = address.filter(|_| gateway.addresses.is_empty());
            gateway.addresses.extend(address.map(|address| Field::new(address, Origin::Assumed)));
        }
        self.store.amend(key, |object| object.body = Body::Gateway(Rc::new(gateway)));
    }

    /// The add-on stands in for any controller, so it takes any class but a slip for one that is there.
    fn is_misspelt(&self, class: &str) -> bool {
        let known = self.store.all_in(Kind::GatewayClass, "").map(|class| class.meta.name.as_str());
        self.store.object(&Key::new(Kind::GatewayClass, "", class)).is_none() && nearest(class, known).is_some()
    }
}

fn proxy_name(gateway: &str) -> String {
    format!("{}-gateway", gateway[..gateway.floor_char_boundary(LONGEST_STEM)].replace('.', "-"))
}

fn class_manifest(name: &str) -> String {
    format!(
        "- {{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {{name: {name:?}}}, \
         spec: {{controllerName: example.test/gateway-controller}}}}"
    )
}

fn proxy_manifests(key: &Key, gateway: &Gateway) -> String {
    let open = gateway.listeners.iter().map(|listener| (*listener.port, listener.protocol.transport())).unique();
    let (service_ports, container_ports): (Vec<_>, Vec<_>) = open
        .map(|(port, protocol)| {
            let name = format!("{protocol}-{port}").to_lowercase();
            (
                format!("{{name: {name}, port: {port}, protocol: {protocol}}}"),
                format!("{{containerPort: {port}, protocol: {protocol}}}"),
            )
        })
        .unzip();
    let (service_ports, container_ports) = (service_ports.join(", "), container_ports.join(", "));
    let labels = format!("{{{}: '{}'}}", GATEWAY_LABELS[0], key.name);
    let metadata = format!("{{name: '{}', namespace: '{}', labels: {labels}}}", proxy_name(&key.name), key.namespace);
    let asked = gateway.addresses.first().map(|address| format!(", loadBalancerIP: {:?}", address.as_str()));
    let asked = asked.unwrap_or_default();
    format!(
        "
- apiVersion: v1
  kind: Service
  metadata: {metadata}
  spec: {{type: LoadBalancer, selector: {labels}, ports: [{service_ports}]{asked}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {metadata}
  spec:
    selector: {{matchLabels: {labels}}}
    template:
      metadata: {{labels: {labels}}}
      spec: {{containers: [{{name: proxy, image: example.test/gateway-proxy, ports: [{container_ports}]}}]}}
"
    )
}
