//! The hop that `network::dns` decides.

use super::Explanation;
use crate::api::Object;
use crate::endpoints::ServiceState;
use crate::network::dns::{Answer, Basis, Lookup, Meaning, Record, Resolved, Server, ServiceName};
use crate::source::Span;
use crate::words::{join, list};

pub fn word(decided: &Lookup) -> Explanation {
    let (host, addresses) = (&decided.host, list(&decided.addresses));
    let (text, spans) = match &decided.basis {
        Basis::Literal => (format!("{host} is an address, so nothing is looked up."), Vec::new()),
        Basis::HostsFile(alias) => {
            let from = if alias.is_some() { "hostAliases" } else { "the client's own /etc/hosts" };
            (format!("{host} → {addresses}, from {from}. DNS is not asked."), Vec::from_iter(*alias))
        }
        Basis::Elsewhere(server) => elsewhere(decided, *server),
        Basis::Cluster(answer) => (format!("{}. {}", path(decided, answer), reason(decided, answer)), spans(answer)),
    };
    let doubt = if decided.may_be_outside { " It may also be a name outside the cluster." } else { "" };
    Explanation { text: format!("{}{doubt}", text.trim_end()), spans }
}

fn elsewhere(decided: &Lookup, server: Server) -> (String, Vec<Span>) {
    let host = &decided.host;
    if decided.resolved == Resolved::Outside {
        return (format!("{host} is outside the cluster, so the text cannot tell what it resolves to."), Vec::new());
    }
    let (text, span) = match server {
        Server::HostNetwork(span) => (
            format!(
                "With hostNetwork, the pod asks its node's DNS server, which does not know {host}. \
                 It needs dnsPolicy: ClusterFirstWithHostNet."
            ),
            span,
        ),
        Server::Node(span) => {
            (format!("With dnsPolicy: Default, the pod asks its node's DNS server, which does not know {host}."), span)
        }
        Server::Public(span) => (format!("The pod asks a public name server, which does not know {host}."), span),
        Server::Private(span) => {
            (format!("The pod asks a name server of its own. The text cannot tell whether that knows {host}."), span)
        }
        Server::Outside | Server::Cluster => (format!("{host} resolves only inside the cluster."), None),
    };
    (text, Vec::from_iter(span))
}

/// `db → db.shop.svc.cluster.local → 10.96.4.7`.
fn path(decided: &Lookup, answer: &Answer) -> String {
    let mut steps = vec![decided.host.trim_end_matches('.').to_owned()];
    if !answer.name.eq_ignore_ascii_case(&steps[0]) {
        steps.push(answer.name.clone());
    }
    let shown = if answer.meaning == Meaning::AliasLoop { 1 } else { answer.aliases.len() };
    steps.extend(answer.aliases.iter().take(shown).map(|(_, name)| name.clone()));
    let ends = answer.records.iter().filter_map(|record| match record {
        Record::Address(ip) => Some(ip.to_string()),
        Record::Pointer(name) => Some(name.clone()),
        Record::Srv { port, target } => Some(format!("{target}:{port}")),
        Record::Alias(name) => answer.aliases.is_empty().then(|| name.clone()),
    });
    match decided.resolved {
        Resolved::Found => steps.push(list(ends)),
        Resolved::Missing => steps.push(if answer.exists() { "no address" } else { "no such name" }.into()),
        Resolved::Outside | Resolved::Unknown => {}
    }
    join(steps, " → ")
}

fn reason(decided: &Lookup, answer: &Answer) -> String {
    let asked = ServiceName::parse(answer.last_name());
    let (name, namespace) = asked.as_ref().map_or(("", ""), |asked| (asked.service, asked.namespace));
    match answer.meaning {
        Meaning::Outside if decided.resolved == Resolved::Outside => {
            "That is outside the cluster, so the text cannot tell what it resolves to.".into()
        }
        Meaning::Outside if answer.aliases.is_empty() => {
            "No search domain turns it into a name that the cluster has.".into()
        }
        Meaning::Outside => "An externalName is looked up as a full name, with no search path.".into(),
        Meaning::NoService if decided.resolved == Resolved::Unknown && !decided.may_be_outside => {
            format!("Service {name} is not in the text, though the cluster may have it in {namespace}.")
        }
        Meaning::NoService => format!("The text has no Service {name} in namespace {namespace}."),
        Meaning::NoReadyEndpoint => format!("Service {name} is headless and has no ready endpoint."),
        Meaning::NoEndpoint => format!(
            "No ready endpoint of Service {name} has that hostname. A pod needs hostname and subdomain, \
             or a StatefulSet's serviceName."
        ),
        Meaning::NoPort => format!("Service {name} publishes no port of that name and protocol."),
        Meaning::AliasIsAddress => format!("The externalName of Service {name} is an address, and must be a name."),
        Meaning::NamedEndpoints => format!("Service {name} lists host names, which DNS returns as aliases."),
        Meaning::AliasLoop => "Its aliases form a loop, or there are too many of them.".into(),
        Meaning::Malformed | Meaning::Branch => "A Service's full name is NAME.NAMESPACE.svc.cluster.local.".into(),
        _ if answer.records.is_empty() => "The name exists, but has no record of that type.".into(),
        Meaning::Headless => format!("Service {name} is headless, so its name leads straight to its ready endpoints."),
        Meaning::Endpoint => format!("That is one endpoint of Service {name}."),
        Meaning::PodAddress => "The name contains the address. DNS does not check that a pod has it.".into(),
        Meaning::ApiServer => "That is the API server's Service, which every cluster has.".into(),
        Meaning::Alias => format!("Service {name} is an alias."),
        Meaning::ClusterIp => String::new(),
    }
}

fn spans(answer: &Answer) -> Vec<Span> {
    let decisive = |state: &ServiceState| {
        let service = state.spec()?;
        let headless = service.cluster_ips.first().filter(|_| service.is_headless());
        let field = service.external_name.as_ref().or(headless);
        field.and_then(|field| field.span()).or(state.object().map(Object::name_span))
    };
    let followed = answer.aliases.iter().rev().map(|&(state, _)| state);
    answer.service.into_iter().chain(followed).filter_map(decisive).collect()
}
