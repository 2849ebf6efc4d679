//! Where the API server names a field by its inner name, or by a neighbour, a finding names what was written.

/// A part of the API server's path, and a part of the finding's.
const WRITTEN_AS: &[(&str, &str)] = &[
    ("persistentDisk.pdName", "gcePersistentDisk.pdName"),
    ("downwardAPI.fieldRef.fieldPath", "].fieldRef.fieldPath"),
    ("downwardAPI.resourceFieldRef.containerName", "].resourceFieldRef.containerName"),
    ("downwardAPI.resourceFieldRef.resource", "].resourceFieldRef.resource"),
    ("spec.LoadBalancerSourceRanges[0]", "spec.loadBalancerSourceRanges[0]"),
    ("projected.path", "serviceAccountToken.path"),
    ("spec.resources[storage]", "spec.resources.requests.storage"),
    ("spec.template.spec.volumes[0].name", "spec.volumeClaimTemplates[0].metadata.name"),
    ("tolerations[0].operator", "tolerations[0].value"),
    ("Execution[0].namespace", "Execution[0].namespaces[0]"),
    ("whenUnsatisfiable}", "topologySpreadConstraints[1].topologyKey"),
    ("securityContext.shareProcessNamespace", "spec.shareProcessNamespace"),
    ("annotations.kubernetes.io/ingress.class", "metadata.annotations.kubernetes.io/ingress.class"),
    // A Job's name is refused as the label that it becomes.
    ("metadata.labels", "metadata.name"),
    ("spec.template.labels", "metadata.name"),
    ("spec.hostAliases.hostnames", "spec.hostAliases[0].hostnames[0]"),
];

pub fn is_written_as(recorded: &str, computed: &str) -> bool {
    // It puts a map's key in brackets.
    let dotted =
        recorded.strip_suffix(']').and_then(|path| path.rsplit_once('[')).map(|(map, key)| format!("{map}.{key}"));
    dotted.is_some_and(|dotted| dotted == computed)
        || WRITTEN_AS.iter().any(|(inner, written)| recorded.ends_with(inner) && computed.ends_with(written))
}
