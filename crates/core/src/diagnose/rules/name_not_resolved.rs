//! Warning. An env value, an argument or a ConfigMap that a pod reads names a Service that is not there, while the
//! paste has one of that name in another namespace, or one with almost that name. It is info where `kubectl -n` or Helm
//! may supply the namespace that makes it right. The fix writes the pasted Service's name.

use std::cell::LazyCell;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::api::NamespacedName;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::names::NameIndex;
use crate::endpoints::{ServiceState, Services};
use crate::network::dns::{Basis, Meaning, Resolved, ServiceName, lookup};
use crate::network::{Call, Client, Form};

pub fn check(findings: &mut Findings) {
    let services = findings.diagnosis.services;
    let stored = || services.iter().filter(|state| state.service.is_some());
    let by_name = stored().into_group_map_by(|state| state.name.as_str());
    let calls = findings.distinct_calls().filter(|call| call.service.is_none());
    let by_namespace = LazyCell::new(|| {
        let mut index = FxHashMap::<&str, NameIndex<_>>::default();
        stored().for_each(|state| index.entry(&state.namespace).or_default().insert(&state.name, state));
        index
    });
    for (call, (namespace, name)) in calls.filter_map(|call| Some((call, absent(services, call)?))) {
        if findings.diagnosis.unmodelled.makers.named_like(&name).is_some() {
            continue;
        }
        let meant = match by_name.get(name.as_str()).map(Vec::as_slice) {
            Some(&[only]) => Some(only),
            None => by_namespace.get(namespace.as_str()).and_then(|names| names.near(&name).exactly_one().ok()),
            _ => None,
        };
        let Some((meant, object)) = meant.zip(meant.and_then(ServiceState::object)) else { continue };
        let (host, caller) = (call.mention.host, &call.pod.object.meta);
        let is_open = object.meta.namespace.span().is_none() && (host != name || caller.namespace.span().is_some())
            || caller.namespace.span().is_none() && caller.labels.value("app.kubernetes.io/managed-by") == Some("Helm");
        let is_doubtful = meant.namespace != namespace && is_open;
        let right = match call.mention.form {
            Form::Reference => meant.id().to_string(),
            Form::Host if meant.namespace == namespace => host.replacen(&name, &meant.name, 1),
            Form::Host => format!("{}.{}", meant.name, meant.namespace),
        };
        let message = format!(
            "{} calls {host}, but the text has no Service {name} in namespace {namespace}. Did you mean {right}?{}",
            call.pod.source_title(),
            if is_doubtful { " An object without a namespace is assumed to be in default." } else { "" }
        );
        let span = call.mention.value.span();
        let changes = if is_doubtful { None } else { findings.source.replace_part(span, host, &right) };
        findings
            .about(meant, if is_doubtful { Severity::Info } else { Severity::Warning }, span, message)
            .related(Some(object.name_span()), "the Service")
            .fix(&format!("Write {right}"), changes);
    }
}

/// The namespace and name of the Service that the call asks for in vain.
fn absent(services: &Services, call: &Call) -> Option<(String, String)> {
    if call.mention.form == Form::Reference {
        return call.mention.host.parse().ok().map(|id: NamespacedName| (id.namespace.into(), id.name.into()));
    }
    let found = lookup(services, &Client::of_pod(call.pod), call.mention.host);
    let Basis::Cluster(answer) = &found.basis else { return None };
    let is_absent = found.resolved == Resolved::Missing && answer.meaning == Meaning::NoService;
    let asked = ServiceName::parse(&answer.name).filter(|asked| is_absent && asked.endpoint.is_none())?;
    Some((asked.namespace.into(), asked.service.into()))
}
