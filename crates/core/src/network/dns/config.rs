//! A client's `/etc/resolv.conf`, as the kubelet writes it.

use std::net::IpAddr;

use itertools::Itertools;

use super::zone::DOMAIN;
use crate::api::{DnsPolicy, PodDns, ip};
use crate::endpoints::Services;
use crate::network::Client;
use crate::source::{Span, Text};
use crate::store::system::{CLUSTER_DNS_IP, DNS_NAMESPACE, DNS_SERVICE};

/// Who is asked, with the line that makes it so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Server {
    Cluster,
    /// The node's resolver, since `hostNetwork` overrides `ClusterFirst`.
    HostNetwork(Option<Span>),
    /// The node's resolver, by `dnsPolicy: Default`.
    Node(Option<Span>),
    /// A server on the internet, from `dnsConfig`.
    Public(Option<Span>),
    /// A private address from `dnsConfig`, which may or may not serve the cluster's names.
    Private(Option<Span>),
    /// That of a machine outside the cluster.
    Outside,
}

/// What a node or an outside machine has in its own file is not known, and is left out.
pub struct ResolvConf {
    pub server: Server,
    pub nameservers: Vec<Text>,
    pub searches: Vec<Text>,
    /// Each with its value, which may be empty.
    pub options: Vec<(Text, Text)>,
}

impl ResolvConf {
    pub fn of(services: &Services, client: &Client) -> Self {
        let unset = PodDns::default();
        let dns = client.pod().map_or(&unset, |pod| &pod.spec.dns);
        let host_network = client.pod().map(|pod| pod.spec.uses_host_network).unwrap_or_default();
        let cluster_dns = cluster_dns_ip(services);
        let server = match *dns.policy {
            _ if client.is_outside() => Server::Outside,
            _ if client.host().is_some() => Server::Node(None),
            DnsPolicy::ClusterFirst if *host_network => Server::HostNetwork(host_network.span()),
            DnsPolicy::ClusterFirst | DnsPolicy::ClusterFirstWithHostNet => Server::Cluster,
            DnsPolicy::Default => Server::Node(dns.policy.span()),
            DnsPolicy::None => match dns.nameservers.first() {
                Some(first) if first.as_str() == cluster_dns => Server::Cluster,
                Some(first) if is_public(first) => Server::Public(first.span()),
                first => Server::Private(first.and_then(|first| first.span())),
            },
        };
        let (mut nameservers, mut searches, mut options) = (Vec::new(), Vec::new(), Vec::new());
        if server == Server::Cluster && *dns.policy != DnsPolicy::None {
            nameservers.push(cluster_dns.into());
            searches.extend([format!("{}.svc.{DOMAIN}", client.namespace), format!("svc.{DOMAIN}")].map(Text::from));
            searches.push(DOMAIN.into());
            if dns.options.iter().all(|(name, _)| name.as_str() != "ndots") {
                options.push(("ndots".into(), "5".into()));
            }
        }
        nameservers.extend(dns.nameservers.iter().map(|server| server.value.clone()));
        searches.extend(dns.searches.iter().map(|domain| domain.value.clone()));
        options.extend(dns.options.iter().map(|(name, value)| (name.value.clone(), value.clone())));
        Self {
            server,
            nameservers: nameservers.into_iter().unique().take(3).collect(),
            searches: searches.into_iter().unique().collect(),
            options,
        }
    }

    /// The full names that are tried for `name`, in order.
    pub fn candidates(&self, name: &str) -> Vec<String> {
        if let Some(absolute) = name.strip_suffix('.') {
            return vec![absolute.into()];
        }
        let ndots = self.options.iter().rfind(|(option, _)| option == "ndots");
        let ndots = ndots.and_then(|(_, value)| value.parse().ok()).unwrap_or(1);
        let searched = self.searches.iter().map(|domain| format!("{name}.{domain}").trim_end_matches('.').into());
        let mut names: Vec<String> = searched.collect();
        names.insert(if name.matches('.').count() >= ndots { 0 } else { names.len() }, name.into());
        names
    }
}

fn cluster_dns_ip(services: &Services) -> &str {
    let pasted = services.get(DNS_NAMESPACE, DNS_SERVICE).and_then(|state| state.spec()?.cluster_ips.first());
    pasted.map_or(CLUSTER_DNS_IP, |ip| ip)
}

fn is_public(address: &str) -> bool {
    match ip::parse(address) {
        Some(IpAddr::V4(ip)) => {
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            !(ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_shared)
        }
        Some(IpAddr::V6(ip)) => ip.segments()[0] & 0xe000 == 0x2000,
        None => false,
    }
}
