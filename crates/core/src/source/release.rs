//! The Kubernetes releases in order, and since when each behaviour holds.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The Kubernetes release to behave as. A later release is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Version {
    #[serde(rename = "1.23")]
    V1_23,
    #[serde(rename = "1.34")]
    V1_34,
    #[default]
    #[serde(rename = "1.37", alias = "default")]
    V1_37,
}

impl Version {
    /// Each release that can be chosen, the oldest first.
    pub const ALL: &[Self] = &[Self::V1_23, Self::V1_34, Self::V1_37];

    /// Such as `1.37`.
    pub fn as_str(self) -> &'static str {
        self.row().0
    }

    /// What a link, a draft or a lesson means if it names no release: the default of the time before 1.37.
    pub fn unrecorded() -> Self {
        Self::V1_34
    }

    /// `1.37, 1.34 or 1.23`.
    pub fn choices() -> String {
        let later: Vec<_> = Self::ALL[1..].iter().rev().map(|version| version.as_str()).collect();
        format!("{} or {}", later.join(", "), Self::ALL[0].as_str())
    }

    pub(crate) fn release(self) -> Release {
        Release(self.row().1)
    }

    pub(crate) fn behaviour(self) -> Behaviour {
        self.release().behaviour()
    }

    fn row(self) -> (&'static str, u8) {
        match self {
            Self::V1_23 => ("1.23", 23),
            Self::V1_34 => ("1.34", 34),
            Self::V1_37 => ("1.37", 37),
        }
    }
}

impl std::str::FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|version| version.as_str() == text.trim_start_matches('v'));
        found.ok_or_else(|| format!("Kubernetes \"{text}\" is not modelled; choose {}", Self::choices()))
    }
}

/// Any release, by its minor number, whether or not it can be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u8);

impl Release {
    /// From the oldest that can be chosen to the newest.
    pub fn all() -> impl Iterator<Item = Self> {
        let minor = |place: usize| Version::ALL[place].release().0;
        (minor(0)..=minor(Version::ALL.len() - 1)).map(Self)
    }

    /// Such as `1.36 and later`, for releases in order and without a gap. `None` if there are none.
    pub fn span(releases: &[Self]) -> Option<String> {
        let (&first, &last) = releases.first().zip(releases.last())?;
        Some(if Some(last) == Self::all().last() {
            format!("{first} and later")
        } else if Some(first) == Self::all().next() {
            format!("{last} and earlier")
        } else if first == last {
            format!("clusters on {first}")
        } else {
            format!("{first} to {last}")
        })
    }
}

impl fmt::Display for Release {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "1.{}", self.0)
    }
}

/// Makes `Behaviour` from a table, so that no behaviour can lack its releases.
macro_rules! behaviours {
    ($($(#[$doc:meta])* $name:ident: $minors:expr,)*) => {
        /// What one release does with its default feature gates. `api/schema.txt` dates the fields.
        #[derive(Clone, Copy)]
        pub struct Behaviour {
            pub release: Release,
            $($(#[$doc])* pub $name: bool,)*
        }

        impl Release {
            pub fn behaviour(self) -> Behaviour {
                Behaviour { release: self, $($name: ($minors).contains(&self.0),)* }
            }
        }
    };
}

// `36..` holds from 1.36 on, and `..24` before 1.24.
behaviours! {
    has_sidecars: 29..,
    has_start_ordinal: 27..,
    has_traffic_distribution: 31..,
    has_pod_resources: 34..,
    has_pod_os: 24..,
    /// A variable may take `status.hostIPs`.
    has_host_ips: 29..,
    /// 1.34 knows the fields of this and the next three, but drops them unless a feature gate is on.
    has_env_files: 35..,
    has_image_volumes: 35..,
    has_hostname_override: 35..,
    has_restart_rules: 35..,
    restarts_all_containers: 36..,
    /// 1.23 drops this field and the next in the same way.
    has_probe_grace_period: 25..,
    has_proc_mount: 33..,
    /// A Service's name may start with a digit.
    relaxes_service_names: 36..,
    /// Leading zeros, IPv4 written as IPv6, and a range with bits set beyond its prefix.
    refuses_sloppy_addresses: 36..,
    warns_of_sloppy_addresses: 33..,
    /// Those that a Service's type has no use for.
    warns_of_ignored_fields: 34..,
    deprecates_prefer_close: 35..,
    deprecates_external_ips: 36..,
    deprecates_endpoints: 33..,
    resource_version_in_target_ref: ..24,
    labels_managed_endpoints: 33..,
    /// A finished pod stays listed unless its restart policy says that it is done for good.
    lists_finished_pods: ..25,
    selects_for_external_name: ..27,
    has_list_self_link: ..24,
    labels_pod_index: 28..,
    /// A slip in a StatefulSet's template or claims has the StatefulSet refused, and not only its pods.
    checks_stateful_template: 34..,
    /// The values in `matchExpressions` must be label values, and a spread constraint's selector is checked at all.
    checks_selector_values: 26..,
    /// A pod may have 32 search domains, not 6.
    allows_more_dns_searches: 26..,
    /// A search domain may hold underscores.
    relaxes_dns_searches: 33..,
    /// A `hostNetwork` pod may not set `net.*` sysctls.
    guards_host_sysctls: 29..,
    /// A Deployment cuts its name short where the hash would not fit after it.
    shortens_replica_set_names: 34..,
    prefixes_job_labels: 27..,
    gives_hints: 24..,
    /// A variable's name may be any printable ASCII but `=`.
    relaxes_env_names: 32..,
    knows_topology_mode: 27..,
    /// The Endpoints controller lets an annotation outrank `publishNotReadyAddresses`.
    reads_tolerate_unready: ..24,
    wants_canonical_slice_ipv6: 33..,
    allows_mixed_balancer_protocols: 24..,
    /// Hand-written subsets are regrouped by port, as computed ones are.
    repacks_before_mirroring: 26..,
    /// `externalTrafficPolicy` is allowed on a ClusterIP Service that has `externalIPs`.
    has_policy_for_external_ips: 29..,
    /// With no ready endpoint, kube-proxy falls back on terminating ones that still serve.
    routes_to_terminating: 26..,
    /// A load balancer's address gets `ipMode: VIP` by default.
    reports_ip_mode: 30..,
    names_namespace_on_delete: 34..,
    /// kubectl itself refuses an unknown field, and reads the file no further.
    stops_at_unknown_field: ..25,
    prints_kyaml: 35..,
}
