//! The table of the kinds that are modelled.

/// One row a kind: its name, its `apiVersion`, its plural, and the short names that kubectl takes.
macro_rules! kinds {
    ($($kind:ident $api_version:literal $plural:literal $short:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => stringify!($kind),)*
                }
            }

            pub fn api_version(self) -> &'static str {
                match self {
                    $(Self::$kind => $api_version,)*
                }
            }

            pub fn plural(self) -> &'static str {
                match self {
                    $(Self::$kind => $plural,)*
                }
            }

            pub fn short_names(self) -> &'static [&'static str] {
                match self {
                    $(Self::$kind => &$short,)*
                }
            }
        }
    };
}

kinds! {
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

impl Kind {
    pub const ROUTES: [Self; 5] = [Self::HTTPRoute, Self::GRPCRoute, Self::TLSRoute, Self::TCPRoute, Self::UDPRoute];
    /// Those whose rules send requests to Services.
    pub const ROUTERS: [Self; 6] =
        [Self::Ingress, Self::HTTPRoute, Self::GRPCRoute, Self::TLSRoute, Self::TCPRoute, Self::UDPRoute];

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
        !matches!(self, Self::Node | Self::Namespace | Self::IngressClass | Self::GatewayClass)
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
