//! DNS: why a name was not found.

use crate::answer::AnswerKind;
use crate::answer::aim::{self, Aim};
use crate::answer::case::{Case, first_host};
use crate::answer::verdict::{Conclusion, Verdict};
use crate::api::{Kind, Part};
use crate::diagnose::remedy::{command, shell_word};
use crate::explain::hops;
use crate::input::transcript::{Address, Caller, Ending, Scope, Tool};
use crate::network::Step;
use crate::network::dns::{self, Basis, DOMAIN, Lookup, Meaning, Resolved, ServiceName};
use crate::words::{is_near, list};

pub fn judge(case: &Case) -> Verdict {
    if !case.ending.is_about_name() {
        let has_resolved = matches!(case.aim, Aim::Name | Aim::Site) && case.ending != Ending::Failed;
        return if has_resolved {
            Verdict::RuledOut("DNS: the name resolved, since the request got further.".into())
        } else {
            Verdict::Silent
        };
    }
    let by_name = case.address().and_then(|name| {
        let checks = [outside_name, other_domain, lookup_tool, outside_client];
        checks.iter().find_map(|check| check(case, name))
    });
    by_name
        .or_else(|| resolver(case))
        .or_else(|| replayed(case))
        .or_else(|| pod_name(case))
        .or_else(|| short_name(case))
        .map_or_else(|| unknown(case), Verdict::from)
}

fn outside_name(case: &Case, name: &Address) -> Option<Conclusion> {
    let router = case.routers().find(|router| first_host(router) == Some(&name.host))?;
    let message = format!(
        "{} is the host of {}. Kubernetes makes no DNS record for such a host, so the client does not know its \
         address.",
        name.host,
        router.title()
    );
    let address = aim::balancer_addresses(router).into_iter().next();
    let next = address.map(|address| {
        format!("curl -H {} http://{}/", shell_word(&format!("Host: {}", name.host)), shell_word(&address))
    });
    let remedy = "Point the name at the Ingress controller's address, in your DNS or in /etc/hosts.";
    Some(Conclusion::cause_if(true, message).at(router.place("spec.rules")).remedy(remedy).then(next))
}

fn other_domain(case: &Case, name: &Address) -> Option<Conclusion> {
    let (domain, span) = case.facts.transcript.surroundings.domain.as_ref()?;
    let (short, asked) = name.host.split_once(".svc.")?;
    let message =
        format!("This cluster's DNS domain is {domain}, and the name ends in {asked}. No Service has such a name.");
    let remedy = format!("Use {short}.svc.{domain}, or only {short}.");
    (asked != domain).then(|| Conclusion::cause_if(true, message).at(*span).remedy(remedy))
}

fn lookup_tool(case: &Case, name: &Address) -> Option<Conclusion> {
    let surroundings = &case.facts.transcript.surroundings;
    let domain = surroundings.domain.as_ref().map_or(DOMAIN, |(domain, _)| domain);
    if case.ending != Ending::NameNotFound || case.aim != Aim::Name || name.host.ends_with(domain) {
        return None;
    }
    let is_fuller = |host: &str| host.starts_with(&format!("{}.", name.host)) && host.ends_with(domain);
    let finds_full_name =
        case.successes().any(|(attempt, it)| attempt.shell == case.attempt.shell && is_fuller(&it.host));
    let is_sure = case.attempt.tool == Tool::ExactLookup || name.host.contains('.') || finds_full_name;
    // A short name also fails where the Service is in another namespace.
    let is_elsewhere = !name.host.contains('.')
        && case.state.zip(case.client_namespace()).is_some_and(|(state, own)| state.namespace != own);
    let (tool, span) = match case.attempt.tool {
        _ if is_elsewhere => return None,
        Tool::ExactLookup => ("dig does not use the search path", None),
        Tool::Lookup if is_sure || case.state.is_some() => (
            "The nslookup of BusyBox after 1.28 often fails to use the search path",
            Some(surroundings.busybox_lookup?),
        ),
        _ => return None,
    };
    let full = match (name.host.trim_end_matches(".svc"), case.state) {
        (_, Some(state)) => format!("{}.{}.svc.{domain}", state.name, state.namespace),
        (short, None) if short.contains('.') => format!("{short}.svc.{domain}"),
        (short, None) => format!("{short}.{}.svc.{domain}", case.client_namespace().unwrap_or("default")),
    };
    let message =
        format!("The DNS server answered. {tool}, so it does not find {}. Other programs do use it.", name.host);
    let kind = if case.state.is_some() && is_sure { AnswerKind::NoFault } else { AnswerKind::Likely };
    let next =
        command(&["run", "try", "--rm", "-it", "--restart=Never", "--image=busybox:1.28", "--", "nslookup", &full]);
    Some(
        Conclusion::new(kind, message)
            .at(span)
            .at(case.attempt.span)
            .remedy(format!("Look up the full name, {full}."))
            .then(next),
    )
}

fn outside_client(case: &Case, name: &Address) -> Option<Conclusion> {
    let shell = &case.attempt.shell;
    let resolves_others =
        case.successes().any(|(attempt, address)| attempt.shell == *shell && address.host.contains(".svc"));
    if case.aim != Aim::Name || resolves_others || case.state.is_none() && !name.host.contains(".svc") {
        return None;
    }
    let machine = match shell.caller? {
        Caller::Pod => return None,
        Caller::Node => "A node",
        Caller::Laptop => "A machine outside the cluster",
    };
    let message = format!(
        "Only pods use the cluster's DNS. {machine} asks its own DNS server, which does not know {}.",
        name.host
    );
    let remedy = "Make the request from a pod. From outside, use a node port, a load balancer or kubectl port-forward.";
    Some(Conclusion::cause_if(shell.is_shown, message).at(case.attempt.span).remedy(remedy).then(case.try_from_pod()))
}

fn resolver(case: &Case) -> Option<Conclusion> {
    let mut resolvers = case.facts.transcript.resolvers.iter();
    let resolver = resolvers
        .rfind(|resolver| resolver.shell.caller == Some(Caller::Pod) && resolver.shell == case.attempt.shell)?;
    if resolver.home().is_some() || resolver.nameservers.is_empty() || case.aim != Aim::Name {
        return None;
    }
    let message = format!(
        "The pod's resolv.conf names {}, and has none of the cluster's search domains. So the pod does not use the \
         cluster's DNS.",
        list(&resolver.nameservers)
    );
    let remedy = "Set dnsPolicy: ClusterFirst on the pod, or ClusterFirstWithHostNet if it has hostNetwork.";
    Some(Conclusion::cause_if(!resolver.searches.is_empty(), message).at(resolver.span).remedy(remedy))
}

/// What the trace makes of the lookup.
fn replayed(case: &Case) -> Option<Conclusion> {
    let services = case.facts.services;
    if dns::is_down(services) {
        let message = "Service kube-dns has no ready endpoint, so no name resolves in any pod.";
        let logs = "kubectl logs -n kube-system -l k8s-app=kube-dns";
        return Some(
            Conclusion::cause_if(true, message).remedy("Find out why the CoreDNS pods are not ready.").ask(logs),
        );
    }
    let trace = case.trace().filter(|trace| case.aim == Aim::Name && !trace.client.is_outside())?;
    trace.steps.iter().find_map(|step| match step {
        Step::Query(judgement) if judgement.allows == Some(false) => {
            let explanation = hops::policy::word(judgement);
            let blocks = if judgement.is_presumed() { "may block" } else { "blocks" };
            let message = format!("A NetworkPolicy {blocks} the pod's DNS queries. {}", explanation.text);
            let is_certain = !judgement.is_presumed() && case.client_pod().is_some_and(|pod| pod.shows_labels());
            let conclusion = Conclusion { spans: explanation.spans, ..Conclusion::cause_if(is_certain, message) };
            Some(conclusion.remedy("Allow egress to port 53, over UDP and TCP, in namespace kube-system."))
        }
        Step::Dns(lookup)
            if (lookup.resolved == Resolved::Missing || lookup.may_be_outside)
                && (case.ending == Ending::NameNotFound || !lookup.asks_cluster_dns) =>
        {
            missing(case, lookup)
        }
        _ => None,
    })
}

fn missing(case: &Case, lookup: &Lookup) -> Option<Conclusion> {
    let explanation = hops::dns::word(lookup);
    let traced = |is_certain| Conclusion {
        spans: explanation.spans.clone(),
        ..Conclusion::cause_if(is_certain, &explanation.text)
    };
    let Basis::Cluster(answer) = &lookup.basis else {
        return Some(traced(true).remedy("Let the pod use the cluster's DNS, by its dnsPolicy."));
    };
    let asked = ServiceName::parse(&answer.name);
    match (answer.meaning, asked) {
        (Meaning::NoEndpoint, Some(ServiceName { endpoint: Some(pod), service, .. })) => {
            let finding = case.finding(&["hostname-unused", "no-ready-pods"]);
            Some(finding.map_or_else(|| no_pod_name(case, pod, service), |it| Conclusion::of_finding(true, it)))
        }

        (Meaning::NoService, Some(asked)) => no_service(case, &lookup.host, &asked),
        (Meaning::NoReadyEndpoint, _) => None,
        (Meaning::Malformed | Meaning::Branch | Meaning::Outside, _) if answer.aliases.is_empty() => {
            let state = case.state?;
            let message = format!(
                "{} is not a name that the cluster's DNS has. A Service's full name is NAME.NAMESPACE.svc.{DOMAIN}.",
                lookup.host
            );
            Some(
                Conclusion::cause_if(true, message)
                    .at(case.attempt.span)
                    .remedy(format!("Use {}.{}.svc.{DOMAIN}.", state.name, state.namespace)),
            )
        }
        _ => Some(traced(true)),
    }
}

/// For a client whose namespace the text does not show. Most often that is `default`.
fn short_name(case: &Case) -> Option<Conclusion> {
    let (state, object, service) = case.service()?;
    let is_short = case.address()?.host == state.name.as_str() && case.ending == Ending::NameNotFound;
    let is_elsewhere = state.namespace != "default" && case.client_namespace().is_none();
    let (name, namespace) = (&state.name, &state.namespace);
    let message = format!(
        "Service {name} is in namespace {namespace}, and only pods there find it by its short name. The text does \
         not show that the client is there."
    );
    let conclusion =
        Conclusion::likely(message).at(object.name_span()).remedy(format!("Use the name {name}.{namespace}."));
    (is_short && is_elsewhere && !service.is_headless()).then_some(conclusion)
}

/// A name under a headless Service whose pods the text does not show, where the Service's own name works.
fn pod_name(case: &Case) -> Option<Conclusion> {
    let (state, _, service) = case.service()?;
    let (pod, rest) = case.address()?.host.split_once('.')?;
    let has_endpoints = case.successes().any(|(_, address)| address.host.split('.').next() == Some(&state.name));
    let is_under_it = rest.split('.').next() == Some(&state.name) && service.is_headless();
    (is_under_it && has_endpoints).then(|| no_pod_name(case, pod, &state.name))
}

fn no_pod_name(case: &Case, pod: &str, service: &str) -> Conclusion {
    if let Some((_, object, _)) = case.service().filter(|(.., service)| !service.is_headless()) {
        let message = format!(
            "DNS has no name {pod} under Service {service}. Only a headless Service is sure to give its pods such \
             names, and this one has a cluster IP."
        );
        let remedy = "Give the pods a second Service with clusterIP: None, and name it in serviceName or subdomain.";
        return Conclusion::likely(message).at(object.name_span()).remedy(remedy);
    }
    let known = case.state.and_then(|state| state.pods().find(|known| known.name.as_str() == pod));
    let message = format!(
        "DNS has no name {pod} under Service {service}. A pod gets such a name only if it is ready, and sets both \
         hostname and subdomain. A StatefulSet sets them, from its serviceName. The pod's own name is not enough."
    );
    let remedy = format!(
        "Set hostname: {pod} and subdomain: {service} in the pod's spec, or use a StatefulSet with \
         serviceName: {service}."
    );
    Conclusion::cause_if(known.is_some_and(|pod| !pod.object.evidence.is_printout()), message)
        .at(known.and_then(|pod| pod.span()))
        .at(case.attempt.span)
        .remedy(remedy)
}

fn no_service(case: &Case, host: &str, asked: &ServiceName) -> Option<Conclusion> {
    let (name, namespace) = (asked.service, asked.namespace);
    let is_placed = host.contains('.') || case.client_namespace().is_some();
    let listing = case.facts.transcript.listing(Kind::Service, is_placed.then_some(namespace));
    if let Some((state, object, _)) = case.service()
        && state.namespace != namespace
    {
        let looks = if host.contains('.') {
            format!("{host} looks for it in {namespace}")
        } else {
            format!("a pod in {namespace} looks for a short name only there")
        };
        let message = format!("Service {} is in namespace {}, and {looks}.", state.name, state.namespace);
        let is_certain = is_placed
            && object.evidence.shows(Part::Namespace)
            && (listing.is_some() || object.meta.namespace.span().is_some());
        let remedy = format!("Use the name {}.{}.", state.name, state.namespace);
        return Some(Conclusion::cause_if(is_certain, message).at(object.name_span()).remedy(remedy));
    }
    let mut stored = case.facts.services.iter().filter(|state| state.service.is_some() && !state.is_api_server());
    let is_alike =
        |own: &str| is_near(own, name) || own.starts_with(&format!("{name}-")) || name.starts_with(&format!("{own}-"));
    let mut pods = case.facts.services.cluster.store.pods.iter();
    let is_pod = pods.clone().any(|pod| pod.name.as_str() == name);
    if let Some(meant) = stored.find(|state| is_alike(&state.name) && !is_pod) {
        let right = if meant.namespace == namespace && !host.contains('.') {
            meant.name.to_string()
        } else {
            format!("{}.{}", meant.name, meant.namespace)
        };
        let message =
            format!("There is no Service {name} in namespace {namespace}. There is one called {}.", meant.name);
        let conclusion =
            Conclusion::cause_if(listing.is_some(), message).at(meant.object().map(|object| object.name_span()));
        return Some(conclusion.remedy(format!("Use the name {right}.")));
    }
    let is_workload = is_pod || pods.any(|pod| pod.object.meta.name.as_str() == name);
    let note = if is_workload { " Only a Service has a name in DNS. A pod or a Deployment has none." } else { "" };
    let span = listing.map(|listing| listing.span).or(is_workload.then_some(case.attempt.span))?;
    let message = format!("The text shows no Service {name} in namespace {namespace}.{note}");
    let is_certain = listing.is_some_and(|listing| listing.scope == Scope::All || is_placed);
    Some(
        Conclusion::cause_if(is_certain, message)
            .at(span)
            .remedy(format!("Create Service {name}, or use the name of a Service that exists.")),
    )
}

fn unknown(case: &Case) -> Verdict {
    let shell = &case.attempt.shell;
    let is_headless = case.service().is_some_and(|(.., service)| service.is_headless());
    if case.aim == Aim::Name && case.ending == Ending::NameNotFound && case.state.is_none() {
        return Verdict::Unknown(
            "The text does not show whether that Service exists, or in which namespace.".into(),
            "kubectl get svc -A".into(),
        );
    }
    let namespace: Vec<&str> = shell.namespace.iter().flat_map(|namespace| ["-n", namespace]).collect();
    let in_namespace = |words: &[&str]| command(&[words, &namespace, &["-o", "yaml"]].concat());
    match &shell.pod {
        // Its name depends on its endpoints, which that hop asks for.
        _ if is_headless && case.state.is_some_and(|state| state.results().destinations().is_empty()) => {
            Verdict::Silent
        }
        Some(pod) if case.client_pod().is_none_or(|pod| pod.object.evidence.is_printout()) => {
            let pod = if pod.contains('/') { pod.clone() } else { format!("pod/{pod}") };
            let resolver = command(&[&["exec", &pod][..], &namespace, &["--", "cat", "/etc/resolv.conf"]].concat());
            let (spec, policies) = (in_namespace(&["get", &pod]), in_namespace(&["get", "networkpolicies"]));
            Verdict::Unknown(
                "The text does not show the client's DNS settings, or whether a policy blocks its queries.".into(),
                format!("{resolver}; {spec}; {policies}"),
            )
        }

        _ => Verdict::Silent,
    }
}
