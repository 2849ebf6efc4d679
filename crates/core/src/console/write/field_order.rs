//! In JSON and KYAML, kubectl prints a generated object's fields in the order of their type and not by name.

/// Every field that a generator sets. No two types order a pair of them differently.
const ORDER: &str = "kind apiVersion metadata spec status name namespace labels annotations image command args \
    protocol port targetPort nodePort replicas ports env resources imagePullPolicy selector template strategy \
    clusterIP type externalIPs sessionAffinity loadBalancerIP externalName containers restartPolicy dnsPolicy \
    ingressClassName defaultBackend tls rules path pathType backend";

pub fn rank(parent: &str, key: &str) -> Option<usize> {
    match parent {
        "labels" | "annotations" | "matchLabels" | "selector" => None,
        _ => Some(ORDER.split(' ').position(|known| known == key).unwrap_or(usize::MAX)),
    }
}
