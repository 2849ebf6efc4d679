//! Writes again what was tried and seen, in fixed words. No header, query, log line or sentence gets through.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::values::{Sieve, is_name};
use crate::answer::followed_requests;
use crate::api::{Kind, Protocol, ip};
use crate::input::Reading;
use crate::input::transcript::{Attempt, Caller, Ending, Resolver, Shell, Sockets, Tool};
use crate::network::http_rules::literal_start;
use crate::network::{Request, Target};
use crate::yaml::{Node, write};

/// Empty for manifests alone.
pub fn rewrite(reading: &Reading) -> String {
    let transcript = &reading.transcript;
    let mut lines = Vec::new();
    let marks = transcript.surroundings.marks();
    lines.extend((!marks.is_empty()).then(|| format!("The surroundings are these: {}", marks.join(" "))));
    let names: FxHashSet<&str> = reading.objects().map(|object| object.meta.name.as_str()).collect();
    for warning in &transcript.warnings {
        let object = match &warning.object {
            Some(name) if names.contains(name.as_str()) => format!("object/{name}  "),
            Some(_) => continue,
            None => String::new(),
        };
        lines.push(format!("1m  Warning  {}  {object}(hidden)", warning.reason));
    }
    if let Some((classes, _)) = &transcript.ingress_classes {
        lines.push("$ kubectl get ingressclass\nNAME  CONTROLLER".into());
        lines.extend(classes.iter().map(|class| format!("{class}  hidden/hidden")));
    }
    // A table that shows it travels as it is.
    if !reading.objects().any(|object| object.kind == Kind::Service && object.evidence.is_printout()) {
        lines.extend(transcript.pending.map(|_| "The external IP is pending.".into()));
    }
    for route in &transcript.foreign_routes {
        lines.push(format!("{}.hidden/{}", route.kind.to_lowercase(), route.name));
    }
    for bind in transcript.binds.iter().unique_by(|bind| (bind.address.port, bind.is_loopback())) {
        let host = if bind.is_loopback() { "127.0.0.1:" } else { "port " };
        lines.extend(bind.address.port.map(|port| format!("A program listens on {host}{port}")));
    }
    // A sentence on where requests come from holds for all that follow it.
    let requests = followed_requests(reading).into_iter().sorted_by_key(|attempt| attempt.shell.caller.is_some());
    lines.extend(requests.map(|attempt| request(reading, attempt)));
    lines.extend(transcript.sockets.iter().map(sockets));
    lines.extend(transcript.resolvers.iter().map(resolver));
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The port mappings in the file from which kind makes a cluster.
pub fn kind_config(root: &Node) -> String {
    let mappings = root.get("nodes").items().iter().flat_map(|node| node.get("extraPortMappings").items());
    let ports = |mapping: &Node| {
        ["containerPort", "hostPort"].into_iter().fold(Node::map(), |kept, key| kept.with(key, mapping.get(key).int()))
    };
    let node = Node::map().with("extraPortMappings", Node::list(mappings.map(ports)));
    let header = Node::map().with("apiVersion", "kind.x-k8s.io/v1alpha4").with("kind", "Cluster");
    write::to_string(&header.with("nodes", Node::list([node])))
}

fn prompt(shell: &Shell) -> String {
    let namespace = shell.namespace.as_ref().map(|namespace| format!(" -n {namespace}")).unwrap_or_default();
    match (shell.caller, &shell.pod) {
        (None, _) => "$ ".into(),
        (Some(Caller::Pod), Some(pod)) => format!("$ kubectl exec {pod}{namespace} -- "),
        (Some(Caller::Pod), None) if shell.namespace.is_some() => format!("$ kubectl run try --rm -it{namespace} -- "),
        (Some(caller), _) if shell.is_shown => caller.prompt().into(),
        (Some(caller), _) => format!("This is from {}.\n$ ", caller.phrase()),
    }
}

fn request(reading: &Reading, attempt: &Attempt) -> String {
    let ending = attempt.ending.map(Ending::phrase).unwrap_or_default();
    let Some(address) = &attempt.address else {
        let from = attempt.shell.caller.map(|caller| format!(" from {}", caller.phrase())).unwrap_or_default();
        return match (attempt.tool, attempt.ending) {
            (Tool::PortForward, Some(Ending::Answered)) => "A port-forward works.".into(),
            (Tool::Ping, _) => format!("$ cat\nA ping{from} ended in {ending}"),
            _ => format!("$ cat\nA request{from} ended in {ending}"),
        };
    };
    // With no port at all, curl would take 80.
    let unknown_port = if address.port.is_none() { ":PORT" } else { "" };
    let (host, url) = (&address.host, format!("{address}{unknown_port}{}", path(reading, &address.path)));
    let port = address.port.map(|port| format!(" {port}")).unwrap_or_default();
    let command = match (attempt.tool, &attempt.site) {
        (Tool::Controller, site) => {
            let site = site.as_ref().map(|site| format!(", host: \"{site}\"")).unwrap_or_default();
            return format!("[error] {ending}, upstream: \"http://{url}\"{site}");
        }
        (Tool::PortForward, _) => {
            let target = attempt.shell.pod.as_ref().unwrap_or(host);
            return format!("$ kubectl port-forward {target}{port}\n{ending}");
        }
        (Tool::Http, Some(site)) => format!("curl -H 'Host: {site}' {url}"),
        (Tool::Http, None) => format!("curl {url}"),
        (Tool::Tcp, _) => format!("nc {host}{port}"),
        (Tool::Ping, _) => format!("ping {host}"),
        (Tool::Lookup, _) => format!("nslookup {host}"),
        (Tool::ExactLookup, _) => format!("dig {host}"),
    };
    let is_busybox = attempt.tool == Tool::Lookup && reading.transcript.surroundings.busybox_lookup.is_some();
    let server = if is_busybox { "Address: DNS:53\n" } else { "" };
    format!("{}{command}\n{server}{ending}", prompt(&attempt.shell))
}

/// The request of the Request tab, without its user, its query, and the part of its path that no rule has.
pub fn followed(sieve: &mut Sieve, reading: &Reading, request: &Request) -> Request {
    let target = Target::parse(&request.target, Protocol::Tcp, None).map(|target| {
        let address = ip::with_port(&target.host, target.port);
        match request.target.split_once("://").map(|(scheme, _)| scheme.trim()) {
            Some(scheme @ ("http" | "https")) => {
                format!("{scheme}://{address}{}", path(reading, target.path.split('?').next().unwrap_or_default()))
            }
            _ => address,
        }
    });
    // A value that a route matches has the same stand-in there.
    let headers = request.headers.iter().filter_map(|line| line.split_once(':')).filter(|(name, _)| is_name(name));
    let headers = headers.map(|(name, value)| match value.trim() {
        host if name.eq_ignore_ascii_case("Host") && is_name(host) => format!("{name}: {host}"),
        value => format!("{name}: {}", sieve.hide(value)),
    });
    Request { target: target.unwrap_or_default(), headers: headers.collect(), ..request.clone() }
}

/// A path may hold a token. What is kept is the part that a rule has, or that names a Service to the API server.
fn path(reading: &Reading, path: &str) -> String {
    if let Some((start, rest)) = path.split_once("/services/").filter(|(start, _)| start.starts_with("/api/v1/")) {
        return format!("{start}/services/{}", rest.split('/').next().unwrap_or_default());
    }
    let routers = reading.objects().filter(|object| object.kind.is_router());
    let rules = routers.flat_map(|object| object.root.at("spec.rules").items());
    let entries = rules.flat_map(|rule| rule.at("http.paths").items().iter().chain(rule.get("matches").items()));
    let written = entries.flat_map(|entry| [entry.get("path").str(), entry.at("path.value").str()]).map(literal_start);
    let known = written.filter(|start| path.starts_with(start)).max_by_key(|start| start.len()).unwrap_or_default();
    match &path[known.len()..] {
        "" | "/" => path.into(),
        rest if rest.starts_with('/') => format!("{known}/hidden"),
        _ => format!("{known}hidden"),
    }
}

fn sockets(sockets: &Sockets) -> String {
    let rows = sockets.listening.iter().map(|(address, _)| {
        let host = if address.is_localhost() { "127.0.0.1" } else { "0.0.0.0" };
        format!("\nLISTEN {host}:{}", address.port.unwrap_or_default())
    });
    format!("{}ss -ltn\nState Local Address{}", prompt(&sockets.shell), rows.format(""))
}

fn resolver(resolver: &Resolver) -> String {
    let search = match resolver.home() {
        Some((namespace, domain)) => format!("\nsearch {namespace}.svc.{domain}"),
        None if resolver.searches.is_empty() => String::new(),
        None => "\nsearch hidden.invalid".into(),
    };
    let servers = resolver.nameservers.iter().filter(|server| ip::parse(server).is_some());
    let servers = servers.map(|server| format!("\nnameserver {server}")).join("");
    format!("{}cat /etc/resolv.conf{search}{servers}", prompt(&resolver.shell))
}
