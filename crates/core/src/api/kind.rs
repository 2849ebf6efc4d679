//! The table of kinds.

use crate::words::is_near;
use crate::yaml::Node;

/// One row a kind: its name, its `apiVersion`, its plural, and the short names that kubectl takes.
macro_rules! kinds {
    ($($list:ident: { $($kind:ident $api_version:literal $plural:literal $short:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($($kind,)*)*
        }

        impl Kind {
            $(pub const $list: &[Self] = &[$(Self::$kind,)*];)*

            pub fn name(self) -> &'static str {
                match self { $($(Self::$kind => stringify!($kind),)*)* }
            }

            pub fn api_version(self) -> &'static str {
                match self { $($(Self::$kind => $api_version,)*)* }
            }

            pub fn plural(self) -> &'static str {
                match self { $($(Self::$kind => $plural,)*)* }
            }

            pub fn short_names(self) -> &'static [&'static str] {
                match self { $($(Self::$kind => &$short,)*)* }
            }
        }
    };
}

kinds! {
    // Those that are modelled: findings and the picture are about these.
    ALL: {
        Service "v1" "services" ["svc"],
        Endpoints "v1" "endpoints" ["ep"],
        EndpointSlice "discovery.k8s.io/v1" "endpointslices" [],
        Pod "v1" "pods" ["po"],
        Node "v1" "nodes" ["no"],
        Deployment "apps/v1" "deployments" ["deploy"],
        StatefulSet "apps/v1" "statefulsets" ["sts"],
        DaemonSet "apps/v1" "daemonsets" ["ds"],
        ReplicaSet "apps/v1" "replicasets" ["rs"],
        ReplicationController "v1" "replicationcontrollers" ["rc"],
        Job "batch/v1" "jobs" [],
        Namespace "v1" "namespaces" ["ns"],
        NetworkPolicy "networking.k8s.io/v1" "networkpolicies" ["netpol"],
        Ingress "networking.k8s.io/v1" "ingresses" ["ing"],
        IngressClass "networking.k8s.io/v1" "ingressclasses" [],
        GatewayClass "gateway.networking.k8s.io/v1" "gatewayclasses" ["gc"],
        Gateway "gateway.networking.k8s.io/v1" "gateways" ["gtw"],
        ListenerSet "gateway.networking.k8s.io/v1" "listenersets" ["lset"],
        ReferenceGrant "gateway.networking.k8s.io/v1" "referencegrants" ["refgrant"],
        HTTPRoute "gateway.networking.k8s.io/v1" "httproutes" [],
        GRPCRoute "gateway.networking.k8s.io/v1" "grpcroutes" [],
        TLSRoute "gateway.networking.k8s.io/v1" "tlsroutes" [],
        TCPRoute "gateway.networking.k8s.io/v1" "tcproutes" [],
        UDPRoute "gateway.networking.k8s.io/v1" "udproutes" [],
    }
    // Those that the store only keeps. Pods read the first two.
    KEPT: {
        ConfigMap "v1" "configmaps" ["cm"],
        Secret "v1" "secrets" [],
        ServiceAccount "v1" "serviceaccounts" ["sa"],
        PersistentVolumeClaim "v1" "persistentvolumeclaims" ["pvc"],
        PersistentVolume "v1" "persistentvolumes" ["pv"],
        ResourceQuota "v1" "resourcequotas" ["quota"],
        LimitRange "v1" "limitranges" ["limits"],
        PodTemplate "v1" "podtemplates" [],
        StorageClass "storage.k8s.io/v1" "storageclasses" ["sc"],
        CronJob "batch/v1" "cronjobs" ["cj"],
        HorizontalPodAutoscaler "autoscaling/v2" "horizontalpodautoscalers" ["hpa"],
        PodDisruptionBudget "policy/v1" "poddisruptionbudgets" ["pdb"],
        Role "rbac.authorization.k8s.io/v1" "roles" [],
        RoleBinding "rbac.authorization.k8s.io/v1" "rolebindings" [],
        ClusterRole "rbac.authorization.k8s.io/v1" "clusterroles" [],
        ClusterRoleBinding "rbac.authorization.k8s.io/v1" "clusterrolebindings" [],
        CustomResourceDefinition "apiextensions.k8s.io/v1" "customresourcedefinitions" ["crd", "crds"],
        PriorityClass "scheduling.k8s.io/v1" "priorityclasses" ["pc"],
        RuntimeClass "node.k8s.io/v1" "runtimeclasses" [],
        Lease "coordination.k8s.io/v1" "leases" [],
        APIService "apiregistration.k8s.io/v1" "apiservices" [],
        CertificateSigningRequest "certificates.k8s.io/v1" "certificatesigningrequests" ["csr"],
        MutatingWebhookConfiguration "admissionregistration.k8s.io/v1" "mutatingwebhookconfigurations" [],
        ValidatingWebhookConfiguration "admissionregistration.k8s.io/v1" "validatingwebhookconfigurations" [],
    }
    // Any other kind, with a namespace or without. Its name is part of the object's key: see `kept::key_name`.
    CUSTOM: {
        Custom "" "" [],
        ClusterCustom "" "" [],
    }
}

impl Kind {
    pub const ROUTES: [Self; 5] = [Self::HTTPRoute, Self::GRPCRoute, Self::TLSRoute, Self::TCPRoute, Self::UDPRoute];
    /// Those whose rules send requests to Services.
    pub const ROUTERS: [Self; 6] =
        [Self::Ingress, Self::HTTPRoute, Self::GRPCRoute, Self::TLSRoute, Self::TCPRoute, Self::UDPRoute];

    /// Those that a cluster serves under a name of their own.
    pub fn served() -> impl Iterator<Item = Self> {
        Self::ALL.iter().chain(Self::KEPT).copied()
    }

    /// The kind under which the store holds an object with this header. `None` if a cluster would refuse the header.
    pub fn of(root: &Node) -> Option<Self> {
        let (name, api_version) = (root.get("kind").str(), root.get("apiVersion").str());
        if let Some(kind) = Self::served().find(|kind| kind.name() == name && kind.is_served_as(api_version)) {
            return Some(kind);
        }
        let group = api_version.split_once('/').map_or("", |(group, _)| group);
        let is_slip = group.ends_with(".k8s.io") && Self::served().any(|kind| is_near(name, kind.name()));
        let is_custom = group.contains('.') && !is_slip && name.starts_with(|c: char| c.is_ascii_alphabetic());
        // Its definition is seldom at hand, so its name has to tell.
        let is_cluster_wide = name.contains("Clusterwide") || name.starts_with("Cluster") && name != "Cluster";
        is_custom.then_some(if is_cluster_wide { Self::ClusterCustom } else { Self::Custom })
    }

    pub fn is_kept(self) -> bool {
        self >= Self::KEPT[0]
    }

    pub fn is_custom(self) -> bool {
        Self::CUSTOM.contains(&self)
    }

    /// Among those that are modelled.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// As kubectl takes and prints it: `svc`, `Pod` or `deployments.apps`.
    pub fn called(resource: &str) -> Option<Self> {
        let word = resource.split('.').next()?.to_ascii_lowercase();
        let is_called = |kind: &Self| {
            kind.name().eq_ignore_ascii_case(&word) || kind.plural() == word || kind.short_names().contains(&&*word)
        };
        Self::ALL.iter().copied().find(is_called)
    }

    /// Whether a cluster takes the kind under this `apiVersion`.
    pub fn is_served_as(self, api_version: &str) -> bool {
        if self == Self::HorizontalPodAutoscaler && api_version == "autoscaling/v1" {
            return true;
        }
        // Which of these a cluster serves depends on the definitions that it has installed.
        let older: &[&str] = match self {
            Self::GatewayClass | Self::Gateway | Self::HTTPRoute | Self::ReferenceGrant => &["v1beta1"],
            Self::TCPRoute | Self::UDPRoute => &["v1alpha2"],
            Self::TLSRoute => &["v1alpha2", "v1alpha3"],
            _ => &[],
        };
        api_version == self.api_version()
            || api_version
                .split_once('/')
                .is_some_and(|(group, version)| group == self.group() && older.contains(&version))
    }

    /// Empty for the core group.
    pub fn group(self) -> &'static str {
        self.api_version().split_once('/').map_or("", |(group, _)| group)
    }

    pub fn is_gateway_api(self) -> bool {
        self.group() == super::gateway::GROUP
    }

    pub fn is_router(self) -> bool {
        Self::ROUTERS.contains(&self)
    }

    pub fn is_namespaced(self) -> bool {
        !matches!(
            self,
            Self::Node
                | Self::Namespace
                | Self::IngressClass
                | Self::GatewayClass
                | Self::PersistentVolume
                | Self::StorageClass
                | Self::ClusterRole
                | Self::ClusterRoleBinding
                | Self::CustomResourceDefinition
                | Self::PriorityClass
                | Self::RuntimeClass
                | Self::APIService
                | Self::CertificateSigningRequest
                | Self::MutatingWebhookConfiguration
                | Self::ValidatingWebhookConfiguration
                | Self::ClusterCustom
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_schema() {
        for kind in Kind::ALL {
            let shape = crate::api::schema::root(kind.name()).unwrap();
            assert!(shape.field("metadata").is_some(), "schema.txt has no line for {}", kind.name());
        }
    }
}
