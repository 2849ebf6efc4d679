//! What a name resolves to, as CoreDNS answers and a pod's resolver asks.

mod config;
mod zone;

pub use config::{ResolvConf, Server};
pub use zone::{Answer, DOMAIN, Meaning, Record, RecordType, ServiceName, reverse};

use super::Client;
use crate::api::ip;
use crate::endpoints::{ServiceState, Services};
use crate::source::{Span, Text};
use crate::store::Pod;
use crate::store::system::{DNS_NAMESPACE, DNS_SERVICE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resolved {
    /// To `addresses`.
    Found,
    /// The client gets "no such host".
    Missing,
    /// The name, or the end of its aliases, is outside the cluster.
    Outside,
    /// The text cannot tell.
    Unknown,
}

pub struct Lookup<'a> {
    /// As the client wrote it.
    pub host: String,
    pub resolved: Resolved,
    /// IPv4 first.
    pub addresses: Vec<Text>,
    /// The Service whose name it is, after any aliases.
    pub service: Option<&'a ServiceState>,
    /// Whether a query goes to the cluster's DNS, which a policy can stop.
    pub asks_cluster_dns: bool,
    /// The cluster lacks the name, and it is unknown only because the wider world may have it.
    pub may_be_outside: bool,
    pub basis: Basis<'a>,
}

/// What decided a lookup.
pub enum Basis<'a> {
    /// The host is an address already.
    Literal,
    /// The client's `/etc/hosts`: an entry of `hostAliases`, or else `localhost` or the pod's own name.
    HostsFile(Option<Span>),
    /// The answer that ended the search, or the most telling of those that failed.
    Cluster(Answer<'a>),
    /// Another server than the cluster's is asked.
    Elsewhere(Server),
}

/// Whether the cluster's DNS is known to have no server to answer a query.
pub fn is_down(services: &Services) -> bool {
    let Some(state) = services.get(DNS_NAMESPACE, DNS_SERVICE) else { return services.cluster.store.has_system_dns };
    let is_known = state.is_system() || state.is_observed() || !state.selected().is_empty();
    is_known && super::ready_count(state) == 0
}

/// What a client's program gets for a host name.
pub fn lookup<'a>(services: &'a Services, client: &Client<'a>, host: &str) -> Lookup<'a> {
    let known = ip::parse(host).map(|ip| (Basis::Literal, vec![ip.to_string().into()]));
    if let Some((basis, addresses)) = known.or_else(|| in_hosts_file(client, host)) {
        let resolved = Resolved::Found;
        return Lookup {
            host: host.into(),
            resolved,
            addresses,
            service: None,
            asks_cluster_dns: false,
            may_be_outside: false,
            basis,
        };
    }
    let found = search(services, client, host, &[RecordType::A, RecordType::Aaaa]);
    let may_be_outside = found.resolved == Resolved::Missing && is_ambiguous(services, host);
    Lookup { resolved: if may_be_outside { Resolved::Unknown } else { found.resolved }, may_be_outside, ..found }
}

/// What a client's resolver gets for one type of record. Like `nslookup`, it does not read `/etc/hosts`.
pub fn query<'a>(services: &'a Services, client: &Client, name: &str, wanted: RecordType) -> Lookup<'a> {
    search(services, client, name, &[wanted])
}

/// What a pod calls itself.
pub fn short_name(pod: &Pod) -> &str {
    let of_node = pod.node.as_ref().filter(|_| *pod.spec.uses_host_network);
    of_node.unwrap_or(pod.own_name())
}

/// The kubelet writes it into the pod's `/etc/hosts`, so it resolves there even while the pod is not ready.
pub fn full_name(pod: &Pod) -> Option<String> {
    let subdomain =
        pod.subdomain.as_ref().filter(|_| !*pod.spec.uses_host_network && pod.spec.hostname_override.is_none())?;
    Some(format!("{}.{subdomain}.{}.svc.{DOMAIN}", short_name(pod), pod.namespace()))
}

fn in_hosts_file<'a>(client: &Client, host: &str) -> Option<(Basis<'a>, Vec<Text>)> {
    if host.eq_ignore_ascii_case("localhost") {
        return Some((Basis::HostsFile(None), vec!["127.0.0.1".into()]));
    }
    let pod = client.pod()?;
    let is_own = short_name(pod).eq_ignore_ascii_case(host)
        || full_name(pod).is_some_and(|name| name.eq_ignore_ascii_case(host));
    if is_own && !*pod.spec.uses_host_network && !pod.ips.is_empty() {
        return Some((Basis::HostsFile(None), pod.ips.iter().map(|ip| ip.value.clone()).collect()));
    }
    let (name, ip) = pod.spec.dns.aliases.iter().find(|(name, _)| name.eq_ignore_ascii_case(host))?;
    Some((Basis::HostsFile(name.span()), vec![ip.clone()]))
}

fn search<'a>(services: &'a Services, client: &Client, host: &str, types: &[RecordType]) -> Lookup<'a> {
    let config = ResolvConf::of(services, client);
    let is_foreign = looks_foreign(services, &host.to_ascii_lowercase());
    if config.server != Server::Cluster {
        let resolved = match config.server {
            _ if is_foreign => Resolved::Outside,
            Server::Private(_) => Resolved::Unknown,
            _ => Resolved::Missing,
        };
        let (host, basis) = (host.into(), Basis::Elsewhere(config.server));
        return Lookup {
            host,
            resolved,
            addresses: Vec::new(),
            service: None,
            asks_cluster_dns: false,
            may_be_outside: false,
            basis,
        };
    }
    let ask = |name: &String| {
        let mut answer = zone::ask(services, name, types[0]);
        for &wanted in &types[1..] {
            answer.records.extend(zone::ask(services, name, wanted).records);
        }
        answer
    };
    let answers = config.candidates(host).iter().map(ask).collect::<Vec<_>>();
    let answer = answers.into_iter().min_by_key(|answer| rank(services, answer, host, is_foreign));
    let answer = answer.expect("the name itself is always a candidate");
    let address = |record: &Record| if let Record::Address(ip) = record { Some(ip.clone()) } else { None };
    Lookup {
        host: host.into(),
        resolved: outcome(services, &answer, is_foreign),
        addresses: answer.records.iter().filter_map(address).collect(),
        service: answer.service,
        asks_cluster_dns: true,
        may_be_outside: false,
        basis: Basis::Cluster(answer),
    }
}

/// The first answer with records wins. Among failures, that which is nearest to what the client meant does.
fn rank(services: &Services, answer: &Answer, host: &str, is_foreign: bool) -> u8 {
    let is_as_written = answer.name.eq_ignore_ascii_case(host.trim_end_matches('.'));
    let is_plain = |asked: ServiceName| {
        zone::is_namespace(services, asked.namespace) && !host.contains('.')
            || host.split('.').take(2).eq([asked.service, asked.namespace])
    };
    match answer.meaning {
        _ if !answer.records.is_empty() => 0,
        _ if answer.service.is_some() || !answer.aliases.is_empty() => 1,
        Meaning::Outside if is_foreign && is_as_written => 2,
        Meaning::Outside => 6,
        _ if is_as_written || answer.exists() && host.contains('.') => 2,
        Meaning::NoService if ServiceName::parse(&answer.name).is_some_and(is_plain) => 3,
        Meaning::NoService => 4,
        _ => 5,
    }
}

fn outcome(services: &Services, answer: &Answer, is_foreign: bool) -> Resolved {
    let is_in_system = |asked: ServiceName| asked.namespace == "kube-system";
    match answer.meaning {
        // An alias is a full name: no search path completes it.
        Meaning::Outside if !answer.aliases.is_empty() => {
            let alias = answer.last_name();
            let is_real = ip::parse(alias).is_none() && looks_foreign(services, alias);
            if is_real { Resolved::Outside } else { Resolved::Missing }
        }
        Meaning::Outside if is_foreign => Resolved::Outside,
        Meaning::NamedEndpoints => Resolved::Unknown,
        _ if !answer.records.is_empty() => Resolved::Found,
        // Every cluster has Services there that nobody pastes.
        Meaning::NoService if ServiceName::parse(answer.last_name()).is_some_and(is_in_system) => Resolved::Unknown,
        _ => Resolved::Missing,
    }
}

/// Whether a name reads as one of the wider world. `shop.example` and `db.prod` differ only in their last label.
pub fn looks_foreign(services: &Services, name: &str) -> bool {
    const TOP_LEVEL: &[&str] = &[
        "app", "biz", "cloud", "com", "corp", "dev", "edu", "example", "gov", "home", "info", "internal", "invalid",
        "lan", "local", "net", "online", "org", "site", "tech", "test", "xyz",
    ];
    let name = name.trim_end_matches('.');
    let Some((head, last)) = name.rsplit_once('.') else { return false };
    let is_ours = name == DOMAIN || name.ends_with(&format!(".{DOMAIN}")) || matches!(last, "svc" | "pod");
    let is_short_form = head.matches('.').count() < 2 && zone::is_namespace(services, last);
    !is_ours && !is_short_form && (head.contains('.') || last.len() == 2 || TOP_LEVEL.contains(&last))
}

/// Whether a name that the cluster lacks reads both ways: `company.shop` is a site, and a Service in a namespace.
fn is_ambiguous(services: &Services, name: &str) -> bool {
    const TOP_LEVEL: &[&str] = &[
        "agency",
        "blog",
        "build",
        "business",
        "chat",
        "club",
        "codes",
        "company",
        "design",
        "digital",
        "email",
        "games",
        "global",
        "group",
        "host",
        "link",
        "live",
        "market",
        "media",
        "network",
        "news",
        "page",
        "pro",
        "run",
        "services",
        "shop",
        "social",
        "software",
        "solutions",
        "space",
        "store",
        "studio",
        "systems",
        "team",
        "tools",
        "top",
        "website",
        "work",
        "world",
        "zone",
    ];
    let Some((first, last)) = name.split_once('.') else { return false };
    TOP_LEVEL.contains(&last)
        && !zone::is_namespace(services, last)
        && services.with_system().all(|state| state.name != first)
}
