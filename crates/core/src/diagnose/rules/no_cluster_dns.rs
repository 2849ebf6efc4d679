//! Warning. A pod names a pasted Service in an env value or an argument, but does not ask the cluster's DNS: it has
//! `hostNetwork` without `ClusterFirstWithHostNet`, `dnsPolicy: Default`, or a public name server. The fix sets the
//! policy. It is info for a name that only looks like a Service's: one without dots, or with `.svc`.

use itertools::Itertools;

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::network::dns::{ResolvConf, Server};
use crate::network::{Client, Form};
use crate::words::list;

pub fn check(findings: &mut Findings) {
    let by_name = findings.calls().iter().filter(|call| call.mention.form == Form::Host);
    let by_name = by_name.filter(|call| call.service.is_some() || looks_like_service(call.mention.host));
    let mut by_name: Vec<_> = by_name.collect();
    by_name.sort_by_key(|call| call.service.is_none());
    for call in by_name.into_iter().unique_by(|call| call.pod.key) {
        let pod = call.pod;
        let policy = if *pod.spec.uses_host_network { "ClusterFirstWithHostNet" } else { "ClusterFirst" };
        let config = ResolvConf::of(findings.diagnosis.services, &Client::of_pod(pod));
        let public = format!("it asks {}", list(&config.nameservers));
        let (span, why, is_mendable) = match config.server {
            Server::HostNetwork(span) => (span, "with hostNetwork it asks its node's DNS server", true),
            Server::Node(span) => (span, "with dnsPolicy Default it asks its node's DNS server", true),
            Server::Public(span) => (span, public.as_str(), false),
            Server::Cluster | Server::Private(_) | Server::Outside => continue,
        };
        let Some(state) = call.service else {
            let message = format!(
                "{} calls {}, but {why}. If that name is a Service's, set dnsPolicy to {policy}.",
                pod.source_title(),
                call.mention.host
            );
            let span = span.unwrap_or(pod.object.name_span());
            findings.add(Severity::Info, span, message).related(call.mention.value.span(), "the name");
            continue;
        };
        let message = format!(
            "{} calls {}, but {why}, which knows no Services. Set dnsPolicy to {policy}.",
            pod.source_title(),
            call.mention.host
        );
        let root = pod.object.pod_root();
        let changes = findings.source.set(root.get("spec"), "dnsPolicy", policy).filter(|_| is_mendable);
        findings
            .about(state, Severity::Warning, span, message)
            .related(call.mention.value.span(), "the name")
            .fix(&format!("Set dnsPolicy to {policy}"), changes);
    }
}

fn looks_like_service(host: &str) -> bool {
    host != "localhost" && !host.contains(['.', ':']) || host.split('.').any(|label| label == "svc")
}
